#include "transform/rule_writer.h"

#include "convert/pwg_rule_writer.h"
#include "readers/common/characters.h"
#include "text/composing.h"
#include "text/replacement.h"
#include "text/utf8.h"

namespace pw::transforming {
namespace {

constexpr uint32_t mostColumns = 100;

/// Of `%prec` and its token, with the blanks before them, in the text of an alternative.
std::optional<Span> precedenceMarkIn(std::string_view text, const Alternative& alternative) {
    for (size_t at = text.find("%prec"); at != std::string_view::npos; at = text.find("%prec", at + 1)) {
        const auto offset = static_cast<uint32_t>(alternative.span.begin + at);
        if (std::ranges::none_of(alternative.elements, [&](const Element& one) {
                return one.span.begin <= offset && offset < one.span.end;
            })) {
            Cursor cursor(text.substr(at + std::string_view("%prec").size()), 0);
            cursor.takeWhile(isSpace);
            if (isOneOf(cursor.peek(), "'\"`")) {
                skipQuoted(cursor);
            } else {
                takeName(cursor, ".");
            }
            return Span{static_cast<uint32_t>(text.substr(0, at).find_last_not_of(" \t") + 1),
                        static_cast<uint32_t>(text.size() - cursor.rest().size())};
        }
    }
    return std::nullopt;
}

} // namespace

RuleWriter::RuleWriter(const Grammar& draft, const FileLayout& layout, Style style)
    : m_draft(draft), m_layout(layout), m_style(style), m_pwgNames(draft),
      m_empty(style.format == Format::Textbook ? "ε" : "%empty") {
    for (const Definition& definition : layout.definitions()) {
        for (const Alternative* one : definition.alternatives) {
            if (style.format == Format::Textbook && one->elements.empty() &&
                layout.textSpanOf(*one).size() > 0) {
                m_empty = layout.text(one->span);
            }
        }
    }
}

std::string RuleWriter::nameOf(RuleId rule) const {
    return m_style.format == Format::Pwg ? m_pwgNames.rules[rule] : m_draft.rules[rule].name;
}

std::string RuleWriter::symbolText(const Element& symbol) const {
    if (symbol.kind == Element::Kind::Rule) {
        return nameOf(symbol.rule);
    }
    const Token& token = m_draft.tokens[symbol.token];
    if (m_style.format != Format::Textbook) {
        return std::string(m_layout.text(symbol.span));
    }
    const std::string& text = token.spellings.front();
    const std::string quote = text.find('\'') == std::string::npos ? "'" : "\"";
    return m_style.quotesTerminals && token.spellings.size() == 1 ? quote + text + quote
                                                                  : std::string(m_layout.text(symbol.span));
}

std::string RuleWriter::textOf(const Alternative& alternative) const {
    return alternative.span == Span{} || m_style.format == Format::Textbook ? newText(alternative)
                                                                            : editedText(alternative);
}

std::string RuleWriter::editedText(const Alternative& alternative) const {
    const Alternative& written = m_layout.writtenAt(alternative.span);
    const Span whole = m_layout.textSpanOf(written);
    Replacements edits;
    for (size_t i = 0; i < written.elements.size(); ++i) {
        const Element& was = written.elements[i];
        const Element& now = alternative.elements[i];
        if (was.kind != now.kind || was.rule != now.rule || was.repeat != now.repeat) {
            edits.push_back({{was.span.begin - whole.begin, was.span.end - whole.begin}, nameOf(now.rule)});
        }
    }
    if (m_style.dropsPrecedence && written.precedenceToken) {
        if (const std::optional<Span> mark = precedenceMarkIn(m_layout.text(whole), written)) {
            edits.push_back({*mark});
            std::ranges::sort(edits, {}, [](const Replacement& one) { return one.span.begin; });
        }
    }
    return replaced(m_layout.text(whole), edits);
}

std::string RuleWriter::newText(const Alternative& alternative) const {
    Alternative plain = alternative;
    if (m_style.dropsPrecedence) {
        plain.precedenceToken.reset();
    }
    if (m_style.format == Format::Pwg) {
        return convert::alternativeText(plain, m_pwgNames);
    }
    convert::Words words;
    for (const Element& symbol : symbolsOf(plain)) {
        words.push_back(symbolText(symbol));
    }
    if (words.empty()) {
        words.push_back(m_empty);
    }
    if (plain.precedenceToken) {
        words.push_back("%prec " + m_draft.tokens[*plain.precedenceToken].name);
    }
    return joined(words, " ");
}

RuleWriter::Comments RuleWriter::commentsOf(const Definition& definition, const Alternatives& kept) const {
    Comments comments;
    const auto addLines = [&](const std::vector<Span>& spans) {
        for (const Span span : spans) {
            comments.lines.append(m_layout.text(span)).append(m_layout.lineEnd());
        }
    };
    const std::vector<const Alternative*>& all = definition.alternatives;
    addLines(m_layout.commentsIn(Span{definition.nameEnd, all.front()->span.begin}));
    for (size_t i = 0; i < all.size(); ++i) {
        const bool isKept = std::ranges::count(kept, all[i]->span, &Alternative::span) > 0;
        if (!isKept || m_style.format == Format::Textbook) {
            addLines(m_layout.commentsIn(*all[i]));
        }
        const Span gap{all[i]->span.end, i + 1 < all.size() ? all[i + 1]->span.begin : definition.span.end};
        std::vector<Span> inGap = m_layout.commentsIn(gap);
        // Those that no bar parts from the alternative stay with it.
        Span trailing{gap.begin, gap.begin};
        while (isKept && !inGap.empty() &&
               trimmed(m_layout.text({trailing.end, inGap.front().begin})).empty()) {
            trailing.end = inGap.front().end;
            inGap.erase(inGap.begin());
        }
        if (trailing.size() > 0) {
            comments.trailing[all[i]->span.begin] = trailing;
        }
        addLines(inGap);
    }
    return comments;
}

std::string RuleWriter::commentLines(const Definition& definition, const Alternatives& kept) const {
    return commentsOf(definition, kept).lines;
}

std::string RuleWriter::leadOf(RuleId rule, const Definition& model) const {
    const Span between{model.nameEnd, m_layout.textSpanOf(*model.alternatives.front()).begin};
    const std::vector<Span> comments = m_layout.commentsIn(between);
    std::string arrow(m_layout.text(between));
    if (!comments.empty()) {
        arrow = m_style.format == Format::Textbook ? " -> " : " : ";
    }
    const std::string name = nameOf(rule);
    // Blanks that line the arrows up make room for a longer name.
    const size_t blanks = arrow.find_first_not_of(' ');
    const size_t was = countCodePoints(m_layout.text({model.span.begin, model.nameEnd}));
    if (blanks > 1 && countCodePoints(name) > was) {
        arrow.erase(0, std::min(blanks - 1, countCodePoints(name) - was));
    }
    return name + arrow + (isSpace(arrow.back()) ? "" : " ");
}

std::string RuleWriter::lineBefore(char mark, const Definition& model, const std::string& lead) const {
    const std::string lineEnd(m_layout.lineEnd());
    const size_t lastLine = lead.find_last_of("\r\n") + 1;
    const size_t arrow = lead.find_last_not_of(" \t");
    if (lastLine == 0) {
        return lineEnd + std::string(countCodePoints(lead.substr(0, arrow + 1)) - 1, ' ');
    }
    // The name has a line of its own, so the marks stand where the model has them.
    const bool hasBar = mark == '|' && model.alternatives.size() > 1;
    const uint32_t offset = hasBar ? model.alternatives[1]->span.begin : model.span.end - 1;
    const std::string_view line = m_layout.text({m_layout.lineStart(offset), offset + 1});
    const size_t indent = line.find_first_not_of(" \t");
    return lineEnd + (indent != std::string_view::npos && line[indent] == mark
                          ? std::string(line.substr(0, indent))
                          : lead.substr(lastLine, lead.find_first_not_of(" \t", lastLine) - lastLine));
}

std::string RuleWriter::ruleText(RuleId rule, const Definition& model) const {
    const Alternatives& alternatives = m_draft.rules[rule].alternatives;
    const Comments comments = commentsOf(model, alternatives);
    convert::Words texts;
    for (const Alternative& alternative : alternatives) {
        texts.push_back(textOf(alternative));
        if (const auto comment = comments.trailing.find(alternative.span.begin);
            comment != comments.trailing.end()) {
            texts.back() += m_layout.text(comment->second);
        }
    }
    const std::string lead = leadOf(rule, model);
    const bool needsSemicolon = m_style.format != Format::Textbook;
    std::string inOneLine = lead + joined(texts, " | ") + (needsSemicolon ? " ;" : "");
    if (m_layout.lineStop(model.span.begin) >= model.span.end && comments.trailing.empty() &&
        countCodePoints(inOneLine) <= mostColumns) {
        return inOneLine;
    }
    return lead + joined(texts, lineBefore('|', model, lead) + "| ") +
           (needsSemicolon ? lineBefore(';', model, lead) + ';' : "");
}

} // namespace pw::transforming
