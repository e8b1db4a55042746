#pragma once

#include "grammar/algorithm.h"
#include "text/text_file.h"

#include <functional>
#include <vector>

namespace pw {

class Workspace;

/// Something to do in the workbench.
struct Goal {
    /// Asked only while the workspace's results are current.
    std::function<bool(Workspace&)> isReached;
    /// Does it for the reader.
    std::function<void(Workspace&)> reach;
};

/// The texts are Markdown.
struct LessonStep {
    QString task;
    /// What there is to see, once the task is done.
    QString outcome;
    Goal goal;
    /// The id of a panel that the step brings to the front, or null.
    const char* panel = nullptr;
};

struct Lesson {
    /// Under which the settings remember that it is finished.
    const char* id;
    QString title;
    /// Files of resources/lessons. There may be no rules.
    const char* grammar;
    const char* rules;
    const char* input;
    std::optional<Algorithm> algorithm;
    std::vector<LessonStep> steps;
};

/// In the order in which to take them.
std::vector<Lesson> lessons();
TextFile lessonFile(const char* name);

} // namespace pw
