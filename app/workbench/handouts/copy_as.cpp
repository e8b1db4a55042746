#include "handouts/copy_as.h"

#include "handout/machine_table.h"
#include "handout/table_formats.h"
#include "shell/background_files.h"
#include "shell/prompts.h"
#include "views/grammar_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace pw {
namespace {

class CopyAs {
    Q_DECLARE_TR_FUNCTIONS(CopyAs)
};

using TableWriter = std::string (*)(const TextTable&);

void copyTable(QWidget* window, const TableToCopy& table, TableWriter write) {
    if (!table.make) {
        showError(window, CopyAs::tr("There is nothing to copy until the grammar can run."));
        return;
    }
    if (table.cells > mostTableCells) {
        showError(window,
                  CopyAs::tr("At most %L1 cells can be copied. Filter the table, or shorten the input.")
                      .arg(mostTableCells));
        return;
    }
    QString text;
    if (runCancellably(window, CopyAs::tr("Copying…"), [&](const Cancellation& cancellation) {
            text = QString::fromStdString(write(table.make(cancellation)));
        })) {
        QGuiApplication::clipboard()->setText(text);
    }
}

} // namespace

void addCopyAsCommands(QMenu& menu, QWidget& window, const QString& name,
                       const std::function<TableToCopy()>& table) {
    const std::array<std::pair<QString, TableWriter>, 3> formats{
        {{u"LaTeX"_qs, latexOf}, {u"Markdown"_qs, markdownOf}, {u"CSV"_qs, csvOf}}};
    for (const auto& [title, writer] : formats) {
        menu.addAction(CopyAs::tr("Copy as %1").arg(title), &window,
                       [&window, table, write = writer] { copyTable(window.window(), table(), write); })
            ->setObjectName(name + u'-' + title.toLower());
    }
}

void addCopyAsMenu(QWidget& view, const QString& name, const std::function<TableToCopy()>& table) {
    auto* menu = new QMenu(&view);
    addCopyAsCommands(*menu, view, name, table);
    view.addActions(menu->actions());
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
}

TableToCopy shownTable(const TableExcerpt& excerpt, std::shared_ptr<const void> owner) {
    if (!excerpt.table) {
        return {};
    }
    return {excerpt.rows.size() * excerpt.columns.size(),
            [excerpt, kept = std::move(owner)](const Cancellation& cancellation) {
                return textTableOf(excerpt, cancellation);
            }};
}

} // namespace pw
