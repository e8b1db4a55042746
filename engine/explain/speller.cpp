#include "explain/speller.h"

#include "explain/simulator.h"
#include "lexer/pattern_sample.h"
#include "pipeline/compilation.h"
#include "run/parser.h"
#include "text/utf8.h"

#include <algorithm>
#include <set>

namespace pw {
namespace {

constexpr std::string_view blanks = " \t\n\v\f\r";
constexpr size_t mostModeStacks = 64;

/// One byte of each class, the most readable first.
std::vector<uint8_t> readableBytes(const Dfa& dfa) {
    std::string order = "abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (char byte = '!'; byte <= '~'; ++byte) {
        order += byte;
    }
    order += " \n\t";
    for (int byte = UINT8_MAX; byte >= 0; --byte) {
        order += static_cast<char>(byte ^ 0x7F);
    }
    std::vector<uint8_t> bytes;
    std::vector<bool> isTaken(dfa.classCount);
    for (const char character : order) {
        const auto byte = static_cast<uint8_t>(character);
        if (!isTaken[dfa.classOf[byte]]) {
            isTaken[dfa.classOf[byte]] = true;
            bytes.push_back(byte);
        }
    }
    return bytes;
}

/// What must follow a match is left to the separator, or to the next token.
void dropTrailing(const Patterns& patterns, const LexerRule& rule, std::string& text) {
    if (rule.trailing && patterns[*rule.pattern].hasFixedBytes()) {
        text.resize(std::min<size_t>(text.size(), patterns[*rule.pattern].shortest));
    } else if (rule.trailing) {
        for (uint32_t count = patterns[*rule.trailing].fewestCharacters; count > 0 && !text.empty();
             --count) {
            const auto size = static_cast<uint32_t>(text.size());
            text.resize(wholeCharacters(text, {size - 1, size}).begin);
        }
    }
}

void change(std::vector<ModeId>& modes, const std::vector<ModeChange>& changes) {
    for (const ModeChange& one : changes) {
        if (one.kind == ModeChange::Kind::Switch) {
            modes.back() = one.target;
        } else if (one.kind == ModeChange::Kind::Push) {
            modes.push_back(one.target);
        } else if (modes.size() > 1) {
            modes.pop_back();
        }
    }
}

} // namespace

std::string SpelledInput::marked(std::optional<size_t> position) const {
    std::string whole = text;
    if (position) {
        const uint32_t at = spans[*position].begin;
        whole.insert(at,
                     std::string(at > 0 && text[at - 1] != ' ' ? " •" : "•") + (at < text.size() ? " " : ""));
    }
    std::string line;
    for (const char byte : whole) {
        const size_t blank = blanks.find(byte);
        if (blank != std::string_view::npos && byte != ' ') {
            line += {'\\', std::string_view(" tnvfr")[blank]};
        } else if (static_cast<uint8_t>(byte) < ' ') {
            line += {'^', static_cast<char>('@' + byte)};
        } else {
            line += byte;
        }
    }
    return line.empty() ? "ε" : line;
}

Speller::Speller(std::shared_ptr<const Compilation> compilation, const Cancellation& cancellation)
    : m_compilation(std::move(compilation)), m_cancellation(cancellation) {
    if (!m_compilation->dfa) {
        sampleSpellings();
        return;
    }
    const std::span<const uint32_t> starts = m_compilation->dfa->starts;
    // A contextual lexer's modes are the parser's token sets, which no text switches.
    const size_t startsPerMode = m_compilation->lexerOverSets ? starts.size() : 2;
    for (size_t first = 0; first < starts.size(); first += startsPerMode) {
        cancellation.throwIfRequested();
        m_samples.add(samplesFrom(starts.subspan(first, startsPerMode)));
    }
    sampleBacktrackingRules();
}

void Speller::addSample(const LexerRule& rule, std::string text, std::vector<Sample>& samples) {
    Sample sample{.text = std::move(text), .modeChanges = rule.modeChanges};
    if (rule.outcome == LexerRule::Outcome::Token) {
        sample.token = symbolOf(rule.firstToken());
    }
    for (size_t index = 1; index < rule.emissions.size(); ++index) {
        sample.furtherTokens.push_back(symbolOf(rule.emissions[index].token));
    }
    if (sample.token || rule.outcome == LexerRule::Outcome::Skip) {
        samples.push_back(std::move(sample));
    }
}

void Speller::sampleBacktrackingRules() {
    const LexerSpec& lexer = m_compilation->lexer();
    for (const auto& [number, entry] : m_compilation->patternProgram.entries) {
        const LexerRule& rule = lexer.rules[number];
        const std::string text = sampleOf(lexer.patterns, *rule.pattern);
        for (const ModeId mode : m_compilation->lexerOverSets ? std::vector{initialMode} : rule.modes) {
            addSample(rule, text, m_samples[mode]);
        }
    }
}

void Speller::sampleSpellings() {
    std::vector<Sample>& samples = m_samples.emplace_back();
    std::set<std::string_view> claimed;
    for (const TokenId token : m_compilation->grammar.tokens.ids()) {
        for (const std::string& spelling : m_compilation->grammar.tokens[token].spellings) {
            if (!spelling.empty() && claimed.insert(spelling).second) {
                samples.push_back({spelling, symbolOf(token)});
            }
        }
    }
    m_isPlain = std::ranges::all_of(
        claimed, [](std::string_view one) { return one.find_first_of(blanks) == std::string_view::npos; });
    if (std::ranges::all_of(claimed, [](std::string_view one) { return one.size() == 1; })) {
        std::swap(m_separators[0], m_separators[1]);
    }
}

std::vector<Speller::Sample> Speller::samplesFrom(std::span<const uint32_t> starts) const {
    const Dfa& dfa = *m_compilation->dfa;
    const std::vector<LexerRule>& rules = m_compilation->lexer().rules;
    const std::vector<uint8_t> bytes = readableBytes(dfa);
    struct Visit {
        uint32_t state;
        uint32_t parent;
        uint8_t byte;
    };
    // The starts have visits of their own, so that nothing is sampled as the empty text.
    const size_t startCount = starts.size();
    std::vector<Visit> visits;
    std::ranges::transform(starts, std::back_inserter(visits), [](uint32_t start) { return Visit{start}; });
    std::vector<Sample> samples;
    std::vector<bool> isVisited(dfa.stateCount());
    std::vector<bool> isSampled(rules.size());
    isVisited[0] = true;
    for (uint32_t index = 0; index < visits.size(); ++index) {
        const uint32_t state = visits[index].state;
        for (const uint8_t byte : bytes) {
            if (const uint32_t target = dfa.target(state, dfa.classOf[byte]); !isVisited[target]) {
                isVisited[target] = true;
                visits.push_back({target, index, byte});
            }
        }
        // From a start, only a token for the end of the input is complete.
        const uint32_t atEnd = dfa.winner[dfa.target(state, dfa.classOf[Dfa::endSymbol])];
        const uint32_t winner = index < startCount ? atEnd : dfa.winner[state];
        if (winner >= rules.size() || isSampled[winner]) {
            continue;
        }
        isSampled[winner] = true;
        std::string text;
        for (uint32_t at = index; at >= startCount; at = visits[at].parent) {
            text += static_cast<char>(visits[at].byte);
        }
        std::ranges::reverse(text);
        dropTrailing(m_compilation->lexer().patterns, rules[winner], text);
        addSample(rules[winner], std::move(text), samples);
    }
    return samples;
}

std::vector<bool> Speller::spellableTokens() const {
    std::vector<bool> hasText(m_compilation->grammar.tokens.size());
    for (const std::vector<Sample>& samples : m_samples) {
        for (const Sample& sample : samples) {
            hasText[indexOf(sample.token.value_or(endMarker))] = true;
            for (const SymbolId further : sample.furtherTokens) {
                hasText[indexOf(further)] = true;
            }
        }
    }
    hasText[indexOf(endMarker)] = true;
    return hasText;
}

std::vector<const Speller::Sample*> Speller::wayTo(SymbolId token, const Modes& modes) const {
    std::vector<std::pair<Modes, std::vector<const Sample*>>> ways{{modes, {}}};
    for (size_t index = 0; index < ways.size(); ++index) {
        for (const Sample& sample : m_samples[ways[index].first.back()]) {
            if (sample.token != token && (sample.token || sample.modeChanges.empty())) {
                continue;
            }
            auto way = ways[index];
            way.second.push_back(&sample);
            if (sample.token) {
                return way.second;
            }
            change(way.first, sample.modeChanges);
            if (ways.size() < mostModeStacks) {
                ways.push_back(std::move(way));
            }
        }
    }
    return {};
}

SpelledInput Speller::write(const Tokens& tokens, std::string_view separator) const {
    SpelledInput example{.tokens = tokens, .isInput = true};
    Modes modes{initialMode};
    const auto end = [&] { return static_cast<uint32_t>(example.text.size()); };
    const auto skipsSeparator = [&] {
        if (!m_compilation->dfa || m_compilation->lexerOverSets) {
            return true;
        }
        const Dfa& dfa = *m_compilation->dfa;
        const std::vector<LexerRule>& rules = m_compilation->lexer().rules;
        const uint32_t byteClass = dfa.classOf[static_cast<uint8_t>(separator.front())];
        const uint32_t winner = dfa.winner[dfa.target(dfa.starts[indexOf(modes.back()) * 2], byteClass)];
        return winner < rules.size() && rules[winner].outcome == LexerRule::Outcome::Skip &&
               rules[winner].modeChanges.empty();
    };
    std::span<const SymbolId> given;
    for (const SymbolId token : tokens) {
        const bool isGiven = !given.empty() && given.front() == token;
        given = given.subspan(isGiven ? 1 : given.size());
        if (token == endMarker || isGiven) {
            example.spans.push_back({end(), end()});
            continue;
        }
        const std::vector<const Sample*> way = wayTo(token, modes);
        if (way.size() == 1 && way[0]->text.empty()) {
            example.spans.push_back({end(), end()});
            continue;
        }
        if (end() > 0 && (way.empty() || !example.isInput)) {
            example.text += ' ';
        } else if (end() > 0 && !separator.empty() && skipsSeparator()) {
            example.text += separator;
        }
        uint32_t begin = end();
        if (way.empty()) {
            example.isInput = false;
            example.text += m_compilation->analysis()->grammar.symbols[token].name;
        }
        for (const Sample* sample : way) {
            begin = end();
            example.text += sample->text;
            change(modes, sample->modeChanges);
            given = sample->furtherTokens;
        }
        example.spans.push_back({begin, end()});
    }
    return example;
}

bool Speller::lexesBack(const SpelledInput& example) {
    Tokens wanted = example.tokens;
    while (!wanted.empty() && wanted.back() == endMarker) {
        wanted.pop_back();
    }
    if (m_isPlain) {
        return std::ranges::find(wanted, endMarker) == wanted.end();
    }
    if (!m_parser) {
        m_parser = std::make_shared<Parser>(m_compilation, m_cancellation);
    }
    const Run run = m_parser->tokenize(example.text);
    if (m_compilation->lexerOverSets && m_compilation->lr && run.error) {
        // Such a lexer reads only as far as the parser gets.
        const size_t shifted = leavesOf(Simulator(*m_compilation->lr).run(example.tokens).moves).size();
        wanted.resize(std::min(wanted.size(), std::max(shifted, run.tokens.size())));
    }
    return (!run.error || m_compilation->lexerOverSets) &&
           std::ranges::equal(run.tokens, wanted, {}, [](const Lexeme& one) { return symbolOf(one.token); });
}

std::vector<SpelledInput> Speller::candidates(const Tokens& tokens) const {
    std::vector<SpelledInput> examples;
    for (const std::string_view separator : m_separators) {
        if (SpelledInput example = write(tokens, separator); example.isInput) {
            examples.push_back(std::move(example));
        }
    }
    return examples;
}

SpelledInput Speller::spell(const Tokens& tokens) {
    for (SpelledInput& example : candidates(tokens)) {
        if (lexesBack(example)) {
            return std::move(example);
        }
    }
    SpelledInput example = write(tokens, " ");
    example.isInput = false;
    return example;
}

} // namespace pw
