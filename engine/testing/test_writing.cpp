#include "testing/test_writing.h"

#include "testing/exact_lines.h"
#include "testing/sentences.h"
#include "testing/test_run.h"
#include "text/line_ends.h"
#include "text/qt_strings.h"

#include <utility>

namespace pw {
namespace {

constexpr qsizetype longestName = 70;

std::string headingOf(Expected::Kind kind) {
    return "--- " + std::string(Expected::keywords[static_cast<size_t>(kind)]);
}

/// Indented, so that no line of it can pass for a heading or a comment.
std::string bodyOf(const TestOutput& output) {
    std::string text;
    for (const std::string& line : output.lines) {
        text.append("\n  ").append(line);
    }
    return text;
}

std::string commentsIn(std::string_view body) {
    std::string comments;
    for (size_t at = body.find_first_of("\r\n"); at != std::string_view::npos;) {
        const size_t end = body.find_first_of("\r\n", at + 1);
        if (const std::string_view line = body.substr(at + 1, end - at - 1); line.starts_with('#')) {
            comments.append("\n").append(line);
        }
        at = end;
    }
    return comments;
}

} // namespace

Replacements acceptOutput(const TestReport& report, size_t test, Verdicts verdicts) {
    const std::string_view file = report.sources.text(report.sources.fileSpan(0));
    Replacements edits;
    bool hasNewVerdict = false;
    for (const TestFailure& failure : report.results[test].failures) {
        const Expected& expected = report.file.tests[test].expectations[failure.expectation];
        if (!failure.output || (failure.changesVerdict && verdicts == Verdicts::Kept)) {
            continue;
        }
        Replacement edit{expected.body, commentsIn(report.sources.text(expected.body))};
        if (failure.output->kind == expected.kind) {
            edit.text += bodyOf(*failure.output);
        } else {
            // From the line end before it. Expectations that one error stops all give way to that one.
            edit.span.begin =
                static_cast<uint32_t>(file.find_last_not_of("\r\n", expected.heading.begin - 1)) + 1;
            if (!std::exchange(hasNewVerdict, true)) {
                edit.text = '\n' + headingOf(failure.output->kind) + edit.text + bodyOf(*failure.output);
            }
        }
        edit.text = withLineEndsOf(file, edit.text);
        edits.push_back(std::move(edit));
    }
    return edits;
}

Replacements acceptAllOutput(const TestReport& report) {
    Replacements edits;
    for (size_t test = 0; test < report.results.size(); ++test) {
        std::ranges::move(acceptOutput(report, test, Verdicts::Kept), std::back_inserter(edits));
    }
    return edits;
}

TestSubject subjectOf(const TestReport& report, const Parser& parser) {
    return {&parser, report.rules.get(), report.sources.fileName(0)};
}

std::string testText(const TestSubject& subject, std::string_view name, const std::string& input,
                     const std::string& start, const Cancellation& cancellation) {
    QString title = toQString(name.substr(0, longestName * 8)).simplified();
    title.removeIf([](QChar one) { return one.category() == QChar::Other_Control; });
    if (title.size() > longestName) {
        title = title.left(longestName - (title[longestName].isLowSurrogate() ? 1 : 0)).trimmed() + u'…';
    }
    std::string text = (QStringLiteral("=== ") + title).trimmed().toStdString() + '\n';
    text += start.empty() ? "" : "start: " + start + '\n';
    for (const std::string& line : exactLines(input)) {
        text += line + '\n';
    }
    const TestCase test{.input = input, .expectations = {{.kind = Expected::Kind::Accepted}}};
    const TestRun run(subject, test, cancellation);
    for (const std::optional<TestOutput>& output : {std::optional(run.parserOutput()), run.rulesOutput()}) {
        text += output ? headingOf(output->kind) + bodyOf(*output) + '\n' : "";
    }
    return text;
}

std::vector<std::string> generatedTests(const TestReport& report, const Cancellation& cancellation) {
    std::vector<std::string> tests;
    if (!report.coverage) {
        return tests;
    }
    Coverage coverage = *report.coverage;
    for (const std::shared_ptr<const Parser>& parser : report.parsers) {
        const Compilation& compilation = parser->compilation();
        // Parts point into a grammar, so each parser needs its own.
        Coverage own(compilation);
        own.add(coverage);
        const std::string start = parser == report.parsers.front() ? "" : compilation.request.startRule;
        for (const CoveringSentence& sentence : coveringSentences(*parser, own, cancellation)) {
            const GrammarPart& part = own.parts()[sentence.part];
            const std::string_view written = compilation.sources.text(part.span);
            const std::string name =
                ownerName(compilation.grammar, part) + ": " + std::string(written.empty() ? "ε" : written);
            tests.push_back(testText(subjectOf(report, *parser), name, sentence.text, start, cancellation));
        }
        coverage.add(own);
    }
    return tests;
}

Replacement appendTo(std::string_view file, std::string_view text) {
    const std::string ending(lineEndOf(file));
    const std::string gap = file.empty() || file.ends_with(ending + ending) ? ""
                            : file.ends_with('\n') || file.ends_with('\r')  ? ending
                                                                            : ending + ending;
    const auto end = static_cast<uint32_t>(file.size());
    return {{end, end}, gap + withLineEndsOf(file, text)};
}

} // namespace pw
