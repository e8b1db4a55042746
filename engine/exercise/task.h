#pragma once

#include "base/cancellation.h"
#include "exercise/exercise_file.h"
#include "exercise/marking.h"

#include <QStringList>

namespace pw {

/// The cells of an answer whose lines are `ROW COLUMN = ENTRIES`.
struct AnswerGrid {
    /// Empty if the student chooses them.
    QStringList rows;
    QStringList columns;
};

/// With its line end. Nothing for an empty cell.
inline std::string cellLine(const QString& row, const QString& column, const QString& entries) {
    return entries.isEmpty() ? std::string() : u"%1 %2 = %3\n"_qs.arg(row, column, entries).toStdString();
}

/// A question made ready to show and to mark. Its texts are translated and plain. Threads may share it.
struct Task {
    QString title;
    QString prompt;
    /// Items or other lines that the question starts from.
    QString given;
    /// How to write the answer.
    QString form;
    /// How one goes about such a question.
    QString hint;
    /// What the answer holds at first.
    std::string draft;
    std::optional<AnswerGrid> grid;
    /// May be empty for a grammar to write.
    std::string solution;
    /// The other answers tell how the student numbers states. Throws `Cancelled`.
    std::function<Marking(std::string_view answer, const Answers& others, const Cancellation&)> mark;
};

} // namespace pw
