#include "diagnostics/exercise_problems.h"
#include "diagnostics/input_problems.h"
#include "diagnostics/wording.h"
#include "exercise/assignment.h"
#include "exercise/tasks.h"
#include "run/parser.h"
#include "teach/classification.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class GrammarTasks {
    Q_DECLARE_TR_FUNCTIONS(GrammarTasks)
};

QString shownString(const std::string& text) {
    return text.empty() ? u"ε"_qs : toQString(text);
}

QString listedStrings(const QString& heading, const std::vector<std::string>& strings) {
    QString list = strings.empty() ? QString() : heading + u'\n';
    for (const std::string& text : strings) {
        list += u"    "_qs + shownString(text) + u'\n';
    }
    return list;
}

/// Nothing if the rules derive the text, in however many ways.
std::optional<Diagnostic> objectionTo(const Parser& parser, const std::string& text) {
    const Run run = parser.recognize(text);
    return run.error && run.error->problem != &problems::ambiguousInput ? run.error : run.unread;
}

/// The share of the strings that the grammar treats as it should.
double markStrings(const Parser& parser, const std::vector<std::string>& strings, bool shouldAccept,
                   Marker& marker) {
    size_t right = 0;
    for (const std::string& text : strings) {
        const std::optional<Diagnostic> objection = objectionTo(parser, text);
        if (objection.has_value() != shouldAccept) {
            ++right;
            continue;
        }
        marker.wrong([&] {
            const QString clue = GrammarTasks::tr("Try to derive “%1” by hand.").arg(shownString(text));
            if (!objection) {
                return Mistake{
                    GrammarTasks::tr("The grammar accepts “%1”, and should not.").arg(shownString(text)),
                    GrammarTasks::tr("Its rules derive more than the language has."),
                    {},
                    clue};
            }
            const QString read = toQString(text.substr(0, objection->span.begin)).trimmed();
            return Mistake{
                GrammarTasks::tr("The grammar rejects “%1”, and should not.").arg(shownString(text)),
                read.isEmpty() ? GrammarTasks::tr("At the start: %1.").arg(messageOf(*objection))
                               : GrammarTasks::tr("After “%1”: %2.").arg(read, messageOf(*objection)),
                {},
                clue};
        });
    }
    return strings.empty() ? 1 : static_cast<double>(right) / static_cast<double>(strings.size());
}

bool markClass(const Compilation& compilation, Algorithm method, Marker& marker,
               const Cancellation& cancellation) {
    ClassVerdict verdict{method};
    try {
        verdict = Classifier(compilation, cancellation).verdict(method);
    } catch (Refusal& refusal) {
        verdict.reasons.push_back(std::move(refusal.diagnostic));
    }
    if (!verdict.holds) {
        marker.wrong([&] {
            return Mistake{GrammarTasks::tr("The grammar is not %1.").arg(toQString(nameOf(method).title)),
                           verdict.reasons.empty() ? QString()
                                                   : messageWithNotes(verdict.reasons.front(), u"; ") + u'.'};
        });
    }
    return verdict.holds;
}

Marking markGrammar(Request request, const Question& question, const Cancellation& cancellation) {
    // GLR takes any grammar, so the strings are judged apart from the class.
    request.algorithm = Algorithm::Glr;
    const std::shared_ptr<const Compilation> compilation = compile(std::move(request), cancellation);
    Marker marker;
    if (compilation->analysis() == nullptr) {
        const Diagnostic& fault =
            *std::ranges::find(compilation->diagnostics, Severity::Error, &Diagnostic::severity);
        marker.wrong([&] {
            return Mistake{GrammarTasks::tr("The grammar has an error on line %1.")
                               .arg(compilation->sources.locate(fault.span.begin).line),
                           messageOf(fault) + u'.'};
        });
        return marker.finish();
    }
    const Parser parser(compilation, cancellation);
    // A product, so that neither a grammar of nothing nor one of everything earns anything.
    double credit = markStrings(parser, question.accepted, true, marker);
    credit *= markStrings(parser, question.rejected, false, marker);
    if (question.method && !markClass(*compilation, *question.method, marker, cancellation)) {
        credit /= 2;
    }
    Marking marking = marker.finish();
    marking.credit = credit;
    return marking;
}

} // namespace

Task grammarTask(const Exercise& exercise, const Question& question, const Cancellation& cancellation) {
    if (question.accepted.empty()) {
        throw Refusal{makeDiagnostic(problems::exerciseWithoutStrings, question.span)};
    }
    const bool isRepair = !question.draft.empty();
    Task task{
        .title = isRepair ? GrammarTasks::tr("Repair a grammar") : GrammarTasks::tr("Write a grammar"),
        .prompt = GrammarTasks::tr("The grammar must accept and reject these strings."),
        .given = (listedStrings(GrammarTasks::tr("Accept"), question.accepted) +
                  listedStrings(GrammarTasks::tr("Reject"), question.rejected))
                     .trimmed(),
        .form = GrammarTasks::tr("Write it as a .%1 file.").arg(toQString(exercise.format)),
        .hint =
            question.method == Algorithm::Ll
                ? GrammarTasks::tr("One token must choose among a rule's alternatives. Turn left recursion "
                                   "into right recursion, and factor out what alternatives begin with.")
                : GrammarTasks::tr("Give each kind of phrase a rule, and each level of precedence its "
                                   "own. Start from the shortest strings, and let recursion make the rest."),
        .draft = question.draft,
        .solution = question.solution};
    task.title += question.argument.empty() ? QString() : u": "_qs + toQString(question.argument);
    if (question.method) {
        task.prompt +=
            u' ' + GrammarTasks::tr("Its rules must be %1.").arg(toQString(nameOf(*question.method).title));
    }
    task.mark = [notation = Exercise{.format = exercise.format, .lexer = exercise.lexer},
                 question](std::string_view answer, const Answers&, const Cancellation& stop) {
        return markGrammar(requestFor(notation, std::string(answer)), question, stop);
    };
    if (!task.solution.empty()) {
        if (const Marking own = task.mark(task.solution, {}, cancellation); !own.isRight()) {
            throw Refusal{makeDiagnostic(problems::exerciseWrongSolution, question.span,
                                         {own.mistakes.front().what.toStdString()})};
        }
    }
    return task;
}

} // namespace pw
