#include "tables/tables.h"

#include "diagnostics/input_problems.h"
#include "lexer/determinize.h"
#include "lexer/spelling_lexer.h"
#include "pipeline/compilation.h"
#include "tables/lexer_tables.h"
#include "tables/lr_tables.h"

#include <map>

namespace pw {
namespace {

using enum ShapeStep::Operation;
static_assert(int(Child) == PW_SHAPE_CHILD && int(Member) == PW_SHAPE_MEMBER && int(Node) == PW_SHAPE_NODE &&
              int(List) == PW_SHAPE_LIST && int(Splice) == PW_SHAPE_SPLICE && int(Text) == PW_SHAPE_TEXT &&
              int(Null) == PW_SHAPE_NULL);

void addShapes(const LoweredGrammar& grammar, TableArrays& arrays) {
    arrays.shapes = {PW_SHAPE_DONE};
    std::map<std::vector<ShapeStep>, size_t> offsets{{{}, 0}};
    for (const ProductionId id : grammar.productions.ids()) {
        const std::vector<ShapeStep>& shape = grammar.productions[id].shape;
        const auto [known, isNew] = offsets.try_emplace(shape, arrays.shapes.size());
        arrays.productions[(indexOf(id) * PW_PRODUCTION_SIZE) + PW_PRODUCTION_SHAPE] = known->second;
        if (!isNew) {
            continue;
        }
        for (const ShapeStep& step : shape) {
            const uint32_t firstName =
                step.operation == Node || step.operation == Text ? grammar.symbols.count() : 0;
            arrays.shapes.insert(arrays.shapes.end(), {static_cast<uint32_t>(step.operation),
                                                       firstName + step.operand, step.count});
        }
        arrays.shapes.push_back(PW_SHAPE_DONE);
    }
}

/// Whether its name says all about its text, so that a message need not give both.
bool isLiteral(const Token& token, bool hasLexer) {
    return token.name.starts_with('\'') || token.name.starts_with('"') ||
           (!hasLexer && token.spellings.size() == 1 && token.spellings[0] == token.displayName());
}

void addNames(const Grammar& grammar, const LoweredGrammar& lowered, TableArrays& arrays) {
    arrays.names = {0};
    const auto addName = [&](std::string_view name) {
        arrays.nameText += name;
        arrays.names.push_back(static_cast<uint32_t>(arrays.nameText.size()));
    };
    for (const Symbol& symbol : lowered.symbols) {
        addName(arrays.symbolFlags.empty() && grammar.tokens[endOfInput].alias.empty() ? endOfInputName()
                                                                                       : symbol.name);
        arrays.symbolFlags.push_back(symbol.isHidden ? PW_IS_HIDDEN : 0);
    }
    for (const TokenId id : grammar.tokens.ids()) {
        arrays.symbolFlags[indexOf(id)] =
            (id == grammar.errorToken ? PW_IS_HIDDEN : 0) |
            (isLiteral(grammar.tokens[id], grammar.lexer.has_value()) ? PW_IS_LITERAL : 0);
    }
    for (const std::string& name : lowered.shapeNames) {
        addName(name);
    }
}

} // namespace

Tables::Tables(const Compilation& compilation, const Cancellation& cancellation) {
    if (compilation.dfa) {
        addLexerTables(*compilation.grammar.lexer, *compilation.dfa, m_arrays);
    } else {
        const LexerSpec lexer = spellingLexer(compilation.grammar);
        addLexerTables(lexer, buildDfa(lexer, cancellation), m_arrays);
    }
    const LrAnalysis& lr = *compilation.lr;
    addLrTables(lr, cancellation, m_arrays);
    addShapes(lr.grammar, m_arrays);
    addNames(compilation.grammar, lr.grammar, m_arrays);
    m_view = {.token_count = lr.grammar.tokenCount,
              .state_count = lr.resolution.stateCount,
              .byte_classes = m_arrays.byteClasses.data(),
              .dfa = m_arrays.dfa.data(),
              .modes = m_arrays.modes.data(),
              .lexer_rules = m_arrays.lexerRules.data(),
              .mode_changes = m_arrays.modeChanges.data(),
              .lr_states = m_arrays.lrStates.data(),
              .lr_cells = m_arrays.lrCells.data(),
              .productions = m_arrays.productions.data(),
              .shapes = m_arrays.shapes.data(),
              .symbol_flags = m_arrays.symbolFlags.data(),
              .names = m_arrays.names.data(),
              .name_text = m_arrays.nameText.data()};
}

std::string_view Tables::name(uint32_t number) const {
    const Cells& names = m_arrays.names;
    return std::string_view(m_arrays.nameText).substr(names[number], names[number + 1] - names[number]);
}

std::vector<Tables::Array> Tables::arrays() const {
    return {{"byte_classes", m_arrays.byteClasses},
            {"dfa", m_arrays.dfa},
            {"modes", m_arrays.modes},
            {"lexer_rules", m_arrays.lexerRules},
            {"mode_changes", m_arrays.modeChanges},
            {"lr_states", m_arrays.lrStates},
            {"lr_cells", m_arrays.lrCells},
            {"productions", m_arrays.productions},
            {"shapes", m_arrays.shapes},
            {"symbol_flags", m_arrays.symbolFlags},
            {"names", m_arrays.names}};
}

} // namespace pw
