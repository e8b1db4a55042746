#include "readers/flex/code_view.h"

#include "readers/common/characters.h"

namespace pw::flex {
namespace {

using Kind = HostLexeme::Kind;

bool isCloser(const HostLexeme& lexeme) {
    return isAmong(lexeme.text, {")", "]", "}"});
}

} // namespace

void appendLexeme(Cursor& cursor, Code& code) {
    const HostLexeme lexeme = takeHostLexeme(cursor);
    if (lexeme.kind != Kind::Space && lexeme.kind != Kind::Comment) {
        code.push_back(lexeme);
    }
}

Code lexemesOf(Cursor text) {
    Code code;
    while (!text.atEnd()) {
        appendLexeme(text, code);
    }
    return code;
}

std::string joined(CodeView code) {
    std::string text;
    for (const HostLexeme& lexeme : code) {
        text += !text.empty() && isWordCharacter(text.back()) && lexeme.kind == Kind::Name ? " " : "";
        text += lexeme.text;
    }
    return text;
}

bool isAt(CodeView code, size_t at, std::string_view text) {
    return at < code.size() && code[at].text == text;
}

bool isOpener(const HostLexeme& lexeme) {
    return isAmong(lexeme.text, {"(", "[", "{"});
}

size_t closerOf(CodeView code, size_t open) {
    size_t depth = 0;
    for (size_t at = open; at < code.size(); ++at) {
        depth += isOpener(code[at]) ? 1 : 0;
        if (isCloser(code[at]) && --depth == 0) {
            return at;
        }
    }
    return code.size();
}

std::vector<CodeView> splitAtCommas(CodeView code) {
    std::vector<CodeView> pieces;
    size_t begin = 0;
    for (size_t at = 0; at < code.size(); ++at) {
        if (isOpener(code[at])) {
            at = closerOf(code, at);
        } else if (code[at].text == ",") {
            pieces.push_back(code.subspan(begin, at - begin));
            begin = at + 1;
        }
    }
    pieces.push_back(code.subspan(begin));
    return pieces;
}

} // namespace pw::flex
