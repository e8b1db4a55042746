#include "export/direct/parser_code.h"

#include "export/direct/c_text.h"
#include "export/direct/stack_layout.h"
#include "runtime/lr_stack.h"
#include "tables/tables.h"
#include "text/composing.h"

#include <algorithm>
#include <map>

namespace pw::direct {
namespace {

using Reduction = LrGraph::Reduction;
/// The cases of a `switch` that lead to each label.
using Cases = std::map<std::string, std::vector<uint32_t>>;

/// Stands for a block's own label, until that is known.
constexpr std::string_view ownLabel = "\x01";

std::string jumpTo(std::string_view label) {
    return fmt::format("goto {};\n", label);
}

class ParserWriter {
public:
    ParserWriter(const Tables& tables, const LrGraph& lr, std::span<const TokenGroup> groups,
                 const TreeCode& tree)
        : m_names(tables), m_tables(tables.view()), m_lr(lr), m_grammar(lr.grammar()), m_groups(groups),
          m_tree(tree), m_stack(lr, tree, m_tables.state_count),
          m_isContextual((m_tables.features & PW_IS_CONTEXTUAL) != 0) {}

    std::string run() {
        const TreeCode::Frame frame = m_tree.frame();
        const std::string start = jumpTo(stateLabel(0));
        while (!m_waiting.empty()) {
            const uint32_t state = *m_waiting.begin();
            m_waiting.erase(state);
            m_blocks.emplace(fmt::format("state_{}", state), stateCode(state));
        }
        const std::string opening = frame.opening + require("top != NULL") + start;
        return fmt::format(R"(PW_MACHINE bool {} {{
    const unsigned char* text = (const unsigned char*)scanner->input.text;
    pw_direct parser;
    pw_entry* top = pw_open_direct(&parser, *scanner);
    pw_entry last = {{0, 0, 0, 0}};
    pw_look look = {{0, 0, 0}};
    bool is_accepted = false;
    (void)text;
    (void)last;
{}{}done:
    scanner->failure.begin = scanner->failure.end = (uint32_t)look.begin;
    pw_close_direct(&parser);
{}}}

)",
                           frame.head, indented(opening), blocksReachedFrom(opening),
                           indented(frame.closing));
    }

private:
    /// Each block comes soon after the first that jumps to it. Those that nothing jumps to are left out.
    std::string blocksReachedFrom(const std::string& opening) {
        constexpr std::string_view jump = "goto ";
        std::string text;
        std::vector<std::string> work;
        const auto follow = [&](const std::string& code) {
            const size_t before = work.size();
            for (size_t at = 0; (at = code.find(jump, at)) != std::string::npos;) {
                at += jump.size();
                work.push_back(code.substr(at, code.find(';', at) - at));
            }
            std::reverse(work.begin() + static_cast<ptrdiff_t>(before), work.end());
        };
        for (follow(opening); !work.empty();) {
            const auto block = m_blocks.extract(work.back());
            work.pop_back();
            if (block) {
                text += fmt::format("{}:\n{}", block.key(), indented(block.mapped()));
                follow(block.mapped());
            }
        }
        return text;
    }

    std::string stateLabel(uint32_t state) {
        if (m_known.insert(state).second) {
            m_waiting.insert(state);
        }
        return fmt::format("state_{}", state);
    }

    /// Equal code stands once, under one label.
    std::string labelOf(std::string_view kind, std::string code) {
        if (code.starts_with("goto ")) {
            return code.substr(code.find(' ') + 1, code.find(';') - code.find(' ') - 1);
        }
        const auto [known, isNew] = m_labels.try_emplace(code, fmt::format("{}_{}", kind, m_labels.size()));
        if (isNew) {
            for (size_t at = 0; (at = code.find(ownLabel, at)) != std::string::npos;) {
                code.replace(at, ownLabel.size(), known->second);
            }
            m_blocks.emplace(known->second, std::move(code));
        }
        return known->second;
    }

    std::string scan() const {
        return m_isContextual ? "look.kind = PW_NOT_SCANNED;\n"
                              : "look = pw_look_from(&parser, text, look.end);\n";
    }

    std::string stateCode(uint32_t state) {
        const SymbolId symbol = m_lr.symbolBefore(state);
        const bool shifts = m_grammar.isToken(symbol);
        // What differs between states comes first, so that many can share the rest.
        std::string own =
            state == 0 ? "" : comment(fmt::format("after {}", m_names.name(indexOf(symbol)))) + '\n';
        own += m_stack.number(state);
        std::string shared = shifts ? m_tree.shift() : "";
        shared += m_stack.push(state) + (shifts || state == 0 ? scan() : "");
        if (m_isContextual && m_lr.readsToken(state)) {
            shared += fmt::format("if (look.kind == PW_NOT_SCANNED) look = pw_look_at(&parser, "
                                  "pw_ask_scanner(&parser, {}, look.end));\n",
                                  pw_lr_state(&m_tables, state)[PW_LR_TOKEN_SET]);
        }
        shared += jumpTo(m_lr.readsToken(state) ? labelOf("choose", choiceCode(state))
                                                : actionLabel(state, m_tables.token_count));
        return own + jumpTo(labelOf("enter", shared));
    }

    std::string tokenCase(uint32_t token) const {
        return fmt::format("{} {}", token, comment(m_names.name(token)));
    }

    std::string choiceCode(uint32_t state) {
        const std::string usual = actionLabel(state, m_tables.token_count);
        std::vector<std::string> labels;
        Cases cases;
        for (uint32_t token = 0; token < m_tables.token_count; ++token) {
            labels.push_back(actionLabel(state, token));
            cases[labels.back()].push_back(token);
        }
        std::string scans;
        for (uint32_t kind = m_tables.token_count; const TokenGroup& group : m_groups) {
            const std::string& label = labels[*group.tokens.begin()];
            if (std::ranges::all_of(group.tokens, [&](uint32_t token) {
                    return labels[token] == label && !shifts(state, token);
                })) {
                cases[label].push_back(kind++);
            } else {
                scans += fmt::format("case {}:\n", kind++) + indented(groupCode(group, labels, usual));
            }
        }
        cases.erase(usual);
        std::string code;
        for (const auto& [label, kinds] : cases) {
            for (const uint32_t kind : kinds) {
                code += fmt::format("case {}:{}",
                                    kind < m_tables.token_count ? tokenCase(kind) : std::to_string(kind),
                                    kind == kinds.back() ? ' ' : '\n');
            }
            code += jumpTo(label);
        }
        code += scans;
        return code.empty() ? jumpTo(usual)
                            : fmt::format("switch (look.kind) {{\n{}default: {}}}\n", code, jumpTo(usual));
    }

    /// Scans the token, and chooses again.
    std::string groupCode(const TokenGroup& group, std::span<const std::string> labels,
                          const std::string& usual) const {
        std::string tests;
        size_t testCount = 0;
        for (const uint32_t token : group.tokens) {
            if (labels[token] != usual) {
                tests += fmt::format("if (look.kind == {}) {}", tokenCase(token), jumpTo(labels[token]));
                ++testCount;
            }
        }
        constexpr size_t mostTests = 3;
        return fmt::format("look = pw_settle_look(look, {}(&parser, text, look.end));\n", group.function) +
               (testCount <= mostTests ? tests + jumpTo(usual) : jumpTo(ownLabel));
    }

    bool shifts(uint32_t state, uint32_t token) const {
        const uint32_t action = m_lr.action(state, token);
        return action != PW_LR_ERROR && action < m_tables.state_count;
    }

    /// The number of tokens stands for a token that is not known, or fits nothing.
    std::string actionLabel(uint32_t state, uint32_t token) {
        const uint32_t action = m_lr.action(state, token);
        if (action == PW_LR_ERROR) {
            return "done";
        }
        if (action == m_tables.state_count) {
            return labelOf("accept", "is_accepted = true;\n" + jumpTo("done"));
        }
        if (action < m_tables.state_count) {
            return stateLabel(action);
        }
        const Reduction& reduction = m_lr.reduction(state, action);
        // Only a reduction that builds nothing is worth repeating for each token.
        const std::string& building = buildingCode(reduction);
        const bool knowsToken = m_lr.readsToken(state) && building.empty();
        const std::optional<uint32_t> known = knowsToken ? std::optional(token) : std::nullopt;
        const size_t popped = m_stack.entriesAbove(reduction, reduction.layers.size() - 1);
        const std::string work = building + (popped > 0 ? fmt::format("top -= {};\n", popped) : "");
        const std::string onward =
            jumpTo(labelOf("return", returnCode(reduction, popped == 0 ? known : std::nullopt)));
        const std::string shared = labelOf("reduce", work + onward);
        const std::string own = m_tree.announce(reduction.production);
        return own.empty() ? shared
                           : labelOf("rule", describe(reduction.production) + '\n' + own + jumpTo(shared));
    }

    std::string returnCode(const Reduction& reduction, std::optional<uint32_t> token) {
        std::map<uint32_t, std::vector<uint32_t>> uncoveredBefore;
        for (const uint32_t uncovered : reduction.layers.back()) {
            uncoveredBefore[pastIdleReductions(uncovered, reduction.production, token)].push_back(uncovered);
        }
        const uint32_t usual = std::ranges::max_element(uncoveredBefore, {}, [](const auto& one) {
                                   return one.second.size();
                               })->first;
        uncoveredBefore.erase(usual);
        std::string cases;
        for (const auto& [target, states] : uncoveredBefore) {
            cases += fmt::format("case {}: {}", fmt::join(states, ": case "), jumpTo(stateLabel(target)));
        }
        const std::string otherwise = jumpTo(stateLabel(usual));
        return cases.empty() ? otherwise
                             : fmt::format("switch (top->state) {{\n{}default: {}}}\n", cases, otherwise);
    }

    /// The state after a reduction, and after all reductions of one symbol that follow and build nothing.
    uint32_t pastIdleReductions(uint32_t uncovered, ProductionId production, std::optional<uint32_t> token) {
        for (;;) {
            const uint32_t state = m_lr.stateAfter(uncovered, production);
            const uint32_t action = m_lr.action(state, token.value_or(m_tables.token_count));
            if ((m_lr.readsToken(state) && !token) || action <= m_tables.state_count) {
                return state;
            }
            const Reduction& next = m_lr.reduction(state, action);
            if (next.layers.size() != 2 || !buildingCode(next).empty()) {
                return state;
            }
            production = next.production;
        }
    }

    const std::string& buildingCode(const Reduction& reduction) {
        const auto [known, isNew] = m_building.try_emplace(&reduction);
        if (!isNew || !m_tree.hasSpans()) {
            return known->second;
        }
        Operands operands{m_stack.entriesOf(reduction)};
        const bool isNullable =
            std::ranges::all_of(m_grammar.rightSide(reduction.production),
                                [&](const Item& item) { return m_lr.isNullable(item.next); });
        operands.begin = operands.entries.empty() ? "(uint32_t)look.begin" : operands.entries[0] + ".begin";
        operands.end = isNullable ? fmt::format("pw_end_of({}, last.end)", operands.begin) : "last.end";
        std::string code = m_tree.reduce(reduction.production, operands);
        code += operands.begin == "last.begin" ? "" : fmt::format("last.begin = {};\n", operands.begin);
        return known->second = code.empty() ? "" : "{\n" + indented(code) + "}\n";
    }

    std::string describe(ProductionId production) const {
        std::string text = fmt::format("{} :", m_names.name(indexOf(m_grammar.productions[production].left)));
        for (const Item& item : m_grammar.rightSide(production)) {
            text += fmt::format(" {}", m_names.name(indexOf(item.next)));
        }
        return comment(text);
    }

    const Tables& m_names;
    const pw_tables& m_tables;
    const LrGraph& m_lr;
    const LoweredGrammar& m_grammar;
    std::span<const TokenGroup> m_groups;
    const TreeCode& m_tree;
    StackLayout m_stack;
    bool m_isContextual;

    std::set<uint32_t> m_known;
    std::set<uint32_t> m_waiting;
    std::map<std::string, std::string> m_labels;
    /// By label.
    std::map<std::string, std::string> m_blocks;
    std::map<const Reduction*, std::string> m_building;
};

} // namespace

std::string parserCode(const Tables& tables, const LrGraph& lr, std::span<const TokenGroup> groups,
                       const TreeCode& tree) {
    return ParserWriter(tables, lr, groups, tree).run();
}

} // namespace pw::direct
