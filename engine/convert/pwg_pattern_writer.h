#pragma once

#include "convert/names.h"

namespace pw::convert {

/// Writes a lexer's patterns. Long parts that are shared, and parts that need it, become `%regex` lines.
class PatternWriter {
public:
    explicit PatternWriter(const LexerSpec& lexer);

    /// `/a/`, or `/a/ - /b/`. The parts that it names are named after `owner`.
    std::string regexOf(PatternId id, std::string_view owner);
    /// Without slashes, to be read by people.
    std::string textOf(PatternId id);
    /// The one text that the pattern spells out, if it does.
    std::optional<std::string> literalOf(PatternId id) const;
    /// Of all the names in what has been written.
    const std::string& definitions() const { return m_definitions; }

private:
    enum class Binding : uint8_t { Choice, Sequence, Atom };

    struct Piece {
        /// Over characters, and under the flag `b`.
        std::string text;
        std::string byteText;
        Binding binding = Binding::Atom;
        bool isName = false;
        bool hasHighBytes = false;
        bool hasWideCharacters = false;

        void append(std::string_view both);
        void append(const Piece& part, Binding least);
    };

    void countUses(PatternId id);
    std::string unnamedRegexOf(PatternId id);
    const Piece& pieceOf(PatternId id);
    Piece spelledOut(PatternId id);
    Piece enclosed(std::string_view opener, PatternId part);
    Piece named(PatternId id);

    const Patterns& m_patterns;
    IdVector<PatternId, uint32_t> m_uses;
    std::map<PatternId, Piece> m_pieces;
    std::map<std::string, std::string> m_nameOfRegex;
    DistinctNames m_names;
    std::string m_owner;
    std::string m_definitions;
    /// Shared parts that cannot be named may double at each level. Past a limit, `Refusal` is thrown.
    size_t m_writtenBytes = 0;
};

/// A character, or a class.
std::string setText(const CharSet& set, bool isByte);
std::string byteClassOf(const CharSet& bytes);

} // namespace pw::convert
