#include "output/step_reason.h"

#include "diagnostics/input_problems.h"
#include "explain/simulator.h"
#include "output/step_text.h"
#include "pipeline/compilation.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

namespace pw {
namespace {

using Kind = Step::Kind;
using Operation = Instruction::Operation;

class Reasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)
};

/// Each function gives a clause to follow "because", or nothing where the step's own words say it all.
class Reasoner {
public:
    Reasoner(const Parser& parser, const Timeline& timeline, uint32_t step)
        : m_parser(parser), m_compilation(parser.compilation()), m_grammar(m_compilation.analysis()->grammar),
          m_timeline(timeline), m_step(timeline[step]), m_previous(step - 1) {}

    QString reason() const {
        switch (m_step.kind) {
        case Kind::Skip:
            return Reasons::tr("its lexer rule gives no token");
        case Kind::Token:
            return Reasons::tr("the parser needs the next token");
        case Kind::Shift:
            return forShift();
        case Kind::Reduce:
            return forReduction();
        case Kind::Accept:
            return Reasons::tr("the start rule is complete");
        case Kind::Error:
            return m_compilation.lr ? forLrError() : QString();
        case Kind::Enter:
            return m_step.below == 0 ? Reasons::tr("it is the start rule") : comesNext();
        case Kind::Match:
            return comesNext();
        case Kind::Leave:
            return Reasons::tr("nothing more of it is due");
        case Kind::Decide:
            return forDecision();
        case Kind::Backtrack:
            return held() ? Reasons::tr("the way on trial cannot go on with %1").arg(name(*held()))
                          : Reasons::tr("the way on trial cannot go on");
        default:
            return {};
        }
    }

private:
    QString name(SymbolId symbol) const { return shownName(m_parser, indexOf(symbol)); }
    QString text(ProductionId production) const { return toQString(m_grammar.productionText(production)); }
    StateId stateBefore() const { return m_timeline[m_previous].state; }

    /// The lookahead before the step.
    std::optional<SymbolId> held() const {
        const std::optional<uint32_t> step = m_timeline.lookaheadAfter(m_previous);
        return step ? std::optional(SymbolId{m_timeline[*step].subject}) : std::nullopt;
    }

    const Conflict* conflictOn(SymbolId token) const {
        return m_compilation.lr->resolution.conflictOn(stateBefore(), token);
    }

    QString forVerdict(const Verdict& verdict, SymbolId token) const {
        const SymbolId own = m_grammar.productions[verdict.production].precedenceToken.value_or(token);
        const bool reduces = verdict.winner == Action::Kind::Reduce;
        if (!verdict.byAssociativity) {
            return Reasons::tr("%1 binds tighter than %2")
                .arg(name(reduces ? own : token), name(reduces ? token : own));
        }
        const QString grouping = verdict.winner == Action::Kind::Error ? Reasons::tr("%1 is not associative")
                                 : reduces                             ? Reasons::tr("%1 groups to the left")
                                           : Reasons::tr("%1 groups to the right");
        return own == token ? grouping.arg(name(token))
                            : Reasons::tr("%1 and %2 bind equally, and %3")
                                  .arg(name(own), name(token), grouping.arg(name(token)));
    }

    QString forConflict(const Conflict& conflict) const {
        const bool shifts = m_step.kind == Kind::Shift;
        if (conflict.deeper) {
            return Reasons::tr("the tokens after %1 decide so").arg(name(conflict.token));
        }
        if (conflict.isUnresolved() && m_compilation.method.algorithm == Algorithm::Glr) {
            return Reasons::tr("the stack that survives took this way at the fork");
        }
        if (conflict.isUnresolved()) {
            return shifts
                       ? Reasons::tr("nothing settles the conflict with reducing %1, and then a shift wins")
                             .arg(text(conflict.reductionsLeft.front()))
                       : Reasons::tr(
                             "nothing settles the conflict with reducing %1, and then the earlier rule wins")
                             .arg(text(conflict.reductionsLeft.back()));
        }
        const Action::Kind taken = shifts ? Action::Kind::Shift : Action::Kind::Reduce;
        const auto verdict = std::ranges::find(conflict.verdicts, taken, &Verdict::winner);
        return verdict != conflict.verdicts.end() ? forVerdict(*verdict, conflict.token)
                                                  : Reasons::tr("an ordered choice prefers this alternative");
    }

    QString forShift() const {
        const SymbolId token{m_step.subject};
        if (indexOf(token) != 0 && indexOf(token) == m_parser.tables().view().error_token) {
            return Reasons::tr("a rule with it lets the parser get past the error");
        }
        if (const Conflict* conflict = conflictOn(token)) {
            return forConflict(*conflict);
        }
        const std::span<const ItemId> items = m_compilation.lr->automaton.kernel(m_step.state);
        const QString item = toQString(m_grammar.itemText(retreated(items.front())));
        return (items.size() == 1 ? Reasons::tr("it comes next in %1")
                                  : Reasons::tr("it comes next in %1, among others"))
            .arg(item);
    }

    QString forReduction() const {
        const Automaton& automaton = m_compilation.lr->automaton;
        const std::optional<SymbolId> token = held();
        if (!token || !automaton.needsToken(stateBefore())) {
            return Reasons::tr("the rule is complete, and nothing else can happen in state %1")
                .arg(indexOf(stateBefore()));
        }
        if (const Conflict* conflict = conflictOn(*token)) {
            return forConflict(*conflict);
        }
        const bool canFollow =
            std::ranges::any_of(automaton.reductions(stateBefore()), [&](const Reduction& one) {
                return one.production == ProductionId{m_step.subject} &&
                       automaton.lookaheads[one.row].test(indexOf(*token));
            });
        return (canFollow ? Reasons::tr("the rule is complete, and %1 can follow it")
                          : Reasons::tr("nothing here takes %1, and this reduction is the state's default"))
            .arg(name(*token));
    }

    QString forLrError() const {
        const std::optional<SymbolId> token = held();
        if (!token || m_timeline[m_timeline[m_previous].scan].span != m_step.span) {
            return {};
        }
        const Conflict* conflict = conflictOn(*token);
        if (conflict != nullptr && conflict->chosen.kind == Action::Kind::Error) {
            return forVerdict(conflict->verdicts.back(), *token);
        }
        const bool isStuck =
            conflict == nullptr &&
            Simulator(*m_compilation.lr).actionIn(stateBefore(), *token).kind == Action::Kind::Error &&
            m_compilation.method.algorithm != Algorithm::Glr;
        return isStuck
                   ? Reasons::tr("state %1 has no action on %2").arg(indexOf(stateBefore())).arg(name(*token))
                   : QString();
    }

    QString comesNext() const {
        const Program& program = m_compilation.topDown->program;
        const RuleId rule = program.routines[program.instructions[indexOf(m_step.state)].routine].rule;
        return Reasons::tr("it comes next in %1").arg(toQString(m_compilation.grammar.rules[rule].name));
    }

    bool isInConflict(uint32_t decision, const Instruction& decide) const {
        const Program& program = m_compilation.topDown->program;
        const auto isSeen = [&](const std::vector<TokenId>& tokens) {
            return tokens.size() == decide.level + 1 && tokens.back() == TokenId{m_step.subject};
        };
        return std::ranges::any_of(program.conflicts, [&](const LlConflict& conflict) {
            return program.branches[conflict.branches[0]].decision == decision &&
                   std::ranges::any_of(conflict.lookaheads, isSeen);
        });
    }

    QString forDecision() const {
        const Program& program = m_compilation.topDown->program;
        const Instruction& decide = program.instructions[indexOf(m_step.state)];
        if (decide.operation != Operation::Decide && decide.operation != Operation::Peek) {
            return {};
        }
        const Switch& cases = program.switches[decide.operand];
        const QString token = name(SymbolId{m_step.subject});
        const uint32_t target = cases.targetOf(TokenId{m_step.subject});
        const Instruction& taken = program.instructions[target];
        if (target == Program::fail || taken.operation == Operation::Peek) {
            return {};
        }
        if (isInConflict(cases.decision, decide)) {
            return Reasons::tr("several ways fit, and in this conflict the first wins");
        }
        if (taken.operation == Operation::Try && taken.operand != Program::fail) {
            return Reasons::tr("it is the first of several ways that may fit");
        }
        if (decide.operation == Operation::Peek) {
            return Reasons::tr("only that way can go on with %1").arg(token);
        }
        const uint32_t entry = taken.operation == Operation::Try ? taken.next : target;
        const Decision& decision = program.decisions[cases.decision];
        const bool begins = std::ranges::any_of(program.branchesOf(decision), [&](const Branch& branch) {
            return branch.entry == entry && m_step.subject < m_grammar.tokenCount &&
                   branch.first[0].test(m_step.subject);
        });
        if (!begins) {
            return Reasons::tr("no other way can begin with %1").arg(token);
        }
        return (decision.isOrdered ? Reasons::tr("it is the first way that can begin with %1")
                                   : Reasons::tr("that way can begin with %1"))
            .arg(token);
    }

    const Parser& m_parser;
    const Compilation& m_compilation;
    const LoweredGrammar& m_grammar;
    const Timeline& m_timeline;
    const Step& m_step;
    uint32_t m_previous;
};

bool isInserted(const Run& run, const Step& step) {
    const auto insertsHere = [&](const Diagnostic& error) {
        return std::ranges::any_of(error.notes, [&](const Remark& note) {
            return note.problem == &problems::repairedByInserting && note.span == step.span;
        });
    };
    const bool isToken =
        (step.kind == Kind::Token || step.kind == Kind::Shift) && step.subject != indexOf(endOfInput);
    return isToken && run.error &&
           (insertsHere(*run.error) || std::ranges::any_of(run.laterErrors, insertsHere));
}

/// For a step that the parser would not have taken on the input as it is written.
QString reasonFromOutside(const Parser& parser, const Run& run, uint32_t index) {
    const Step& step = run.timeline[index];
    if (std::ranges::binary_search(run.guidedSteps, run.timeline.numberOf(index))) {
        return Reasons::tr("this way through the conflict was chosen");
    }
    if (step.kind == Kind::Drop && step.subject == 0 && parser.tables().view().error_token == 0) {
        return Reasons::tr("a repair leaves it out");
    }
    if (step.kind == Kind::Accept && run.error) {
        return Reasons::tr("the errors were got past; the input as it is written is still wrong");
    }
    return isInserted(run, step) ? Reasons::tr("a repair put it there") : QString();
}

} // namespace

QString explainStep(const Parser& parser, const Run& run, std::string_view input, uint32_t step) {
    const QString what = describeStep(parser, run, input, run.timeline[step]);
    QString why = reasonFromOutside(parser, run, step);
    if (why.isEmpty() && step != 0) {
        why = Reasoner(parser, run.timeline, step).reason();
    }
    return why.isEmpty() ? what : Reasons::tr("%1, because %2").arg(what, why);
}

} // namespace pw
