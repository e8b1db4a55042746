#include "export/direct/scanner_code.h"

#include "export/direct/c_text.h"
#include "export/direct/words.h"
#include "tables/tables.h"
#include "text/composing.h"

#include <algorithm>

namespace pw::direct {
namespace {

/// The code repeats a state in each function that can reach it.
constexpr size_t mostCodedStates = 600;
/// A token with more, such as a name in any script, is coded only as far as it is ASCII.
constexpr size_t mostStatesBeyondAscii = 64;

constexpr std::string_view giveUp = "return pw_find(PW_FOUND_NOTHING, at);\n";

class ScannerWriter {
public:
    explicit ScannerWriter(const Tables& tables) : m_tables(tables.view()), m_lexer(tables) {}

    ScannerCode run() {
        ScannerCode code;
        m_words = findWords(m_lexer, m_runs);
        mapWidestOpeningRun();
        if (const std::string functions = entryFunctions(); functions.empty()) {
            m_runs = {};
        } else {
            code.scanner = m_runs.takeCode() + functions;
        }
        if ((m_tables.features & PW_IS_CONTEXTUAL) == 0) {
            code.lookahead = lookahead(firstKinds(!code.scanner.empty(), code.groups), !code.scanner.empty());
            code.usesMap = m_runs.usesMap();
            code.lookahead.insert(0, m_runs.takeCode());
            for (TokenGroup& group : code.groups) {
                code.lookahead += fmt::format("PW_DEFINE_GROUP({0}_token, {0})\n\n", group.function);
                group.function += "_token";
            }
        }
        return code;
    }

private:
    uint32_t numberOf(uint32_t state) const { return state / m_lexer.rowSize(); }

    std::string functionOf(uint32_t entry) const {
        return m_words.entries.contains(entry) ? "pw_scan_word" : fmt::format("pw_scan_{}", numberOf(entry));
    }

    std::string resultOf(uint32_t state) const {
        return fmt::format("return pw_find({}, at);\n", m_lexer.kind(state));
    }

    /// Without words, the commonest run is likely the widest that follows a token's first byte: a string.
    void mapWidestOpeningRun() {
        ByteSet widest;
        for (uint32_t byte = 0; byte < asciiCount; ++byte) {
            const uint32_t entry = m_lexer.firstEntry(byte);
            const ByteSet loop = m_lexer.loop(entry);
            if (loop.count() > widest.count() && suitsBlocks(loop) && !plainTokensFrom(entry).empty()) {
                widest = loop;
            }
        }
        if (widest.any()) {
            m_runs.useMapFor(widest);
        }
    }

    /// A function for each state that a first byte in ASCII can lead to, and the one that chooses among them.
    std::string entryFunctions() {
        std::set<uint32_t> entries;
        for (const uint32_t start : m_lexer.starts()) {
            for (uint32_t byte = 0; byte < asciiCount; ++byte) {
                entries.insert(m_lexer.next(start, byte));
            }
        }
        entries.erase(0);
        std::string functions = m_words.code;
        std::string cases;
        size_t codedStates = 0;
        for (const uint32_t entry : entries) {
            const bool isFinal = m_lexer.edges(entry).empty();
            cases += fmt::format("    case {}: ", numberOf(entry)) +
                     (isFinal && !m_words.entries.contains(entry)
                          ? resultOf(entry)
                          : fmt::format("return {}(NULL, text, at, limit);\n", functionOf(entry)));
            if (isFinal || m_words.entries.contains(entry)) {
                continue;
            }
            std::vector<uint32_t> states = m_lexer.reachableFrom(entry, byteCount);
            if (states.size() > mostStatesBeyondAscii) {
                states = m_lexer.reachableFrom(entry, asciiCount);
            }
            if ((codedStates += states.size()) > mostCodedStates) {
                return {};
            }
            functions += entryFunction(states);
        }
        return fmt::format(
            "{}/* Scans on from the state after a token's first byte. */\n"
            "PW_ALIGNED pw_found pw_scan_directly(uint32_t entry, const unsigned char* text, size_t "
            "at, size_t limit) {{\n"
            "    (void)text;\n    (void)limit;\n"
            "    switch (entry / {}) {{\n{}    default: {}    }}\n}}\n\n",
            functions, m_lexer.rowSize(), cases, giveUp);
    }

    std::string entryFunction(std::span<const uint32_t> states) {
        std::set<uint32_t> targets;
        std::vector<std::string> bodies;
        for (const uint32_t state : states) {
            bodies.push_back(stateCode(state, states, targets));
        }
        std::string code;
        for (size_t i = 0; i < states.size(); ++i) {
            code += targets.contains(states[i]) ? fmt::format("state_{}:\n", numberOf(states[i])) : "";
            code += indented(bodies[i]);
        }
        const bool readsByte = code.find("byte = ") != std::string::npos;
        return fmt::format("PW_HOT pw_found {}(const pw_map* map, const unsigned char* text, size_t at, "
                           "size_t limit) {{\n{}{}{}}}\n\n",
                           functionOf(states[0]), readsByte ? "    unsigned char byte;\n" : "",
                           code.find(" map,") == std::string::npos ? "    (void)map;\n" : "", code);
    }

    /// Adds the states that it jumps to.
    std::string stateCode(uint32_t state, std::span<const uint32_t> coded, std::set<uint32_t>& targets) {
        std::map<uint32_t, ByteSet> edges = m_lexer.edges(state);
        if (edges.empty()) {
            return resultOf(state);
        }
        std::string code;
        if (const ByteSet loop = m_lexer.loop(state); suitsBlocks(loop)) {
            code = m_runs.pass(loop);
            edges.erase(state);
        }
        code += fmt::format("if (at >= limit) {}", giveUp);
        ByteSet uncoded;
        std::string tests;
        for (const auto& [target, bytes] : edges) {
            if (std::ranges::find(coded, target) == coded.end()) {
                uncoded |= bytes;
                continue;
            }
            targets.insert(target);
            const std::string jump = fmt::format("++at; goto state_{};", numberOf(target));
            if (bytes.all()) {
                return fmt::format("{}(void)text;\n{}\n", code, jump);
            }
            tests += fmt::format("if ({}) {{ {} }}\n", m_runs.byteTest(bytes), jump);
        }
        tests += uncoded.any() ? fmt::format("if ({}) {}", m_runs.byteTest(uncoded), giveUp) : "";
        return code + (tests.empty() ? "" : "byte = text[at];\n") + tests + resultOf(state);
    }

    /// For each byte the token that it is by itself, or the group of those that it begins, or else 0.
    std::vector<uint32_t> firstKinds(bool hasFunctions, std::vector<TokenGroup>& groups) const {
        std::vector<uint32_t> kinds(byteCount);
        for (uint32_t byte = 0; byte < asciiCount; ++byte) {
            const uint32_t entry = m_lexer.firstEntry(byte);
            if (entry == 0 || m_lexer.edges(entry).empty()) {
                kinds[byte] = m_lexer.token(entry).value_or(0);
                continue;
            }
            const std::set<uint32_t> tokens = plainTokensFrom(entry);
            if (hasFunctions && !tokens.empty() && m_tables.modes[PW_MODE_MAY_END] == 0) {
                auto group = std::ranges::find(groups, functionOf(entry), &TokenGroup::function);
                if (group == groups.end()) {
                    group = groups.insert(group, {functionOf(entry), {}});
                }
                group->tokens.insert(tokens.begin(), tokens.end());
                kinds[byte] = m_tables.token_count + static_cast<uint32_t>(group - groups.begin());
            }
        }
        return kinds;
    }

    /// Empty if a match can also be skipped, change the mode or end the input.
    std::set<uint32_t> plainTokensFrom(uint32_t entry) const {
        std::set<uint32_t> tokens;
        for (const uint32_t state : m_lexer.reachableFrom(entry, PW_END_SYMBOL + 1)) {
            if (m_lexer.token(state).value_or(PW_END_TOKEN) != PW_END_TOKEN) {
                tokens.insert(*m_lexer.token(state));
            } else if (m_lexer.result(state) != PW_NO_MATCH) {
                return {};
            }
        }
        return tokens;
    }

    /// The largest set of bytes of which any run is skipped, whatever follows it.
    ByteSet findBlanks() const {
        ByteSet blanks;
        const auto staysBlank = [&](uint32_t state) {
            const auto isBlank = [&](const auto& edge) { return (edge.second & ~blanks).none(); };
            return m_lexer.result(state) == PW_PLAIN_SKIP && m_lexer.next(state, PW_END_SYMBOL) == 0 &&
                   std::ranges::all_of(m_lexer.edges(state), isBlank);
        };
        for (uint32_t byte = 0; byte < byteCount; ++byte) {
            blanks[byte] = m_lexer.result(m_lexer.firstEntry(byte)) == PW_PLAIN_SKIP;
        }
        for (ByteSet before; blanks != before;) {
            before = blanks;
            for (uint32_t byte = 0; byte < byteCount; ++byte) {
                blanks[byte] = blanks[byte] &&
                               std::ranges::all_of(m_lexer.reachableFrom(m_lexer.firstEntry(byte), byteCount),
                                                   staysBlank);
            }
        }
        return blanks;
    }

    std::string lookahead(std::span<const uint32_t> kinds, bool hasFunctions) {
        constexpr std::string_view form = R"(/* Passes over what is skipped. */
PW_ALIGNED pw_found pw_look_past_skips(pw_direct* parser, const unsigned char* text, size_t at) {{
    const size_t limit = parser->limit;
    while (at < limit) {{
{}        parser->begin = at;
        if (pw_first_kinds[text[at]] != 0) return pw_find(pw_first_kinds[text[at]], at + 1);
{}    }}
    return pw_ask_scanner(parser, 0, at);
}}

PW_ALIGNED pw_found pw_look_further(pw_direct* parser, const unsigned char* text, size_t at) {{
{}    return pw_look_past_skips(parser, text, at);
}}

PW_HOT pw_look pw_look_from(pw_direct* parser, const unsigned char* text, size_t at) {{
    if (!PW_RARELY(at >= parser->limit)) {{
        if (pw_first_kinds[text[at]] != 0) return pw_look_at_byte(pw_first_kinds[text[at]], at);
{}    }}
    return pw_look_at(parser, pw_look_further(parser, text, at));
}}

)";
        constexpr std::string_view passBlanks =
            R"(        const size_t blanks = at;
        at = pw_pass({}, text, at, limit);
        if (at >= limit) break;
        parser->indentation = (uint32_t)(at - blanks);
)";
        constexpr std::string_view passIndentation =
            R"(    const size_t next = at + parser->indentation;
    if (next < parser->limit && pw_is_run_of(parser->indentation, {}, text + at) && pw_first_kinds[text[next]] != 0) {{
        parser->begin = next;
        return pw_find(pw_first_kinds[text[next]], next + 1);
    }}
)";
        constexpr std::string_view scanOn =
            R"(        const uint32_t start = pw_start_state(&pw_grammar, &parser->scanner, 0, (uint32_t)at);
        const pw_found found = pw_scan_directly(pw_next_state(&pw_grammar, start, text[at]), text, at + 1, limit);
        if (found.kind == PW_FOUND_NOTHING) break;
        if (found.kind != PW_FOUND_SKIP) return found;
        at = found.end;
)";
        constexpr std::string_view passSpace =
            R"(        if (text[at] == ' ' && pw_first_kinds[text[at + 1]] != 0)
            return pw_look_at_byte(pw_first_kinds[text[at + 1]], at + 1);
)";
        const ByteSet blanks = findBlanks();
        const std::string stops = suitsBlocks(blanks) ? m_runs.stopTest(blanks) : "";
        return numberArray("pw_first_kinds", kinds) +
               fmt::format(form, stops.empty() ? "" : fmt::format(passBlanks, stops),
                           hasFunctions ? scanOn : "        break;\n",
                           stops.empty() ? "" : fmt::format(passIndentation, stops),
                           blanks[' '] ? passSpace : "");
    }

    const pw_tables& m_tables;
    LexerGraph m_lexer;
    RunFunctions m_runs;
    Words m_words;
};

} // namespace

ScannerCode scannerCode(const Tables& tables) {
    return ScannerWriter(tables).run();
}

} // namespace pw::direct
