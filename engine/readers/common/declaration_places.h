#pragma once

#include "grammar/declaration_syntax.h"
#include "readers/common/lexemes.h"

namespace pw {

/// For formats that declare precedence as Yacc does. It has no places or algorithms yet.
inline DeclarationSyntax yaccLikeSyntax() {
    return {.precedenceKeywords = {"%left", "%right", "%nonassoc", "%precedence"},
            .alternativeKeyword = "%prec"};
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
