#include "input_file.h"

#include "console.h"
#include "output/diagnostic_text.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw::cli {

bool InputFile::readAsTokens(const Grammar& grammar) {
    TokenList list = readTokenList(m_file.text, grammar, baseName());
    if (list.fault) {
        report(*list.fault);
        return false;
    }
    m_list = std::move(list);
    return true;
}

Run InputFile::tokenize(const Parser& parser) const {
    return m_list ? Run{.tokens = m_list->tokens} : parser.tokenize(m_file.text);
}

const Landmarks& InputFile::landmarks() {
    if (m_list) {
        return m_list->landmarks;
    }
    return m_landmarks ? *m_landmarks : m_landmarks.emplace(m_file.text, baseName());
}

void InputFile::report(const Diagnostic& diagnostic) const {
    if (m_list) {
        writeDiagnostic(diagnostic, m_list->landmarks.at(m_list->text, diagnostic.span.begin), printError);
        return;
    }
    Sources sources;
    sources.add(m_file);
    printDiagnostics({{diagnostic}}, sources);
}

std::string InputFile::baseName() const {
    return QFileInfo(toQString(m_file.name)).fileName().toStdString();
}

} // namespace pw::cli
