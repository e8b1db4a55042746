#include "export/code_search.h"

#include "text/qt_strings.h"

#include <QRegularExpression>

namespace pw {

QRegularExpression linePattern(const std::string& pattern) {
    return QRegularExpression(toQString(pattern), QRegularExpression::MultilineOption);
}

std::string identifierPattern(const std::string& identifier) {
    return R"((?<![\w$\p{L}])\Q)" + identifier + R"(\E(?![\w$\p{L}]))";
}

bool hasMatch(const std::string& text, const std::string& pattern) {
    return linePattern(pattern).match(toQString(text)).hasMatch();
}

std::string replaceMatches(const std::string& text, const std::string& pattern,
                           const std::string& replacement) {
    return toQString(text).replace(linePattern(pattern), toQString(replacement)).toStdString();
}

std::string withoutStringsAndComments(const std::string& code) {
    return replaceMatches(code, R"re("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|//.*|/\*[\s\S]*?\*/)re",
                          " ");
}

std::string identifiersIn(const std::string& code) {
    return ' ' + replaceMatches(withoutStringsAndComments(code), R"(\W+)", " ") + ' ';
}

} // namespace pw
