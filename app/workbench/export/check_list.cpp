#include "export/check_list.h"

#include "look/icons.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QListWidget>
#include <QPlainTextEdit>

#include <algorithm>

namespace pw {

CheckList::CheckList() : m_list(new QListWidget), m_detail(new QPlainTextEdit) {
    m_list->setObjectName("exportChecks");
    m_list->setAccessibleName(tr("Checks"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_detail->setObjectName("exportCheckDetail");
    m_detail->setAccessibleName(tr("Details of the check"));
    m_detail->setReadOnly(true);
    m_detail->setFont(codeFont());
    addWidget(m_list);
    addWidget(m_detail);
    setChildrenCollapsible(false);
    setSizes({300, 500});
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        constexpr size_t mostBytes = 50'000;
        const NamedCheck none;
        const NamedCheck& check = row >= 0 ? m_checks[static_cast<size_t>(row)] : none;
        m_detail->setPlaceholderText(check.hasPassed ? tr("Passed.") : toQString(check.name));
        m_detail->setPlainText(toQString(std::string_view(check.detail).substr(0, mostBytes)));
    });
}

void CheckList::setChecks(std::vector<NamedCheck> checks) {
    m_list->clear();
    m_checks = std::move(checks);
    std::ranges::stable_sort(m_checks, {}, &NamedCheck::hasPassed);
    const QIcon passed = icon("pass");
    const QIcon failed = severityIcon(Severity::Error);
    for (const NamedCheck& check : m_checks) {
        auto* item = new QListWidgetItem(check.hasPassed ? passed : failed, toQString(check.name), m_list);
        item->setToolTip(plainToolTip(item->text()));
        item->setData(Qt::AccessibleDescriptionRole, check.hasPassed ? tr("passed") : tr("failed"));
    }
    m_list->setCurrentRow(0);
}

} // namespace pw
