#include "editor/large_text_view.h"
#include "editor/text_pane.h"
#include "panels/input_panel.h"
#include "panels/notice.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <QTest>

namespace pw::test {

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    static void savesUntouchedBytesAsTheyWere_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("CRLF") << "a\r\nb"_qba << "a\r\nb\r\nx"_qba;
        QTest::newRow("mixed ends") << "a\nb\r\nc\rd"_qba << "a\nb\r\nc\rd\nx"_qba;
        QTest::newRow("special spaces")
            << "\u00A0\u2028\u2029\uFFFC"_qba << "\u00A0\u2028\u2029\uFFFC\nx"_qba;
        QTest::newRow("invalid bytes") << "\xFF \xC3 \0 \xE2\x82"_qba << "\xFF \xC3 \0 \xE2\x82\nx"_qba;
        QTest::newRow("UTF-8 mark") << "\xEF\xBB\xBFz"_qba << "\xEF\xBB\xBFz\nx"_qba;
        QTest::newRow("UTF-16") << "\xFF\xFEz\0"_qba << "\xFF\xFEz\0\n\0x\0"_qba;
    }

    static void savesUntouchedBytesAsTheyWere() {
        const QFETCH(QByteArray, before);
        const QFETCH(QByteArray, after);
        Driver driver;
        driver.open("g.pwg", before, before);
        for (CodeEditor* editor : {&driver.grammarEditor(), &driver.inputEditor()}) {
            QTest::keyClick(editor, Qt::Key_End, Qt::ControlModifier);
            QTest::keyClick(editor, Qt::Key_Return);
            QTest::keyClick(editor, 'x');
        }
        driver.trigger("save");
        QCOMPARE(driver.read("g.pwg"), after);
        QCOMPARE(driver.read("input.txt"), after);
    }

    static void randomEditsMatchAListOfCharacters() {
        // No two of these join into another character.
        const QByteArrayList pieces{"a",  "b",  "\n",     "\r\n",   "\xFF", "\xFE",
                                    "😀", "😁", "\u00A0", "\u2029", "\x01"};
        QRandomGenerator random(7);
        for (int round = 0; round < 30; ++round) {
            QByteArrayList characters;
            while (characters.size() < 200) {
                characters << pieces[random.bounded(pieces.size())];
            }
            const std::string original = characters.join().toStdString();
            Document document;
            document.reset({original, {}}, {});
            const TextPane pane(document, {10'000, 10'000}, {});
            for (int edit = 0; edit < 20; ++edit) {
                const qsizetype at = random.bounded(characters.size() - 3);
                const qsizetype count = random.bounded(3);
                const auto offset = [&](qsizetype index) {
                    return uint32_t(characters.first(index).join().size());
                };
                pane.editor().setTextCursor(pane.editor().cursorOver({offset(at), offset(at + count)}));
                const bool types = count == 0 || random.bounded(2) == 0;
                QTest::keyClick(&pane.editor(), types ? Qt::Key_Z : Qt::Key_Backspace);
                characters.remove(at, count);
                characters.insert(at, types ? 1 : 0, "z");
                QCOMPARE(document.bytes(), characters.join().toStdString());
            }
            while (document.isModified()) {
                QTest::keyClick(&pane.editor(), Qt::Key_Z, Qt::ControlModifier);
            }
            QCOMPARE(document.bytes(), original);
            QCOMPARE(pane.editor().document()->toRawText(), ShownText(original).text());
        }
    }

    static void showsBytesThatAnEditJoins() {
        Document document;
        document.reset({"\xC3-\xA9", {}}, {});
        const TextPane pane(document, {100, 100}, {});
        QTest::keyClick(&pane.editor(), Qt::Key_Right);
        QTest::keyClick(&pane.editor(), Qt::Key_Delete);
        QCOMPARE(document.bytes(), "é");
        QCOMPARE(pane.editor().toPlainText(), u"é");
    }

    static void widensSpansToWholeCharacters() {
        const ShownText shown("😀=x\r\ny");
        QCOMPARE(shown.rangeOf({1, 2}), (ShownText::Range{0, 2}));
        QCOMPARE(shown.rangeOf({5, 7}), (ShownText::Range{3, 5}));
        QCOMPARE(shown.spanOf({1, 3}), (Span{0, 5}));
    }

    static void marksWholeCharactersWhileStepping() {
        Driver driver;
        driver.open("pair.pwg", "%token WORD /[^=]+/\npair : WORD '=' WORD ;\n", "😀=x");
        driver.workspace().playback().seek(1);
        QCOMPARE(markedTexts(driver.inputEditor()), (QStringList{u"😀"_qs, u"=x"_qs}));
        driver.workspace().playback().seek(3);
        QCOMPARE(markedTexts(driver.inputEditor()), (QStringList{u"="_qs, u"x"_qs}));
    }

    static void opensALongLineReadOnlyAtItsError() {
        Driver driver;
        const QByteArray input = "x;"_qba.repeated(50'000) + ";";
        driver.open("list.y", "%%\nlist: %empty | list 'x' ';';\n", input);
        const TextPane& pane = driver.workspace().inputPanel().pane();
        QVERIFY(pane.isReadOnly());
        QVERIFY(driver.find<Notice>("inputError").message().startsWith(u"1:100001: "));
        QTRY_VERIFY(pane.largeView().topOffset() > 95'000);
        pane.largeView().selectAll();
        pane.largeView().copy();
        QCOMPARE(QApplication::clipboard()->text().toUtf8(), input);
    }

    static void aHugePasteCanBeUndone() {
        Driver driver;
        driver.typeInput(u"1+"_qs.repeated(30'000) + u'1');
        QVERIFY(driver.workspace().inputPanel().pane().isReadOnly());
        QTest::keyClick(driver.window().focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.inputEditor().toPlainText(), u"f(1, 2) * 3");
    }
};

PW_TEST(DocumentTest)

} // namespace pw::test

#include "document_test.moc"
