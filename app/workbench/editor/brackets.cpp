#include "editor/brackets.h"

#include "editor/highlighter.h"

#include <QTextBlock>
#include <QTextCursor>

namespace pw {
namespace {

constexpr QStringView brackets = u"()[]{}";
/// The search runs at every move of the cursor.
constexpr int farthest = 100'000;

std::optional<int> partnerOf(QTextBlock line, int column, qsizetype kind) {
    const int step = kind % 2 == 0 ? 1 : -1;
    const QChar own = brackets[kind];
    const QChar other = brackets[kind + step];
    const int start = line.position();
    for (int depth = 0; line.isValid() && std::abs(line.position() - start) < farthest;) {
        const QString text = line.text();
        for (; column >= 0 && column < text.size(); column += step) {
            if ((text[column] == own || text[column] == other) && Highlighter::isCode(line, column)) {
                depth += text[column] == own ? 1 : -1;
                if (depth == 0) {
                    return line.position() + column;
                }
            }
        }
        line = step > 0 ? line.next() : line.previous();
        column = step > 0 ? 0 : line.length() - 2;
    }
    return std::nullopt;
}

} // namespace

std::optional<std::pair<int, int>> bracketPairAt(const QTextCursor& cursor) {
    const QTextBlock line = cursor.block();
    const QString text = line.text();
    for (const int column : {cursor.positionInBlock(), cursor.positionInBlock() - 1}) {
        const qsizetype kind = column >= 0 && column < text.size() ? brackets.indexOf(text[column]) : -1;
        if (kind >= 0 && Highlighter::isCode(line, column)) {
            if (const std::optional<int> partner = partnerOf(line, column, kind)) {
                return std::pair(line.position() + column, *partner);
            }
        }
    }
    return std::nullopt;
}

} // namespace pw
