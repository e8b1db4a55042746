#include "look/colours.h"

#include <QApplication>
#include <QPalette>

namespace pw {
namespace {

QPalette paletteOf(QColor window, QColor button, QColor base, QColor text) {
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    const Colours colours = coloursOf(palette);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, colours.line);
    }
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, QColor(0x2f6fd0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

} // namespace

bool isDark(const QPalette& palette) {
    return palette.base().color().lightness() < 128;
}

Colours coloursOf(const QPalette& palette) {
    const auto pick = [dark = isDark(palette)](QRgb onLight, QRgb onDark) {
        return QColor(dark ? onDark : onLight);
    };
    return {.text = palette.text().color(),
            .muted = pick(0x5f6874, 0xa0a8b4),
            .line = pick(0x9aa3af, 0x6a7380),
            .boxFill = pick(0xf6f8fa, 0x2b2f36),
            .tokenFill = pick(0xdcf3e3, 0x21432f),
            .accent = pick(0x1f63c9, 0x6fb0ff),
            .accentFill = pick(0xdfecfd, 0x223a5c),
            .step = pick(0xc27a00, 0xe6b450),
            .stepFill = pick(0xfff0c2, 0x4a3d1c),
            .warning = pick(0xb26a00, 0xe6b450),
            .error = pick(0xcf222e, 0xff7b72),
            .errorFill = pick(0xffe5e5, 0x522628)};
}

void applyTheme(Theme theme) {
    switch (theme) {
    case Theme::System:
        QApplication::setPalette(QPalette());
        break;
    case Theme::Light:
        QApplication::setPalette(paletteOf(0xf0f2f5, 0xf6f7f9, 0xffffff, 0x1f2328));
        break;
    case Theme::Dark:
        QApplication::setPalette(paletteOf(0x2a2e34, 0x373c44, 0x1d2025, 0xdde1e6));
        break;
    }
}

} // namespace pw
