#include "parsewright/combinators.h"

#include "convert/pwg_names.h"
#include "text/composing.h"

#include <array>
#include <utility>

namespace parsewright {
namespace {

using pw::convert::nameText;

/// In a group, since `//` and `/*` would start a comment.
std::string betweenSlashes(std::string_view pattern) {
    std::string text = "/(?:";
    bool isEscaped = false;
    for (const char each : pattern) {
        if (!isEscaped && (each == '/' || each == '\n' || each == '\r')) {
            text += '\\';
        }
        text += each == '\n' ? 'n' : each == '\r' ? 'r' : each;
        isEscaped = !isEscaped && each == '\\';
    }
    return text + ")/";
}

} // namespace

Piece::Piece(std::string text, Binding binding) : m_text(std::move(text)), m_binding(binding) {}

std::string Piece::within(Binding loosest) const {
    return m_binding <= loosest ? m_text : '(' + m_text + ')';
}

Piece Piece::repeated(char mark) const {
    return {within(Binding::Atom) + mark, Binding::Repeat};
}

Piece Piece::separatedBy(const Piece& separator) const {
    return {"list(" + m_text + ", " + separator.within(Binding::Atom) + ')', Binding::Repeat};
}

Piece Piece::as(std::string_view label) const {
    return {nameText(label) + '=' + within(Binding::Repeat), Binding::Sequence};
}

Piece Piece::builds(std::string_view key, const std::vector<std::string>& labels) const {
    pw::convert::Words children;
    for (const std::string& label : labels) {
        children.push_back(nameText(label));
    }
    return {within(Binding::Sequence) + " -> " + nameText(key) + '(' + pw::joined(children, ", ") + ')',
            Binding::Choice};
}

Piece Piece::gives(std::string_view label) const {
    return {within(Binding::Sequence) + " -> " + nameText(label), Binding::Choice};
}

Piece operator>>(const Piece& first, const Piece& second) {
    constexpr auto sequence = Piece::Binding::Sequence;
    return {first.within(sequence) + ' ' + second.within(sequence), sequence};
}

Piece operator|(const Piece& first, const Piece& second) {
    return {first.m_text + " | " + second.m_text, Piece::Binding::Choice};
}

Piece literal(std::string_view text) {
    return {pw::convert::quotedIn(text, '\''), Piece::Binding::Atom};
}

Piece symbol(std::string_view name) {
    return {nameText(name), Piece::Binding::Atom};
}

Piece nothing() {
    return {"()", Piece::Binding::Atom};
}

Piece Builder::token(std::string_view name, std::string_view pattern) {
    m_declarations += "%token " + nameText(name) + ' ' + betweenSlashes(pattern) + '\n';
    return symbol(name);
}

void Builder::skip(std::string_view pattern) {
    m_declarations += "%skip " + betweenSlashes(pattern) + '\n';
}

void Builder::precedence(Associativity associativity, const std::vector<Piece>& tokens) {
    m_declarations += std::array{"%left", "%right", "%nonassoc"}.at(static_cast<size_t>(associativity));
    for (const Piece& token : tokens) {
        m_declarations += ' ' + token.within(Piece::Binding::Atom);
    }
    m_declarations += '\n';
}

Piece Builder::rule(std::string_view name, const Piece& body) {
    m_rules += nameText(name) + " : " + body.m_text + " ;\n";
    return symbol(name);
}

} // namespace parsewright
