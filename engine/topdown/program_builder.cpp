#include "topdown/program_builder.h"

#include "lexer/contextual_lexer.h"
#include "topdown/node_kinds.h"
#include "topdown/null_values.h"
#include "topdown/operators.h"

#include <functional>
#include <map>

namespace pw {
namespace {

using enum Instruction::Operation;

/// What a piece of code must do to the machine's count of values that are not null.
enum class Counting : uint8_t { Anything, IfNotNull, Nothing };

/// What the surroundings ask of an element.
struct Context {
    bool isAtGap = false;
    Counting counting = Counting::Anything;
    /// Whether it must build exactly one node.
    bool isOneNode = true;
    Labels wanted;
    uint32_t level = 0;
};

/// If so, a rule's node can only begin once its first token is read. Otherwise tokens are read late.
bool skipsAnywhere(const Grammar& grammar) {
    const auto skips = [](const LexerRule& rule) { return rule.outcome == LexerRule::Outcome::Skip; };
    return !grammar.whitespace &&
           (!grammar.lexer || !grammar.isContextual() || std::ranges::any_of(grammar.lexer->rules, skips));
}

/// Builds backwards: each function takes the instruction that follows, and returns its own first.
class ProgramBuilder {
public:
    ProgramBuilder(const Grammar& grammar, const ElementSets& sets)
        : m_grammar(grammar), m_sets(sets), m_kinds(grammar, m_program), m_nulls(grammar),
          m_skipsAnywhere(skipsAnywhere(grammar)) {}

    Program run(bool parsesInput) {
        if (parsesInput) {
            m_program.start = addStart(*m_grammar.start, !m_grammar.acceptsPrefix);
            for (const RuleId other : m_grammar.otherStarts) {
                addStart(other, !m_grammar.acceptsPrefix);
            }
        }
        if (whitespaceNeedsParser(m_grammar)) {
            m_isInWhitespace = true;
            m_program.whitespaceStart = addStart(m_grammar.whitespace->rule, false);
        }
        for (m_routine = 0; m_routine < m_program.routines.size(); ++m_routine) {
            m_rule = m_program.routines[m_routine].rule;
            m_isInWhitespace = m_program.routines[m_routine].isInWhitespace;
            const uint32_t entry = addRule();
            m_program.routines[m_routine].entry = entry;
        }
        return std::move(m_program);
    }

private:
    uint32_t add(Instruction::Operation operation, Span span, uint32_t next, uint32_t operand = 0,
                 uint32_t level = 0) {
        return m_program.add({.operation = operation,
                              .operand = operand,
                              .level = level,
                              .next = next,
                              .routine = m_routine,
                              .span = span});
    }

    uint32_t routineOf(RuleId rule) {
        const auto [known, isNew] =
            m_routineOfRule.try_emplace({rule, m_isInWhitespace}, m_program.routines.size());
        if (isNew) {
            m_program.routines.push_back({.rule = rule, .isInWhitespace = m_isInWhitespace});
        }
        return known->second;
    }

    uint32_t addStart(RuleId rule, bool mustEnd) {
        const Span span = m_grammar.rules[rule].span;
        const uint32_t accept = add(Accept, span, Program::fail);
        return add(m_skipsAnywhere ? CallAtGap : Call, span, mustEnd ? add(End, span, accept) : accept,
                   routineOf(rule));
    }

    Branch branchOf(std::span<const Element> elements, std::optional<Span> span, uint32_t entry,
                    uint32_t commit) {
        Branch branch{.entry = add(Pass, span.value_or(Span{}), entry),
                      .commits = {commit},
                      .span = span,
                      .first = BitMatrix(1, m_sets.lowered.tokenCount)};
        branch.isNullable = m_sets.forEachFirst(elements, m_sets.addingTo(branch.first));
        return branch;
    }

    Branch exitTo(uint32_t next) {
        const uint32_t commit = add(Pass, {}, next);
        return branchOf({}, std::nullopt, commit, commit);
    }

    /// Makes a decision of an instruction that is already there, as a loop's must be.
    uint32_t decide(Decision decision, std::vector<Branch> branches) {
        Instruction& instruction = m_program.instructions[decision.instruction];
        instruction.operation = Decide;
        instruction.operand = static_cast<uint32_t>(m_program.switches.size());
        m_program.switches.push_back({.decision = static_cast<uint32_t>(m_program.decisions.size())});
        decision.firstBranch = static_cast<uint32_t>(m_program.branches.size());
        decision.branchCount = static_cast<uint32_t>(branches.size());
        for (Branch& branch : branches) {
            branch.decision = m_program.switches.back().decision;
            m_program.branches.push_back(std::move(branch));
        }
        return m_program.decisions.emplace_back(decision).instruction;
    }

    uint32_t choose(std::vector<Branch> branches, bool isOrdered, Span span,
                    std::optional<uint32_t> collapsed = {}) {
        if (branches.size() == 1 && !collapsed) {
            return branches[0].entry;
        }
        return decide({.kind = Decision::Kind::Choice,
                       .instruction = add(Pass, span, 0),
                       .isOrdered = isOrdered,
                       .collapsed = collapsed},
                      std::move(branches));
    }

    uint32_t addRule() {
        const Rule& rule = m_grammar.rules[m_rule];
        const bool isExpression = std::ranges::any_of(rule.alternatives, [&](const Alternative& one) {
            return !operatorsOf(m_grammar, m_rule, one).empty();
        });
        const uint32_t loop = isExpression ? add(Pass, rule.span, 0) : Program::fail;
        const uint32_t exit = isExpression ? add(Return, rule.span, 0) : Program::fail;
        std::vector<Branch> heads;
        std::vector<Branch> tails;
        for (const Alternative& alternative : rule.alternatives) {
            const std::vector<TokenId> operators = operatorsOf(m_grammar, m_rule, alternative);
            const size_t skipped = operators.empty() ? 0 : 1;
            const uint32_t after = isExpression ? refuseChaining(alternative, loop) : loop;
            const uint32_t build = add(isExpression ? Build : BuildAndReturn, alternative.span, after,
                                       m_kinds.ofRule(m_rule, alternative));
            const uint32_t commit = add(Pass, alternative.span, build);
            const Context context{.isAtGap = skipped > 0 || m_grammar.isStart(m_rule),
                                  .counting =
                                      m_nulls.canBeNull(m_rule) ? Counting::IfNotNull : Counting::Anything,
                                  .isOneNode = alternative.shape || !m_grammar.condensesByDefault,
                                  .level = isExpression ? operandLevel(m_grammar, m_rule, alternative) : 0};
            const uint32_t entry = addAlternative(alternative, skipped, !rule.isHidden, context, commit);
            if (skipped == 0) {
                heads.push_back(branchOf(alternative.elements, alternative.span, entry, commit));
                continue;
            }
            const uint32_t leave = add(Pass, alternative.span, exit);
            const Token& ranked = m_grammar.tokens[alternative.operatorToken.value_or(operators[0])];
            const uint32_t bind = add(Bind, alternative.span, entry, leave, bindingLevel(*ranked.precedence));
            tails.push_back(
                branchOf(std::span(alternative.elements).subspan(1), alternative.span, bind, commit));
            tails.back().commits.push_back(leave);
        }
        if (isExpression) {
            tails.push_back(exitTo(exit));
            decide({.kind = Decision::Kind::Operators, .instruction = loop, .isOrdered = rule.isOrdered},
                   std::move(tails));
        }
        std::optional<uint32_t> collapsed;
        if (rule.collapsesWhenEmpty && std::ranges::any_of(heads, &Branch::isNullable)) {
            collapsed = add(BuildAndReturn, rule.span, 0, m_kinds.ofCollapsed(m_rule));
        }
        return choose(std::move(heads), rule.isOrdered, rule.span, collapsed);
    }

    /// After the last operand of an operator that is not associative, another of its level is an error.
    uint32_t refuseChaining(const Alternative& alternative, uint32_t loop) {
        const std::optional<Precedence> precedence = operandPrecedence(m_grammar, m_rule, alternative);
        const std::vector<Element>& elements = alternative.elements;
        const auto last = std::find_if(elements.rbegin(), elements.rend(), std::mem_fn(&Element::hasValue));
        const bool endsInOperand =
            last != elements.rend() && last->kind == Element::Kind::Rule && last->rule == m_rule;
        if (!endsInOperand || !precedence || precedence->associativity != Associativity::Forbidden) {
            return loop;
        }
        Switch refusal{.otherwise = loop};
        for (const TokenId other : m_grammar.tokens.ids()) {
            if (m_grammar.tokens[other].precedence &&
                m_grammar.tokens[other].precedence->level == precedence->level) {
                refusal.cases.push_back({other, Program::fail});
            }
        }
        m_program.switches.push_back(std::move(refusal));
        return add(Refuse, alternative.span, loop, static_cast<uint32_t>(m_program.switches.size()) - 1);
    }

    uint32_t addAlternative(const Alternative& alternative, size_t skipped, bool isOfNode, Context context,
                            uint32_t next) {
        const std::vector<Element>& elements = alternative.elements;
        const auto deciding = context.counting == Counting::IfNotNull
                                  ? m_nulls.decidingElements(alternative, isOfNode)
                                  : std::nullopt;
        if (context.counting == Counting::IfNotNull && !deciding) {
            next = add(Count, alternative.span, next);
        }
        const bool hasErrorPoint =
            std::ranges::count(elements, Element::Kind::ErrorPoint, &Element::kind) > 0;
        next = hasErrorPoint ? add(Commit, alternative.span, next) : next;

        const auto firstValued = std::ranges::find_if(elements, &Element::hasValue) - elements.begin();
        const bool startsAtGap = context.isAtGap;
        context.wanted = NodeKinds::wantedIn(alternative, std::move(context.wanted));
        for (auto index = std::ssize(elements) - 1; index >= static_cast<ptrdiff_t>(skipped); --index) {
            const Element& element = elements[index];
            context.isAtGap = startsAtGap || index > firstValued;
            context.counting = Counting::Anything;
            if (deciding) {
                context.counting =
                    std::ranges::count(*deciding, &element) > 0 ? Counting::IfNotNull : Counting::Nothing;
            }
            next = addElement(element, context, next);
            context.level = element.hasValue() ? 0 : context.level;
        }
        return hasErrorPoint ? add(Mark, alternative.span, next) : next;
    }

    uint32_t addElement(const Element& element, Context context, uint32_t next) {
        if (!element.hasValue()) {
            return element.kind == Element::Kind::ErrorPoint ? add(Cut, element.span, next) : next;
        }
        if (context.counting == Counting::Nothing) {
            context.counting = Counting::Anything;
            return element.kind == Element::Kind::Token
                       ? addElement(element, context, next)
                       : add(Hide, element.span,
                             addElement(element, context, add(Unhide, element.span, next)));
        }
        if (element.repeat == Element::Repeat::Once) {
            return addOnce(element, context, next);
        }
        context.isAtGap = true;
        context.level = 0;
        if (element.isList()) {
            const uint32_t exit =
                context.isOneNode ? add(Close, element.span, next, m_kinds.ofList(!element.separator.empty()))
                                  : next;
            const uint32_t entry = addList(element, context, exit);
            return context.isOneNode ? add(Open, element.span, entry) : entry;
        }
        uint32_t absent = next;
        if (context.isOneNode) {
            const uint32_t kind = m_kinds.ofAbsent(NodeKinds::carriedBy(element, context.wanted));
            absent = add(Open, element.span, add(Close, element.span, next, kind));
        }
        const uint32_t commit = add(Pass, element.span, next);
        return decideOnBody(Decision::Kind::Option, element, addOnce(element, context, commit), commit,
                            absent);
    }

    Branch bodyOf(const Element& element, uint32_t entry, uint32_t commit) {
        Branch body = branchOf({}, element.span, entry, commit);
        body.isNullable = m_sets.forEachFirstOnce(element, m_sets.addingTo(body.first));
        return body;
    }

    uint32_t decideOnBody(Decision::Kind kind, const Element& element, uint32_t entry, uint32_t commit,
                          uint32_t exit) {
        return decide({.kind = kind, .instruction = add(Pass, element.span, 0)},
                      {bodyOf(element, entry, commit), exitTo(exit)});
    }

    uint32_t addList(const Element& element, Context context, uint32_t exit) {
        const uint32_t loop = add(Pass, element.span, 0);
        const bool stopsAtNull = m_grammar.nullEndsRepetition && m_nulls.canBeNullOnce(element);
        const bool mayStall = m_sets.forEachFirst(element.separator, [](const Element&) {}) &&
                              m_sets.forEachFirstOnce(element, [](const Element&) {});
        const uint32_t commit =
            add(stopsAtNull || mayStall ? Repeat : Pass, element.span, loop, stopsAtNull ? 1 : 0);
        context.counting = stopsAtNull ? Counting::IfNotNull : context.counting;
        context.wanted.clear();
        const uint32_t body = addOnce(element, context, commit);

        Branch again = bodyOf(element, body, commit);
        if (!element.separator.empty()) {
            const Element separator{.kind = Element::Kind::Group,
                                    .alternatives = {{.elements = element.separator}},
                                    .span = element.span};
            again =
                branchOf(element.separator, element.span,
                         addOnce(separator, {.isAtGap = true, .isOneNode = context.isOneNode}, body), commit);
        }
        uint32_t entry = loop;
        if (element.repeat == Element::Repeat::OneOrMore || !element.separator.empty()) {
            // The first iteration shares the body, and so its commit.
            again.firstTrial = entry = add(Pass, element.span, body);
        }
        decide({.kind = Decision::Kind::Repetition, .instruction = loop}, {std::move(again), exitTo(exit)});
        if (element.mayBeAbsent() && entry != loop) {
            entry = decideOnBody(Decision::Kind::Option, element, body, commit, exit);
        }
        return entry;
    }

    uint32_t addOnce(const Element& element, Context context, uint32_t next) {
        if (context.counting == Counting::IfNotNull && !m_nulls.canBeNullOnce(element)) {
            next = add(Count, element.span, next);
            context.counting = Counting::Anything;
        }
        if (element.kind == Element::Kind::Group) {
            return addGroup(element, context, next);
        }
        const bool followsGap =
            context.isAtGap && !m_isInWhitespace && m_grammar.hasGaps(m_grammar.rules[m_rule]);
        const uint32_t first =
            element.kind == Element::Kind::Token
                ? add(element.isRequired ? Require : Match, element.span, next, indexOf(element.token))
                : add(followsGap || m_skipsAnywhere ? CallAtGap : Call, element.span, next,
                      routineOf(element.rule), element.rule == m_rule ? context.level : 0);
        m_program.instructions[first].followsGap = followsGap;
        return first;
    }

    uint32_t addGroup(const Element& group, Context context, uint32_t next) {
        context.wanted = NodeKinds::carriedBy(group, context.wanted);
        context.level = 0;
        std::vector<Branch> branches;
        for (const Alternative& alternative : group.alternatives) {
            const std::optional<uint32_t> kind =
                context.isOneNode ? m_kinds.ofGroup(alternative, context.wanted) : std::nullopt;
            const uint32_t commit = add(Pass, alternative.span, next);
            const uint32_t entry = addAlternative(
                alternative, 0, false, context, kind ? add(Close, alternative.span, commit, *kind) : commit);
            branches.push_back(branchOf(alternative.elements, alternative.span,
                                        kind ? add(Open, alternative.span, entry) : entry, commit));
        }
        return choose(std::move(branches), group.isOrdered, group.span);
    }

    const Grammar& m_grammar;
    const ElementSets& m_sets;
    Program m_program;
    NodeKinds m_kinds;
    const NullValues m_nulls;
    const bool m_skipsAnywhere;
    std::map<std::pair<RuleId, bool>, uint32_t> m_routineOfRule;
    uint32_t m_routine = Program::noRoutine;
    RuleId m_rule{};
    bool m_isInWhitespace = false;
};

} // namespace

Program layOutProgram(const Grammar& grammar, const ElementSets& sets, bool parsesInput) {
    return ProgramBuilder(grammar, sets).run(parsesInput);
}

} // namespace pw
