#include "page.h"

#include <QRegularExpression>

namespace pw::test {

bool Example::shows(const QString& printed) const {
    QString pattern;
    for (const QString& shown : output) {
        pattern += shown.trimmed() == "..." ? "(?:.*\n)*" : QRegularExpression::escape(shown) + " *\n";
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern + "\n*"))
        .match(printed + '\n')
        .hasMatch();
}

QList<Example> examplesIn(const QString& markdown) {
    static const QRegularExpression block(R"(^```(\S*) ?(.*)\n((?s:.*?))^```|(?<=\n\n) {4}.*(?:\n+ {4}.*)*)",
                                          QRegularExpression::MultilineOption);
    QList<Example> examples;
    for (const QRegularExpressionMatch& match : block.globalMatch(markdown)) {
        int line = 1 + static_cast<int>(markdown.first(match.capturedStart()).count('\n'));
        if (match.captured().startsWith("```")) {
            examples << Example{.kind = Example::Kind::Fenced,
                                .line = line,
                                .text = match.captured(3),
                                .language = match.captured(1),
                                .file = match.captured(2)};
        } else if (!match.captured().startsWith("    $ ")) {
            examples << Example{.kind = Example::Kind::Synopsis, .line = line, .text = match.captured()};
        } else {
            for (const QString& text : match.captured().split('\n')) {
                if (text.startsWith("    $ ")) {
                    examples << Example{.kind = Example::Kind::Command, .line = line, .text = text.mid(6)};
                } else {
                    examples.last().output << text.mid(4);
                }
                ++line;
            }
        }
    }
    return examples;
}

} // namespace pw::test
