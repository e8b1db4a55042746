#pragma once

#include "exercise/task.h"

#include <memory>

// A task for each kind of question. Each throws `Refusal` if the question cannot be asked of the grammar.
namespace pw {

class LrSubject;
class Parser;
class SetSubject;

using SharedSets = std::shared_ptr<const SetSubject>;
using SharedLr = std::shared_ptr<const LrSubject>;

Task nullableTask(const SharedSets& subject);
/// FIRST or FOLLOW.
Task setTask(const SharedSets& subject, const Question& question);
/// Some rows, or all.
Task llTableTask(const SharedSets& subject, const Question& question);

/// A closure or a next state.
Task itemsTask(const SharedLr& subject, const Question& question);
Task statesTask(const SharedLr& subject, const Question& question);
Task lrRowTask(const SharedLr& subject, const Question& question);
Task lrTableTask(const SharedLr& subject, const Question& question);

// The parser only turns the input into tokens.
Task llActionsTask(const SharedSets& subject, const Parser& parser, const Question& question);
Task lrActionsTask(const SharedLr& subject, const Parser& parser, const Question& question);

Task grammarTask(const Exercise& exercise, const Question& question, const Cancellation& cancellation);

} // namespace pw
