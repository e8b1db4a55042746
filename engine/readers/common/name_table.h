#pragma once

#include "grammar/grammar.h"
#include "readers/common/reporter.h"

#include <deque>
#include <unordered_map>

namespace pw {

enum class NameId : uint32_t {};

/// Collects a grammar's tokens and rules while names may still be used ahead of their declarations.
/// As in Bison, tokens and rules are numbered by where their spans begin, after the predefined tokens.
/// A token with an alias takes the earlier of the two places.
class NameTable {
public:
    enum class Kind : uint8_t { Undecided, Token, Rule };

    explicit NameTable(Reporter& reporter);

    /// Stands for `endOfInput`. No text finds it.
    static constexpr NameId endName{0};

    NameId mention(std::string_view name, Span span);
    std::optional<NameId> find(std::string_view name) const;
    IdRange<NameId> ids() const { return {0, static_cast<uint32_t>(m_entries.size())}; }
    Kind kindOf(NameId id) const { return entry(id).kind; }
    const std::string& nameOf(NameId id) const { return entry(id).token.name; }
    /// Whether some alternative has it as an element.
    bool isUsed(NameId id) const { return entry(id).isUsed; }

    /// Each reports, and returns false, if the name is already of the other kind.
    bool makeToken(NameId id, Span span);
    bool makeRule(NameId id, Span span);

    /// What will be the name's token, if it is or becomes one.
    Token& token(NameId id) { return entry(id).token; }
    void setPrecedence(NameId id, Precedence precedence);
    /// From now on, and wherever it has been used, the token `alias` is the token `target`.
    void merge(NameId alias, NameId target);
    /// Merges the token into `endName`, which takes its name, alias and place.
    void makeEnd(NameId id);
    /// The name that `id` has been merged into, or itself.
    NameId targetOf(NameId id) const;

    /// These two stand in for the real thing, inside alternatives given to `define`, until `finish`.
    Element element(NameId id, Span span);
    static TokenId precedenceToken(NameId id) { return idAt<TokenId>(indexOf(id)); }

    /// Adds to the rule's alternatives. The first rule defined is the start, unless one is set.
    void define(NameId id, Span span, std::vector<Alternative> alternatives);
    void setStart(NameId id, Span span) { m_start = {id, span}; }
    bool hasRules() const { return m_firstDefined.has_value(); }

    /// Fills in the tokens, the rules and the start. An undecided name becomes a rule with no alternatives.
    void finish(Grammar& grammar);
    /// After `finish`, for a name that is a token.
    TokenId tokenOf(NameId id) const { return idAt<TokenId>(entry(id).number); }
    /// After `finish`, for a name that is not.
    RuleId ruleOf(NameId id) const { return idAt<RuleId>(entry(id).number); }

private:
    static constexpr uint32_t unnumbered = UINT32_MAX;

    struct Entry {
        std::string key;
        NameId target;
        Token token;
        std::vector<Alternative> alternatives;
        Kind kind = Kind::Undecided;
        bool isUsed = false;
        uint32_t number = unnumbered;
    };
    struct Start {
        NameId id;
        Span span;
    };

    Entry& entry(NameId id) { return m_entries[indexOf(targetOf(id))]; }
    const Entry& entry(NameId id) const { return m_entries[indexOf(targetOf(id))]; }
    void resolve(std::vector<Alternative>& alternatives) const;
    void resolve(std::vector<Element>& elements) const;
    std::optional<RuleId> startRule(const Grammar& grammar) const;

    Reporter& m_reporter;
    /// A deque, because the map's keys point into it.
    std::deque<Entry> m_entries;
    std::unordered_map<std::string_view, NameId> m_ids;
    std::optional<NameId> m_firstDefined;
    std::optional<Start> m_start;
};

} // namespace pw
