#include "diagnostics/wording.h"
#include "grammar/grammar.h"
#include "lexer/spelling_lexer.h"
#include "playback/regex_constructions.h"
#include "playback/script.h"
#include "readers/common/characters.h"
#include "readers/regex/perl_regex.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QCoreApplication>

namespace pw::play {
namespace {

class ExpressionText {
    Q_DECLARE_TR_FUNCTIONS(ExpressionText)
};

/// For each pattern, whether it is made only of what Thompson's construction knows.
IdVector<PatternId, bool> findPlainPatterns(const Patterns& patterns) {
    IdVector<PatternId, bool> isPlain;
    for (uint32_t index = 0; index < patterns.count(); ++index) {
        const Pattern& pattern = patterns[idAt<PatternId>(index)];
        isPlain.push_back(
            !pattern.needsBacktracking && !pattern.isLazy && pattern.kind != Pattern::Kind::Difference &&
            pattern.kind != Pattern::Kind::EndOfInput &&
            std::ranges::all_of(pattern.parts, [&](PatternId part) -> bool { return isPlain[part]; }));
    }
    return isPlain;
}

QString notPlainText() {
    return ExpressionText::tr(
        "Thompson's construction takes characters, classes, choices and repeats, but no "
        "look-around, anchor, back-reference, lazy repeat, difference or trailing context.");
}

LexerSpec lexerOf(const Grammar& grammar) {
    return grammar.lexer ? *grammar.lexer : spellingLexer(grammar);
}

std::string nameOfRule(const Grammar& grammar, const LexerRule& rule) {
    if (rule.outcome == LexerRule::Outcome::Token) {
        return grammar.tokens[rule.firstToken()].name;
    }
    return (rule.outcome == LexerRule::Outcome::Skip ? ExpressionText::tr("(skip)")
                                                     : ExpressionText::tr("(other)"))
        .toStdString();
}

/// Books write ε for the empty string, and blanks only to be read better. `origins` gets each byte's offset.
std::string withoutBookNotation(std::string_view text, std::vector<uint32_t>& origins) {
    std::string perl;
    bool isInClass = false;
    for (Cursor cursor(text, 0); !cursor.atEnd();) {
        const uint32_t begin = cursor.offset();
        cursor.accept("\\");
        if (!cursor.atEnd()) {
            takeCodePoint(cursor);
        }
        const std::string_view piece = cursor.textFrom(begin);
        isInClass = piece == "[" || (isInClass && piece != "]");
        perl += isInClass ? piece : piece == " " ? "" : isAmong(piece, {"ε", "ϵ", "λ"}) ? "(?:)" : piece;
        origins.resize(perl.size(), begin);
    }
    origins.push_back(static_cast<uint32_t>(text.size()));
    return perl;
}

} // namespace

std::vector<std::string> lexerRuleNames(const Grammar& grammar) {
    std::vector<std::string> names;
    const LexerSpec lexer = lexerOf(grammar);
    names.reserve(lexer.rules.size());
    for (const LexerRule& rule : lexer.rules) {
        names.push_back(nameOfRule(grammar, rule));
    }
    return names;
}

Expressions expressionsOf(const Grammar& grammar, std::optional<uint32_t> rule) {
    LexerSpec lexer = lexerOf(grammar);
    const IdVector<PatternId, bool> isPlain = findPlainPatterns(lexer.patterns);
    Expressions expressions{std::move(lexer.patterns)};
    QStringList leftOut;
    for (uint32_t index = 0; index < lexer.rules.size(); ++index) {
        const LexerRule& one = lexer.rules[index];
        if (rule ? index != *rule : !one.pattern || std::ranges::count(one.modes, initialMode) == 0) {
            continue;
        }
        if (one.pattern && isPlain[*one.pattern] && !one.trailing && !one.firstBytes && !one.isNonGreedy &&
            !one.onlyAtLineStart) {
            expressions.all.push_back({nameOfRule(grammar, one), *one.pattern});
        } else {
            leftOut << toQString(nameOfRule(grammar, one));
        }
    }
    if (expressions.all.empty()) {
        throw Unplayable{leftOut.isEmpty() ? ExpressionText::tr("The grammar has no tokens.")
                                           : notPlainText()};
    }
    if (!leftOut.isEmpty()) {
        expressions.caveat = ExpressionText::tr("Left out, as they are not plain regular expressions: %1. ")
                                 .arg(listed(leftOut));
    }
    if (!rule &&
        (lexer.policy != LexerSpec::Policy::Longest || lexer.isContextual || !lexer.preferences.empty())) {
        expressions.caveat +=
            ExpressionText::tr("The grammar's own lexer has other rules for which token wins.");
    }
    return expressions;
}

Expressions typedExpression(std::string_view text) {
    std::vector<uint32_t> origins;
    const std::string perl = withoutBookNotation(text, origins);
    Expressions expressions;
    Diagnostics diagnostics;
    Reporter reporter(diagnostics);
    const std::optional<PatternId> pattern = readPerlRegex({perl, 0}, {}, expressions.patterns, reporter);
    if (!pattern) {
        const Diagnostic& fault = diagnostics.front();
        throw Unplayable{ExpressionText::tr("At character %1: %2")
                             .arg(countCodePoints(text.substr(0, origins[fault.span.begin])) + 1)
                             .arg(messageOf(fault))};
    }
    if (!findPlainPatterns(expressions.patterns)[*pattern]) {
        throw Unplayable{notPlainText()};
    }
    expressions.all.push_back({ExpressionText::tr("accept").toStdString(), *pattern});
    return expressions;
}

} // namespace pw::play
