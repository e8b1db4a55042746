#include "export/port_tables.h"

#include "base/limits.h"
#include "diagnostics/inclusion_problems.h"
#include "diagnostics/token_list_problems.h"
#include "pipeline/compilation.h"
#include "run/failure.h"
#include "run/inclusion.h"
#include "run/token_list.h"
#include "text/utf8.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

using Texts = std::vector<std::string>;

Texts wordingsOf(std::initializer_list<Problem> problems) {
    Texts texts;
    for (const Problem& problem : problems) {
        texts.emplace_back(problem.text);
    }
    return texts;
}

Texts messages() {
    Texts texts{""};
    for (int status = PW_OK + 1; status < PW_STATUS_COUNT; ++status) {
        texts.emplace_back(problemOf(static_cast<pw_status>(status)).text);
    }
    return texts;
}

Texts nodeKeysOf(const Tables& tables, const Cells& productions) {
    const pw_tables& view = tables.view();
    std::set<std::string> keys;
    // An LR parser never reduces its first production.
    for (size_t row = view.state_count > 0 ? PW_PRODUCTION_SIZE : 0; row < productions.size();
         row += PW_PRODUCTION_SIZE) {
        const uint32_t left = productions[row + PW_PRODUCTION_LEFT];
        const uint32_t shape = productions[row + PW_PRODUCTION_SHAPE];
        if (shape == 0 && (view.symbol_flags[left] & PW_IS_HIDDEN) == 0) {
            keys.emplace(tables.name(left));
        }
        for (const pw_cell* step = view.shapes + shape; step[0] != PW_SHAPE_DONE; step += 3) {
            if (step[0] == PW_SHAPE_NODE || step[0] == PW_SHAPE_NAMED) {
                keys.emplace(tables.name(step[1]));
            }
        }
    }
    return {keys.begin(), keys.end()};
}

void addRuntimeTables(const Tables& tables, PortTables& port) {
    const pw_tables& view = tables.view();
    port.constants = {{"features", view.features},
                      {"token_count", view.token_count},
                      {"state_count", view.state_count},
                      {"first_peek", std::min(view.first_peek, portNowhere)},
                      {"error_token", view.error_token},
                      {"start", view.start},
                      {"whitespace_start", view.whitespace_start}};
    Texts names;
    for (const Tables::Array& array : tables.arrays()) {
        if (array.name == "productions") {
            port.nodeKeys = nodeKeysOf(tables, array.cells);
        }
        if (array.name != "names") {
            port.arrays.push_back({std::string(array.name), array.cells});
        }
        while (array.name == "names" && names.size() + 1 < array.cells.size()) {
            names.emplace_back(tables.name(names.size()));
        }
    }
    port.texts = {{"names", std::move(names)}, {"messages", messages()}};
    port.parts = tables.runtimeParts();
    for (const auto& [part, isUsed] : {std::pair{"RECOVERY", view.error_token != 0},
                                       {"BACKTRACKING", (view.features & PW_BACKTRACKS) != 0},
                                       {"CONTEXTUAL", (view.features & PW_IS_CONTEXTUAL) != 0}}) {
        if (isUsed) {
            port.parts.insert(part);
        }
    }
}

Texts addFormats(Format format, std::set<std::string>& parts) {
    switch (format) {
    case Format::Rex:
        parts.insert("XML");
        return {"xml", "term", "json"};
    case Format::Hermes:
        parts.insert("HERMES");
        return {"term", "json", "hermes-tree", "hermes-ast", "hermes-tokens"};
    case Format::Tmeta:
        parts.insert("TMETA");
        return {"term", "json", "tmeta", "tokens"};
    default:
        return {"term", "json"};
    }
}

void addTokenListTables(const Grammar& grammar, bool withMain, PortTables& port) {
    using namespace problems;
    Texts terminals;
    Cells tokens;
    Texts wordings;
    if (withMain) {
        for (const auto& [name, token] : terminalsOf(grammar)) {
            terminals.emplace_back(name);
            tokens.push_back(indexOf(token));
        }
        wordings = wordingsOf({listLacksEitherMark, listLacksMark, listLacksString, listLacksNumber,
                               listLacksTerminal, listHasOpenString, listHasBadEscape, listHasBadBase64,
                               listGoesOn, unknownTerminal});
    }
    port.arrays.push_back({"terminal_tokens", std::move(tokens)});
    port.texts.push_back({"terminals", std::move(terminals)});
    port.texts.push_back({"list_messages", std::move(wordings)});
}

void addInclusionTables(const Parser& parser, PortTables& port) {
    using namespace problems;
    Texts delimiters;
    Texts wordings;
    if (includesFiles(parser)) {
        port.parts.insert("INCLUSION");
        for (const Token& token : parser.compilation().grammar.tokens) {
            delimiters.push_back(token.includeDelimiters);
        }
        wordings = wordingsOf({includeWithoutPath, includeMissing, includeNotRegular, includeUnreadable,
                               includeCycle, includeTooDeep, includeTooLarge});
    }
    port.texts.push_back({"include_delimiters", std::move(delimiters)});
    port.texts.push_back({"inclusion_messages", std::move(wordings)});
}

void appendLeadingDigits(std::string& text, uint32_t number) {
    if (number > 0) {
        appendLeadingDigits(text, number / 32);
        text += static_cast<char>(']' + (number % 32));
    }
}

} // namespace

PortTables portTablesOf(const Parser& parser, bool withMain) {
    const Grammar& grammar = parser.compilation().grammar;
    PortTables port;
    addRuntimeTables(parser.tables(), port);
    port.constants.insert(port.constants.end(),
                          {{"prints_old_hermes_tokens", grammar.printsOldHermesTokens ? 1U : 0U},
                           {"includes_once", grammar.includesOnce ? 1U : 0U},
                           {"input_limit", limits::inputBytes},
                           {"nesting_limit", limits::nesting}});
    port.texts.push_back({"formats", addFormats(parser.compilation().request.format, port.parts)});
    addTokenListTables(grammar, withMain, port);
    addInclusionTables(parser, port);
    if (withMain) {
        port.parts.insert("MAIN");
    }
    return port;
}

std::string packNumbers(const Cells& numbers) {
    std::string text;
    for (size_t at = 0; at < numbers.size();) {
        uint32_t repeats = 0;
        while (at >= 2 && at + repeats < numbers.size() &&
               numbers[at + repeats] == numbers[at + repeats - 2]) {
            ++repeats;
        }
        if (repeats >= 3) {
            appendLeadingDigits(text, repeats);
            text += '!';
            at += repeats;
        } else {
            const uint32_t number = std::min(numbers[at++], portNowhere);
            appendLeadingDigits(text, number / 32);
            text += static_cast<char>('0' + (number % 32));
        }
    }
    return text;
}

Cells numbersOfTexts(const std::vector<std::string>& texts) {
    Cells numbers;
    for (const std::string& text : texts) {
        numbers.push_back(text.size());
        for (const char byte : text) {
            numbers.push_back(static_cast<unsigned char>(byte));
        }
    }
    return numbers;
}

std::vector<std::string_view> cutIntoPieces(std::string_view text, size_t size) {
    std::vector<std::string_view> pieces;
    for (size_t at = 0; at < text.size(); at += size) {
        pieces.push_back(text.substr(at, size));
    }
    return pieces;
}

std::string portStringLiteral(std::string_view text, WideEscape wide) {
    std::string literal = "\"";
    for (size_t at = 0; at < text.size();) {
        const Decoded decoded = decodeUtf8(text.substr(at));
        const uint32_t code = decoded.codePoint;
        at += decoded.length;
        // Java reads \u000a as the end of the line.
        if (const size_t known = std::u32string_view(U"\"\\\n\r\t").find(decoded.codePoint);
            known != std::string_view::npos) {
            literal += {'\\', "\"\\nrt"[known]};
        } else if (code >= ' ' && code <= '~') {
            literal += static_cast<char>(code);
        } else if (code <= 0xFFFF) {
            literal += fmt::format("\\u{:04x}", code);
        } else if (wide == WideEscape::CapitalU) {
            literal += fmt::format("\\U{:08x}", code);
        } else {
            literal += fmt::format("\\u{:04x}\\u{:04x}", 0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF));
        }
    }
    return literal + '"';
}

} // namespace pw
