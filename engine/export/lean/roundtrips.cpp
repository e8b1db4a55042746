#include "export/lean/character_lexer.h"
#include "export/lean/lean_text.h"
#include "export/lean/values.h"

namespace pw::lean {
namespace {

/// For each token, a shortest text that gives it and changes no mode.
std::map<TokenId, std::string> findLexemes(const CharacterLexer& lexer) {
    std::map<TokenId, std::string> lexemes;
    std::vector<bool> isReached(lexer.states().size());
    isReached[0] = true;
    std::vector<std::pair<uint32_t, std::string>> queue{{lexer.starts()[0], ""}};
    for (size_t next = 0; next < queue.size(); ++next) {
        const CharacterLexer::State& state = lexer.states()[queue[next].first];
        const LexerRule* rule = state.winner ? &lexer.spec().rules[*state.winner] : nullptr;
        if (rule && rule->outcome == LexerRule::Outcome::Token && rule->modeChanges.empty()) {
            lexemes.emplace(rule->token, queue[next].second);
        }
        for (size_t number = 0; number < state.targets.size(); ++number) {
            if (const uint32_t target = state.targets[number]; !isReached[target]) {
                isReached[target] = true;
                queue.emplace_back(target, queue[next].second + lexer.samples()[number]);
            }
        }
    }
    return lexemes;
}

std::string theoremFor(const Subject& subject, const std::string& base, TokenId id,
                       const std::string& lexeme) {
    const Token& token = subject.compilation.grammar.tokens[id];
    const std::string lexed = '(' + base + "Lexer.tokenizeBare " + stringLiteral(lexeme) + ").toOption";
    const std::string expected = subject.constructor(symbolOf(id), "_");
    const std::string claim = token.valueType.empty()
                                  ? lexed + " = some [" + expected + ", " + base + "Lexer.endToken]"
                                  : lexed + " matches some [" + expected + ", _]";
    return "\ntheorem lexes_" + token.name + " : " + claim + " := by native_decide\n";
}

} // namespace

std::string lexemeTheorems(const Subject& subject, const std::string& base,
                           const Cancellation& cancellation) {
    // The reader's own lexer has a rule for each keyword that an action picks.
    const std::map<TokenId, std::string> lexemes =
        findLexemes(CharacterLexer(*subject.compilation.grammar.lexer, cancellation));
    const auto& tokens = subject.compilation.grammar.tokens;
    std::string text;
    for (const TokenId id : tokens.ids()) {
        if (tokens[id].isPredefined) {
            continue;
        }
        const auto lexeme = lexemes.find(id);
        text += lexeme != lexemes.end() ? theoremFor(subject, base, id, lexeme->second)
                                        : "\n-- No text was found that gives only " + tokens[id].name +
                                              ", so it has no theorem.\n";
    }
    return text;
}

} // namespace pw::lean
