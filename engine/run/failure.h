#pragma once

#include "run/parser.h"
#include "runtime/scanner_state.h"

#include <functional>
#include <string_view>

namespace pw {

class Tables;

/// The status must not be `PW_OK`.
const Problem& problemOf(pw_status status);

Diagnostic describeFailure(pw_failure failure, const Tables& tables, std::string_view input);

/// For a token, or for text that is none, where the tokens that `fits` admits could have come.
Diagnostic describeUnexpected(pw_token found, const Tables& tables, std::string_view input,
                              const std::function<bool(uint32_t)>& fits);

/// Fills in a run's errors, warnings and `end`, and frees what the outcome holds.
void noteOutcome(pw_failure outcome, const Tables& tables, std::string_view input, Run& run);

/// An input as the runtime takes it.
class RuntimeInput {
public:
    explicit RuntimeInput(const Input& input);

    pw_input view(pw_nodes* readings = nullptr) const {
        return {m_text.data(), static_cast<uint32_t>(m_text.size()),
                m_tokens.empty() ? nullptr : m_tokens.data(), readings};
    }

private:
    std::string_view m_text;
    std::vector<pw_token> m_tokens;
};

} // namespace pw
