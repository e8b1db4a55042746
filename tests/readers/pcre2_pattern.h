#pragma once

#include "base/span.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

struct pcre2_real_code_8;

namespace pw::test {

/// A pattern as PCRE2 matches it, at the start of a UTF-8 text. Matching throws if PCRE2 gives up.
class Pcre2Pattern {
public:
    /// The whole match, then each group. Empty if there is no match.
    using Captures = std::vector<std::optional<Span>>;

    explicit Pcre2Pattern(const std::string& regex);

    bool isValid() const { return m_code != nullptr; }
    Captures perlMatch(std::string_view text) const;
    /// 0 if nothing matches.
    uint32_t longestMatch(std::string_view text) const;

private:
    Captures match(std::string_view text, bool wantsLongest) const;

    std::shared_ptr<pcre2_real_code_8> m_code;
};

} // namespace pw::test
