#include "readers/flex/flex_reader.h"

#include "diagnostics/reading_problems_flex.h"
#include "readers/common/host_code.h"
#include "readers/flex/first_byte.h"
#include "readers/flex/flex_actions.h"
#include "readers/flex/flex_patterns.h"

namespace pw::flex {
namespace {

using Outcome = LexerRule::Outcome;

/// A rule for each character token that the match can begin with, then one for the other matches.
std::vector<LexerRule> splitByFirstByte(LexerRule rule, const TokenCodes& codes, Patterns& patterns) {
    std::vector<LexerRule> rules;
    rule.isImplicit = true;
    for (const auto& [number, token] : codes.byNumber) {
        if (number > lastByte || !rule.pattern) {
            break;
        }
        if (const auto pattern = number == 0 ? std::nullopt : startingWith(number, *rule.pattern, patterns)) {
            LexerRule& one = rules.emplace_back(rule);
            one.pattern = pattern;
            one.token = token;
        }
    }
    // At the end of the input the text is empty, so its first byte is 0.
    rule.outcome = rule.pattern ? Outcome::Error : Outcome::Token;
    rules.push_back(std::move(rule));
    return rules;
}

void addRule(LexerRule rule, std::optional<Meaning> meaning, const TokenCodes& codes, LexerSpec& lexer,
             Reporter& reporter) {
    Patterns& patterns = lexer.patterns;
    if (rule.pattern && rule.trailing && !patterns[*rule.pattern].hasFixedBytes() &&
        !patterns[*rule.trailing].hasFixedBytes()) {
        reporter.report(reading::variableTrailingContext, rule.span);
        rule.pattern = patterns.sequence({*rule.pattern, *rule.trailing});
        rule.trailing.reset();
        meaning.reset();
    }
    if (!meaning) {
        rule.outcome = Outcome::Unknown;
        lexer.rules.push_back(std::move(rule));
        return;
    }
    rule.token = meaning->result.token;
    rule.modeChanges = std::move(meaning->modeChanges);
    switch (meaning->result.kind) {
    case Result::Kind::Nothing:
        rule.outcome = Outcome::Skip;
        break;
    case Result::Kind::Error:
        rule.outcome = Outcome::Error;
        break;
    case Result::Kind::Token:
        break;
    case Result::Kind::FirstByte:
        try {
            const std::vector<LexerRule> rules = splitByFirstByte(rule, codes, patterns);
            lexer.rules.insert(lexer.rules.end(), rules.begin(), rules.end());
            return;
        } catch (const TooIntricate&) {
            reporter.report(reading::unreadableReturn, rule.span, {"yytext[0]"});
            rule.outcome = Outcome::Unknown;
        }
    }
    lexer.rules.push_back(std::move(rule));
}

void mentionTokens(Cursor code, const TokenCodes& codes, Reporter& reporter) {
    while (!code.atEnd()) {
        const uint32_t begin = code.offset();
        const HostLexeme lexeme = takeHostLexeme(code);
        Cursor name(lexeme.text, 0);
        if (lexeme.kind == HostLexeme::Kind::Name &&
            (name.accept("make_") || name.accept(codes.tokenPrefix))) {
            reporter.mention(name.rest(), code.spanFrom(begin), Mention::Kind::Token);
        }
    }
}

void mentionTokens(Cursor text, const File& file, const TokenCodes& codes, Reporter& reporter) {
    for (const Span span : file.code) {
        mentionTokens(text.within(span), codes, reporter);
    }
    for (const RuleText& rule : file.rules) {
        mentionTokens(text.within(rule.action), codes, reporter);
    }
}

} // namespace
} // namespace pw::flex

namespace pw {

LexerSpec readFlex(Cursor file, const Grammar& grammar, const TokenCodes& codes, Reporter& reporter) {
    flex::File sections = flex::readSections(file, reporter);
    flex::ActionReader actions(file, sections, grammar, codes, reporter);
    LexerSpec& lexer = sections.lexer;
    if (reporter.wantsMentions()) {
        flex::mentionTokens(file, sections, codes, reporter);
    }

    auto waiting = sections.rules.begin();
    for (auto text = waiting; text != sections.rules.end(); ++text) {
        if (text->sharesAction) {
            continue;
        }
        // After a faulty pattern there is no knowing where the action starts.
        const std::optional<flex::Meaning> meaning = text->rule ? actions.read(text->action) : std::nullopt;
        for (; waiting <= text; ++waiting) {
            if (waiting->rule) {
                flex::addRule(*waiting->rule, meaning, codes, lexer, reporter);
            }
        }
    }
    if (waiting != sections.rules.end()) {
        reporter.report(reading::barWithoutRule, sections.rules.back().action);
    }
    lexer.rules.push_back(
        {.pattern = lexer.patterns.byte({0, flex::lastByte}),
         .modes = sections.allModes(),
         .outcome = sections.hasDefaultRule ? LexerRule::Outcome::Skip : LexerRule::Outcome::Error,
         .span = file.spanFrom(file.offset()),
         .isImplicit = true});
    return std::move(lexer);
}

} // namespace pw
