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

QString withoutMnemonic(QString text) {
    return text.replace(u'&', u"&&"_qs);
}

} // namespace pw
