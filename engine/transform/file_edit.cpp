#include "transform/file_edit.h"

#include "readers/common/characters.h"
#include "text/composing.h"
#include "text/line_ends.h"

namespace pw::transforming {
namespace {

class FileEdit {
public:
    FileEdit(const Grammar& written, const Draft& draft, const FileLayout& layout, Style style)
        : m_written(written), m_draft(draft), m_layout(layout), m_style(style),
          m_writer(draft.grammar(), layout, style), m_lineEnd(layout.lineEnd()) {
        for (const RuleId rule : IdRange<RuleId>{written.rules.count(), draft.grammar().rules.count()}) {
            if (!draft[rule].empty()) {
                m_newRules[draft.originOf(rule)].push_back(rule);
            }
        }
    }

    Replacements make() {
        std::set<RuleId> seen;
        for (const Definition& definition : m_layout.definitions()) {
            editDefinition(definition, seen.insert(definition.rule).second);
        }
        editDeclaredRules();
        declareTypes();
        if (m_style.dropsPrecedence) {
            dropPrecedence();
        }
        std::ranges::stable_sort(
            m_edits, {}, [](const Replacement& one) { return std::pair(one.span.begin, one.span.end); });
        uint32_t done = 0;
        for (Replacement& edit : m_edits) {
            edit.span.begin = std::max(edit.span.begin, done);
            done = edit.span.end = std::max(edit.span.end, edit.span.begin);
        }
        return std::move(m_edits);
    }

private:
    /// Whether the rule has the same alternatives, though perhaps with other symbols in them.
    bool keepsAlternatives(RuleId rule) const {
        return std::ranges::equal(m_draft[rule], m_written.rules[rule].alternatives, {}, &Alternative::span,
                                  &Alternative::span);
    }

    void editDefinition(const Definition& definition, bool isFirst) {
        const RuleId rule = definition.rule;
        const bool isAiry = m_style.format != Format::Textbook &&
                            m_layout.lineStop(definition.span.begin) < definition.span.end;
        const std::string gap = isAiry ? m_lineEnd + m_lineEnd : m_lineEnd;
        std::string before;
        convert::Words after;
        for (const RuleId added : isFirst ? m_newRules[rule] : std::vector<RuleId>()) {
            if (added == m_draft.grammar().start) {
                before = m_writer.ruleText(added, definition) + gap;
            } else {
                after.push_back(m_writer.ruleText(added, definition));
            }
        }
        if (keepsAlternatives(rule)) {
            m_edits.push_back({{definition.span.begin, definition.span.begin}, before});
            editInPlace(definition);
        } else if (isFirst && !m_draft[rule].empty()) {
            m_edits.push_back({definition.span, before + m_writer.commentLines(definition, keptOf(rule)) +
                                                    m_writer.ruleText(rule, definition)});
        } else {
            remove(definition, m_writer.commentLines(definition, isFirst ? keptOf(rule) : Alternatives()) +
                                   before + joined(after, gap));
            return;
        }
        if (!after.empty()) {
            const uint32_t place = afterTrailingComment(definition.span.end);
            m_edits.push_back({{place, place}, gap + joined(after, gap)});
        }
    }

    /// The alternatives of a rule and of those that come from it, which take their comments along.
    Alternatives keptOf(RuleId rule) {
        Alternatives kept = m_draft[rule];
        for (const RuleId added : m_newRules[rule]) {
            kept.insert(kept.end(), m_draft[added].begin(), m_draft[added].end());
        }
        return kept;
    }

    void editInPlace(const Definition& definition) {
        const Alternative* first = m_written.rules[definition.rule].alternatives.data();
        for (const Alternative* written : definition.alternatives) {
            const Span span = m_layout.textSpanOf(*written);
            if (span.size() > 0 && (m_style.format != Format::Textbook || m_style.respacesAll)) {
                m_edits.push_back({span, m_writer.textOf(m_draft[definition.rule][written - first])});
            }
        }
    }

    void remove(const Definition& definition, std::string text) {
        Span span = definition.span;
        const std::string_view number = trimmed(m_layout.text({m_layout.lineStart(span.begin), span.begin}));
        if (m_style.format == Format::Textbook && !number.ends_with("*/")) {
            span.begin = m_layout.lineStart(span.begin);
        }
        while (!text.empty() && isSpace(text.back())) {
            text.pop_back();
        }
        if (!text.empty() && !trimmed(m_layout.text({span.end, m_layout.lineStop(span.end)})).empty()) {
            text += m_lineEnd;
        }
        m_edits.push_back({text.empty() ? m_layout.widenedForRemoval(span) : span, std::move(text)});
    }

    uint32_t afterTrailingComment(uint32_t offset) const {
        const uint32_t stop = m_layout.lineStop(offset);
        const std::string_view rest = trimmed(m_layout.text({offset, stop}));
        const bool isComment = rest.starts_with("//") || rest.starts_with('#') ||
                               (rest.starts_with("/*") && rest.find("*/") + 2 == rest.size());
        return isComment ? stop : offset;
    }

    /// The start of the directive that an offset is in.
    uint32_t directiveBefore(uint32_t offset) const {
        const std::string_view text = m_layout.text({0, offset});
        size_t at = text.rfind('%');
        // Code may hold a `%d`, and a literal a `%`.
        while (at != std::string_view::npos && at > 0 &&
               (!isSpace(text[at - 1]) || Cursor(text.substr(at + 1), 0).takeWhile(isLower).size() <= 3)) {
            at = text.rfind('%', at - 1);
        }
        return at == std::string_view::npos ? offset : static_cast<uint32_t>(at);
    }

    /// Names the new start, and takes the rules that are gone out of `%type` and its like.
    void editDeclaredRules() {
        std::set<std::string_view> gone;
        for (const RuleId rule : m_written.rules.ids()) {
            if (m_draft[rule].empty() && !m_written.rules[rule].alternatives.empty()) {
                gone.insert(m_written.rules[rule].name);
            }
        }
        std::map<uint32_t, std::vector<Span>> removals;
        for (const Mention& mention : m_layout.declaredRules()) {
            const uint32_t directive = directiveBefore(mention.span.begin);
            const bool isStart = m_style.format == Format::Textbook ||
                                 m_layout.text({directive, mention.span.begin}).starts_with("%start");
            if (isStart && mention.name == m_written.rules[*m_written.start].name) {
                m_edits.push_back({mention.span, m_writer.nameOf(*m_draft.grammar().start)});
            } else if (gone.contains(mention.name)) {
                removals[directive].push_back(mention.span);
            }
        }
        for (const auto& [directive, names] : removals) {
            removeNames(directive, names);
        }
    }

    void removeNames(uint32_t directive, const std::vector<Span>& names) {
        const Span whole{directive, names.back().end};
        Cursor head(m_layout.text({directive + 1, names.front().begin}), 0);
        takeName(head, "-");
        const std::string_view tag = trimmed(head.rest());
        const std::string_view rest = m_layout.text({whole.end, UINT32_MAX});
        const size_t next = std::min(rest.find_first_not_of(" \t\r\n"), rest.size());
        const bool areAll = (tag.empty() || tag.ends_with('}') ||
                             (tag.starts_with('<') && tag.find('>') + 1 == tag.size())) &&
                            (next == rest.size() || isOneOf(rest[next], "%/;") ||
                             (m_style.format == Format::Pwg && next > 0 && isLineEnd(rest[next - 1]))) &&
                            std::ranges::adjacent_find(names, [&](Span one, Span other) {
                                return !trimmed(m_layout.text({one.end, other.begin})).empty();
                            }) == names.end();
        if (areAll) {
            m_edits.push_back({m_layout.widenedForRemoval(whole)});
            return;
        }
        for (const Span name : names) {
            const auto begin =
                static_cast<uint32_t>(m_layout.text({0, name.begin}).find_last_not_of(" \t") + 1);
            m_edits.push_back({{begin == m_layout.lineStart(name.begin) ? name.begin : begin, name.end}});
        }
    }

    /// New rules that hold old actions need the old type. They join their parent in its declaration.
    void declareTypes() {
        std::map<std::string_view, std::string> additions;
        for (const auto& [origin, rules] : m_newRules) {
            for (const RuleId rule : rules) {
                if (!m_draft.grammar().rules[rule].valueType.empty()) {
                    additions[m_written.rules[origin].name] += ' ' + m_writer.nameOf(rule);
                }
            }
        }
        for (const Mention& mention : m_layout.declaredRules()) {
            const auto names = additions.find(mention.name);
            if (names != additions.end() &&
                !m_layout.text({directiveBefore(mention.span.begin), mention.span.begin})
                     .starts_with("%start")) {
                m_edits.push_back({{mention.span.end, mention.span.end}, names->second});
            }
        }
    }

    void dropPrecedence() {
        std::set<TokenId> used;
        forEachElement(m_written, [&](const Element& element) {
            if (element.kind == Element::Kind::Token) {
                used.insert(element.token);
            }
        });
        // By directive: where it ends, and whether it is all that declares some token.
        std::map<uint32_t, std::pair<uint32_t, bool>> directives;
        for (const TokenId id : m_written.tokens.ids()) {
            const Token& token = m_written.tokens[id];
            if (token.precedence) {
                const Span place = token.precedence->span;
                auto& [end, declares] = directives[directiveBefore(place.begin)];
                end = std::max(end, place.end);
                declares |= used.contains(id) && token.span == place && !isOneOf(token.name.front(), "'\"");
            }
        }
        for (const auto& [begin, rest] : directives) {
            Cursor word(m_layout.text({begin + 1, rest.first}), begin + 1);
            takeName(word);
            const bool hasType = trimmed(word.rest()).starts_with('<');
            if (rest.second || hasType) {
                m_edits.push_back(
                    {{begin, word.offset()}, m_style.format == Format::Yacc ? "%token" : "%declare"});
            } else {
                m_edits.push_back({m_layout.widenedForRemoval({begin, rest.first})});
            }
        }
    }

    const Grammar& m_written;
    const Draft& m_draft;
    const FileLayout& m_layout;
    Style m_style;
    RuleWriter m_writer;
    std::string m_lineEnd;
    /// By the written rule that they come from.
    std::map<RuleId, std::vector<RuleId>> m_newRules;
    Replacements m_edits;
};

} // namespace

bool isChanged(const Grammar& written, const Draft& draft, RuleId rule) {
    return !std::ranges::equal(written.rules[rule].alternatives, draft[rule],
                               [&](const Alternative& was, const Alternative& now) {
                                   return was.span == now.span && keyOf(written, was.elements) ==
                                                                      keyOf(draft.grammar(), now.elements);
                               });
}

Replacements editsFor(const Grammar& written, const Draft& draft, const FileLayout& layout, Style style) {
    Replacements edits = FileEdit(written, draft, layout, style).make();
    std::erase_if(edits, [&](const Replacement& edit) { return layout.text(edit.span) == edit.text; });
    return edits;
}

} // namespace pw::transforming
