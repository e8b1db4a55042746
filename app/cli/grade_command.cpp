#include "command.h"
#include "console.h"
#include "diagnostics/wording.h"
#include "exercise/assignment.h"
#include "handout/table_formats.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QDirIterator>

#include <cmath>

namespace pw::cli {
namespace {

using CsvRow = std::vector<std::string>;

/// Rounded down, so that only a right answer shows all of its points.
uint32_t hundredthsOf(const Marking& marking, uint32_t points) {
    constexpr double slack = 1e-9;
    return static_cast<uint32_t>(std::floor((marking.credit * points * 100) + slack));
}

std::string pointsText(uint64_t hundredths) {
    return QString::number(static_cast<double>(hundredths) / 100, 'g', QLocale::FloatingPointShortest)
        .toStdString();
}

/// A student may have given the file any name, so nothing is passed over but the teacher's own files.
QStringList answerFilesIn(const QDir& folder) {
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next();
            !path.endsWith(toQString(exerciseEnding)) && !path.endsWith(u".csv", Qt::CaseInsensitive)) {
            names << folder.relativeFilePath(path);
        }
    }
    names.sort();
    return names;
}

CsvRow gradeHeadings(const Exercise& exercise) {
    CsvRow row{"file", "student", "score", "out_of", "problem"};
    for (const pw::Question& question : exercise.questions) {
        row.push_back(question.heading());
        row.push_back(question.heading() + ": first mistake");
    }
    return row;
}

std::optional<Answers> answersIn(const Exercise& exercise, const QString& path, QStringList& faults) {
    try {
        Sources sources;
        const Span text = sources.add(readSource(path, mostExerciseBytes));
        Diagnostics diagnostics;
        std::optional<Answers> answers = readAnswersTo(exercise, sources.text(text), diagnostics);
        for (Diagnostic& diagnostic : diagnostics) {
            diagnostic.severity = Severity::Warning;
            faults << Cli::tr("line %1: %2")
                          .arg(QString::number(sources.locate(diagnostic.span.begin).line),
                               messageOf(diagnostic));
        }
        printDiagnostics(diagnostics, sources);
        return answers;
    } catch (const FileError& error) {
        complain(error.message, Severity::Warning);
        faults << error.message;
        return {};
    }
}

CsvRow gradeOf(const Assignment& assignment, const QDir& folder, const QString& name) {
    constexpr qsizetype mostFaults = 5;
    QStringList faults;
    const std::optional<Answers> answers =
        answersIn(assignment.exercise, folder.absoluteFilePath(name), faults);
    CsvRow marks;
    uint64_t score = 0;
    uint64_t outOf = 0;
    for (size_t number = 0; const pw::Question& question : assignment.exercise.questions) {
        outOf += question.points;
        if (!answers) {
            marks.resize(marks.size() + 2);
            continue;
        }
        const Marking marking = assignment.mark(number++, *answers);
        score += hundredthsOf(marking, question.points);
        marks.push_back(pointsText(hundredthsOf(marking, question.points)));
        const QString mistake = marking.isBlank ? Cli::tr("No answer.")
                                : marking.isRight()
                                    ? QString()
                                    : marking.mistakes[0].what + u' ' + marking.mistakes[0].why;
        marks.push_back(mistake.trimmed().toStdString());
    }
    // A file that cannot be read has no score, rather than one of 0.
    CsvRow row{name.toStdString(), answers ? answers->student : "", answers ? pointsText(score) : "",
               std::to_string(outOf), faults.mid(0, mostFaults).join(u"; ").toStdString()};
    row.insert(row.end(), marks.begin(), marks.end());
    return row;
}

} // namespace

ExitStatus runGrade(Command& command) {
    command.addOperand(QStringLiteral("EXERCISE"), Cli::tr("The exercise."));
    command.addOperand(QStringLiteral("DIR"), Cli::tr("A folder with a file of answers from each student."));
    command.read();
    command.writeForPrograms();
    const QDir folder(QFileInfo(command.operand(1)).absoluteFilePath());
    if (!folder.exists() || !folder.isReadable()) {
        throw FileError{Cli::tr("%1 is not a folder that can be read").arg(command.operand(1))};
    }
    const std::shared_ptr<const Assignment> assignment =
        loadAssignment(readSource(command.operand(0), mostExerciseBytes));
    printDiagnostics(assignment->diagnostics, assignment->sources);
    if (assignment->diagnostics.hasErrors()) {
        return ExitStatus::Faulty;
    }
    QStringList names = answerFilesIn(folder);
    names.removeAll(folder.relativeFilePath(QFileInfo(command.operand(0)).absoluteFilePath()));
    if (names.isEmpty()) {
        complain(Cli::tr("there are no answers in %1").arg(command.operand(1)), Severity::Warning);
    }
    printOut(csvLine(gradeHeadings(assignment->exercise)));
    for (const QString& name : std::as_const(names)) {
        printOut(csvLine(gradeOf(*assignment, folder, name)));
    }
    return ExitStatus::Fine;
}

} // namespace pw::cli
