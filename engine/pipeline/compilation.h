#pragma once

#include "analysis/symbol_sets.h"
#include "base/cancellation.h"
#include "lexer/dfa.h"
#include "lexer/pattern_program.h"
#include "lr/resolution.h"
#include "readers/read_grammar.h"
#include "topdown/program.h"

#include <memory>

namespace pw {

/// A snapshot of everything that decides a parser.
struct Request {
    Format format = Format::Pwg;
    SourceFile grammar;
    /// A Flex file.
    std::optional<SourceFile> lexer;
    /// These override the grammar's own.
    std::optional<Algorithm> algorithm;
    std::optional<uint32_t> lookahead;
    bool backtracks = false;
    std::string startRule;
    std::optional<bool> hasTextbookLook;
    /// Whether to look for input that merging states loses. That only ever adds warnings.
    bool seeksLostInput = true;
    /// What the user says that the lexer's host code decides.
    std::optional<SourceFile> answers;
};

/// What both machines start from.
struct Analysis {
    LoweredGrammar grammar;
    SymbolSets sets;
    TokenSets tokenSets;
    /// Under LR, it holds at most the rules that skip whitespace.
    Program program;
};

/// What the LR stages give.
struct LrAnalysis : Analysis {
    Automaton automaton;
    Resolution resolution;
    /// Of `tokenSets`, what each state reads. Empty unless the lexer is contextual.
    IdVector<StateId, uint32_t> tokenSetOfState;
};

/// A grammar, read and analysed. It never changes, so threads may share it.
struct Compilation {
    /// The grammar is file 0, its lexer file 1, and the lexer's answers file 2.
    Sources sources;
    /// What it was made from, but for the files, which are in `sources`.
    Request request;
    Grammar grammar;
    /// The one that was used, with the lookahead that it turned out to need.
    Method method;
    /// Sorted by position.
    Diagnostics diagnostics;
    /// One is present, unless an error leaves nothing to run. Conflicts are not such errors.
    std::optional<LrAnalysis> lr;
    std::optional<Analysis> topDown;
    /// Present with either if the grammar has a lexer of its own.
    std::optional<Dfa> dfa;
    /// The lexer rules that `dfa` leaves out.
    PatternProgram patternProgram;
    /// Of a contextual lexer: its rules as the automaton numbers them, with a mode for each token set.
    std::optional<LexerSpec> lexerOverSets;

    /// Null if there is nothing to run.
    const Analysis* analysis() const { return lr ? &*lr : topDown ? &*topDown : nullptr; }
    /// What `dfa` was made from.
    const LexerSpec& lexer() const { return lexerOverSets ? *lexerOverSets : *grammar.lexer; }
    /// Those that precedence settled do not count.
    bool hasConflicts() const;
};

/// The whole of its request, with another text for the grammar.
Request requestWith(const Compilation& compilation, std::string grammarText);

/// Throws `Cancelled`.
std::shared_ptr<const Compilation> compile(Request request, const Cancellation& cancellation = {});

} // namespace pw
