#include "diagnostics/wording.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "twins.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

QString fixturePath(const QString& name) {
    return PARSEWRIGHT_SOURCE_DIR "/tests/yacc_export/grammars/" + name;
}

/// Each as `name = number`.
QStringList enumeratorsIn(const std::string& code) {
    static const QRegularExpression enumerator(R"(^ +(\w+ = -?\d+)(,|$| ))",
                                               QRegularExpression::MultilineOption);
    QStringList all;
    for (const QRegularExpressionMatch& match : enumerator.globalMatch(QString::fromStdString(code))) {
        all << match.captured(1);
    }
    return all;
}

QStringList filesIn(const Workspace& folder) {
    return QDir(folder.path({})).entryList(QDir::Files);
}

} // namespace

class YaccDirectivesTest : public QObject {
    Q_OBJECT

private slots:
    static void behavesAsBisonsParser_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("compiler");
        for (const QString& name : QDir(fixturePath({})).entryList(QDir::Files)) {
            for (const QString& compiler : name.endsWith(".y")
                                               ? QStringList{"gcc", "g++"}
                                               : QStringList{name.endsWith(".yy") ? "g++" : "gcc"}) {
                QTest::addRow("%s %s", qPrintable(name), qPrintable(compiler)) << name << compiler;
            }
        }
    }

    static void behavesAsBisonsParser() {
        PW_NEED_BISON();
        QFETCH(QString, name);
        QFETCH(QString, compiler);
        Twins twins;
        QCOMPARE(twins.generate({name.toStdString(), fileText(fixturePath(name))}, {{"output", "parse.c"}}),
                 "");
        const QString standard = compiler == "gcc" ? "-std=c99" : "-std=c++11";
        QCOMPARE(twins.build(compiler, {standard, "parse.c"}, strictOptions()), "");
        const QString difference = twins.difference();
        QVERIFY2(difference.isEmpty(), qPrintable(difference));
        QCOMPARE(twins.lastRun().status, 0);
        QVERIFY(!twins.lastRun().out.isEmpty());
    }

    static void buildsBisonsExamples_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QStringList>("files");
        QTest::addRow("mfcalc") << "mfcalc" << QStringList{"mfcalc.y", "calc.h"};
        QTest::addRow("lexcalc") << "lexcalc" << QStringList{"parse.y", "scan.l"};
        QTest::addRow("reccalc") << "reccalc" << QStringList{"parse.y", "scan.l"};
    }

    static void buildsBisonsExamples() {
        QFETCH(QString, example);
        QFETCH(QStringList, files);
        const QDir folder("/usr/share/doc/bison/examples/c/" + example);
        if (!folder.exists(files[0]) || !isInstalled("flex")) {
            QSKIP("Bison's examples or Flex are not installed.");
        }
        Twins twins;
        QCOMPARE(twins.generate({files[0].toStdString(), fileText(folder.filePath(files[0]))},
                                {{"output", "parse.c"}}),
                 "");
        twins.write(files[1], fileText(folder.filePath(files[1])));
        QStringList sources{"-w", "parse.c"};
        if (files[1] == "scan.l") {
            for (const Workspace* twin : {&twins.bisons, &twins.ours}) {
                QCOMPARE(twin->run("flex", {"-oscan.c", "--header=scan.h", "scan.l"}).status, 0);
            }
            sources << "scan.c";
        }
        QCOMPARE(twins.build("gcc", sources << "-lm", strictOptions()), "");
        const QByteArray deep = QByteArray(300, '(') + "1" + QByteArray(300, ')') + "\n";
        for (const QByteArray& input :
             QByteArrayList{"", "1 + 2 * 3\n(4 - 1) / 3\n", "x = 2\nsqrt(x * 8) ^ 2\nsqrt 2\n",
                            "1 +\n2\n) 3\n4 4\n5\n", "1 / 0\n2\n", "1 $ 2\n3\n",
                            "(1 + (2 * ))\n((3)) (4) (5)\n6\n", "1 + 2", "99999999999999999999\n", deep}) {
            for (const QStringList& arguments : {QStringList(), QStringList{"-p"}}) {
                const QString difference = twins.difference(input, arguments);
                QVERIFY2(difference.isEmpty(), qPrintable(input.left(40) + difference));
            }
        }
        QCOMPARE(twins.difference("6 * 7\n"), "");
        QCOMPARE(twins.lastRun().out, "42\n");
    }

    static void numbersAndNamesAsBisonDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        for (const char* declarations :
             {"", "%token Z 300 Y", "%token X 256", "%token END 0 \"the end\"", "%yacc", "%file-prefix \"q\"",
              "%output \"o.cpp\"", "%header \"h.h\"", "%define api.token.raw",
              "%token a.b '\\n' \"+=\" %left '-' L",
              "%define api.prefix {calc} %define api.token.prefix {T_} %define api.symbol.prefix {S_}"}) {
            QTest::addRow("(%s)", declarations)
                << "g.y"
                << QString(declarations) +
                       "\n%token A\n%%\ns: A {} t { $$ = 1; } A; no: A; t: B;\n%token B;\n";
        }
        QTest::addRow("C++ ending") << "g.yy" << "%%\ns: 'a';\n";
        for (const char* name : {"jq.y", "awk.y", "hyrise.y"}) {
            if (const QString path = corpusPath(QString("yacc/") + name); !path.isEmpty()) {
                QTest::addRow("%s", name) << name << QString::fromStdString(fileText(path));
            }
        }
    }

    static void numbersAndNamesAsBisonDoes() {
        PW_NEED_BISON();
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Twins twins;
        QCOMPARE(twins.generate({name.toStdString(), text.toStdString()}), "");
        QCOMPARE(filesIn(twins.ours), filesIn(twins.bisons));
        QStringList ours;
        QStringList bisons;
        for (const QString& file : filesIn(twins.ours)) {
            ours += enumeratorsIn(fileText(twins.ours.path(file)));
            bisons += enumeratorsIn(fileText(twins.bisons.path(file)));
        }
        QVERIFY(bisons.size() > 8);
        for (const QString& enumerator : bisons) {
            QVERIFY2(ours.contains(enumerator), qPrintable(enumerator));
        }
    }

    static void refusesByNameAndPlace_data() {
        QTest::addColumn<QString>("declarations");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("words");
        for (const char* directive :
             {"%glr-parser", "%define api.token.constructor", "%define api.namespace {n}", "%code imports {}",
              "%define api.value.automove", "%define parse.eror verbose", "%require \"3.9\""}) {
            QTest::addRow("%s", directive)
                << directive << "s: 'a';" << directive << QString(directive).section(' ', 0, 1);
        }
        const auto add = [](const char* declarations, const char* rules, const char* place,
                            const char* words) {
            QTest::addRow("%s %s", declarations, rules) << declarations << rules << place << words;
        };
        add("%skeleton \"lalr1.cc\"", "s: 'a';", "%skeleton \"lalr1.cc\"", "lalr1.cc");
        add("%language \"Java\"", "s: 'a';", "%language \"Java\"", "java");
        add("%define api.push-pull both", "s: 'a';", "%define api.push-pull both", "api.push-pull");
        add("%define api.value.type variant", "s: 'a';", "%define api.value.type variant", "variant");
        add("%union { int n; } %define api.value.type {int}", "s: 'a';", "%define api.value.type {int}",
            "%union");
        add("%name-prefix \"a\" %define api.prefix {b}", "s: 'a';", "%name-prefix \"a\"", "api.prefix");
        add("%output \"../up.c\"", "s: 'a';", "%output \"../up.c\"", "inside the export's folder");
        add("%header \"/up.h\"", "s: 'a';", "%header \"/up.h\"", "inside the export's folder");
        add("%define api.token.raw", "s: 'a';", "'a'", "api.token.raw");
        add("%param {*}", "s: 'a';", "{*}", "no name");
        add("%start s t", "s: 'a'; t: 'b';", "t", "second %start");
        add("%destructor {1} 'a' %destructor {2} 'a'", "s: 'a';", "{2}", "already has a %destructor");
        add("%type <n> s %type <m> s", "s: 'a';", "<m>", "<n>");
        add("", "s: 'a' %merge <f>;", "%merge", "%merge");
        add("", "s: %?{ 1 } 'a';", "%?{ 1 }", "%?");
        add("", "s: 'a' { $2; };", "$2", "no symbol");
        add("", "s: 'a' { $t; } t; t: 'b';", "$t", "no symbol");
        add("", "s: t[u] { @t; }; t: 'b';", "@t", "no symbol");
        add("", "s: 'a' | s 'a' { $s; };", "$s", "several symbols");
        add("%union { int n; }", "s: 'a' { $1; };", "$1", "no declared type");
    }

    static void refusesByNameAndPlace() {
        QFETCH(QString, declarations);
        QFETCH(QString, rules);
        QFETCH(QString, place);
        QFETCH(QString, words);
        const QString text = declarations + "\n%%\n" + rules;
        const Export exported = exportAsYacc({"g.y", text.toStdString()});
        QVERIFY(exported.files.empty());
        QCOMPARE(exported.problems.size(), 1U);
        const Diagnostic& problem = exported.problems.front();
        QCOMPARE(text.mid(problem.span.begin, problem.span.size()), place);
        QVERIFY2(messageOf(problem).contains(words), qPrintable(messageOf(problem)));
    }

    static void refusesOtherParsers() {
        const auto refusal = [](Format format, std::optional<Algorithm> algorithm, ExportOptions options) {
            options.asYacc = true;
            const Export exported = exportParser(
                compileText(format, format == Format::Yacc ? "%%\ns: 'a';" : "s: 'a';", algorithm), options);
            return QString(exported.isRefused() ? exported.problems.front().problem->code : "");
        };
        QCOMPARE(refusal(Format::Yacc, Algorithm::Pager, {.target = "c"}), "");
        QCOMPARE(refusal(Format::Pwg, {}, {.target = "c"}), "yacc-needs-yacc-grammar");
        QCOMPARE(refusal(Format::Yacc, {}, {.target = "java"}), "yacc-needs-c");
        QCOMPARE(refusal(Format::Yacc, Algorithm::Ll, {.target = "c"}), "yacc-needs-lr");
        QCOMPARE(refusal(Format::Yacc, Algorithm::Glr, {.target = "c"}), "yacc-needs-lr");
        QCOMPARE(refusal(Format::Yacc, {}, {.target = "c", .withMain = true}), "yacc-lacks");
    }

    static void compilerErrorsPointAtTheGrammar() {
        const std::string text =
            "%{\r\nint yylex(void); void yyerror(const char*);\r\nint a = one;\r\n%}\r\n"
            "%destructor { two; } 'a'\r\n%%\r\ns: 'a' {\r\n  $$ = three; };\r\n%%\r\nint b = four;";
        const Workspace folder;
        writeExport(exportAsYacc({"src/g.y", text}).files, folder.path({}));
        const QString errors = folder.run("gcc", {"-fsyntax-only", "g.tab.c"}).error;
        for (const char* error : {"3:.*one", "5:.*two", "8:.*three", "10:.*four"}) {
            QVERIFY2(errors.contains(QRegularExpression(QString("src/g.y:") + error)), qPrintable(errors));
        }
        QVERIFY(exportAsYacc({"g.y", text}, {{"no-lines", ""}}).files[0].text.find("#line") ==
                std::string::npos);
    }
};

PW_TEST(YaccDirectivesTest)

} // namespace pw::test

#include "directives_test.moc"
