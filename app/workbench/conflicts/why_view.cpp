#include "conflicts/why_view.h"

#include "conflicts/remark_list.h"
#include "explain/set_reasons.h"
#include "pipeline/compilation.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace pw {
namespace {

using Choices = std::vector<std::pair<std::string, uint32_t>>;

QComboBox* makeChooser(const char* name, const QString& accessibleName) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(accessibleName);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(8);
    return chooser;
}

void refill(QComboBox& chooser, const Choices& choices) {
    const QSignalBlocker blocker(chooser);
    const QString chosen = chooser.currentText();
    chooser.clear();
    for (const auto& [name, number] : choices) {
        chooser.addItem(toQString(name), number);
    }
    chooser.setCurrentIndex(std::max(chooser.findText(chosen), 0));
}

} // namespace

WhyView::WhyView(Session& session)
    : m_set(makeChooser("whySet", tr("Kind of set"))), m_state(new QSpinBox),
      m_subject(makeChooser("whySubject", tr("Rule or item"))), m_token(makeChooser("whyToken", tr("Token"))),
      m_reasons(new RemarkList(session, "whyReasons", tr("Reasons"))) {
    m_set->addItems({tr("FIRST of"), tr("FOLLOW of"), tr("Lookahead in")});
    m_set->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_state->setObjectName("whyState");
    m_state->setAccessibleName(tr("State"));
    m_state->setPrefix(tr("state "));
    m_reasons->setRootIsDecorated(false);
    auto* question = new QHBoxLayout;
    question->setContentsMargins(8, 2, 8, 0);
    question->addWidget(m_set);
    question->addWidget(m_state);
    question->addWidget(m_subject, 2);
    question->addWidget(new QLabel(tr("has")));
    question->addWidget(m_token, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(question);
    column->addWidget(m_reasons, 1);
    connect(m_set, &QComboBox::currentIndexChanged, this, &WhyView::listSubjects);
    connect(m_state, &QSpinBox::valueChanged, this, &WhyView::listSubjects);
    connect(m_subject, &QComboBox::currentIndexChanged, this, &WhyView::listTokens);
    connect(m_token, &QComboBox::currentIndexChanged, this, &WhyView::answer);
}

void WhyView::setCompilation(std::shared_ptr<const Compilation> compilation) {
    m_compilation = std::move(compilation);
    if (m_compilation && m_compilation->lr) {
        const QSignalBlocker blocker(m_state);
        m_state->setMaximum(static_cast<int>(TextbookView(*m_compilation->lr).stateCount()) - 1);
    }
    listSubjects();
}

WhyView::Set WhyView::chosenSet() const {
    return static_cast<Set>(m_set->currentIndex());
}

void WhyView::listSubjects() {
    m_state->setVisible(chosenSet() == Set::Lookahead);
    Choices subjects;
    if (m_compilation && chosenSet() != Set::Lookahead) {
        const LoweredGrammar& grammar = m_compilation->analysis()->grammar;
        for (const SymbolId rule : grammar.symbolOfRule) {
            subjects.emplace_back(grammar.symbols[rule].name, indexOf(rule));
        }
    } else if (m_compilation && m_compilation->lr) {
        const LrAnalysis& lr = *m_compilation->lr;
        for (const ItemWithLookahead& entry :
             lr.automaton.closure(idAt<StateId>(m_state->value()), lr.grammar)) {
            subjects.emplace_back(lr.grammar.itemText(entry.item), indexOf(entry.item));
        }
    }
    refill(*m_subject, subjects);
    listTokens();
}

void WhyView::listTokens() {
    Choices tokens;
    if (m_subject->count() > 0) {
        const Analysis& analysis = *m_compilation->analysis();
        const auto add = [&](uint32_t token) {
            if (token < analysis.grammar.tokenCount) {
                tokens.emplace_back(analysis.grammar.symbols.at(token).name, token);
            }
        };
        if (chosenSet() == Set::Lookahead) {
            const auto closure =
                m_compilation->lr->automaton.closure(idAt<StateId>(m_state->value()), analysis.grammar);
            closure[m_subject->currentIndex()].lookahead.forEach(add);
        } else {
            (chosenSet() == Set::First ? analysis.sets.first
                                       : analysis.sets.follow)[m_subject->currentData().toUInt()]
                .forEach(add);
        }
    }
    refill(*m_token, tokens);
    answer();
}

void WhyView::answer() {
    m_job.cancel();
    m_reasons->restart(m_compilation);
    if (m_token->count() == 0) {
        m_reasons->add(m_subject->count() > 0 ? tr("The set has no token.")
                                              : tr("The grammar has no such sets now."));
        return;
    }
    m_job.start([this, compilation = m_compilation, set = chosenSet(),
                 state = idAt<StateId>(m_state->value()), subject = m_subject->currentData().toUInt(),
                 token = idAt<SymbolId>(m_token->currentData().toUInt())](const Cancellation&) {
        const Analysis& analysis = *compilation->analysis();
        const Reasons reasons =
            set == Set::Lookahead ? whyInLookahead(analysis.grammar, analysis.sets,
                                                   compilation->lr->automaton, state, ItemId{subject}, token)
                                  : (set == Set::First ? whyInFirst : whyInFollow)(
                                        analysis.grammar, analysis.sets, SymbolId{subject}, token);
        return [this, reasons] {
            for (const Remark& reason : reasons) {
                m_reasons->add(reason);
            }
        };
    });
}

} // namespace pw
