#pragma once

#include "base/cancellation.h"
#include "grammar/grammar.h"

#include <set>

namespace pw::transforming {

using Elements = std::vector<Element>;
using Alternatives = std::vector<Alternative>;

/// What a new rule is for, which gives its name.
enum class Role : uint8_t { Tail, Rest, NonEmpty, Start, List, Option, Group, Layer };

/// A grammar that is being rewritten. An alternative that still has its span is written with its old text,
/// in which only elements that have become other rules change. A rule without alternatives is gone.
class Draft {
public:
    Draft(Grammar written, bool namesWithPrimes, const Cancellation& cancellation);

    const Grammar& grammar() const { return m_grammar; }
    /// Those that exist at the call.
    IdRange<RuleId> rules() const { return m_grammar.rules.ids(); }
    /// Valid until the next new rule.
    Alternatives& operator[](RuleId rule) { return m_grammar.rules[rule].alternatives; }
    const Alternatives& operator[](RuleId rule) const { return m_grammar.rules[rule].alternatives; }

    /// Named after `stem`, or else after its parent. It is written next to the parent.
    RuleId addRule(RuleId parent, Role role, const std::string& stem = {});
    /// The rule of the file that it comes from, or itself.
    RuleId originOf(RuleId rule) const { return m_origins[rule]; }
    void setStart(RuleId rule) { m_grammar.start = rule; }
    /// Whether the file shapes its trees with arrows, so that new rules should too.
    bool hasArrows() const { return m_hasArrows; }

    /// A new alternative. Throws `Refusal` past the limit, and `Cancelled`.
    Alternative make(Elements elements);
    /// Counts a copy towards that limit.
    void spend(size_t symbols);

    IdVector<RuleId, bool> findNullable() const;
    IdVector<RuleId, bool> findProductive() const;
    /// From the start rules and from these.
    std::vector<bool> findReachable(std::vector<uint32_t> roots = {}) const;

private:
    Grammar m_grammar;
    bool m_namesWithPrimes;
    bool m_hasArrows = false;
    const Cancellation& m_cancellation;
    IdVector<RuleId, RuleId> m_origins;
    std::set<std::string> m_names;
    size_t m_spent = 0;
};

Element use(RuleId rule, std::string label = {});
/// A token or a rule, once.
bool isPlain(const Element& element);
bool isUseOf(const Element& element, RuleId rule);
bool canBeEmpty(const Element& element, const IdVector<RuleId, bool>& nullable);
bool canBeEmpty(const Elements& elements, const IdVector<RuleId, bool>& nullable);

/// At any depth.
Elements withoutActions(Elements elements);
/// What matches input, without actions, labels and arrows.
Elements symbolsOf(const Alternative& alternative);
Elements operator+(Elements first, const Elements& second);

/// Equal for elements that are written alike, actions, labels and arrows aside; also across grammars.
std::string keyOf(const Grammar& grammar, const Elements& elements);
/// Keeps the first of each.
void removeDuplicates(const Grammar& grammar, Alternatives& alternatives);

} // namespace pw::transforming
