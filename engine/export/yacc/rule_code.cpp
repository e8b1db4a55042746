#include "export/yacc/rule_code.h"

#include "diagnostics/export_problems_yacc.h"
#include "export/c_family.h"
#include "export/direct/c_text.h"
#include "readers/common/host_code.h"

namespace pw::yacc {
namespace {

/// `$$`, `$<tag>1`, `@name` and the like.
struct Reference {
    Span span;
    bool isLocation = false;
    std::string tag;
    /// With neither, it means the result.
    std::optional<int64_t> position;
    std::string name;
};

/// What a reference stands for.
struct Operand {
    std::string value;
    std::string location;
    std::optional<SymbolKind> symbol;
};

/// What one piece of code can refer to.
struct Scope {
    Operand result;
    std::string resultName;
    /// Those before it in its alternative. Absent outside rules.
    std::optional<std::span<const Element>> elements;
};

std::string takeTag(Cursor& cursor) {
    std::string tag;
    for (int depth = 1; !cursor.atLineEnd();) {
        if (cursor.accept("->")) {
            tag += "->";
            continue;
        }
        const char next = cursor.take();
        depth += static_cast<int>(next == '<') - static_cast<int>(next == '>');
        if (depth == 0) {
            break;
        }
        tag += next;
    }
    return tag;
}

/// At a `$` or an `@`. Absent if that is a stray one, which stays as it is.
std::optional<Reference> takeReference(Cursor& cursor) {
    Cursor ahead = cursor;
    Reference reference{.isLocation = ahead.take() == '@'};
    if (!reference.isLocation && ahead.accept("<")) {
        reference.tag = takeTag(ahead);
    }
    if (isDigit(ahead.peek(ahead.at("-") ? 1 : 0))) {
        const int64_t sign = ahead.accept("-") ? -1 : 1;
        reference.position = sign * int64_t{*takeNumber(ahead)};
    } else if (!ahead.accept("$")) {
        const bool isBracketed = ahead.accept("[");
        reference.name =
            ahead.takeWhile([&](char c) { return isWordCharacter(c) || (isBracketed && isOneOf(c, ".-")); });
        if (reference.name.empty() || (isBracketed && !ahead.accept("]"))) {
            return std::nullopt;
        }
    }
    reference.span = ahead.spanFrom(cursor.offset());
    cursor = ahead;
    return reference;
}

class Translator {
public:
    Translator(const Source& source, const Settings& settings, SymbolTable& symbols)
        : m_source(source), m_settings(settings), m_symbols(symbols),
          m_isTyped(settings.code.contains("union") || !source.host.typedSymbols.empty()) {}

    RuleCode run() {
        for (const RuleId rule : m_source.grammar.rules.ids()) {
            translateRule(rule);
        }
        if (const auto found = m_settings.code.find("initial-action"); found != m_settings.code.end()) {
            for (const Span code : found->second) {
                m_code.initialAction += translate(code, {.result = {"yylval", "yylloc"}});
            }
        }
        m_code.destructors = casesOf("%destructor");
        m_code.printers = casesOf("%printer");
        m_code.usesTags |= m_isTyped;
        return std::move(m_code);
    }

private:
    void translateRule(RuleId id) {
        const LoweredGrammar& lowered = m_source.lowered();
        const Rule& rule = m_source.grammar.rules[id];
        for (const ProductionId production : lowered.symbols[lowered.symbolOfRule[id]].productions) {
            if (lowered.productions[production].isUseful) {
                const auto alternative =
                    std::ranges::lower_bound(rule.alternatives, lowered.productions[production].span.begin,
                                             {}, [](const Alternative& one) { return one.span.begin; });
                translateAlternative(rule, *alternative, production);
            }
        }
    }

    void translateAlternative(const Rule& rule, const Alternative& alternative, ProductionId production) {
        const LoweredGrammar& lowered = m_source.lowered();
        const std::span<const Element> elements = alternative.elements;
        for (size_t at = 0; at < elements.size(); ++at) {
            if (elements[at].kind != Element::Kind::Action) {
                continue;
            }
            Scope scope{{"yyval", "yyloc", kindOf(elements[at])}, elements[at].label, elements.first(at)};
            ProductionId owner = production;
            if (scope.result.symbol) {
                owner = lowered.symbols[m_symbols[*scope.result.symbol].lowered].productions.front();
            } else {
                const auto label = m_source.host.resultLabels.find(alternative.span.begin);
                scope.result.symbol = m_symbols.kindOf(lowered.productions[production].left);
                scope.resultName = label == m_source.host.resultLabels.end() ? rule.name : label->second;
            }
            m_code.actions[owner] = translate(elements[at].span, scope);
        }
    }

    std::optional<SymbolKind> kindOf(const Element& element) const {
        return element.kind == Element::Kind::Action
                   ? m_symbols.kindOfAction(element.span)
                   : m_symbols.kindOf(m_source.lowered().symbolFor(element));
    }

    std::string translate(Span code, const Scope& scope) {
        std::string text;
        for (Cursor cursor = m_source.cursorIn(code); !cursor.atEnd();) {
            const std::optional<Reference> reference =
                isOneOf(cursor.peek(), "$@") ? takeReference(cursor) : std::nullopt;
            text += reference ? expressionOf(*reference, scope) : takeHostLexeme(cursor).text;
        }
        return placedCode(m_source, m_settings, code, text);
    }

    std::string refuse(const Problem& problem, const Reference& reference) {
        if (m_refused.insert(reference.span.begin).second) {
            m_source.problems.report(problem, reference.span, {excerpt(m_source.text(reference.span))});
        }
        return {};
    }

    Operand operandAt(int64_t position, std::span<const Element> elements) const {
        const int64_t offset = position - std::ssize(elements);
        return {fmt::format("yyvsp[{}]", offset), fmt::format("yylsp[{}]", offset),
                position > 0 ? kindOf(elements[position - 1]) : std::nullopt};
    }

    std::vector<Operand> candidatesFor(const Reference& reference, const Scope& scope) const {
        std::vector<Operand> candidates;
        if (!reference.position && (reference.name.empty() || reference.name == scope.resultName)) {
            candidates.push_back(scope.result);
        }
        if (!scope.elements) {
            return candidates;
        }
        if (reference.position && *reference.position <= std::ssize(*scope.elements)) {
            candidates.push_back(operandAt(*reference.position, *scope.elements));
        }
        for (int64_t at = 0; at < std::ssize(*scope.elements) && !reference.name.empty(); ++at) {
            const Element& element = (*scope.elements)[at];
            if (reference.name == (element.label.empty() ? m_source.text(element.span) : element.label)) {
                candidates.push_back(operandAt(at + 1, *scope.elements));
            }
        }
        return candidates;
    }

    std::string expressionOf(const Reference& reference, const Scope& scope) {
        const std::vector<Operand> candidates = candidatesFor(reference, scope);
        if (candidates.size() != 1) {
            return refuse(candidates.empty() ? problems::yaccUnknownReference
                                             : problems::yaccAmbiguousReference,
                          reference);
        }
        const auto& [value, location, symbol] = candidates.front();
        if (reference.isLocation) {
            m_code.usesLocations = true;
            return '(' + location + ')';
        }
        if (symbol) {
            m_symbols.useValue(*symbol);
        }
        if (!reference.tag.empty()) {
            m_code.usesTags = true;
            return m_settings.tagsAreTypes() ? fmt::format("(*({}*)&{})", reference.tag, value)
                                             : fmt::format("({}.{})", value, reference.tag);
        }
        if (symbol && !m_symbols[*symbol].tag.empty()) {
            return fmt::format("({}.{})", value,
                               m_settings.tagsAreTypes() ? m_symbols.memberName(*symbol)
                                                         : m_symbols[*symbol].tag);
        }
        return m_isTyped && scope.elements ? refuse(problems::yaccUntypedReference, reference)
                                           : '(' + value + ')';
    }

    /// A symbol's own code comes before that of its tag, and that before the default.
    std::string casesOf(const std::string& directive) {
        std::map<std::variant<SymbolKind, std::string>, Span> declared;
        for (const SymbolCode& code : m_source.host.symbolCodes) {
            for (const Listed& listed :
                 code.directive == directive ? code.subjects : std::span<const Listed>()) {
                const std::optional<SymbolKind> kind =
                    listed.symbol ? m_symbols.kindOf(listed) : std::nullopt;
                if (kind
                        ? !declared.emplace(*kind, code.code).second
                        : !listed.symbol && !declared.emplace(m_source.inner(listed.tag), code.code).second) {
                    m_source.problems.report(
                        problems::yaccGivenTwice, code.code,
                        {kind ? m_symbols[*kind].name : std::string(m_source.text(listed.tag)), directive});
                }
            }
        }
        std::map<std::string, std::string> labelsByCode;
        for (const SymbolKind kind : m_symbols.all().ids()) {
            const SymbolInfo& symbol = m_symbols[kind];
            auto found = declared.find(kind);
            if (found == declared.end() && !symbol.tag.empty()) {
                found = declared.find(symbol.tag);
            }
            if (found == declared.end() && symbol.isUsersOwn) {
                found = declared.find(symbol.tag.empty() ? "" : "*");
            }
            if (found != declared.end()) {
                labelsByCode[translate(found->second, {.result = {"(*yyvaluep)", "(*yylocationp)", kind}})] +=
                    fmt::format("    case {}: {}\n", indexOf(kind), direct::comment(symbol.name));
            }
        }
        std::string cases;
        for (const auto& [code, labels] : labelsByCode) {
            cases.append(labels).append(code).append("        break;\n");
        }
        return cases;
    }

    const Source& m_source;
    const Settings& m_settings;
    SymbolTable& m_symbols;
    const bool m_isTyped;
    RuleCode m_code;
    /// Where references begin. A destructor is translated once for each of its symbols.
    std::set<uint32_t> m_refused;
};

} // namespace

RuleCode translateRuleCode(const Source& source, const Settings& settings, SymbolTable& symbols) {
    return Translator(source, settings, symbols).run();
}

std::string placedCode(const Source& source, const Settings& settings, Span span, std::string_view text) {
    std::string lines;
    for (Cursor cursor(text, 0); !cursor.atEnd();) {
        lines += cursor.acceptLineEnd() ? '\n' : cursor.take();
    }
    if (settings.is("no-lines")) {
        return lines + "\n\n";
    }
    const Location place = source.compilation.sources.locate(span.begin);
    return locatedCode({.fileName = source.fileName}, {.line = place.line, .column = place.column}, lines);
}

} // namespace pw::yacc
