#include "run/rescan.h"

#include "run/parser.h"
#include "runtime/dfa.h"
#include "tables/tables.h"

#include <algorithm>

namespace pw {

std::vector<CharacterStep> rescan(const Parser& parser, std::string_view input, uint32_t begin, ModeId mode,
                                  uint32_t most) {
    const pw_tables& view = parser.tables().view();
    std::vector<CharacterStep> steps;
    const auto size = static_cast<uint32_t>(input.size());
    const uint32_t classCount =
        1 + *std::max_element(view.byte_classes, view.byte_classes + PW_END_SYMBOL + 1);
    const uint32_t rowSize = PW_DFA_TARGETS + classCount;
    const auto canGoOn = [&](uint32_t state) {
        return std::any_of(view.dfa + state + PW_DFA_TARGETS, view.dfa + state + rowSize,
                           [](uint32_t target) { return target != 0; });
    };
    const pw_scanner scanner = pw_open_scanner(&view, {input.data(), size, nullptr}, nullptr);
    uint32_t state = pw_start_state(&view, &scanner, indexOf(mode) * PW_MODE_SIZE, begin);
    for (uint32_t at = begin, ends = 0;
         ends < PW_MOST_ENDS && steps.size() < most && (steps.empty() || canGoOn(state));) {
        const Span span{at, at < size ? pw_next_character(input.data(), at, size) : at};
        const uint32_t symbol = at < size ? static_cast<unsigned char>(input[at]) : uint32_t{PW_END_SYMBOL};
        const uint32_t from = state;
        state = pw_next_state(&view, state, symbol);
        for (++at; at < span.end; ++at) {
            state = pw_next_state(&view, state, static_cast<unsigned char>(input[at]));
        }
        at = span.end;
        ends += span.size() == 0 ? 1 : 0;
        steps.push_back({span, from / rowSize, state / rowSize, view.byte_classes[symbol]});
        if (view.dfa[state + PW_DFA_RESULT] != PW_NO_MATCH) {
            steps.back().rule = view.dfa[state + PW_DFA_RULE];
        }
    }
    return steps;
}

} // namespace pw
