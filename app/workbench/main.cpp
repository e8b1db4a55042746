#include "shell/look_menu.h"
#include "shell/main_window.h"
#include "shell/store.h"
#include "text/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"parsewright"_qs);
    QApplication::setApplicationDisplayName(u"Parsewright"_qs);
    QApplication::setApplicationVersion(QStringLiteral(PARSEWRIGHT_VERSION));
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    pw::useLanguage(pw::chosenLanguage(pw::Store(folder).settings()));

    QCommandLineParser options;
    options.setApplicationDescription(QApplication::translate("main", "A workbench for grammars."));
    options.addHelpOption();
    options.addVersionOption();
    options.addPositionalArgument(u"GRAMMAR"_qs, QApplication::translate("main", "The grammar to open."),
                                  u"[GRAMMAR"_qs);
    options.addPositionalArgument(u"INPUT"_qs, QApplication::translate("main", "A file to parse with it."),
                                  u"[INPUT]]"_qs);
    options.process(application);
    const QStringList paths = options.positionalArguments();
    if (paths.size() > 2) {
        options.showHelp(2);
    }

    pw::MainWindow window(folder);
    window.show();
    window.recover();
    if (paths.isEmpty()) {
        window.reopen();
    } else if (window.files().openGrammar(paths[0]) && paths.size() > 1) {
        window.files().openInput(paths[1]);
    }
    return QApplication::exec();
}
