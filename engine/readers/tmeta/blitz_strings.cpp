#include "readers/tmeta/blitz_strings.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_tmeta.h"
#include "readers/common/stray_text.h"

namespace pw::tmeta {
namespace {

bool appendLiteral(Cursor cursor, BlitzString& string) {
    constexpr std::string_view letters = "qnrt~0";
    constexpr std::string_view meanings{"\"\n\r\t~\0", 6};
    while (!cursor.atEnd()) {
        string.origins.push_back(cursor.offset());
        if (!cursor.accept("~")) {
            string.text += cursor.take();
        } else if (const size_t escape = letters.find(cursor.take()); escape != std::string_view::npos) {
            string.text += meanings[escape];
        } else {
            return false;
        }
    }
    return true;
}

Span insideOf(BlitzLexeme string) {
    return {string.span.begin + 1, string.span.end - 1};
}

} // namespace

Span BlitzString::spanOf(Span range) const {
    const auto origin = [&](uint32_t at) { return at < origins.size() ? origins[at] : span.end - 1; };
    return {origin(range.begin), origin(range.end)};
}

void BlitzStrings::readDeclarations(BlitzInput& input) {
    for (bool goesOn = true; goesOn;) {
        const std::string name = input.keyOf(input.peek());
        if (!input.acceptWords({"", ":", "String", "="}) && !input.acceptWords({"", "$", "="})) {
            return;
        }
        if (std::optional<BlitzString> value = take(input)) {
            m_constants.emplace(name, std::move(value->text));
        }
        goesOn = input.acceptWords({","});
    }
}

std::optional<BlitzString> BlitzStrings::expect(BlitzInput& input) {
    std::optional<BlitzString> string = take(input);
    if (string) {
        return string;
    }
    if (input.at(Blitz::String)) {
        BlitzString start;
        appendLiteral(input.cursorIn(insideOf(input.peek())), start);
        const Span tilde{start.origins.back(), start.origins.back() + 1};
        m_reporter.report(reading::tmeta::loneTilde, tilde).fix = Replacement{tilde, "~~"};
    } else if (m_copiedBytes > limits::grammarBytes) {
        m_reporter.report(reading::tmeta::stringsTooLong, input.peek().span,
                          {std::to_string(limits::grammarBytes >> 20)});
    } else {
        reportUnexpected(input, reading::tmeta::expectedString, m_reporter);
    }
    return std::nullopt;
}

std::optional<BlitzString> BlitzStrings::take(BlitzInput& input) {
    BlitzString string{.span = input.peek().span};
    while (appendOperand(input, string)) {
        string.span.end = input.take().span.end;
        if (!input.acceptWords({"+"})) {
            return string;
        }
    }
    return std::nullopt;
}

bool BlitzStrings::appendOperand(const BlitzInput& input, BlitzString& string) {
    const BlitzLexeme operand = input.peek();
    if (operand.kind == Blitz::String) {
        return appendLiteral(input.cursorIn(insideOf(operand)), string);
    }
    const auto constant = m_constants.find(input.keyOf(operand));
    if (constant == m_constants.end()) {
        return false;
    }
    m_copiedBytes += constant->second.size();
    if (m_copiedBytes > limits::grammarBytes) {
        return false;
    }
    string.text += constant->second;
    string.origins.resize(string.text.size(), operand.span.begin);
    return true;
}

void reportUnexpected(BlitzInput& input, const Problem& problem, Reporter& reporter) {
    Cursor cursor = input.cursorIn(input.peek().span);
    if (input.at(Blitz::UnclosedString)) {
        reporter.report(reading::unclosedLiteral, input.peek().span, {"\""});
    } else if (!isAscii(cursor.peek())) {
        takeStrayText(cursor, reporter);
    } else {
        input.reportUnexpected(problem);
    }
}

} // namespace pw::tmeta
