#pragma once

#include "pipeline/compilation.h"
#include "text/replacement.h"

namespace pw {

enum class Transformation : uint8_t {
    RemoveLeftRecursion,
    LeftFactor,
    RemoveUseless,
    RemoveEmpty,
    RemoveUnits,
    ExpandEbnf,
    LayerPrecedence,
};

struct TransformationName {
    Transformation transformation;
    /// As the command line spells it.
    std::string_view option;
};

inline constexpr std::array transformationNames{
    TransformationName{Transformation::RemoveLeftRecursion, "left-recursion"},
    TransformationName{Transformation::LeftFactor, "left-factor"},
    TransformationName{Transformation::RemoveUseless, "useless"},
    TransformationName{Transformation::RemoveEmpty, "empty"},
    TransformationName{Transformation::RemoveUnits, "unit"},
    TransformationName{Transformation::ExpandEbnf, "ebnf"},
    TransformationName{Transformation::LayerPrecedence, "precedence"},
};

struct Transformed {
    /// The grammar as it was. The spans of `edits` and `remarks` are in its sources.
    std::shared_ptr<const Compilation> before;
    /// Null if there are no edits.
    std::shared_ptr<const Compilation> after;
    /// None if there is nothing to change, or if `remarks` has an error.
    Replacements edits;
    /// Why it is refused, or else what it loses.
    Diagnostics remarks;
};

/// Rewrites rules in the grammar's own text, for the file's own start rule. Throws `Cancelled`.
Transformed transform(Request request, Transformation transformation, const Cancellation& cancellation = {});

/// What it means when the transformation gives neither edits nor an error.
Remark whyUnchanged(Transformation transformation);

} // namespace pw
