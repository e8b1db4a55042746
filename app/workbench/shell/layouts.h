#pragma once

#include <QString>

#include <array>
#include <cstdint>

class QDockWidget;
class QMainWindow;

namespace pw {

enum class Layout : uint8_t { Edit, Debug, Teach };
constexpr size_t layoutCount = 3;

/// The parts of the window. Each layout has them all, and one with no open panel takes no room.
enum class Place : uint8_t {
    /// A narrow column at the left edge.
    Margin,
    Source,
    /// Under the source.
    Messages,
    Input,
    /// The largest, for pictures and tables of the grammar.
    Upper,
    /// Under it, for what the input gives.
    Lower,
    /// Narrow, for lists that follow the run.
    Side,
};

QString titleOf(Layout layout);

/// Puts the docks, one for each row of the panel table, where a layout has them.
void arrangeDocks(QMainWindow& window, const QList<QDockWidget*>& docks, Layout layout);

} // namespace pw
