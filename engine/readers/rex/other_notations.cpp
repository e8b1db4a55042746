#include "readers/rex/other_notations.h"

#include "diagnostics/reading_problems_rex.h"
#include "readers/rex/rex_input.h"

namespace pw::rex {
namespace {

/// Skips the comments of every notation that is looked for.
void skipComments(Cursor& cursor) {
    for (cursor.takeWhile(isSpace); !cursor.atEnd(); cursor.takeWhile(isSpace)) {
        if (cursor.accept("(*")) {
            cursor.skipPast("*)");
        } else if (cursor.accept("/*")) {
            cursor.skipPast("*/");
        } else if (cursor.at("//") || isOneOf(cursor.peek(), ";#")) {
            cursor.skipLine();
        } else {
            return;
        }
    }
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// ISO EBNF and Wirth's end a rule with a sign. ABNF and REx do not.
bool hasTerminators(Cursor rule) {
    for (; !rule.atEnd(); rule.acceptLineEnd()) {
        const uint32_t begin = rule.offset();
        rule.skipToLineEnd();
        const std::string_view line = trimmed(rule.textFrom(begin));
        if (line.ends_with(';') || (line.ends_with('.') && !has(line, ";"))) {
            return true;
        }
    }
    return false;
}

/// Judges by the sign after the first rule's name.
bool reportByFirstRule(Cursor file, Reporter& reporter) {
    skipComments(file);
    const uint32_t begin = file.offset();
    const std::string_view name = takeXmlName(file);
    const auto report = [&](const Problem& problem, std::vector<std::string> arguments) {
        reporter.report(problem, file.spanFrom(begin), std::move(arguments));
        return true;
    };
    if (name.empty()) {
        return file.accept("<") && !takeXmlName(file).empty() && report(reading::rexGivenBnf, {});
    }
    // An ISO name may be several words.
    bool isGrammarHeader = name == "grammar";
    for (skipComments(file); !isGrammarHeader && !file.at("::="); file.takeWhile(isSpace)) {
        const std::string_view word = takeXmlName(file);
        isGrammarHeader = word == "grammar";
        if (word.empty()) {
            break;
        }
    }
    if (file.at("::=")) {
        return false;
    }
    if (file.accept("=")) {
        return report(reading::rexOtherNotation, {hasTerminators(file) ? "ISO EBNF" : "ABNF"});
    }
    if (file.accept("->") || file.accept("→")) {
        return report(reading::rexGivenBnf, {});
    }
    return (isGrammarHeader || (file.accept(":") && !isOneOf(file.peek(), ":="))) &&
           report(reading::rexOtherNotation, {"ANTLR"});
}

/// W3C's notation is REx's, but with no line between syntax and tokens. Some write ISO's with `::=` too.
bool reportByBodies(Cursor file, Reporter& reporter) {
    Diagnostics ignored;
    Reporter silent(ignored);
    Input input(file, scan(file, silent), silent);
    if (input.at(Kind::Class) && input.at(Kind::Defines, 2)) {
        reporter.report(reading::rexNumberedRule, input.peek().span, {input.excerptOf(input.peek())});
        return true;
    }
    const bool mayBeIso = hasTerminators(file);
    for (; !input.at(Kind::End); input.take()) {
        if (mayBeIso && input.at(Kind::Invalid) && isAmong(input.text(input.peek()), {"{", ","})) {
            reporter.report(reading::rexOtherNotation, input.peek().span, {"ISO EBNF"});
            return true;
        }
        if (input.at(Kind::Class) || input.at(Kind::CharacterCode) || input.at(Kind::Minus)) {
            reporter.report(reading::rexGivenW3c, input.peek().span, {input.excerptOf(input.peek())});
            return true;
        }
    }
    return false;
}

} // namespace

bool reportOtherNotation(Cursor file, Reporter& reporter) {
    if (has(file.rest(), "<?TOKENS?>")) {
        return false;
    }
    return reportByFirstRule(file, reporter) || (has(file.rest(), "::=") && reportByBodies(file, reporter));
}

} // namespace pw::rex
