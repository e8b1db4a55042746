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
                                                                     &problems::tooManySteps,
                                                                     &problems::outOfMemory,
                                                                     &problems::ambiguousInput,
                                                                     &problems::tooAmbiguous,
                                                                     &problems::unreadText,
                                                                     &problems::ambiguitySettled,
                                                                     &problems::tooManyErrors};
    return *all[status];
}

Diagnostic describeFailure(pw_failure failure, const Tables& tables, std::string_view input) {
    pw_widen_to_characters(&failure, input.data(), static_cast<uint32_t>(input.size()));
    return makeDiagnostic(
        problemOf(failure.status), {failure.begin, failure.end},
        {written([&](pw_writer* writer) { pw_print_found(writer, &tables.view(), &failure, input.data()); }),
         written([&](pw_writer* writer) { pw_print_expected(writer, &tables.view(), &failure); })});
}

Diagnostic describeUnexpected(pw_token found, const Tables& tables, std::string_view input,
                              const std::function<bool(uint32_t)>& fits) {
    pw_failure failure{found.kind == PW_SCAN_FAILED ? PW_NO_TOKEN : PW_UNEXPECTED_TOKEN, found.kind,
                       found.begin, found.end};
    const std::unique_ptr<pw_failure, void (*)(pw_failure*)> owner(&failure, pw_free_failure);
    const uint32_t count = tables.view().token_count;
    // The end of the input is listed last.
    for (uint32_t i = 1; i <= count; ++i) {
        if (fits(i % count)) {
            pw_expect(&tables.view(), &failure, i % count);
        }
    }
    failure.status = failure.expected.count == 0 ? PW_DEAD_END : failure.status;
    return describeFailure(failure, tables, input);
}

void noteOutcome(pw_failure outcome, const Tables& tables, std::string_view input, Run& run) {
    const std::unique_ptr<pw_failure, void (*)(pw_failure*)> owner(&outcome, pw_free_failure);
    const bool isWhole =
        outcome.is_recovered || outcome.status == PW_AMBIGUITY_SETTLED || outcome.status == PW_AMBIGUOUS;
    run.end = isWhole                   ? static_cast<uint32_t>(input.size())
              : outcome.status == PW_OK ? outcome.end
                                        : outcome.begin;
    run.isRecovered = outcome.is_recovered;
    pw_mark_unread(&outcome, input.size());
    if (outcome.status != PW_OK) {
        (outcome.status == PW_UNREAD_TEXT ? run.unread
         : pw_is_accepted(&outcome)       ? run.ambiguity
                                          : run.error) = describeFailure(outcome, tables, input);
    }
    for (const pw_failure* later = outcome.later; later != nullptr; later = later->later) {
        Diagnostic problem = describeFailure(*later, tables, input);
        if (later->status == PW_AMBIGUITY_SETTLED) {
            run.ambiguity = std::move(problem);
        } else {
            run.laterErrors.push_back(std::move(problem));
        }
    }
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
