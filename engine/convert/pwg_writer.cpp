#include "convert/pwg_writer.h"

#include "convert/convert.h"
#include "convert/pwg_lexer_writer.h"
#include "convert/pwg_rule_writer.h"
#include "readers/common/signs.h"
#include "text/composing.h"

#include <map>

namespace pw::convert {
namespace {

std::string methodText(const Method& method) {
    return std::string(nameOf(method.algorithm).option) +
           (method.lookahead > 1 ? '(' + std::to_string(method.lookahead) + ')' : "") +
           (method.backtracks && method.algorithm == Algorithm::Ll ? " backtrack" : "");
}

std::string precedenceText(const Grammar& grammar, const PwgNames& names) {
    std::string text;
    for (const std::vector<TokenId>& level : precedenceLevels(grammar)) {
        std::map<Associativity, Words> kinds;
        for (const TokenId id : level) {
            kinds[grammar.tokens[id].precedence->associativity].push_back(names.tokens[id]);
        }
        Words parts;
        for (const auto& [associativity, tokens] : kinds) {
            parts.push_back(wrapped(std::string(directiveOf(associativity)), tokens));
        }
        text += joined(parts, ", ") + '\n';
    }
    return text;
}

std::string typesText(const Grammar& grammar, const PwgNames& names) {
    std::map<std::string, Words> symbols;
    for (const TokenId id : grammar.tokens.ids()) {
        symbols[grammar.tokens[id].valueType].push_back(names.tokens[id]);
    }
    for (const RuleId id : grammar.rules.ids()) {
        if (!grammar.rules[id].alternatives.empty()) {
            symbols[grammar.rules[id].valueType].push_back(names.rules[id]);
        }
    }
    symbols.erase("");
    std::string text;
    for (auto& [type, words] : symbols) {
        std::ranges::sort(words);
        text += directiveLine("%type " + quotedIn(type, '"'), words);
    }
    return text;
}

/// Alternatives that follow each other under one name.
struct RulePiece {
    RuleId rule;
    std::span<const Alternative> alternatives;
};

/// A rule that was written in several places stays so where that can settle a conflict.
std::vector<RulePiece> piecesOf(const Grammar& grammar) {
    const auto placeOf = [](const Alternative& alternative) { return alternative.span.begin; };
    const bool keepsPlaces = dependsOnRuleOrder(grammar);
    std::vector<RulePiece> all;
    for (const RuleId id : grammar.rules.ids()) {
        const std::span<const Alternative> alternatives = grammar.rules[id].alternatives;
        const bool isSplit =
            keepsPlaces && !grammar.rules[id].isOrdered && std::ranges::is_sorted(alternatives, {}, placeOf);
        const size_t size = isSplit ? 1 : alternatives.size();
        for (size_t first = 0; first < alternatives.size(); first += size) {
            all.push_back({id, alternatives.subspan(first, size)});
        }
    }
    std::ranges::stable_sort(all, {},
                             [&](const RulePiece& piece) { return placeOf(piece.alternatives.front()); });
    std::vector<RulePiece> pieces;
    for (const RulePiece& piece : all) {
        if (pieces.empty() || pieces.back().rule != piece.rule) {
            pieces.push_back(piece);
        } else {
            pieces.back().alternatives = {pieces.back().alternatives.begin(), piece.alternatives.end()};
        }
    }
    return pieces;
}

} // namespace

std::string settingsText(const Grammar& grammar) {
    Words methods{methodText(grammar.method)};
    std::ranges::transform(grammar.fallbacks, std::back_inserter(methods), methodText);
    std::string text = methods == Words{methodText({})} ? "" : "%algorithm " + joined(methods, ", ") + '\n';
    text += directiveLine("%option", flagsOf(pwg::grammarFlags, grammar));
    for (const std::string& line : expectationsOf(grammar.expected)) {
        text += line + '\n';
    }
    for (const auto& [name, value] : grammar.exportOptions) {
        text += "%export " + nameText(name) + ' ' + quotedIn(value, '"') + '\n';
    }
    return text;
}

std::string symbolDirectivesText(const Grammar& grammar, const PwgNames& names) {
    Words starts;
    if (grammar.start) {
        starts.push_back(names.rules[*grammar.start]);
    }
    for (const RuleId other : grammar.otherStarts) {
        if (other != grammar.start) {
            starts.push_back(names.rules[other]);
        }
    }
    std::string text = directiveLine("%start", starts);
    text += grammar.whitespace ? "%whitespace " + names.of(*grammar.whitespace) + '\n' : "";
    for (const pwg::Flag<Rule>& flag : pwg::ruleDirectives) {
        Words rules;
        for (const RuleId id : grammar.rules.ids()) {
            if (grammar.rules[id].*flag.field && !grammar.rules[id].alternatives.empty()) {
                rules.push_back(names.rules[id]);
            }
        }
        std::ranges::sort(rules);
        text += directiveLine(flag.word, rules);
    }
    return paragraphs({precedenceText(grammar, names), typesText(grammar, names), text});
}

std::string hostBlocksText(const Grammar& grammar) {
    Words blocks;
    for (const HostBlock& block : grammar.hostBlocks) {
        blocks.push_back(std::string(pwg::blockDirectives[static_cast<size_t>(block.place)]) + ' ' +
                         codeText(block.code) + '\n');
    }
    return paragraphs(std::move(blocks));
}

} // namespace pw::convert

namespace pw {

std::string writePwg(const Grammar& grammar, Diagnostics& losses) try {
    using namespace convert;
    Losses lost(".pwg", losses);
    const PwgNames names(grammar);
    Words parts{settingsText(grammar), tokensText(grammar, names, lost),
                symbolDirectivesText(grammar, names)};
    for (const RulePiece& piece : piecesOf(grammar)) {
        parts.push_back(ruleText(grammar, piece.rule, piece.alternatives, names, lost));
    }
    parts.push_back(hostBlocksText(grammar));
    return paragraphs(std::move(parts));
} catch (const Refusal& refusal) {
    losses.push_back(refusal.diagnostic);
    return {};
}

} // namespace pw
