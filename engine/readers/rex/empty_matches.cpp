#include "readers/rex/empty_matches.h"

#include "base/digraph.h"
#include "diagnostics/reading_problems_rex.h"

#include <algorithm>
#include <unordered_map>

namespace pw::rex {
namespace {

/// Which rules and groups can match nothing. Lowering would multiply out the very options in question.
class Emptiness {
public:
    explicit Emptiness(const Grammar& grammar) : m_missing(grammar.rules.size(), 1) {
        for (const RuleId rule : grammar.rules.ids()) {
            addChoice(indexOf(rule), grammar.rules[rule].alternatives);
        }
        const Digraph wholes(m_missing.size(), m_arcs);
        while (!m_found.empty()) {
            const uint32_t part = m_found.back();
            m_found.pop_back();
            for (const uint32_t whole : wholes.successors(part)) {
                if (m_missing[whole] == 1) {
                    m_found.push_back(whole);
                }
                m_missing[whole] -= m_missing[whole] > 0 ? 1 : 0;
            }
        }
    }

    /// Leaves aside the element's own repeat.
    bool canBeEmpty(const Element& element) const {
        return element.kind == Element::Kind::Action ||
               (element.kind != Element::Kind::Token && m_missing[nodeOf(element)] == 0);
    }

private:
    uint32_t nodeOf(const Element& element) const {
        return element.kind == Element::Kind::Rule ? indexOf(element.rule) : m_groups.at(&element);
    }

    uint32_t addNode(uint32_t missing) {
        m_missing.push_back(missing);
        return static_cast<uint32_t>(m_missing.size() - 1);
    }

    void addChoice(uint32_t choice, const std::vector<Alternative>& alternatives) {
        for (const Alternative& alternative : alternatives) {
            const uint32_t sequence = addNode(0);
            m_arcs.push_back({sequence, choice});
            for (const Element& element : alternative.elements) {
                addElement(sequence, element);
            }
            if (m_missing[sequence] == 0) {
                m_found.push_back(sequence);
            }
        }
    }

    void addElement(uint32_t sequence, const Element& element) {
        if (element.kind == Element::Kind::Group) {
            const uint32_t group = addNode(1);
            m_groups.emplace(&element, group);
            addChoice(group, element.alternatives);
        }
        if (element.kind == Element::Kind::Action || element.mayBeAbsent()) {
            return;
        }
        ++m_missing[sequence];
        if (element.kind != Element::Kind::Token) {
            m_arcs.push_back({nodeOf(element), sequence});
        }
    }

    /// For each rule, then each alternative and group: how many more parts must turn out empty before it
    /// does.
    std::vector<uint32_t> m_missing;
    std::vector<Arc> m_arcs;
    std::vector<uint32_t> m_found;
    std::unordered_map<const Element*, uint32_t> m_groups;
};

/// One pass will do, as parts come before their wholes.
IdVector<PatternId, bool> findEmptyPatterns(const Patterns& patterns) {
    IdVector<PatternId, bool> isEmpty;
    const auto isEmptyPart = [&](PatternId part) -> bool { return isEmpty[part]; };
    for (const PatternId id : IdRange<PatternId>{0, patterns.count()}) {
        const Pattern& pattern = patterns[id];
        const auto count = static_cast<size_t>(std::ranges::count_if(pattern.parts, isEmptyPart));
        if (pattern.kind == Pattern::Kind::Difference) {
            isEmpty.push_back(count == 1 && isEmptyPart(pattern.parts.front()));
        } else if (pattern.kind == Pattern::Kind::Sequence) {
            isEmpty.push_back(count == pattern.parts.size());
        } else {
            isEmpty.push_back(count > 0 || (pattern.kind == Pattern::Kind::Repeat && pattern.least == 0));
        }
    }
    return isEmpty;
}

bool canBeEmpty(const LexerSpec& lexer, TokenId token) {
    const IdVector<PatternId, bool> isEmpty = findEmptyPatterns(lexer.patterns);
    return std::ranges::any_of(lexer.rules, [&](const LexerRule& rule) {
        return rule.token == token && rule.pattern && isEmpty[*rule.pattern];
    });
}

} // namespace

void reportEmptyMatches(const Grammar& grammar, Reporter& reporter) {
    const Emptiness emptiness(grammar);
    forEachElement(grammar, [&](const Element& element) {
        if (element.repeat != Element::Repeat::Once && emptiness.canBeEmpty(element)) {
            reporter.report(reading::rexEmptyRepeat, element.span);
        }
    });
    if (!grammar.whitespace || !grammar.lexer) {
        return;
    }
    const Element& whitespace = *grammar.whitespace;
    if (whitespace.kind == Element::Kind::Token ? canBeEmpty(*grammar.lexer, whitespace.token)
                                                : emptiness.canBeEmpty(whitespace)) {
        reporter.report(reading::rexEmptyWhitespace, whitespace.span);
    }
}

} // namespace pw::rex
