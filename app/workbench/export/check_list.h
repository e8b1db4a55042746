#pragma once

#include "export/target.h"

#include <QSplitter>

class QListWidget;
class QPlainTextEdit;

namespace pw {

/// What Verify found: the checks, the failed ones first, beside the details of one.
class CheckList : public QSplitter {
    Q_OBJECT

public:
    CheckList();

    void setChecks(std::vector<NamedCheck> checks);

private:
    QListWidget* m_list;
    QPlainTextEdit* m_detail;
    std::vector<NamedCheck> m_checks;
};

} // namespace pw
