#include "built_export.h"
#include "c_workspace.h"
#include "support/test_main.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {

/// The corners of the program that the C, C++ and WebAssembly exports share.
class CProgramTest : public QObject {
    Q_OBJECT

    void build(const QString& name, std::string_view grammar) {
        m_grammar = name;
        m_folder.write(name, grammar);
        QVERIFY(!m_folder.exportTo("c", name, {"--main"}).startsWith("failed"));
        QCOMPARE(m_folder.build("gcc", {QFileInfo(name).completeBaseName() + ".c"}), "");
    }

    Finished run(const QStringList& arguments, const QByteArray& input = {}) const {
        return m_folder.runProgram(arguments, input);
    }

    /// With `parse`, for each input in each format.
    void compare(const QStringList& formats, const QByteArrayList& inputs) const {
        for (const QByteArray& input : inputs) {
            m_folder.write("main", input.toStdString());
            for (const QString& format : formats) {
                const QStringList arguments = QStringList{"main", "--format", format};
                const QString differs =
                    difference(run(arguments), m_folder.cli(QStringList{"parse", m_grammar} + arguments));
                QVERIFY2(differs.isEmpty(), qPrintable(format + " of " + input.left(60) + ": " + differs));
            }
        }
    }

    CWorkspace m_folder;
    QString m_grammar;

private slots:
    void takesItsArgumentsAsDesigned() {
        build("2 naïve {{class}}.y", "%%\nint: '\"' '\\\\' | \"?\?/\" \"*/\" | \"é\" | error;");
        compare({"term", "json"}, {"\"\\", "?\?/ */", "\xEF\xBB\xBFé\r\n", "x", "\x1B\xC2\x9B", ""});
        QCOMPARE(run({"-i", "{é}", "-", "--format", "term"}, "é"),
                 (Finished{0, "int(\"é\")\nint(\"é\")\n", ""}));
        QCOMPARE(run({"--quiet", "{é}"}), (Finished{0, "", ""}));
        QCOMPARE(run({"{x}", "{é}"}).status, 1);
        QCOMPARE(run({"missing"}),
                 (Finished{2, "", "error: cannot read missing: No such file or directory\n"}));
        for (const QStringList& arguments :
             {QStringList{}, {"--format", "xml", "{é}"}, {"--what", "{é}"}, {"{é}", "--format"}}) {
            const Finished refused = run(arguments);
            QVERIFY(refused.status == 2 && refused.error.startsWith("usage: "));
        }
    }

    void hermessExampleInCCanBeFollowed() {
        PW_NEED_CORPUS();
        build("grammar.zgr", fileText(corpusPath("hermes/old-ab/grammar.gr")));
        QStringList tokens;
        for (const char* terminal : {"a", "a", "b", "b", "semi"}) {
            tokens
                << QStringLiteral(
                       R"({"terminal": "%1", "line": 0, "col": 0, "resource": "tokens", "source_string": ""})")
                       .arg(terminal);
        }
        const Finished tree =
            run({"--tokens", "--format", "hermes-tree", "-"}, '[' + tokens.join(",\n").toUtf8() + ']');
        QCOMPARE(QString(tree.out).remove(QRegularExpression(R"( \(line \d+ col \d+\) ``)")).simplified(),
                 "(start: (sub: <a>, (sub: <a>, (sub: ), <b> ), <b> ), <semi> )");
    }

    void guardedFilesAreIncludedOnceAndNotTooDeep() {
        QVERIFY(QDir().mkpath(m_folder.path("sub")));
        m_folder.write("sub/outer", "\n b #<inner> d #<../main>");
        m_folder.write("sub/inner", "z");
        for (int number = 0; number < 250; ++number) {
            m_folder.write("chain" + QString::number(number), "#<chain" + std::to_string(number + 1) + '>');
        }
        build("words.tmeta",
              "TLexer.withRules([R(\"[a-z]+\", Store, \"w\"), R(\"#<[^>]*>\", Incl, \"<>\")])\n"
              "Field grammar:TMap { All = \"%w*\" }\nl.SetGuardMode True");
        compare({"tmeta", "tokens"}, {"a #<sub/outer> e\n#<./sub/inner>", "#<chain0>"});
    }
};

PW_TEST(CProgramTest)

} // namespace pw::test

#include "c_program_test.moc"
