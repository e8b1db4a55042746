#include "readers/flex/flex_reader.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_flex.h"
#include "diagnostics/wording.h"
#include "readers/common/host_code.h"
#include "readers/flex/answer_matching.h"
#include "readers/flex/answered_rules.h"
#include "readers/flex/pattern_parts.h"
#include "text/language.h"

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

/// A token ends a fixed way from one end of the match. So where neither half of a rule has a fixed length,
/// it becomes a rule for each length of one half.
std::vector<MeantRule> withFixedHalves(MeantRule meant, Patterns& patterns, Reporter& reporter) {
    constexpr uint32_t most = limits::variableContextBytes;
    LexerRule& rule = meant.rule;
    if (!rule.trailing || patterns[*rule.pattern].hasFixedBytes() ||
        patterns[*rule.trailing].hasFixedBytes()) {
        return {std::move(meant)};
    }
    const Halves halves{*rule.pattern, *rule.trailing};
    const bool splitsHead = patterns[halves.head].longest <= most;
    const PatternId half = splitsHead ? halves.head : halves.tail;
    const uint32_t shortest = patterns[half].shortest;
    const uint32_t longest = patterns[half].longest;
    std::vector<MeantRule> rules;
    if (splitsHead || meetsOnce(halves, patterns)) {
        rule.isImplicit = true;
        // Of equal matches the first wins, which must be the one with the longest head.
        for (uint32_t length = std::min(longest, most) + 1; length-- > shortest;) {
            LexerRule& one = rules.emplace_back(meant).rule;
            (splitsHead ? one.pattern : one.trailing) =
                intersection(anyBytes(length, length, patterns), half, patterns);
        }
        if (longest <= most) {
            return rules;
        }
        meant.meaning = {{Result::Kind::Error}};
        const InEnglish exported;
        rule.message = messageOf({&reading::contextTooLong, {}, {std::to_string(most)}}).toStdString();
    } else {
        reporter.report(reading::variableTrailingContext, rule.span);
        meant.meaning.reset();
    }
    rule.pattern = patterns.sequence({halves.head, halves.tail});
    rule.trailing.reset();
    rules.push_back(std::move(meant));
    return rules;
}

void addRule(MeantRule meant, const TokenCodes& codes, LexerSpec& lexer, Reporter& reporter) {
    auto& [rule, meaning] = meant;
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
            const std::vector<LexerRule> rules = splitByFirstByte(rule, codes, lexer.patterns);
            lexer.rules.insert(lexer.rules.end(), rules.begin(), rules.end());
            return;
        } catch (const TooIntricate&) {
            reporter.report(reading::tooIntricateToSplit, rule.span);
            rule.outcome = Outcome::Unknown;
        }
    }
    lexer.rules.push_back(std::move(rule));
}

std::vector<MeantRule> readRules(const Action& action, ActionReader& reader, Reporter& reporter) {
    // After a faulty pattern there is no knowing where the action starts.
    const std::optional<Meaning> meaning =
        action.rules.back().rule ? reader.read(action.code, reporter) : std::nullopt;
    std::vector<MeantRule> rules;
    for (const RuleText& text : action.rules) {
        if (text.rule) {
            rules.push_back({*text.rule, meaning});
        }
    }
    return rules;
}

std::string answersNameOf(const std::string& lexerPath) {
    return lexerPath.substr(lexerPath.find_last_of("/\\") + 1) + std::string(answersEnding);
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
    for (const Action& action : file.actions) {
        mentionTokens(text.within(action.code), codes, reporter);
    }
}

void reportCodeBeforeRules(Cursor text, const File& file, const HostLibrary& library, Reporter& reporter) {
    for (const Span piece : file.prelude) {
        if (library.steersLexer(text.within(piece))) {
            reporter.report(reading::codeBeforeRules, piece);
        }
    }
    if (constexpr std::string_view hook = "YY_USER_INIT"; library.steersLexer({hook, 0})) {
        const uint32_t begin = text.offset() + static_cast<uint32_t>(text.rest().find(hook));
        reporter.report(reading::codeBeforeRules, {begin, begin + static_cast<uint32_t>(hook.size())});
    }
}

} // namespace
} // namespace pw::flex

namespace pw {

LexerSpec readFlex(const Sources& sources, const Grammar& grammar, const TokenCodes& codes,
                   Reporter& reporter) {
    using namespace flex;
    const Cursor all(sources.buffer(), 0);
    const Cursor text = all.within(sources.fileSpan(1));
    File file;
    LexerSpec& lexer = file.lexer;
    PatternReader patterns(lexer.patterns, reporter);
    readSections(text, file, patterns, reporter);
    if (reporter.wantsMentions()) {
        mentionTokens(text, file, codes, reporter);
    }
    const ReturnedValues values(grammar, codes);
    HostLibrary library(text, file.code, values.names());
    reportCodeBeforeRules(text, file, library, reporter);
    ActionReader actions(text, file, values, library, answersNameOf(sources.fileName(1)));
    const std::vector<Answer> answers = readAnswers(all.within(answersSpanOf(sources)), reporter);
    const std::vector<Match> matches = matchAnswers(text, file, library, answers, reporter);
    AnswerApplier applier(all, file, patterns, grammar, values, reporter);

    // An action with an outdated answer has had its warning.
    Diagnostics ignored;
    Reporter quiet(ignored);
    for (size_t index = 0; index < matches.size(); ++index) {
        const auto [kind, answer] = matches[index];
        const Action& action = file.actions[index];
        for (MeantRule& meant :
             kind == Match::Kind::Current
                 ? applier.apply(*answer, action)
                 : readRules(action, actions, kind == Match::Kind::Outdated ? quiet : reporter)) {
            for (MeantRule& fixed : withFixedHalves(std::move(meant), lexer.patterns, reporter)) {
                addRule(std::move(fixed), codes, lexer, reporter);
            }
        }
    }
    lexer.rules.push_back({.pattern = lexer.patterns.byte({0, lastByte}),
                           .modes = file.lexer.allModes(),
                           .outcome = file.hasDefaultRule ? Outcome::Skip : Outcome::Error,
                           .span = text.spanFrom(text.offset()),
                           .isImplicit = true});
    return std::move(lexer);
}

} // namespace pw
