// Compiles the productions' shapes to C. See runtime/direct_terms.h.
#include "export/direct/c_text.h"
#include "export/direct/tree_code.h"

#include <algorithm>
#include <map>
#include <utility>

namespace pw::direct {
namespace {

/// A shape as an expression. Its depth is bounded by the grammar's nesting limit.
struct Formula {
    uint32_t operation;
    uint32_t operand = 0;
    std::vector<Formula> parts;

    bool splices(uint32_t position) const {
        return operation == PW_SHAPE_SPLICE && parts[0].operation == PW_SHAPE_CHILD &&
               parts[0].operand == position;
    }
    /// Whether it stands for one child without a label.
    bool isPlain() const { return operation != PW_SHAPE_SPLICE && operation != PW_SHAPE_FIELD; }
    bool reads(uint32_t position) const {
        return operation == PW_SHAPE_CHILD
                   ? operand == position
                   : std::ranges::any_of(parts, [&](const Formula& part) { return part.reads(position); });
    }
};

/// Empty if it needs the runtime's shaper.
std::optional<Formula> formulaOf(const pw_tables& tables, ProductionId id) {
    const pw_cell* production = pw_production(&tables, indexOf(id));
    std::vector<Formula> stack;
    if (production[PW_PRODUCTION_SHAPE] == 0) {
        for (uint32_t position = 0; position < production[PW_PRODUCTION_LENGTH]; ++position) {
            stack.push_back({PW_SHAPE_CHILD, position});
        }
        const uint32_t left = production[PW_PRODUCTION_LEFT];
        return (tables.symbol_flags[left] & PW_IS_HIDDEN) != 0
                   ? std::nullopt
                   : std::optional(Formula{PW_SHAPE_NODE, left, stack});
    }
    for (const pw_cell* step = tables.shapes + production[PW_PRODUCTION_SHAPE]; step[0] != PW_SHAPE_DONE;
         step += 3) {
        const bool takesOne =
            step[0] == PW_SHAPE_MEMBER || step[0] == PW_SHAPE_SPLICE || step[0] == PW_SHAPE_FIELD;
        if (step[0] > PW_SHAPE_FIELD || (takesOne && !stack.back().isPlain())) {
            return std::nullopt;
        }
        const auto first = stack.end() - (takesOne ? 1 : step[2]);
        Formula formula{step[0], step[1], {first, stack.end()}};
        stack.erase(first, stack.end());
        stack.push_back(std::move(formula));
    }
    return stack.back().isPlain() ? std::optional(stack.back()) : std::nullopt;
}

/// What is known of all shapes together.
struct Shapes {
    const LrGraph& lr;
    bool hasLabels;
    std::map<ProductionId, Formula> formulas;
    /// The nonterminals whose values are open lists.
    std::set<SymbolId> open;
};

/// Writes the code of one reduction.
class ShapeWriter {
public:
    ShapeWriter(const Shapes& shapes, ProductionId production, const Operands& operands)
        : m_shapes(shapes), m_grammar(shapes.lr.grammar()), m_production(production),
          m_right(m_grammar.rightSide(production)), m_operands(operands) {}

    std::string run() {
        const Formula& formula = m_shapes.formulas.at(m_production);
        if (m_shapes.open.contains(m_grammar.productions[m_production].left)) {
            growList(formula);
        } else {
            const std::string value = termOf(formula);
            dropMembersFrom(0);
            m_code += value == "last.value" ? "" : fmt::format("last.value = {};\n", value);
        }
        std::string code = m_counts + (m_termCount > 0 ? reserve("") : "");
        for (const auto& [before, spliced] : m_pieces) {
            code += before + reserve(spliced);
        }
        return code + m_code;
    }

private:
    /// Some children of a term: a C expression for their number, and the statement that puts them.
    struct Children {
        std::string count;
        std::string put;
    };

    /// Makes room for all that the reduction is known to make, and perhaps for more children.
    std::string reserve(std::string_view more) const {
        return require(fmt::format("pw_reserve(&maker, {}, {}{}{}, last.end)", m_termCount, m_childCount,
                                   m_openCounts, more));
    }

    bool isOpen(size_t position) const { return m_shapes.open.contains(m_right[position].next); }

    /// Where the members of the open lists from this position on begin.
    std::string membersFrom(size_t position) const {
        while (position < m_right.size() && !isOpen(position)) {
            ++position;
        }
        return position < m_right.size() ? m_operands.entries[position] + ".value" : "maker.member_count";
    }

    void dropMembersFrom(size_t position) {
        if (const std::string first = membersFrom(position); first != "maker.member_count") {
            m_code += fmt::format("maker.member_count = {};\n", first);
        }
    }

    void growList(const Formula& list) {
        const bool goesOn = !list.parts.empty() && !list.parts[0].isPlain();
        std::vector<std::string> members;
        for (const Formula& part : std::span(list.parts).subspan(goesOn ? 1 : 0)) {
            members.push_back(termOf(part));
        }
        dropMembersFrom(goesOn ? 1 : 0);
        for (const std::string& member : members) {
            m_code += require(fmt::format("pw_add_member(&maker, {})", member));
        }
        const std::string first =
            goesOn ? membersFrom(0) : fmt::format("(uint32_t)maker.member_count - {}", members.size());
        m_code += first == "last.value" ? "" : fmt::format("last.value = {};\n", first);
    }

    std::string define(std::string_view type, std::string_view expression, std::string& code) {
        const std::string name = fmt::format("{}_{}", type == "size_t" ? "count" : "term", m_nameCount++);
        code += fmt::format("const {} {} = {};\n", type, name, expression);
        return name;
    }

    std::string make(std::string_view kind, std::string_view name, std::string_view begin,
                     std::string_view end, std::span<const Children> children) {
        size_t singles = 0;
        std::string others;
        for (const Children& some : children) {
            m_code += some.put;
            singles += some.count == "1" ? 1 : 0;
            others += some.count == "1" ? "" : " + " + some.count;
        }
        ++m_termCount;
        m_childCount += singles;
        return define(
            "uint32_t",
            fmt::format("pw_make(&maker, {}, {}, {}, {}, {}{})", kind, name, begin, end, singles, others),
            m_code);
    }

    std::string labelling(std::string_view count, uint32_t label) const {
        return m_shapes.hasLabels ? fmt::format("pw_label(&maker, {}, {});\n", count, label) : "";
    }

    Children membersOf(uint32_t position) {
        const std::string first = membersFrom(position);
        const std::string count = define("size_t", membersFrom(position + 1) + " - " + first, m_counts);
        m_openCounts += " + " + count;
        return {count, fmt::format("pw_put_members(&maker, {}, {});\n", first, count) + labelling(count, 0)};
    }

    std::string termOfChild(uint32_t position) {
        const SymbolId symbol = m_right[position].next;
        const std::string& entry = m_operands.entries[position];
        if (m_grammar.isToken(symbol)) {
            return make("PW_TOKEN", entry + ".value", entry + ".begin", entry + ".end", {});
        }
        if (!isOpen(position)) {
            return entry + ".value";
        }
        const Children members = membersOf(position);
        return make("PW_LIST", "0", entry + ".begin",
                    m_shapes.lr.isNullable(symbol) ? fmt::format("pw_end_of({0}.begin, {0}.end)", entry)
                                                   : entry + ".end",
                    {&members, 1});
    }

    /// Adds to `spliced` the number of children that only the run can tell.
    Children childrenOf(const Formula& part, std::string& spliced) {
        const Formula& inner = part.isPlain() ? part : part.parts[0];
        const bool splices = part.operation == PW_SHAPE_SPLICE;
        if (splices && inner.operation == PW_SHAPE_CHILD && isOpen(inner.operand)) {
            return membersOf(inner.operand);
        }
        if (splices && inner.operation == PW_SHAPE_NULL) {
            return {"0", ""};
        }
        const std::string term = termOf(inner);
        if (splices) {
            const std::string count =
                define("size_t", fmt::format("pw_spliced_count(&maker, {})", term), m_code);
            spliced += " + " + count;
            return {count, fmt::format("pw_put_spliced(&maker, {});\n", term)};
        }
        return {"1", fmt::format("pw_put(&maker, {});\n", term) +
                         labelling("1", part.isPlain() ? 0 : part.operand)};
    }

    /// Returns a C expression for the term's number.
    std::string termOf(const Formula& formula) {
        switch (formula.operation) {
        case PW_SHAPE_CHILD:
            return termOfChild(formula.operand);
        case PW_SHAPE_NULL:
            return "PW_NULL_TERM";
        case PW_SHAPE_MEMBER:
            return fmt::format("pw_member_of(&maker, {}, {})", termOf(formula.parts[0]), formula.operand);
        default:
            break;
        }
        std::vector<Children> children;
        std::string spliced;
        children.reserve(formula.parts.size());
        for (const Formula& part : formula.parts) {
            children.push_back(childrenOf(part, spliced));
        }
        if (!spliced.empty()) {
            m_pieces.emplace_back(std::exchange(m_code, {}), spliced);
        }
        const std::string_view kind = formula.operation == PW_SHAPE_NODE   ? "PW_NODE"
                                      : formula.operation == PW_SHAPE_LIST ? "PW_LIST"
                                                                           : "PW_TEXT";
        return make(kind, std::to_string(formula.operand), m_operands.begin, m_operands.end, children);
    }

    const Shapes& m_shapes;
    const LoweredGrammar& m_grammar;
    ProductionId m_production;
    std::span<const Item> m_right;
    const Operands& m_operands;

    /// Defines the numbers of open lists' members, which `m_openCounts` adds up.
    std::string m_counts;
    std::string m_openCounts;
    /// Code after which there must be room for some more children. The rest is in `m_code`.
    std::vector<std::pair<std::string, std::string>> m_pieces;
    std::string m_code;
    size_t m_termCount = 0;
    size_t m_childCount = 0;
    size_t m_nameCount = 0;
};

/// A nonterminal's value is a term or an open list. A token's is its kind, until a shape makes it a term.
class ShapedTreeCode : public TreeCode {
public:
    explicit ShapedTreeCode(Shapes shapes) : m_shapes(std::move(shapes)) {}

    Frame frame() const override {
        return {"pw_shape_directly(pw_scanner* scanner, pw_terms* terms)",
                "pw_maker maker;\n" + require("pw_open_maker(&maker, scanner->tables, scanner->input.size)"),
                "return pw_close_maker(&maker, is_accepted && look.begin == scanner->input.size, last.value, "
                "terms);\n"};
    }

    bool hasSpans() const override { return true; }

    bool reads(ProductionId production, uint32_t position) const override {
        return m_shapes.formulas.at(production).reads(position) ||
               m_shapes.open.contains(m_shapes.lr.grammar().rightSide(production)[position].next);
    }

    std::vector<std::string_view> fieldsOf(SymbolId symbol) const override {
        if (m_shapes.open.contains(symbol) || m_shapes.lr.grammar().isToken(symbol)) {
            return {"value", "end"};
        }
        return {"value"};
    }

    std::string shift() const override { return TreeCode::shift() + "last.value = look.kind;\n"; }

    std::string reduce(ProductionId production, const Operands& operands) const override {
        return ShapeWriter(m_shapes, production, operands).run();
    }

private:
    Shapes m_shapes;
};

/// Those whose every production gives a list of single terms, perhaps after all of the nonterminal's own.
std::set<SymbolId> findOpenLists(const Shapes& shapes) {
    const LoweredGrammar& grammar = shapes.lr.grammar();
    std::set<SymbolId> growing;
    std::set<SymbolId> closed{grammar.rightSide(acceptProduction)[0].next};
    for (const auto& [production, formula] : shapes.formulas) {
        const SymbolId left = grammar.productions[production].left;
        const std::span parts(formula.parts);
        const bool goesOn =
            !parts.empty() && parts[0].splices(0) && grammar.rightSide(production)[0].next == left;
        // A list that held itself as well would be copied at each step.
        const auto isMember = [&](const Formula& part) {
            return part.isPlain() && !(goesOn && part.reads(0));
        };
        if (formula.operation != PW_SHAPE_LIST ||
            !std::ranges::all_of(parts.subspan(goesOn ? 1 : 0), isMember)) {
            closed.insert(left);
        } else if (goesOn) {
            growing.insert(left);
        }
    }
    std::erase_if(growing, [&](SymbolId symbol) { return closed.contains(symbol); });
    return growing;
}

} // namespace

std::unique_ptr<TreeCode> shapedTreeCode(const LrGraph& lr, const pw_tables& tables) {
    Shapes shapes{lr, (tables.features & PW_HAS_LABELS) != 0};
    for (const LrGraph::Reduction& reduction : lr.reductions()) {
        std::optional<Formula> formula = formulaOf(tables, reduction.production);
        if (!formula) {
            return nullptr;
        }
        shapes.formulas.emplace(reduction.production, std::move(*formula));
    }
    shapes.open = findOpenLists(shapes);
    return std::make_unique<ShapedTreeCode>(std::move(shapes));
}

} // namespace pw::direct
