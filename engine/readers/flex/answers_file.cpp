#include "readers/flex/answers_file.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_answers.h"
#include "readers/common/characters.h"
#include "readers/regex/pattern_syntax.h"
#include "text/line_ends.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QFileInfo>

#include <array>
#include <utility>

namespace pw::flex {
namespace {

constexpr std::string_view versionWord = "parsewright-answers";
constexpr std::string_view version = "1";
constexpr std::array<std::string_view, 4> verbs{"give", "skip", "fail", "reject"};

/// Without the blanks round it.
Phrase takeRest(Cursor& line) {
    line.takeWhile(isBlank);
    const uint32_t begin = line.offset();
    const std::string_view text = trimmed(line.rest());
    line.advance(SIZE_MAX);
    return {std::string(text), {begin, begin + static_cast<uint32_t>(text.size())}};
}

/// Takes a list such as `A, B`.
Phrase takeNames(Cursor& line) {
    line.takeWhile(isBlank);
    const uint32_t begin = line.offset();
    while (takeWord(line).text.ends_with(',')) {
    }
    return {std::string(line.textFrom(begin)), line.spanFrom(begin)};
}

Phrase takeToken(Cursor& line) {
    line.takeWhile(isBlank);
    const uint32_t begin = line.offset();
    if (line.at("'")) {
        skipQuoted(line);
        return {std::string(line.textFrom(begin)), line.spanFrom(begin)};
    }
    return takeWord(line);
}

std::string normalKey(std::string_view written) {
    Cursor cursor(written, 0);
    std::set<std::string_view> conditions;
    if (!cursor.at("<<EOF>>") && cursor.accept("<")) {
        do {
            conditions.insert(trimmed(cursor.takeWhile([](char next) { return !isOneOf(next, ",>"); })));
        } while (cursor.accept(","));
        cursor.accept(">");
    }
    return ruleKey(conditions, cursor.rest());
}

class AnswersReader {
public:
    explicit AnswersReader(Reporter& reporter) : m_reporter(reporter) {}

    std::vector<Answer> read(Cursor file) {
        bool hasVersion = false;
        while (!file.atEnd()) {
            const uint32_t begin = file.offset();
            file.skipToLineEnd();
            Cursor line = file.within(file.spanFrom(begin));
            file.acceptLineEnd();
            line.takeWhile(isBlank);
            if (line.at("#")) {
                m_comments.push_back(takeRest(line).text);
            } else if (!line.atEnd() && hasVersion) {
                readLine(line, file.spanFrom(begin));
            } else if (!line.atEnd() && !(hasVersion = readVersion(line))) {
                break;
            }
        }
        return std::move(m_answers);
    }

private:
    bool readVersion(Cursor line) {
        const Phrase first = takeWord(line);
        const Phrase number = takeRest(line);
        if (first.text != versionWord || number.text.empty()) {
            m_reporter.report(reading::answersWithoutVersion, first.span,
                              {std::string(versionWord) + ' ' + std::string(version)});
        } else if (number.text != version) {
            m_reporter.report(reading::answersOfOtherVersion, number.span,
                              {excerpt(number.text), std::string(version)});
        }
        return first.text == versionWord && number.text == version;
    }

    void readLine(Cursor line, Span whole) {
        const Phrase first = takeWord(line);
        if (first.text == "rule") {
            Phrase rule = takeRest(line);
            rule.text = normalKey(rule.text);
            expect(rule, first);
            m_answers.push_back({.rule = std::move(rule), .span = whole});
            m_comments.clear();
            return;
        }
        if (m_answers.empty()) {
            m_reporter.report(reading::expectedInAnswers, first.span, {"rule", excerpt(first.text)});
            return;
        }
        Answer& answer = m_answers.back();
        answer.span.end = whole.end;
        std::ranges::move(std::exchange(m_comments, {}), std::back_inserter(answer.comments));
        if (first.text == "code") {
            expect(answer.code = takeRest(line), first);
        } else if (std::optional<AnswerCase> one = readCase(first, line)) {
            answer.cases.push_back(std::move(*one));
        }
    }

    bool expect(const Phrase& argument, const Phrase& keyword) {
        if (argument.text.empty()) {
            m_reporter.report(reading::answerEndsEarly, keyword.span, {keyword.text});
        }
        return !argument.text.empty();
    }

    std::optional<AnswerCase> readCase(Phrase word, Cursor line) {
        AnswerCase one{.span = word.span};
        Phrase last = word;
        if (word.text == "in") {
            one.conditions = takeNames(line);
            word = takeWord(line);
        }
        if (word.text == "on") {
            last = word;
            one.pattern = takeWord(line);
            word = takeWord(line);
        }
        const auto verb = std::ranges::find(verbs, word.text);
        if (verb == verbs.end()) {
            if (expect(word, last)) {
                m_reporter.report(reading::expectedInAnswers, word.span,
                                  {"give, skip, fail, reject", excerpt(word.text)});
            }
            return std::nullopt;
        }
        one.verb = static_cast<AnswerCase::Verb>(verb - verbs.begin());
        if (one.verb == AnswerCase::Verb::Give && !expect(one.token = takeToken(line), word)) {
            return std::nullopt;
        }
        one.steps = takeRest(line);
        one.span.end = one.steps.span.end;
        return one;
    }

    Reporter& m_reporter;
    std::vector<Answer> m_answers;
    /// Those since the last line that says something.
    std::vector<std::string> m_comments;
};

} // namespace

Span answersSpanOf(const Sources& sources) {
    return sources.fileCount() > 2 ? sources.fileSpan(2) : Span{};
}

std::string ruleKey(const std::set<std::string_view>& conditions, std::string_view pattern) {
    std::string key;
    for (const std::string_view name : conditions) {
        key.append(key.empty() ? "<" : ",").append(name);
    }
    key += key.empty() ? "" : ">";
    // Only a pattern that ignores blanks can have several lines.
    for (Cursor cursor(trimmed(pattern), 0); !cursor.atEnd();) {
        const bool endsLine = cursor.atLineEnd();
        key += endsLine ? ' ' : cursor.peek();
        cursor.advance();
        cursor.takeWhile([&](char next) { return endsLine && isSpace(next); });
    }
    return key;
}

Phrase takeWord(Cursor& cursor) {
    cursor.takeWhile(isBlank);
    const uint32_t begin = cursor.offset();
    for (int depth = 0; !cursor.atEnd() && (depth > 0 || !isBlank(cursor.peek()));) {
        if (cursor.at("\"")) {
            skipQuoted(cursor);
        } else if (cursor.at("[")) {
            skipClass(cursor, LineEnds::Stop);
        } else {
            depth += (cursor.at("(") ? 1 : 0) - (cursor.at(")") ? 1 : 0);
            cursor.advance(cursor.at("\\") ? 2 : 1);
        }
    }
    return {std::string(cursor.textFrom(begin)), cursor.spanFrom(begin)};
}

std::vector<Answer> readAnswers(Cursor file, Reporter& reporter) {
    return AnswersReader(reporter).read(file);
}

std::string textOf(const Answer& answer) {
    const auto part = [](std::string_view lead, const Phrase& phrase) {
        return phrase.text.empty() ? std::string() : std::string(lead) + phrase.text;
    };
    std::string text = "rule " + answer.rule.text + part("\n  code ", answer.code) + '\n';
    for (const std::string& comment : answer.comments) {
        text += "  " + comment + '\n';
    }
    for (const AnswerCase& one : answer.cases) {
        text += ' ' + part(" in ", one.conditions) + part(" on ", one.pattern) + ' ' +
                std::string(verbs[static_cast<size_t>(one.verb)]) + part(" ", one.token) +
                part(" ", one.steps) + '\n';
    }
    return text;
}

uint32_t endOfVersionLine(std::string_view file) {
    Cursor cursor(file, 0);
    for (bool isFound = false; !isFound && !cursor.atEnd(); cursor.skipLine()) {
        cursor.takeWhile(isBlank);
        isFound = cursor.at(versionWord);
    }
    return cursor.offset();
}

std::string preambleFor(std::string_view file) {
    std::string preamble = file.empty() || isLineEnd(file.back()) ? "" : "\n";
    if (file.find(versionWord) == std::string_view::npos) {
        preamble.append(versionWord).append(" ").append(version).append("\n");
    }
    return preamble;
}

std::optional<SourceFile> readAnswersBeside(const std::string& lexerPath) {
    const std::string path = lexerPath + std::string(answersEnding);
    if (!QFileInfo(toQString(path)).isFile()) {
        return std::nullopt;
    }
    return SourceFile{path, readTextFile(toQString(path), limits::answersBytes).text};
}

} // namespace pw::flex
