#include "input_file.h"

#include "base/limits.h"
#include "console.h"
#include "output/diagnostic_text.h"
#include "output/reading_notes.h"
#include "text/qt_strings.h"

#include <QFileInfo>

#include <utility>

namespace pw::cli {

bool InputFile::readAsTokens(const Grammar& grammar) {
    TokenList list = readAnyTokenList(m_file.text, grammar, baseName());
    if (list.fault) {
        report({{*list.fault}});
        return false;
    }
    m_list = std::move(list);
    return true;
}

bool InputFile::includeFiles(const Parser& parser) {
    if (!includesFiles(parser)) {
        return true;
    }
    const SplicedInput& spliced = m_spliced.emplace(spliceIncludes(parser, std::exchange(m_file, {})));
    if (spliced.error) {
        printDiagnostics({{*spliced.error}}, spliced.origins.sources);
    }
    return !spliced.error;
}

Input InputFile::view() const {
    if (m_spliced) {
        return {m_spliced->text, &m_spliced->tokens};
    }
    return m_list ? Input(m_list->text, &m_list->tokens) : Input(m_file.text);
}

Run InputFile::tokenize(const Parser& parser) const {
    const Input input = view();
    return input.tokens != nullptr ? runOfTokens(*input.tokens) : parser.tokenize(input.text);
}

const Landmarks& InputFile::landmarks() {
    if (m_list) {
        return m_list->landmarks;
    }
    if (m_spliced && !m_landmarks) {
        m_landmarks = m_spliced->origins.landmarks(static_cast<uint32_t>(m_spliced->text.size()));
    }
    return m_landmarks ? *m_landmarks : m_landmarks.emplace(m_file.text, baseName());
}

void InputFile::explain(Run& run, const Grammar& grammar) const {
    if (m_list) {
        m_list->explain(run, grammar);
    }
}

void InputFile::report(Diagnostics diagnostics) const {
    const bool isJson = m_list && !m_list->origins;
    const auto originOf = [&](Span span) {
        return m_list ? m_list->originOf(span) : m_spliced ? m_spliced->origins.originOf(span) : span;
    };
    for (Diagnostic& diagnostic : diagnostics) {
        if (isJson) {
            const auto placeOf = [&](const Remark& remark) {
                return m_list->landmarks.at(m_list->text, remark.span.begin);
            };
            writeHeadline(diagnostic, diagnostic.severity, placeOf(diagnostic), printError);
            for (const Remark& note : diagnostic.notes) {
                writeHeadline(note, Severity::Note, placeOf(note), printError);
            }
        } else {
            diagnostic.span = originOf(diagnostic.span);
            for (Remark& note : diagnostic.notes) {
                note.span = originOf(note.span);
            }
        }
    }
    if (m_spliced) {
        printDiagnostics(diagnostics, m_spliced->origins.sources);
    } else if (!isJson && !diagnostics.empty()) {
        Sources sources;
        sources.add(m_file);
        printDiagnostics(diagnostics, sources);
    }
}

std::string InputFile::baseName() const {
    return QFileInfo(toQString(m_file.name)).fileName().toStdString();
}

ExitStatus runOnInput(Command& command, const std::function<Run(const Parser&, InputFile&)>& job) {
    command.addFlag("tokens",
                    Cli::tr("INPUT is a list of tokens, by name or in Hermes's JSON, or a yydebug log."));
    command.addOperand(QStringLiteral("INPUT"), Cli::tr("A file, or - for standard input."));
    command.read();
    const std::shared_ptr<const Compilation> compilation = command.compileToRun();
    // Warnings are for `check`: standard error here is about the input, as in an exported parser.
    if (compilation->diagnostics.hasErrors()) {
        printDiagnostics(compilation->diagnostics, compilation->sources);
        return ExitStatus::Faulty;
    }
    InputFile input(readSource(command.operands().back(), limits::inputBytes));
    const Parser parser(compilation);
    if (!(command.has("tokens") ? input.readAsTokens(compilation->grammar) : input.includeFiles(parser))) {
        return ExitStatus::Faulty;
    }
    Run run = job(parser, input);
    noteReadings(parser, input.text(), run);
    input.explain(run, compilation->grammar);
    input.report(run.problems());
    return run.error ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace pw::cli
