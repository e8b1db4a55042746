#include "fold/vocabulary.h"

#include "pipeline/compilation.h"

namespace pw::fold {
namespace {

using enum ShapeStep::Operation;

/// What is known of a value on the shaper's stack.
struct Known {
    bool maySplice = false;
    /// If it is a list.
    Arity members;
};

/// Runs shapes on what is known of their values.
class ShapeReader {
public:
    ShapeReader(const LoweredGrammar& grammar, Vocabulary& vocabulary)
        : m_grammar(grammar), m_vocabulary(vocabulary) {
        m_maySplice.resize(grammar.symbols.size());
    }

    void readAll() {
        for (bool hasLearnt = true; hasLearnt;) {
            hasLearnt = false;
            m_vocabulary.nodes.clear();
            for (const ProductionId id : m_grammar.productions.ids()) {
                const Production& production = m_grammar.productions[id];
                if (id != acceptProduction && production.isUseful && read(id).maySplice &&
                    !m_maySplice[production.left]) {
                    m_maySplice[production.left] = hasLearnt = true;
                }
            }
        }
        for (auto& [name, arities] : m_vocabulary.nodes) {
            if (m_appends) {
                arities = {Arity{}};
            }
        }
    }

private:
    Known read(ProductionId id) {
        const Production& production = m_grammar.productions[id];
        const std::span<const Item> right = m_grammar.rightSide(id);
        m_stack.clear();
        for (const ShapeStep& step : production.shape) {
            const Known known =
                step.operation == Child ? Known{m_maySplice[right[step.operand].next]} : run(step);
            m_stack.push_back(known);
        }
        if (!production.shape.empty()) {
            return m_stack.back();
        }
        const Symbol& left = m_grammar.symbols[production.left];
        for (const Item& item : right) {
            m_stack.push_back({m_maySplice[item.next]});
        }
        if (!left.isHidden) {
            m_vocabulary.nodes[left.name].insert(take(production.length));
        }
        return {left.isHidden};
    }

    Known run(const ShapeStep& step) {
        const bool takesOne = step.operation == Member || step.operation == Sole || step.operation == Named;
        const Known top = m_stack.empty() ? Known{} : m_stack.back();
        const Arity parts = take(takesOne ? 1 : step.count);
        if (step.operation == Node || step.operation == Named) {
            m_vocabulary.nodes[m_grammar.shapeNames[step.operand]].insert(
                step.operation == Node ? parts : top.members);
        } else if (step.operation == Field) {
            m_vocabulary.labels.insert(m_grammar.shapeNames[step.operand]);
        }
        m_appends |= step.operation == Appended;
        return {step.operation == Splice || step.operation == Inner,
                step.operation == List ? parts : Arity{}};
    }

    Arity take(uint32_t count) {
        Arity arity{0, count};
        for (; count > 0 && !m_stack.empty(); --count, m_stack.pop_back()) {
            arity.least += m_stack.back().maySplice ? 0 : 1;
            arity.most = m_stack.back().maySplice ? Arity::any : arity.most;
        }
        return arity;
    }

    const LoweredGrammar& m_grammar;
    Vocabulary& m_vocabulary;
    IdVector<SymbolId, bool> m_maySplice;
    std::vector<Known> m_stack;
    /// Such a shape adds a child to a node of any name.
    bool m_appends = false;
};

} // namespace

Vocabulary::Vocabulary(const Compilation& compilation) {
    const LoweredGrammar& lowered = compilation.analysis()->grammar;
    for (const TokenId id : compilation.grammar.tokens.ids()) {
        const Token& token = compilation.grammar.tokens[id];
        const std::string& shown = lowered.symbols[symbolOf(id)].name;
        tokens[token.name] = tokens[shown] = shown;
        // Rules write every literal in single quotes.
        if (shown.size() > 2 && shown.starts_with('"')) {
            tokens.emplace('\'' + shown.substr(1, shown.size() - 2) + '\'', shown);
        }
    }
    ShapeReader(lowered, *this).readAll();
}

} // namespace pw::fold
