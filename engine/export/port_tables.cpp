#include "export/port_tables.h"

#include "base/limits.h"
#include "diagnostics/inclusion_problems.h"
#include "diagnostics/token_list_problems.h"
#include "export/target.h"
#include "output/trace_xml.h"
#include "pipeline/compilation.h"
#include "run/failure.h"
#include "run/token_list.h"
#include "tables/program_tables.h"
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

void addRuntimeTables(const Tables& tables, PortTables& port) {
    const pw_tables& view = tables.view();
    port.constants = {{"features", view.features},
                      {"token_count", view.token_count},
                      {"state_count", view.state_count},
                      {"first_peek", std::min(view.first_peek, portNowhere)},
                      {"error_token", view.error_token},
                      {"start", view.start},
                      {"whitespace_start", view.whitespace_start}};
    for (const Tables::Array& array : tables.arrays()) {
        if (array.name != "names") {
            port.arrays.push_back({std::string(array.name), array.cells});
        }
    }
    Texts names;
    for (uint32_t name = 0; name < tables.nameCount(); ++name) {
        names.emplace_back(tables.name(name));
    }
    port.texts = {{"names", std::move(names)}, {"messages", messages()}};
}

std::set<std::string> partsOf(const ExportJob& job) {
    const pw_tables& view = job.tables->view();
    const auto prints = [&](std::string_view format) {
        return std::ranges::count(job.compilation->grammar.programFormats, format) > 0;
    };
    std::set<std::string> parts = job.tables->runtimeParts();
    for (const auto& [part, isUsed] : {std::pair{"RECOVERY", view.error_token != 0},
                                       {"BACKTRACKING", (view.features & PW_BACKTRACKS) != 0},
                                       {"CONTEXTUAL", (view.features & PW_IS_CONTEXTUAL) != 0},
                                       {"XML", prints("xml")},
                                       {"HERMES", prints("hermes-ast")},
                                       {"TMETA", prints("tmeta")},
                                       {"MAIN", job.options.withMain},
                                       {"TRACE", job.options.withTrace},
                                       {"ACTIONS", !job.actions.isEmpty()},
                                       {"REX_ACTIONS", job.actions.isRexStyle},
                                       {"LEXER_CODE", !job.actions.lexerOutputs.empty()}}) {
        if (isUsed) {
            parts.insert(part);
        }
    }
    return parts;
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

void addInclusionTables(const Grammar& grammar, PortTables& port) {
    using namespace problems;
    Texts delimiters;
    Texts wordings;
    if (std::ranges::any_of(grammar.tokens,
                            [](const Token& token) { return !token.includeDelimiters.empty(); })) {
        port.parts.insert("INCLUSION");
        for (const Token& token : grammar.tokens) {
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

PortTables portTablesOf(const ExportJob& job) {
    const Grammar& grammar = job.compilation->grammar;
    PortTables port{.parts = partsOf(job)};
    addRuntimeTables(*job.tables, port);
    port.constants.insert(port.constants.end(),
                          {{"prints_old_hermes_tokens", grammar.printsOldHermesTokens ? 1U : 0U},
                           {"includes_once", grammar.includesOnce ? 1U : 0U},
                           {"input_limit", limits::inputBytes},
                           {"nesting_limit", limits::nesting}});
    const std::vector<std::string_view>& formats = job.compilation->grammar.programFormats;
    port.texts.push_back({"formats", {formats.begin(), formats.end()}});
    addTokenListTables(grammar, job.options.withMain, port);
    addInclusionTables(grammar, port);
    return port;
}

PortTrace portTraceOf(const Compilation& compilation) {
    const Grammar& grammar = compilation.grammar;
    const Program& program = compilation.analysis()->program;
    const TraceNames names = traceNamesOf(compilation);
    PortTrace trace{.endName = names.endName};
    if (names.whitespaceSymbol != 0) {
        trace.whitespaceName = compilation.analysis()->grammar.symbols.at(names.whitespaceSymbol).name;
    }
    for (const Routine& routine : program.routines) {
        if (const Rule& rule = grammar.rules[routine.rule]; !rule.isHidden) {
            trace.routines[addressOf(program, routine.entry)] = rule.name;
        }
    }
    return trace;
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
