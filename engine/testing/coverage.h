#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/grammar.h"
#include "run/tree.h"

namespace pw {

struct Compilation;

/// A production as it is written, which a test can reach or miss: an alternative of a rule or of a group, or
/// something that may be left out. They are numbered alike under every algorithm and start rule.
struct GrammarPart {
    RuleId rule;
    Span span;
    /// The number of the part that it lies in.
    std::optional<uint32_t> parent;
    /// One of these two is set. They point into the grammar.
    const Alternative* alternative = nullptr;
    const Element* optional = nullptr;
};

/// Which parts of a grammar some trees have used.
///
/// The machines keep different traces of groups and repeats, so neither is asked. The children of each node
/// are matched against its rule as it is written, which is a regular expression over symbols.
class Coverage {
public:
    /// The compilation must have something to run, and outlive this.
    explicit Coverage(const Compilation& compilation);

    /// A part comes after the one that it lies in.
    const std::vector<GrammarPart>& parts() const { return m_parts; }
    /// Whether the start rule leads to it.
    bool counts(uint32_t part) const { return m_counts[part]; }
    bool isReached(uint32_t part) const { return m_isReached[part]; }
    uint32_t total() const;
    uint32_t reachedCount() const;
    /// Those that count and are not reached, unless they lie in another such.
    std::vector<uint32_t> missed() const;

    /// Of a run that has a tree. Returns the parts that are reached for the first time.
    std::vector<uint32_t> add(const ParseNodes& nodes);
    /// The same, but nothing is kept.
    std::vector<uint32_t> gainFrom(const ParseNodes& nodes);
    /// Of the same grammar, under any algorithm and start rule.
    void add(const Coverage& other);

private:
    static constexpr uint32_t none = UINT32_MAX;

    /// Of the automaton that matches children. State 0 accepts.
    struct State {
        /// It takes this symbol, or else nothing.
        uint32_t symbol = none;
        uint32_t part = none;
        /// The preferred first.
        std::vector<uint32_t> next;
    };
    /// An alternative of a rule. Its parts are a range.
    struct Entry {
        uint32_t state;
        uint32_t firstPart;
        uint32_t endPart;
    };
    /// What a node of some kind is. Without a symbol, its children take its place.
    struct NodeMeaning {
        uint32_t symbol = none;
        std::vector<uint32_t> entries;
        /// Its rule, if that leaves out what lies in an empty node.
        std::optional<RuleId> collapsed;
    };
    class Matcher;

    uint32_t addState(State state);
    uint32_t addPart(GrammarPart part, bool counts);
    uint32_t addSequence(const std::vector<Element>& elements, uint32_t part, uint32_t next);
    uint32_t addOnce(const Element& element, uint32_t part, uint32_t next);
    uint32_t addElement(const Element& element, uint32_t part, uint32_t next);
    bool canDerive(const std::vector<Element>& elements) const;
    void findMeanings();
    /// The parts by which a rule derives nothing.
    std::vector<uint32_t> emptyWay(RuleId start) const;
    bool mayGain(const NodeMeaning& meaning) const;

    const Compilation* m_compilation;
    std::vector<GrammarPart> m_parts;
    std::vector<bool> m_counts;
    std::vector<bool> m_isReached;
    std::vector<State> m_states{{}};
    std::vector<Entry> m_entries;
    IdVector<RuleId, std::vector<uint32_t>> m_entriesOfRule;
    /// By the kind of node.
    std::vector<NodeMeaning> m_meanings;
};

/// The rule that the part is written in, also if a reader has made it a rule of its own.
const std::string& ownerName(const Grammar& grammar, const GrammarPart& part);
/// A warning for each that is missed.
Diagnostics missedProductions(const Compilation& compilation, const Coverage& coverage);

} // namespace pw
