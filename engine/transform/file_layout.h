#pragma once

#include "grammar/grammar.h"
#include "readers/mentions.h"

namespace pw::transforming {

/// One place where a rule is written, with the alternatives that follow its name.
struct Definition {
    RuleId rule;
    /// From the name to the semicolon, or to the end of the last alternative.
    Span span;
    uint32_t nameEnd;
    std::vector<const Alternative*> alternatives;
};

/// Where things stand in the text of a textbook, .pwg or Yacc grammar, which must have read without errors.
class FileLayout {
public:
    FileLayout(std::string_view text, const Grammar& grammar, Mentions mentions, bool isTextbook);

    std::string_view text(Span span) const { return m_text.substr(span.begin, span.size()); }
    /// As the first line ends.
    std::string_view lineEnd() const { return m_lineEnd; }
    /// In the order of the text.
    const std::vector<Definition>& definitions() const { return m_definitions; }
    /// Of rules, outside every definition: in `%start` or `%type`, say.
    const Mentions& declaredRules() const { return m_declaredRules; }
    const Alternative& writtenAt(Span span) const;
    /// An alternative that is written as nothing has the span of the bar or arrow before it. This gives
    /// the empty span after that.
    Span textSpanOf(const Alternative& alternative) const;

    /// The span must hold no literals and no code.
    std::vector<Span> commentsIn(Span span) const;
    /// Between its symbols, actions and arrows.
    std::vector<Span> commentsIn(const Alternative& alternative) const;

    uint32_t lineStart(uint32_t offset) const;
    /// Before the line end.
    uint32_t lineStop(uint32_t offset) const;
    /// With its lines if nothing else is on them, and with one of the empty lines that would then meet.
    Span widenedForRemoval(Span span) const;

private:
    uint32_t endAfter(uint32_t lastAlternativeEnd) const;

    std::string_view m_text;
    std::string_view m_lineEnd;
    bool m_isTextbook;
    std::vector<const Alternative*> m_alternatives;
    std::vector<Definition> m_definitions;
    Mentions m_declaredRules;
};

} // namespace pw::transforming
