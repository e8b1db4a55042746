// The runtime, compiled with its event hooks off.
#include "run/parser.h"

#include "run/failure.h"
#include "run/repair.h"
#include "runtime/run.h"
#include "tables/tables.h"

namespace pw {
namespace {

std::vector<Lexeme> leavesOf(const Tree& tree) {
    std::vector<Lexeme> leaves;
    for (std::vector<Tree::Node> work(tree.roots().rbegin(), tree.roots().rend()); !work.empty();) {
        const Tree::Node node = work.back();
        work.pop_back();
        work.insert(work.end(), tree.children(node).rbegin(), tree.children(node).rend());
        if (tree.kind(node) == Tree::Kind::Token) {
            leaves.push_back({tree.token(node), tree.span(node)});
        }
    }
    return leaves;
}

} // namespace

Parser::Parser(std::shared_ptr<const Compilation> compilation, const Cancellation& cancellation)
    : m_compilation(std::move(compilation)),
      m_tables(std::make_shared<Tables>(*m_compilation, cancellation)) {}

Run Parser::recognize(const Input& input) const {
    Run run;
    noteOutcome(pw_run(&m_tables->view(), RuntimeInput(input).view(), nullptr, nullptr), *m_tables,
                input.text, run);
    return run;
}

Run Parser::parse(const Input& input) const {
    pw_nodes nodes{};
    pw_nodes readings{};
    const pw_failure outcome =
        pw_run(&m_tables->view(), RuntimeInput(input).view(&readings), &nodes, nullptr);
    Run run{.readings = ParseNodes(readings), .nodes = ParseNodes(nodes)};
    noteOutcome(outcome, *m_tables, input.text, run);
    return run;
}

Run Parser::parseWithRepairs(const Input& input) const {
    Run run = parse(input);
    if (const std::optional<Repairs> repairs = findRepairs(*this, input, run.error, {})) {
        run = parse(repairs->mended(input));
        repairs->putErrorsIn(run);
    }
    return run;
}

Run Parser::tokenize(std::string_view input) const {
    const pw_tables& tables = m_tables->view();
    if ((tables.features & PW_IS_CONTEXTUAL) != 0) {
        Run run = parse(input);
        run.tokens = leavesOf(tree(run, TreeKind::Concrete));
        return run;
    }
    pw_scanner scanner = pw_open_scanner(&tables, RuntimeInput(input).view(), nullptr);
    pw_tokens tokens{};
    pw_list_tokens(&scanner, &tokens);
    pw_close_scanner(&scanner);
    const std::unique_ptr<pw_token, void (*)(void*)> owner(tokens.items, std::free);
    Run run;
    if (scanner.failure.status != PW_OK) {
        run.error = describeFailure(pw_without_expectation(scanner.failure), *m_tables, input);
    }
    run.tokens.reserve(tokens.count);
    for (const pw_token& token : std::span(tokens.items, tokens.count)) {
        if (token.kind != PW_END_TOKEN) {
            run.tokens.push_back({TokenId{token.kind}, {token.begin, token.end}});
        }
    }
    return run;
}

Diagnostics Run::problems() const {
    Diagnostics all = laterErrors;
    if (error) {
        all.insert(all.begin(), *error);
    }
    for (const std::optional<Diagnostic>* warning : {&ambiguity, &unread}) {
        if (warning->has_value()) {
            all.push_back(**warning);
        }
    }
    return all;
}

Tree Parser::readings(const Run& run, TreeKind kind) const {
    return {m_tables, run.readings.all(), kind};
}

Tree Parser::tree(const Run& run, TreeKind kind) const {
    return {m_tables, run.nodes.all(), kind};
}

Tree Parser::treeAfter(const Run& run, uint32_t step, TreeKind kind, uint32_t most) const {
    // A step counts only so many nodes, so the last one may be behind.
    const bool isLast = run.timeline.numberOf(step) + 1 == run.timeline.totalSteps();
    const std::span<const pw_node> nodes = run.nodes.all();
    return Tree::ofNewest(m_tables, isLast ? nodes : nodes.first(run.timeline.nodeCountAfter(step)), kind,
                          most);
}

} // namespace pw
