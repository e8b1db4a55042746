#include "built_export.h"
#include "c_workspace.h"
#include "export/code_references.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

const QString fixtures = PARSEWRIGHT_SOURCE_DIR "/tests/export/user_code/";

constexpr const char* rexProlog = R"rex(
<?java public class NAME { NAME(String text) { initialize(text); } ?>
<?javascript function helper() {} function NAME(text) { init(text); ?>
<?python
class NAME:
    def __init__(self, text): self.initialize(text)
?>
)rex";

constexpr const char* rexEcho = R"rex(
Echo ::= (Word <?java System.out.print(input.subSequence(b0, e0).length());?> <?cpp printf("%d", e0 - b0);?>
               <?javascript process.stdout.write(`${input.slice(b0, e0).length}`);?>
               <?python print(len(self.input[self.b0:self.e0]), end="")?>)+
<?TOKENS?>
Word  ::= [a-z]+
Blank ::= [ #xE9] /* ws: definition */
)rex";

} // namespace

/// Users' code does the same in every target that carries it.
class UserCodeTest : public QObject {
    Q_OBJECT

    static void addTargets(const QStringList& targets) {
        QTest::addColumn<QString>("target");
        for (const QString& target : targets) {
            QTest::newRow(qPrintable(target)) << target;
        }
    }

    static std::unique_ptr<BuiltExport> built(const QString& grammar, bool withMain = true) {
        QFETCH(QString, target);
        return std::make_unique<BuiltExport>(
            compileFile(grammar), ExportOptions{.target = target.toStdString(), .withMain = withMain});
    }

private slots:
    static void labelsHaveTheValuesOfTheirRound_data() {
        addTargets({"c", "cpp", "java", "javascript", "python"});
    }
    static void labelsHaveTheValuesOfTheirRound() {
        const auto program = built(fixtures + "rounds.pwg");
        QCOMPARE(program->fault(), "");
        QCOMPARE(program->runProgram({"--quiet", "{-a b -c +d;}"}), (Finished{0, "$w-a,$wb,$w-c,$wd,", ""}));
        const Finished recovered = program->runProgram({"--quiet", "{a; b - -; c;}", "{a; -}"});
        QCOMPARE(recovered.out, "$wa,$wc,");
        QCOMPARE(recovered.status, 1);
    }

    static void aLexicalErrorStopsActionsOnListedTokens_data() {
        addTargets({"java", "javascript", "python"});
    }
    static void aLexicalErrorStopsActionsOnListedTokens() {
        const auto program = built(Workspace().write(
            "twins.pwg", "%token W /([a-z])\\1/\ns : (w=W @java {{ System.out.print($w); }}\n"
                         "@javascript {{ process.stdout.write($w); }} @python {{ print($w) }})* ;"));
        QCOMPARE(program->fault(), "");
        QCOMPARE(program->runProgram({"--quiet", "{aa?}"}),
                 (Finished{1, "", "<text>:1:3: error: no token matches \"?\"\n    aa?\n      ^\n"}));
    }

    static void onlyCodeRefersToLabels_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        // Just `$y` and `$$` are code.
        QTest::newRow("f-strings") << "python"
                                   << "F\"$n{{$n}}{$y:#>{$y}}\" rf'\\{d[\"$n\"] + $y}' \"{$n}\" // $$";
        QTest::newRow("long strings") << "python" << "\"\"\"\n\"$n\n\"\"\" + f'''\n'{$y}''' # $n's\n$y";
        QTest::newRow("templates") << "javascript" << "`$n {$n} \\${$n} $${f({a: `$n${$y}`}, $y)} $n` + $$";
        QTest::newRow("patterns") << "javascript" << "$y.split(/['$n]\\//) + $y / 2 + $y / 3 // $n";
        QTest::newRow("separators") << "cpp" << "$$ = 1'000 + $y + 0xF'F + '$n' + u8'\"' + $y;";
        QTest::newRow("comments") << "c" << "/* don't $n */ $y = 'a'; // $n\n$$ = \"\\\"$n\";";
        QTest::newRow("raw strings") << "cpp" << "$y = R\"x(\")$n\\)x\" + $y;";
        QTest::newRow("text blocks") << "java" << "$$ = \"\"\"\n$n \"\n\"\"\" + $y;";
    }

    static void onlyCodeRefersToLabels() {
        QFETCH(QString, language);
        QFETCH(QString, code);
        QStringList found;
        for (const Span span : referencesIn(code.toStdString(), language.toStdString())) {
            found << code.mid(span.begin, span.size());
        }
        QCOMPARE(found.count("$y") + found.count("$$"), found.size());
        QCOMPARE(found.size(), code.count("$y") + code.count(QRegularExpression("\\$\\$(?!\\{)")));
    }

    static void aLabelOfMixedTypesIsRefused() {
        const CWorkspace folder;
        const std::string rules = "%type \"long\" r\nr : 'r' ;\n%start s\n";
        for (const std::string choice :
             {"(x='a' | x=r)", "(x='a' | 'b' | x=r)+", "(x=r | (x='a' | x='b'))"}) {
            folder.write("mixed.pwg", (rules + "s : ").append(choice).append(" @python {{ print($x) }} ;"));
            QVERIFY(folder.exportTo("python", "mixed.pwg").contains("mixed.pwg:4:"));
        }
        folder.write("apart.pwg",
                     rules + "s : (x='a' @python {{ print($x) }} | x=r @python {{ print($x) }})+ ;");
        QCOMPARE(folder.exportTo("python", "apart.pwg", {"--main"}), "");
        QCOMPARE(folder.run("python3", {"apart.py", "--quiet", "{ara}"}), (Finished{0, "a\n0\na\n", ""}));
    }

    static void lexerCodeGivesTheSameSpans_data() { addTargets({"c", "java", "javascript", "python"}); }
    static void lexerCodeGivesTheSameSpans() {
        const auto program = built(fixtures + "words.hgr");
        QCOMPARE(program->fault(), "");
        const Finished finished =
            program->runProgram({"--format=json", "{a   bc;}", "{a   bc!;}", "{a ;}", "{a!\n ;}"});
        QCOMPARE(finished.out, "{\"token\":\"word\",\"begin\":4,\"end\":6,\"text\":\"bc\"}"
                               "\n"
                               "{\"token\":\"word\",\"begin\":2,\"end\":4,\"text\":\"Xc\"}"
                               "\n");
        QCOMPARE(finished.error, "<text>:1:3: error: unexpected end \";\"; expected word\n    a ;\n      ^\n"
                                 "<text>:2:2: error: unexpected end \";\"; expected word\n");
    }

    static void rexClassParsesFromEachStartRule_data() {
        addTargets({"cpp", "java", "javascript", "python"});
    }
    static void rexClassParsesFromEachStartRule() {
        const auto program = built(fixtures + "starts.ebnf", false);
        QCOMPARE(program->fault(), "");
        const Finished finished = program->runProgram({});
        QCOMPARE(finished.error, "");
        QCOMPARE(finished.out, "1 4 n3 long 4 3");
    }

    static void rexClassMayHaveAnyName_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("hasProlog");
        for (const QString row :
             {"cpp class", "java class", "java Node prolog", "java List prolog", "java Math",
              "java A$b prolog", "javascript Größe prolog", "javascript class", "javascript Map prolog",
              "javascript Node prolog", "javascript parse prolog", "javascript Uint8Array", "python class",
              "python Node prolog", "python parse"}) {
            QTest::newRow(qPrintable(row))
                << row.section(u' ', 0, 0) << row.section(u' ', 1, 1) << row.endsWith("prolog");
        }
    }

    static void rexClassMayHaveAnyName() {
        QFETCH(QString, name);
        QFETCH(bool, hasProlog);
        const QString prolog = hasProlog ? QString(rexProlog).replace("NAME", name) : "";
        const auto program = built(Workspace().write(name + ".ebnf", prolog.toStdString() + rexEcho));
        QCOMPARE(program->fault(), "");
        const Finished finished =
            program->runProgram({"--quiet", program->write("input", "\xEF\xBB\xBFxyééz uvw")});
        QCOMPARE(finished.error, "");
        QCOMPARE(finished.out, "213");
    }
};

PW_TEST(UserCodeTest)

} // namespace pw::test

#include "user_code_test.moc"
