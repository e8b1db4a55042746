#include "readers/read_grammar.h"

#include "readers/common/characters.h"
#include "readers/flex/flex_reader.h"
#include "readers/hermes/hermes_reader.h"
#include "readers/lig/lig_reader.h"
#include "readers/pwg/pwg_reader.h"
#include "readers/rex/rex_reader.h"
#include "readers/textbook/textbook_reader.h"
#include "readers/tmeta/tmeta_reader.h"
#include "readers/yacc/yacc_reader.h"

#include <array>

namespace pw {
namespace {

constexpr std::array<std::pair<std::string_view, Format>, 12> endings{{
    {".pwg", Format::Pwg},
    {".bnf", Format::Textbook},
    {".cfg", Format::Textbook},
    {".y", Format::Yacc},
    {".yy", Format::Yacc},
    {".ebnf", Format::Rex},
    {".tmeta", Format::Tmeta},
    {".bmx", Format::Tmeta},
    {".lig", Format::Lig},
    {".gr", Format::Hermes},
    {".zgr", Format::Hermes},
    {".hgr", Format::Hermes},
}};

Cursor cursorOn(const Sources& sources, uint32_t file) {
    return {sources.text(sources.fileSpan(file)), sources.fileSpan(file).begin};
}

Grammar readRules(Format format, const Sources& sources, TokenCodes& codes, Reporter& reporter) {
    const Cursor file = cursorOn(sources, 0);
    switch (format) {
    case Format::Yacc:
        return readYacc(file, codes, reporter);
    case Format::Textbook:
        return readTextbook(file, reporter);
    case Format::Rex:
        return readRex(file, reporter);
    case Format::Tmeta:
        return readTmeta(file, reporter);
    case Format::Lig:
        return readLig(file, reporter);
    case Format::Hermes:
        return readHermes(file, sources.fileName(0), reporter);
    case Format::Pwg:
        break;
    }
    return readPwg(file, reporter);
}

/// An export offers what the format's own tool generates.
void addConventions(Format format, Grammar& grammar) {
    std::vector<std::string_view>& formats = grammar.programFormats;
    if (format == Format::Rex) {
        formats.insert(formats.begin(), "xml");
        grammar.hasRexClass = true;
    } else if (format == Format::Hermes) {
        formats.insert(formats.end(), {"hermes-tree", "hermes-ast", "hermes-tokens"});
    } else if (format == Format::Tmeta) {
        formats.insert(formats.end(), {"tmeta", "tokens"});
    }
}

/// Where a format has no token numbers, a token spelled as one character has that character's.
TokenCodes characterCodesOf(const Grammar& grammar) {
    TokenCodes codes;
    for (const TokenId token : grammar.tokens.ids()) {
        for (const std::string& spelling : grammar.tokens[token].spellings) {
            if (spelling.size() == 1) {
                codes.byNumber.emplace(static_cast<unsigned char>(spelling.front()), token);
            }
        }
    }
    return codes;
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

std::string grammarEndings() {
    std::string list;
    for (const auto& [ending, format] : endings) {
        list.append(list.empty() ? "" : " ").append(ending);
    }
    return list;
}

Grammar readGrammar(Format format, const Sources& sources, Diagnostics& diagnostics) {
    return readGrammar(format, sources, diagnostics, nullptr);
}

Grammar readGrammar(Format format, const Sources& sources, Diagnostics& diagnostics, Mentions* mentions) {
    Reporter reporter(diagnostics, mentions);
    TokenCodes codes;
    Grammar grammar = readRules(format, sources, codes, reporter);
    addConventions(format, grammar);
    grammar.tokenPrefix = codes.tokenPrefix;
    if (sources.fileCount() > 1) {
        if (format != Format::Yacc) {
            codes = characterCodesOf(grammar);
        }
        grammar.lexer = readFlex(sources, grammar, codes, reporter);
    }
    diagnostics.sortByPosition();
    return grammar;
}

} // namespace pw
