#include "diagram/tree_diagram.h"
#include "pipeline/compilation.h"
#include "run/parser.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTemporaryFile>
#include <QTest>
#include <QXmlStreamReader>

#include <gvc.h>

namespace pw::test {
namespace {

constexpr std::string_view awkwardText = "<b>\"\\N&amp;\\";

Tree wordsTree(std::string_view input) {
    const Parser parser(
        compile({.grammar = {"g.pwg", "%token W /[^ ]+/\n%skip / /\nwords : W | words W ;\n"}}));
    return parser.tree(parser.parse(input), TreeKind::Concrete);
}

Sink into(QByteArray& bytes) {
    return [&bytes](std::string_view piece) { bytes += QByteArrayView(piece); };
}

QByteArray renderedByGraphviz(const QByteArray& dot) {
    GVC_t* context = gvContext();
    Agraph_t* graph = agmemread(dot.constData());
    QTemporaryFile svg;
    if (graph == nullptr || !svg.open() || gvLayout(context, graph, "dot") != 0) {
        return {};
    }
    gvRenderFilename(context, graph, "svg", QFile::encodeName(svg.fileName()).constData());
    gvFreeLayout(context, graph);
    agclose(graph);
    return svg.readAll();
}

/// Empty if the SVG is not well formed.
QStringList textsOf(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    static void svgKeepsTextAsText() {
        const std::string input = std::string(awkwardText) + " \x01";
        QByteArray svg;
        QVERIFY(writeSvg(wordsTree(input), input, into(svg)));
        QVERIFY(textsOf(svg).contains(toQString(awkwardText)));
        QVERIFY(textsOf(svg).contains(u"␁"));
    }

    static void graphvizReadsOurDotAsText() {
        QByteArray dot;
        writeDot(wordsTree(awkwardText), awkwardText, into(dot));
        QCOMPARE(textsOf(renderedByGraphviz(dot)),
                 (QStringList{u"words"_qs, u"W "_qs + toQString(awkwardText)}));
    }

    static void aDeepTreeHasDotButNoSvg() {
        constexpr int words = 100'000;
        const std::string input = "a "_qba.repeated(words).toStdString();
        const Tree tree = wordsTree(input);
        QByteArray text;
        QVERIFY(!writeSvg(tree, input, into(text)));
        QVERIFY(text.isEmpty());
        writeDot(tree, input, into(text));
        QCOMPARE(text.count(" -> "), (2 * words) - 1);
    }
};

PW_TEST(DiagramTest)

} // namespace pw::test

#include "diagram_test.moc"
