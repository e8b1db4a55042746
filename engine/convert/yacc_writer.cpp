#include "analysis/lowering.h"
#include "convert/convert.h"
#include "convert/layout.h"
#include "convert/losses.h"
#include "convert/names.h"
#include "diagnostics/conversion_problems.h"
#include "readers/common/characters.h"
#include "readers/common/signs.h"

namespace pw::convert {
namespace {

/// The text by which Yacc can write a token, if it has one.
std::optional<std::string> literalOf(const Token& token) {
    const auto spelling =
        std::ranges::find_if(token.spellings, [&](const auto& one) { return one != token.name; });
    std::optional<std::string> text =
        spelling != token.spellings.end() ? *spelling : textOfLiteralName(token.displayName());
    if (!text && !token.spellings.empty() && identifierFrom(token.name, "TOKEN") != token.name) {
        text = token.name;
    }
    return text && text->find('\0') == std::string::npos ? text : std::nullopt;
}

class YaccWriter {
public:
    YaccWriter(const Grammar& grammar, Diagnostics& losses)
        : m_grammar(grammar), m_lowered(lower(grammar, *grammar.start)), m_losses("Yacc", losses),
          m_names(m_lowered.symbols.size()) {}

    std::string write() {
        m_losses.reportBeyondProductions(m_grammar);
        nameRules(false);
        const std::string tokens = declareTokens();
        nameRules(true);
        const std::string method = chooseMethod();
        Words parts{method + (m_needsPrefix ? "%define api.token.prefix {TOKEN_}\n" : "") + "%start " +
                        m_names[m_lowered.symbolOfRule[*m_grammar.start]] + '\n',
                    tokens, declarePrecedence(), "%%\n"};
        for (const std::vector<ProductionId>& rule :
             productionsByRule(m_lowered, dependsOnRuleOrder(m_grammar))) {
            std::vector<AlternativeText> alternatives;
            alternatives.reserve(rule.size());
            for (const ProductionId id : rule) {
                alternatives.push_back({wordsOf(id)});
            }
            parts.push_back(
                alignedRule(m_names[m_lowered.productions[rule[0]].left], alternatives, {":", "|", ";"}));
        }
        return paragraphs(std::move(parts));
    }

private:
    void nameRules(bool areHidden) {
        for (const SymbolId id : m_lowered.nonterminals()) {
            if (m_lowered.symbols[id].isHidden == areHidden) {
                m_names[id] = m_taken.claim(identifierOf(m_lowered.symbols[id]));
            }
        }
    }

    std::string declareTokens() {
        Words declarations;
        const bool isEndUsed = std::ranges::count(m_lowered.items, symbolOf(endOfInput), &Item::next) > 1;
        if (const Token& end = m_grammar.tokens[endOfInput]; isEndUsed || end.precedence) {
            m_names[symbolOf(endOfInput)] = m_taken.claim("END");
            declarations.push_back(m_names[symbolOf(endOfInput)] + " 0");
        }
        for (const TokenId id : IdRange<TokenId>{1, m_grammar.tokens.count()}) {
            if (id == m_grammar.errorToken) {
                m_names[symbolOf(id)] = "error";
            } else {
                declarations.push_back(declare(m_grammar.tokens[id], m_names[symbolOf(id)]));
            }
        }
        return directiveLine("%token", declarations);
    }

    /// Sets how rules write the token.
    std::string declare(const Token& token, std::string& written) {
        const std::optional<std::string> text = literalOf(token);
        const bool isCharacter = text && text->size() == 1 && !isPlainName(token.name);
        const std::string literal = !text ? "" : quotedIn(*text, isCharacter ? '\'' : '"');
        const bool hasLiteral = text && m_taken.claim(literal) == literal;
        const std::string name =
            hasLiteral && isCharacter ? "" : m_taken.claim(identifierFrom(token.name, "TOKEN"));
        // A token named `if` or `int` would not compile.
        m_needsPrefix |= std::ranges::any_of(name, isLower);
        const auto isKept = [&](const std::string& one) {
            return one == name || (hasLiteral && one == *text);
        };
        if (!m_grammar.lexer && !std::ranges::all_of(token.spellings, isKept)) {
            m_losses.report(problems::losesSpelling, token.span, token.name);
        }
        written = hasLiteral ? literal : name;
        return name + (hasLiteral && !isCharacter ? " " : "") + (hasLiteral ? literal : "");
    }

    std::string chooseMethod() {
        const Method& method = m_grammar.method;
        const bool isBisons = method.lookahead == 1 && !method.isTopDown() &&
                              method.algorithm != Algorithm::Lr0 && method.algorithm != Algorithm::Slr &&
                              method.algorithm != Algorithm::Pager;
        // IELR takes every grammar that the other methods with one token of lookahead take.
        if (method.lookahead > 1 || method.isTopDown()) {
            m_losses.report(problems::losesMethod, startSpanOf(m_grammar), titleOf(method));
        }
        m_keepsExpectations = isBisons && !m_losses.has(problems::losesOrder);
        if (const auto expectation = firstExpectation(m_grammar); expectation && !m_keepsExpectations) {
            m_losses.report(problems::losesExpectations, expectation->span);
        }
        std::string text = "%define lr.type ielr\n";
        if (method.algorithm == Algorithm::Glr || method.algorithm == Algorithm::Lalr) {
            text = method.algorithm == Algorithm::Glr ? "%glr-parser\n" : "";
        } else if (method.algorithm == Algorithm::CanonicalLr) {
            text = "%define lr.type canonical-lr\n";
        }
        text += m_grammar.keepsUnreachableStates ? "%define lr.keep-unreachable-state\n" : "";
        text += m_grammar.usesLastTokenPrecedence ? "" : "%no-default-prec\n";
        for (const std::string& line : m_keepsExpectations ? expectationsOf(m_grammar.expected) : Words()) {
            text += line + '\n';
        }
        return text;
    }

    std::string declarePrecedence() {
        std::string text;
        for (const std::vector<TokenId>& level : precedenceLevels(m_grammar)) {
            const Associativity associativity = m_grammar.tokens[level[0]].precedence->associativity;
            Words words;
            for (const TokenId id : level) {
                const Token& token = m_grammar.tokens[id];
                if (token.precedence->associativity != associativity && !token.isPredefined) {
                    m_losses.report(problems::losesAssociativity, token.precedence->span, token.name);
                }
                words.push_back(m_names[symbolOf(id)]);
            }
            text += directiveLine(directiveOf(associativity), words);
        }
        return text;
    }

    Words wordsOf(ProductionId id) const {
        const Production& production = m_lowered.productions[id];
        Words words(production.length == 0 ? 1 : 0, "%empty");
        for (const Item& item : m_lowered.rightSide(id)) {
            words.push_back(m_names[item.next]);
        }
        if (production.hasExplicitPrecedence) {
            words.push_back("%prec " + m_names[*production.precedenceToken]);
        }
        if (production.rank != 0 && m_grammar.method.algorithm == Algorithm::Glr) {
            words.push_back("%dprec " + std::to_string(production.rank));
        }
        if (m_keepsExpectations) {
            std::ranges::move(expectationsOf(production.expected), std::back_inserter(words));
        }
        return words;
    }

    const Grammar& m_grammar;
    const LoweredGrammar m_lowered;
    Losses m_losses;
    IdVector<SymbolId, std::string> m_names;
    DistinctNames m_taken{"error", "YYEOF", "YYUNDEF", "YYerror", "YYEMPTY"};
    bool m_needsPrefix = false;
    bool m_keepsExpectations = false;
};

} // namespace
} // namespace pw::convert

namespace pw {

std::string writeYacc(const Grammar& grammar, Diagnostics& losses) {
    return convert::YaccWriter(grammar, losses).write();
}

} // namespace pw
