#include "run/failure.h"

#include "diagnostics/input_problems.h"
#include "output/writer.h"
#include "runtime/print_failure.h"
#include "tables/tables.h"

#include <array>
#include <memory>

namespace pw {

const Problem& problemOf(pw_status status) {
    static constexpr std::array<const Problem*, PW_STATUS_COUNT> all{nullptr,
                                                                     &problems::unexpectedToken,
                                                                     &problems::noToken,
                                                                     &problems::deadEnd,
                                                                     &problems::strayText,
                                                                     &problems::invalidUtf8Input,
                                                                     &problems::rejectedText,
                                                                     &problems::rejectedWithMessage,
                                                                     &problems::incomplete,
                                                                     &problems::hostCodeDecides,
                                                                     &problems::noModeToPop,
                                                                     &problems::endlessRun,
                                                                     &problems::tooManySteps, &problems::outOfMemory,
                                                                     &problems::unreadText};
    return *all[status];
}

std::optional<Diagnostic> takeFailure(pw_failure failure, const Tables& tables, std::string_view input) {
    const std::unique_ptr<uint32_t, void (*)(void*)> owner(failure.expected.items, std::free);
    if (failure.status == PW_OK) {
        return std::nullopt;
    }
    pw_widen_to_characters(&failure, input.data(), static_cast<uint32_t>(input.size()));
    return makeDiagnostic(
        problemOf(failure.status), {failure.begin, failure.end},
        {written([&](pw_writer* writer) { pw_print_found(writer, &tables.view(), &failure, input.data()); }),
         written([&](pw_writer* writer) { pw_print_expected(writer, &tables.view(), &failure); })});
}

void noteOutcome(pw_failure outcome, const Tables& tables, std::string_view input, Run& run) {
    run.end = outcome.status == PW_OK ? outcome.end : outcome.begin;
    const bool isOnlyUnread = pw_mark_unread(&outcome, input.size());
    (isOnlyUnread ? run.unread : run.error) = takeFailure(outcome, tables, input);
}

RuntimeInput::RuntimeInput(const Input& input) : m_text(input.text) {
    if (input.tokens == nullptr) {
        return;
    }
    m_tokens.reserve(input.tokens->size() + 1);
    for (const Lexeme& lexeme : *input.tokens) {
        m_tokens.push_back({indexOf(lexeme.token), lexeme.span.begin, lexeme.span.end, 0});
    }
    const uint32_t end = input.end.value_or(m_text.size());
    m_tokens.push_back({PW_END_TOKEN, end, end, 0});
}

} // namespace pw
