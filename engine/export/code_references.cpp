#include "export/code_references.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// Follows the strings and the code that nest in each other.
class ReferenceFinder {
public:
    ReferenceFinder(std::string_view code, std::string_view language)
        : m_code(QString::fromLatin1(code.data(), static_cast<qsizetype>(code.size()))),
          m_language(language) {}

    std::vector<Span> run() {
        while (m_at < m_code.size()) {
            const qsizetype before = m_at;
            if (m_open.empty() || m_open.back().closer == u"}") {
                stepInCode();
            } else {
                stepInString();
            }
            m_at += m_at == before ? 1 : 0;
        }
        return std::move(m_spans);
    }

private:
    /// A string, or braces.
    struct Open {
        QString closer;
        /// What begins code within the string. Empty if nothing does.
        QString opener;
    };

    bool take(QStringView text) {
        const bool isThere = !text.isEmpty() && QStringView(m_code).mid(m_at).startsWith(text);
        m_at += isThere ? text.size() : 0;
        return isThere;
    }

    QRegularExpressionMatch take(const QRegularExpression& pattern) {
        QRegularExpressionMatch match =
            pattern.match(m_code, m_at, QRegularExpression::NormalMatch,
                          QRegularExpression::AnchorAtOffsetMatchOption |
                              QRegularExpression::DontCheckSubjectStringMatchOption);
        m_at += match.capturedLength();
        return match;
    }

    /// Comments, and the literals that need no more than a pattern.
    bool passesOverText() {
        static const QRegularExpression python(QStringLiteral("#.*"));
        static const QRegularExpression comment(QStringLiteral(R"(//.*|/\*[\s\S]*?\*/)"));
        static const QRegularExpression cpp(
            QStringLiteral(R"re(\d[\w']*+|(?:u8|[uUL])?R"([^\s(]*+)\([\s\S]*?\)\1")re"));
        static const QRegularExpression javaScript(
            QStringLiteral(R"([(,=:[!&|?;]\s*+/(?![/*])(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*+\])++/)"));
        if (m_language == "python") {
            // In a field of an f-string it belongs to the format.
            return m_open.empty() && take(python).hasMatch();
        }
        return (!m_language.empty() && take(comment).hasMatch()) ||
               take(m_language == "javascript" ? javaScript : cpp).hasMatch();
    }

    void stepInCode() {
        static const QRegularExpression part(
            QStringLiteral(R"re((\$(?:\$|[\w\x80-\xff]++))|((?i:r?f|fr))?("""|'{3}|["'`])|\w++)re"));
        if (passesOverText()) {
            return;
        }
        const QRegularExpressionMatch match = take(part);
        const QString quote = match.captured(3);
        if (match.capturedLength(1) > 0) {
            m_spans.push_back({static_cast<uint32_t>(match.capturedStart()), static_cast<uint32_t>(m_at)});
        } else if (!quote.isEmpty()) {
            m_open.push_back({quote, quote == u"`"                 ? u"${"_qs
                                     : match.capturedLength(2) > 0 ? u"{"_qs
                                                                   : QString()});
        } else if (!match.hasMatch() && !m_open.empty()) {
            if (take(u"{")) {
                m_open.push_back({u"}"_qs, {}});
            } else if (take(u"}")) {
                m_open.pop_back();
            }
        }
    }

    void stepInString() {
        const auto [closer, opener] = m_open.back();
        const bool isFormat = opener == u"{";
        if (isFormat && take(u"{{")) {
            return;
        }
        if (take(u"\\")) {
            m_at += isFormat && QStringView(m_code).mid(m_at).startsWith(u'{') ? 0 : 1;
        } else if (take(opener)) {
            m_open.push_back({u"}"_qs, {}});
        } else if (take(closer) || ((closer == u"'" || closer == u"\"") && take(u"\n"))) {
            m_open.pop_back();
        }
    }

    QString m_code;
    std::string_view m_language;
    qsizetype m_at = 0;
    std::vector<Open> m_open;
    std::vector<Span> m_spans;
};

} // namespace

std::vector<Span> referencesIn(std::string_view code, std::string_view language) {
    return ReferenceFinder(code, language).run();
}

} // namespace pw
