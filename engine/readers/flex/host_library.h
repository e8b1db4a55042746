#pragma once

#include "readers/flex/code_view.h"

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace pw::flex {

/// Thrown when the meaning of an action cannot be read.
struct Unreadable {
    /// The text to blame.
    std::string cause;
};

/// The macros and functions that a Flex file defines for its actions.
class HostLibrary {
public:
    /// The names in `kept` are never expanded.
    HostLibrary(Cursor text, const std::vector<Span>& code, std::set<std::string_view> kept);

    /// An action with its macros expanded, and `#if` turned into `if`. Throws `Unreadable`.
    Code expand(Cursor action);

    bool isFunction(std::string_view name) const { return m_functions.contains(name); }
    /// Whether `code[at]` calls something that moves the input or changes the start condition.
    bool disturbsLexer(CodeView code, size_t at) const;
    /// Whether the code, or a macro that it names, may return a token or disturb the lexer.
    bool steersLexer(Cursor text) const;
    /// The text of the macros that an action uses, and of the functions that give it a value or disturb the
    /// lexer. They are sorted by name.
    std::vector<std::string_view> definitionsUsedBy(Cursor action) const;

private:
    struct Macro {
        bool hasParameters = false;
        std::vector<std::string_view> parameters;
        Code body;
        /// Whether any definition of it can leave the action.
        bool matters = false;
        bool isRedefined = false;
    };

    void define(Cursor directive);
    void collectFunctions(CodeView code);
    void noteUses(std::string_view user, CodeView body);
    void findDisturbingFunctions();
    bool matters(std::string_view macro) const;
    void expandInto(CodeView code, Code& result);
    Code substitute(const Macro& macro, const std::vector<CodeView>& arguments);
    void spend(size_t work);

    std::set<std::string_view> m_kept;
    std::map<std::string_view, Macro> m_macros;
    std::set<std::string_view> m_functions;
    /// For each name, the functions and macros that mention it.
    std::map<std::string_view, std::vector<std::string_view>> m_users;
    std::set<std::string_view> m_disturbing;
    /// The macros, and the functions that return a value.
    std::set<std::string_view> m_valued;
    std::multimap<std::string_view, std::string_view> m_definitions;

    std::vector<std::string_view> m_expanding;
    size_t m_workLeft = 0;
    /// Owns the names that `##` makes.
    std::deque<std::string> m_pasted;
};

} // namespace pw::flex
