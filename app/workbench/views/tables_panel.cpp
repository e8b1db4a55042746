#include "views/tables_panel.h"

#include "handouts/copy_as.h"
#include "look/text_look.h"
#include "output/summary.h"
#include "panels/line_label.h"
#include "run/validation.h"
#include "session/selector.h"
#include "session/session.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QToolButton>

namespace pw {
namespace {

QStringList wordsOf(const QLineEdit& filter) {
    return filter.isHidden() ? QStringList() : filter.text().split(u' ', Qt::SkipEmptyParts);
}

QTableView* makeTableView(TableModel& model) {
    auto* view = new QTableView;
    view->setObjectName("table");
    view->setModel(&model);
    view->setFont(codeFont());
    view->setFrameShape(QFrame::NoFrame);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTabKeyNavigation(false);
    view->setWordWrap(false);
    view->setCornerButtonEnabled(false);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 6);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (QHeaderView* header : {view->horizontalHeader(), view->verticalHeader()}) {
        header->setFont(codeFont());
        header->setHighlightSections(false);
    }
    return view;
}

} // namespace

TablesPanel::TablesPanel(Session& session)
    : ViewPanel(tr("Tables"), session), m_kind(new QComboBox),
      m_rowFilter(makeFilter("rowFilter", tr("Filter rows"))),
      m_columnFilter(makeFilter("columnFilter", tr("Filter columns"))),
      m_onlyConflicts(new QCheckBox(tr("Only conflicts"))), m_validate(new QToolButton),
      m_view(makeTableView(m_model)), m_status(new LineLabel(u"tableStatus"_qs)) {
    m_kind->setObjectName("tableKind");
    m_kind->setAccessibleName(tr("Kind of table"));
    m_kind->addItems({QString(), tr("FIRST and FOLLOW")});
    m_onlyConflicts->setObjectName("onlyConflicts");
    m_validate->setObjectName("validate");
    m_validate->setText(tr("Validate"));
    m_validate->setToolTip(tr("Check the table that is run against the grammar's productions"));
    m_view->setAccessibleName(tr("Table"));
    m_status->setContentsMargins(8, 4, 8, 4);
    auto* filters = new QWidget;
    auto* row = new QHBoxLayout(filters);
    row->setContentsMargins(4, 2, 4, 4);
    row->addWidget(m_rowFilter);
    row->addWidget(m_columnFilter);
    row->addWidget(m_onlyConflicts);
    addHeading(m_kind);
    addTool(m_validate);
    addStaleNotice(session);
    addBody(filters, 0);
    addBody(m_view);
    addBody(m_status, 0);
    setFocusProxy(m_view);
    addCopyAsMenu(*m_view, u"copyShown"_qs, [this] { return shownTable(m_model.excerpt(), m_parser); });
    updateControls();

    const auto startAgain = [this] {
        m_validation.cancel();
        updateControls();
        invalidate();
    };
    connect(&session, &Session::parserChanged, this, startAgain);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this, startAgain] {
        m_rowFilter->clear();
        startAgain();
    });
    connect(m_onlyConflicts, &QCheckBox::toggled, this, &TablesPanel::invalidate);
    connect(m_validate, &QToolButton::clicked, this, &TablesPanel::startValidation);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                m_status->setLine(m_model.cellAt(index).meaning);
                if (index.isValid() && !m_isFollowing) {
                    this->session().selector().select(
                        this, m_parser.get(), m_model.excerpt().table->pointingAt(m_model.positionAt(index)));
                }
            });
    connect(m_view, &QTableView::activated, this, &TablesPanel::showCell);
    for (const JobRunner* runner : {&job(), &m_validation}) {
        connect(runner, &JobRunner::failed, m_status, &LineLabel::setLine);
    }
}

QLineEdit* TablesPanel::makeFilter(const char* name, const QString& accessibleName) {
    auto* filter = new QLineEdit;
    filter->setObjectName(name);
    filter->setAccessibleName(accessibleName);
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, this, &TablesPanel::invalidate);
    return filter;
}

bool TablesPanel::showsSets() const {
    return m_kind->currentIndex() == 1;
}

void TablesPanel::updateControls() {
    const bool isTopDown = session().parser() && session().parser()->compilation().topDown;
    m_kind->setItemText(0, isTopDown ? tr("Predictions") : tr("Action and goto"));
    m_rowFilter->setPlaceholderText(isTopDown || showsSets() ? tr("Filter rules")
                                                             : tr("Filter states, as in 0 4 7"));
    m_columnFilter->setPlaceholderText(isTopDown ? tr("Filter tokens") : tr("Filter symbols"));
    m_columnFilter->setVisible(!showsSets());
    m_onlyConflicts->setVisible(!showsSets());
    m_validate->setVisible(session().parser() && !isTopDown && !showsSets());
}

void TablesPanel::refresh() {
    if (!session().parser()) {
        showExcerpt(nullptr, {});
        return;
    }
    const TableFilter filter{wordsOf(*m_rowFilter), wordsOf(*m_columnFilter),
                             !showsSets() && m_onlyConflicts->isChecked()};
    const auto machineTable = session().parser()->compilation().lr ? actionTable : predictionTable;
    job().start([this, parser = session().parser(), filter,
                 make = showsSets() ? setTable : machineTable](const Cancellation& cancellation) {
        return [this, parser,
                excerpt = excerptOf(freedInBackground(make(parser->compilation())), filter, cancellation)] {
            showExcerpt(parser, excerpt);
            followSelection();
        };
    });
}

void TablesPanel::showExcerpt(std::shared_ptr<const Parser> parser, TableExcerpt excerpt) {
    m_model.setExcerpt(std::move(excerpt));
    m_parser = std::move(parser);
    const GrammarTable* table = m_model.excerpt().table.get();
    if (table == nullptr) {
        m_status->setLine(tr("The tables appear here once the grammar can run."));
        return;
    }
    const int characterWidth = m_view->fontMetrics().horizontalAdvance(u'0');
    m_view->horizontalHeader()->setStretchLastSection(showsSets());
    for (int column = 0; column < m_model.columnCount(); ++column) {
        const QString heading = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int characters = std::max(static_cast<int>(heading.size()),
                                        table->columnWidths[m_model.excerpt().columns[column]]);
        m_view->setColumnWidth(column, (characters + 2) * characterWidth);
    }
    m_status->setLine(tr("Rows: %L1 of %L2. Columns: %L3 of %L4.")
                          .arg(m_model.rowCount())
                          .arg(table->rowHeadings.size())
                          .arg(m_model.columnCount())
                          .arg(table->columnHeadings.size()));
}

void TablesPanel::followSelection() {
    const GrammarTable* table = m_model.excerpt().table.get();
    const std::optional<GrammarTable::Position> position =
        table != nullptr ? table->positionOf(session().selector().selectionFor(m_parser.get()))
                         : std::nullopt;
    if (position && m_model.indexAt(*position).isValid()) {
        const QScopedValueRollback following(m_isFollowing, true);
        m_view->setCurrentIndex(m_model.indexAt(*position));
    }
}

void TablesPanel::showCell(const QModelIndex& index) {
    if (const std::optional<Span> span = m_model.cellAt(index).span) {
        session().reveal(m_parser->compilation(), *span);
    }
}

void TablesPanel::startValidation() {
    m_status->setLine(tr("Validating…"));
    m_validation.start([this, parser = session().parser()](const Cancellation&) {
        return [this, summary = summaryOf(validate(*parser))] { m_status->setLine(summary); };
    });
}

} // namespace pw
