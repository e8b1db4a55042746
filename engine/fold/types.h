#pragma once

#include "base/span.h"

#include <string>
#include <vector>

namespace pw::fold {

struct Type {
    /// `Invalid` has been reported. `Never` is of what gives no value, and of the members of `[]`.
    enum class Base : uint8_t { Invalid, Never, Unit, Bool, Int, Word, Float, Text, Tree, Data };

    Base base = Base::Invalid;
    /// How many lists stand around the base.
    uint32_t lists = 0;
    /// Which of the data types.
    uint32_t data = 0;

    bool is(Base wanted) const { return base == wanted && lists == 0; }
    bool isList() const { return lists > 0; }
    /// Whether its values live on the heap.
    bool isCounted() const { return isList() || base == Base::Text || base == Base::Data; }
    bool fitsAnything() const { return base == Base::Invalid || is(Base::Never); }
    Type list() const { return {base, lists + 1, data}; }
    Type member() const { return isList() ? Type{base, lists - 1, data} : Type{}; }
    auto operator<=>(const Type&) const = default;
};

inline constexpr Type neverType{Type::Base::Never};
inline constexpr Type unitType{Type::Base::Unit};
inline constexpr Type boolType{Type::Base::Bool};
inline constexpr Type intType{Type::Base::Int};
inline constexpr Type wordType{Type::Base::Word};
inline constexpr Type floatType{Type::Base::Float};
inline constexpr Type textType{Type::Base::Text};
inline constexpr Type treeType{Type::Base::Tree};
inline constexpr Type treesType{Type::Base::Tree, 1};

struct Constructor {
    std::string name;
    std::vector<Type> fields;

    uint32_t countedFields() const;
    /// The counted fields come first in a record.
    uint32_t slotOf(size_t field) const;
};

struct DataType {
    std::string name;
    /// By their tags.
    std::vector<Constructor> constructors;
};

/// As rules write it.
std::string nameOf(Type type, const std::vector<DataType>& dataTypes);

} // namespace pw::fold
