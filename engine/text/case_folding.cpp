#include "text/case_folding.h"

#include <QChar>

namespace pw {

const std::vector<CaseFolding>& caseFoldings() {
    static const std::vector<CaseFolding> all = [] {
        constexpr char32_t lastWithCase = 0x1FFFF;
        std::vector<CaseFolding> found;
        for (char32_t each = 0; each <= lastWithCase; ++each) {
            if (const char32_t folded = QChar::toCaseFolded(each); folded != each) {
                found.push_back({each, folded});
            }
        }
        return found;
    }();
    return all;
}

} // namespace pw
