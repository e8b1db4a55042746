#include "tables/tables.h"

#include "diagnostics/input_problems.h"
#include "lexer/determinize.h"
#include "lexer/spelling_lexer.h"
#include "pipeline/compilation.h"
#include "tables/comb.h"
#include "tables/lexer_tables.h"
#include "tables/listing_tables.h"
#include "tables/lr_tables.h"
#include "tables/program_tables.h"

#include <algorithm>
#include <map>

namespace pw {
namespace {

using enum ShapeStep::Operation;
static_assert(int(Child) == PW_SHAPE_CHILD && int(Node) == PW_SHAPE_NODE && int(Null) == PW_SHAPE_NULL &&
              int(Sole) == PW_SHAPE_SOLE && int(Children) == PW_SHAPE_CHILDREN);

/// Adds the productions' shapes, each distinct one once.
class ShapeTable {
public:
    ShapeTable(const std::vector<std::string>& names, TableArrays& arrays)
        : m_arrays(arrays), m_firstName(arrays.names.size() - 1) {
        arrays.shapes = {PW_SHAPE_DONE};
        for (const std::string& name : names) {
            arrays.addName(name);
        }
    }

    uint32_t add(const ShapeProgram& shape) {
        const auto [known, isNew] = m_offsets.try_emplace(shape, m_arrays.shapes.size());
        if (isNew) {
            for (const ShapeStep& step : shape) {
                m_arrays.shapes.insert(m_arrays.shapes.end(),
                                       {static_cast<uint32_t>(step.operation),
                                        step.operand + (step.hasName() ? m_firstName : 0), step.count});
                m_features |= step.operation == Field ? PW_HAS_LABELS : 0;
                m_features |= step.operation == Inner ? PW_SHAPES_INNER : 0;
            }
            m_arrays.shapes.push_back(PW_SHAPE_DONE);
        }
        return known->second;
    }

    uint32_t features() const { return m_features; }

private:
    TableArrays& m_arrays;
    uint32_t m_firstName;
    std::map<ShapeProgram, uint32_t> m_offsets{{{}, 0}};
    uint32_t m_features = 0;
};

/// Returns the features that the shapes need.
uint32_t addShapes(const Compilation& compilation, TableArrays& arrays) {
    const LoweredGrammar& lowered = compilation.analysis()->grammar;
    const Program& program = compilation.analysis()->program;
    ShapeTable shapes(compilation.lr ? lowered.shapeNames : program.shapeNames, arrays);
    if (compilation.lr) {
        for (const ProductionId id : lowered.productions.ids()) {
            arrays.productions[(indexOf(id) * PW_PRODUCTION_SIZE) + PW_PRODUCTION_SHAPE] =
                shapes.add(lowered.productions[id].shape);
        }
        return shapes.features();
    }
    for (const NodeKind& kind : program.nodeKinds) {
        // `$accept` never stands in a tree, so it serves as the symbol of all hidden nodes.
        const SymbolId left =
            kind.rule ? lowered.symbolOfRule[*kind.rule] : lowered.productions[acceptProduction].left;
        arrays.productions.insert(arrays.productions.end(), {indexOf(left), 0, 0, shapes.add(kind.shape), 0});
    }
    return shapes.features();
}

/// A parser that goes back could not take the lexer's modes with it.
bool listsTokens(const Compilation& compilation) {
    const bool goesBack = compilation.analysis()->program.backtracks;
    return compilation.dfa && !compilation.grammar.isContextual() &&
           std::ranges::any_of(compilation.lexer().rules, [&](const LexerRule& rule) {
               return !rule.emissions.empty() || (goesBack && (!rule.modeChanges.empty() || !rule.pattern));
           });
}

uint32_t featuresOf(const Compilation& compilation) {
    const Grammar& grammar = compilation.grammar;
    return (forks(compilation) ? PW_FORKS : 0) | (grammar.ambiguityIsError ? PW_REFUSES_AMBIGUITY : 0) |
           (grammar.isContextual() ? PW_IS_CONTEXTUAL : 0) | (grammar.acceptsPrefix ? PW_ACCEPTS_PREFIX : 0) |
           (grammar.lexer && grammar.lexer->lexesWholeInput ? PW_LEXES_WHOLE_INPUT : 0) |
           (listsTokens(compilation) ? PW_LISTS_TOKENS : 0) |
           (compilation.patternProgram.entries.empty() ? 0 : PW_MATCHES_PATTERNS | PW_LISTS_TOKENS) |
           (compilation.analysis()->program.backtracks ? PW_BACKTRACKS : 0);
}

/// Whether its name says all about its text, so that a message need not give both.
bool isLiteral(const Token& token, bool hasLexer) {
    return token.isLiteral || token.name.starts_with('\'') || token.name.starts_with('"') ||
           (!hasLexer && token.spellings.size() == 1 && token.spellings[0] == token.displayName());
}

void addSymbols(const Grammar& grammar, const LoweredGrammar& lowered, TableArrays& arrays) {
    for (const Symbol& symbol : lowered.symbols) {
        arrays.addName(arrays.symbolFlags.empty() && grammar.tokens[endOfInput].alias.empty() ? endOfInputName
                                                                                              : symbol.name);
        arrays.symbolFlags.push_back(symbol.isHidden ? PW_IS_HIDDEN : 0);
    }
    arrays.symbolFlags[indexOf(lowered.productions[acceptProduction].left)] = PW_IS_HIDDEN;
    for (const TokenId id : grammar.tokens.ids()) {
        arrays.symbolFlags[indexOf(id)] =
            (id == grammar.errorToken ? PW_IS_HIDDEN : 0) |
            (isLiteral(grammar.tokens[id], grammar.lexer.has_value()) ? PW_IS_LITERAL : 0);
    }
}

} // namespace

uint32_t TableArrays::addName(std::string_view name) {
    nameText += name;
    names.push_back(static_cast<uint32_t>(nameText.size()));
    return static_cast<uint32_t>(names.size()) - 2;
}

Tables::Tables(const Compilation& compilation, const Cancellation& cancellation) {
    const Analysis& analysis = *compilation.analysis();
    const std::optional<LrAnalysis>& lr = compilation.lr;
    addSymbols(compilation.grammar, analysis.grammar, m_arrays);
    if (compilation.dfa) {
        addLexerTables(compilation.lexer(), *compilation.dfa, m_arrays);
        addListingTables(compilation.lexer(), *compilation.dfa, compilation.patternProgram, m_arrays);
    } else {
        const LexerSpec lexer = spellingLexer(compilation.grammar);
        addLexerTables(lexer, buildDfa(lexer, cancellation), m_arrays);
    }
    Comb comb;
    addCode(analysis.program, comb, m_arrays);
    if (lr) {
        addLrTables(compilation, cancellation, comb, m_arrays);
    }
    m_arrays.cells = comb.pack(analysis.grammar.symbols.count(), cancellation);
    placeCodeRows(comb, m_arrays);
    if (lr) {
        placeLrRows(compilation, comb, m_arrays);
    }
    const uint32_t shapeFeatures = addShapes(compilation, m_arrays);
    m_view = {.features = featuresOf(compilation) | shapeFeatures,
              .token_count = analysis.grammar.tokenCount,
              .state_count = lr ? lr->resolution.stateCount : 0,
              .first_peek = lr ? firstPeekAction(compilation) : UINT32_MAX,
              .error_token = errorTokenOf(compilation),
              .start = addressOf(analysis.program, analysis.program.start),
              .whitespace_start = addressOf(analysis.program, analysis.program.whitespaceStart),
              .byte_classes = m_arrays.byteClasses.data(),
              .dfa = m_arrays.dfa.data(),
              .modes = m_arrays.modes.data(),
              .lexer_rules = m_arrays.lexerRules.data(),
              .mode_changes = m_arrays.modeChanges.data(),
              .listing = m_arrays.listing.data(),
              .pattern_code = m_arrays.patternCode.data(),
              .cells = m_arrays.cells.data(),
              .lr_states = m_arrays.lrStates.data(),
              .code = m_arrays.code.data(),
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

std::vector<uint32_t> Tables::scalars() const {
    return {m_view.features,    m_view.token_count, m_view.state_count,     m_view.first_peek,
            m_view.error_token, m_view.start,       m_view.whitespace_start};
}

std::set<std::string> Tables::runtimeParts() const {
    std::set<std::string> parts;
    if (m_view.state_count > 0) {
        parts.insert((m_view.features & PW_FORKS) != 0 ? "GLR" : "LR");
    }
    if (m_view.start != 0 || m_view.whitespace_start != 0) {
        parts.insert("TOP_DOWN");
    }
    if ((m_view.features & PW_LISTS_TOKENS) != 0) {
        parts.insert("LISTING");
    }
    if ((m_view.features & PW_MATCHES_PATTERNS) != 0) {
        parts.insert("MATCHER");
    }
    return parts;
}

std::vector<Tables::Array> Tables::arrays() const {
    return {{"byte_classes", m_arrays.byteClasses},
            {"dfa", m_arrays.dfa},
            {"modes", m_arrays.modes},
            {"lexer_rules", m_arrays.lexerRules},
            {"mode_changes", m_arrays.modeChanges},
            {"listing", m_arrays.listing},
            {"pattern_code", m_arrays.patternCode},
            {"cells", m_arrays.cells},
            {"lr_states", m_arrays.lrStates},
            {"code", m_arrays.code},
            {"productions", m_arrays.productions},
            {"shapes", m_arrays.shapes},
            {"symbol_flags", m_arrays.symbolFlags},
            {"names", m_arrays.names}};
}

} // namespace pw
