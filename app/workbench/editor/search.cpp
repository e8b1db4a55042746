#include "editor/search.h"

#include "editor/shown_text.h"

#include <QRegularExpression>

namespace pw {
namespace {

QString expanded(const QString& replacement, const QRegularExpressionMatch& match) {
    QString text;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        if (replacement[at] != u'\\' || at + 1 == replacement.size()) {
            text += replacement[at];
        } else if (const QChar escaped = replacement[++at]; escaped.isDigit()) {
            text += match.capturedView(escaped.digitValue());
        } else {
            text += escaped == u'n' ? QChar(u'\n') : escaped == u't' ? QChar(u'\t') : escaped;
        }
    }
    return text;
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
    SearchResults results;
    for (const QRegularExpressionMatch& match :
         expression.globalMatch(QString(shown.text()).replace(QChar::ParagraphSeparator, u'\n'))) {
        cancellation.throwIfRequested();
        results.matches.push_back(
            {shown.spanOf({static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())}),
             (search.isRegex ? expanded(search.replacement, match) : search.replacement).toStdString()});
    }
    return results;
}

} // namespace pw
