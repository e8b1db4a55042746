#include "run/lr_simulator.h"

#include "runtime/run.h"

namespace pw {
namespace {

/// More reductions than this on one token, beyond one for each entry, are taken to go round in a circle.
constexpr uint32_t mostReductions = 2000;

} // namespace

LrSimulator::LrSimulator(const pw_tables& tables, pw_input input)
    : m_tables(tables), m_scanner(pw_open_for_parser(&tables, input, nullptr)) {
    if (input.tokens == nullptr && (tables.features & PW_IS_CONTEXTUAL) == 0) {
        listTokens();
    }
}

LrSimulator::~LrSimulator() {
    pw_close_scanner(&m_scanner);
}

/// A lexer with modes cannot go back, as trying things out needs it to.
void LrSimulator::listTokens() {
    do {
        m_tokens.push_back(scan(0, m_tokens.empty() ? 0 : m_tokens.back().after));
    } while (m_tokens.back().kind != PW_END_TOKEN);
    m_scanner.input.tokens = m_tokens.data();
    pw_set_queue(&m_scanner, {});
}

pw_token LrSimulator::scan(uint32_t tokenSet, uint32_t cursor) {
    pw_token token = pw_scan_once(&m_scanner, tokenSet, cursor);
    if (token.kind != PW_SCAN_FAILED) {
        return token;
    }
    const pw_input& input = m_scanner.input;
    if (token.begin >= input.size) {
        return {PW_END_TOKEN, input.size, input.size, input.size};
    }
    const uint32_t end = pw_next_character(input.text, std::max(token.begin + 1, token.end) - 1, input.size);
    return {badToken(), token.begin, end, end};
}

uint32_t LrSimulator::top(Stack stack) const {
    return stack.added == Stacks::empty ? m_states[stack.kept - 1] : m_added.top(stack.added);
}

void LrSimulator::adopt(Stack stack) {
    m_states.resize(stack.kept + m_added.height(stack.added));
    for (; stack.added != Stacks::empty; stack.added = m_added.pop(stack.added)) {
        m_states[stack.kept + m_added.height(stack.added) - 1] = m_added.top(stack.added);
    }
    constexpr uint32_t mostKept = 100'000;
    if (m_added.count() > mostKept) {
        m_added = {};
    }
}

void LrSimulator::reduce(Stack& stack, uint32_t action) {
    const pw_cell* production = pw_production(&m_tables, action - m_tables.state_count);
    uint32_t length = production[PW_PRODUCTION_LENGTH];
    for (; length > 0 && stack.added != Stacks::empty; --length) {
        stack.added = m_added.pop(stack.added);
    }
    stack.kept -= length;
    stack.added = m_added.push(stack.added, pw_lr_goto(&m_tables, top(stack), production));
}

pw_token LrSimulator::read(Stack stack, uint32_t cursor) {
    const pw_cell* row = pw_lr_state(&m_tables, top(stack));
    for (; (m_tables.features & PW_IS_CONTEXTUAL) != 0 && row[PW_LR_ACTIONS] == 0;
         row = pw_lr_state(&m_tables, top(stack))) {
        reduce(stack, row[PW_LR_DEFAULT]);
    }
    return scan(row[PW_LR_TOKEN_SET], cursor);
}

uint32_t LrSimulator::decideDeeper(uint32_t action, uint32_t cursor) {
    while (action >= m_tables.first_peek) {
        const pw_cell* row = pw_lr_further_row(&m_tables, action);
        const pw_token token = scan(row[PW_LR_TOKEN_SET], cursor);
        cursor = token.after;
        const uint32_t fitting = pw_look_up(&m_tables, row[PW_LR_ACTIONS], token.kind, PW_LR_ERROR);
        action = fitting != PW_LR_ERROR ? fitting : pw_lr_any_action(&m_tables, action);
    }
    return action;
}

LrSimulator::Result LrSimulator::take(Stack& stack, uint32_t token, uint32_t after) {
    Stack tried = stack;
    for (uint32_t left = tried.kept + mostReductions; left > 0; --left) {
        const uint32_t action = decideDeeper(pw_lr_action(&m_tables, top(tried), token), after);
        if (action == PW_LR_ERROR || action == m_tables.state_count) {
            return action == PW_LR_ERROR ? Result::Error : Result::Accepted;
        }
        if (action < m_tables.state_count) {
            stack = {tried.kept, m_added.push(tried.added, action)};
            return Result::Shifted;
        }
        reduce(tried, action);
    }
    return Result::Error;
}

} // namespace pw
