#include "lexer/determinize.h"
#include "lexer/pattern_program.h"
#include "readers/pcre2_pattern.h"
#include "readers/reading.h"
#include "readers/regex/perl_regex.h"
#include "runtime/matcher.h"
#include "support/grammars.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {
namespace {

using Policy = LexerSpec::Policy;

std::string randomRegex(Chooser& choose, int depth, bool isRegular) {
    std::string text;
    for (size_t count = 1 + choose.below(3); count > 0; --count) {
        bool mayRepeat = true;
        if (depth > 0 && choose.below(3) == 0) {
            text += isRegular || choose.below(2) == 0
                        ? choose.oneOf({"(", "(", "(", "(?:", "(?i:", "(?s:", "(|"})
                        : choose.oneOf({"(?=", "(?!", "(?>", "(?m:"});
            text += randomRegex(choose, depth - 1, isRegular);
            text += choose.oneOf({")", ")", ")", ")", "|)"});
        } else if (isRegular || choose.below(4) != 0) {
            text += choose.oneOf(
                {"a", "a", "b", "b", "é", ".", "[ab]", "[^a]", "\\w", "\\s", "\\n", "\\pL", "\\h"});
        } else if (choose.below(2) == 0) {
            text += choose.oneOf({"\\1", "\\1", "(?i:\\1)", "\\2", "\\g{-1}", "\\R"});
        } else {
            text += choose.oneOf({"^", "$", "\\A", "\\z", "\\Z", "\\b", "\\B", "(?m:^)", "(?m:$)", "(?<=a)",
                                  "(?<!.)", "(?<=(.)b|é)", "(?<![ab]{2})"});
            mayRepeat = false;
        }
        if (mayRepeat && choose.below(2) == 0) {
            text += choose.oneOf({"?", "*", "*", "+", "+", "{2}", "{1,2}", "{0,2}", "{2,}"});
            text += isRegular ? choose.oneOf({"", "", "?"}) : choose.oneOf({"", "", "", "?", "?", "+"});
        }
        text += count > 1 && choose.below(4) == 0 ? "|" : "";
    }
    return text;
}

std::string randomInput(Chooser& choose) {
    return choose.several(8, {"a", "a", "a", "b", "b", "A", "é", "É", "😀", " ", "\n", "\r\n"});
}

std::optional<PatternId> read(const std::string& regex, Patterns& patterns, RegexOptions options = {}) {
    Diagnostics diagnostics;
    Reporter reporter(diagnostics);
    return readPerlRegex({regex, 0}, options, patterns, reporter);
}

Pcre2Pattern::Captures programMatch(const PatternProgram& program, const std::string& input) {
    pw_matcher matcher;
    const std::unique_ptr<pw_matcher, void (*)(pw_matcher*)> closer(&matcher, pw_close_matcher);
    const PatternProgram::Entry& entry = program.entries.at(0);
    const bool isOpen = pw_open_matcher(&matcher, program.cells.data(), input.data(), input.size());
    const uint32_t end = isOpen ? pw_match_pattern(&matcher, entry.offset, 0) : PW_NOWHERE;
    const uint32_t* registers = matcher.registers;
    if (end == PW_NOWHERE || !entry.firstBytes[static_cast<unsigned char>(input[0])]) {
        return {};
    }
    Pcre2Pattern::Captures captures{Span{0, end}};
    for (const auto& [number, first] : entry.captureRegisters) {
        if (registers[first + PW_CAPTURE_END] != PW_NOWHERE) {
            captures.resize(number);
            captures.emplace_back(
                Span{registers[first + PW_CAPTURE_BEGIN], registers[first + PW_CAPTURE_END]});
        }
    }
    return captures;
}

/// A parser that is good only for `tokenize`.
Parser parserOf(LexerSpec lexer) {
    auto compilation =
        std::make_shared<Compilation>(*compileText(Format::Pwg, "s : 'a' 'b' 'c' 'd' 'e' 'f';"));
    compilation->patternProgram = compilePatterns(lexer);
    compilation->dfa = buildDfa(lexer, {});
    compilation->grammar.lexer = std::move(lexer);
    return Parser(compilation);
}

std::string describe(TokenId token, Span span) {
    return QString("%1:%2-%3 ").arg(indexOf(token)).arg(span.begin).arg(span.end).toStdString();
}

std::string tokensOf(const Parser& parser, std::string_view input) {
    const Run run = parser.tokenize(input);
    std::string text;
    for (const Lexeme& lexeme : run.tokens) {
        text += describe(lexeme.token, lexeme.span);
    }
    return run.error ? text + '!' + std::to_string(run.error->span.begin) : text;
}

/// A lexer of two modes, and the slow, obvious way to run it.
class RandomLexer {
public:
    RandomLexer(Chooser& choose, Policy policy) : m_lexer{.policy = policy} {
        m_lexer.modes.add({"other", {}});
        while (m_lexer.rules.size() < 4) {
            addRule(choose, randomRegex(choose, static_cast<int>(choose.below(3)), choose.below(2) == 0));
        }
        addRule(choose, "(?s).");
    }

    const LexerSpec& spec() const { return m_lexer; }
    const std::string& regexes() const { return m_regexes; }

    std::string expectedTokens(std::string_view input) const {
        std::string text;
        ModeId mode = initialMode;
        for (uint32_t at = 0; at < input.size();) {
            const Match match = winner(input, at, mode);
            if (match.length == 0) {
                return text + '!' + std::to_string(at);
            }
            const LexerRule& rule = m_lexer.rules[match.rule];
            for (const Emission& emission :
                 rule.emissions.empty() ? std::vector<Emission>{{rule.token}} : rule.emissions) {
                const bool isKnown = emission.capture < match.captures.size();
                const Span span = isKnown ? match.captures[emission.capture].value_or(Span()) : Span();
                text += rule.outcome == LexerRule::Outcome::Skip
                            ? ""
                            : describe(emission.token, {at + span.begin, at + span.end});
            }
            mode = rule.modeChanges.empty() ? mode : rule.modeChanges[0].target;
            at += match.length;
        }
        return text;
    }

private:
    struct Match {
        size_t rule = 0;
        uint32_t length = 0;
        Pcre2Pattern::Captures captures;
    };

    void addRule(Chooser& choose, const std::string& regex) {
        const std::optional<PatternId> pattern = read(regex, m_lexer.patterns);
        // Under the first-match policy, rules that can be empty would stop most runs at once.
        if (!pattern || (m_lexer.patterns[*pattern].shortest == 0 && choose.below(8) != 0)) {
            return;
        }
        LexerRule rule{.pattern = pattern, .token = idAt<TokenId>(m_lexer.rules.size() + 1)};
        rule.modes = choose.below(5) == 0 ? std::vector{idAt<ModeId>(choose.below(2))}
                                          : std::vector{initialMode, ModeId{1}};
        rule.onlyAtLineStart = choose.below(10) == 0;
        rule.outcome = choose.below(10) == 0 ? LexerRule::Outcome::Skip : LexerRule::Outcome::Token;
        if (choose.below(5) == 0) {
            rule.modeChanges = {{ModeChange::Kind::Switch, idAt<ModeId>(choose.below(2))}};
        }
        if (m_lexer.policy != Policy::FirstPreferred && choose.below(5) == 0) {
            rule.firstBytes = CharSet('a', 'b');
        }
        if (choose.below(4) == 0) {
            const auto capture =
                static_cast<uint32_t>(choose.below(m_lexer.patterns[*pattern].captureCount + 1));
            rule.emissions = {{TokenId{6}, Emission::noText}, {rule.token, capture}};
        }
        m_lexer.rules.push_back(std::move(rule));
        m_oracles.emplace_back(regex);
        m_regexes += regex + "   ";
    }

    Match winner(std::string_view input, uint32_t at, ModeId mode) const {
        Match best;
        for (size_t number = 0; number < m_oracles.size(); ++number) {
            const LexerRule& rule = m_lexer.rules[number];
            if (std::ranges::count(rule.modes, mode) == 0 ||
                (rule.onlyAtLineStart && at > 0 && input[at - 1] != '\n') ||
                (rule.firstBytes && !rule.firstBytes->contains(static_cast<unsigned char>(input[at])))) {
                continue;
            }
            Pcre2Pattern::Captures captures =
                m_lexer.policy == Policy::Longest && !needsProgram(m_lexer, rule) &&
                        !m_lexer.patterns[*rule.pattern].hasLazyRepeat
                    ? Pcre2Pattern::Captures{Span{0, m_oracles[number].longestMatch(input.substr(at))}}
                    : m_oracles[number].perlMatch(input.substr(at));
            const uint32_t length = captures.empty() ? 0 : captures[0].value_or(Span()).end;
            if (!captures.empty() && m_lexer.policy == Policy::FirstPreferred) {
                return {number, length, std::move(captures)};
            }
            if (length > best.length) {
                best = {number, length, std::move(captures)};
            }
        }
        return best;
    }

    LexerSpec m_lexer;
    std::vector<Pcre2Pattern> m_oracles;
    std::string m_regexes;
};

LexerSpec lexerOf(Policy policy, std::initializer_list<std::string> regexes, RegexOptions options = {}) {
    LexerSpec lexer{.policy = policy};
    for (const std::string& regex : regexes) {
        lexer.rules.push_back({.pattern = read(regex, lexer.patterns, options),
                               .token = idAt<TokenId>(lexer.rules.size() + 1)});
    }
    return lexer;
}

QString firstMatches(std::initializer_list<std::string> regexes, std::string_view input,
                     RegexOptions options = {}) {
    return QString::fromStdString(
        tokensOf(parserOf(lexerOf(Policy::FirstPreferred, regexes, options)), input));
}

} // namespace

class PatternMatchingTest : public QObject {
    Q_OBJECT

private slots:
    void programFindsPerlsMatchAndCaptures() {
        Chooser choose(1);
        int matches = 0;
        for (int round = 0; round < 3000; ++round) {
            const std::string regex = randomRegex(choose, 2, false);
            const Pcre2Pattern oracle(regex);
            LexerSpec lexer = lexerOf(Policy::FirstPreferred, {regex});
            const std::optional<PatternId> pattern = lexer.rules[0].pattern;
            QVERIFY2(pattern.has_value() == oracle.isValid(), regex.c_str());
            if (!pattern) {
                continue;
            }
            // One capture too many sends even a regular pattern to the program.
            for (uint32_t capture = 0; capture <= lexer.patterns[*pattern].captureCount; ++capture) {
                lexer.rules[0].emissions.push_back({.capture = capture + 1});
            }
            const PatternProgram program = compilePatterns(lexer);
            for (int trial = 0; trial < 20; ++trial) {
                const std::string input = randomInput(choose);
                const Pcre2Pattern::Captures expected = oracle.perlMatch(input);
                QVERIFY2(programMatch(program, input) == expected, (regex + " on " += input).c_str());
                matches += expected.size() > 1 ? 1 : 0;
            }
        }
        QVERIFY(matches > 1000);
    }

    void lexersAgreeWithPcre2() {
        Chooser choose(2);
        for (int round = 0; round < 300; ++round) {
            const RandomLexer lexer(choose, static_cast<Policy>(round % 3));
            const Parser parser = parserOf(lexer.spec());
            for (int trial = 0; trial < 20; ++trial) {
                const std::string input = randomInput(choose);
                const std::string found = tokensOf(parser, input);
                const std::string expected = lexer.expectedTokens(input);
                QVERIFY2(found == expected,
                         QString("policy %1: %2 on '%3' gives %4, not %5")
                             .arg(round % 3)
                             .arg(lexer.regexes().c_str(), input.c_str(), found.c_str(), expected.c_str())
                             .toUtf8());
            }
        }
    }

    void keepsWhatItCanInTheAutomaton() {
        for (const char* regex : {"(a)(?<b>b)", "^a|\\Ab", "(?m)^a", "a.*?b", "#.*\\R", "a++", "(a?){2,3}"}) {
            QVERIFY2(compilePatterns(lexerOf(Policy::LongestOfPreferred, {regex})).entries.empty(), regex);
        }
    }

    void readsTheRarerSyntax() {
        QCOMPARE(firstMatches({"(?x) a + # comment\n [ ] \\ b"}, "aa  b"), "1:0-5 ");
        QCOMPARE(firstMatches({"\\Q.*\\E+{a}\\101"}, ".**{a}A"), "1:0-7 ");
        QCOMPARE(firstMatches({"(?P<x>.)(?'y'.)(?P=x)\\k<y>\\g1\\g{y}"}, "ababab"), "1:0-6 ");
        QCOMPARE(firstMatches({"(?i)(.+)=\\1"}, "kσ=\u212Aς"), "1:0-9 ");
        QCOMPARE(firstMatches({"\\w+\\b\\s\\d"}, "né\u00A0٣", {.unicodeClasses = true}), "1:0-7 ");
        QCOMPARE(firstMatches({"a\\Z", "[a\n]"}, "a\n"), "1:0-1 2:1-2 ");
        QCOMPARE(firstMatches({"a\\Z", "[a\n]"}, "a\n", {.isPython = true}), "2:0-1 2:1-2 ");
    }

    void numbersTheCapturesOfANamedPatternApart() {
        QCOMPARE(outcomeOf("%regex TWICE /(.)\\1/\n%token T /(.){TWICE}{TWICE}\\1/\ns : t=T -> t;", "abbcca"),
                 "\"abbcca\"");
    }

    void matchesLongTokens() {
        std::string body;
        while (body.size() < 4'000'000) {
            body += "]=]é ";
        }
        const QString whole = QString("1:0-%1 ").arg(body.size() + 8);
        QCOMPARE(firstMatches({"(?s)\\[(=*)\\[.*?\\]\\1\\]"}, "[==[" + body + "]==]"), whole);
        QCOMPARE(firstMatches({"(\"+)(?:\\\\.|.)*?\\1"}, "\"\"\"\"" + body + "\"\"\"\""), whole);
    }

    void doesNotScanALaterRuleInVain() {
        const Run run = parserOf(lexerOf(Policy::FirstPreferred, {"ab", "a(?=a)", ".+"}))
                            .tokenize(std::string(200'000, 'a'));
        QVERIFY(!run.error);
        QCOMPARE(run.tokens.size(), 200'000);
    }

    void stopsARunawayMatch() {
        const QString outcome =
            outcomeOf("%token T /(a+)+\\1b/\n%skip / /\ns : T*;", "aab " + std::string(60, 'a'));
        QVERIFY2(outcome.startsWith("4: a token's pattern backtracks too much"), outcome.toUtf8());
    }

    void namesAStrayByteInsideAFailedMatch() {
        const QString outcome = outcomeOf("%token T /<.*?>/\ns : T;", "<ab\xE9>");
        QVERIFY2(outcome.startsWith("3: the byte 0xe9"), outcome.toUtf8());
    }

    void warnsOnlyOfWhatItKnows() {
        QCOMPARE(problemsOf(*compileText(Format::Pwg, "%token A /if\\b/ B /.*?(?=;)/ C /(?=x)/\ns : A B C;")),
                 "1:32 token-matches-no-text");
    }

    void knowsWhichEarlierRuleHidesAnother() {
        const Dfa dfa = buildDfa(lexerOf(Policy::FirstPreferred, {"[a-z]+", "null", "==", "="}), {});
        QCOMPARE(dfa.fates, (std::vector<uint32_t>{0, 0, 2, 3}));
    }

    void refusesWhatItCannotCompile() {
        QCOMPARE(problemsOf(*compileText(Format::Pwg, "%token A /((ab){1000}){1000}\\b/\ns : A;")),
                 "1:10 pattern-program-too-large");
        LexerSpec lexer = lexerOf(Policy::Longest, {"a(?!b)"});
        lexer.isContextual = true;
        QVERIFY_THROWS_EXCEPTION(Refusal, compilePatterns(lexer));
    }
};

PW_TEST(PatternMatchingTest)

} // namespace pw::test

#include "test_pattern_matching.moc"
