#include "output/trace_text.h"
#include "support/grammars.h"
#include "support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace pw::test {

class TraceTextTest : public QObject {
    Q_OBJECT

private slots:
    void eachErrorHasItsOwnCode() {
        const Parser parser(compileText(Format::Yacc, "%token b\n%%\ns: %empty | s 'a' ';' | s error ';';"));
        const std::string input = "a ; ? ; a ; a ; b ;";
        std::string json;
        writeTraceJson(parser, parser.trace(input), input, [&](std::string_view piece) { json += piece; });
        const QJsonArray steps = QJsonDocument::fromJson(QByteArray::fromStdString(json)).array();
        QStringList codes;
        for (const auto& step : steps) {
            if (const QJsonValue code = step.toObject().value(u"code"); code.isString()) {
                codes << code.toString();
            }
        }
        QCOMPARE(codes, (QStringList{"no-token", "unexpected-token"}));
    }
};

PW_TEST(TraceTextTest)

} // namespace pw::test

#include "trace_text_test.moc"
