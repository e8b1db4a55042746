#include "topdown/top_down.h"

#include "lexer/contextual_lexer.h"
#include "topdown/prediction.h"
#include "topdown/program_builder.h"
#include "topdown/top_down_checks.h"

namespace pw {

bool compileTopDown(const Grammar& grammar, const LoweredGrammar& lowered, const SymbolSets& sets,
                    const Method& method, bool parsesInput, TopDownOutput output,
                    const Cancellation& cancellation) {
    std::vector<RuleId> roots;
    if (parsesInput) {
        roots = grammar.otherStarts;
        roots.push_back(*grammar.start);
    }
    if (whitespaceNeedsParser(grammar)) {
        roots.push_back(grammar.whitespace->rule);
    }
    if (roots.empty()) {
        return true;
    }
    const ElementSets elementSets{lowered, sets};
    if (reportLeftRecursion(grammar, elementSets, roots, output.diagnostics)) {
        return false;
    }
    output.program = layOutProgram(grammar, elementSets, parsesInput);
    predict(output.program, elementSets, method, output.tokenSets, cancellation);
    if (method.algorithm != Algorithm::Peg) {
        reportEmptyRepetitions(grammar, output.program, output.diagnostics);
        reportLlConflicts(grammar, elementSets, output.program, output.diagnostics);
        if (grammar.stopsAtEmptyCells() && output.program.lookahead == 1 && !output.program.backtracks) {
            refuseEmptyCells(output.program, elementSets);
        }
    }
    return true;
}

} // namespace pw
