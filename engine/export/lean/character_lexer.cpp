#include "export/lean/character_lexer.h"

#include "base/interner.h"
#include "grammar/grammar.h"
#include "lexer/determinize.h"
#include "text/utf8.h"

#include <algorithm>
#include <array>
#include <set>

namespace pw::lean {
namespace {

using Kind = Pattern::Kind;
using Outcome = LexerRule::Outcome;

constexpr char32_t lastAscii = 0x7F;
constexpr char32_t lastByte = 0xFF;

bool isPlain(const LexerRule& rule) {
    const bool givesTokenAtEnd = !rule.pattern && rule.outcome == Outcome::Token && rule.token != endOfInput;
    return !rule.trailing && !rule.onlyAtLineStart && !rule.firstBytes && !rule.isNonGreedy &&
           rule.emissions.empty() && rule.outcome != Outcome::SkipByRule && !givesTokenAtEnd;
}

/// The bytes of the first few patterns, for as long as each is one fixed byte.
std::string leadingBytes(const Patterns& patterns, std::span<const PatternId> parts) {
    std::string bytes;
    for (const PatternId part : parts.first(std::min<size_t>(parts.size(), 4))) {
        const std::vector<CharSet::Range>& ranges = patterns[part].set.ranges();
        if (patterns[part].kind != Kind::Byte || ranges.size() != 1 || ranges[0].first != ranges[0].last) {
            break;
        }
        bytes += static_cast<char>(ranges[0].first);
    }
    return bytes;
}

} // namespace

CharacterLexer::CharacterLexer(const LexerSpec& original, const Cancellation& cancellation)
    : m_spec{.lexesWholeInput = original.lexesWholeInput, .modes = original.modes, .rules = original.rules} {
    if (original.policy != LexerSpec::Policy::Longest || original.isContextual ||
        !original.preferences.empty() || std::ranges::any_of(original.modes, &LexerMode::mayEndAnywhere)) {
        throw BeyondLeanLexer{};
    }
    for (LexerRule& rule : m_spec.rules) {
        if (!isPlain(rule)) {
            throw BeyondLeanLexer{rule.span};
        }
        if (rule.pattern) {
            rule.pattern = convert(original.patterns, *rule.pattern, rule.span);
        }
    }
    findClasses();
    findStates(cancellation);
}

PatternId CharacterLexer::convert(const Patterns& patterns, PatternId id, Span rule) {
    if (const auto known = m_converted.find(id); known != m_converted.end()) {
        return known->second;
    }
    const Pattern& pattern = patterns[id];
    const CharSet high = pattern.set.without({0, lastAscii});
    PatternId result{};
    if (pattern.kind == Kind::Character || (pattern.kind == Kind::Byte && high.isEmpty())) {
        result = addSet(pattern.set);
    } else if (pattern.kind == Kind::Byte && high == CharSet(lastAscii + 1, lastByte)) {
        CharSet wider = pattern.set;
        wider.add(lastAscii + 1, lastCodePoint);
        result = addSet(wider);
        m_widenedRule = m_widenedRule.value_or(rule);
    } else if (pattern.kind == Kind::Sequence) {
        result = convertSequence(patterns, pattern, rule);
    } else if (pattern.kind == Kind::Choice) {
        std::vector<PatternId> parts = pattern.parts;
        for (PatternId& part : parts) {
            part = convert(patterns, part, rule);
        }
        result = m_spec.patterns.choice(std::move(parts));
    } else if (pattern.kind == Kind::Repeat && !pattern.isLazy) {
        result =
            m_spec.patterns.repeat(convert(patterns, pattern.parts[0], rule), pattern.least, pattern.most);
    } else if (pattern.kind == Kind::Capture) {
        result = convert(patterns, pattern.parts[0], rule);
    } else {
        throw BeyondLeanLexer{rule};
    }
    return m_converted[id] = result;
}

PatternId CharacterLexer::convertSequence(const Patterns& patterns, const Pattern& sequence, Span rule) {
    std::vector<PatternId> parts;
    for (std::span<const PatternId> rest = sequence.parts; !rest.empty();) {
        const std::string bytes = leadingBytes(patterns, rest);
        const Decoded decoded = bytes.empty() ? Decoded{} : decodeUtf8(bytes);
        parts.push_back(decoded.isValid ? addSet({decoded.codePoint, decoded.codePoint})
                                        : convert(patterns, rest[0], rule));
        rest = rest.subspan(decoded.isValid ? decoded.length : 1);
    }
    return m_spec.patterns.sequence(std::move(parts));
}

PatternId CharacterLexer::addSet(const CharSet& set) {
    const CharSet surrogates(0xD800, 0xDFFF);
    const CharSet characters = set.without(surrogates);
    std::vector<std::pair<char32_t, char32_t>> key;
    for (const auto& [first, last] : characters.ranges()) {
        key.emplace_back(first, last);
    }
    const auto [known, isNew] = m_sets.try_emplace(std::move(key));
    if (isNew) {
        known->second = m_spec.patterns.character(characters);
    }
    return known->second;
}

void CharacterLexer::findClasses() {
    std::set<char32_t> bounds{0, lastCodePoint + 1};
    for (const auto& [ranges, pattern] : m_sets) {
        for (const auto& [first, last] : ranges) {
            bounds.insert({first, last + 1});
        }
    }
    Interner<PatternId> classes;
    for (auto bound = bounds.begin(); *bound <= lastCodePoint; ++bound) {
        std::vector<PatternId> holders;
        for (const auto& [ranges, pattern] : m_sets) {
            if (m_spec.patterns[pattern].set.contains(*bound)) {
                holders.push_back(pattern);
            }
        }
        m_cells.push_back({*bound, classes.intern(holders)});
        m_samples.resize(classes.count());
        std::string& sample = m_samples[m_cells.back().characterClass];
        if (!holders.empty() && (sample.empty() || static_cast<unsigned char>(sample[0]) <= ' ')) {
            sample.clear();
            appendUtf8(sample, std::clamp<char32_t>(U'a', *bound, *std::next(bound) - 1));
        }
    }
}

void CharacterLexer::findStates(const Cancellation& cancellation) {
    const Dfa dfa = buildDfa(m_spec, cancellation);
    Interner<uint32_t> reached;
    const auto numberOf = [&](uint32_t state) { return reached.intern(std::array{state}); };
    numberOf(0);
    for (size_t mode = 0; mode < m_spec.modes.size(); ++mode) {
        m_starts.push_back(numberOf(dfa.starts[mode * 2]));
    }
    for (uint32_t number = 0; number < reached.count(); ++number) {
        const uint32_t source = reached[number][0];
        State& state = m_states.emplace_back();
        if (dfa.winner[source] != Dfa::noRule) {
            state.winner = dfa.winner[source];
        }
        for (const std::string& sample : m_samples) {
            uint32_t target = sample.empty() ? 0 : source;
            for (const char byte : sample) {
                target = dfa.target(target, dfa.classOf[static_cast<unsigned char>(byte)]);
            }
            state.targets.push_back(numberOf(target));
        }
    }
}

} // namespace pw::lean
