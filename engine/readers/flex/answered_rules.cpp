#include "readers/flex/answered_rules.h"

#include "diagnostics/grammar_problems.h"
#include "diagnostics/reading_problems_answers.h"
#include "readers/common/characters.h"
#include "readers/flex/pattern_parts.h"
#include "text/spelling.h"

#include <functional>
#include <utility>

namespace pw::flex {

struct AnswerApplier::Line {
    const AnswerCase* written;
    /// Sorted.
    std::vector<ModeId> modes;
    std::optional<PatternId> pattern;
    /// Absent if the line names what does not exist. A run then stops there, and takes no later line.
    std::optional<Meaning> meaning;

    /// The step that changes where the token ends, if there is one.
    Phrase move;
    uint32_t cutBytes = 0;
    std::optional<PatternId> closer;
    bool applies = false;
};

/// The conditions in which the lines so far have left the same matches of a rule.
struct AnswerApplier::Remainder {
    std::vector<ModeId> modes;
    std::vector<PatternId> taken;
    std::vector<PatternId> rejected;
    bool isEmpty = false;
};

namespace {

template <class Names>
void suggestName(Diagnostic& diagnostic, const Phrase& wrong, const Names& known) {
    std::vector<std::string_view> names;
    names.reserve(known.size());
    for (const auto& [name, id] : known) {
        names.push_back(name);
    }
    if (const std::optional<std::string_view> meant = closestName(wrong.text, names)) {
        diagnostic.notes.push_back({&problems::didYouMean, wrong.span, {std::string(*meant)}});
        diagnostic.fix = Replacement{wrong.span, std::string(*meant)};
    }
}

std::optional<PatternId> without(std::optional<PatternId> pattern, const std::vector<PatternId>& excluded,
                                 Patterns& patterns) {
    return excluded.empty() ? pattern : patterns.difference(*pattern, patterns.choice(excluded));
}

/// As plain a pattern as there is for what both match, which keeps a fixed length if the rule's has one.
PatternId narrowed(PatternId whole, PatternId wanted, Patterns& patterns) {
    if (covers(whole, wanted, patterns)) {
        return wanted;
    }
    return patterns[whole].hasFixedBytes() ? intersection(whole, wanted, patterns)
                                           : intersection(wanted, whole, patterns);
}

} // namespace

AnswerApplier::AnswerApplier(Cursor answers, File& file, PatternReader& patterns, const Grammar& grammar,
                             const ReturnedValues& values, Reporter& reporter)
    : m_answers(answers), m_file(file), m_patterns(file.lexer.patterns), m_patternReader(patterns),
      m_values(values), m_reporter(reporter), m_tokens{{"$end", endOfInput}} {
    for (const TokenId id : grammar.tokens.ids()) {
        if (const Token& token = grammar.tokens[id]; id == endOfInput || !token.isPredefined) {
            m_tokens.emplace(token.name, id);
            m_tokens.emplace(token.displayName(), id);
        }
    }
}

std::vector<MeantRule> AnswerApplier::apply(const Answer& answer, const Action& action) {
    std::vector<Line> lines;
    lines.reserve(answer.cases.size());
    for (const AnswerCase& written : answer.cases) {
        lines.push_back(readLine(written, action));
    }
    std::set<ModeId> open;
    for (const RuleText& text : action.rules) {
        if (text.rule) {
            applyTo(*text.rule, lines, open);
        }
    }
    for (const Line& line : lines) {
        if (!line.applies && !line.modes.empty()) {
            m_reporter.report(reading::answerNeverApplies, line.written->span);
        }
    }
    if (!open.empty()) {
        std::string names;
        for (const ModeId mode : open) {
            names += (names.empty() ? "" : ", ") + m_file.lexer.modes[mode].name;
        }
        m_reporter.report(reading::answerIncomplete, action.code, {names});
    }
    return std::exchange(m_rules, {});
}

AnswerApplier::Line AnswerApplier::readLine(const AnswerCase& written, const Action& action) {
    using Verb = AnswerCase::Verb;
    Line line{&written, readConditions(written.conditions, action)};
    if (!written.pattern.text.empty() && !(line.pattern = readPattern(written.pattern))) {
        line.modes.clear();
    }
    const std::optional<Result> result =
        written.verb == Verb::Give
            ? readToken(written.token)
            : Result{written.verb == Verb::Fail ? Result::Kind::Error : Result::Kind::Nothing};
    if (result) {
        line.meaning = {*result};
    }
    if (written.verb == Verb::Reject && !written.steps.text.empty()) {
        m_reporter.report(reading::stepAfterReject, written.steps.span);
        return line;
    }
    for (Cursor rest = m_answers.within(written.steps.span); !rest.atEnd();) {
        readStep(takeWord(rest), rest, line);
    }
    return line;
}

std::vector<ModeId> AnswerApplier::readConditions(const Phrase& names, const Action& action) {
    std::vector<ModeId> active = action.modes();
    if (names.text.empty()) {
        return active;
    }
    std::set<ModeId> modes;
    for (Cursor rest = m_answers.within(names.span); !rest.atEnd();) {
        const uint32_t begin = rest.offset();
        const Phrase name{std::string(rest.takeWhile([](char next) { return !isOneOf(next, ", \t"); })),
                          rest.spanFrom(begin)};
        rest.takeWhile([](char next) { return isOneOf(next, ", \t"); });
        const auto mode = m_file.modeIds.find(name.text);
        if (mode != m_file.modeIds.end() && std::ranges::binary_search(active, mode->second)) {
            modes.insert(mode->second);
            continue;
        }
        Diagnostic& warning =
            m_reporter.report(reading::answerInOtherCondition, name.span, {excerpt(name.text)});
        if (mode == m_file.modeIds.end()) {
            suggestName(warning, name, m_file.modeIds);
        }
    }
    return {modes.begin(), modes.end()};
}

std::optional<Result> AnswerApplier::readToken(const Phrase& name) {
    if (const auto token = m_tokens.find(name.text); token != m_tokens.end()) {
        return Result{Result::Kind::Token, token->second};
    }
    const std::optional<Result> result = m_values.read(lexemesOf({name.text, 0}));
    if (result && result->kind != Result::Kind::Error) {
        return result;
    }
    Diagnostic& warning =
        m_reporter.report(reading::answerGivesUnknownToken, name.span, {excerpt(name.text)});
    if (!name.text.starts_with('\'')) {
        suggestName(warning, name, m_tokens);
    }
    return std::nullopt;
}

std::optional<PatternId> AnswerApplier::readPattern(const Phrase& pattern) {
    Cursor cursor = m_answers.within(pattern.span);
    const std::optional<RulePattern> read = m_patternReader.read(cursor);
    if (read && (read->trailing || read->onlyAtLineStart)) {
        m_reporter.report(reading::contextInAnswer, pattern.span);
        return std::nullopt;
    }
    return read ? std::optional(read->pattern) : std::nullopt;
}

void AnswerApplier::readStep(const Phrase& keyword, Cursor& rest, Line& line) {
    const bool isMove = isAmong(keyword.text, {"keep", "unread", "through"});
    if (!isMove && !isAmong(keyword.text, {"begin", "push", "pop"})) {
        m_reporter.report(reading::expectedInAnswers, keyword.span,
                          {"begin, push, pop, keep, unread, through", excerpt(keyword.text)});
        rest.advance(SIZE_MAX);
        return;
    }
    ModeChange change{ModeChange::Kind::Pop};
    if (keyword.text != "pop") {
        const Phrase argument = takeWord(rest);
        if (argument.text.empty()) {
            m_reporter.report(reading::answerEndsEarly, keyword.span, {keyword.text});
            return;
        }
        if (isMove) {
            readMove(keyword, argument, line);
            return;
        }
        const auto mode = m_file.modeIds.find(argument.text);
        if (mode == m_file.modeIds.end()) {
            suggestName(m_reporter.report(reading::answerEntersUnknownCondition, argument.span,
                                          {excerpt(argument.text)}),
                        argument, m_file.modeIds);
            line.meaning.reset();
            return;
        }
        change = {keyword.text == "push" ? ModeChange::Kind::Push : ModeChange::Kind::Switch, mode->second};
    }
    if (line.meaning) {
        line.meaning->modeChanges.push_back(change);
    }
}

void AnswerApplier::readMove(const Phrase& keyword, const Phrase& argument, Line& line) {
    if (!line.move.text.empty()) {
        m_reporter.report(reading::answerMovesTwice, keyword.span);
        return;
    }
    if (keyword.text == "through") {
        if (!(line.closer = readPattern(argument))) {
            return;
        }
    } else {
        Cursor digits(argument.text, 0);
        line.cutBytes = takeNumber(digits).value_or(0);
        if (!digits.atEnd()) {
            m_reporter.report(reading::answerLacksNumber, argument.span, {excerpt(argument.text)});
            return;
        }
    }
    line.move = {keyword.text, {keyword.span.begin, argument.span.end}};
}

void AnswerApplier::applyTo(const LexerRule& rule, std::vector<Line>& lines, std::set<ModeId>& open) {
    std::vector<Remainder> remainders{{.modes = rule.modes}};
    for (Line& line : lines) {
        const auto isNamed = [&](ModeId mode) { return std::ranges::binary_search(line.modes, mode); };
        for (size_t count = remainders.size(), index = 0; index < count; ++index) {
            if (remainders[index].isEmpty || std::ranges::none_of(remainders[index].modes, isNamed)) {
                continue;
            }
            if (!std::ranges::all_of(remainders[index].modes, isNamed)) {
                remainders.push_back(remainders[index]);
                std::erase_if(remainders.back().modes, isNamed);
                std::erase_if(remainders[index].modes, std::not_fn(isNamed));
            }
            take(line, rule, remainders[index]);
        }
    }
    for (const Remainder& remainder : remainders) {
        const bool isCovered =
            remainder.isEmpty || (!remainder.taken.empty() &&
                                  covers(m_patterns.choice(remainder.taken), *rule.pattern, m_patterns));
        if (!isCovered) {
            LexerRule& unanswered = m_rules.emplace_back(rule).rule;
            unanswered.pattern = without(rule.pattern, remainder.rejected, m_patterns);
            unanswered.modes = remainder.modes;
            unanswered.isImplicit = true;
            open.insert(remainder.modes.begin(), remainder.modes.end());
        }
    }
}

void AnswerApplier::take(Line& line, const LexerRule& rule, Remainder& remainder) {
    LexerRule part = rule;
    part.modes = remainder.modes;
    part.isImplicit = true;
    const bool rejects = line.written->verb == AnswerCase::Verb::Reject;
    if (!line.pattern) {
        remainder.isEmpty = true;
    } else if (rule.pattern && overlaps(*line.pattern, *rule.pattern, m_patterns)) {
        part.pattern = narrowed(*rule.pattern, *line.pattern, m_patterns);
    } else {
        return;
    }
    line.applies = true;
    // Earlier lines win by coming first, unless they reject, or this one goes on to match more.
    part.pattern = without(part.pattern, line.closer ? remainder.taken : remainder.rejected, m_patterns);
    if (line.pattern) {
        remainder.taken.push_back(*line.pattern);
        if (rejects) {
            remainder.rejected.push_back(*line.pattern);
        }
    }
    if (!rejects) {
        addMoved(line, std::move(part));
    }
}

void AnswerApplier::addMoved(const Line& line, LexerRule rule) {
    if (line.move.text.empty() || !line.meaning) {
        m_rules.push_back({std::move(rule), line.meaning});
        return;
    }
    try {
        if (!rule.pattern || (line.closer && rule.trailing)) {
            throw TooIntricate{};
        }
        if (line.closer) {
            // The short match wins only if the closer never comes.
            m_rules.push_back({rule, Meaning{{Result::Kind::Error}}});
            rule.pattern = m_patterns.sequence({*rule.pattern, upToFirst(*line.closer, m_patterns)});
            m_rules.push_back({std::move(rule), line.meaning});
            return;
        }
        for (const auto [head, tail] :
             cutAt(line.cutBytes, line.move.text == "unread", *rule.pattern, m_patterns)) {
            LexerRule& one = m_rules.emplace_back(rule, line.meaning).rule;
            one.pattern = head;
            one.trailing = rule.trailing ? m_patterns.sequence({tail, *rule.trailing}) : tail;
        }
    } catch (const TooIntricate&) {
        m_reporter.report(reading::answerCannotMove, line.move.span,
                          {excerpt(m_answers.text(line.move.span))});
        m_rules.push_back({std::move(rule), std::nullopt});
    }
}

} // namespace pw::flex
