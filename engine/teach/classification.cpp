#include "teach/classification.h"

#include "analysis/lowering.h"
#include "diagnostics/classification_problems.h"
#include "diagnostics/grammar_problems.h"
#include "diagnostics/wording.h"
#include "lr/construction.h"
#include "lr/textbook_order.h"
#include "pipeline/read_only.h"
#include "teach/prediction.h"
#include "topdown/top_down.h"

#include <QCoreApplication>

namespace pw {
namespace {

constexpr size_t mostReasons = 20;
/// Past so many LR(0) states, the canonical automaton of a real grammar has hundreds of thousands.
constexpr uint32_t mostCoresForCanonical = 2000;

class Classes {
    Q_DECLARE_TR_FUNCTIONS(Classes)
};

void forgetOrder(std::vector<Alternative>& alternatives) {
    for (Alternative& alternative : alternatives) {
        alternative.precedenceToken.reset();
        alternative.operatorToken.reset();
        for (Element& element : alternative.elements) {
            element.isOrdered = false;
            forgetOrder(element.alternatives);
        }
    }
}

/// Without what lets a top-down parser decide where the rules do not.
Grammar bareRules(Grammar grammar) {
    for (Token& token : grammar.tokens) {
        token.precedence.reset();
    }
    for (Rule& rule : grammar.rules) {
        rule.isOrdered = rule.collapsesWhenEmpty = false;
        forgetOrder(rule.alternatives);
    }
    return grammar;
}

Diagnostic reasonFor(const LrAnalysis& lr, const Conflict& conflict, Algorithm algorithm) {
    const Clash clash = clashOf(lr, conflict);
    Diagnostic reason = describeClash(lr.grammar, clash);
    if (algorithm == Algorithm::Lr0) {
        reason.notes.push_back({&problems::classWithoutLookahead, reason.span});
    } else if (algorithm == Algorithm::Slr) {
        for (const ProductionId id : std::span(clash.reductions).first(clash.shift ? 1 : 2)) {
            const Production& production = lr.grammar.productions[id];
            reason.notes.push_back(
                {&problems::classByFollow,
                 production.span,
                 {lr.grammar.symbols[clash.token].name, lr.grammar.symbols[production.left].name}});
        }
    }
    return reason;
}

ClassVerdict verdictOn(const LrAnalysis& lr, Algorithm algorithm) {
    const std::vector<Conflict>& conflicts = lr.resolution.conflicts;
    ClassVerdict verdict{.algorithm = algorithm,
                         .holds = conflicts.empty(),
                         .stateCount = TextbookView(lr).stateCount(),
                         .conflictCount = static_cast<uint32_t>(conflicts.size()),
                         .isSettledByPrecedence =
                             !conflicts.empty() && std::ranges::none_of(conflicts, &Conflict::isUnresolved)};
    // Those that precedence leaves open matter most.
    for (const bool isOpen : {true, false}) {
        for (const Conflict& conflict : conflicts) {
            if (conflict.isUnresolved() == isOpen && verdict.reasons.size() < mostReasons) {
                verdict.reasons.push_back(reasonFor(lr, conflict, algorithm));
            }
        }
    }
    return verdict;
}

Diagnostic reasonFor(const Analysis& analysis, SymbolId token, ProductionId one, ProductionId other) {
    const LoweredGrammar& grammar = analysis.grammar;
    const std::string& rule = grammar.symbols[grammar.productions[one].left].name;
    const std::string& name = grammar.symbols[token].name;
    Diagnostic reason =
        makeDiagnostic(problems::classPredictsBoth, grammar.productions[other].span,
                       {rule, name, grammar.productionText(one), grammar.productionText(other)});
    for (const ProductionId id : {one, other}) {
        if (!beginsRest(grammar, analysis.sets, grammar.productions[id].firstItem, token)) {
            reason.notes.push_back({&problems::classEmptyAndFollows,
                                    grammar.productions[id].span,
                                    {name, rule, grammar.productionText(id)}});
        }
    }
    if (reason.notes.empty()) {
        reason.notes.push_back({&problems::classBothBegin, reason.span, {name}});
    }
    return reason;
}

/// The cells of the book's table that hold several productions.
ClassVerdict verdictByLlTable(const Analysis& analysis) {
    ClassVerdict verdict{.algorithm = Algorithm::Ll};
    for (const SymbolId rule : nonterminalColumns(analysis.grammar)) {
        auto cells = predictionsOf(analysis.grammar, analysis.sets, rule);
        for (const SymbolId token : tokenColumns(analysis.grammar)) {
            std::vector<ProductionId>& cell = cells[indexOf(token)];
            std::erase_if(cell, [&](ProductionId id) { return !analysis.grammar.productions[id].isUseful; });
            if (cell.size() > 1 && ++verdict.conflictCount <= mostReasons) {
                verdict.reasons.push_back(reasonFor(analysis, token, cell[0], cell[1]));
            }
        }
    }
    verdict.holds = verdict.conflictCount == 0;
    return verdict;
}

/// Whether lowering leaves its rules as they are written.
bool isPlainBnf(const Grammar& grammar) {
    return std::ranges::all_of(grammar.rules, [](const Rule& rule) {
        return std::ranges::all_of(rule.alternatives, [](const Alternative& alternative) {
            return alternative.writtenOperand.empty() &&
                   std::ranges::all_of(alternative.elements, [](const Element& element) {
                       return element.repeat == Element::Repeat::Once &&
                              (element.kind == Element::Kind::Token || element.kind == Element::Kind::Rule);
                   });
        });
    });
}

} // namespace

Classifier::Classifier(const Compilation& compilation, const Cancellation& cancellation)
    : m_cancellation(cancellation) {
    const Sources& sources = compilation.sources;
    Compilation read = readOnly(requestWith(compilation, std::string(sources.text(sources.fileSpan(0)))));
    m_readingProblems = std::move(read.diagnostics);
    if (m_readingProblems.hasErrors() || !read.grammar.start) {
        return;
    }
    m_grammar = std::move(read.grammar);
    m_analysis.grammar = lower(m_grammar, *m_grammar.start);
    m_isUsable = m_analysis.grammar.productions[acceptProduction].isUseful;
    m_analysis.sets = computeSymbolSets(m_analysis.grammar);
}

LrAnalysis Classifier::automaton(Algorithm algorithm) const {
    LrAnalysis lr{m_analysis};
    lr.automaton = buildAutomaton(algorithm, {lr.grammar, lr.sets, m_cancellation});
    if (lr.grammar.hasTextbookLook) {
        numberAsTextbook(lr.automaton, lr.grammar);
    }
    lr.resolution = resolveConflicts(lr.automaton, lr.grammar, lr.sets, true);
    return lr;
}

ClassVerdict Classifier::verdict(Algorithm algorithm) const {
    if (algorithm == Algorithm::Ll) {
        return llVerdict();
    }
    if (algorithm != Algorithm::CanonicalLr) {
        return verdictOn(automaton(algorithm), algorithm);
    }
    if (buildLr0({m_analysis.grammar, m_analysis.sets, m_cancellation}).states.size() <=
        mostCoresForCanonical) {
        try {
            return verdictOn(automaton(algorithm), algorithm);
        } catch (const Refusal&) { // NOLINT(bugprone-empty-catch): the smaller automaton answers too.
        }
    }
    // Pager's automaton has conflicts exactly if the canonical one has.
    ClassVerdict verdict = verdictOn(automaton(Algorithm::Pager), algorithm);
    verdict.stateCount.reset();
    return verdict;
}

ClassVerdict Classifier::llVerdict() const {
    if (isPlainBnf(m_grammar)) {
        return verdictByLlTable(m_analysis);
    }
    const Grammar bare = bareRules(m_grammar);
    Program program;
    TokenSets tokenSets(bare.isContextual());
    Diagnostics found;
    compileTopDown(bare, m_analysis.grammar, m_analysis.sets, {Algorithm::Ll}, true,
                   {program, tokenSets, found}, m_cancellation);
    found.sortByPosition();
    ClassVerdict verdict{.algorithm = Algorithm::Ll,
                         .holds = found.empty(),
                         .conflictCount =
                             static_cast<uint32_t>(std::max(found.size(), program.conflicts.size()))};
    found.resize(std::min(found.size(), mostReasons));
    for (Diagnostic& reason : found) {
        reason.severity = Severity::Note;
        std::erase_if(reason.notes,
                      [](const Remark& note) { return note.problem == &problems::takenInstead; });
    }
    verdict.reasons = std::move(found);
    return verdict;
}

std::vector<ClassVerdict> classify(const Compilation& compilation, const Cancellation& cancellation) {
    const Classifier classifier(compilation, cancellation);
    std::vector<ClassVerdict> verdicts;
    try {
        for (const Algorithm algorithm : grammarClasses) {
            if (classifier.isUsable()) {
                verdicts.push_back(classifier.verdict(algorithm));
            }
        }
    } catch (const Refusal&) {
        return {};
    }
    return verdicts;
}

Clash clashOf(const LrAnalysis& lr, const Conflict& conflict) {
    Clash clash{conflict.state, conflict.token};
    if (const std::optional<StateId> target = lr.automaton.target(conflict.state, conflict.token)) {
        clash.shift = retreated(lr.automaton.kernel(*target).front());
    }
    for (const Reduction& one : lr.automaton.reductions(conflict.state)) {
        if (lr.automaton.lookaheads[one.row].test(indexOf(conflict.token))) {
            clash.reductions.push_back(one.production);
        }
    }
    return clash;
}

Diagnostic describeClash(const LoweredGrammar& grammar, const Clash& clash) {
    const ProductionId reduced = clash.reductions[clash.shift ? 0 : 1];
    return makeDiagnostic(
        clash.shift ? problems::classShiftReduce : problems::classReduceReduce,
        grammar.productions[reduced].span,
        {std::to_string(indexOf(clash.state)), grammar.symbols[clash.token].name,
         clash.shift ? grammar.itemText(*clash.shift) : grammar.productionText(clash.reductions[0]),
         grammar.productionText(reduced)});
}

std::string answerOf(const ClassVerdict& verdict) {
    return (verdict.holds                   ? Classes::tr("yes")
            : verdict.isSettledByPrecedence ? Classes::tr("no, but precedence settles it")
                                            : Classes::tr("no"))
        .toStdString();
}

TextTable classificationTextTable(const std::vector<ClassVerdict>& verdicts) {
    TextTable table{Classes::tr("Classification").toStdString(), {{}}};
    for (const QString& name : {Classes::tr("Class"), Classes::tr("Answer"), Classes::tr("States"),
                                Classes::tr("Conflicts"), Classes::tr("Reason")}) {
        table.header[0].push_back(name.toStdString());
    }
    for (const ClassVerdict& verdict : verdicts) {
        const QString uncounted = verdict.algorithm == Algorithm::Ll ? QString() : Classes::tr("too many");
        table.rows.push_back(
            {std::string(nameOf(verdict.algorithm).title), answerOf(verdict),
             verdict.stateCount ? std::to_string(*verdict.stateCount) : uncounted.toStdString(),
             std::to_string(verdict.conflictCount),
             verdict.reasons.empty() ? "" : messageWithNotes(verdict.reasons.front(), u"; ").toStdString()});
    }
    return table;
}

} // namespace pw
