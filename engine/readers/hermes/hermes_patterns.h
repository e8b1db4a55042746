#pragma once

#include "readers/hermes/hermes_input.h"
#include "readers/regex/perl_regex.h"

namespace pw::hermes {

struct WrittenPattern {
    Word literal;
    std::vector<Word> options;
};

struct ReadPattern {
    PatternId id;
    /// Equal for two patterns if Hermes takes the second for a repetition of the first.
    std::string key;
};

/// Turns a literal into a pattern as Hermes and its host do: pastes in partials, undoes the escapes of a
/// string, and reads the regex.
class PatternReader {
public:
    PatternReader(const Input& input, Reporter& reporter) : m_input(input), m_reporter(reporter) {}

    void definePartial(Word name, Word literal);
    /// Gives nothing after a fault.
    std::optional<ReadPattern> read(const WrittenPattern& written, RegexOptions options, Patterns& patterns);

private:
    /// Text with the place in the file of each of its bytes.
    struct TracedText {
        std::string text;
        std::vector<uint32_t> origins;

        void append(std::string_view more, uint32_t origin);
    };
    struct Partial {
        Span body;
        bool isOpen = false;
    };

    void paste(Span body, uint32_t depth, TracedText& result);
    void pastePartial(std::string_view name, Span use, uint32_t depth, TracedText& result);
    void setOption(Word option, RegexOptions& options);
    static TracedText unescaped(const TracedText& string);

    const Input& m_input;
    Reporter& m_reporter;
    std::map<std::string_view, Partial> m_partials;
    size_t m_pastedBytes = 0;
};

} // namespace pw::hermes
