#include "symbols/written_part.h"

#include "pipeline/compilation.h"
#include "run/step_places.h"
#include "symbols/selection.h"
#include "teach/textbook_view.h"

#include <algorithm>

namespace pw {
namespace {

using Kind = WrittenPart::Kind;

class PartFinder {
public:
    PartFinder(const Compilation& compilation, Span span)
        : m_grammar(compilation.grammar), m_lowered(compilation.analysis()->grammar), m_span(span) {}

    /// Of parts of one size the first wins, since a symbol with no definition has the span of its first use.
    std::optional<WrittenPart> run() {
        for (const RuleId rule : m_grammar.rules.ids()) {
            const Rule& written = m_grammar.rules[rule];
            for (const Alternative& alternative : written.alternatives) {
                forEachElement(alternative.elements, [&](const Element& element) {
                    if (element.kind == Element::Kind::Token || element.kind == Element::Kind::Rule) {
                        offer({Kind::Element, element.span, m_lowered.symbolFor(element), rule});
                    }
                });
                offer({Kind::Alternative, alternative.span, m_lowered.symbolOfRule[rule], rule});
            }
            offer({Kind::Definition, written.span, m_lowered.symbolOfRule[rule], rule});
        }
        offerTokens();
        return m_best;
    }

private:
    void offerTokens() {
        for (const TokenId id : m_grammar.tokens.ids()) {
            const Token& token = m_grammar.tokens[id];
            offer({Kind::Definition, token.span, symbolOf(id)});
            offer({Kind::Definition, token.precedence ? token.precedence->span : Span{}, symbolOf(id)});
        }
        if (m_grammar.lexer) {
            for (const LexerRule& rule : m_grammar.lexer->rules) {
                if (rule.outcome == LexerRule::Outcome::Token) {
                    offer({Kind::Definition, rule.span, symbolOf(rule.firstToken())});
                }
            }
        }
    }

    void offer(const WrittenPart& part) {
        if (part.span.size() > 0 && encloses(part.span, m_span) &&
            (!m_best || part.span.size() < m_best->span.size())) {
            m_best = part;
        }
    }

    const Grammar& m_grammar;
    const LoweredGrammar& m_lowered;
    Span m_span;
    std::optional<WrittenPart> m_best;
};

/// First those that act on the part, then the others that are amid its productions.
std::vector<uint32_t> lrStatesOf(const LrAnalysis& lr, const WrittenPart& part) {
    const LoweredGrammar& grammar = lr.grammar;
    const std::vector<bool> items = itemsOf(grammar, part);
    std::vector<bool> productions(grammar.productions.size());
    for (const ItemId item : grammar.items.ids()) {
        if (items[indexOf(item)]) {
            productions[indexOf(grammar.items[item].production)] = true;
        }
    }
    const auto acts = [&](StateId state) {
        if (part.kind == Kind::Alternative) {
            return std::ranges::any_of(lr.automaton.reductions(state),
                                       [&](Reduction one) { return productions[indexOf(one.production)]; });
        }
        const std::optional<StateId> target = lr.automaton.target(state, part.symbol);
        return target && (part.kind == Kind::Definition ||
                          std::ranges::any_of(lr.automaton.kernel(*target),
                                              [&](ItemId item) { return items[indexOf(item) - 1]; }));
    };
    std::vector<uint32_t> states;
    std::vector<uint32_t> others;
    for (const StateId state : TextbookView(lr).states()) {
        if (acts(state)) {
            states.push_back(indexOf(state));
        } else if (std::ranges::any_of(lr.automaton.kernel(state), [&](ItemId item) {
                       return productions[indexOf(grammar.items[item].production)];
                   })) {
            others.push_back(indexOf(state));
        }
    }
    states.insert(states.end(), others.begin(), others.end());
    return states;
}

std::vector<uint32_t> instructionsOf(const Program& program, const WrittenPart& part) {
    std::vector<uint32_t> found;
    for (uint32_t number = 0; number < program.instructions.size(); ++number) {
        const Instruction& one = program.instructions[number];
        if (one.routine == Program::noRoutine || !isState(one)) {
            continue;
        }
        const bool isDecision = !one.takesToken() && !one.isCall();
        if (part.kind != Kind::Definition
                ? !isDecision && one.span.size() > 0 && encloses(part.span, one.span)
            : part.rule ? program.routines[one.routine].rule == part.rule
                        : one.takesToken() && one.operand == indexOf(part.symbol)) {
            found.push_back(number);
        }
    }
    std::ranges::stable_sort(found, {},
                             [&](uint32_t number) { return program.instructions[number].span.begin; });
    return found;
}

} // namespace

std::optional<WrittenPart> writtenPartAround(const Compilation& compilation, Span span) {
    return PartFinder(compilation, span).run();
}

std::vector<bool> itemsOf(const LoweredGrammar& grammar, const WrittenPart& part) {
    std::vector<bool> items(grammar.items.size());
    // Lists of one symbol share a hidden rule, which has the span of the first of them.
    for (const bool isHidden : {false, true}) {
        bool isFound = false;
        for (const ItemId item : grammar.items.ids()) {
            const Production& production = grammar.productions[grammar.items[item].production];
            const bool isLast = grammar.items[item].next == noSymbol;
            const bool fits = part.kind == Kind::Element ? !isLast && grammar.itemSpans[item].size() > 0 &&
                                                               encloses(part.span, grammar.itemSpans[item])
                                                         : isLast && production.left == part.symbol &&
                                                               (part.kind == Kind::Definition ||
                                                                encloses(part.span, production.span));
            if (fits && grammar.symbols[production.left].isHidden == isHidden) {
                items[indexOf(item)] = isFound = true;
            }
        }
        if (isFound) {
            break;
        }
    }
    return items;
}

std::vector<uint32_t> statesOf(const Compilation& compilation, const WrittenPart& part) {
    return compilation.lr ? lrStatesOf(*compilation.lr, part)
                          : instructionsOf(compilation.topDown->program, part);
}

} // namespace pw
