#include "readers/hermes/hermes_patterns.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_hermes.h"
#include "text/utf8.h"

#include <QScopeGuard>

#include <array>

namespace pw::hermes {
namespace {

/// Partials that use each other twice over double in length at each step.
constexpr size_t mostPastedBytes = 1U << 20;

/// As Python, PCRE, Java and JavaScript name them.
constexpr std::array<std::pair<std::string_view, char>, 17> optionLetters{{
    {"DOTALL", 's'},
    {"PCRE_DOTALL", 's'},
    {"S", 's'},
    {"s", 's'},
    {"IGNORECASE", 'i'},
    {"PCRE_CASELESS", 'i'},
    {"CASE_INSENSITIVE", 'i'},
    {"I", 'i'},
    {"i", 'i'},
    {"MULTILINE", 'm'},
    {"PCRE_MULTILINE", 'm'},
    {"M", 'm'},
    {"m", 'm'},
    {"VERBOSE", 'x'},
    {"PCRE_EXTENDED", 'x'},
    {"COMMENTS", 'x'},
    {"X", 'x'},
}};

/// Takes `{%name%}`, if that comes next.
std::optional<std::string_view> takePartialName(Cursor& cursor) {
    Cursor ahead = cursor;
    if (!ahead.accept("{%")) {
        return std::nullopt;
    }
    const std::string_view name = ahead.takeWhile(isWordCharacter);
    if (name.empty() || !ahead.accept("%}")) {
        return std::nullopt;
    }
    cursor = ahead;
    return name;
}

/// Takes one of the escapes of a Python string, if one comes next. Any other stays as it is.
std::optional<char32_t> takeStringEscape(Cursor& cursor) {
    const char letter = cursor.peek(1);
    if (cursor.peek() != '\\') {
        return std::nullopt;
    }
    if (isOneOf(letter, "\\'\"")) {
        cursor.advance(2);
        return static_cast<char32_t>(letter);
    }
    if (!isOneOf(letter, "xuU")) {
        return isOneOf(letter, "abfnrtv01234567") ? takeCEscape(cursor) : std::nullopt;
    }
    const uint32_t digits = 2U << std::string_view("xuU").find(letter);
    Cursor ahead = cursor;
    ahead.advance(2);
    const std::optional<uint32_t> value = takeNumber(ahead, 16, digits);
    if (ahead.offset() != cursor.offset() + 2 + digits || value > uint32_t{lastCodePoint}) {
        return std::nullopt;
    }
    cursor = ahead;
    return value;
}

} // namespace

void PatternReader::TracedText::append(std::string_view more, uint32_t origin) {
    text += more;
    origins.resize(text.size(), origin);
}

void PatternReader::definePartial(Word name, Word literal) {
    m_partials[m_input.text(name)] = {m_input.insideOf(literal)};
}

std::optional<ReadPattern> PatternReader::read(const WrittenPattern& written, RegexOptions options,
                                               Patterns& patterns) {
    const Span body = m_input.insideOf(written.literal);
    TracedText regex;
    try {
        for (const Word option : written.options) {
            setOption(option, options);
        }
        paste(body, 0, regex);
    } catch (const ReadingFault&) {
        return std::nullopt;
    }
    std::string key = m_input.text(written.literal).front() + regex.text;
    for (const Word option : written.options) {
        key.append("\n").append(m_input.text(option));
    }
    if (m_input.text(written.literal).starts_with('"')) {
        regex = unescaped(regex);
    }
    regex.origins.push_back(body.end);

    Diagnostics faults;
    Reporter reporter(faults);
    const std::optional<PatternId> id = readPerlRegex({regex.text, 0}, options, patterns, reporter);
    for (Diagnostic& fault : faults) {
        const uint32_t begin = regex.origins[fault.span.begin];
        const uint32_t end = fault.span.size() == 0 ? begin : regex.origins[fault.span.end - 1] + 1;
        m_reporter.report(*fault.problem, {begin, std::max(begin, end)}, std::move(fault.arguments));
    }
    return id ? std::optional(ReadPattern{*id, std::move(key)}) : std::nullopt;
}

void PatternReader::paste(Span body, uint32_t depth, TracedText& result) {
    for (Cursor cursor = m_input.cursorIn(body); !cursor.atEnd();) {
        const uint32_t begin = cursor.offset();
        if (const std::optional<std::string_view> name = takePartialName(cursor)) {
            pastePartial(*name, cursor.spanFrom(begin), depth + 1, result);
        } else {
            cursor.advance();
            result.append(cursor.textFrom(begin), begin);
        }
    }
}

void PatternReader::pastePartial(std::string_view name, Span use, uint32_t depth, TracedText& result) {
    const auto found = m_partials.find(name);
    if (found == m_partials.end() || found->second.isOpen) {
        m_reporter.fail(found == m_partials.end() ? undefinedPartial : circularPartial, use, {excerpt(name)});
    }
    if (depth > limits::nesting) {
        m_reporter.reportTooDeep(use);
        throw ReadingFault{};
    }
    Partial& partial = found->second;
    const bool wasTooLong = m_pastedBytes > mostPastedBytes;
    m_pastedBytes += partial.body.size();
    if (m_pastedBytes > mostPastedBytes) {
        if (!wasTooLong) {
            m_reporter.report(partialsTooLong, use, {std::to_string(mostPastedBytes)});
        }
        throw ReadingFault{};
    }
    partial.isOpen = true;
    const auto close = qScopeGuard([&] { partial.isOpen = false; });
    paste(partial.body, depth, result);
}

void PatternReader::setOption(Word option, RegexOptions& options) {
    const std::string_view name = m_input.text(option);
    if (isAmong(name, {"ASCII", "A", "UNICODE", "U"})) {
        options.unicodeClasses = name.front() == 'U';
        return;
    }
    const auto* found = std::ranges::find(optionLetters, name, [](const auto& row) { return row.first; });
    if (found == optionLetters.end() || !options.setFlag(found->second, true)) {
        m_reporter.fail(unknownOption, option.span, {excerpt(name)});
    }
}

PatternReader::TracedText PatternReader::unescaped(const TracedText& string) {
    TracedText result;
    for (Cursor cursor(string.text, 0); !cursor.atEnd();) {
        const uint32_t begin = cursor.offset();
        std::string character;
        if (const std::optional<char32_t> escaped = takeStringEscape(cursor)) {
            appendUtf8(character, *escaped);
        } else {
            character = cursor.take();
        }
        result.append(character, string.origins[begin]);
    }
    return result;
}

} // namespace pw::hermes
