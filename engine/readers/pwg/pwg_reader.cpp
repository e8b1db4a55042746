#include "readers/pwg/pwg_reader.h"

#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/declaration_places.h"
#include "readers/common/expectations.h"
#include "readers/pwg/pwg_checks.h"
#include "readers/pwg/pwg_rules.h"
#include "readers/pwg/pwg_settings.h"
#include "readers/pwg/pwg_symbols.h"

#include <array>

namespace pw::pwg {
namespace {

class Reader {
public:
    Reader(Cursor file, Reporter& reporter)
        : m_reporter(reporter), m_input(file, reporter), m_names(reporter),
          m_tokens(m_input, m_names, reporter), m_rules(m_input, m_names, m_tokens, reporter) {}

    Grammar read() {
        m_grammar.conflictsAreErrors = true;
        while (!m_input.at(Kind::End)) {
            readStatement();
        }
        m_tokens.leaveMode();
        if (!m_names.hasRules() && m_reporter.errorCount() == 0) {
            m_reporter.report(reading::pwgWithoutRules, m_input.peek().span);
        }
        m_tokens.settleSpellings();
        m_rules.checkPrecedenceTokens();
        m_names.finish(m_grammar);
        for (const AlgorithmName& each : algorithmNames) {
            m_syntax.algorithmDeclarations.emplace_back(each.algorithm,
                                                        "%algorithm " + std::string(each.option));
        }
        m_grammar.declarationSyntax = std::move(m_syntax);
        m_grammar.lexer = m_tokens.takeLexer();
        m_rules.markOrderedRules(m_grammar);
        m_symbols.apply(m_grammar);
        checkCombinations(m_grammar, m_reporter);
        return std::move(m_grammar);
    }

private:
    enum class Use : uint8_t { Once, Repeatedly, InModesToo };

    struct Directive {
        std::string_view name;
        Use use;
        /// Starts just after the directive, and may throw `ReadingFault`.
        void (*read)(Reader&);
    };

    static const Directive* findDirective(std::string_view name) {
        static constexpr auto precedence = [](Reader& r) {
            const uint32_t begin = r.m_input.previous().span.begin;
            r.m_symbols.readPrecedence();
            // Where rules come first, the place that was noted before them serves as the lowest.
            noteLevel(r.m_syntax, r.m_input, begin);
        };
        static constexpr auto algorithms = [](Reader& r) {
            const uint32_t begin = r.m_input.previous().span.begin;
            readAlgorithms(r.m_input, r.m_grammar, r.m_reporter);
            r.m_syntax.declaredAlgorithm = r.m_input.spanFrom(begin);
        };
        static constexpr auto tokenless = [](Reader& r) { r.m_tokens.readTokenless(); };
        static constexpr auto ruleFlag = [](Reader& r) { r.m_symbols.readRuleFlag(); };
        static constexpr auto hostBlock = [](Reader& r) { readHostBlock(r.m_input, r.m_grammar); };
        static constexpr auto expectation = [](Reader& r) {
            if (!readExpectation(r.m_input, r.m_grammar.expected)) {
                throw ReadingFault{};
            }
        };
        static constexpr std::array directives{
            Directive{"%token", Use::InModesToo, [](Reader& r) { r.m_tokens.readTokens(); }},
            Directive{"%skip", Use::InModesToo, tokenless},
            Directive{"%reject", Use::InModesToo, tokenless},
            Directive{"%unknown", Use::InModesToo, tokenless},
            Directive{"%regex", Use::InModesToo, [](Reader& r) { r.m_tokens.readRegex(); }},
            Directive{"%mode", Use::Repeatedly, [](Reader& r) { r.m_tokens.readModeHead(); }},
            Directive{"%lexer", Use::Once, [](Reader& r) { r.m_tokens.readLexerSettings(); }},
            Directive{"%declare", Use::Repeatedly, [](Reader& r) { r.m_symbols.readDeclarations(); }},
            Directive{"%prefer", Use::Repeatedly, [](Reader& r) { r.m_symbols.readPreferences(); }},
            Directive{"%whitespace", Use::Once, [](Reader& r) { r.m_symbols.readWhitespace(); }},
            Directive{"%left", Use::Repeatedly, precedence},
            Directive{"%right", Use::Repeatedly, precedence},
            Directive{"%nonassoc", Use::Repeatedly, precedence},
            Directive{"%precedence", Use::Repeatedly, precedence},
            Directive{"%start", Use::Once, [](Reader& r) { r.m_symbols.readStarts(); }},
            Directive{"%hidden", Use::Repeatedly, ruleFlag},
            Directive{"%explicit", Use::Repeatedly, ruleFlag},
            Directive{"%collapse", Use::Repeatedly, ruleFlag},
            Directive{"%type", Use::Repeatedly, [](Reader& r) { r.m_symbols.readType(); }},
            Directive{"%algorithm", Use::Once, algorithms},
            Directive{"%option", Use::Repeatedly, [](Reader& r) { readOptions(r.m_input, r.m_grammar); }},
            Directive{"%expect", Use::Once, expectation},
            Directive{"%expect-rr", Use::Once, expectation},
            Directive{"%export", Use::Repeatedly,
                      [](Reader& r) { readExportOption(r.m_input, r.m_grammar); }},
            Directive{"%prolog", Use::Repeatedly, hostBlock},
            Directive{"%lexer-code", Use::Repeatedly, hostBlock},
            Directive{"%epilog", Use::Repeatedly, hostBlock},
        };
        const auto* found = std::find_if(directives.begin(), directives.end(),
                                         [&](const Directive& each) { return each.name == name; });
        return found == directives.end() ? nullptr : found;
    }

    bool atRule() const {
        return m_input.atRuleStart() || (m_input.at(Kind::Name) && m_input.atFirstColumn());
    }
    bool atModeEnd() const { return m_tokens.isInMode() && m_input.at(Kind::CloseBrace); }
    bool atDeclaration() const {
        return m_input.at(Kind::Directive) && !m_input.atDirective("%prec") && !m_input.atDirective("%empty");
    }

    void readStatement() {
        if (atModeEnd()) {
            m_tokens.leaveMode();
        } else if (atRule()) {
            m_tokens.leaveMode();
            noteEndOfDeclarations(m_syntax, m_input);
            m_rules.readRule();
        } else if (!atDeclaration()) {
            if (!m_input.accept(Kind::Semicolon)) {
                m_input.reportUnexpected(reading::expectedRule);
                m_input.take();
                skipStatement();
            }
        } else if (!readDirective()) {
            skipStatement();
        }
    }

    void skipStatement() {
        while (!m_input.at(Kind::End) && !atDeclaration() && !atRule() && !atModeEnd()) {
            m_input.take();
        }
    }

    bool readDirective() {
        const Directive* directive = findDirective(m_input.text(m_input.peek()));
        if (directive == nullptr) {
            m_input.reportUnexpected(reading::unknownDirective);
            m_input.take();
            return false;
        }
        if (directive->use != Use::InModesToo) {
            m_tokens.leaveMode();
        }
        const Span span = m_input.take().span;
        const auto [first, isNew] = m_firstUses.emplace(directive->name, span);
        if (!isNew && directive->use == Use::Once) {
            m_reporter.reportClash(reading::repeatedDirective, span, first->second,
                                   {std::string(directive->name)});
        }
        try {
            directive->read(*this);
        } catch (const ReadingFault&) {
            return false;
        }
        return true;
    }

    Reporter& m_reporter;
    Input m_input;
    NameTable m_names;
    TokenReader m_tokens;
    RuleReader m_rules;
    SymbolDirectives m_symbols{m_input, m_names, m_tokens, m_reporter};
    Grammar m_grammar;
    DeclarationSyntax m_syntax = yaccLikeSyntax();
    std::map<std::string_view, Span> m_firstUses;
};

} // namespace
} // namespace pw::pwg

namespace pw {

Grammar readPwg(Cursor file, Reporter& reporter) {
    return pwg::Reader(file, reporter).read();
}

} // namespace pw
