// The runtime, compiled with its event hooks off.
#include "run/parser.h"

#include "run/failure.h"
#include "runtime/lr_driver.h"
#include "tables/tables.h"

namespace pw {

Parser::Parser(std::shared_ptr<const Compilation> compilation, const Cancellation& cancellation)
    : m_compilation(std::move(compilation)),
      m_tables(std::make_shared<Tables>(*m_compilation, cancellation)) {}

Run Parser::recognize(std::string_view input) const {
    // A copy on the stack cannot be changed by the runtime's stores, so its fields stay in registers.
    const pw_tables tables = m_tables->view();
    pw_nodes none{};
    const pw_failure failure = pw_lr_parse(&tables, input.data(), input.size(), false, &none, nullptr);
    return {.error = takeFailure(failure, *m_tables, input)};
}

Run Parser::parse(std::string_view input) const {
    const pw_tables tables = m_tables->view();
    pw_nodes nodes{};
    const pw_failure failure = pw_lr_parse(&tables, input.data(), input.size(), true, &nodes, nullptr);
    Run run{.nodes = ParseNodes(nodes)};
    run.error = takeFailure(failure, *m_tables, input);
    return run;
}

Run Parser::tokenize(std::string_view input) const {
    const pw_tables& tables = m_tables->view();
    pw_scanner scanner = pw_open_scanner(&tables, input.data(), input.size(), nullptr);
    const std::unique_ptr<pw_scanner, void (*)(pw_scanner*)> closer(&scanner, pw_close_scanner);
    Run run;
    for (pw_token token{}; (token = pw_scan(&tables, &scanner, token.end)).kind != PW_END_TOKEN;) {
        if (token.kind == PW_SCAN_FAILED) {
            // Any token would have done.
            scanner.failure.status =
                scanner.failure.status == PW_NO_TOKEN ? PW_STRAY_TEXT : scanner.failure.status;
            break;
        }
        run.tokens.push_back({idAt<TokenId>(token.kind), {token.begin, token.end}});
    }
    run.error = takeFailure(scanner.failure, *m_tables, input);
    return run;
}

Tree Parser::tree(const Run& run, TreeKind kind) const {
    return {m_tables, run.nodes.all(), kind};
}

Tree Parser::treeAfter(const Run& run, uint32_t step, TreeKind kind) const {
    return {m_tables, run.nodes.all().first(run.timeline.nodeCountAfter(step)), kind};
}

} // namespace pw
