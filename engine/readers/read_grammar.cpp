#include "readers/read_grammar.h"

#include "readers/common/characters.h"
#include "readers/pwg/pwg_reader.h"
#include "readers/yacc/yacc_reader.h"

#include <array>

namespace pw {
namespace {

constexpr std::array<std::pair<std::string_view, Format>, 5> endings{{
    {".pwg", Format::Pwg},
    {".bnf", Format::Textbook},
    {".cfg", Format::Textbook},
    {".y", Format::Yacc},
    {".yy", Format::Yacc},
}};

Cursor cursorOn(const Sources& sources, uint32_t file) {
    return {sources.text(sources.fileSpan(file)), sources.fileSpan(file).begin};
}

Grammar readRules(Format format, Cursor file, TokenCodes& codes, Reporter& reporter) {
    switch (format) {
    case Format::Yacc:
        return readYacc(file, codes, reporter);
    case Format::Textbook:
    case Format::Pwg:
        break;
    }
    return readPwg(file, reporter);
}

} // namespace

std::optional<Format> formatOfFile(std::string_view fileName) {
    const std::string name = asciiLowerCase(fileName);
    for (const auto& [ending, format] : endings) {
        if (name.ends_with(ending)) {
            return format;
        }
    }
    return std::nullopt;
}

Grammar readGrammar(Format format, const Sources& sources, Diagnostics& diagnostics) {
    Reporter reporter(diagnostics);
    TokenCodes codes;
    Grammar grammar = readRules(format, cursorOn(sources, 0), codes, reporter);
    diagnostics.sortByPosition();
    return grammar;
}

} // namespace pw
