#include "readers/hermes/hermes_reader.h"

#include "diagnostics/reading_problems_hermes.h"
#include "readers/hermes/hermes_lexer.h"
#include "readers/hermes/hermes_rules.h"

namespace pw {
namespace hermes {
namespace {

void skipBlanksAndComments(Cursor& cursor) {
    for (cursor.takeWhile(isSpace); cursor.at("#"); cursor.takeWhile(isSpace)) {
        cursor.skipToLineEnd();
    }
}

std::string_view otherNotationOf(Cursor start) {
    const std::string_view text = start.rest();
    if (start.at("{") || start.at("[")) {
        return "JSON";
    }
    if (start.at("%%") || text.find("\n%%") != std::string_view::npos) {
        return "Yacc";
    }
    if (text.find("::=") != std::string_view::npos) {
        return "BNF";
    }
    const bool hasHeader = start.skipPast("grammar ") && !takeName(start).empty() && start.at(";");
    return hasHeader ? "ANTLR" : "";
}

/// Checked ahead of scanning, so that a file in another notation gets one error, not a hundred.
bool checkOpening(Cursor file, Reporter& reporter) {
    skipBlanksAndComments(file);
    Cursor cursor = file;
    const bool hasKeyword = takeName(cursor) == "grammar";
    const Span firstWord = cursor.spanFrom(file.offset());
    skipBlanksAndComments(cursor);
    // The scanner explains an unusual blank.
    if (hasKeyword && (cursor.at("{") || !isAscii(cursor.peek()))) {
        return true;
    }
    if (const std::string_view notation = otherNotationOf(file); notation.empty()) {
        reporter.report(notHermes, firstWord);
    } else {
        reporter.report(hermesHoldsOther, firstWord, {std::string(notation)});
    }
    return false;
}

class GrammarReader {
public:
    GrammarReader(Cursor file, bool isLikelyOld, Reporter& reporter)
        : m_input(file, reporter), m_dialect(isLikelyOld, reporter), m_reporter(reporter) {}

    Grammar read() {
        const Word keyword = m_input.take();
        const Word opener = m_input.take();
        while (!m_input.at(Kind::CloseBrace) && !m_input.at(Kind::End)) {
            readSection();
        }
        m_input.closeBlock(opener);
        if (!m_input.at(Kind::End)) {
            m_input.reportUnexpected(textAfterGrammar);
        }
        if (m_definitions.empty()) {
            const Sequence nothing{.mentionsEmpty = true, .span = keyword.span};
            m_definitions.push_back({.name = "start", .span = keyword.span, .alternatives = {{nothing}}});
        }
        addRules(std::move(m_definitions), m_symbols, m_dialect, m_reporter);
        m_grammar.printsOldHermesTokens = m_dialect.isOld();
        return std::move(m_grammar);
    }

private:
    void readSection() {
        try {
            if (m_input.acceptWord("lexer")) {
                noteSection(m_lexerKeyword);
                readLexer(m_input, m_symbols, m_dialect, m_reporter);
            } else if (m_input.acceptWord("parser")) {
                noteSection(m_parserKeyword);
                m_definitions = readDefinitions(m_input, m_reporter);
            } else {
                m_input.failUnexpected(expectedSection);
            }
        } catch (const ReadingFault&) {
            while (!m_input.atBlockEnd()) {
                m_input.skipWordOrBlock();
            }
        }
    }

    void noteSection(std::optional<Span>& earlier) {
        const Word keyword = m_input.previous();
        if (earlier) {
            m_reporter.reportClash(reading::repeatedDirective, keyword.span, *earlier,
                                   {m_input.excerptOf(keyword)});
        }
        earlier = earlier.value_or(keyword.span);
    }

    Grammar m_grammar{.method = {Algorithm::Ll}, .usesLastTokenPrecedence = false};
    Input m_input;
    Dialect m_dialect;
    Reporter& m_reporter;
    Symbols m_symbols{m_grammar, m_reporter};
    std::vector<Definition> m_definitions;
    std::optional<Span> m_lexerKeyword;
    std::optional<Span> m_parserKeyword;
};

} // namespace
} // namespace hermes

Grammar readHermes(Cursor file, std::string_view fileName, Reporter& reporter) {
    if (!hermes::checkOpening(file, reporter)) {
        return {.method = {Algorithm::Ll}};
    }
    const std::string name = asciiLowerCase(fileName);
    return hermes::GrammarReader(file, name.ends_with(".gr") || name.ends_with(".zgr"), reporter).read();
}

} // namespace pw
