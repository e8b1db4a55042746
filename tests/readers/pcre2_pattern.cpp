#include "readers/pcre2_pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdexcept>

namespace pw::test {

Pcre2Pattern::Pcre2Pattern(const std::string& regex) {
    constexpr uint32_t options = PCRE2_UTF | PCRE2_ANCHORED | PCRE2_NO_AUTO_POSSESS | PCRE2_NO_START_OPTIMIZE;
    int error = 0;
    size_t offset = 0;
    m_code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(regex.data()), regex.size(), options, &error,
                               &offset, nullptr),
                 pcre2_code_free);
}

Pcre2Pattern::Captures Pcre2Pattern::perlMatch(std::string_view text) const {
    return match(text, false);
}

uint32_t Pcre2Pattern::longestMatch(std::string_view text) const {
    const Captures found = match(text, true);
    return found.empty() ? 0 : found[0].value_or(Span()).end;
}

Pcre2Pattern::Captures Pcre2Pattern::match(std::string_view text, bool wantsLongest) const {
    const std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> data(
        pcre2_match_data_create(100, nullptr), pcre2_match_data_free);
    const auto* subject = reinterpret_cast<PCRE2_SPTR>(text.data());
    std::vector<int> workspace(wantsLongest ? 20'000 : 0);
    const int count = wantsLongest
                          ? pcre2_dfa_match(m_code.get(), subject, text.size(), 0, 0, data.get(), nullptr,
                                            workspace.data(), workspace.size())
                          : pcre2_match(m_code.get(), subject, text.size(), 0, 0, data.get(), nullptr);
    if (count <= 0 && count != PCRE2_ERROR_NOMATCH) {
        throw std::runtime_error("PCRE2 failed with " + std::to_string(count));
    }
    Captures captures;
    const size_t* ends = pcre2_get_ovector_pointer(data.get());
    for (int group = 0; group < count; ++group, ends += 2) {
        const Span span{static_cast<uint32_t>(ends[0]), static_cast<uint32_t>(ends[1])};
        captures.push_back(ends[0] == PCRE2_UNSET ? std::nullopt : std::optional(span));
    }
    return captures;
}

} // namespace pw::test
