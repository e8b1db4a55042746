#pragma once

#include "analysis/symbol_sets.h"

namespace pw {

/// Nullable and FIRST of the grammar's elements as they are written.
struct ElementSets {
    const LoweredGrammar& lowered;
    const SymbolSets& sets;

    /// Visits the tokens and rules that can come first. Each returns whether nothing at all can.
    template <class Visit>
    bool forEachFirst(std::span<const Element> elements, const Visit& visit) const {
        return std::ranges::all_of(elements, [&](const Element& element) {
            const bool isNullable = forEachFirstOnce(element, visit);
            if (isNullable) {
                forEachFirst(element.separator, visit);
            }
            return isNullable || element.mayBeAbsent();
        });
    }

    /// Of one iteration, if the element is optional or repeated.
    template <class Visit>
    bool forEachFirstOnce(const Element& element, const Visit& visit) const {
        if (element.kind != Element::Kind::Group && element.hasValue()) {
            visit(element);
            return sets.nullable[lowered.symbolFor(element)];
        }
        bool isNullable = !element.hasValue();
        for (const Alternative& alternative : element.alternatives) {
            isNullable |= forEachFirst(alternative.elements, visit);
        }
        return isNullable;
    }

    /// A visitor that adds FIRST of each element to row 0.
    auto addingTo(BitMatrix& first) const {
        return [this, &first](const Element& element) {
            first.unite(0, sets.first[indexOf(lowered.symbolFor(element))]);
        };
    }
};

} // namespace pw
