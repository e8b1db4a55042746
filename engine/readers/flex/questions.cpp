#include "readers/flex/questions.h"

#include "diagnostics/reading_problems_answers.h"
#include "diagnostics/reading_problems_flex.h"
#include "readers/common/characters.h"
#include "readers/flex/answer_matching.h"
#include "readers/flex/pattern_parts.h"
#include "text/line_ends.h"

#include <QByteArray>

namespace pw::flex {
namespace {

std::vector<std::string> fewTextsOf(const Action& action, const Patterns& patterns) {
    constexpr size_t most = 12;
    std::vector<std::string> texts;
    for (const RuleText& text : action.rules) {
        const std::vector<std::string> more =
            text.rule && text.rule->pattern ? textsOf(*text.rule->pattern, patterns, most - texts.size())
                                            : std::vector<std::string>();
        if (more.empty()) {
            return {};
        }
        texts.insert(texts.end(), more.begin(), more.end());
    }
    return texts;
}

void noteMentions(Cursor code, Question& question) {
    for (const HostLexeme& lexeme : lexemesOf(code)) {
        question.mentions.emplace(lexeme.text);
        if (question.firstMove.empty() &&
            isAmong(lexeme.text, {"BEGIN", "yy_push_state", "yy_pop_state", "yyless", "unput"})) {
            question.firstMove = lexeme.text;
        }
    }
}

} // namespace

bool asksForAnswer(const Diagnostic& diagnostic) {
    const Problem* problem = diagnostic.problem;
    return problem == &reading::unreadableAction || problem == &reading::conditionalAction ||
           problem == &reading::unreadableReturn || problem == &reading::answerOutdated ||
           problem == &reading::answerIncomplete;
}

std::vector<Question> questionsOf(const Sources& sources) {
    Diagnostics ignored;
    Reporter reporter(ignored);
    const Cursor all(sources.buffer(), 0);
    const Cursor text = all.within(sources.fileSpan(1));
    File file;
    PatternReader patterns(file.lexer.patterns, reporter);
    readSections(text, file, patterns, reporter);
    const HostLibrary library(text, file.code, {});
    const std::vector<Answer> answers = readAnswers(all.within(answersSpanOf(sources)), reporter);
    const std::vector<Match> matches = matchAnswers(text, file, library, answers, reporter);

    std::vector<Question> questions;
    for (const Action& action : file.actions) {
        const Answer* answer = matches[questions.size()].answer;
        Question& question =
            questions.emplace_back(Question{.span = {action.rules.front().span.begin, action.code.end},
                                            .action = action.code,
                                            .texts = fewTextsOf(action, file.lexer.patterns),
                                            .answer = answer != nullptr ? *answer : Answer()});
        question.answer.rule.text = action.rules.back().key;
        question.answer.code.text = fingerprintOf(text.within(action.code), library);
        noteMentions(text.within(question.span), question);
        for (const std::string_view definition : library.definitionsUsedBy(text.within(action.code))) {
            const auto begin = static_cast<uint32_t>(definition.data() - sources.buffer().data());
            question.definitions.push_back({begin, begin + static_cast<uint32_t>(definition.size())});
            noteMentions({definition, begin}, question);
        }
        for (const ModeId mode : action.modes()) {
            question.conditions.push_back(file.lexer.modes[mode].name);
        }
        for (const LexerMode& mode : file.lexer.modes) {
            question.allConditions.push_back(mode.name);
        }
    }
    return questions;
}

Replacement answerEdit(const Sources& sources, const std::vector<Question>& questions, size_t question,
                       std::vector<AnswerCase> cases) {
    const Span whole = answersSpanOf(sources);
    const std::string_view file = sources.text(whole);
    Answer answer = questions[question].answer;
    answer.cases = std::move(cases);
    const auto isAnswered = [](const Question& each) { return each.answer.span.size() > 0; };
    if (isAnswered(questions[question])) {
        return {{answer.span.begin - whole.begin, answer.span.end - whole.begin},
                answer.cases.empty() ? "" : withLineEndsOf(file, textOf(answer))};
    }
    // After the answer before it, since comments above the next one are that one's.
    const auto before =
        std::find_if(questions.rend() - static_cast<ptrdiff_t>(question), questions.rend(), isAnswered);
    uint32_t at = whole.size();
    if (before != questions.rend()) {
        at = before->answer.span.end - whole.begin;
    } else if (std::ranges::any_of(questions, isAnswered)) {
        at = endOfVersionLine(file);
    }
    return {{at, at},
            answer.cases.empty()
                ? ""
                : withLineEndsOf(file, preambleFor(file.substr(0, at)) + '\n' + textOf(answer))};
}

std::optional<Answered> withAnswer(SourceFile lexer, const std::string& answers, const Question& asked,
                                   std::vector<AnswerCase> cases) {
    Sources sources;
    sources.add({});
    sources.add(std::move(lexer));
    sources.add({{}, answers});
    const std::vector<Question> questions = questionsOf(sources);
    const auto found = std::ranges::find_if(questions, [&](const Question& each) {
        return each.answer.rule.text == asked.answer.rule.text &&
               each.answer.code.text == asked.answer.code.text;
    });
    if (found == questions.end()) {
        return std::nullopt;
    }
    const auto number = static_cast<size_t>(found - questions.begin());
    return Answered{replaced(answers, {answerEdit(sources, questions, number, std::move(cases))}), number};
}

std::string patternFor(std::string_view text) {
    std::string pattern = "\"";
    for (const char byte : text) {
        const auto code = static_cast<unsigned char>(byte);
        if (const size_t escape = std::string_view("\"\\\n\t").find(byte); escape != std::string_view::npos) {
            pattern += {'\\', "\"\\nt"[escape]};
        } else if (code >= ' ' && code < 0x7F) {
            pattern += byte;
        } else {
            pattern += "\\x" + QByteArray(1, byte).toHex().toStdString();
        }
    }
    return pattern + '"';
}

bool isOnePattern(const std::string& text) {
    const std::string followed = text + " next";
    Cursor cursor(followed, 0);
    return takeWord(cursor).text == text;
}

} // namespace pw::flex
