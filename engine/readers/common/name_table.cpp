#include "readers/common/name_table.h"

#include "diagnostics/reading_problems.h"

#include <algorithm>
#include <iterator>

namespace pw {

NameTable::NameTable(Reporter& reporter) : m_reporter(reporter) {
    m_entries.push_back({.target = endName, .token = Grammar().tokens[endOfInput], .kind = Kind::Token});
}

NameId NameTable::mention(std::string_view name, Span span) {
    m_reporter.mention(name, span);
    if (const auto known = find(name)) {
        return *known;
    }
    const auto id = idAt<NameId>(m_entries.size());
    m_entries.push_back({std::string(name), id, {.name = std::string(name), .span = span}});
    m_ids.emplace(m_entries.back().key, id);
    return id;
}

std::optional<NameId> NameTable::find(std::string_view name) const {
    const auto found = m_ids.find(name);
    return found == m_ids.end() ? std::nullopt : std::optional(found->second);
}

bool NameTable::makeToken(NameId id, Span span) {
    Entry& named = entry(id);
    if (named.kind == Kind::Rule) {
        m_reporter.reportClash(reading::ruleUsedAsToken, span, named.token.span, {named.key});
        return false;
    }
    named.kind = Kind::Token;
    return true;
}

bool NameTable::makeRule(NameId id, Span span) {
    Entry& named = entry(id);
    if (named.kind == Kind::Token) {
        Diagnostic& diagnostic = m_reporter.report(reading::tokenHasRule, span, {named.token.name});
        if (!named.token.isPredefined) {
            diagnostic.notes.push_back({&reading::firstGivenHere, named.token.span, {}});
        }
        return false;
    }
    named.kind = Kind::Rule;
    return true;
}

void NameTable::setPrecedence(NameId id, Precedence precedence) {
    if (!makeToken(id, precedence.span)) {
        return;
    }
    Token& named = token(id);
    if (named.precedence) {
        m_reporter.reportClash(reading::precedenceRedeclared, precedence.span, named.precedence->span,
                               {named.name});
    } else {
        named.precedence = precedence;
    }
}

void NameTable::merge(NameId alias, NameId target) {
    if (targetOf(alias) == targetOf(target)) {
        return;
    }
    Entry& merged = entry(alias);
    merged.target = targetOf(target);
    entry(target).isUsed |= merged.isUsed;
    if (merged.token.precedence) {
        setPrecedence(target, *merged.token.precedence);
    }
}

void NameTable::makeEnd(NameId id) {
    const Token declared = token(id);
    merge(id, endName);
    Token& end = token(endName);
    end.name = declared.name;
    end.alias = declared.alias;
    end.span = declared.span;
}

NameId NameTable::targetOf(NameId id) const {
    while (m_entries[indexOf(id)].target != id) {
        id = m_entries[indexOf(id)].target;
    }
    return id;
}

Element NameTable::element(NameId id, Span span) {
    entry(id).isUsed = true;
    return {.kind = Element::Kind::Rule, .rule = idAt<RuleId>(indexOf(id)), .span = span};
}

void NameTable::define(NameId id, Span span, std::vector<Alternative> alternatives) {
    m_firstDefined = m_firstDefined.value_or(id);
    Entry& named = entry(id);
    if (named.alternatives.empty() && named.kind == Kind::Rule) {
        named.token.span = span;
    }
    std::move(alternatives.begin(), alternatives.end(), std::back_inserter(named.alternatives));
}

void NameTable::finish(Grammar& grammar) {
    std::vector<std::pair<int64_t, NameId>> places;
    for (const NameId id : ids()) {
        const int64_t begin = m_entries[indexOf(id)].token.span.begin;
        places.emplace_back(token(id).isPredefined ? -1 : begin, targetOf(id));
    }
    std::sort(places.begin(), places.end());
    grammar.tokens.clear();
    for (const auto& [place, id] : places) {
        Entry& named = entry(id);
        if (named.number != unnumbered) {
            continue;
        }
        named.number =
            named.kind == Kind::Token
                ? indexOf(grammar.tokens.add(named.token))
                : indexOf(grammar.rules.add({named.key, std::move(named.alternatives), named.token.span}));
    }
    for (Rule& rule : grammar.rules) {
        resolve(rule.alternatives);
    }
    grammar.start = startRule(grammar);
}

void NameTable::resolve(std::vector<Alternative>& alternatives) const {
    for (Alternative& alternative : alternatives) {
        resolve(alternative.elements);
        for (std::optional<TokenId>* token : {&alternative.precedenceToken, &alternative.operatorToken}) {
            if (token->has_value()) {
                const auto id = idAt<NameId>(indexOf(**token));
                *token = kindOf(id) == Kind::Token ? std::optional(tokenOf(id)) : std::nullopt;
            }
        }
    }
}

void NameTable::resolve(std::vector<Element>& elements) const {
    for (Element& each : elements) {
        resolve(each.alternatives);
        resolve(each.separator);
        if (each.kind != Element::Kind::Rule) {
            continue;
        }
        const Entry& named = entry(idAt<NameId>(indexOf(each.rule)));
        if (named.kind == Kind::Token) {
            each.kind = Element::Kind::Token;
            each.token = idAt<TokenId>(named.number);
            each.rule = {};
        } else {
            each.rule = idAt<RuleId>(named.number);
        }
    }
}

std::optional<RuleId> NameTable::startRule(const Grammar& grammar) const {
    if (m_start && kindOf(m_start->id) != Kind::Token) {
        return idAt<RuleId>(entry(m_start->id).number);
    }
    if (m_start) {
        m_reporter.report(reading::startIsToken, m_start->span, {nameOf(m_start->id)});
    }
    if (m_firstDefined && kindOf(*m_firstDefined) == Kind::Rule) {
        return idAt<RuleId>(entry(*m_firstDefined).number);
    }
    return grammar.rules.empty() ? std::nullopt : std::optional(RuleId{0});
}

} // namespace pw
