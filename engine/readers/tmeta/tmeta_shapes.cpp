#include "readers/tmeta/tmeta_shapes.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_tmeta.h"

namespace pw::tmeta {
namespace {

using enum Shape::Kind;

Shape around(Shape::Kind kind, Shape part, std::string_view text = {}) {
    Shape whole{.kind = kind, .text = std::string(text), .span = part.span};
    whole.parts.push_back(std::move(part));
    return whole;
}

Shape pairOf(Shape::Kind kind, Shape first, Shape second) {
    Shape whole = around(kind, std::move(first));
    whole.parts.push_back(std::move(second));
    return whole;
}

Shape labelled(std::string_view label, Shape child) {
    return label.empty() ? std::move(child) : around(Field, std::move(child), label);
}

} // namespace

Shape namedResult(const std::string& rule, Shape result) {
    return around(Named, std::move(result), rule);
}

Shape repetitionResult(Shape iterations) {
    return around(Present, around(Splice, std::move(iterations)));
}

Shape sequenceResult(std::vector<Shape> results) {
    if (results.size() <= 1) {
        return results.empty() ? Shape{Null} : std::move(results.front());
    }
    return around(Sole, {.kind = Present, .parts = std::move(results)});
}

Shape filteredResult(std::vector<Shape> results, const std::vector<FilterItem>& items, bool unwraps,
                     Reporter& reporter) {
    std::vector<Shape> kept;
    std::vector<std::string_view> labels;
    uint32_t joined = 0;
    for (size_t at = 0; at < results.size(); ++at) {
        const FilterItem& item = items[at];
        if (item.text.starts_with('@')) {
            kept.push_back(std::move(results[at]));
            labels.push_back(item.text.substr(1));
            joined = 0;
        } else if (!item.text.starts_with('<')) {
            continue;
        } else if (kept.empty()) {
            reporter.report(reading::tmeta::nothingToJoin, item.span);
        } else if (++joined > limits::nesting) {
            reporter.reportTooDeep(item.span);
            break;
        } else {
            kept.back() = pairOf(Appended, std::move(kept.back()), std::move(results[at]));
        }
    }
    if (kept.empty() || (unwraps && kept.size() == 1)) {
        return sequenceResult(std::move(kept));
    }
    Shape children{Present};
    for (size_t at = 0; at < kept.size(); ++at) {
        children.parts.push_back(labelled(labels[at], std::move(kept[at])));
    }
    if (unwraps) {
        return around(Sole, std::move(children));
    }
    // With nothing else to show, the first Nil stays as a child.
    return pairOf(Otherwise, std::move(children), around(List, labelled(labels.front(), {Null})));
}

} // namespace pw::tmeta
