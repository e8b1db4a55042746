#include "convert/layout.h"

#include "readers/common/characters.h"
#include "text/composing.h"
#include "text/utf8.h"

#include <map>

namespace pw::convert {
namespace {

constexpr size_t lineWidth = 100;
/// Longer names stand on a line of their own, and longer alternatives do not move the arrows.
constexpr size_t longestName = 16;
constexpr size_t lastArrowColumn = 60;

} // namespace

std::string padded(std::string text, size_t width) {
    text.append(width - std::min<size_t>(width, countCodePoints(text)), ' ');
    return text;
}

std::string wrapped(std::string head, std::span<const std::string> words) {
    const size_t indent = countCodePoints(head);
    size_t column = indent;
    for (const std::string& word : words) {
        const size_t width = countCodePoints(std::string_view(word).substr(0, word.find('\n')));
        if (column > indent && column + 1 + width > lineWidth) {
            head.append("\n").append(indent, ' ');
            column = indent;
        }
        head.append(" ").append(word);
        column += 1 + width;
    }
    return head;
}

std::string directiveLine(std::string_view directive, const Words& words) {
    return words.empty() ? "" : wrapped(std::string(directive), words) + '\n';
}

std::string paragraphs(Words texts) {
    std::erase(texts, "");
    return joined(texts, "\n");
}

std::string quotedIn(std::string_view text, char quote) {
    const std::string single = quotedLiteral(text);
    std::string result(1, quote);
    for (Cursor cursor(std::string_view(single).substr(1, single.size() - 2), 0); !cursor.atEnd();) {
        const bool isEscaped = cursor.accept("\\") && !cursor.at("'");
        result += isEscaped || cursor.peek() == quote ? "\\" : "";
        result += cursor.take();
    }
    return result + quote;
}

std::string alignedRule(const std::string& name, const std::vector<AlternativeText>& alternatives,
                        RuleMarks marks) {
    // The colon of a rule without an end mark cannot move to the next line.
    const bool standsAlone = countCodePoints(name) > longestName && !marks.end.empty();
    const std::string margin(standsAlone ? 4 : countCodePoints(name) + 1, ' ');
    const size_t markWidth = std::max(marks.colon.size(), marks.bar.size());
    Words lines;
    size_t arrowColumn = 0;
    for (const AlternativeText& alternative : alternatives) {
        const std::string start = lines.empty() && !standsAlone ? name + ' ' : margin;
        const std::string mark(lines.empty() ? marks.colon : marks.bar);
        lines.push_back(
            wrapped(start + padded(mark, alternatives.size() > 1 ? markWidth : 0), alternative.words));
        if (const size_t width = countCodePoints(lines.back());
            !alternative.arrow.empty() && width <= lastArrowColumn) {
            arrowColumn = std::max(arrowColumn, width);
        }
    }
    for (size_t i = 0; i < lines.size(); ++i) {
        if (!alternatives[i].arrow.empty()) {
            lines[i] = padded(lines[i], arrowColumn) + ' ' + alternatives[i].arrow;
        }
    }
    std::string text = (standsAlone ? name + '\n' : "") + joined(lines, "\n");
    if (!marks.end.empty()) {
        text.append(lines.size() > 1 ? '\n' + margin : " ").append(marks.end);
    }
    return text + '\n';
}

Words expectationsOf(const ExpectedConflicts& expected) {
    Words words;
    if (expected.shiftReduce) {
        words.push_back("%expect " + std::to_string(expected.shiftReduce->count));
    }
    if (expected.reduceReduce) {
        words.push_back("%expect-rr " + std::to_string(expected.reduceReduce->count));
    }
    return words;
}

std::vector<std::vector<TokenId>> precedenceLevels(const Grammar& grammar) {
    std::map<uint32_t, std::vector<TokenId>> byLevel;
    for (const bool arePredefined : {false, true}) {
        for (const TokenId id : grammar.tokens.ids()) {
            if (const Token& token = grammar.tokens[id];
                token.precedence && token.isPredefined == arePredefined) {
                byLevel[token.precedence->level].push_back(id);
            }
        }
    }
    std::vector<std::vector<TokenId>> levels;
    levels.reserve(byLevel.size());
    for (auto& [level, tokens] : byLevel) {
        levels.push_back(std::move(tokens));
    }
    return levels;
}

} // namespace pw::convert
