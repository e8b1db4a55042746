#pragma once

#include "lookahead/stacks.h"
#include "runtime/scanner_state.h"

namespace pw {

/// Runs an LR table token by token, and can try things out beside its real stack.
class LrSimulator {
public:
    /// The lower entries of the real stack, with others on top.
    struct Stack {
        uint32_t kept;
        uint32_t added;
    };

    enum class Result : uint8_t { Error, Shifted, Accepted };

    /// Text that is no token comes as a token of the kind `badToken`.
    LrSimulator(const pw_tables& tables, pw_input input);
    LrSimulator(const LrSimulator&) = delete;
    LrSimulator& operator=(const LrSimulator&) = delete;
    ~LrSimulator();

    uint32_t badToken() const { return m_tables.token_count + 1; }
    Stack real() const { return {static_cast<uint32_t>(m_states.size()), Stacks::empty}; }
    const std::vector<uint32_t>& realStates() const { return m_states; }
    /// Other stacks become invalid.
    void adopt(Stack stack);

    /// The token that a parser with this stack reads at the cursor.
    pw_token read(Stack stack, uint32_t cursor);
    /// Makes the reductions that the token calls for, and shifts it. `after` is the cursor of what follows.
    Result take(Stack& stack, uint32_t token, uint32_t after);

private:
    void listTokens();
    pw_token scan(uint32_t tokenSet, uint32_t cursor);
    uint32_t top(Stack stack) const;
    void reduce(Stack& stack, uint32_t action);
    uint32_t decideDeeper(uint32_t action, uint32_t cursor);

    const pw_tables& m_tables;
    pw_scanner m_scanner;
    std::vector<pw_token> m_tokens;
    std::vector<uint32_t> m_states{0};
    Stacks m_added;
};

} // namespace pw
