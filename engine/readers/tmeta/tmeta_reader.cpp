#include "readers/tmeta/tmeta_reader.h"

#include "diagnostics/reading_problems_tmeta.h"
#include "readers/tmeta/tmeta_lexer.h"
#include "readers/tmeta/tmeta_rules.h"

namespace pw::tmeta {
namespace {

bool acceptTableStart(BlitzInput& input) {
    return input.acceptWords({"TLexer", ".", "withRules"});
}

bool acceptRulesStart(BlitzInput& input) {
    return input.acceptWords({"Field", "grammar", ":", "TMap", "{"});
}

/// What a lexer without a parser accepts.
Rule anyTokens(const Grammar& grammar, Span span) {
    Element any{
        .kind = Element::Kind::Group, .repeat = Element::Repeat::ZeroOrMore, .label = "tokens", .span = span};
    for (const TokenId id : grammar.tokens.ids()) {
        if (const Token& token = grammar.tokens[id]; !token.isPredefined) {
            any.alternatives.push_back(
                {.elements = {{.kind = Element::Kind::Token, .token = id, .span = token.span}},
                 .span = token.span});
        }
    }
    Alternative all{.span = span};
    if (!any.alternatives.empty()) {
        all.shape = {.kind = Shape::Kind::Label, .text = any.label, .span = span};
        all.elements.push_back(std::move(any));
    }
    return {.name = "Tokens", .alternatives = {std::move(all)}, .span = span};
}

class FileReader {
public:
    FileReader(Cursor file, Reporter& reporter)
        : m_file(scanBlitz(file, reporter)), m_reporter(reporter), m_table(reporter) {}

    Grammar read() {
        const Span firstWord = m_file.input.peek().span;
        for (const Span settings : m_file.settings) {
            readSettings(m_file.input.cursorIn(settings));
        }
        survey(m_file.input);
        TokenTypes tokens(m_grammar);
        bool hasModes = false;
        if (m_atTable) {
            std::vector<TableRule> table = m_table.read(*m_atTable);
            hasModes = usesModes(table);
            m_grammar.lexer = makeLexer(std::move(table), m_isCaseSensitive, tokens, m_reporter);
        }
        if (m_atRules) {
            readRules(*m_atRules, hasModes, tokens, m_grammar, m_reporter);
        }
        if (m_grammar.lexer && !m_grammar.start) {
            m_grammar.start = m_grammar.rules.add(anyTokens(m_grammar, firstWord));
        } else if (!m_grammar.start && m_reporter.errorCount() == 0) {
            m_reporter.report(reading::tmeta::nothingFound, firstWord);
        }
        return std::move(m_grammar);
    }

private:
    void readSettings(Cursor cursor) {
        for (cursor.takeWhile(isBlank); !cursor.atEnd(); cursor.takeWhile(isBlank)) {
            const uint32_t begin = cursor.offset();
            const std::string setting =
                asciiLowerCase(cursor.takeWhile([](char next) { return !isBlank(next); }));
            if (isAmong(setting, {"fourth=start", "fourth=mode"})) {
                m_table.setFourth(setting.ends_with("mode") ? Role::Mode : Role::StartClass);
            } else if (isAmong(setting, {"complete=true", "complete=false"})) {
                m_grammar.acceptsPrefix = setting.ends_with("false");
            } else {
                m_reporter.report(reading::tmeta::unknownSetting, cursor.spanFrom(begin),
                                  {excerpt(setting), "fourth=start|mode, complete=true|false"});
            }
        }
    }

    /// The islands are read afterwards, since what they use may be declared below them.
    void survey(BlitzInput& input) {
        while (!input.at(Blitz::End)) {
            const uint32_t begin = input.peek().span.begin;
            if (acceptTableStart(input)) {
                noteIsland(m_atTable, input, begin);
            } else if (acceptRulesStart(input)) {
                noteIsland(m_atRules, input, begin);
            } else if (input.acceptWords({".", "SetCaseSensitivity"})) {
                readSwitch(input, m_isCaseSensitive);
            } else if (input.acceptWords({".", "SetGuardMode"})) {
                readSwitch(input, m_grammar.includesOnce);
            } else if (!m_table.acceptDeclaration(input)) {
                input.take();
            }
        }
    }

    void noteIsland(std::optional<BlitzInput>& place, const BlitzInput& input, uint32_t begin) {
        if (place) {
            const Span span = input.spanFrom(begin);
            m_reporter.report(reading::tmeta::secondBlock, span, {excerpt(input.cursorIn(span).rest())});
        } else {
            place.emplace(input);
        }
    }

    void readSwitch(BlitzInput& input, bool& value) {
        const std::string name = input.excerptOf(input.previous());
        input.acceptWords({"("});
        const std::string word = input.keyOf(input.peek());
        if (isAmong(word, {"true", "false", "1", "0"})) {
            value = word == "true" || word == "1";
        } else {
            input.reportUnexpected(reading::unknownValue, {name, "True, False"});
        }
    }

    BlitzFile m_file;
    Reporter& m_reporter;
    LexerTable m_table;
    Grammar m_grammar{.acceptsPrefix = true, .nullEndsRepetition = true, .method = {Algorithm::Peg}};
    std::optional<BlitzInput> m_atTable;
    std::optional<BlitzInput> m_atRules;
    bool m_isCaseSensitive = false;
};

} // namespace
} // namespace pw::tmeta

namespace pw {

Grammar readTmeta(Cursor file, Reporter& reporter) {
    return tmeta::FileReader(file, reporter).read();
}

} // namespace pw
