#include "readers/hermes/hermes_lexer.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_hermes.h"
#include "diagnostics/reading_problems_pwg.h"
#include "readers/hermes/hermes_patterns.h"

namespace pw::hermes {
namespace {

/// Its pattern is read last, because it may use a partial that is defined after it.
struct WrittenRule {
    WrittenPattern pattern;
    LexerRule rule;
    /// Of each emission.
    std::vector<Span> outputSpans;
};

class LexerReader {
public:
    LexerReader(Input& input, Symbols& symbols, Dialect& dialect, Reporter& reporter)
        : m_input(input), m_symbols(symbols), m_dialect(dialect), m_reporter(reporter),
          m_patterns(input, reporter) {}

    void read() {
        const Word keyword = m_input.previous();
        m_lexer.modes[initialMode] = {"default", keyword.span};
        if (m_input.at(Kind::Less)) {
            m_language = readAngledName();
            m_dialect.requireOld("lexer<...>", m_input.spanFrom(keyword.span.begin));
        } else {
            m_dialect.requireNew("lexer { }", keyword.span);
        }
        readMode(initialMode, 0);
        for (const ModeId mode : m_lexer.modes.ids()) {
            if (!m_isDefined[mode]) {
                m_reporter.report(reading::undefinedMode, m_lexer.modes[mode].span,
                                  {m_lexer.modes[mode].name});
            }
        }
        for (WrittenRule& written : m_written) {
            addRule(written);
        }
        if (!m_written.empty()) {
            m_symbols.grammar().lexer = std::move(m_lexer);
        }
    }

private:
    std::string readAngledName() {
        m_input.expect(Kind::Less, "<");
        std::string name(m_input.text(m_input.expectName()));
        m_input.expect(Kind::Greater, ">");
        return name;
    }

    ModeId modeNamed(const std::string& name, Span span) {
        const auto [entry, isNew] = m_modes.try_emplace(name);
        if (isNew) {
            entry->second = m_lexer.modes.add({name, span});
            m_isDefined.add(false);
        }
        return entry->second;
    }

    bool atItem() const {
        return m_input.at(Kind::Regex) || m_input.at(Kind::OldCode) || m_input.atWord("mode") ||
               m_input.atWord("enum") || m_input.atWord("partials") || m_input.atWord("code");
    }

    void readMode(ModeId mode, uint32_t depth) {
        if (depth > limits::nesting) {
            m_reporter.reportTooDeep(m_input.previous().span);
            throw ReadingFault{};
        }
        m_isDefined[mode] = true;
        m_input.readBlock(
            m_input.expect(Kind::OpenBrace, "{"), [&] { readItem(mode, depth); }, [&] { return atItem(); });
    }

    void readItem(ModeId mode, uint32_t depth) {
        const Word first = m_input.peek();
        if (m_input.accept(Kind::Regex)) {
            readOutputs({first, readOptions(Kind::OpenBrace, Kind::CloseBrace, "}")}, mode);
        } else if (m_input.acceptWord("enum")) {
            m_dialect.requireNew("enum", first.span);
            readOutputs(readPythonPattern(), mode);
        } else if (m_input.acceptWord("mode")) {
            const std::string name = readAngledName();
            readMode(modeNamed(name, m_input.spanFrom(first.span.begin)), depth + 1);
        } else if (m_input.acceptWord("partials")) {
            readPartials();
        } else if (m_input.acceptWord("code")) {
            m_dialect.requireNew("code<...>", first.span);
            const std::string language = readAngledName();
            addCode(language, m_input.expect(Kind::NewCode, "<<"));
        } else if (m_input.accept(Kind::OldCode)) {
            m_dialect.requireOld("<code>", {first.span.begin, m_input.insideOf(first).begin});
            addCode(m_language, first);
        } else {
            m_input.failUnexpected(expectedLexerRule);
        }
    }

    std::vector<Word> readOptions(Kind opener, Kind closer, std::string_view closerText) {
        std::vector<Word> options;
        if (m_input.accept(opener)) {
            while (m_input.at(Kind::Name)) {
                options.push_back(m_input.take());
                m_input.accept(Kind::Comma);
            }
            m_input.expect(closer, closerText);
        }
        return options;
    }

    WrittenPattern readPythonPattern() {
        const Word keyword = m_input.previous();
        const uint32_t errorsBefore = m_reporter.errorCount();
        std::optional<WrittenPattern> python;
        const auto readVariant = [&] {
            const Word language = m_input.expectName();
            m_input.expect(Kind::Colon, ":");
            WrittenPattern pattern{m_input.expect(Kind::Regex, "r'...'"),
                                   readOptions(Kind::OpenParenthesis, Kind::CloseParenthesis, ")")};
            if (m_input.text(language) == "python") {
                python = std::move(pattern);
            }
        };
        m_input.readBlock(m_input.expect(Kind::OpenBrace, "{"), readVariant,
                          [&] { return m_input.at(Kind::Colon, 1); });
        if (python) {
            return *python;
        }
        if (m_reporter.errorCount() == errorsBefore) {
            m_reporter.report(noPythonPattern, keyword.span);
        }
        throw ReadingFault{};
    }

    void readPartials() {
        const auto readPartial = [&] {
            const Word literal = m_input.expect(Kind::Regex, "r'...'");
            m_input.expect(Kind::Arrow, "->");
            m_patterns.definePartial(m_input.expectName(), literal);
        };
        m_input.readBlock(m_input.expect(Kind::OpenBrace, "{"), readPartial,
                          [&] { return m_input.at(Kind::Regex); });
    }

    void addCode(const std::string& language, Word word) {
        const Cursor code = m_input.cursorIn(m_input.insideOf(word));
        m_symbols.grammar().hostBlocks.push_back(
            {HostBlock::Place::Lexer, {language, std::string(code.rest()), m_input.insideOf(word)}});
        for (const std::string hook : {"default_action", "post_filter"}) {
            if (Cursor cursor = code; cursor.skipPast("def " + hook)) {
                m_reporter.report(hookNotRun, cursor.spanFrom(cursor.offset() - hook.size()), {hook});
            }
        }
    }

    void readOutputs(WrittenPattern pattern, ModeId mode) {
        m_input.expect(Kind::Arrow, "->");
        WrittenRule written{.rule = {.modes = {mode}, .span = pattern.literal.span}};
        written.pattern = std::move(pattern);
        while (acceptOutput(written)) {
        }
        m_written.push_back(std::move(written));
    }

    bool acceptOutput(WrittenRule& written) {
        const Word word = m_input.peek();
        if (m_input.at(Kind::Terminal)) {
            readEmission(written);
        } else if (m_input.accept(Kind::Push)) {
            const ModeId target = modeNamed(std::string(m_input.text(word).substr(1)), word.span);
            written.rule.modeChanges.push_back({ModeChange::Kind::Push, target});
        } else if (m_input.accept(Kind::Action)) {
            if (m_input.text(word) != "%pop") {
                m_reporter.report(reading::unknownDirective, word.span, {m_input.excerptOf(word)});
            }
            written.rule.modeChanges.push_back({ModeChange::Kind::Pop});
        } else if (m_input.at(Kind::Name) && m_input.at(Kind::OpenParenthesis, 1)) {
            readCall(written);
        } else {
            return m_input.acceptWord("null");
        }
        return true;
    }

    void readEmission(WrittenRule& written) {
        const Word terminal = m_input.take();
        Emission emission{m_symbols.token(m_input.nameOf(terminal), terminal.span)};
        if (m_input.accept(Kind::OpenBracket)) {
            emission.capture = m_input.at(Kind::Number) ? m_input.expectCount() : Emission::noText;
            m_input.expect(Kind::CloseBracket, "]");
        }
        written.rule.emissions.push_back(emission);
        written.outputSpans.push_back(m_input.spanFrom(terminal.span.begin));
    }

    void readCall(WrittenRule& written) {
        const Word function = m_input.take();
        m_input.take();
        const Word argument = m_input.peek();
        if (argument.kind == Kind::Terminal) {
            readEmission(written);
        }
        m_input.expect(Kind::CloseParenthesis, ")");
        const Span call = m_input.spanFrom(function.span.begin);
        if (argument.kind == Kind::Terminal) {
            m_reporter.report(hostCallNotRun, call,
                              {m_input.excerptOf(function), m_input.excerptOf(argument)});
        } else {
            m_reporter.report(emptyHostCallNotRun, call, {m_input.excerptOf(function)});
        }
        HostCode& code = written.rule.code;
        code.span = {code.text.empty() ? call.begin : code.span.begin, call.end};
        code.text.append(code.text.empty() ? "" : " ").append(m_input.cursorIn(call).rest());
    }

    void addRule(WrittenRule& written) {
        const RegexOptions options{.unicodeClasses = m_language == "python",
                                   .isPython = m_language == "python"};
        std::optional<ReadPattern> pattern = m_patterns.read(written.pattern, options, m_lexer.patterns);
        if (!pattern) {
            return;
        }
        LexerRule& rule = written.rule;
        rule.pattern = pattern->id;
        checkGroups(written, m_lexer.patterns[pattern->id].captureCount);
        if (rule.emissions.empty()) {
            rule.outcome = LexerRule::Outcome::Skip;
        } else {
            rule.token = rule.emissions.front().token;
        }
        if (rule.emissions.size() == 1 && rule.emissions.front().capture == 0) {
            rule.emissions.clear();
        }
        const auto [place, isNew] =
            m_places.try_emplace({rule.modes.front(), std::move(pattern->key)}, m_lexer.rules.size());
        if (isNew) {
            m_lexer.rules.push_back(std::move(rule));
            return;
        }
        LexerRule& first = m_lexer.rules[place->second];
        m_reporter.reportClash(patternRepeated, rule.span, first.span, {});
        rule.span = first.span;
        first = std::move(rule);
    }

    void checkGroups(const WrittenRule& written, uint32_t groupCount) {
        for (size_t i = 0; i < written.outputSpans.size(); ++i) {
            const uint32_t group = written.rule.emissions[i].capture;
            if (group != Emission::noText && group > groupCount) {
                m_reporter.report(noSuchGroup, written.outputSpans[i],
                                  {std::to_string(group), std::to_string(groupCount)});
            }
        }
    }

    Input& m_input;
    Symbols& m_symbols;
    Dialect& m_dialect;
    Reporter& m_reporter;
    PatternReader m_patterns;
    LexerSpec m_lexer{.policy = LexerSpec::Policy::FirstPreferred, .lexesWholeInput = true};
    std::string m_language = "python";
    std::map<std::string, ModeId> m_modes{{"default", initialMode}};
    IdVector<ModeId, bool> m_isDefined{true};
    std::vector<WrittenRule> m_written;
    std::map<std::pair<ModeId, std::string>, size_t> m_places;
};

} // namespace

void readLexer(Input& input, Symbols& symbols, Dialect& dialect, Reporter& reporter) {
    LexerReader(input, symbols, dialect, reporter).read();
}

} // namespace pw::hermes
