#include "handout/latex_text.h"

#include "text/qt_strings.h"

#include <QList>

#include <map>

namespace pw {
namespace {

std::string_view mathCommandOf(char32_t character) {
    static const std::map<char32_t, std::string_view> commands{{U'α', "alpha"},
                                                               {U'β', "beta"},
                                                               {U'γ', "gamma"},
                                                               {U'δ', "delta"},
                                                               {U'ε', "varepsilon"},
                                                               {U'ϵ', "epsilon"},
                                                               {U'ζ', "zeta"},
                                                               {U'η', "eta"},
                                                               {U'θ', "theta"},
                                                               {U'ι', "iota"},
                                                               {U'κ', "kappa"},
                                                               {U'λ', "lambda"},
                                                               {U'μ', "mu"},
                                                               {U'ν', "nu"},
                                                               {U'ξ', "xi"},
                                                               {U'ο', "mathnormal{o}"},
                                                               {U'π', "pi"},
                                                               {U'ρ', "rho"},
                                                               {U'ς', "varsigma"},
                                                               {U'σ', "sigma"},
                                                               {U'τ', "tau"},
                                                               {U'υ', "upsilon"},
                                                               {U'φ', "varphi"},
                                                               {U'χ', "chi"},
                                                               {U'ψ', "psi"},
                                                               {U'ω', "omega"},
                                                               {U'Γ', "Gamma"},
                                                               {U'Δ', "Delta"},
                                                               {U'Θ', "Theta"},
                                                               {U'Λ', "Lambda"},
                                                               {U'Ξ', "Xi"},
                                                               {U'Π', "Pi"},
                                                               {U'Σ', "Sigma"},
                                                               {U'Φ', "Phi"},
                                                               {U'Ψ', "Psi"},
                                                               {U'Ω', "Omega"},
                                                               {U'→', "rightarrow"},
                                                               {U'←', "leftarrow"},
                                                               {U'↔', "leftrightarrow"},
                                                               {U'⇒', "Rightarrow"},
                                                               {U'⇔', "Leftrightarrow"},
                                                               {U'↑', "uparrow"},
                                                               {U'↓', "downarrow"},
                                                               {U'↵', "hookleftarrow"},
                                                               {U'•', "bullet"},
                                                               {U'·', "cdot"},
                                                               {U'…', "ldots"},
                                                               {U'∅', "emptyset"},
                                                               {U'×', "times"},
                                                               {U'÷', "div"},
                                                               {U'±', "pm"},
                                                               {U'∗', "ast"},
                                                               {U'∘', "circ"},
                                                               {U'¬', "neg"},
                                                               {U'∧', "wedge"},
                                                               {U'∨', "vee"},
                                                               {U'∩', "cap"},
                                                               {U'∪', "cup"},
                                                               {U'∈', "in"},
                                                               {U'⊂', "subset"},
                                                               {U'⊆', "subseteq"},
                                                               {U'≤', "leq"},
                                                               {U'≥', "geq"},
                                                               {U'≠', "neq"},
                                                               {U'≡', "equiv"},
                                                               {U'∀', "forall"},
                                                               {U'∃', "exists"},
                                                               {U'⊢', "vdash"},
                                                               {U'⊣', "dashv"},
                                                               {U'⊤', "top"},
                                                               {U'⊥', "bot"},
                                                               {U'∞', "infty"},
                                                               {U'⟨', "langle"},
                                                               {U'⟩', "rangle"}};
    const auto found = commands.find(character);
    return found == commands.end() ? std::string_view() : found->second;
}

/// Empty unless it is a letter of ASCII with an accent that every typewriter font has.
std::string accentedLetter(char32_t character) {
    constexpr std::u16string_view accents = u"\u0300\u0301\u0302\u0303\u0304\u0306\u0308\u030A\u030C\u0327";
    constexpr std::string_view commands = "`'^~=u\"rvc";
    const QString parts = QChar::decomposition(character);
    if (parts.size() != 2 || parts[0] > u'z' || !parts[0].isLetter()) {
        return {};
    }
    const size_t accent = accents.find(parts[1].unicode());
    return accent == std::u16string_view::npos
               ? std::string()
               : std::string{'\\', commands[accent], '{', parts[0].toLatin1(), '}'};
}

std::string asciiInLatex(char character) {
    const auto isOneOf = [character](std::string_view set) { return set.find(character) != set.npos; };
    if (isOneOf("%&#")) {
        return {'\\', character};
    }
    // LaTeX's own commands for these take their glyphs from other fonts.
    if (isOneOf("\\{}_^~$\"")) {
        return "\\symbol{" + std::to_string(character) + '}';
    }
    // Braces keep the first two from the `\\` of the row before, and the others from ligatures.
    return isOneOf("[*`'<>-,") ? std::string{'{', character, '}'} : std::string(1, character);
}

std::string characterInLatex(char32_t character) {
    if (QChar::isSpace(character)) {
        return " ";
    }
    if (character > U' ' && character <= U'~') {
        return asciiInLatex(static_cast<char>(character));
    }
    if (const std::string_view command = mathCommandOf(character); !command.empty()) {
        return "$\\" + std::string(command) + '$';
    }
    static const std::map<char32_t, std::string> others{{U'ß', "\\ss{}"}, {U'æ', "\\ae{}"}, {U'Æ', "\\AE{}"},
                                                        {U'ø', "\\o{}"},  {U'Ø', "\\O{}"},  {U'œ', "\\oe{}"},
                                                        {U'′', "$'$"},    {U'−', "$-$"},    {U'–', "{-}"},
                                                        {U'‘', "{`}"},    {U'’', "{'}"},    {U'⚠', "!"}};
    const auto other = others.find(character);
    const std::string letter = other != others.end() ? other->second : accentedLetter(character);
    return letter.empty() ? QString::asprintf("\\fbox{\\tiny U+%04X}", uint{character}).toStdString()
                          : letter;
}

} // namespace

std::string latexText(std::string_view text) {
    std::string latex;
    for (const char32_t character : toQString(text).normalized(QString::NormalizationForm_C).toUcs4()) {
        latex += characterInLatex(character);
    }
    return latex;
}

} // namespace pw
