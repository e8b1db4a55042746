#include "exercise/assignment.h"

#include "diagnostics/exercise_problems.h"
#include "diagnostics/wording.h"
#include "exercise/sections.h"
#include "exercise/subjects.h"
#include "exercise/tasks.h"
#include "run/parser.h"
#include "text/qt_strings.h"

#include <algorithm>
#include <utility>

namespace pw {
namespace {

/// Analyses the exercise's grammar for each method that a question asks about, once.
class TaskMaker {
public:
    TaskMaker(const Exercise& exercise, const Cancellation& cancellation)
        : m_exercise(exercise), m_cancellation(cancellation) {}

    /// Throws `Refusal`.
    Task make(const Question& question) {
        using enum Question::Kind;
        if (question.kind == Write) {
            return grammarTask(m_exercise, question, m_cancellation);
        }
        if (m_exercise.grammar.empty()) {
            throw Refusal{makeDiagnostic(problems::exerciseWithoutGrammar, question.span)};
        }
        if (question.isAboutSets()) {
            return question.kind == Nullable ? nullableTask(sets()) : setTask(sets(), question);
        }
        if (question.method == Algorithm::Ll) {
            return question.kind == Actions ? llActionsTask(sets(), parser(), question)
                                            : llTableTask(sets(), question);
        }
        const SharedLr& subject = lr(*question.method);
        if (question.kind == Actions) {
            return lrActionsTask(subject, parser(), question);
        }
        return (question.kind == States  ? statesTask
                : question.kind == Row   ? lrRowTask
                : question.kind == Table ? lrTableTask
                                         : itemsTask)(subject, question);
    }

    const SharedLr& lr(Algorithm method) {
        SharedLr& subject = m_lr[method];
        if (!subject) {
            subject = std::make_shared<const LrSubject>(compiled(method));
        }
        return subject;
    }

    const SharedSets& sets() {
        if (!m_sets) {
            m_sets = std::make_shared<const SetSubject>(plain()->grammar);
        }
        return m_sets;
    }

private:
    std::shared_ptr<const Compilation> compiled(Algorithm method) const {
        Request request = requestFor(m_exercise, m_exercise.grammar);
        request.algorithm = method;
        request.startRule = m_exercise.startRule;
        std::shared_ptr<const Compilation> compilation = compile(std::move(request), m_cancellation);
        if (compilation->lr) {
            return compilation;
        }
        const Diagnostic& fault =
            *std::ranges::find(compilation->diagnostics, Severity::Error, &Diagnostic::severity);
        const Location place = compilation->sources.locate(fault.span.begin);
        const std::vector<Span>& lines = m_exercise.grammarLines;
        throw Refusal{
            makeDiagnostic(problems::exerciseGrammarFault,
                           place.file == 0 && place.line <= lines.size() ? lines[place.line - 1] : Span(),
                           {messageOf(fault).toStdString()})};
    }

    const std::shared_ptr<const Compilation>& plain() {
        if (!m_plain) {
            m_plain = compiled(Algorithm::Lalr);
        }
        return m_plain;
    }

    const Parser& parser() { return m_parser ? *m_parser : m_parser.emplace(plain(), m_cancellation); }

    const Exercise& m_exercise;
    const Cancellation& m_cancellation;
    std::shared_ptr<const Compilation> m_plain;
    std::optional<Parser> m_parser;
    SharedSets m_sets;
    std::map<Algorithm, SharedLr> m_lr;
};

void addTasks(Assignment& assignment, const Cancellation& cancellation) {
    TaskMaker maker(assignment.exercise, cancellation);
    if (!assignment.exercise.grammar.empty()) {
        const SetSubject& subject = *maker.sets();
        for (const ProductionId production : subject.grammar().productions.ids()) {
            assignment.productions << u"(%1) "_qs.arg(indexOf(production)) +
                                          subject.notation().productionText(production);
        }
    }
    for (const Question& question : assignment.exercise.questions) {
        try {
            assignment.tasks.push_back(maker.make(question));
        } catch (Refusal& refusal) {
            assignment.diagnostics.push_back(std::move(refusal.diagnostic));
        }
    }
}

/// The symbols that lead to the states that make the best questions, the best first. There are none if the
/// grammar has an error.
std::vector<std::string> tellingPaths(const Exercise& exercise, Algorithm method, size_t most,
                                      const Cancellation& cancellation) {
    SharedLr subject;
    try {
        subject = TaskMaker(exercise, cancellation).lr(method);
    } catch (const Refusal&) {
        return {};
    }
    // A closure is most telling with a few items to add, and no more than fit on a page.
    constexpr ptrdiff_t bestSize = 6;
    std::vector<std::pair<ptrdiff_t, StateId>> ranked;
    for (const StateId state : IdRange<StateId>{1, subject->view().stateCount()}) {
        cancellation.throwIfRequested();
        const ptrdiff_t added = std::ranges::count(subject->items(state), false, &ShownItem::isKernel);
        ranked.emplace_back(added == 0 ? PTRDIFF_MAX : std::abs(added - bestSize), state);
    }
    std::ranges::sort(ranked);
    std::vector<std::string> paths;
    for (const auto& [distance, state] : std::span(ranked).first(std::min(most, ranked.size()))) {
        paths.push_back(subject->notation().names(subject->pathTo(state)).toStdString());
    }
    return paths;
}

} // namespace

Marking Assignment::mark(size_t question, const Answers& answers, const Cancellation& cancellation) const {
    const Task& task = tasks[question];
    const std::string_view answer = answers.to(exercise.questions[question].heading());
    Marking marking = task.mark(answer, answers, cancellation);
    const std::vector<std::string> lines = answerLines(answer);
    // A draft may be right as it stands, as is the kernel of a state with nothing to add.
    marking.isBlank = lines.empty() || (marking.mistakeCount > 0 && lines == answerLines(task.draft));
    marking.credit = marking.isBlank ? 0 : marking.credit;
    return marking;
}

std::shared_ptr<const Assignment> loadAssignment(SourceFile file, const Cancellation& cancellation) {
    auto assignment = std::make_shared<Assignment>();
    assignment->sources.add(std::move(file));
    assignment->exercise =
        readExercise(assignment->sources.text(assignment->sources.fileSpan(0)), assignment->diagnostics);
    try {
        if (!assignment->diagnostics.hasErrors()) {
            addTasks(*assignment, cancellation);
        }
    } catch (Refusal& refusal) {
        assignment->diagnostics.push_back(std::move(refusal.diagnostic));
    }
    assignment->diagnostics.sortByPosition();
    return assignment;
}

std::optional<Answers> readAnswersTo(const Exercise& exercise, std::string_view text,
                                     Diagnostics& diagnostics) {
    std::optional<Answers> answers = readAnswers(text, diagnostics);
    if (!answers) {
        return answers;
    }
    if (!answers->exercise.empty() && singleSpaced(answers->exercise) != singleSpaced(exercise.title)) {
        diagnostics.report(problems::answersOfOtherExercise, {}, {answers->exercise});
    }
    std::set<std::string> headings;
    for (const Question& question : exercise.questions) {
        headings.insert(question.heading());
    }
    for (const Answer& answer : answers->all) {
        if (!headings.contains(answer.heading)) {
            diagnostics.report(problems::answerWithoutQuestion, answer.span, {answer.heading});
        }
    }
    return answers;
}

Request requestFor(const Exercise& exercise, std::string grammarText) {
    const std::string name = "exercise." + exercise.format;
    Request request{.format = formatOfFile(name).value_or(Format::Textbook),
                    .grammar = {name, std::move(grammarText) + '\n'},
                    .lookahead = 1,
                    .seeksLostInput = false};
    request.hasTextbookLook = true;
    if (!exercise.lexer.empty()) {
        request.lexer = {"exercise.l", exercise.lexer + '\n'};
    }
    return request;
}

Exercise withStatesChosen(Exercise exercise, const Cancellation& cancellation) {
    using enum Question::Kind;
    constexpr size_t perKind = 2;
    std::vector<std::string> paths;
    size_t next = 0;
    for (Question& question : std::exchange(exercise.questions, {})) {
        if (!question.argument.empty() ||
            (question.kind != Closure && question.kind != Goto && question.kind != Row)) {
            exercise.questions.push_back(std::move(question));
            continue;
        }
        if (paths.empty()) {
            paths = tellingPaths(exercise, *question.method, 3 * perKind, cancellation);
        }
        if (question.kind == Closure || paths.empty()) {
            exercise.questions.push_back(question);
        }
        for (size_t count = question.kind == Closure ? 1 : 0; count < std::min(perKind, paths.size());
             ++count) {
            question.argument = paths[next++ % paths.size()];
            exercise.questions.push_back(question);
        }
    }
    return exercise;
}

} // namespace pw
