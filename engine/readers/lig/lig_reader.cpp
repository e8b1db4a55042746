#include "readers/lig/lig_reader.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_lig.h"
#include "readers/common/characters.h"
#include "readers/common/stray_text.h"
#include "readers/lig/lig_lexer.h"
#include "readers/lig/lig_rules.h"

namespace pw::lig {
namespace {

class FileReader {
public:
    FileReader(Cursor file, Reporter& reporter) : m_text(file, reporter), m_reporter(reporter) {}

    Grammar read() {
        m_text.readEach([&] { return readDirective(); }, [&] { return m_text.at("%"); });
        const uint32_t begin = m_text.offset();
        const bool hasRules = m_text.accept("%%") && !m_text.atEnd();
        const Span divider = m_text.spanFrom(begin);
        if (!hasRules) {
            if (m_reporter.errorCount() == 0) {
                m_reporter.report(reading::lig::missingRules, divider);
            }
            return std::move(m_grammar);
        }
        if (!m_start) {
            m_reporter.report(reading::lig::missingDirective, divider, {"%start"});
        }
        chooseEndToken(divider);
        setOption("tokentype", m_tokenType);
        if (m_lexerBlock) {
            TokenPicker picker(m_tokens, m_tokenType, m_grammar.hostBlocks, m_reporter);
            m_grammar.lexer = readLexer(m_text.within(*m_lexerBlock), picker);
        }
        readRules(m_text, m_tokens, m_start, m_grammar);
        return std::move(m_grammar);
    }

private:
    bool readDirective() {
        if (m_text.at("%%")) {
            return false;
        }
        const uint32_t begin = m_text.offset();
        if (!m_text.accept("%")) {
            m_text.failHere(reading::lig::expectedDirective);
        }
        const std::string_view name = m_text.at("{") ? "{" : m_text.peekName();
        m_text.accept(name);
        if (name == "header" || name == "lexerheader") {
            readHeader(name == "header" ? HostBlock::Place::Prolog : HostBlock::Place::Lexer);
        } else if (name == "token") {
            readTokens();
        } else if (name == "tokentype") {
            m_tokenType = expectValue();
        } else if (name == "eof") {
            m_end = m_text.expectName();
        } else if (name == "start") {
            m_start = m_text.expectName();
        } else if (name == "lexer") {
            m_lexerBlock = m_text.expectCode().span;
        } else if (name == "option") {
            readOption();
        } else {
            const bool isYacc =
                isAmong(name, {"left", "right", "nonassoc", "precedence", "type", "union", "{"});
            m_text.fail(isYacc ? reading::lig::yaccDirective : reading::unknownDirective,
                        m_text.spanFrom(begin), {'%' + excerpt(name)});
        }
        return true;
    }

    void readHeader(HostBlock::Place place) {
        HostCode code = m_text.expectCode();
        std::erase_if(m_grammar.hostBlocks, [&](const HostBlock& block) { return block.place == place; });
        m_grammar.hostBlocks.push_back({place, std::move(code)});
    }

    void readTokens() {
        const std::string type(m_text.at("<") ? trimmed(m_text.expectCode('<', '>').text) : "");
        for (bool isFirst = true; isFirst || (m_text.lineGoesOn() && !m_text.at("%")); isFirst = false) {
            const Name name = m_text.expectName();
            const std::string text(name.text);
            const auto [known, isNew] =
                m_tokens.try_emplace(name.text, idAt<TokenId>(m_grammar.tokens.size()));
            if (isNew) {
                m_grammar.tokens.add(
                    {.name = text, .spellings = {text}, .span = name.span, .valueType = type});
            } else {
                m_reporter.reportClash(reading::lig::repeatedName, name.span,
                                       m_grammar.tokens[known->second].span, {excerpt(text)});
            }
        }
    }

    std::string_view expectValue() {
        if (!m_text.lineGoesOn()) {
            m_text.failAfter(reading::expectedName);
        }
        return m_text.cursor().takeWhile([](char next) { return !isSpace(next); });
    }

    void readOption() {
        const Name name = m_text.expectName();
        if (isAmong(name.text, {"compress_tables", "roundtrip_lexer"})) {
            setOption(name.text, "");
        } else if (isAmong(name.text, {"module_prefix", "roundtrip_parser", "roundtrip_format", "gen_rust",
                                       "rust_ctx"})) {
            setOption(name.text, expectValue());
        } else {
            m_text.fail(reading::lig::unknownOption, name.span, {excerpt(name.text)});
        }
    }

    void setOption(std::string_view name, std::string_view value) {
        std::erase_if(m_grammar.exportOptions, [&](const auto& option) { return option.first == name; });
        m_grammar.exportOptions.emplace_back(name, value);
    }

    void chooseEndToken(Span divider) {
        if (!m_end) {
            m_reporter.report(reading::lig::missingDirective, divider, {"%eof"});
            return;
        }
        const auto found = m_tokens.find(m_end->text);
        if (found == m_tokens.end()) {
            m_reporter.report(reading::lig::undeclaredToken, m_end->span, {excerpt(m_end->text)});
            return;
        }
        m_reporter.mention(m_end->text, m_end->span);
        Token& declared = m_grammar.tokens[found->second];
        declared.isPredefined = true;
        declared.spellings.clear();
        found->second = endOfInput;
        setOption("eof", m_end->text);
    }

    Text m_text;
    Reporter& m_reporter;
    Grammar m_grammar{.method = {Algorithm::Pager}, .conflictsAreErrors = true};
    TokenNames m_tokens;
    std::string_view m_tokenType = "Tok";
    std::optional<Name> m_end;
    std::optional<Name> m_start;
    std::optional<Span> m_lexerBlock;
};

} // namespace
} // namespace pw::lig

namespace pw {

Grammar readLig(Cursor file, Reporter& reporter) {
    return checkUtf8(file, reporter) ? lig::FileReader(file, reporter).read() : Grammar{};
}

} // namespace pw
