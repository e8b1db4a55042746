#pragma once

#include "transform/draft.h"

// Each keeps the language, and may throw `Refusal` or `Cancelled`. docs/transformations.md describes them.
namespace pw::transforming {

void removeLeftRecursion(Draft& draft);
void leftFactor(Draft& draft);
/// The rules that derive no sentence, with every alternative that needs one.
void removeUnproductive(Draft& draft);
/// The rules that neither the start rules nor `roots` lead to.
void removeUnreachable(Draft& draft, std::vector<uint32_t> roots = {});
void removeEmptyRules(Draft& draft);
void removeUnitRules(Draft& draft);
/// It keeps the language of the parser: what `%nonassoc` forbids is no sentence afterwards.
void layerPrecedence(Draft& draft);

} // namespace pw::transforming
