#pragma once

#include "export/lean/numbering.h"
#include "export/templates.h"

// What the templates are filled in with. The runtime's `read` functions say how each table is laid out.
namespace pw::lean {

class CharacterLexer;

/// What is being exported.
struct Subject {
    const Compilation& compilation;
    const LrAnalysis& lr;
    Numbering numbering;
    /// Whether the grammar's Lean types and actions are carried. Otherwise tokens and trees are generic.
    bool isTyped;

    /// One of `Grammar::exportOptions`, or null.
    const std::string* option(std::string_view name) const;
    /// As a Lean term.
    std::string tokenType() const;
    /// Of a typed export: the declared token that a terminal stands for.
    const Token& declaredToken(SymbolId terminal) const;
    /// Of a typed export: the token's constructor, applied to `payload` if it has one.
    std::string constructor(SymbolId terminal, std::string_view payload) const;
};

/// Symbols, productions, actions or shapes, and the view. Throws `Refusal`.
void addGrammarValues(const Subject& subject, TemplateValues& values);
/// The `inductive` type of a typed export's tokens.
std::string tokenDeclaration(const Subject& subject);
/// The tables that run, and the certificate. Throws `Cancelled`.
void addTableValues(const Subject& subject, const Cancellation& cancellation, TemplateValues& values);
void addLexerValues(const Subject& subject, const CharacterLexer& lexer, TemplateValues& values);
/// A theorem for each token that some text gives. Throws `Cancelled`.
std::string lexemeTheorems(const Subject& subject, const std::string& base, const Cancellation& cancellation);

} // namespace pw::lean
