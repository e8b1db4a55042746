#include "look/text_look.h"

#include <QFontDatabase>
#include <QTextDocument>

namespace pw {

QFont codeFont() {
    return QFontDatabase::systemFont(QFontDatabase::FixedFont);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString shortened(const QString& text, int mostCharacters) {
    if (text.size() <= mostCharacters) {
        return text;
    }
    const qsizetype gap = text.lastIndexOf(u' ', mostCharacters);
    return text.left(gap > 0 ? gap : mostCharacters) + u" …"_qs;
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', u"&&"_qs);
}

} // namespace pw
