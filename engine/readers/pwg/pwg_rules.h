#pragma once

#include "readers/pwg/pwg_tokens.h"

namespace pw::pwg {

/// Reads rules, with their groups, labels and arrows, into the name table.
class RuleReader {
public:
    RuleReader(Input& input, NameTable& names, TokenReader& tokens, Reporter& reporter)
        : m_input(input), m_names(names), m_tokens(tokens), m_reporter(reporter) {}

    /// At the rule's name.
    void readRule();
    /// Reports each `%prec` that names no token, once all names are known.
    void checkPrecedenceTokens();
    /// After the name table is finished.
    void markOrderedRules(Grammar& grammar) const;

private:
    struct Choice {
        std::vector<Alternative> alternatives;
        bool isOrdered = false;

        bool isPlainSequence() const;
        Element intoGroup() &&;
        /// One element that can take a repeat and a label of its own.
        Element intoElement() &&;
    };

    bool atRuleEnd() const;
    bool atBar() const { return m_input.at(Kind::Bar) || m_input.at(Kind::OrderedBar); }
    /// `isOrdered` is absent until the first bar of a choice.
    bool acceptBar(std::optional<bool>& isOrdered);
    bool atSymbol() const;
    bool atElement() const;
    bool atList() const;
    /// Returns false if it had a fault, and the rest of it was skipped.
    bool readRuleAlternative(Alternative& alternative);
    void skipAlternative();
    [[noreturn]] void failUnexpected();

    void enter();
    void close(Kind closer, FileLexeme<Kind> opener);

    Choice readChoice();
    void readAlternative(Alternative& alternative);
    bool acceptAnnotation(Alternative& alternative, std::optional<Span>& emptyMark);
    Element readElement();
    Element readPrimary();
    Element readList();
    Shape readShape();
    Shape readShapeFunction();
    Shape readShapePart();
    std::vector<Shape> readShapeParts(Kind closer);

    Input& m_input;
    NameTable& m_names;
    TokenReader& m_tokens;
    Reporter& m_reporter;

    std::string m_ruleName;
    uint32_t m_depth = 0;
    std::map<NameId, std::optional<bool>> m_isOrdered;
    std::vector<std::pair<NameId, Span>> m_precedenceTokens;
};

} // namespace pw::pwg
