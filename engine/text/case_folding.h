#pragma once

#include <vector>

namespace pw {

struct CaseFolding {
    char32_t character;
    char32_t folded;
};

/// Every character that Unicode's simple case folding changes, in order.
const std::vector<CaseFolding>& caseFoldings();

} // namespace pw
