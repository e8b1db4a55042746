#pragma once

#include "analysis/symbol_sets.h"
#include "base/cancellation.h"
#include "lexer/dfa.h"
#include "lr/resolution.h"
#include "readers/read_grammar.h"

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
};

/// What the LR stages give.
struct LrAnalysis {
    LoweredGrammar grammar;
    SymbolSets sets;
    Automaton automaton;
    Resolution resolution;
};

/// A grammar, read and analysed. It never changes, so threads may share it.
struct Compilation {
    /// The grammar is file 0, its lexer file 1.
    Sources sources;
    Grammar grammar;
    /// The one that was used, with the lookahead that it turned out to need.
    Method method;
    /// Sorted by position.
    Diagnostics diagnostics;
    /// Absent after an error that leaves nothing to run. Conflicts are not such errors.
    std::optional<LrAnalysis> lr;
    /// Present with `lr` if the grammar has a lexer of its own.
    std::optional<Dfa> dfa;
};

/// Throws `Cancelled`.
std::shared_ptr<const Compilation> compile(Request request, const Cancellation& cancellation = {});

} // namespace pw
