#include "readers/pwg/pwg_reader.h"

#include "diagnostics/reading_problems_pwg.h"
#include "readers/common/declaration_places.h"
#include "readers/common/expectations.h"
#include "readers/pwg/pwg_rules.h"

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
        return std::move(m_grammar);
    }

private:
    enum class Use : uint8_t { Once, Repeatedly, InModesToo };

    struct Directive {
        std::string_view name;
        Use use;
        /// Starts just after the directive, and returns false if it has lost its way.
        bool (*read)(Reader&);
    };

    static const Directive* findDirective(std::string_view name) {
        static constexpr auto precedence = [](Reader& r) { return r.readPrecedence(); };
        static constexpr auto expectation = [](Reader& r) {
            return readExpectation(r.m_input, r.m_grammar.expected);
        };
        static constexpr std::array directives{
            Directive{"%token", Use::InModesToo, [](Reader& r) { return r.m_tokens.readToken(); }},
            Directive{"%skip", Use::InModesToo, [](Reader& r) { return r.m_tokens.readSkip(); }},
            Directive{"%regex", Use::InModesToo, [](Reader& r) { return r.m_tokens.readRegex(); }},
            Directive{"%mode", Use::Repeatedly, [](Reader& r) { return r.m_tokens.readModeHead(); }},
            Directive{"%left", Use::Repeatedly, precedence},
            Directive{"%right", Use::Repeatedly, precedence},
            Directive{"%nonassoc", Use::Repeatedly, precedence},
            Directive{"%precedence", Use::Repeatedly, precedence},
            Directive{"%start", Use::Once, [](Reader& r) { return r.readStart(); }},
            Directive{"%algorithm", Use::Once, [](Reader& r) { return r.readAlgorithm(); }},
            Directive{"%expect", Use::Once, expectation},
            Directive{"%expect-rr", Use::Once, expectation},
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
        return directive->read(*this);
    }

    bool readPrecedence() {
        const auto associativity =
            associativityOf(m_input.text(m_input.previous())).value_or(Associativity::Unspecified);
        const auto atSymbol = [&] { return m_input.atArgumentName() || m_input.at(Kind::Literal); };
        if (!atSymbol()) {
            m_input.reportMissing(reading::expectedSymbol);
            return false;
        }
        // Where rules come first, the place that was noted before them serves as the lowest.
        const uint32_t begin = m_input.previous().span.begin;
        ++m_precedenceLevel;
        while (atSymbol()) {
            if (const std::optional<NameId> name = m_tokens.takeSymbol()) {
                m_names.setPrecedence(*name, {m_precedenceLevel, associativity, m_input.previous().span});
            }
        }
        noteLevel(m_syntax, m_input, begin);
        return true;
    }

    std::optional<FileLexeme<Kind>> expectName() {
        if (m_input.atArgumentName()) {
            return m_input.take();
        }
        m_input.reportMissing(reading::expectedName);
        return std::nullopt;
    }

    bool readStart() {
        const auto name = expectName();
        if (name) {
            m_names.setStart(m_names.mention(m_input.text(*name), name->span), name->span);
        }
        return name.has_value();
    }

    bool readAlgorithm() {
        const uint32_t begin = m_input.previous().span.begin;
        const auto name = expectName();
        if (!name) {
            return false;
        }
        m_syntax.declaredAlgorithm = m_input.spanFrom(begin);
        std::string options;
        for (const AlgorithmName& each : algorithmNames) {
            if (each.option == m_input.text(*name)) {
                m_grammar.method.algorithm = each.algorithm;
                return true;
            }
            options += (options.empty() ? "" : ", ") + std::string(each.option);
        }
        m_reporter.report(reading::unknownValue, name->span,
                          {m_input.excerptOf(*name), "%algorithm", options});
        return false;
    }

    Reporter& m_reporter;
    Input m_input;
    NameTable m_names;
    TokenReader m_tokens;
    RuleReader m_rules;
    Grammar m_grammar;
    DeclarationSyntax m_syntax = yaccLikeSyntax();
    uint32_t m_precedenceLevel = 0;
    std::map<std::string_view, Span> m_firstUses;
};

} // namespace
} // namespace pw::pwg

namespace pw {

Grammar readPwg(Cursor file, Reporter& reporter) {
    return pwg::Reader(file, reporter).read();
}

} // namespace pw
