#include "editor/search.h"

#include "editor/shown_text.h"

#include <QRegularExpression>

#include <optional>
#include <utility>

namespace pw {
namespace {

/// Text as it is to be written, and then perhaps a group of the match.
struct ReplacementPiece {
    std::string literal;
    std::optional<int> group;
};

std::vector<ReplacementPiece> piecesOf(const Search& search) {
    const QString& replacement = search.replacement;
    std::vector<ReplacementPiece> pieces;
    QString literal;
    const auto endPiece = [&](std::optional<int> group) {
        literal.replace(u"\r\n"_qs, u"\n"_qs).replace(u'\n', search.lineEnd);
        pieces.push_back({std::exchange(literal, {}).toStdString(), group});
    };
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        if (!search.isRegex || replacement[at] != u'\\' || at + 1 == replacement.size()) {
            literal += replacement[at];
        } else if (const QChar escaped = replacement[++at]; escaped.isDigit()) {
            endPiece(escaped.digitValue());
        } else {
            literal += escaped == u'n' ? QChar(u'\n') : escaped == u't' ? QChar(u'\t') : escaped;
        }
    }
    endPiece(std::nullopt);
    return pieces;
}

Span spanOfGroup(const ShownText& shown, const QRegularExpressionMatch& match, int group) {
    return shown.spanOf(
        {static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedEnd(group))});
}

} // namespace

SearchResults findAll(std::string_view text, const Search& search, const Cancellation& cancellation) {
    if (search.pattern.isEmpty()) {
        return {};
    }
    const QString pattern = search.isRegex ? search.pattern : QRegularExpression::escape(search.pattern);
    QRegularExpression expression(search.isWholeWord ? uR"((?<!\w)(?:%1)(?!\w))"_qs.arg(pattern) : pattern);
    expression.setPatternOptions(QRegularExpression::MultilineOption |
                                 QRegularExpression::UseUnicodePropertiesOption |
                                 (search.matchesCase ? QRegularExpression::NoPatternOption
                                                     : QRegularExpression::CaseInsensitiveOption));
    if (!expression.isValid()) {
        return {.error = expression.errorString()};
    }
    const ShownText shown(text);
    const std::vector<ReplacementPiece> pieces = piecesOf(search);
    SearchResults results;
    for (const QRegularExpressionMatch& match :
         expression.globalMatch(QString(shown.text()).replace(QChar::ParagraphSeparator, u'\n'))) {
        cancellation.throwIfRequested();
        std::string bytes;
        for (const auto& [literal, group] : pieces) {
            bytes += literal;
            if (group && match.hasCaptured(*group)) {
                // From the text itself, since what is shown has stand-ins.
                const Span span = spanOfGroup(shown, match, *group);
                bytes += text.substr(span.begin, span.size());
            }
        }
        results.matches.push_back({spanOfGroup(shown, match, 0), std::move(bytes)});
    }
    return results;
}

} // namespace pw
