#include "readers/tmeta/tmeta_lexer.h"

#include "diagnostics/reading_problems_tmeta.h"
#include "readers/regex/pattern_syntax.h"
#include "readers/regex/perl_regex.h"
#include "text/utf8.h"

namespace pw::tmeta {
namespace {

/// Empty if the rule is tried everywhere.
std::string_view startClassOf(const TableRule& rule) {
    const std::string_view first = std::string_view(rule.pattern.text).substr(0, 1);
    if (!rule.startClass.empty()) {
        return rule.startClass;
    }
    return rule.isLiteral || first.find_first_of("()\\[]^$.+*?|") == std::string_view::npos ? first : "";
}

/// No rule is tried at a character outside ASCII.
CharSet firstBytesOf(const TableRule& rule) {
    const std::string_view members = startClassOf(rule);
    CharSet bytes = members.empty() ? CharSet(0, 0x7F) : CharSet();
    for (const char member : members) {
        if (isAscii(member)) {
            bytes.add(static_cast<char32_t>(member), static_cast<char32_t>(member));
        }
    }
    return bytes;
}

std::optional<uint32_t> findTopLevelBar(std::string_view regex) {
    int depth = 0;
    for (Cursor cursor(regex, 0); !cursor.atEnd();) {
        if (cursor.at("[")) {
            skipClass(cursor, LineEnds::AreMembers);
            continue;
        }
        const char next = cursor.take();
        if (next == '\\') {
            cursor.advance();
        } else if (next == '|' && depth == 0) {
            return cursor.offset() - 1;
        } else if (isOneOf(next, "()")) {
            depth += next == '(' ? 1 : -1;
        }
    }
    return std::nullopt;
}

class LexerMaker {
public:
    LexerMaker(bool isCaseSensitive, TokenTypes& tokens, Reporter& reporter)
        : m_isCaseSensitive(isCaseSensitive), m_tokens(tokens), m_reporter(reporter) {}

    LexerSpec make(std::vector<TableRule> table) {
        m_usesModes = usesModes(table);
        // Tokens are numbered as written, whichever order the rules take.
        for (const TableRule& rule : table) {
            if (rule.action == Action::Store) {
                storedToken(rule);
            }
        }
        if (!m_usesModes) {
            std::ranges::stable_partition(table,
                                          [](const TableRule& rule) { return !startClassOf(rule).empty(); });
        }
        for (const TableRule& rule : table) {
            add(rule);
        }
        LexerRule unmatched{.pattern = m_lexer.patterns.character({0, lastCodePoint}),
                            .modes = m_lexer.allModes(),
                            .outcome = LexerRule::Outcome::Skip,
                            .isImplicit = true};
        m_lexer.rules.push_back(std::move(unmatched));
        return std::move(m_lexer);
    }

private:
    TokenId storedToken(const TableRule& rule) {
        const BlitzString& type = rule.result.text.empty() ? rule.pattern : rule.result;
        m_reporter.mention(type.text, type.span, Mention::Kind::Token);
        return m_tokens.named(type.text, type.span);
    }

    ModeId modeNamed(const std::string& name, Span span) {
        const auto [known, isNew] = m_modes.try_emplace(name, idAt<ModeId>(m_lexer.modes.size()));
        if (isNew) {
            m_lexer.modes.add({name, span});
        }
        return known->second;
    }

    std::optional<PatternId> readRegex(const BlitzString& regex) {
        Diagnostics inner;
        Reporter reporter(inner);
        const std::optional<PatternId> pattern =
            readPerlRegex({regex.text, 0}, {.ignoresCase = !m_isCaseSensitive}, m_lexer.patterns, reporter);
        for (Diagnostic& each : inner) {
            m_reporter.report(*each.problem, regex.spanOf(each.span), std::move(each.arguments));
        }
        if (const std::optional<uint32_t> bar = findTopLevelBar(regex.text); bar && pattern) {
            m_reporter.report(reading::tmeta::unanchoredChoice, regex.spanOf({*bar, *bar + 1}));
        }
        return pattern;
    }

    void add(const TableRule& written) {
        LexerRule rule{.span = written.pattern.span};
        if (written.pattern.text.empty()) {
            m_reporter.report(reading::emptyLiteral, rule.span);
            return;
        }
        rule.pattern =
            written.isLiteral ? m_lexer.patterns.literal(written.pattern.text) : readRegex(written.pattern);
        if (m_usesModes) {
            rule.modes = {modeNamed(written.mode, rule.span)};
        } else if (!written.isLiteral || !isAscii(written.pattern.text.front())) {
            rule.firstBytes = firstBytesOf(written);
        }
        setAction(rule, written);
        if (rule.pattern) {
            m_lexer.rules.push_back(std::move(rule));
        }
    }

    void setAction(LexerRule& rule, const TableRule& written) {
        const BlitzString& result = written.result;
        switch (written.action) {
        case Action::Store:
            rule.token = storedToken(written);
            return;
        case Action::Incl:
            if (result.text.empty()) {
                m_reporter.report(reading::tmeta::missingDelimiters, rule.span);
            }
            rule.token = m_tokens.including(result.text, rule.span);
            return;
        case Action::Error:
            rule.outcome = LexerRule::Outcome::Error;
            rule.message = result.text;
            return;
        case Action::Mode:
            if (m_usesModes) {
                rule.modeChanges = {{ModeChange::Kind::Switch, modeNamed(result.text, result.span)}};
            } else if (!result.text.empty()) {
                m_reporter.report(reading::tmeta::idleMode, result.span);
            }
            break;
        case Action::Discard:
            break;
        }
        rule.outcome = LexerRule::Outcome::Skip;
    }

    bool m_isCaseSensitive;
    TokenTypes& m_tokens;
    Reporter& m_reporter;
    bool m_usesModes = false;
    LexerSpec m_lexer{.policy = LexerSpec::Policy::LongestOfPreferred, .lexesWholeInput = true};
    std::map<std::string, ModeId> m_modes{{"", initialMode}};
};

} // namespace

bool usesModes(const std::vector<TableRule>& table) {
    return std::ranges::any_of(table, [](const TableRule& rule) { return !rule.mode.empty(); });
}

LexerSpec makeLexer(std::vector<TableRule> table, bool isCaseSensitive, TokenTypes& tokens,
                    Reporter& reporter) {
    return LexerMaker(isCaseSensitive, tokens, reporter).make(std::move(table));
}

} // namespace pw::tmeta
