#pragma once

#include "session/job_runner.h"
#include "session/run_results.h"

#include <QTimer>

namespace pw {

class Selector;

/// One open grammar with its lexer, input and options, and the newest results for them.
/// Every view is made from a session and talks only to it.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Document& grammar() { return m_grammar; }
    Document& lexer() { return m_lexer; }
    /// What the user says that the lexer's host code decides.
    Document& answers() { return m_answers; }
    Document& input() { return m_input; }
    /// Whether the document is the input, and has no file.
    bool isTypedInput(const Document& document) const {
        return &document == &m_input && m_input.path().isEmpty();
    }
    Selector& selector() const { return *m_selector; }
    Format format() const { return m_format; }
    /// Whether a Flex file can go with the grammar.
    bool takesLexer() const { return m_format == Format::Yacc; }
    bool hasLexer() const { return !m_lexer.name().isEmpty(); }
    bool hasAnswers() const { return hasLexer() && !m_answers.name().isEmpty(); }
    std::optional<Algorithm> algorithm() const { return m_algorithm; }
    std::optional<uint32_t> lookahead() const { return m_lookahead; }
    bool backtracks() const { return m_backtracks; }
    InputOptions inputOptions() const { return m_inputOptions; }
    const std::string& startRule() const { return m_startRule; }

    /// Forgets the lexer, the options and every result.
    void setGrammar(TextFile file, Format format, const QString& name, const QString& path = {});
    void setFormat(Format format);
    /// Absent for the grammar's own.
    void setAlgorithm(std::optional<Algorithm> algorithm);
    /// The most tokens that a decision may look at. Absent for the grammar's own.
    void setLookahead(std::optional<uint32_t> tokens);
    /// Only LL can.
    void setBacktracks(bool backtracks);
    /// Empty for the grammar's own.
    void setStartRule(std::string name);
    void setInputOptions(InputOptions options);
    /// Puts a text in the input, by an edit that can be undone. An input that is a file's is closed first, so
    /// that the text is never saved over it. Returns false if the user will not have that.
    bool showExample(std::string_view text);

    /// Cancels the work under way. The results stay as they are until `resume` or the next change.
    void stop();
    void resume() { scheduleAnalysis(); }
    bool isStopped() const { return m_isStopped; }

    /// The files and options as they are now.
    Request request() const;
    /// The newest, whether or not it can run. Null at first.
    const std::shared_ptr<const Compilation>& compilation() const { return m_compilation; }
    /// From the newest compilation that could run. Null if none could.
    const std::shared_ptr<const Parser>& parser() const { return m_parser; }
    const std::shared_ptr<const RunResults>& results() const { return m_results; }

    /// Whether `compilation()` is of the text as it is now, so that its spans fit.
    bool isCompilationCurrent() const { return m_isCompilationCurrent; }
    /// Whether the spans of `results()` fit the input as it is now.
    bool areResultsCurrent() const { return m_results && m_results->source == m_input.snapshot(); }
    /// Whether the grammar is broken, and the parser is that of an earlier text.
    bool isStale() const { return m_parser && m_compilation && m_compilation->analysis() == nullptr; }
    bool isAnalysing() const { return m_pause.isActive() || m_analysis.isBusy(); }
    bool isParsing() const { return m_parsing.isBusy(); }

    /// The document that a span of `compilation()` lies in, and where. Null if the text has changed since.
    std::pair<Document*, Span> locate(Span span);
    /// Asks the editors to go to a span of a compilation, if their text is still that one's.
    void reveal(const Compilation& compilation, Span span);

signals:
    void grammarReplaced();
    void formatChanged();
    void freshInputRequested();
    void compilationChanged();
    void parserChanged();
    void resultsChanged();
    /// Work began or ended.
    void activityChanged();
    void failed(const QString& reason);
    /// A view asks the others to select a span of the results' input.
    void inputSelected(pw::Span span);
    /// A view asks the editors to go to text.
    void revealRequested(pw::Document* document, pw::Span span);
    /// A view wants the user asked about the rule at an offset of the lexer, or the one that stopped the run.
    void answerRequested(std::optional<uint32_t> offset);

private:
    void scheduleAnalysis();
    void analyse();
    void adopt(std::shared_ptr<const Compilation> compilation);
    void parse();
    void dropLongRun();

    Document m_grammar;
    Document m_lexer;
    Document m_answers;
    Document m_input;
    Format m_format = Format::Pwg;
    std::optional<Algorithm> m_algorithm;
    std::optional<uint32_t> m_lookahead;
    bool m_backtracks = false;
    std::string m_startRule;
    InputOptions m_inputOptions;

    std::shared_ptr<const Compilation> m_compilation;
    std::shared_ptr<const Parser> m_parser;
    std::shared_ptr<const RunResults> m_results;
    bool m_isCompilationCurrent = false;

    bool m_isStopped = false;
    QTimer m_pause;
    JobRunner m_analysis;
    JobRunner m_parsing;
    Selector* m_selector;
};

} // namespace pw
