#include "readers/yacc/yacc_declarations.h"

#include "diagnostics/reading_problems_yacc.h"
#include "readers/common/expectations.h"
#include "readers/common/signs.h"

namespace pw::yacc {

bool DeclarationReader::read() {
    const std::string directive = m_input.directive();
    const FileLexeme<Kind> lexeme = m_input.take();
    m_directive = {.name = directive, .span = lexeme.span};
    for (const auto reader : {&DeclarationReader::readSymbolDeclaration,
                              &DeclarationReader::readCodeDeclaration, &DeclarationReader::readSetting}) {
        if (const std::optional<bool> isWhole = (this->*reader)(directive)) {
            return *isWhole;
        }
    }
    const bool belongsInRule = isAmong(directive, {"%prec", "%dprec", "%merge", "%empty"});
    m_reporter.report(belongsInRule ? reading::misplacedDirective : reading::unknownDirective, lexeme.span,
                      {m_input.excerptOf(lexeme)});
    return false;
}

void DeclarationReader::endSection() {
    noteEndOfDeclarations(m_syntax, m_input);
    m_isInRules = true;
}

void DeclarationReader::finish() {
    m_syntax.algorithmDeclarations = {{Algorithm::Ielr, "%define lr.type ielr"}};
    m_grammar.declarationSyntax = std::move(m_syntax);
    std::optional<Expectation>& reduceReduce = m_grammar.expected.reduceReduce;
    if (m_isGlr) {
        m_grammar.method.algorithm = Algorithm::Glr;
        m_grammar.ambiguityIsError = true;
    } else if (reduceReduce) {
        m_reporter.report(reading::expectRrNeedsGlr, reduceReduce->span);
        reduceReduce.reset();
    }
}

bool DeclarationReader::expect(Kind kind, const Problem& problem) {
    const bool isThere = m_input.accept(kind);
    if (!isThere) {
        m_input.reportMissing(problem);
    }
    return isThere;
}

void DeclarationReader::keep(bool hasValue, std::string word) {
    m_host.directives.push_back(
        {m_directive.name, m_directive.span, std::move(word), hasValue ? m_input.previous().span : Span{}});
}

template <class ReadEntry>
bool DeclarationReader::readSymbolList(ReadEntry readEntry, SymbolCode* code) {
    bool isComplete = false;
    for (Span tag;;) {
        if (m_input.atSymbol()) {
            if (const std::optional<NameId> name = readEntry(); name && (code || tag.size() > 0)) {
                (code ? code->subjects : m_host.typedSymbols).push_back({indexOf(*name), tag});
            }
            isComplete = true;
        } else if (m_input.accept(Kind::Tag)) {
            tag = m_input.previous().span;
            isComplete = code != nullptr;
            if (code) {
                code->subjects.push_back({std::nullopt, tag});
            }
        } else if (m_input.accept(Kind::Invalid)) {
            isComplete = true;
        } else {
            break;
        }
    }
    if (!isComplete) {
        m_input.reportMissing(reading::expectedSymbol);
    }
    return isComplete;
}

std::optional<bool> DeclarationReader::readSymbolDeclaration(const std::string& directive) {
    const auto mention = [&] { return m_symbols.takeSymbol(); };
    if (directive == "%token") {
        return readSymbolList([&] {
            const std::optional<NameId> token = m_symbols.readTokenDeclaration();
            if (token && m_input.previous().kind == Kind::TranslatedString) {
                m_host.translatedAliases.insert(m_names.token(*token).alias);
            }
            return token;
        });
    }
    if (directive == "%nterm") {
        return readSymbolList([&] {
            const std::optional<NameId> name = m_symbols.takeSymbol();
            if (name) {
                m_names.makeRule(*name, m_input.previous().span);
            }
            return name;
        });
    }
    if (directive == "%type") {
        return readSymbolList(mention);
    }
    if (directive == "%destructor" || directive == "%printer") {
        return expect(Kind::Code, reading::expectedCode) &&
               readSymbolList(
                   mention, &m_host.symbolCodes.emplace_back(SymbolCode{directive, m_input.previous().span}));
    }
    if (directive == "%start") {
        return readStart();
    }
    if (const std::optional<Associativity> associativity = associativityOf(directive)) {
        return readPrecedence(*associativity);
    }
    return std::nullopt;
}

std::optional<bool> DeclarationReader::readCodeDeclaration(const std::string& directive) {
    std::string name;
    if (directive == "%code" || directive == "%union") {
        name = m_input.accept(Kind::Name) ? m_input.text(m_input.previous()) : "";
    } else if (!isAmong(directive, {"%initial-action", "%param", "%lex-param", "%parse-param"})) {
        return std::nullopt;
    }
    const bool hasCode = expect(Kind::Code, reading::expectedCode);
    do {
        keep(hasCode, name);
    } while (directive.ends_with("param") && m_input.accept(Kind::Code));
    return hasCode;
}

std::optional<bool> DeclarationReader::readSetting(const std::string& directive) {
    if (directive == "%define") {
        return readDefine();
    }
    if (directive == "%expect" || directive == "%expect-rr") {
        return readExpectation(m_input, m_grammar.expected);
    }
    if (isAmong(directive,
                {"%file-prefix", "%name-prefix", "%output", "%language", "%require", "%skeleton"})) {
        m_input.accept(Kind::Equals);
        const bool hasString = expect(Kind::String, reading::expectedString);
        keep(hasString);
        return hasString;
    }
    if (directive == "%defines" || directive == "%header") {
        keep(m_input.accept(Kind::String));
    } else if (directive == "%default-prec" || directive == "%no-default-prec") {
        m_grammar.usesLastTokenPrecedence = directive == "%default-prec";
    } else if (directive == "%glr-parser" || directive == "%nondeterministic-parser") {
        m_isGlr = true;
        keep(false);
    } else if (isAmong(directive, {"%debug", "%error-verbose", "%fixed-output-files", "%locations",
                                   "%no-lines", "%pure-parser", "%token-table", "%verbose", "%yacc"})) {
        keep(false);
    } else {
        return std::nullopt;
    }
    return true;
}

bool DeclarationReader::readPrecedence(Associativity associativity) {
    const uint32_t begin = m_input.previous().span.begin;
    ++m_precedenceLevel;
    const bool isWhole = readSymbolList([&] {
        const std::optional<NameId> token = m_symbols.takeSymbol();
        if (token) {
            m_names.setPrecedence(*token, {m_precedenceLevel, associativity, m_input.previous().span});
            if (m_names.kindOf(*token) == NameTable::Kind::Token) {
                m_symbols.acceptNumber(*token);
            }
        }
        return token;
    });
    // Among the rules a declaration would need a semicolon.
    if (!m_isInRules) {
        noteLevel(m_syntax, m_input, begin);
    }
    return isWhole;
}

bool DeclarationReader::readStart() {
    return readSymbolList([&] {
        const std::optional<NameId> name = m_symbols.takeSymbol();
        if (name && !m_start) {
            m_start = name;
            m_names.setStart(*name, m_input.previous().span);
        } else if (name && name != m_start) {
            m_reporter.report(reading::severalStartSymbols, m_input.previous().span,
                              {m_names.nameOf(*m_start)});
            keep(true);
        }
        return name;
    });
}

bool DeclarationReader::readDefine() {
    const uint32_t begin = m_input.previous().span.begin;
    if (!expect(Kind::Name, reading::expectedName)) {
        return false;
    }
    const Span name = m_input.previous().span;
    std::string variable(m_input.text(m_input.previous()));
    std::replace(variable.begin(), variable.end(), '_', '-');
    std::string_view value;
    if (m_input.accept(Kind::String) || m_input.accept(Kind::Code)) {
        value = m_input.text(m_input.previous());
        value = trimmed(value.substr(1, value.size() - 2));
    } else if (m_input.atName() || m_input.at(Kind::Number)) {
        value = m_input.text(m_input.take());
    }
    define(variable, value, m_input.previous().span);
    m_directive.span.end = name.end;
    keep(m_input.previous().span != name, variable);
    if (variable == "lr.type") {
        m_syntax.declaredAlgorithm = m_input.spanFrom(begin);
    }
    return true;
}

void DeclarationReader::define(std::string_view variable, std::string_view value, Span span) {
    const auto refuse = [&](const char* values) {
        m_reporter.report(reading::unknownValue, span,
                          {'"' + excerpt(value) + '"', std::string(variable), values});
    };
    if (variable == "lr.type") {
        if (value == "lalr") {
            m_grammar.method.algorithm = Algorithm::Lalr;
        } else if (value == "ielr") {
            m_grammar.method.algorithm = Algorithm::Ielr;
        } else if (value == "canonical-lr") {
            m_grammar.method.algorithm = Algorithm::CanonicalLr;
        } else {
            refuse("lalr, ielr, canonical-lr");
        }
    } else if (variable == "lr.keep-unreachable-state" || variable == "lr.keep-unreachable-states") {
        m_grammar.keepsUnreachableStates = value != "false";
        if (!isAmong(value, {"", "true", "false"})) {
            refuse("true, false");
        }
    } else if (variable == "api.token.prefix" || variable == "api.tokens.prefix") {
        m_codes.tokenPrefix = value;
    } else if (variable == "api.prefix") {
        m_codes.apiPrefix = value;
    }
}

} // namespace pw::yacc
