#pragma once

#include "base/cancellation.h"
#include "explain/derivation.h"

#include <memory>

namespace pw {

struct Compilation;
class Parser;

/// Tokens, and a text for them.
struct SpelledInput {
    Tokens tokens;
    std::string text;
    /// Of each token in the text.
    std::vector<Span> spans;
    /// Whether the grammar's lexer turns the text into those tokens. Otherwise it may hold their names.
    bool isInput = false;

    /// On one line, with a dot before the token at that position.
    std::string marked(std::optional<size_t> position = {}) const;
};

/// Writes tokens as text that the grammar's lexer reads back.
class Speller {
public:
    /// The compilation must have something to run.
    Speller(std::shared_ptr<const Compilation> compilation, const Cancellation& cancellation);

    /// For each token, whether some text gives it.
    std::vector<bool> spellableTokens() const;
    SpelledInput spell(const Tokens& tokens);
    /// The texts that `spell` tries, not checked against the lexer.
    std::vector<SpelledInput> candidates(const Tokens& tokens) const;

private:
    /// A short text on which a lexer rule wins.
    struct Sample {
        std::string text;
        /// Absent if it is skipped.
        std::optional<SymbolId> token;
        std::vector<ModeChange> modeChanges;
        /// What the same match gives after `token`.
        Tokens furtherTokens;
    };
    using Modes = std::vector<ModeId>;

    static void addSample(const LexerRule& rule, std::string text, std::vector<Sample>& samples);
    void sampleSpellings();
    void sampleBacktrackingRules();
    std::vector<Sample> samplesFrom(std::span<const uint32_t> starts) const;
    /// Skipped texts that lead to a mode which has the token, then the token's. Empty if there is no way.
    std::vector<const Sample*> wayTo(SymbolId token, const Modes& modes) const;
    SpelledInput write(const Tokens& tokens, std::string_view separator) const;
    bool lexesBack(const SpelledInput& example);

    std::shared_ptr<const Compilation> m_compilation;
    const Cancellation& m_cancellation;
    /// Shortest first.
    IdVector<ModeId, std::vector<Sample>> m_samples;
    /// To try in turn.
    std::vector<std::string_view> m_separators{" ", "", "\n"};
    /// Whether spellings between blanks cannot but read back, so that no tables need to be packed.
    bool m_isPlain = false;
    std::shared_ptr<const Parser> m_parser;
};

} // namespace pw
