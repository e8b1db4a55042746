#include "fold/types.h"

#include <algorithm>
#include <array>

namespace pw::fold {

uint32_t Constructor::countedFields() const {
    return std::ranges::count_if(fields, &Type::isCounted);
}

uint32_t Constructor::slotOf(size_t field) const {
    const auto countedBefore = static_cast<uint32_t>(
        std::ranges::count_if(fields.begin(), fields.begin() + field, &Type::isCounted));
    return fields[field].isCounted() ? countedBefore
                                     : countedFields() + static_cast<uint32_t>(field) - countedBefore;
}

std::string nameOf(Type type, const std::vector<DataType>& dataTypes) {
    constexpr std::array names{"?", "_", "unit", "bool", "int", "word", "float", "text", "tree"};
    const std::string base =
        type.base == Type::Base::Data ? dataTypes[type.data].name : names[static_cast<size_t>(type.base)];
    return std::string(type.lists, '[') + base + std::string(type.lists, ']');
}

} // namespace pw::fold
