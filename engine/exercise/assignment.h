#pragma once

#include "exercise/task.h"
#include "text/sources.h"

#include <memory>

namespace pw {

struct Request;

/// An exercise, read and made ready. It never changes, so threads may share it.
struct Assignment {
    Sources sources;
    /// With an error among them, the rest is of no use.
    Diagnostics diagnostics;
    Exercise exercise;
    /// One for each question.
    std::vector<Task> tasks;
    /// The grammar's, each after its number.
    QStringList productions;

    /// Throws `Cancelled`.
    Marking mark(size_t question, const Answers& answers, const Cancellation& cancellation = {}) const;
};

/// Throws `Cancelled`.
std::shared_ptr<const Assignment> loadAssignment(SourceFile file, const Cancellation& cancellation = {});

/// Also warns of answers that are not to this exercise. Absent if the text is no file of answers.
std::optional<Answers> readAnswersTo(const Exercise& exercise, std::string_view text,
                                     Diagnostics& diagnostics);

/// For a text in the exercise's format, with its lexer.
Request requestFor(const Exercise& exercise, std::string grammarText);

/// Gives each question about a state that names none the most telling states, others for each kind.
/// Throws `Cancelled`.
Exercise withStatesChosen(Exercise exercise, const Cancellation& cancellation);

} // namespace pw
