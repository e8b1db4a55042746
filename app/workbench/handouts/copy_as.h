#pragma once

#include "teach/text_table.h"

#include <QString>

#include <functional>
#include <memory>

class QMenu;
class QWidget;

namespace pw {

class Cancellation;
struct TableExcerpt;

/// A table that is yet to be made, off the window's thread.
struct TableToCopy {
    /// About how many it will have.
    size_t cells = 0;
    /// Empty if there is no table.
    std::function<TextTable(const Cancellation&)> make;
};

/// Adds a command for each of LaTeX, Markdown and CSV, named as in `name-latex`.
void addCopyAsCommands(QMenu& menu, QWidget& window, const QString& name,
                       const std::function<TableToCopy()>& table);
/// Gives a view a context menu of those commands.
void addCopyAsMenu(QWidget& view, const QString& name, const std::function<TableToCopy()>& table);

/// The rows and columns that its filters leave. `owner` keeps alive what the table is made from.
TableToCopy shownTable(const TableExcerpt& excerpt, std::shared_ptr<const void> owner);

} // namespace pw
