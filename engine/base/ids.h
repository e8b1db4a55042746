#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pw {

// Dense indices, a type for each kind so that they cannot be mixed up.
enum class TokenId : uint32_t {};
enum class RuleId : uint32_t {};
enum class PatternId : uint32_t {};
enum class ModeId : uint32_t {};
enum class SymbolId : uint32_t {};
enum class ProductionId : uint32_t {};
enum class ItemId : uint32_t {};
enum class StateId : uint32_t {};

template <class Id>
constexpr uint32_t indexOf(Id id) {
    return static_cast<uint32_t>(id);
}

template <class Id>
constexpr Id idAt(size_t index) {
    return static_cast<Id>(static_cast<uint32_t>(index));
}

/// The ids from `first` up to `last`, for a range-based loop.
template <class Id>
struct IdRange {
    struct Iterator {
        uint32_t index;
        Id operator*() const { return idAt<Id>(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {first}; }
    Iterator end() const { return {last}; }

    uint32_t first;
    uint32_t last;
};

/// A vector that only one kind of id can index.
template <class Id, class Value>
class IdVector : public std::vector<Value> {
public:
    using Base = std::vector<Value>;
    using Base::Base;

    typename Base::reference operator[](Id id) { return Base::operator[](indexOf(id)); }
    typename Base::const_reference operator[](Id id) const { return Base::operator[](indexOf(id)); }
    uint32_t count() const { return static_cast<uint32_t>(this->size()); }
    IdRange<Id> ids() const { return {0, count()}; }

    Id add(Value value) {
        this->push_back(static_cast<Value&&>(value));
        return idAt<Id>(this->size() - 1);
    }
};

} // namespace pw
