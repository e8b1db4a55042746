#pragma once

#include "fold/scanner.h"
#include "fold/syntax.h"

namespace pw::fold {

/// Thrown once the fault has been reported.
struct Unreadable {};

/// Reads expressions, patterns and types. Each function may throw `Unreadable`.
class ExpressionReader {
public:
    ExpressionReader(Cursor file, Reporter& reporter)
        : m_input(scanRules(file, reporter)), m_reporter(reporter) {}

    Syntax expression();
    Syntax type();
    Syntax key();
    /// `pattern if guard -> result`.
    Syntax arm();

    Lexemes<Word>& input() { return m_input; }
    /// Of punctuation and of names.
    bool at(std::string_view text, size_t ahead = 0) const;
    bool accept(std::string_view text);
    void expect(std::string_view text);
    Declared name();
    [[noreturn]] void refuse(const Problem& problem);

    /// Reads up to the closer, with commas between the items.
    void items(std::string_view closer, const auto& readItem) {
        while (!at(closer)) {
            readItem();
            if (!accept(",")) {
                break;
            }
        }
        expect(closer);
    }

private:
    class Nested;

    uint32_t offset() const { return m_input.peek().span.begin; }
    Syntax make(Syntax::Kind kind, uint32_t begin, std::string text, std::vector<Syntax> parts = {});
    template <class... Parts>
    Syntax join(Syntax::Kind kind, uint32_t begin, std::string text, Parts... parts);

    std::optional<Syntax> literal();
    using Reader = Syntax (ExpressionReader::*)();
    /// With labels and rests.
    std::vector<Syntax> members(std::string_view closer, Reader read, std::vector<Syntax> parts = {});
    Syntax keyOrSet();
    Syntax applied(Reader read);

    Syntax pattern();
    Syntax simplePattern();

    Syntax binary(size_t level);
    Syntax unary();
    Syntax primary();
    Syntax conditional();
    Syntax match();
    Syntax block();
    Syntax statement();

    Lexemes<Word> m_input;
    Reporter& m_reporter;
    uint32_t m_nesting = 0;
};

} // namespace pw::fold
