#include "convert/pwg_lexer_writer.h"

#include "convert/pwg_pattern_writer.h"
#include "diagnostics/conversion_problems.h"
#include "readers/common/characters.h"
#include "text/composing.h"
#include "text/utf8.h"

#include <set>
#include <utility>

namespace pw::convert {
namespace {

using Outcome = LexerRule::Outcome;

constexpr size_t longestAlignedName = 24;

class LexerWriter {
public:
    LexerWriter(const Grammar& grammar, const PwgNames& names)
        : m_grammar(grammar), m_lexer(*grammar.lexer), m_names(names), m_patterns(m_lexer),
          m_ruleCounts(grammar.tokens.size()), m_literals(names.tokens.begin(), names.tokens.end()) {
        DistinctNames modes;
        for (const ModeId id : m_lexer.modes.ids()) {
            const std::string& name = m_lexer.modes[id].name;
            m_modes.add(nameText(modes.claim(id == initialMode || name.empty() ? "INITIAL" : name)));
        }
        for (const LexerRule& rule : m_lexer.rules) {
            if (rule.outcome == Outcome::Token && !rule.modes.empty()) {
                ++m_ruleCounts[rule.token];
                m_givenInOrder.push_back(rule.token);
            }
        }
    }

    std::string write() {
        std::vector<Block> blocks;
        for (const LexerRule& rule : m_lexer.rules) {
            if (!rule.modes.empty()) {
                const std::string modes = modesText(rule.modes);
                if (blocks.empty() || blocks.back().modes != modes) {
                    blocks.push_back({modes});
                }
                blocks.back().lines.push_back(lineOf(rule));
            }
        }
        Words parts{settingsText(blocks.empty()) + modeDeclarations(), m_patterns.definitions()};
        for (const Block& block : blocks) {
            const bool isInitial = block.modes == m_modes[initialMode];
            const std::string lines = linesText(block.lines, isInitial ? "" : "  ");
            parts.push_back(isInitial ? lines : "%mode " + block.modes + " {\n" + lines + "}\n");
        }
        parts.push_back(preferencesText());
        return paragraphs(std::move(parts));
    }

    // These are known once it is written.
    const std::vector<TokenId>& givenInOrder() const { return m_givenInOrder; }
    bool impliesAlias(TokenId token) const { return m_impliedAliases.contains(token); }

private:
    struct Line {
        std::string_view directive;
        std::string name;
        std::string rest;
        /// It is only a literal, which can share its line.
        bool isBare = false;
    };
    struct Block {
        std::string modes;
        std::vector<Line> lines;
    };

    static std::string linesText(const std::vector<Line>& lines, const std::string& margin) {
        size_t width = 0;
        for (const Line& line : lines) {
            const size_t own = countCodePoints(line.name);
            width = own <= longestAlignedName ? std::max(width, own) : width;
        }
        std::string text;
        Words bare;
        for (const Line& line : lines) {
            if (line.isBare) {
                bare.push_back(line.rest);
                continue;
            }
            text += directiveLine(margin + "%token", std::exchange(bare, {}));
            text.append(margin).append(line.directive).append(" ");
            text += (line.name.empty() ? "" : padded(line.name, width) + ' ') + line.rest + '\n';
        }
        return text + directiveLine(margin + "%token", bare);
    }

    std::string modesText(const std::vector<ModeId>& modes) const {
        std::set<std::string> names;
        for (const ModeId mode : modes) {
            names.insert(m_modes[mode]);
        }
        return names.size() > 1 && names.size() == m_modes.size()
                   ? "*"
                   : joined(Words(names.begin(), names.end()), ", ");
    }

    /// Of the modes that no block of rules would declare as they are.
    std::string modeDeclarations() const {
        std::set<ModeId> named{initialMode};
        for (const LexerRule& rule : m_lexer.rules) {
            if (modesText(rule.modes) != "*") {
                named.insert(rule.modes.begin(), rule.modes.end());
            }
        }
        std::set<std::string> lines;
        for (const ModeId id : m_lexer.modes.ids()) {
            if (const bool mayEnd = m_lexer.modes[id].mayEndAnywhere; mayEnd || !named.contains(id)) {
                lines.insert("%mode " + m_modes[id] + (mayEnd ? " [may_end]" : "") + " { }\n");
            }
        }
        return joined(Words(lines.begin(), lines.end()), "");
    }

    std::string settingsText(bool isEmpty) const {
        Words words = flagsOf(pwg::lexerFlags, m_lexer);
        if (m_needsOrder) {
            words.emplace_back("ordered");
        }
        if (m_lexer.policy != LexerSpec::Policy::Longest || isEmpty) {
            words.emplace(words.begin(), pwg::policyWords[static_cast<size_t>(m_lexer.policy)]);
        }
        return directiveLine("%lexer", words);
    }

    std::string preferencesText() const {
        std::map<std::string, Words> losers;
        for (const Preference& preference : m_lexer.preferences) {
            losers[m_names.tokens[preference.winner]].push_back(m_names.tokens[preference.loser]);
        }
        std::string text;
        for (const auto& [winner, names] : losers) {
            text += directiveLine("%prefer " + winner + " over", names);
        }
        return text;
    }

    /// A quoted text also says which token rules mean by it, so it serves only where that changes nothing.
    bool takesLiteral(const LexerRule& rule, const std::string& literal) {
        if (rule.outcome != Outcome::Token || m_names.tokens[rule.token] == literal) {
            return true;
        }
        return m_grammar.tokens[rule.token].alias == literal && m_ruleCounts[rule.token] == 1 &&
               m_literals.insert(literal).second && m_impliedAliases.insert(rule.token).second;
    }

    Line lineOf(const LexerRule& rule) {
        const bool givesToken = rule.outcome == Outcome::Token;
        Line line{pwg::outcomeDirectives.at(static_cast<size_t>(rule.outcome)),
                  givesToken ? m_names.tokens[rule.token] : "", "<<EOF>>"};
        const std::string owner = givesToken ? line.name : std::string(line.directive);
        const std::optional<std::string> text =
            rule.pattern ? m_patterns.literalOf(*rule.pattern) : std::nullopt;
        const bool isLiteral =
            text && (givesToken || !m_hasRegex) && takesLiteral(rule, quotedLiteral(*text));
        if (rule.pattern) {
            line.rest = isLiteral ? quotedLiteral(*text) : m_patterns.regexOf(*rule.pattern, owner);
        }
        m_needsOrder |= isLiteral && m_hasRegex;
        m_hasRegex |= !isLiteral;
        const std::string tail = attributesText(attributesOf(rule, owner)) +
                                 (rule.code.text.empty() ? "" : ' ' + codeText(rule.code)) +
                                 commandsText(rule);
        if (isLiteral && line.name == line.rest) {
            line.name.clear();
            line.isBare = tail.empty();
        }
        line.rest += tail;
        return line;
    }

    Words attributesOf(const LexerRule& rule, const std::string& owner) {
        Words words = flagsOf(pwg::lexerRuleFlags, rule);
        if (rule.trailing) {
            words.push_back("followed_by " + m_patterns.regexOf(*rule.trailing, owner));
        }
        if (rule.firstBytes) {
            words.push_back("first_byte " + byteClassOf(*rule.firstBytes));
        }
        if (!rule.message.empty() && rule.outcome == Outcome::Error) {
            words.push_back("message " + quotedIn(rule.message, '"'));
        }
        if (!rule.binder.empty()) {
            words.push_back("binder " + nameText(rule.binder));
        }
        return words;
    }

    std::string commandsText(const LexerRule& rule) const {
        Words commands;
        for (const auto& [token, capture] : rule.emissions) {
            const std::string group = capture == Emission::noText ? "empty" : std::to_string(capture);
            commands.push_back("emit(" + m_names.tokens[token] + (capture == 0 ? "" : ", " + group) + ')');
        }
        for (const auto& [kind, target] : rule.modeChanges) {
            commands.emplace_back(pwg::modeCommands[static_cast<size_t>(kind)]) +=
                kind == ModeChange::Kind::Pop ? "" : '(' + m_modes[target] + ')';
        }
        return commands.empty() ? "" : " -> " + joined(commands, ", ");
    }

    const Grammar& m_grammar;
    const LexerSpec& m_lexer;
    const PwgNames& m_names;
    PatternWriter m_patterns;
    IdVector<ModeId, std::string> m_modes;
    IdVector<TokenId, uint32_t> m_ruleCounts;
    std::set<std::string> m_literals;
    std::set<TokenId> m_impliedAliases;
    std::vector<TokenId> m_givenInOrder;
    bool m_hasRegex = false;
    bool m_needsOrder = false;
};

std::optional<std::string> spellingsText(const Grammar& grammar, const Token& token, bool isRenamed,
                                         Losses& losses) {
    const Words usual{textOfLiteralName(token.name).value_or(token.name)};
    if (token.isPredefined || (token.spellings == usual && !isRenamed) ||
        (grammar.lexer && (token.spellings.empty() || token.spellings == usual))) {
        return std::nullopt;
    }
    std::string text = "spelled";
    for (const std::string& spelling : token.spellings) {
        if (isUtf8(spelling)) {
            text += ' ' + quotedLiteral(spelling);
        } else {
            losses.report(problems::losesSpelling, token.span, token.name);
        }
    }
    return text;
}

Words attributesOf(const Grammar& grammar, TokenId id, bool isRenamed, bool impliesAlias, Losses& losses) {
    Token token = grammar.tokens[id];
    const std::optional<std::string> spellings = spellingsText(grammar, token, isRenamed, losses);
    const bool hasRole = id == endOfInput || id == grammar.errorToken;
    token.isPredefined &= !hasRole;
    token.isLiteral &= !token.name.starts_with('\'');
    Words words = flagsOf(pwg::tokenFlags, token);
    if (hasRole) {
        words.emplace_back(id == endOfInput ? "end" : "error");
    }
    if ((!token.alias.empty() || isRenamed) && !impliesAlias) {
        words.push_back("alias " + quotedIn(token.displayName(), token.alias.starts_with('"') ? '\'' : '"'));
    }
    if (spellings) {
        words.push_back(*spellings);
    }
    if (!token.includeDelimiters.empty()) {
        words.push_back("includes " + quotedLiteral(token.includeDelimiters));
    }
    return words;
}

bool mentionsEnd(const Grammar& grammar, const std::vector<TokenId>& given) {
    const Token& end = grammar.tokens[endOfInput];
    bool isMentioned = end.precedence || !end.alias.empty() || !end.valueType.empty() ||
                       std::ranges::count(given, endOfInput) > 0;
    forEachElement(grammar, [&](const Element& element) {
        isMentioned |= element.kind == Element::Kind::Token && element.token == endOfInput;
    });
    return isMentioned;
}

} // namespace

std::string tokensText(const Grammar& grammar, const PwgNames& names, Losses& losses) {
    std::optional<LexerWriter> lexer;
    const std::string lexerText = grammar.lexer ? lexer.emplace(grammar, names).write() : "";
    const std::vector<TokenId> given = lexer ? lexer->givenInOrder() : std::vector<TokenId>();

    std::vector<TokenId> order;
    for (const TokenId id : IdRange<TokenId>{mentionsEnd(grammar, given) ? 0U : 1U, grammar.tokens.count()}) {
        order.push_back(id);
    }
    // Reading numbers them so.
    std::ranges::stable_partition(order, [&](TokenId id) { return grammar.tokens[id].isPredefined; });
    Words declarations;
    bool areNeeded = order != given;
    for (const TokenId id : order) {
        const Words attributes =
            attributesOf(grammar, id, names.isRenamed[id], lexer && lexer->impliesAlias(id), losses);
        areNeeded |= !attributes.empty();
        declarations.push_back(names.tokens[id] + attributesText(attributes));
    }
    return paragraphs({areNeeded ? directiveLine("%declare", declarations) : "", lexerText});
}

} // namespace pw::convert
