#include "readers/lig/lig_lexer.h"

#include "diagnostics/reading_problems_lig.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "readers/lig/lig_patterns.h"
#include "readers/lig/word_matcher.h"

namespace pw::lig {
namespace {

void setOutcome(LexerRule& rule, std::optional<TokenId> token) {
    rule.outcome = token ? LexerRule::Outcome::Token : LexerRule::Outcome::Unknown;
    rule.token = token.value_or(endOfInput);
}

class LexerReader {
public:
    LexerReader(TokenPicker& picker, Reporter& reporter) : m_picker(picker), m_reporter(reporter) {}

    LexerSpec read(Text& block) {
        block.readEach([&] { return readItem(block); },
                       [&] { return block.at("|") || isAmong(block.peekName(), {"let", "rule", "eof"}); });
        resolveModes();
        requireOutermostModeAtEnd();
        return std::move(m_lexer);
    }

private:
    struct Entering {
        /// The rules of one written rule.
        size_t first;
        size_t last;
        Name mode;
    };

    bool readItem(Text& text) {
        if (text.acceptWord("let")) {
            readDefinition(text);
        } else if (text.acceptWord("rust")) {
            text.takeRestOfLine();
        } else if (text.acceptWord("rule")) {
            readMode(text);
        } else if (text.acceptWord("eof")) {
            readEndRule(text);
        } else {
            if (text.at("|") && !m_modes.empty()) {
                text.failHere(reading::lig::mixedModes);
            }
            m_hasPlainRules |= text.at("|");
            readRule(text, initialMode);
        }
        return true;
    }

    void readDefinition(Text& text) {
        const std::string name(text.expectName().text);
        text.expect("=");
        Cursor end = text.cursor();
        end.skipToLineEnd();
        Text line = text.within(end.spanFrom(text.offset()));
        try {
            const PatternId pattern = readPattern(line, m_names, m_lexer.patterns);
            if (!line.atEnd()) {
                line.failHere(reading::lig::expectedPattern);
            }
            m_names[name] = pattern;
        } catch (const ReadingFault&) {
            m_names[name] = std::nullopt;
        }
        text.cursor() = end;
    }

    void readMode(Text& text) {
        const Name name = text.expectName();
        Text body = text.within(text.expectCode().span);
        if (m_hasPlainRules) {
            m_reporter.report(reading::lig::mixedModes, name.span);
        }
        if (m_modes.empty()) {
            m_lexer.modes.clear();
        }
        const ModeId mode = m_lexer.modes.add({std::string(name.text), name.span});
        if (const auto [known, isNew] = m_modes.emplace(name.text, mode); !isNew) {
            m_reporter.reportClash(reading::lig::repeatedName, name.span, m_lexer.modes[known->second].span,
                                   {excerpt(name.text)});
        }
        body.readEach(
            [&] {
                readRule(body, mode);
                return true;
            },
            [&] { return body.at("|"); });
    }

    void readEndRule(Text& text) {
        text.expect("=>");
        const HostCode code = text.expectCode();
        m_lexer.rules.push_back({.token = endOfInput, .code = code, .span = code.span});
    }

    void readRule(Text& text, ModeId mode) {
        if (!text.accept("|")) {
            text.failHere(reading::lig::expectedLexerRule);
        }
        const uint32_t begin = text.offset();
        const PatternId pattern = readPattern(text, m_names, m_lexer.patterns);
        LexerRule rule{.pattern = pattern, .modes = {mode}, .span = text.spanFrom(begin)};
        if (text.acceptWord("as")) {
            rule.binder = text.expectName().text;
        }
        text.expect("=>");
        const size_t first = m_lexer.rules.size();
        if (text.acceptWord("skip")) {
            rule.outcome = LexerRule::Outcome::Skip;
        } else if (text.at("{")) {
            rule.code = text.expectCode();
            pickTokens(rule, pattern);
        } else {
            text.failAfter(reading::lig::expectedAction);
        }
        m_lexer.rules.push_back(std::move(rule));
        if (text.acceptWord("enter") || text.accept("↓")) {
            m_enterings.push_back({first, m_lexer.rules.size(), text.expectName()});
        } else if (text.acceptWord("leave") || text.accept("↱")) {
            setModeChange(first, m_lexer.rules.size(), {ModeChange::Kind::Pop});
        }
    }

    /// Each keyword that the rule can match gets a rule just ahead of it.
    void pickTokens(LexerRule& rule, PatternId pattern) {
        const TokenPick pick = m_picker.pick(rule.code, rule.binder);
        bool isRead = pick.otherwise.has_value();
        for (const auto& [word, token] : pick.keywords) {
            if (!word.empty() && matchesWord(m_lexer.patterns, pattern, word)) {
                m_lexer.rules.push_back({.pattern = m_lexer.patterns.literal(word),
                                         .modes = rule.modes,
                                         .span = rule.span,
                                         .isImplicit = true});
                setOutcome(m_lexer.rules.back(), token);
                isRead &= token.has_value();
            }
        }
        setOutcome(rule, pick.otherwise);
        if (!isRead) {
            m_reporter.report(reading::lig::unreadableAction, rule.code.span,
                              {excerpt(trimmed(rule.code.text))});
        }
    }

    void setModeChange(size_t first, size_t last, ModeChange change) {
        for (size_t number = first; number < last; ++number) {
            m_lexer.rules[number].modeChanges = {change};
        }
    }

    void resolveModes() {
        for (const auto& [first, last, name] : m_enterings) {
            const auto found = m_modes.find(name.text);
            if (found == m_modes.end()) {
                m_reporter.report(reading::lig::undefinedMode, name.span, {excerpt(name.text)});
                continue;
            }
            const ModeId target = found->second == initialMode ? nestedStartMode() : found->second;
            setModeChange(first, last, {ModeChange::Kind::Push, target});
        }
    }

    /// The start mode once more, for when it is entered: the input cannot end in this one.
    ModeId nestedStartMode() {
        if (m_nestedStart) {
            return *m_nestedStart;
        }
        LexerMode copy = m_lexer.modes[initialMode];
        while (m_modes.contains(copy.name)) {
            copy.name += "_nested";
        }
        const ModeId mode = m_lexer.modes.add(std::move(copy));
        for (LexerRule& rule : m_lexer.rules) {
            if (rule.pattern && rule.modes.front() == initialMode) {
                rule.modes.push_back(mode);
            }
        }
        m_nestedStart = mode;
        return mode;
    }

    void requireOutermostModeAtEnd() {
        for (const ModeId mode : m_lexer.modes.ids()) {
            if (mode != initialMode) {
                const std::string& name = m_lexer.modes[mode == m_nestedStart ? initialMode : mode].name;
                // It is part of the grammar and of its exports, and so is not translated.
                m_lexer.rules.push_back({.modes = {mode},
                                         .outcome = LexerRule::Outcome::Error,
                                         .message = "the mode " + name + " was entered and not left",
                                         .span = m_lexer.modes[mode].span,
                                         .isImplicit = true});
            }
        }
    }

    TokenPicker& m_picker;
    Reporter& m_reporter;
    LexerSpec m_lexer{.lexesWholeInput = true};
    NamedPatterns m_names;
    std::map<std::string_view, ModeId> m_modes;
    std::vector<Entering> m_enterings;
    std::optional<ModeId> m_nestedStart;
    bool m_hasPlainRules = false;
};

} // namespace

LexerSpec readLexer(Text block, TokenPicker& picker) {
    return LexerReader(picker, block.reporter()).read(block);
}

} // namespace pw::lig
