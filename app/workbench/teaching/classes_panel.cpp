#include "teaching/classes_panel.h"

#include "conflicts/remark_list.h"
#include "diagnostics/wording.h"
#include "look/text_look.h"
#include "session/session.h"
#include "teach/method_comparison.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>

namespace pw {

ClassesPanel::ClassesPanel(Session& session)
    : ViewPanel(tr("Classification"), session), m_mode(new QComboBox), m_controls(makeComparisonControls()),
      m_summary(makePlainLabel("classSummary")), m_list(m_model.makeView("classes", tr("Classes"))),
      m_reasons(new RemarkList(session, "classReasons", tr("Reasons"))),
      m_sides{new RemarkList(session, "firstStates", tr("States of the first method")),
              new RemarkList(session, "secondStates", tr("States of the second method"))} {
    m_mode->setObjectName("classMode");
    m_mode->setAccessibleName(tr("What to show"));
    m_mode->addItems({tr("Classes"), tr("Two methods")});
    m_summary->setContentsMargins(8, 4, 8, 4);
    m_reasons->setRootIsDecorated(false);
    auto* details = new QSplitter;
    for (RemarkList* side : m_sides) {
        side->setFont(codeFont());
        side->setIndentation(side->fontMetrics().height());
        details->addWidget(side);
    }
    details->addWidget(m_reasons);
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(m_list);
    body->addWidget(details);
    body->setChildrenCollapsible(false);
    body->setSizes({1000, 1000});
    addHeading(m_mode);
    addTool(m_controls);
    addBody(m_summary, 0);
    addBody(body);
    setFocusProxy(m_list);

    connect(&session, &Session::compilationChanged, this, &ClassesPanel::invalidate);
    connect(m_mode, &QComboBox::currentIndexChanged, this, [this] {
        forget();
        invalidate();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ClassesPanel::showDetails);
    connect(&job(), &JobRunner::failed, m_summary, &QLabel::setText);
    const auto offer = [this](const char* name, const QString& text, int mode) {
        connect(addCommand(Menu::View, name, text), &QAction::triggered, this, [this, mode] {
            m_mode->setCurrentIndex(mode);
            present();
        });
    };
    offer("classify", tr("Classify the Grammar"), 0);
    offer("compareMethods", tr("Compare Two LR Methods"), 1);
}

ClassesPanel::~ClassesPanel() = default;

QWidget* ClassesPanel::makeComparisonControls() {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    for (const size_t side : {0, 1}) {
        QComboBox* box = m_methods[side] = new QComboBox;
        box->setObjectName(side == 0 ? "firstMethod" : "secondMethod");
        box->setAccessibleName(side == 0 ? tr("First method") : tr("Second method"));
        for (const Algorithm method : comparableMethods) {
            box->addItem(toQString(nameOf(method).title));
        }
        box->setCurrentText(toQString(nameOf(side == 0 ? Algorithm::CanonicalLr : Algorithm::Lalr).title));
        connect(box, &QComboBox::currentIndexChanged, this, &ClassesPanel::invalidate);
        row->addWidget(box);
    }
    m_onlyDifferences = new QCheckBox(tr("Only differences"));
    m_onlyDifferences->setObjectName("onlyDifferences");
    m_onlyDifferences->setChecked(true);
    connect(m_onlyDifferences, &QCheckBox::toggled, this, &ClassesPanel::invalidate);
    row->addWidget(m_onlyDifferences);
    return controls;
}

bool ClassesPanel::compares() const {
    return m_mode->currentIndex() == 1;
}

void ClassesPanel::forget() {
    m_verdicts.clear();
    m_comparison.reset();
    m_compilation.reset();
    showTable({}, {});
}

void ClassesPanel::refresh() {
    for (QWidget* widget : std::initializer_list<QWidget*>{m_controls, m_sides[0], m_sides[1]}) {
        widget->setVisible(compares());
    }
    if (!session().compilation()) {
        forget();
        return;
    }
    m_summary->setText(tr("Working…"));
    compares() ? compare() : classifyNext({});
}

void ClassesPanel::classifyNext(std::vector<ClassVerdict> known) {
    job().start([this, compilation = session().compilation(),
                 known = std::move(known)](const Cancellation& cancellation) {
        const Classifier classifier(*compilation, cancellation);
        std::vector<ClassVerdict> verdicts = known;
        QString failure =
            classifier.isUsable() ? QString() : tr("Mend the grammar's errors to see its classes.");
        try {
            // All but the last are quick.
            while (failure.isEmpty() &&
                   (verdicts.size() == known.size() || verdicts.size() + 1 < grammarClasses.size())) {
                verdicts.push_back(classifier.verdict(grammarClasses[verdicts.size()]));
            }
        } catch (const Refusal& refusal) {
            failure = messageOf(refusal.diagnostic);
        }
        return [this, compilation, verdicts, failure] {
            m_compilation = compilation;
            m_verdicts = verdicts;
            QStringList classes;
            TextTable table = classificationTextTable(verdicts);
            for (uint32_t row = 0; row < verdicts.size(); ++row) {
                if (verdicts[row].holds) {
                    classes << toQString(nameOf(verdicts[row].algorithm).title);
                } else {
                    table.conflicts.emplace_back(row, 1);
                }
            }
            const bool goesOn = failure.isEmpty() && verdicts.size() < grammarClasses.size();
            showTable(std::move(table), !failure.isEmpty() ? failure
                                        : goesOn           ? tr("Building the LR(1) automaton…")
                                        : classes.isEmpty()
                                            ? tr("The grammar is in none of these classes.")
                                            : tr("The grammar is %1.").arg(classes.join(u", ")));
            if (goesOn) {
                classifyNext(verdicts);
            }
        };
    });
}

void ClassesPanel::compare() {
    job().start([this, compilation = session().compilation(),
                 onlyDifferences = m_onlyDifferences->isChecked(),
                 methods = std::array{comparableMethods[m_methods[0]->currentIndex()],
                                      comparableMethods[m_methods[1]->currentIndex()]}](
                    const Cancellation& cancellation) {
        const Classifier classifier(*compilation, cancellation);
        std::shared_ptr<const MethodComparison> comparison;
        std::vector<uint32_t> cores;
        TextTable table;
        QString summary = tr("Mend the grammar's errors to compare methods on it.");
        try {
            if (classifier.isUsable()) {
                comparison = freedInBackground(std::make_shared<const MethodComparison>(classifier, methods));
                table = comparison->table(onlyDifferences, &cores);
                summary = toQString(comparison->summary());
            }
        } catch (const Refusal& refusal) {
            summary = messageOf(refusal.diagnostic);
        }
        return [this, compilation, comparison, cores = std::move(cores), table = std::move(table), summary] {
            m_compilation = compilation;
            m_comparison = comparison;
            m_cores = cores;
            showTable(table, summary);
        };
    });
}

void ClassesPanel::showTable(TextTable table, const QString& summary) {
    const int before = m_list->currentIndex().row();
    // The most telling row: the strongest class that fails, or the first conflict that only one method has.
    const uint32_t telling =
        table.conflicts.empty() ? 0 : (compares() ? table.conflicts.front() : table.conflicts.back()).first;
    m_model.setTable(std::move(table));
    m_summary->setText(summary);
    if (m_model.columnCount() > 0) {
        // The details below have the whole of the last column.
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(m_model.columnCount() - 1, QHeaderView::Stretch);
    }
    const bool keepsRow = !compares() && m_list->hasFocus() && before >= 0;
    m_list->setCurrentIndex(m_model.index(keepsRow ? before : static_cast<int>(telling), 0));
    showDetails();
}

void ClassesPanel::showDetails() {
    constexpr size_t mostStates = 40;
    for (RemarkList* list : {m_reasons, m_sides[0], m_sides[1]}) {
        list->restart(m_compilation);
    }
    const int row = m_list->currentIndex().row();
    if (row < 0) {
        return;
    }
    const MethodComparison::Core* core = m_comparison ? &m_comparison->cores()[m_cores[row]] : nullptr;
    const Diagnostics reasons = core != nullptr ? m_comparison->conflictsOf(*core) : m_verdicts[row].reasons;
    for (const Diagnostic& reason : reasons) {
        m_reasons->add(messageWithNotes(reason, u"; "), reason.span);
    }
    if (reasons.empty()) {
        m_reasons->add(tr("No conflicts."));
    }
    for (size_t side = 0; core != nullptr && side < m_sides.size(); ++side) {
        const std::vector<StateId>& states = core->states[side];
        for (const StateId state : std::span(states).first(std::min(states.size(), mostStates))) {
            QTreeWidgetItem* heading = m_sides[side]->add(
                tr("%1 state %2").arg(toQString(m_comparison->titleOf(side))).arg(indexOf(state)));
            for (const std::string& item : m_comparison->itemsOf(side, state)) {
                constexpr int mostCharacters = 300;
                m_sides[side]->add(shortened(toQString(item), mostCharacters), m_comparison->spanOf(*core),
                                   heading);
            }
        }
        m_sides[side]->expandAll();
    }
}

} // namespace pw
