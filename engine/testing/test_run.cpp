#include "testing/test_run.h"

#include "diagnostics/test_problems.h"
#include "diagnostics/wording.h"
#include "output/tree_text.h"
#include "tables/tables.h"
#include "testing/exact_lines.h"
#include "text/language.h"
#include "text/line_ends.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw {
namespace {

using Kind = Expected::Kind;

constexpr size_t mostDiffLines = 200;
constexpr size_t longestResult = 8U << 20;
/// Stands where an input's error has its position.
constexpr std::string_view callError = "error:";

std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text.append(line).append(" ");
    }
    return text;
}

/// A name in a grammar may hold a line end, which a line of a test cannot.
std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, isLineEnd, ' ');
    return text;
}

/// In quotes, so that their blanks count.
std::vector<std::string> quotedLines(std::string_view text) {
    std::vector<std::string> lines;
    for (size_t begin = 0; begin < text.size();) {
        const size_t end = std::min(text.find('\n', begin), text.size() - 1) + 1;
        lines.push_back(pw::quoted(text.substr(begin, end - begin)));
        begin = end;
    }
    return lines;
}

std::vector<Span> spansOf(const auto& all) {
    std::vector<Span> spans;
    spans.reserve(all.size());
    for (const auto& one : all) {
        spans.push_back(one.span);
    }
    return spans;
}

std::optional<Span> firstDifference(const TermTree& wanted, const TermTree& found,
                                    const std::vector<Span>& spans) {
    const std::vector<TreeDiff::Change> changes = diffTrees(wanted, found).after.changes;
    const auto added = std::ranges::find(changes, TreeDiff::Change::Own);
    return added == changes.end() || spans.size() != changes.size()
               ? std::nullopt
               : std::optional(spans[added - changes.begin()]);
}

/// Comparing takes many times the memory of the text.
bool isPrintable(const Tree& tree, std::string_view input) {
    size_t size = 0;
    for (std::vector<Tree::Node> work(tree.roots().begin(), tree.roots().end());
         !work.empty() && size <= longestResult;) {
        const Tree::Node node = work.back();
        work.pop_back();
        const std::span<const Tree::Node> children = tree.children(node);
        size += 4 * children.size() +
                (tree.kind(node) == Tree::Kind::Node ? tree.name(node) : tree.text(node, input)).size();
        work.insert(work.end(), children.begin(), children.end());
    }
    return size <= longestResult;
}

bool expectsError(const Expected& expected) {
    return expected.kind == Kind::Error || (expected.kind == Kind::Call && !expected.lines.empty() &&
                                            expected.lines[0].starts_with(callError));
}

} // namespace

TestRun::TestRun(const TestSubject& subject, const TestCase& test, const Cancellation& cancellation)
    : m_subject(subject), m_test(test), m_cancellation(cancellation) {
    if (!test.input) {
        return;
    }
    if (includesFiles(*subject.parser)) {
        // The input is not the file itself, which it may then include like any other.
        m_spliced = spliceIncludes(*subject.parser, {subject.path + ' ', *test.input}, cancellation);
        m_origins = std::move(m_spliced->origins);
    } else {
        m_origins.sources.add({subject.path, *test.input});
    }
    if (!m_spliced || !m_spliced->error) {
        m_run = subject.parser->parse(input());
        runPasses();
    }
}

/// No further than something is expected, so that no rule counts as tested by accident.
void TestRun::runPasses() {
    const Rules* rules = m_subject.rules;
    if (rules == nullptr || m_run.error) {
        return;
    }
    size_t passes = 0;
    for (const Expected& expected : m_test.expectations) {
        if (expected.kind == Kind::After) {
            passes = std::max<size_t>(passes, *rules->passNamed(expected.argument) + 1);
        } else if (expected.isOfAllPasses()) {
            passes = rules->program.passes.size();
        }
    }
    if (passes > 0) {
        m_folded = pw::runPasses(*rules, m_subject.parser->tree(m_run, TreeKind::Shaped), input().text,
                                 {static_cast<uint32_t>(passes) - 1}, m_cancellation);
    }
}

Input TestRun::input() const {
    return m_spliced ? Input(m_spliced->text, &m_spliced->tokens) : Input(*m_test.input);
}

TestRun::Outcome TestRun::failedBy(Diagnostics errors) const {
    Outcome outcome{.errors = std::move(errors)};
    if (!outcome.errors.empty()) {
        Remark& note = outcome.notes.emplace_back(outcome.errors.front());
        note.span =
            m_origins.sources.fileAt(note.span.begin) == 0 ? m_test.placeOf(note.span) : m_test.heading;
    }
    return outcome;
}

TestRun::Outcome TestRun::verdictOf(const Run& run) const {
    if (m_spliced && m_spliced->error) {
        return failedBy({{*m_spliced->error}});
    }
    Diagnostics errors = run.problems();
    std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::Error; });
    for (Diagnostic& error : errors) {
        error.span = m_spliced ? m_origins.originOf(error.span) : error.span;
    }
    return failedBy(std::move(errors));
}

TestRun::Outcome TestRun::tokenized() const {
    const Parser& parser = *m_subject.parser;
    const Run run = m_spliced ? Run{.tokens = m_spliced->tokens} : parser.tokenize(*m_test.input);
    Outcome outcome = verdictOf(run);
    if (outcome.errors.empty()) {
        for (const Lexeme& lexeme : run.tokens) {
            outcome.tokens.push_back(onOneLine(std::string(parser.tables().name(indexOf(lexeme.token)))) +
                                     ' ' +
                                     pw::quoted(input().text.substr(lexeme.span.begin, lexeme.span.size())));
        }
        outcome.spans = [tokens = run.tokens] { return spansOf(tokens); };
    }
    return outcome;
}

TestRun::Outcome TestRun::printed(const Tree& tree, Kind kind) const {
    if (!isPrintable(tree, input().text)) {
        return {
            .notes = {{&problems::testResultTooLong, m_test.heading, {std::to_string(longestResult >> 20)}}}};
    }
    Outcome outcome;
    const auto add = [&](std::string_view piece) { outcome.text += piece; };
    if (kind == Kind::Text) {
        writeLeaves(tree, input().text, add);
        return outcome;
    }
    writeTerm(tree, input().text, add);
    outcome.text = onOneLine(std::move(outcome.text));
    outcome.spans = [this, tree] { return spansOf(TermTree::of(tree, input().text).nodes()); };
    return outcome;
}

TestRun::Outcome TestRun::parsed(TreeKind kind) const {
    Outcome verdict = verdictOf(m_run);
    return verdict.errors.empty() ? printed(m_subject.parser->tree(m_run, kind), Kind::Tree)
                                  : std::move(verdict);
}

TestRun::Outcome TestRun::folded(size_t passes, Kind kind) const {
    Outcome outcome = verdictOf(m_run);
    if (outcome.errors.empty() && m_folded.failure && m_folded.trees.size() <= passes) {
        Diagnostic error = m_folded.failure->error;
        error.span = m_spliced ? m_origins.originOf(error.span) : error.span;
        outcome = failedBy({{error}});
        for (const Remark& note : m_folded.failure->inRules) {
            outcome.notes.push_back({note.problem, m_subject.inReport(note.span), note.arguments});
        }
    }
    if (!outcome.errors.empty() || kind == Kind::Accepted || kind == Kind::Error) {
        return outcome;
    }
    return printed(passes == 0 ? m_subject.parser->tree(m_run, TreeKind::Shaped) : m_folded.trees[passes],
                   kind);
}

TestRun::Outcome TestRun::called(const Expected& call) const {
    const Evaluation evaluation =
        evaluate(*m_subject.rules, {m_subject.path, call.argument}, longestResult, m_cancellation);
    if (evaluation.value) {
        return {.text = onOneLine(*evaluation.value)};
    }
    const Diagnostics& faults = evaluation.rules->diagnostics;
    const Diagnostic error = evaluation.failure
                                 ? evaluation.failure->withoutInput()
                                 : *std::ranges::find(faults, Severity::Error, &Diagnostic::severity);
    const auto placed = [&](Remark remark) {
        const Sources& sources = evaluation.rules->sources;
        const uint32_t shift = call.argumentBegin - sources.fileSpan(1).begin;
        remark.span = sources.fileAt(remark.span.begin) == 0
                          ? m_subject.inReport(remark.span)
                          : Span{remark.span.begin + shift, remark.span.end + shift};
        return remark;
    };
    Outcome outcome{.notes = {placed(error)}};
    std::ranges::transform(error.notes, std::back_inserter(outcome.notes), placed);
    // A call that is written wrongly has no outcome that a test could expect.
    if (evaluation.failure) {
        outcome.errors.push_back(error);
    }
    return outcome;
}

TestRun::Outcome TestRun::outcomeFor(const Expected& expected) const {
    const Rules* rules = m_subject.rules;
    switch (expected.kind) {
    case Kind::Lexemes:
        return tokenized();
    case Kind::Tree:
        return parsed(TreeKind::Shaped);
    case Kind::Concrete:
        return parsed(TreeKind::Concrete);
    case Kind::After:
        return folded(*rules->passNamed(expected.argument) + 1, expected.kind);
    case Kind::Call:
        return called(expected);
    default:
        return folded(rules == nullptr ? 0 : rules->program.passes.size(), expected.kind);
    }
}

/// A line keeps the words of the one that is expected in its place, as long as the message has them.
/// A new line has the message only if the rules gave it: the parser's changes with every new token.
std::vector<std::string> TestRun::errorLines(const Diagnostics& errors, const Expected& expected) const {
    std::vector<std::string> lines;
    for (const Diagnostic& error : errors) {
        QString line = toQString(callError);
        if (expected.kind != Kind::Call) {
            const Location place = m_origins.sources.locate(error.span.begin);
            const QString file = QFileInfo(toQString(m_origins.sources.fileName(place.file))).fileName();
            line = (place.file == 0 ? QString() : file + u':') +
                   QStringLiteral("%1:%2").arg(place.line).arg(place.column);
        }
        const InEnglish keptInFiles;
        const QString message = messageOf(error).simplified();
        QString words = expected.kind == Kind::Call || m_folded.failure ? message : QString();
        if (expectsError(expected) && lines.size() < expected.lines.size()) {
            words = toQString(expected.lines[lines.size()])
                        .simplified()
                        .section(u' ', static_cast<int>(line.count(u' ')) + 1);
        }
        lines.push_back((line + u' ' + (message.contains(words) ? words : message)).trimmed().toStdString());
    }
    return lines;
}

TestOutput TestRun::outputOf(const Outcome& outcome, Kind kind) const {
    if (!outcome.errors.empty()) {
        return {kind == Kind::Call ? kind : Kind::Error, errorLines(outcome.errors, {.kind = kind})};
    }
    if (!outcome.notes.empty()) {
        return {Kind::Accepted};
    }
    return {kind, kind == Kind::Lexemes ? outcome.tokens
                  : kind == Kind::Text  ? exactLines(outcome.text)
                                        : TermTree::read(outcome.text).lines()};
}

std::optional<TestFailure> TestRun::check(uint32_t expectation) const {
    const Expected& expected = m_test.expectations[expectation];
    const Outcome outcome = outcomeFor(expected);
    const bool hasError = !outcome.errors.empty();
    const Span place = expected.heading.size() > 0 ? expected.heading : m_test.heading;
    TestFailure failure{expectation, makeDiagnostic(problems::testDiffers, place, {m_test.name})};
    failure.diagnostic.notes = outcome.notes;
    if (!hasError && !outcome.notes.empty()) {
        failure.diagnostic.problem = &problems::testCannotRun;
        return failure;
    }
    if (hasError != expectsError(expected)) {
        failure.diagnostic.problem = hasError ? &problems::testHasError : &problems::testLacksError;
        failure.output = expected.kind == Kind::Error ? parserOutput() : outputOf(outcome, expected.kind);
        failure.changesVerdict = true;
        return failure;
    }
    const std::vector<std::string> lines = hasError ? errorLines(outcome.errors, expected) : outcome.tokens;
    const bool isText = expected.kind == Kind::Text;
    const bool isOfLines = hasError || expected.kind == Kind::Lexemes;
    const TermTree wanted = isText      ? TermTree::ofLines(quotedLines(expected.text.value_or("")))
                            : isOfLines ? TermTree::ofLines(expected.lines)
                                        : TermTree::read(joined(expected.lines));
    const TermTree found = isText      ? TermTree::ofLines(quotedLines(outcome.text))
                           : isOfLines ? TermTree::ofLines(lines)
                                       : TermTree::read(outcome.text);
    if (isText ? expected.text.value_or("") == outcome.text : matches(wanted, found)) {
        return std::nullopt;
    }
    failure.output = hasError ? TestOutput{expected.kind, lines} : outputOf(outcome, expected.kind);
    failure.diff = diffLines(wanted, found, mostDiffLines);
    if (outcome.spans) {
        failure.difference = firstDifference(wanted, found, outcome.spans());
    }
    return failure;
}

TestOutput TestRun::parserOutput() const {
    return outputOf(parsed(TreeKind::Shaped), Kind::Tree);
}

std::optional<TestOutput> TestRun::rulesOutput() const {
    if (m_folded.trees.empty() && !m_folded.failure) {
        return std::nullopt;
    }
    return outputOf(outcomeFor({.kind = Kind::Value}), Kind::Value);
}

void TestRun::addTo(Coverage& coverage) const {
    if (m_run.hasTree()) {
        coverage.add(m_run.nodes);
    }
}

} // namespace pw
