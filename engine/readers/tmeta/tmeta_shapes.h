#pragma once

#include "grammar/grammar.h"
#include "readers/common/reporter.h"

// TMeta's results as shapes. Nil is null, and a nameless node is a list.
namespace pw::tmeta {

struct FilterItem {
    std::string_view text;
    Span span;
};

/// What a reference to a rule makes of the rule's result.
Shape namedResult(const std::string& rule, Shape result);
/// The result of `x*` or `x+`, from the list of its iterations.
Shape repetitionResult(Shape iterations);
/// Of a sequence without a filter.
Shape sequenceResult(std::vector<Shape> results);
/// There is an item for each result. `unwraps` is for a final `^`.
Shape filteredResult(std::vector<Shape> results, const std::vector<FilterItem>& items, bool unwraps,
                     Reporter& reporter);

} // namespace pw::tmeta
