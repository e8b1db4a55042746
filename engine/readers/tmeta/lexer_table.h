#pragma once

#include "readers/tmeta/blitz_strings.h"

namespace pw::tmeta {

/// In the order of the parameters of `TLexRule.Create`.
enum class Role : uint8_t { Pattern, Action, Result, Mode, StartClass, None };

enum class Action : uint8_t { Store, Discard, Mode, Error, Incl };

/// One call in `TLexer.withRules([...])`.
struct TableRule {
    bool isLiteral = false;
    BlitzString pattern;
    Action action = Action::Store;
    BlitzString result;
    std::string mode;
    std::string startClass;
};

/// Reads the table of lexer rules, in the light of what the rest of the file declares.
class LexerTable {
public:
    explicit LexerTable(Reporter& reporter) : m_reporter(reporter), m_strings(reporter) {}

    /// Takes a declaration of strings, of a name for an action, or of a function such as `R`, if one
    /// comes next.
    bool acceptDeclaration(BlitzInput& input);
    /// What the fourth argument of `R` is, whatever the file declares.
    void setFourth(Role role) { m_fourth = role; }

    /// Just after `withRules`.
    std::vector<TableRule> read(BlitzInput& input);

private:
    struct Maker {
        bool isLiteral;
        std::vector<Role> parameters;
    };

    static std::optional<Maker> acceptLibraryMaker(BlitzInput& input);
    void readFunction(BlitzInput& input);
    std::optional<Maker> acceptMaker(BlitzInput& input) const;
    bool readCall(BlitzInput& input);
    bool readArgument(BlitzInput& input, Role role, TableRule& rule);
    bool readAction(BlitzInput& input, TableRule& rule);

    Reporter& m_reporter;
    BlitzStrings m_strings;
    std::map<std::string, Maker> m_makers;
    std::map<std::string, std::string> m_actionAliases;
    std::optional<Role> m_fourth;
    std::vector<TableRule> m_rules;
    /// The rules whose start class is a fourth argument that may be a mode instead.
    std::vector<size_t> m_undecided;
};

} // namespace pw::tmeta
