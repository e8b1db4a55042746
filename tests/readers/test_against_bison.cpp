#include "base/limits.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "support/test_main.h"
#include "text/text_file.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace pw::test {
namespace {

/// Without the symbols that Bison supplies.
QString symbolOrder(const Grammar& grammar) {
    QStringList names;
    for (const Token& token : grammar.tokens) {
        if (!token.isPredefined) {
            names.append(toQString(token.displayName()));
        }
    }
    for (const Rule& rule : grammar.rules) {
        names.append(toQString(rule.name));
    }
    return names.join(u' ');
}

QString bisonsSymbolOrder(const std::string& text) {
    const QTemporaryDir directory;
    writeTextFile(directory.filePath(QStringLiteral("g.y")), text);
    // A grammar that names its header must be asked for one, and a Java or D grammar must not.
    const bool needsHeader = text.find("api.header.include") != std::string::npos;
    outputOf(QStringLiteral("bison"), {toQString(needsHeader ? "-dx" : "-x"), QStringLiteral("g.y")},
             directory.path());
    QXmlStreamReader xml(
        toQString(readTextFile(directory.filePath(QStringLiteral("g.xml")), limits::grammarBytes).text));
    QMap<int, QString> names;
    while (!xml.atEnd()) {
        xml.readNext();
        const int number = xml.attributes().value(QLatin1String("symbol-number")).toInt();
        const QString name = xml.attributes().value(QLatin1String("name")).toString();
        if (number > 2 && !name.startsWith(u'$') && !name.startsWith(u'@')) {
            names.insert(number, name);
        }
    }
    return names.values().join(u' ');
}

} // namespace

class BisonSymbolsTest : public QObject {
    Q_OBJECT

private slots:
    void opensBisonsExamples_data() {
        addColumns({"path"});
        const QDir examples(QStringLiteral("/usr/share/doc/bison/examples"));
        if (!examples.exists()) {
            QSKIP("Bison's examples are not installed");
        }
        QDirIterator files(examples.path(), {QStringLiteral("*.y"), QStringLiteral("*.yy")}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            addRow(qPrintable(examples.relativeFilePath(path)), {qPrintable(path)});
        }
    }

    void opensBisonsExamples() {
        const QString path = toQString(cell("path"));
        const std::string text = readTextFile(path, limits::grammarBytes).text;
        std::optional<std::string> lexer;
        for (const QFileInfo& file :
             QFileInfo(path).dir().entryInfoList({QStringLiteral("*.l"), QStringLiteral("*.ll")})) {
            lexer = readTextFile(file.filePath(), limits::grammarBytes).text;
        }
        const Reading reading(Format::Yacc, text, lexer);
        QVERIFY2(!reading.diagnostics.hasErrors(), qPrintable(reading.problems()));
        // Only reccalc has an action that depends on its code: it counts parentheses.
        const auto isUnread = [](const LexerRule& rule) {
            return rule.outcome == LexerRule::Outcome::Unknown;
        };
        if (lexer) {
            QCOMPARE(std::ranges::count_if(reading.grammar.lexer->rules, isUnread),
                     path.contains(u"reccalc") ? 1 : 0);
        }
        QCOMPARE(symbolOrder(reading.grammar), bisonsSymbolOrder(text));
    }

    void numbersSymbolsAsBisonDoes() {
        if (QStandardPaths::findExecutable(QStringLiteral("bison")).isEmpty()) {
            QSKIP("bison is not installed");
        }
        Chooser choose(1);
        for (int round = 0; round < 25; ++round) {
            std::vector<std::string> lines{"%token A",       "%token B \"b\"",      "%left \"b\" 'x'",
                                           "%right C",       "%type <t> u 'y' A",   "%nterm v",
                                           "%token C 300 D", "%printer {} D t 'z'", "%token 'y'",
                                           "%start s",       "%precedence P"};
            std::string text;
            while (!lines.empty()) {
                const auto line = lines.begin() + static_cast<ptrdiff_t>(choose.below(lines.size()));
                text += *line + "\n";
                lines.erase(line);
            }
            text += "%%\ns: v u t 'w' E \"new\" %prec P;\n%token E;\nt: A B 'z';\nu: C D 'y';\nv: 'x';\n";
            const Reading reading(Format::Yacc, text);
            QCOMPARE(toQString(text) + symbolOrder(reading.grammar),
                     toQString(text) + bisonsSymbolOrder(text));
        }
    }
};

PW_TEST(BisonSymbolsTest)

} // namespace pw::test

#include "test_against_bison.moc"
