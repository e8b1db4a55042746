#include "readers/rex/rex_reader.h"

#include "diagnostics/reading_problems_rex.h"
#include "readers/rex/empty_matches.h"
#include "readers/rex/other_notations.h"
#include "readers/rex/rex_parser.h"
#include "readers/rex/rex_tokens.h"

namespace pw::rex {
namespace {

Grammar emptyGrammar() {
    return {.acceptsPrefix = true,
            .condensesByDefault = true,
            .method = {Algorithm::Ll, 3},
            .fallbacks = {{Algorithm::Lalr, 2}, {Algorithm::Ll, 3, true}},
            .conflictsAreErrors = true,
            .ambiguityIsError = true,
            .usesLastTokenPrecedence = false};
}

class Reader {
public:
    Reader(const File& file, Reporter& reporter) : m_file(file), m_tokens(file, reporter) {}

    Grammar read() {
        for (const Definition& definition : m_file.syntaxRules) {
            addRule(definition.name);
        }
        for (const Definition& definition : m_file.syntaxRules) {
            collectSymbols(definition.body);
        }
        const auto& lexical = m_file.lexicalRules;
        const auto whitespace = std::find_if(lexical.begin(), lexical.end(),
                                             [](const Definition& each) { return each.isWhitespace; });
        if (whitespace != lexical.end()) {
            m_tokens.use(whitespace->name);
        }
        m_tokens.finish(m_grammar);
        if (whitespace != lexical.end()) {
            m_grammar.whitespace = {.kind = Element::Kind::Token,
                                    .token = m_tokens.idOf(whitespace->name),
                                    .span = whitespace->name.span};
        }
        for (const Definition& definition : m_file.syntaxRules) {
            define(definition);
        }
        if (!m_grammar.start && !m_file.syntaxRules.empty()) {
            m_grammar.start = RuleId{0};
        }
        m_grammar.hostBlocks = m_file.hostBlocks;
        return std::move(m_grammar);
    }

private:
    struct Named {
        RuleId id;
        bool isUsed = false;
    };

    Named& addRule(const Symbol& name) {
        const auto [place, isNew] = m_rules.try_emplace(name.text);
        if (isNew) {
            place->second.id = m_grammar.rules.add({.name = std::string(name.text), .span = name.span});
        }
        return place->second;
    }

    /// A name that is defined nowhere becomes a rule with no alternatives, which analysis reports.
    bool isToken(const Symbol& symbol) const {
        return symbol.isLiteral || !symbol.tag.empty() ||
               (!m_rules.contains(symbol.text) && m_tokens.hasLexicalRule(symbol.text));
    }

    void collectSymbols(const Expression& expression) {
        if (expression.kind != Expression::Kind::Symbol) {
            for (const Expression& part : expression.parts) {
                collectSymbols(part);
            }
        } else if (isToken(expression.symbol)) {
            m_tokens.use(expression.symbol);
        } else {
            addRule(expression.symbol).isUsed = true;
        }
    }

    void define(const Definition& definition) {
        const auto [id, isUsed] = m_rules.at(definition.name.text);
        Rule& rule = m_grammar.rules[id];
        rule.alternatives = alternativesOf(definition.body);
        rule.isOrdered = definition.body.isOrdered;
        rule.isExplicit = definition.isExplicit || definition.isWhitespace;
        if (definition.isWhitespace) {
            m_grammar.whitespace = {.kind = Element::Kind::Rule, .rule = id, .span = rule.span};
        } else if (!isUsed && m_grammar.start) {
            m_grammar.otherStarts.push_back(id);
        } else if (!isUsed) {
            m_grammar.start = id;
        }
    }

    std::vector<Alternative> alternativesOf(const Expression& choice) const {
        std::vector<Alternative> alternatives;
        for (const Expression& sequence : choice.parts) {
            Alternative& alternative = alternatives.emplace_back(Alternative{.span = sequence.span});
            for (const Expression& item : sequence.parts) {
                alternative.elements.push_back(elementOf(item));
            }
        }
        return alternatives;
    }

    Element elementOf(const Expression& item) const {
        Element element{.kind = Element::Kind::Group, .repeat = item.repeat, .span = item.span};
        if (item.kind == Expression::Kind::Choice) {
            element.alternatives = alternativesOf(item);
            element.isOrdered = item.isOrdered;
        } else if (item.kind == Expression::Kind::Action) {
            element.kind = Element::Kind::Action;
            element.code = item.code;
        } else if (isToken(item.symbol)) {
            element.kind = Element::Kind::Token;
            element.token = m_tokens.idOf(item.symbol);
        } else {
            element.kind = Element::Kind::Rule;
            element.rule = m_rules.at(item.symbol.text).id;
        }
        return element;
    }

    const File& m_file;
    TokenTable m_tokens;
    std::unordered_map<std::string_view, Named> m_rules;
    Grammar m_grammar = emptyGrammar();
};

} // namespace
} // namespace pw::rex

namespace pw {

Grammar readRex(Cursor file, Reporter& reporter) {
    if (rex::reportOtherNotation(file, reporter)) {
        return rex::emptyGrammar();
    }
    const rex::File parsed = rex::parseFile(file, reporter);
    if (parsed.syntaxRules.empty() && reporter.errorCount() == 0) {
        reporter.report(reading::rexWithoutRules, file.spanFrom(file.offset()));
    }
    Grammar grammar = rex::Reader(parsed, reporter).read();
    // A rule that was cut short by a fault is often empty.
    if (reporter.errorCount() == 0) {
        rex::reportEmptyMatches(grammar, reporter);
    }
    return grammar;
}

} // namespace pw
