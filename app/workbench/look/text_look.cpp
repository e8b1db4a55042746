#include "look/text_look.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QLabel>
#include <QTextDocument>

namespace pw {
namespace {

int fontSteps = 0;
double magnifiedBy = 1;

} // namespace

QFont codeFont() {
    QFont font;
    font.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    font.setStyleHint(QFont::Monospace);
    return font;
}

void applyFontSize(int steps) {
    static const QFont system = QApplication::font();
    QFont font = system;
    fontSteps = steps;
    if (steps != 0 || magnifiedBy != 1) {
        font.setPointSizeF((QFontInfo(system).pointSizeF() + steps) * magnifiedBy);
    }
    if (font != QApplication::font()) {
        QApplication::setFont(font);
    }
}

void setMagnification(double factor) {
    magnifiedBy = factor;
    applyFontSize(fontSteps);
}

double magnification() {
    return magnifiedBy;
}

QLabel* makePlainLabel(const char* name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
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
