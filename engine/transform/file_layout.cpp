#include "transform/file_layout.h"

#include "readers/common/characters.h"
#include "readers/common/scanning.h"
#include "readers/textbook/textbook_lines.h"
#include "text/line_ends.h"

#include <set>

namespace pw::transforming {
namespace {

uint32_t beginOf(const Alternative* alternative) {
    return alternative->span.begin;
}

void addOpaqueParts(const Alternative& alternative, std::vector<Span>& parts);

void addOpaqueParts(const std::vector<Element>& elements, std::vector<Span>& parts) {
    for (const Element& element : elements) {
        if (element.kind != Element::Kind::Group) {
            parts.push_back(element.span);
        }
        for (const Alternative& inner : element.alternatives) {
            addOpaqueParts(inner, parts);
        }
        addOpaqueParts(element.separator, parts);
    }
}

/// Those in which `//` begins no comment.
void addOpaqueParts(const Alternative& alternative, std::vector<Span>& parts) {
    addOpaqueParts(alternative.elements, parts);
    if (alternative.shape) {
        parts.push_back(alternative.shape->span);
    }
}

} // namespace

FileLayout::FileLayout(std::string_view text, const Grammar& grammar, Mentions mentions, bool isTextbook)
    : m_text(text), m_lineEnd(lineEndOf(text)), m_isTextbook(isTextbook) {
    std::vector<std::pair<const Alternative*, RuleId>> written;
    std::set<std::string_view> ruleNames;
    for (const RuleId rule : grammar.rules.ids()) {
        ruleNames.insert(grammar.rules[rule].name);
        for (const Alternative& alternative : grammar.rules[rule].alternatives) {
            written.emplace_back(&alternative, rule);
        }
    }
    std::ranges::sort(written, {}, [](const auto& one) { return beginOf(one.first); });
    const auto place = [](const Mention& mention) { return mention.span.begin; };
    std::erase_if(mentions, [&](const Mention& one) {
        return !ruleNames.contains(one.name) || place(one) >= text.size();
    });
    std::ranges::sort(mentions, {}, place);
    mentions.erase(std::ranges::unique(mentions, {}, place).begin(), mentions.end());

    auto next = mentions.begin();
    for (const auto& [alternative, rule] : written) {
        const auto after = std::ranges::lower_bound(next, mentions.end(), beginOf(alternative), {}, place);
        if (after != next || m_definitions.empty()) {
            // The last name before a rule's alternative is that of the rule.
            m_declaredRules.insert(m_declaredRules.end(), next, after - 1);
            m_definitions.push_back({rule, (after - 1)->span, (after - 1)->span.end});
        }
        m_alternatives.push_back(alternative);
        m_definitions.back().alternatives.push_back(alternative);
        next = std::ranges::lower_bound(after, mentions.end(), alternative->span.end, {}, place);
    }
    m_declaredRules.insert(m_declaredRules.end(), next, mentions.end());
    for (Definition& definition : m_definitions) {
        definition.span.end = endAfter(definition.alternatives.back()->span.end);
    }
}

uint32_t FileLayout::endAfter(uint32_t lastAlternativeEnd) const {
    Diagnostics unwanted;
    Reporter quiet(unwanted);
    Cursor cursor(m_text.substr(lastAlternativeEnd), lastAlternativeEnd);
    skipSpaceAndComments(cursor, quiet);
    return !m_isTextbook && cursor.accept(";") ? cursor.offset() : lastAlternativeEnd;
}

const Alternative& FileLayout::writtenAt(Span span) const {
    return **std::ranges::lower_bound(m_alternatives, span.begin, {}, beginOf);
}

Span FileLayout::textSpanOf(const Alternative& alternative) const {
    const std::string_view written = text(alternative.span);
    const bool isNothing =
        alternative.elements.empty() && (isAmong(written, {":", "|>"}) || textbook::isOpener(written));
    return isNothing ? Span{alternative.span.end, alternative.span.end} : alternative.span;
}

std::vector<Span> FileLayout::commentsIn(Span span) const {
    Diagnostics unwanted;
    Reporter quiet(unwanted);
    std::vector<Span> comments;
    for (Cursor cursor(text(span), span.begin); !cursor.atEnd();) {
        const uint32_t begin = cursor.offset();
        if (cursor.at("//") || (m_isTextbook && cursor.at("#"))) {
            cursor.moveTo(std::min(span.end, lineStop(begin)));
        } else if (!acceptComment(cursor, quiet)) {
            cursor.advance();
            continue;
        }
        comments.push_back(cursor.spanFrom(begin));
    }
    return comments;
}

std::vector<Span> FileLayout::commentsIn(const Alternative& alternative) const {
    std::vector<Span> parts{{alternative.span.end, alternative.span.end}};
    addOpaqueParts(alternative, parts);
    std::ranges::sort(parts, {}, &Span::begin);
    std::vector<Span> comments;
    uint32_t from = alternative.span.begin;
    for (const Span part : parts) {
        if (part.begin > from) {
            std::ranges::copy(commentsIn(Span{from, part.begin}), std::back_inserter(comments));
        }
        from = std::max(from, part.end);
    }
    return comments;
}

uint32_t FileLayout::lineStart(uint32_t offset) const {
    return static_cast<uint32_t>(m_text.substr(0, offset).find_last_of("\r\n") + 1);
}

uint32_t FileLayout::lineStop(uint32_t offset) const {
    return static_cast<uint32_t>(std::min(m_text.find_first_of("\r\n", offset), m_text.size()));
}

Span FileLayout::widenedForRemoval(Span span) const {
    const auto isEmpty = [&](uint32_t begin, uint32_t end) { return trimmed(text({begin, end})).empty(); };
    const auto nextLine = [&](uint32_t offset) {
        return static_cast<uint32_t>(nextLineStart(m_text, offset));
    };
    const uint32_t start = lineStart(span.begin);
    if (!isEmpty(start, span.begin) || !isEmpty(span.end, lineStop(span.end))) {
        return span;
    }
    const uint32_t end = nextLine(span.end);
    const bool followsEmpty = start >= m_lineEnd.size() &&
                              isEmpty(lineStart(start - static_cast<uint32_t>(m_lineEnd.size())), start);
    return {start, followsEmpty && isEmpty(end, lineStop(end)) ? nextLine(end) : end};
}

} // namespace pw::transforming
