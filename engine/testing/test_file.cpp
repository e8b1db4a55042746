#include "testing/test_file.h"

#include "base/limits.h"
#include "diagnostics/test_problems.h"
#include "readers/common/characters.h"
#include "testing/exact_lines.h"

#include <QByteArray>

#include <algorithm>
#include <set>

namespace pw {
namespace {

constexpr std::array<std::string_view, 7> settingNames{"grammar",   "lexer",     "rules",    "start",
                                                       "algorithm", "lookahead", "backtrack"};

std::string listOf(const auto& names) {
    std::string list;
    for (const std::string_view name : names) {
        list.append(list.empty() ? "" : ", ").append(name);
    }
    return list;
}

/// Whether a line of output begins as an input or a heading does.
bool looksMisplaced(std::string_view line, Expected::Kind kind) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const bool isToken = kind == Expected::Kind::Lexemes && line.substr(word.size()).starts_with(" \"");
    return !isToken && (word == "|" || word.find_first_not_of('=') == std::string_view::npos ||
                        word.find_first_not_of('-') == std::string_view::npos);
}

class TestReader {
public:
    explicit TestReader(std::string_view text) : m_text(text) {}

    TestFile read() {
        for (size_t begin = 0; begin < m_text.size();) {
            const size_t end = std::min(m_text.find_first_of("\r\n", begin), m_text.size());
            readLine(m_text.substr(begin, end - begin));
            begin = end + 1;
        }
        finishTest();
        if (m_file.backtracks && m_file.algorithm.value_or(Algorithm::Ll) != Algorithm::Ll) {
            m_file.diagnostics.report(problems::testBacktrackWithoutLl, {});
            m_file.hasSoundSettings = false;
        }
        m_file.diagnostics.sortByPosition();
        return std::move(m_file);
    }

private:
    Span spanOf(std::string_view part) const {
        const auto begin = static_cast<uint32_t>(part.data() - m_text.data());
        return {begin, begin + static_cast<uint32_t>(part.size())};
    }

    void report(const Problem& problem, Span span, std::vector<std::string> arguments = {}) {
        m_file.diagnostics.report(problem, span, std::move(arguments));
        (m_file.tests.empty() ? m_file.hasSoundSettings : m_file.tests.back().isSound) = false;
    }

    static std::string_view afterMarker(std::string_view line) {
        return trimmed(line.substr(std::min(line.find_first_not_of(line.front()), line.size())));
    }

    void readLine(std::string_view line) {
        if (trimmed(line).empty() || line.starts_with('#')) {
            return;
        }
        if (line.starts_with("===")) {
            finishTest();
            m_file.tests.push_back({.name = std::string(afterMarker(line)), .heading = spanOf(line)});
        } else if (m_file.tests.empty()) {
            readSetting(line);
        } else if (line.starts_with("---")) {
            readHeading(line);
        } else if (!m_file.tests.back().expectations.empty()) {
            readOutput(line);
        } else if (line.starts_with("start:") && !m_file.tests.back().input) {
            const std::string_view rule = trimmed(line.substr(line.find(':') + 1));
            m_file.tests.back().start = {std::string(rule), spanOf(rule)};
        } else {
            readInput(line);
        }
    }

    void readSetting(std::string_view line) {
        const size_t colon = line.find(':');
        const std::string name(trimmed(line.substr(0, colon)));
        const auto index = static_cast<size_t>(std::ranges::find(settingNames, name) - settingNames.begin());
        if (colon == std::string_view::npos || index == settingNames.size()) {
            report(problems::testUnknownSetting, spanOf(line), {listOf(settingNames)});
            return;
        }
        const std::string_view value = trimmed(line.substr(colon + 1));
        const std::array named{&m_file.grammar, &m_file.lexer, &m_file.rules, &m_file.start};
        if (!m_setNames.insert(name).second) {
            report(problems::testSettingTwice, spanOf(line), {name});
        } else if (value.empty()) {
            report(problems::testNeedsArgument, spanOf(line), {name + ':'});
        } else if (index < named.size()) {
            *named[index] = {std::string(value), spanOf(value)};
        } else if (const std::string choices = readMethod(name, value); !choices.empty()) {
            report(problems::testSettingValue, spanOf(value), {name, choices});
        }
    }

    /// Returns what the value could have been, if it is none of that.
    std::string readMethod(std::string_view name, std::string_view value) {
        if (name == "backtrack") {
            m_file.backtracks = value == "true";
            return m_file.backtracks || value == "false" ? "" : "true, false";
        }
        if (name == "lookahead") {
            m_file.lookahead = QByteArray::fromStdString(std::string(value)).toUInt();
            return m_file.lookahead >= 1U && m_file.lookahead <= limits::lookahead
                       ? ""
                       : "1 … " + std::to_string(limits::lookahead);
        }
        std::vector<std::string_view> options;
        for (const AlgorithmName& algorithm : algorithmNames) {
            options.push_back(algorithm.option);
            if (algorithm.option == value) {
                m_file.algorithm = algorithm.algorithm;
            }
        }
        return m_file.algorithm ? "" : listOf(options);
    }

    /// Returns where the line's own text is written, and where it begins in `text`.
    TestCase::InputLine addExactLine(std::string_view line, std::optional<std::string>& text) {
        std::optional<std::string> bytes;
        const bool isQuoted = line.starts_with('"');
        if (line.starts_with('|')) {
            line.remove_prefix(line.starts_with("| ") ? 2 : 1);
            bytes = line;
        } else if (!isQuoted) {
            report(problems::testStrayLine, spanOf(line));
        } else if (!(bytes = unquotedLine(trimmed(line)))) {
            report(problems::testBadQuotedLine, spanOf(line));
        }
        const auto offset = static_cast<uint32_t>((text ? text->append("\n") : text.emplace()).size());
        *text += bytes.value_or("");
        return {offset, spanOf(line), isQuoted};
    }

    void readInput(std::string_view line) {
        TestCase& test = m_file.tests.back();
        test.inputLines.push_back(addExactLine(line.substr(line.find_first_not_of(" \t")), test.input));
    }

    void readHeading(std::string_view line) {
        const std::string_view words = afterMarker(line);
        const std::string keyword(words.substr(0, words.find_first_of(" \t")));
        const auto index = std::ranges::find(Expected::keywords, keyword) - Expected::keywords.begin();
        const Span span = spanOf(line);
        const std::string_view argument = trimmed(words.substr(keyword.size()));
        Expected expected{.argument = std::string(argument),
                          .argumentBegin = spanOf(argument).begin,
                          .heading = span,
                          .body = {span.end, span.end}};
        if (index == std::ssize(Expected::keywords)) {
            expected.kind = Expected::Kind::Tree;
            report(problems::testUnknownExpectation, span, {listOf(Expected::keywords)});
        } else {
            expected.kind = static_cast<Expected::Kind>(index);
            const bool needsArgument =
                expected.kind == Expected::Kind::After || expected.kind == Expected::Kind::Call;
            if (needsArgument == expected.argument.empty()) {
                report(needsArgument ? problems::testNeedsArgument : problems::testNeedsNothing, span,
                       {keyword});
            }
        }
        m_file.tests.back().expectations.push_back(std::move(expected));
    }

    void readOutput(std::string_view line) {
        Expected& expected = m_file.tests.back().expectations.back();
        if (expected.kind == Expected::Kind::Accepted && expected.lines.empty()) {
            report(problems::testAcceptedWithText, spanOf(line));
        } else if (expected.kind == Expected::Kind::Text) {
            addExactLine(line.substr(line.find_first_not_of(" \t")), expected.text);
        } else if (looksMisplaced(trimmed(line), expected.kind)) {
            // Accepting new output would replace it, and a mistyped test with it.
            report(problems::testMisplacedLine, spanOf(line));
        } else if (expected.kind == Expected::Kind::Error && !isDigit(trimmed(line)[0])) {
            report(problems::testErrorWithoutPlace, spanOf(line));
        }
        expected.lines.emplace_back(trimmed(line));
        expected.body.end = spanOf(line).end;
    }

    void finishTest() {
        if (m_file.tests.empty()) {
            return;
        }
        TestCase& test = m_file.tests.back();
        if (test.expectations.empty()) {
            const uint32_t end = (test.input ? test.inputLines.back().span : test.heading).end;
            test.expectations.push_back({.heading = {end, end}, .body = {end, end}});
        }
        const auto isCall = [](const Expected& one) { return one.kind == Expected::Kind::Call; };
        if (!test.input && !std::ranges::all_of(test.expectations, isCall)) {
            report(problems::testWithoutInput, test.heading);
        }
    }

    std::string_view m_text;
    TestFile m_file;
    std::set<std::string> m_setNames;
};

} // namespace

Span TestCase::placeOf(Span inInput) const {
    const auto next = std::ranges::upper_bound(inputLines, inInput.begin, {}, &InputLine::offset);
    if (next == inputLines.begin()) {
        return heading;
    }
    const InputLine& line = *(next - 1);
    const auto inFile = [&](uint32_t offset) {
        return std::min(line.span.begin + (offset - line.offset), line.span.end);
    };
    return line.isQuoted ? line.span : Span{inFile(inInput.begin), inFile(inInput.end)};
}

TestFile readTestFile(std::string_view text) {
    return TestReader(text).read();
}

} // namespace pw
