#pragma once

#include "grammar/declaration_syntax.h"
#include "readers/common/lexemes.h"
#include "readers/common/signs.h"

namespace pw {

/// For formats that declare precedence as Yacc does. It has no places or algorithms yet.
inline DeclarationSyntax yaccLikeSyntax() {
    DeclarationSyntax syntax{.alternativeKeyword = "%prec"};
    std::ranges::copy(precedenceDirectives, syntax.precedenceKeywords.begin());
    return syntax;
}

/// Just after a precedence declaration, which began at `begin`.
template <class Kind>
void noteLevel(DeclarationSyntax& syntax, const Lexemes<Kind>& input, uint32_t begin) {
    if (syntax.levelPlaces.empty()) {
        syntax.levelPlaces.push_back(begin);
    }
    syntax.levelPlaces.push_back(input.placeForLine());
}

/// Just before the rules.
template <class Kind>
void noteEndOfDeclarations(DeclarationSyntax& syntax, const Lexemes<Kind>& input) {
    if (syntax.levelPlaces.empty()) {
        syntax.levelPlaces.push_back(input.placeForLine());
    }
}

} // namespace pw
