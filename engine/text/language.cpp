#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace pw {
namespace {

thread_local int englishScopes = 0;

class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        return englishScopes > 0 ? QString() : QTranslator::translate(context, text, comment, count);
    }
};

} // namespace

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : languages) {
            if (wanted.section(u'-', 0, 0) == QLatin1String(language.code)) {
                return QLatin1String(language.code);
            }
        }
    }
    return u"en"_qs;
}

void useLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // Qt's own has the words of standard buttons and dialogs.
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& stem : {qtFolder + u"/qtbase_"_qs, u":/translations/parsewright_"_qs}) {
        auto* translator = new Translator(QCoreApplication::instance());
        if (translator->load(stem + code)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

InEnglish::InEnglish() {
    ++englishScopes;
}

InEnglish::~InEnglish() {
    --englishScopes;
}

} // namespace pw
