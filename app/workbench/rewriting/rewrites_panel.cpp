#include "rewriting/rewrites_panel.h"

#include "diagnostics/wording.h"
#include "editor/text_pane.h"
#include "fold/inspection.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/notice.h"
#include "rewriting/changed_tree_view.h"
#include "rewriting/rules_panel.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>

namespace pw {
namespace {

constexpr int longestValue = 110;

QString brief(std::string_view text) {
    return shortened(toQString(text).simplified(), longestValue);
}

QString listed(const std::vector<NamedValue>& values) {
    QStringList parts;
    for (const NamedValue& value : values) {
        parts << u"%1 = %2"_qs.arg(toQString(value.name), brief(value.text));
    }
    return parts.join(u"  ·  "_qs);
}

QString worded(const RuleVerdict& verdict, const Rules& rules) {
    const QString part = brief(rules.sources.text(verdict.place));
    switch (verdict.kind) {
    case RuleVerdict::Kind::Fired:
        return RewritesPanel::tr("It does fire, on %1.").arg(brief(verdict.seen));
    case RuleVerdict::Kind::PatternFailed:
        return verdict.found.empty() || verdict.found == verdict.seen
                   ? RewritesPanel::tr("The pattern %1 does not match %2.").arg(part, brief(verdict.seen))
                   : RewritesPanel::tr("The pattern's part %1 does not match %2.\nBy then the node is %3.")
                         .arg(part, brief(verdict.found), brief(verdict.seen));
    case RuleVerdict::Kind::GuardFailed:
        return RewritesPanel::tr("The pattern matches %1, but the guard %2 is false.")
            .arg(brief(verdict.seen), part);
    case RuleVerdict::Kind::Preempted:
        return RewritesPanel::tr("It is not tried, because the earlier rule %1 fires on %2.")
            .arg(toQString(rules.program.rules[verdict.otherRule].name), brief(verdict.seen));
    case RuleVerdict::Kind::NotVisited:
        break;
    }
    return RewritesPanel::tr(
        "It is not tried: a rule replaces this node on the way down, or the pass stops before it.");
}

} // namespace

RewritesPanel::RewritesPanel(Session& session, Playback& playback, RulesPanel& rules)
    : ViewPanel(tr("Rewrites"), session), m_playback(playback), m_rewriting(rules.rewriting()),
      m_rules(rules.pane()), m_pass(new QComboBox), m_stale(new Notice(u"staleRules"_qs)),
      m_before(new ChangedTreeView(ChangedTreeView::Side::Before, tr("Tree before"))),
      m_after(new ChangedTreeView(ChangedTreeView::Side::After, tr("Tree after"))), m_rule(new QComboBox),
      m_details(new QLabel) {
    m_pass->setObjectName("pass");
    m_pass->setAccessibleName(tr("Pass"));
    m_pass->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_stale->setMessage(severityIcon(Severity::Warning), tr("Stale"));
    m_stale->setToolTip(tr("This is from the last version of the rules that had no errors."));
    auto* sides = new QSplitter;
    sides->addWidget(m_before);
    sides->addWidget(m_after);
    sides->setSizes({1000, 1000});
    addHeading(m_pass);
    addHeading(m_stale);
    addZoomButtons(sides);
    addBody(sides);
    addBody(makeDetails(), 0);

    const auto showStaleness = [this] {
        m_stale->setVisible(m_rewriting.rewritten() && m_rewriting.rules() &&
                            m_rewriting.rules()->diagnostics.hasErrors());
    };
    showStaleness();
    for (const auto signal : {&Rewriting::rulesChanged, &Rewriting::rewrittenChanged}) {
        connect(&m_rewriting, signal, this, showStaleness);
        connect(&m_rewriting, signal, this, &RewritesPanel::invalidate);
    }
    connect(&playback, &Playback::changed, this, &RewritesPanel::invalidate);
    connect(&playback, &Playback::moved, this, [this] {
        if (const std::optional<uint32_t> firing = m_rewriting.firing()) {
            const FoldRun& run = m_rewriting.rewritten()->run;
            emit this->session().inputSelected(run.trees[0].span(run.firings[*firing].before));
        }
    });
    connect(m_pass, &QComboBox::currentIndexChanged, this, [this] {
        const int chosen = m_pass->currentIndex();
        if (m_shownFiring) {
            m_playback.seek(m_playback.lastPosition());
        }
        const QSignalBlocker quiet(m_pass);
        m_pass->setCurrentIndex(chosen);
        showPass();
    });
    connect(m_rule, &QComboBox::currentIndexChanged, this, &RewritesPanel::askWhyNot);
    connect(m_before, &ChangedTreeView::picked, this, &RewritesPanel::pick);
    for (const ChangedTreeView* side : {m_before, m_after}) {
        connect(side, &ChangedTreeView::picked, this,
                [this](uint32_t, Span span) { emit this->session().inputSelected(span); });
    }
    for (const JobRunner* runner : {&job(), &m_asking}) {
        connect(runner, &JobRunner::failed, this, &RewritesPanel::setDetails);
    }
}

QWidget* RewritesPanel::makeDetails() {
    m_rule->setObjectName("whyNotRule");
    m_rule->setAccessibleName(tr("Rule to ask about"));
    m_rule->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* label = new QLabel(tr("Why did this rule not fire here?"));
    label->setBuddy(m_rule);
    m_question = new QWidget;
    auto* row = new QHBoxLayout(m_question);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_rule, 1);
    m_details->setObjectName("rewriteDetails");
    m_details->setTextFormat(Qt::PlainText);
    m_details->setWordWrap(true);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // So that the pictures do not jump from one firing to the next.
    m_details->setFixedHeight(fontMetrics().lineSpacing() * 2);
    auto* strip = new QWidget;
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(4);
    column->addWidget(m_question);
    column->addWidget(m_details);
    return strip;
}

void RewritesPanel::setDetails(const QString& text) {
    m_details->setText(text);
    m_details->setToolTip(plainToolTip(text));
}

bool RewritesPanel::isBusy() const {
    return ViewPanel::isBusy() || m_asking.isBusy() || m_before->isBusy() || m_after->isBusy();
}

void RewritesPanel::forget() {
    if (m_shown != m_rewriting.rewritten()) {
        showNothing();
    }
}

void RewritesPanel::refresh() {
    const std::optional<uint32_t> firing = m_rewriting.firing();
    if (!m_rewriting.rewritten()) {
        return showNothing();
    }
    if (m_shown == m_rewriting.rewritten() && m_shownFiring == firing) {
        return;
    }
    if (std::exchange(m_shown, m_rewriting.rewritten()) != m_shown) {
        listPasses();
    }
    firing ? showFiring(*firing) : showPass();
}

void RewritesPanel::showNothing() {
    job().cancel();
    m_asking.cancel();
    m_shown.reset();
    m_pass->hide();
    m_question->hide();
    m_after->hide();
    m_after->setMessage({}, {});
    setDetails({});
    const Rules* rules = m_rewriting.rules().get();
    m_before->setMessage({}, rules != nullptr && rules->diagnostics.hasErrors() ? tr("The rules have errors.")
                             : rules == nullptr || rules->program.passes.empty()
                                 ? tr("Write a pass in the Rules panel to see it rewrite the input's tree.")
                                 : tr("The passes run once the input has no errors."));
}

void RewritesPanel::listPasses() {
    const std::vector<fold::Pass>& passes = m_shown->rules->program.passes;
    const int ended = static_cast<int>(m_shown->run.trees.size()) - 1;
    const int earlier = std::max(m_pass->currentIndex(), 0);
    const QSignalBlocker quiet(m_pass);
    m_pass->clear();
    for (const fold::Pass& pass : passes) {
        m_pass->addItem(u"%1. %2"_qs.arg(m_pass->count() + 1).arg(toQString(pass.name)));
    }
    m_pass->setCurrentIndex(std::min({earlier, ended, m_pass->count() - 1}));
    m_pass->show();
    m_after->show();
}

void RewritesPanel::showPass() {
    job().cancel();
    m_asking.cancel();
    m_shownFiring.reset();
    m_picked.reset();
    m_question->hide();
    m_rules.setMarks(MarkLayer::Selection, {});
    const FoldRun& run = m_shown->run;
    const auto pass = static_cast<uint32_t>(m_pass->currentIndex());
    const std::span<const Firing> firings(std::ranges::equal_range(
        run.firings, pass, {}, [&](const Firing& firing) { return m_shown->ruleOf(firing).pass; }));
    const auto show = [&](ChangedTreeView* side, const QString& heading, size_t tree) {
        if (tree < run.trees.size()) {
            side->setContents(heading,
                              {{m_shown, &run.trees[tree]}, m_shown->results->input, firings, m_shown});
        } else {
            side->setMessage(heading,
                             tr("The rules stop with an error: %1").arg(messageOf(run.failure->error)));
        }
    };
    show(m_before, tr("Before the pass"), pass);
    show(m_after, tr("After the pass"), pass + 1);
    setDetails(tr("Firings: %L1. What changes has a heavy outline. Pick a node on the left to ask why a rule "
                  "did not fire on it.")
                   .arg(firings.size()));
}

void RewritesPanel::showFiring(uint32_t number) {
    m_shownFiring = number;
    m_asking.cancel();
    m_question->hide();
    m_rules.setMarks(MarkLayer::Selection, {});
    const QSignalBlocker quiet(m_pass);
    m_pass->setCurrentIndex(static_cast<int>(m_shown->ruleOf(m_shown->run.firings[number]).pass));
    job().start([this, shown = m_shown, number](const Cancellation& cancellation) {
        const auto state = freedInBackground(std::make_shared<const FiringState>(
            stateAtFiring(*shown->rules, shown->firstTree(), *shown->results->input, number, cancellation)));
        return [this, shown, number, state] {
            const std::span firing(&shown->run.firings[number], 1);
            m_before->setContents(tr("Before firing %L1").arg(number + 1),
                                  {{state, &state->before}, shown->results->input, firing, shown});
            m_after->setContents(tr("After it"),
                                 {{state, &state->after}, shown->results->input, firing, shown});
            const QString bindings =
                state->bindings.empty() ? tr("The pattern binds nothing.") : listed(state->bindings);
            setDetails(state->variables.empty()
                           ? bindings
                           : bindings + u'\n' + tr("Afterwards: %1").arg(listed(state->variables)));
        };
    });
}

void RewritesPanel::pick(uint32_t node) {
    if (m_shownFiring) {
        return;
    }
    m_picked = node;
    const QString earlier = m_rule->currentText();
    const QSignalBlocker quiet(m_rule);
    m_rule->clear();
    const fold::Program& program = m_shown->rules->program;
    const Tree& tree = m_shown->run.trees[0];
    int likeliest = -1;
    for (uint32_t number = 0; number < program.rules.size(); ++number) {
        if (const fold::Rule& rule = program.rules[number];
            std::cmp_equal(rule.pass, m_pass->currentIndex())) {
            const bool namesIt = !tree.name(node).empty() &&
                                 m_shown->rules->sources.text(rule.pattern).starts_with(tree.name(node));
            likeliest =
                namesIt && (likeliest < 0 || toQString(rule.name) == earlier) ? m_rule->count() : likeliest;
            m_rule->addItem(toQString(rule.name), number);
        }
    }
    m_rule->setCurrentIndex(likeliest >= 0 ? likeliest : std::max(m_rule->findText(earlier), 0));
    m_question->setVisible(m_rule->count() > 0);
    askWhyNot();
}

void RewritesPanel::askWhyNot() {
    if (!m_picked || m_rule->currentIndex() < 0) {
        return;
    }
    m_asking.start([this, shown = m_shown, rule = m_rule->currentData().toUInt(),
                    node = *m_picked](const Cancellation& cancellation) {
        return [this, shown,
                verdict = whyNotFired(*shown->rules, shown->firstTree(), *shown->results->input, rule, node,
                                      cancellation)] {
            setDetails(worded(verdict, *shown->rules));
            if (m_rewriting.isCurrent(*shown->rules)) {
                m_rules.setMarks(MarkLayer::Selection, {{Mark::Kind::Selected, verdict.place}});
                m_rules.scrollTo(verdict.place);
            }
        };
    });
}

} // namespace pw
