#include "export/lean/lean_text.h"

#include "readers/common/characters.h"
#include "text/qt_strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw::lean {

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : toQString(text).toStdString()) {
        if (byte == '"' || byte == '\\') {
            literal += {'\\', byte};
        } else if (byte != '\n' && static_cast<unsigned char>(byte) < ' ') {
            literal += "\\x" + QByteArray(1, byte).toHex().toStdString();
        } else {
            literal += byte;
        }
    }
    return literal + '"';
}

std::string textBlock(std::string_view text) {
    return "\n      " + stringLiteral(text);
}

std::string onOneLine(std::string_view text) {
    return QByteArray(text.data(), static_cast<qsizetype>(text.size())).simplified().toStdString();
}

std::string pasted(const HostCode& code, const Sources& sources) {
    if (trimmed(code.text).find_first_of("\r\n") == std::string_view::npos) {
        return "\n  " + std::string(trimmed(code.text)) + '\n';
    }
    // Lean allows no tab outside strings. As a column, one counts for one blank.
    static const QRegularExpression lineEnd(QStringLiteral("\r\n?"));
    static const QRegularExpression indentingTab(QStringLiteral("(?:^|\\G) *\\K\t"),
                                                 QRegularExpression::MultilineOption);
    QString text = QString(sources.locate(code.span.begin).column - 1, u' ') + toQString(code.text);
    text.replace(lineEnd, QStringLiteral("\n")).replace(indentingTab, QStringLiteral(" "));
    return '\n' + text.toStdString() + '\n';
}

std::string variableName(const std::string& name) {
    const bool isKeyword =
        isAmong(name, {"Prop",     "Sort",    "Type",     "abbrev",   "at",        "attribute", "axiom",
                       "break",    "by",      "calc",     "catch",    "class",     "continue",  "def",
                       "deriving", "do",      "else",     "end",      "example",   "exists",    "export",
                       "extends",  "finally", "for",      "forall",   "from",      "fun",       "have",
                       "hiding",   "if",      "import",   "in",       "include",   "inductive", "infix",
                       "infixl",   "infixr",  "instance", "let",      "local",     "macro",     "match",
                       "matches",  "meta",    "mut",      "mutual",   "namespace", "notation",  "omit",
                       "opaque",   "open",    "partial",  "postfix",  "prefix",    "private",   "protected",
                       "public",   "repeat",  "return",   "scoped",   "section",   "show",      "structure",
                       "suffices", "syntax",  "then",     "theorem",  "try",       "universe",  "unless",
                       "unsafe",   "until",   "using",    "variable", "where",     "while",     "with"});
    return isKeyword ? "«" + name + "»" : name;
}

void NumberRows::add(std::initializer_list<size_t> numbers) {
    for (const size_t number : numbers) {
        addDigits(std::to_string(number));
    }
}

void NumberRows::addMask(std::span<const uint32_t> members) {
    constexpr uint32_t wordBits = 32;
    constexpr uint64_t base = 1'000'000'000;
    std::vector<uint32_t> words(members.empty() ? 0 : (std::ranges::max(members) / wordBits) + 1);
    for (const uint32_t member : members) {
        words[member / wordBits] |= 1U << (member % wordBits);
    }
    std::string digits;
    while (!words.empty()) {
        uint64_t remainder = 0;
        for (size_t word = words.size(); word-- > 0;) {
            remainder = (remainder << wordBits) | words[word];
            words[word] = static_cast<uint32_t>(remainder / base);
            remainder %= base;
        }
        if (words.back() == 0) {
            words.pop_back();
        }
        digits.insert(0,
                      words.empty() ? std::to_string(remainder) : std::to_string(base + remainder).substr(1));
    }
    addDigits(digits.empty() ? "0" : digits);
}

uint32_t NumberRows::endRow() {
    m_text += '\n';
    return m_rowCount++;
}

void NumberRows::addDigits(std::string_view digits) {
    m_text.append(m_text.empty() || m_text.back() == '\n' ? "" : " ").append(digits);
}

} // namespace pw::lean
