#include "session/session.h"

#include "pipeline/read_only.h"
#include "session/selector.h"

#include <QDir>

#include <array>

namespace pw {
namespace {

constexpr int typingPauseMs = 40;

/// The format of a text that cannot be read in its own but can in the other: .pwg or textbook.
std::optional<Format> betterFormat(const Compilation& compilation, Request request) {
    if (compilation.analysis() != nullptr ||
        (request.format != Format::Pwg && request.format != Format::Textbook) ||
        !readOnly(request).diagnostics.hasErrors()) {
        return std::nullopt;
    }
    const Format other = request.format = request.format == Format::Pwg ? Format::Textbook : Format::Pwg;
    return readOnly(std::move(request)).diagnostics.hasErrors() ? std::nullopt : std::optional(other);
}

} // namespace

Session::Session() : m_selector(new Selector(*this)) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &Session::analyse);
    connect(&m_grammar, &Document::changed, this, &Session::scheduleAnalysis);
    connect(&m_lexer, &Document::changed, this, &Session::scheduleAnalysis);
    connect(&m_answers, &Document::changed, this, &Session::scheduleAnalysis);
    connect(&m_input, &Document::wasReset, this, &Session::dropLongRun);
    connect(&m_input, &Document::changed, this, &Session::parse);
    for (const JobRunner* runner : {&m_analysis, &m_parsing}) {
        connect(runner, &JobRunner::failed, this, &Session::activityChanged);
        connect(runner, &JobRunner::failed, this, &Session::failed);
    }
}

void Session::setGrammar(TextFile file, Format format, const QString& name, const QString& path) {
    m_parsing.cancel();
    m_format = format;
    m_algorithm.reset();
    m_lookahead.reset();
    m_backtracks = false;
    m_startRule.clear();
    m_inputOptions = {};
    m_isCompilationCurrent = false;
    m_compilation.reset();
    m_parser.reset();
    m_results.reset();
    emit resultsChanged();
    m_lexer.reset({}, {});
    m_grammar.reset(std::move(file), name, path);
    emit grammarReplaced();
    emit formatChanged();
    emit compilationChanged();
    emit parserChanged();
}

void Session::setFormat(Format format) {
    m_format = format;
    scheduleAnalysis();
    emit formatChanged();
}

void Session::setAlgorithm(std::optional<Algorithm> algorithm) {
    m_algorithm = algorithm;
    scheduleAnalysis();
}

void Session::setLookahead(std::optional<uint32_t> tokens) {
    m_lookahead = tokens;
    scheduleAnalysis();
}

void Session::setBacktracks(bool backtracks) {
    m_backtracks = backtracks;
    scheduleAnalysis();
}

void Session::setStartRule(std::string name) {
    m_startRule = std::move(name);
    scheduleAnalysis();
}

void Session::stop() {
    m_pause.stop();
    m_analysis.cancel();
    m_parsing.cancel();
    m_isStopped = true;
    emit activityChanged();
}

std::pair<Document*, Span> Session::locate(Span span) {
    if (!m_isCompilationCurrent) {
        return {};
    }
    const uint32_t file = m_compilation->sources.fileAt(span.begin);
    const Span whole = m_compilation->sources.fileSpan(file);
    return {std::array{&m_grammar, &m_lexer, &m_answers}[file],
            {span.begin - whole.begin, std::min(span.end, whole.end) - whole.begin}};
}

void Session::reveal(const Compilation& compilation, Span span) {
    if (&compilation == m_compilation.get() && span != Span{}) {
        if (const auto [document, place] = locate(span); document != nullptr) {
            emit revealRequested(document, place);
        }
    }
}

void Session::setInputOptions(InputOptions options) {
    m_inputOptions = std::move(options);
    parse();
}

bool Session::showExample(std::string_view text) {
    if (m_input.bytes() == text) {
        return true;
    }
    if (!m_input.path().isEmpty()) {
        emit freshInputRequested();
    }
    if (m_input.path().isEmpty()) {
        m_input.replaceAll(text);
    }
    return m_input.path().isEmpty();
}

void Session::scheduleAnalysis() {
    m_isCompilationCurrent = false;
    m_analysis.cancel();
    m_isStopped = false;
    m_pause.start();
    emit activityChanged();
}

Request Session::request() const {
    Request request{.format = m_format,
                    .grammar = {m_grammar.name().toStdString(), *m_grammar.snapshot()},
                    .algorithm = m_algorithm,
                    .lookahead = m_lookahead,
                    .backtracks = m_backtracks && m_algorithm.value_or(Algorithm::Ll) == Algorithm::Ll,
                    .startRule = m_startRule};
    if (hasLexer()) {
        request.lexer = {m_lexer.name().toStdString(), *m_lexer.snapshot()};
    }
    if (hasAnswers()) {
        request.answers = {m_answers.name().toStdString(), *m_answers.snapshot()};
    }
    return request;
}

void Session::analyse() {
    // Until a grammar has a file, what is pasted into it may decide its format.
    m_analysis.start([this, request = request(),
                      guesses = m_grammar.path().isEmpty()](const Cancellation& cancellation) {
        const std::shared_ptr<const Compilation> compilation =
            freedInBackground(compile(request, cancellation));
        return [this, compilation, format = guesses ? betterFormat(*compilation, request) : std::nullopt] {
            if (!format) {
                adopt(compilation);
                return;
            }
            m_grammar.setName(QFileInfo(m_grammar.name()).completeBaseName() +
                              (format == Format::Pwg ? u".pwg"_qs : u".bnf"_qs));
            setFormat(*format);
        };
    });
}

void Session::adopt(std::shared_ptr<const Compilation> compilation) {
    m_compilation = std::move(compilation);
    m_isCompilationCurrent = true;
    // A job of its own, so that problems show before the tables are packed.
    if (m_compilation->analysis() != nullptr) {
        m_analysis.start([this, source = m_compilation](const Cancellation& cancellation) {
            return [this, parser = freedInBackground(std::make_shared<const Parser>(source, cancellation))] {
                m_parser = parser;
                parse();
                emit parserChanged();
            };
        });
    }
    emit compilationChanged();
    emit activityChanged();
}

/// Another input is to be parsed, and two long runs at once would double the memory.
void Session::dropLongRun() {
    constexpr uint32_t longRun = 1'000'000;
    if (m_results && m_results->run.timeline.totalSteps() > longRun) {
        m_results.reset();
        emit resultsChanged();
    }
}

void Session::parse() {
    if (m_parser) {
        // An input with no file includes those beside the grammar.
        const QString path =
            m_input.path().isEmpty() ? QFileInfo(m_grammar.path()).dir().filePath(u" "_qs) : m_input.path();
        m_parsing.start([this, parser = m_parser, input = m_input.snapshot(), path,
                         options = m_inputOptions](const Cancellation& cancellation) {
            return [this, results = runParser(parser, input, path, options, cancellation)] {
                m_results = results;
                emit resultsChanged();
                emit activityChanged();
            };
        });
    }
    emit activityChanged();
}

} // namespace pw
