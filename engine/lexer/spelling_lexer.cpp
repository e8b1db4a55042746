#include "lexer/spelling_lexer.h"

#include "base/limits.h"
#include "lexer/determinize.h"

namespace pw {

LexerSpec spellingLexer(const Grammar& grammar) {
    LexerSpec lexer;
    for (const TokenId id : grammar.tokens.ids()) {
        for (const std::string& spelling : grammar.tokens[id].spellings) {
            lexer.rules.push_back({.pattern = lexer.patterns.literal(spelling),
                                   .token = id,
                                   .span = grammar.tokens[id].span,
                                   .isImplicit = true});
        }
    }
    // One at a time, so that a blank which is a token is never skipped along with others.
    CharSet blanks(U'\t', U'\r');
    blanks.add(U' ', U' ');
    lexer.rules.push_back(
        {.pattern = lexer.patterns.byte(blanks), .outcome = LexerRule::Outcome::Skip, .isImplicit = true});
    return lexer;
}

void checkSpellingLexerSize(const Grammar& grammar, const Cancellation& cancellation) {
    size_t bytes = 0;
    for (const Token& token : grammar.tokens) {
        for (const std::string& spelling : token.spellings) {
            bytes += spelling.size();
        }
    }
    // The automaton has at most a state for each byte, and a few more.
    if (bytes > limits::dfaStates / 2) {
        buildDfa(spellingLexer(grammar), cancellation);
    }
}

} // namespace pw
