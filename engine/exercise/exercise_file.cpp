#include "exercise/exercise_file.h"

#include "diagnostics/exercise_problems.h"
#include "exercise/sections.h"
#include "readers/read_grammar.h"
#include "text/qt_strings.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace pw {
namespace {

constexpr std::string_view exerciseMark = "parsewright exercise";
constexpr std::string_view answersMark = "parsewright answers";
constexpr uint32_t mostPoints = 1000;

constexpr std::array<std::string_view, 4> withheldNames{"hints", "solution", "panels", "feedback"};
constexpr std::array withheldFlags{&Withheld::hints, &Withheld::solution, &Withheld::panels,
                                   &Withheld::feedback};

template <class Owner>
using TextSetting = std::pair<std::string_view, std::string Owner::*>;

constexpr std::array<TextSetting<Exercise>, 6> exerciseTexts{{{"title", &Exercise::title},
                                                              {"text", &Exercise::text},
                                                              {"format", &Exercise::format},
                                                              {"start", &Exercise::startRule},
                                                              {"grammar", &Exercise::grammar},
                                                              {"lexer", &Exercise::lexer}}};
constexpr std::array<TextSetting<Question>, 3> questionTexts{
    {{"text", &Question::text}, {"draft", &Question::draft}, {"solution", &Question::solution}}};
constexpr std::array<std::pair<std::string_view, std::vector<std::string> Question::*>, 3> questionLists{
    {{"hint", &Question::hints}, {"accept", &Question::accepted}, {"reject", &Question::rejected}}};

/// Null if the table has no such name.
auto memberNamed(const auto& table, std::string_view name) {
    const auto row = std::ranges::find_if(table, [name](const auto& one) { return one.first == name; });
    return row != table.end() ? row->second : nullptr;
}

std::string settingsText(const auto& owner, const auto& table) {
    std::string text;
    for (const auto& [name, member] : table) {
        text += (owner.*member).empty() ? "" : settingText(name, owner.*member);
    }
    return text;
}

std::string methodList(bool withLl) {
    std::vector<std::string_view> options;
    for (const Algorithm method : exerciseMethods) {
        if (withLl || method != Algorithm::Ll) {
            options.push_back(nameOf(method).option);
        }
    }
    return commaList(options);
}

std::optional<Question> questionHeaded(const FileLine& heading) {
    Question question{.span = heading.span};
    QStringList words = toQString(singleSpaced(heading.text)).split(u' ');
    for (const Algorithm method : exerciseMethods) {
        if (!question.method && words.value(0).toLower() == toQString(nameOf(method).option)) {
            question.method = method;
            words.removeFirst();
        }
    }
    const auto* keyword = std::ranges::find(Question::keywords, words.value(0).toLower().toStdString());
    if (keyword == Question::keywords.end()) {
        return {};
    }
    question.kind = static_cast<Question::Kind>(keyword - Question::keywords.begin());
    question.argument = words.mid(1).join(u' ').toStdString();
    if (question.isAboutSets()) {
        question.method.reset();
    }
    return question;
}

void checkMethod(const Question& question, Diagnostics& diagnostics) {
    const bool needsOne = !question.isAboutSets() && question.kind != Question::Kind::Write;
    if (needsOne && (!question.method || (question.isAboutItems() && question.method == Algorithm::Ll))) {
        diagnostics.report(problems::exerciseNeedsMethod, question.span,
                           {std::string(Question::keywords[static_cast<size_t>(question.kind)]),
                            methodList(!question.isAboutItems())});
    }
}

void readQuestionSettings(const Section& section, Question& question, Diagnostics& diagnostics) {
    std::vector<std::string_view> names{"points", "text", "hint"};
    if (question.kind == Question::Kind::Write) {
        names.insert(names.end(), {"accept", "reject", "draft", "solution"});
    }
    for (Setting& setting : settingsOf(section, names, {"hint", "accept", "reject"}, diagnostics)) {
        if (const auto text = memberNamed(questionTexts, setting.name)) {
            question.*text = std::move(setting.value);
        } else if (const auto list = memberNamed(questionLists, setting.name)) {
            (question.*list).push_back(setting.value == "ε" ? "" : std::move(setting.value));
        } else if (question.points = toQString(setting.value).toUInt();
                   question.points == 0 || question.points > mostPoints) {
            diagnostics.report(problems::exerciseValue, setting.span,
                               {"points", "1, 2, … " + std::to_string(mostPoints)});
        }
    }
}

void readWithheld(const Setting& setting, Withheld& withheld, Diagnostics& diagnostics) {
    const QString words = toQString(setting.value).replace(u',', u' ').simplified().toLower();
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        const auto* name = std::ranges::find(withheldNames, word.toStdString());
        if (name == withheldNames.end()) {
            diagnostics.report(problems::exerciseValue, setting.span, {"withhold", commaList(withheldNames)});
        } else {
            withheld.*withheldFlags[name - withheldNames.begin()] = true;
        }
    }
}

void readExerciseSettings(const Section& section, Exercise& exercise, Diagnostics& diagnostics) {
    for (Setting& setting :
         settingsOf(section, {"title", "text", "withhold", "format", "start", "grammar", "lexer"}, {},
                    diagnostics)) {
        if (setting.name == "withhold") {
            readWithheld(setting, exercise.withheld, diagnostics);
            continue;
        }
        if (setting.name == "grammar") {
            exercise.grammarLines = std::move(setting.valueLines);
        } else if (setting.name == "format" && !formatOfFile("grammar." + setting.value)) {
            std::string endings = grammarEndings();
            std::erase(endings, '.');
            diagnostics.report(problems::exerciseValue, setting.span, {"format", endings});
        }
        exercise.*memberNamed(exerciseTexts, setting.name) = std::move(setting.value);
    }
}

} // namespace

std::string Question::heading() const {
    return singleSpaced(std::string(method ? nameOf(*method).option : "") + ' ' +
                        std::string(keywords[static_cast<size_t>(kind)]) + ' ' + argument);
}

std::string_view Answers::to(std::string_view heading) const {
    const auto answer = std::ranges::find(all, heading, &Answer::heading);
    return answer != all.end() ? answer->text : std::string_view();
}

void Answers::set(const std::string& heading, std::string text) {
    const auto answer = std::ranges::find(all, heading, &Answer::heading);
    (answer != all.end() ? *answer : all.emplace_back(Answer{heading})).text = std::move(text);
}

Exercise readExercise(std::string_view text, Diagnostics& diagnostics) {
    Exercise exercise;
    const std::vector<Section> sections = sectionsOf(text, exerciseMark, diagnostics);
    if (sections.empty()) {
        return exercise;
    }
    readExerciseSettings(sections.front(), exercise, diagnostics);
    std::set<std::string> headings;
    for (const Section& section : std::span(sections).subspan(1)) {
        std::optional<Question> question = questionHeaded(section.heading);
        if (!question) {
            diagnostics.report(problems::exerciseUnknownKind, section.heading.span,
                               {methodList(true), commaList(Question::keywords)});
            continue;
        }
        if (!headings.insert(question->heading()).second) {
            diagnostics.report(problems::exerciseTwice, question->span, {question->heading()});
        }
        checkMethod(*question, diagnostics);
        readQuestionSettings(section, *question, diagnostics);
        exercise.questions.push_back(std::move(*question));
    }
    if (sections.size() == 1) {
        diagnostics.report(problems::exerciseWithoutQuestions, {});
    }
    return exercise;
}

std::optional<Answers> readAnswers(std::string_view text, Diagnostics& diagnostics) {
    const std::vector<Section> sections = sectionsOf(text, answersMark, diagnostics);
    if (sections.empty()) {
        return {};
    }
    Answers answers;
    for (Setting& setting : settingsOf(sections.front(), {"exercise", "student"}, {}, diagnostics)) {
        (setting.name == "student" ? answers.student : answers.exercise) = std::move(setting.value);
    }
    std::set<std::string> headings;
    for (const Section& section : std::span(sections).subspan(1)) {
        const std::optional<Question> question = questionHeaded(section.heading);
        const std::string heading = question ? question->heading() : singleSpaced(section.heading.text);
        if (headings.insert(heading).second) {
            answers.all.push_back({heading, unindented(section.lines), section.heading.span});
        } else {
            diagnostics.report(problems::exerciseTwice, section.heading.span, {heading});
        }
    }
    return answers;
}

std::string exerciseText(const Exercise& exercise) {
    std::vector<std::string_view> withheld;
    for (size_t part = 0; part < withheldNames.size(); ++part) {
        if (exercise.withheld.*withheldFlags[part]) {
            withheld.push_back(withheldNames[part]);
        }
    }
    std::string text = markLine(exerciseMark) + '\n';
    text += withheld.empty() ? "" : settingText("withhold", commaList(withheld));
    text += settingsText(exercise, exerciseTexts);
    for (const Question& question : exercise.questions) {
        text += "\n=== " + question.heading() + '\n' + settingText("points", std::to_string(question.points));
        for (const auto& [name, member] : questionLists) {
            for (const std::string& value : question.*member) {
                text += settingText(name, value);
            }
        }
        text += settingsText(question, questionTexts);
    }
    return text;
}

std::string answersText(const Answers& answers) {
    std::string text = markLine(answersMark) + '\n' + settingText("exercise", answers.exercise) +
                       settingText("student", answers.student);
    for (const Answer& answer : answers.all) {
        text += "\n=== " + answer.heading + '\n' + indentedBlock(answer.text);
    }
    return text;
}

} // namespace pw
