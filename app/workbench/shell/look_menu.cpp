#include "shell/look_menu.h"

#include "look/colours.h"
#include "look/text_look.h"
#include "text/language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace pw {
namespace {

class Look {
    Q_DECLARE_TR_FUNCTIONS(Look)
};

constexpr const char* themeKey = "theme";
constexpr const char* languageKey = "language";
constexpr const char* fontKey = "fontSteps";

void addThemes(QMenu& menu, QSettings& settings) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [theme, name, text] : {std::tuple{Theme::System, u"system"_qs, Look::tr("&System")},
                                            std::tuple{Theme::Light, u"light"_qs, Look::tr("&Light")},
                                            std::tuple{Theme::Dark, u"dark"_qs, Look::tr("&Dark")}}) {
        QAction* action = menu.addAction(text, &menu, [&settings, chosen = theme, id = name] {
            applyTheme(chosen);
            settings.setValue(themeKey, id);
        });
        action->setObjectName(u"theme-"_qs + name);
        action->setCheckable(true);
        action->setActionGroup(group);
        if (settings.value(themeKey, u"system"_qs) == name) {
            action->setChecked(true);
            applyTheme(theme);
        }
    }
}

void addLanguages(QMenu& menu, QSettings& settings) {
    auto* group = new QActionGroup(&menu);
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = menu.addAction(name, &menu, [&menu, &settings, code] {
            settings.setValue(languageKey, code);
            QMessageBox::information(menu.parentWidget(), Look::tr("Language"),
                                     Look::tr("The language changes when Parsewright next starts. German and "
                                              "Spanish are model-translated."));
        });
        action->setObjectName(u"language-"_qs + code);
        action->setCheckable(true);
        action->setActionGroup(group);
        action->setChecked(settings.value(languageKey).toString() == code);
    };
    add({}, Look::tr("&System"));
    for (const Language& language : languages) {
        add(QLatin1String(language.code), QString::fromUtf8(language.name));
    }
}

void setFontSteps(QSettings& settings, int steps) {
    constexpr int smallest = -2;
    constexpr int largest = 12;
    steps = std::clamp(steps, smallest, largest);
    settings.setValue(fontKey, steps);
    applyFontSize(steps);
}

} // namespace

QString chosenLanguage(const QSettings& settings) {
    const QString code = settings.value(languageKey).toString();
    return code.isEmpty() ? systemLanguage() : code;
}

void addLookCommands(QMenu& menu, QSettings& settings) {
    addLanguages(*menu.addMenu(Look::tr("Language")), settings);
    addThemes(*menu.addMenu(Look::tr("T&heme")), settings);
    const auto grow = [&settings](int steps) {
        return [&settings, steps] { setFontSteps(settings, settings.value(fontKey).toInt() + steps); };
    };
    QAction* larger = menu.addAction(Look::tr("Lar&ger Text"), &menu, grow(1));
    larger->setObjectName("largerText");
    // On many keyboards, plus is a shifted equals sign.
    larger->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    menu.addAction(Look::tr("S&maller Text"), QKeySequence::ZoomOut, &menu, grow(-1));
    menu.addAction(Look::tr("&Normal Text Size"), Qt::CTRL | Qt::Key_0, &menu,
                   [&settings] { setFontSteps(settings, 0); })
        ->setObjectName("normalText");
    setFontSteps(settings, settings.value(fontKey).toInt());
}

} // namespace pw
