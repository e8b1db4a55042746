#pragma once

#include "lessons/lesson.h"
#include "run/timeline.h"

// Goals test what the grammar does, not how it is spelled, so any right edit reaches them.
namespace pw::goals {

using Test = std::function<bool(Workspace&)>;
using Texts = std::vector<std::string>;

/// The input is this one, blanks aside.
Goal input(const std::string& text);
/// Any input of at least so many bytes that is accepted; `example` is one.
Goal acceptedInput(size_t leastBytes, const std::string& example);
Goal rejectedInput(const std::string& example);
Goal algorithm(Algorithm wanted);
Goal panelShown(const char* id);
/// `file` is a grammar of resources/lessons that passes the test.
Goal grammar(const Test& test, const char* file);
/// With this input, the rewritten term has `part` in it.
Goal rules(const std::string& text, const std::string& part, const char* file);

Goal atStart();
/// At or past the first such step that takes this many bytes of input or more.
Goal atStep(Step::Kind kind, uint32_t leastBytes = 0);
/// At the first firing of a FOLD rule.
Goal atFiring();

Test parses(const Texts& accepted, const Texts& rejected);
Test shapes(const std::string& text, const std::string& term);
Test hasNoConflict();
Test both(const Test& first, const Test& second);

void showPanel(Workspace& workspace, const char* id);

} // namespace pw::goals
