#include "export/port_runtime.h"

#include "export/code_search.h"
#include "export/templates.h"
#include "text/qt_strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

/// Takes the matches out of the text, and returns this capture of each.
std::vector<std::string> takeMatches(QString& text, const std::string& pattern, int capture) {
    std::vector<std::string> captures;
    if (!pattern.empty()) {
        const QRegularExpression expression = linePattern(pattern);
        for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
            captures.push_back(match.captured(capture).toStdString());
        }
        text.remove(expression);
    }
    return captures;
}

class PortJoiner {
public:
    PortJoiner(const PortLanguage& language, const std::set<std::string>& parts)
        : m_language(language), m_parts(parts),
          m_marker(
              linePattern("^ *" + language.comment + " (?:end if|if (not )?([A-Z_]+(?: or [A-Z_]+)*))$")),
          m_gap(language.blankLines + 1, u'\n') {}

    void add(const std::string& file) {
        if (!m_added.insert(file).second) {
            return;
        }
        QString text =
            settleBlocks(bundledFile("runtimes/" + m_language.folder + '/' + file + m_language.ending));
        for (const std::string& imported : takeMatches(text, m_language.ownImport, 1)) {
            add(imported);
        }
        for (std::string& line : takeMatches(text, m_language.libraryImport, 0)) {
            m_imports.insert(std::move(line));
        }
        takeMatches(text, m_language.dropped, 0);
        m_code += text + m_gap;
    }

    PortRuntime result() {
        m_code.replace(QRegularExpression(m_gap + QStringLiteral("\n+")), m_gap);
        return {m_imports, m_code.trimmed().toStdString() + '\n'};
    }

private:
    bool holds(const QRegularExpressionMatch& condition) const {
        const bool hasOne =
            std::ranges::any_of(condition.captured(2).split(QStringLiteral(" or ")),
                                [&](const QString& part) { return m_parts.contains(part.toStdString()); });
        return hasOne != condition.hasCaptured(1);
    }

    QString settleBlocks(const std::string& source) const {
        QString kept;
        std::vector<bool> keeps{true};
        for (const QString& line : toQString(source).split(u'\n')) {
            const QRegularExpressionMatch marker = m_marker.match(line);
            if (marker.hasCaptured(2)) {
                keeps.push_back(keeps.back() && holds(marker));
            } else if (marker.hasMatch()) {
                keeps.pop_back();
            } else if (keeps.back()) {
                kept += line + u'\n';
            }
        }
        return kept;
    }

    const PortLanguage& m_language;
    const std::set<std::string>& m_parts;
    QRegularExpression m_marker;
    QString m_gap;
    std::set<std::string> m_added;
    std::set<std::string> m_imports;
    QString m_code;
};

} // namespace

PortRuntime joinPortRuntime(const PortLanguage& language, const std::set<std::string>& parts,
                            const std::vector<std::string>& files) {
    PortJoiner joiner(language, parts);
    for (const std::string& file : files) {
        joiner.add(file);
    }
    return joiner.result();
}

} // namespace pw
