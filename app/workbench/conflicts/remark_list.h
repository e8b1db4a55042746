#pragma once

#include "diagnostics/diagnostic.h"

#include <QTreeWidget>

namespace pw {

class Session;
struct Compilation;

/// Sentences, which wrap and may be nested. Choosing one shows its place in the grammar.
class RemarkList : public QTreeWidget {
    Q_OBJECT

public:
    RemarkList(Session& session, const char* name, const QString& accessibleName);

    /// Empties it. Spans are then those of this compilation.
    void restart(std::shared_ptr<const Compilation> compilation);
    QTreeWidgetItem* add(const QString& text, std::optional<Span> span = {},
                         QTreeWidgetItem* parent = nullptr);
    QTreeWidgetItem* add(const Remark& remark, QTreeWidgetItem* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void reveal(const QTreeWidgetItem* item);

    Session& m_session;
    std::shared_ptr<const Compilation> m_compilation;
};

} // namespace pw
