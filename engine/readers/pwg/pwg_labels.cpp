#include "readers/pwg/pwg_labels.h"

#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/characters.h"

#include <map>
#include <set>

namespace pw::pwg {
namespace {

struct Scope {
    std::map<std::string_view, Span> visible;
    /// Those inside repeats.
    std::set<std::string_view> hidden;
};

class LabelChecker {
public:
    LabelChecker(const NameTable& names, Reporter& reporter) : m_names(names), m_reporter(reporter) {}

    Scope check(const Alternative& alternative) {
        Scope scope = check(alternative.elements);
        if (alternative.shape) {
            check(*alternative.shape, scope);
        }
        return scope;
    }

private:
    Scope check(const std::vector<Element>& elements) {
        Scope scope;
        for (const Element& element : elements) {
            if (!element.label.empty()) {
                declare(scope, element.label, element.span);
            }
            Scope inner = innerScope(element);
            for (const auto& [label, span] : inner.visible) {
                declare(scope, label, span);
            }
            scope.hidden.merge(inner.hidden);
        }
        return scope;
    }

    Scope innerScope(const Element& element) {
        Scope scope = check(element.separator);
        // Only one of a group's alternatives is taken, so they may share labels.
        for (const Alternative& alternative : element.alternatives) {
            Scope one = check(alternative);
            scope.visible.merge(one.visible);
            scope.hidden.merge(one.hidden);
        }
        if (element.isList()) {
            for (const auto& [label, span] : scope.visible) {
                scope.hidden.insert(label);
            }
            scope.visible.clear();
        }
        return scope;
    }

    void declare(Scope& scope, std::string_view label, Span span) {
        if (const auto [first, isNew] = scope.visible.emplace(label, span); !isNew) {
            m_reporter.reportClash(reading::duplicateLabel, span, first->second, {std::string(label)});
        }
    }

    void check(const Shape& shape, const Scope& scope) {
        for (const Shape& part : shape.parts) {
            check(part, scope);
        }
        if (shape.kind != Shape::Kind::Label || scope.visible.contains(shape.text)) {
            return;
        }
        if (scope.hidden.contains(shape.text)) {
            m_reporter.report(reading::labelInRepeat, shape.span, {shape.text});
        } else if (m_names.find(shape.text)) {
            m_reporter.report(reading::unlabelledSymbol, shape.span, {shape.text});
        } else if (isUpper(shape.text.front())) {
            m_reporter.report(reading::nodeNeedsParentheses, shape.span, {shape.text}).fix =
                Replacement{shape.span, shape.text + "()"};
        } else {
            m_reporter.report(reading::unknownLabel, shape.span, {shape.text});
        }
    }

    const NameTable& m_names;
    Reporter& m_reporter;
};

} // namespace

void checkLabels(const Alternative& alternative, const NameTable& names, Reporter& reporter) {
    LabelChecker(names, reporter).check(alternative);
}

} // namespace pw::pwg
