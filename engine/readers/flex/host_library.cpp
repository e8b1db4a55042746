#include "readers/flex/host_library.h"

#include "base/limits.h"
#include "readers/common/characters.h"

namespace pw::flex {
namespace {

using Kind = HostLexeme::Kind;

Code takeLine(Cursor& cursor) {
    Code code;
    while (!cursor.atLineEnd()) {
        appendLexeme(cursor, code);
    }
    return code;
}

/// Gives the code outside preprocessor lines, and passes each of those, from after its `#`, to `directive`.
template <class Directive>
Code scanCode(Cursor cursor, Directive directive) {
    Code code;
    while (!cursor.atEnd()) {
        if (cursor.accept("#")) {
            const uint32_t begin = cursor.offset();
            takeLine(cursor);
            Cursor line = cursor.within(cursor.spanFrom(begin));
            line.takeWhile(isBlank);
            const std::string_view name = line.takeWhile(isLetter);
            line.takeWhile(isBlank);
            directive(name, line, code);
        } else {
            appendLexeme(cursor, code);
        }
    }
    return code;
}

std::string_view statementFor(std::string_view directive) {
    if (directive.starts_with("if")) {
        return "if () {";
    }
    if (directive.starts_with("el")) {
        return directive == "else" ? "} else {" : "} else if () {";
    }
    return directive == "endif" ? "}" : "";
}

/// Whether `code[at]` is one of Flex's own ways to move the input or change the start condition.
bool isLexerControl(CodeView code, size_t at) {
    const std::string_view name = code[at].text;
    if (name == "input") {
        const bool isMember = at > 0 && isAmong(code[at - 1].text, {".", ">"});
        return isAt(code, at + 1, "(") && !isMember;
    }
    return isAmong(name, {"BEGIN", "REJECT", "yyless", "yymore", "unput", "yyunput", "yyinput",
                          "yy_push_state", "yy_pop_state", "yy_set_bol", "yyrestart", "yy_switch_to_buffer",
                          "yypush_buffer_state", "yypop_buffer_state", "yy_scan_string", "yy_scan_bytes",
                          "yy_scan_buffer", "yy_flush_buffer", "YY_FLUSH_BUFFER"});
}

/// Whether the last, unfinished statement says what to return or which condition to enter.
bool endsInOutcome(CodeView code) {
    const auto found = std::find_if(code.rbegin(), code.rend(), [](const HostLexeme& each) {
        return isAmong(each.text, {";", "{", "}", "return", "BEGIN", "yy_push_state"});
    });
    return found != code.rend() && found->kind == Kind::Name;
}

bool returnsValue(CodeView body) {
    return std::ranges::adjacent_find(body, [](const HostLexeme& first, const HostLexeme& second) {
               return first.text == "return" && second.text != ";";
           }) != body.end();
}

} // namespace

HostLibrary::HostLibrary(Cursor text, const std::vector<Span>& code, std::set<std::string_view> kept)
    : m_kept(std::move(kept)) {
    for (const Span piece : code) {
        collectFunctions(scanCode(text.within(piece), [&](std::string_view name, Cursor rest, Code&) {
            if (name == "define") {
                define(rest);
            }
        }));
    }
    findDisturbingFunctions();
}

void HostLibrary::define(Cursor directive) {
    const std::string_view text = directive.rest();
    const std::string_view name = takeName(directive);
    m_definitions.emplace(name, text);
    m_valued.insert(name);
    Macro macro{.hasParameters = directive.at("("), .body = takeLine(directive)};
    if (macro.hasParameters) {
        const size_t close = std::min(closerOf(macro.body, 0), macro.body.size() - 1);
        for (size_t at = 1; at < close; ++at) {
            if (macro.body[at].kind == Kind::Name) {
                macro.parameters.push_back(macro.body[at].text);
            }
        }
        macro.body.erase(macro.body.begin(), macro.body.begin() + static_cast<ptrdiff_t>(close) + 1);
    }
    noteUses(name, macro.body);
    macro.matters = std::any_of(macro.body.begin(), macro.body.end(), [](const HostLexeme& each) {
        return isAmong(each.text, {"return", "goto", "yyterminate"});
    });
    if (name.empty() || m_kept.contains(name)) {
        return;
    }
    const auto [known, isNew] = m_macros.emplace(name, macro);
    if (!isNew) {
        known->second.matters |= macro.matters;
        known->second.isRedefined |= !std::equal(
            macro.body.begin(), macro.body.end(), known->second.body.begin(), known->second.body.end(),
            [](const HostLexeme& a, const HostLexeme& b) { return a.text == b.text; });
    }
}

void HostLibrary::collectFunctions(CodeView code) {
    std::string_view name;
    for (size_t at = 0; at < code.size(); ++at) {
        if (code[at].text == "(") {
            name = at > 0 && code[at - 1].kind == Kind::Name ? code[at - 1].text : name;
            at = closerOf(code, at);
        } else if (code[at].text == "{" && !name.empty()) {
            const size_t close = closerOf(code, at);
            m_functions.insert(name);
            const CodeView body = code.subspan(at, close - at);
            noteUses(name, body);
            const std::string_view last = code[std::min(close, code.size() - 1)].text;
            m_definitions.emplace(name, std::string_view(name.begin(), last.end()));
            if (returnsValue(body)) {
                m_valued.insert(name);
            }
            name = {};
            at = close;
        } else if (isAmong(code[at].text, {"namespace", "extern", "="})) {
            name = {};
        }
    }
}

void HostLibrary::noteUses(std::string_view user, CodeView body) {
    for (size_t at = 0; at < body.size(); ++at) {
        if (isLexerControl(body, at)) {
            m_disturbing.insert(user);
        } else if (body[at].kind == Kind::Name) {
            m_users[body[at].text].push_back(user);
        }
    }
}

void HostLibrary::findDisturbingFunctions() {
    std::vector<std::string_view> pending(m_disturbing.begin(), m_disturbing.end());
    while (!pending.empty()) {
        const std::string_view name = pending.back();
        pending.pop_back();
        for (const std::string_view user : m_users[name]) {
            if (m_disturbing.insert(user).second) {
                pending.push_back(user);
            }
        }
    }
}

bool HostLibrary::disturbsLexer(CodeView code, size_t at) const {
    return isLexerControl(code, at) || (m_disturbing.contains(code[at].text) && isAt(code, at + 1, "("));
}

std::vector<std::string_view> HostLibrary::definitionsUsedBy(Cursor action) const {
    std::map<std::string_view, std::vector<std::string_view>> used;
    for (std::vector pending{action.rest()}; !pending.empty();) {
        const Code code = lexemesOf({pending.back(), 0});
        pending.pop_back();
        for (const HostLexeme& each : code) {
            if ((!m_valued.contains(each.text) && !m_disturbing.contains(each.text)) ||
                used.contains(each.text)) {
                continue;
            }
            for (auto [definition, end] = m_definitions.equal_range(each.text); definition != end;
                 ++definition) {
                used[each.text].push_back(definition->second);
                pending.push_back(definition->second);
            }
        }
    }
    std::vector<std::string_view> texts;
    for (const auto& [name, definitions] : used) {
        texts.insert(texts.end(), definitions.begin(), definitions.end());
    }
    return texts;
}

bool HostLibrary::steersLexer(Cursor text) const {
    const Code code = scanCode(text, [](std::string_view, Cursor, Code&) {});
    for (size_t at = 0; at < code.size(); ++at) {
        if (code[at].text == "return" || disturbsLexer(code, at) || matters(code[at].text)) {
            return true;
        }
    }
    return false;
}

bool HostLibrary::matters(std::string_view macro) const {
    const auto found = m_macros.find(macro);
    return found != m_macros.end() && (found->second.matters || m_disturbing.contains(macro));
}

Code HostLibrary::expand(Cursor action) {
    constexpr size_t workForMacros = 20'000;
    constexpr size_t workPerByte = 20;
    m_workLeft = workForMacros + (workPerByte * action.rest().size());
    m_expanding.clear();
    const Code code = scanCode(action, [](std::string_view name, Cursor, Code& before) {
        Cursor statement(statementFor(name), 0);
        const Code lexemes = takeLine(statement);
        before.insert(before.end(), lexemes.begin(), lexemes.end());
    });
    Code result;
    // Flex runs this macro before every action.
    if (constexpr std::string_view hook = "YY_USER_ACTION"; matters(hook)) {
        expandInto(Code{{Kind::Name, hook}}, result);
    }
    expandInto(code, result);
    return result;
}

void HostLibrary::spend(size_t work) {
    if (work > m_workLeft || m_expanding.size() > limits::nesting) {
        throw Unreadable{std::string(m_expanding.empty() ? "#define" : m_expanding.front())};
    }
    m_workLeft -= work;
}

void HostLibrary::expandInto(CodeView code, Code& result) {
    spend(code.size());
    for (size_t at = 0; at < code.size(); ++at) {
        const std::string_view name = code[at].text;
        const auto found = code[at].kind == Kind::Name ? m_macros.find(name) : m_macros.end();
        if (found == m_macros.end() || isLexerControl(code, at) ||
            (found->second.hasParameters && !isAt(code, at + 1, "(")) ||
            std::find(m_expanding.begin(), m_expanding.end(), name) != m_expanding.end()) {
            result.push_back(code[at]);
            continue;
        }
        const Macro& macro = found->second;
        const size_t last = macro.hasParameters ? closerOf(code, at + 1) : at;
        if (last == code.size() || (macro.isRedefined && (matters(name) || endsInOutcome(result)))) {
            throw Unreadable{std::string(name)};
        }
        m_expanding.push_back(name);
        expandInto(substitute(macro, splitAtCommas(macro.hasParameters ? code.subspan(at + 2, last - at - 2)
                                                                       : CodeView())),
                   result);
        m_expanding.pop_back();
        at = last;
    }
}

Code HostLibrary::substitute(const Macro& macro, const std::vector<CodeView>& arguments) {
    Code result;
    size_t hashes = 0;
    for (const HostLexeme& lexeme : macro.body) {
        if (lexeme.text == "#") {
            ++hashes;
            continue;
        }
        const auto parameter =
            static_cast<size_t>(std::find(macro.parameters.begin(), macro.parameters.end(), lexeme.text) -
                                macro.parameters.begin());
        CodeView piece = parameter < std::min(arguments.size(), macro.parameters.size())
                             ? arguments[parameter]
                             : CodeView(&lexeme, 1);
        spend(piece.size() + macro.parameters.size());
        if (hashes == 1) {
            result.push_back({Kind::String, "\"\""});
            piece = {};
        } else if (hashes == 2 && !result.empty() && !piece.empty()) {
            spend(result.back().text.size() + piece.front().text.size());
            result.back().text = m_pasted.emplace_back(result.back().text).append(piece.front().text);
            piece = piece.subspan(1);
        }
        result.insert(result.end(), piece.begin(), piece.end());
        hashes = 0;
    }
    return result;
}

} // namespace pw::flex
