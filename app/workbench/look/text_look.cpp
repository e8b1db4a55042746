#include "look/text_look.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QTextDocument>

namespace pw {

QFont codeFont() {
    QFont font;
    font.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    font.setStyleHint(QFont::Monospace);
    return font;
}

void applyFontSize(int steps) {
    static const QFont system = QApplication::font();
    QFont font = system;
    if (steps != 0) {
        font.setPointSizeF(QFontInfo(system).pointSizeF() + steps);
    }
    if (font != QApplication::font()) {
        QApplication::setFont(font);
    }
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
