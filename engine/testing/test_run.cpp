#include "testing/test_run.h"

#include "diagnostics/test_problems.h"
#include "diagnostics/wording.h"
#include "output/tree_text.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw {
namespace {

using Kind = Expected::Kind;

constexpr size_t mostDiffLines = 200;

std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text.append(line).append(" ");
    }
    return text;
}

/// A name in a grammar may hold a line end, which a line of a test cannot.
std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    return text;
}

} // namespace

TestRun::TestRun(const Parser& parser, const TestCase& test, const std::string& path,
                 const Cancellation& cancellation)
    : m_parser(parser), m_test(test) {
    if (!test.input) {
        return;
    }
    if (includesFiles(parser)) {
        // The input is not the file itself, which it may then include like any other.
        m_spliced = spliceIncludes(parser, {path + ' ', *test.input}, cancellation);
        m_origins = std::move(m_spliced->origins);
    } else {
        m_origins.sources.add({path, *test.input});
    }
    if (!m_spliced || !m_spliced->error) {
        m_run = parser.parse(input());
    }
}

Input TestRun::input() const {
    return m_spliced ? Input(m_spliced->text, &m_spliced->tokens) : Input(*m_test.input);
}

Diagnostics TestRun::errorsOf(const Run& run) const {
    if (m_spliced && m_spliced->error) {
        return {{*m_spliced->error}};
    }
    Diagnostics errors = run.problems();
    std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::Error; });
    for (Diagnostic& error : errors) {
        error.span = m_spliced ? m_origins.originOf(error.span) : error.span;
    }
    return errors;
}

TestRun::Outcome TestRun::tokenized() const {
    const Run run = m_spliced ? Run{.tokens = m_spliced->tokens} : m_parser.tokenize(*m_test.input);
    Outcome outcome{.errors = errorsOf(run)};
    for (const Lexeme& lexeme : outcome.errors.empty() ? run.tokens : std::span<const Lexeme>()) {
        outcome.tokens.push_back(onOneLine(std::string(m_parser.tables().name(indexOf(lexeme.token)))) + ' ' +
                                 pw::quoted(input().text.substr(lexeme.span.begin, lexeme.span.size())));
    }
    return outcome;
}

TestRun::Outcome TestRun::parsed(TreeKind kind) const {
    Outcome outcome{.errors = errorsOf(m_run)};
    if (outcome.errors.empty()) {
        writeTerm(m_parser.tree(m_run, kind), input().text,
                  [&](std::string_view piece) { outcome.term += piece; });
    }
    return outcome;
}

TestRun::Outcome TestRun::outcomeFor(const Expected& expected) {
    switch (expected.kind) {
    case Kind::Accepted:
        return {.errors = errorsOf(m_run)};
    case Kind::Tokens:
        return tokenized();
    case Kind::Concrete:
        return parsed(TreeKind::Concrete);
    default:
        return parsed(TreeKind::Shaped);
    }
}

/// A line keeps the words of the one that is expected in its place, as long as the message has them.
TestOutput TestRun::errorOutput(const Diagnostics& errors, const std::vector<std::string>& expected) const {
    TestOutput output{Kind::Error};
    for (const Diagnostic& error : errors) {
        const Location place = m_origins.sources.locate(error.span.begin);
        const QString file = QFileInfo(toQString(m_origins.sources.fileName(place.file))).fileName();
        QString line = (place.file == 0 ? QString() : file + u':') +
                       QStringLiteral("%1:%2").arg(place.line).arg(place.column);
        const QString wanted = output.lines.size() < expected.size()
                                   ? toQString(expected[output.lines.size()]).simplified()
                                   : QString();
        if (const QString words = wanted.section(u' ', static_cast<int>(line.count(u' ')) + 1);
            !words.isEmpty()) {
            const QString message = messageOf(error).simplified();
            line += u' ' + (message.contains(words) ? words : message);
        }
        output.lines.push_back(line.toStdString());
    }
    return output;
}

Remark TestRun::inTestFile(const Diagnostic& error) const {
    Remark remark = error;
    remark.span =
        m_origins.sources.fileAt(error.span.begin) == 0 ? m_test.placeOf(error.span) : m_test.heading;
    return remark;
}

std::optional<TestFailure> TestRun::check(uint32_t expectation) {
    const Expected& expected = m_test.expectations[expectation];
    const Outcome outcome = outcomeFor(expected);
    const bool isOfLines = expected.kind == Kind::Tokens || expected.kind == Kind::Error;
    const TermTree wanted =
        isOfLines ? TermTree::ofLines(expected.lines) : TermTree::read(joined(expected.lines));
    const Span place = expected.heading.size() > 0 ? expected.heading : m_test.heading;
    TestFailure failure{expectation, makeDiagnostic(problems::testDiffers, place, {m_test.name})};
    if (!outcome.errors.empty()) {
        failure.diagnostic.notes.push_back(inTestFile(outcome.errors.front()));
    }
    if (outcome.errors.empty() && expected.kind == Kind::Error) {
        failure.diagnostic.problem = &problems::testLacksError;
        failure.output = output();
        return failure;
    }
    if (!outcome.errors.empty() && expected.kind != Kind::Error) {
        failure.diagnostic.problem = &problems::testHasError;
        failure.output = errorOutput(outcome.errors, {});
        return failure;
    }
    std::vector<std::string> lines =
        expected.kind == Kind::Error ? errorOutput(outcome.errors, expected.lines).lines : outcome.tokens;
    const TermTree found = isOfLines ? TermTree::ofLines(lines) : TermTree::read(onOneLine(outcome.term));
    if (matches(wanted, found)) {
        return std::nullopt;
    }
    failure.output = {expected.kind, isOfLines ? std::move(lines) : found.lines()};
    failure.diff = diffLines(wanted, found, mostDiffLines);
    return failure;
}

TestOutput TestRun::output() {
    const Outcome outcome = parsed(TreeKind::Shaped);
    return outcome.errors.empty() ? TestOutput{Kind::Tree, TermTree::read(onOneLine(outcome.term)).lines()}
                                  : errorOutput(outcome.errors, {});
}

void TestRun::addTo(Coverage& coverage) const {
    if (m_run.hasTree()) {
        coverage.add(m_run.nodes);
    }
}

} // namespace pw
