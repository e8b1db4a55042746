#include "readers/tmeta/lexer_table.h"

#include "diagnostics/reading_problems_tmeta.h"
#include "readers/common/scanning.h"

#include <array>
#include <set>

namespace pw::tmeta {
namespace {

constexpr std::array<std::string_view, 5> actionNames{"store", "discard", "mode", "error", "incl"};

/// After an opening parenthesis: the first word of each item, up to the closer.
std::vector<std::string> takeListHeads(BlitzInput& input) {
    std::vector<std::string> heads{input.keyOf(input.peek())};
    while (!input.at(Blitz::End) && !input.acceptWords({")"})) {
        if (input.acceptWords({","})) {
            heads.push_back(input.keyOf(input.peek()));
        } else {
            input.skipBalanced();
        }
    }
    return heads;
}

} // namespace

bool LexerTable::acceptDeclaration(BlitzInput& input) {
    if (input.atWords({"Function", "", ":", "TLexRule", "("})) {
        readFunction(input);
        return true;
    }
    if (input.acceptWords({"Const"}) || input.acceptWords({"Global"}) || input.acceptWords({"Local"})) {
        m_strings.readDeclarations(input);
        return true;
    }
    if (!input.atWords({"", "(", "", ":", "TLexer", ")", "=", "TLexAction", ".", ""})) {
        return false;
    }
    const std::string alias = input.keyOf(input.take());
    m_actionAliases[alias] = input.keyOf(input.peek(8));
    return true;
}

std::optional<LexerTable::Maker> LexerTable::acceptLibraryMaker(BlitzInput& input) {
    using enum Role;
    if (input.acceptWords({"TLexRule", ".", "Create", "("})) {
        return Maker{false, {Pattern, Action, Result, Mode, StartClass}};
    }
    if (input.acceptWords({"TLexRule", ".", "CreateSimple", "("})) {
        return Maker{true, {Pattern, Action, Result, Mode}};
    }
    return std::nullopt;
}

void LexerTable::readFunction(BlitzInput& input) {
    const std::string name = input.keyOf(input.peek(1));
    input.acceptWords({"Function", "", ":", "TLexRule", "("});
    const std::vector<std::string> parameters = takeListHeads(input);
    const std::optional<Maker> inner =
        input.acceptWords({"Return"}) ? acceptLibraryMaker(input) : std::nullopt;
    if (!inner) {
        return;
    }
    std::vector<std::string> arguments = takeListHeads(input);
    arguments.resize(inner->parameters.size());
    Maker maker{inner->isLiteral, {}};
    for (const std::string& parameter : parameters) {
        const auto position =
            static_cast<size_t>(std::ranges::find(arguments, parameter) - arguments.begin());
        maker.parameters.push_back(position < arguments.size() ? inner->parameters[position] : Role::None);
    }
    m_makers.emplace(name, std::move(maker));
}

std::optional<LexerTable::Maker> LexerTable::acceptMaker(BlitzInput& input) const {
    using enum Role;
    const std::string name = input.keyOf(input.peek());
    const auto declared = m_makers.find(name);
    if ((declared == m_makers.end() && name != "r" && name != "s") || !input.acceptWords({"", "("})) {
        return acceptLibraryMaker(input);
    }
    if (name == "r" && m_fourth) {
        return Maker{false, {Pattern, Action, Result, *m_fourth}};
    }
    if (declared != m_makers.end()) {
        return declared->second;
    }
    return Maker{name == "s", {Pattern, Action, Result, name == "s" ? Mode : StartClass}};
}

std::vector<TableRule> LexerTable::read(BlitzInput& input) {
    input.acceptWords({"("});
    if (!input.acceptWords({"["})) {
        input.reportMissing(reading::expectedText, {"["});
        return {};
    }
    const uint32_t opener = input.previous().span.begin;
    while (!input.acceptWords({"]"})) {
        if (input.at(Blitz::End)) {
            reportUnclosed(m_reporter, opener, "[", "]");
            break;
        }
        const uint32_t begin = input.peek().span.begin;
        if (!readCall(input)) {
            while (!input.at(Blitz::End) && !input.atWords({"]"}) &&
                   (input.peek().span.begin == begin || !input.beginsLine())) {
                input.take();
            }
        } else if (!input.acceptWords({","}) && !input.atWords({"]"}) && !input.at(Blitz::End)) {
            input.reportMissing(reading::expectedText, {","});
        }
    }
    std::set<std::string_view> modes;
    for (const TableRule& rule : m_rules) {
        if (rule.action == Action::Mode) {
            modes.insert(rule.result.text);
        }
    }
    for (const size_t number : m_undecided) {
        if (TableRule& rule = m_rules[number]; modes.contains(rule.startClass)) {
            std::swap(rule.mode, rule.startClass);
        }
    }
    return std::move(m_rules);
}

bool LexerTable::readCall(BlitzInput& input) {
    const BlitzLexeme head = input.peek();
    const std::optional<Maker> maker = acceptMaker(input);
    if (!maker) {
        reportUnexpected(input, reading::tmeta::expectedLexerRule, m_reporter);
        return false;
    }
    TableRule rule{.isLiteral = maker->isLiteral};
    size_t count = 0;
    for (; count == 0 || input.acceptWords({","}); ++count) {
        if (count == maker->parameters.size()) {
            m_reporter.report(reading::tmeta::tooManyArguments, input.peek().span, {input.excerptOf(head)});
            return false;
        }
        if (!readArgument(input, maker->parameters[count], rule)) {
            return false;
        }
    }
    if (count < 2 || !input.acceptWords({")"})) {
        input.reportMissing(reading::expectedText, {count < 2 ? "," : ")"});
        return false;
    }
    if (input.keyOf(head) == "r" && !m_fourth && !m_makers.contains("r")) {
        m_undecided.push_back(m_rules.size());
    }
    m_rules.push_back(std::move(rule));
    return true;
}

bool LexerTable::readArgument(BlitzInput& input, Role role, TableRule& rule) {
    if (role == Role::Action) {
        return readAction(input, rule);
    }
    if (role != Role::Pattern && (input.atWords({","}) || input.acceptWords({"Null"}))) {
        return true;
    }
    std::optional<BlitzString> string = m_strings.expect(input);
    if (!string) {
        return false;
    }
    if (role == Role::Pattern || role == Role::Result) {
        (role == Role::Pattern ? rule.pattern : rule.result) = std::move(*string);
    } else if (role != Role::None) {
        (role == Role::Mode ? rule.mode : rule.startClass) = std::move(string->text);
    }
    return true;
}

bool LexerTable::readAction(BlitzInput& input, TableRule& rule) {
    const bool isQualified = input.acceptWords({"TLexAction", "."});
    const std::string written = input.keyOf(input.peek());
    const auto alias = isQualified ? m_actionAliases.end() : m_actionAliases.find(written);
    const auto* found =
        std::ranges::find(actionNames, alias == m_actionAliases.end() ? written : alias->second);
    if (found == actionNames.end()) {
        reportUnexpected(input, reading::tmeta::unsupportedAction, m_reporter);
        return false;
    }
    input.take();
    rule.action = static_cast<Action>(found - actionNames.begin());
    return true;
}

} // namespace pw::tmeta
