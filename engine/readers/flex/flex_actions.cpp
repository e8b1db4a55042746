#include "readers/flex/flex_actions.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_flex.h"
#include "readers/common/characters.h"

namespace pw::flex {
namespace {

/// Thrown when the paths through an action disagree.
struct Conditional {};

struct UnknownReturn {
    std::string expression;
};

/// One way through an action, so far.
struct Path {
    /// `Jumped` is after a `break` or `continue`, until the loop or the action that it leaves ends.
    enum class State : uint8_t { Running, Jumped, Returned };

    State state = State::Running;
    bool hasComplained = false;
    Result result;
    std::vector<std::pair<ModeChange::Kind, ModeId>> modeChanges;
    bool operator==(const Path&) const = default;
};

using Paths = std::vector<Path>;

void join(Paths& paths, const Paths& more) {
    constexpr size_t mostPaths = 32;
    for (const Path& path : more) {
        if (std::find(paths.begin(), paths.end(), path) == paths.end()) {
            paths.push_back(path);
        }
    }
    if (paths.size() > mostPaths) {
        throw Conditional{};
    }
}

template <class Change>
void changeRunning(Paths& paths, Change change) {
    for (Path& path : paths) {
        if (path.state == Path::State::Running) {
            change(path);
        }
    }
}

void leave(Paths& paths, Path::State state, Result result = {}) {
    changeRunning(paths, [&](Path& path) {
        path.state = state;
        path.result = result;
    });
}

bool reportsError(std::string_view function) {
    const std::string name = asciiLowerCase(function);
    return name.ends_with("error") && !isAmong(name, {"strerror", "ferror"});
}

class PathFinder {
public:
    PathFinder(CodeView code, const File& file, const ReturnedValues& values, const HostLibrary& library)
        : m_code(code), m_file(file), m_values(values), m_library(library),
          m_hasReturn(std::ranges::find(code, "return", &HostLexeme::text) != code.end()) {}

    Paths find() {
        Paths paths(1);
        while (m_at < m_code.size()) {
            statement(paths);
        }
        return paths;
    }

private:
    bool accept(std::string_view text) {
        const bool isThere = isAt(m_code, m_at, text);
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    [[noreturn]] void fail(size_t at) const {
        throw Unreadable{std::string(m_code[std::min(at, m_code.size() - 1)].text)};
    }

    void statement(Paths& paths) {
        if (++m_depth > limits::nesting || m_at == m_code.size()) {
            fail(m_at);
        }
        const size_t begin = m_at;
        if (accept("{")) {
            while (!accept("}")) {
                statement(paths);
            }
        } else if (accept("if")) {
            branch(paths);
        } else if (accept("do") || accept("while") || accept("for") || accept("switch")) {
            loop(m_code[begin].text, paths);
        } else if (accept("case") || accept("default")) {
            caseLabel(paths);
        } else if (accept("catch")) {
            condition();
            optionalStatement(paths);
        } else if (!accept("try")) {
            simpleStatement(takeSimpleStatement(), paths);
        }
        --m_depth;
    }

    CodeView condition() {
        const size_t close = isAt(m_code, m_at, "(") ? closerOf(m_code, m_at) : m_code.size();
        if (close == m_code.size()) {
            fail(m_at - 1);
        }
        const CodeView inside = m_code.subspan(m_at + 1, close - m_at - 1);
        checkExpression(inside);
        m_at = close + 1;
        return inside;
    }

    void optionalStatement(Paths& paths) {
        Paths taken = paths;
        statement(taken);
        join(paths, taken);
    }

    void branch(Paths& paths) {
        condition();
        Paths taken = paths;
        statement(taken);
        if (accept("else")) {
            statement(paths);
        }
        join(paths, taken);
    }

    void loop(std::string_view keyword, Paths& paths) {
        Paths inside;
        std::copy_if(paths.begin(), paths.end(), std::back_inserter(inside),
                     [](const Path& path) { return path.state == Path::State::Running; });
        const size_t changesBefore = m_modeChangeCount;
        bool runsOnce = keyword == "switch";
        if (keyword == "do") {
            std::erase_if(paths, [](const Path& path) { return path.state == Path::State::Running; });
            statement(inside);
            if (!accept("while")) {
                fail(m_at);
            }
            runsOnce = isAmong(joined(condition()), {"0", "false"});
            accept(";");
        } else {
            condition();
            m_switchEntries.push_back(inside);
            statement(inside);
            m_switchEntries.pop_back();
        }
        if (!runsOnce && m_modeChangeCount != changesBefore) {
            throw Conditional{};
        }
        for (Path& path : inside) {
            path.state = path.state == Path::State::Jumped ? Path::State::Running : path.state;
        }
        join(paths, inside);
    }

    void caseLabel(Paths& paths) {
        const size_t keyword = m_at - 1;
        while (m_at < m_code.size() && (!accept(":") || accept(":"))) {
            ++m_at;
        }
        if (m_switchEntries.empty()) {
            fail(keyword);
        }
        join(paths, m_switchEntries.back());
    }

    CodeView takeSimpleStatement() {
        const size_t begin = m_at;
        while (m_at < m_code.size() && !isAmong(m_code[m_at].text, {";", "}"})) {
            m_at = std::min((isOpener(m_code[m_at]) ? closerOf(m_code, m_at) : m_at) + 1, m_code.size());
        }
        const CodeView code = m_code.subspan(begin, m_at - begin);
        if (!accept(";") && code.empty()) {
            fail(m_at);
        }
        return code;
    }

    void simpleStatement(CodeView code, Paths& paths) {
        if (code.empty()) {
            return;
        }
        const std::string_view first = code.front().text;
        const CodeView rest = code.subspan(1);
        if (isAmong(first, {"BEGIN", "yy_push_state", "yy_pop_state"})) {
            changeMode(first, rest, paths);
            return;
        }
        checkExpression(first == "return" || first == "yyterminate" ? rest : code);
        if (first == "return") {
            const std::optional<Result> result = m_values.read(rest);
            leave(paths, Path::State::Returned, result ? *result : throw UnknownReturn{joined(rest)});
        } else if (first == "yyterminate") {
            leave(paths, Path::State::Returned, {Result::Kind::Token, endOfInput});
        } else if (isAmong(first, {"throw", "exit", "_exit", "abort", "longjmp", "YY_FATAL_ERROR"})) {
            leave(paths, Path::State::Returned, {Result::Kind::Error});
        } else if (isAmong(first, {"break", "continue", "YY_BREAK"})) {
            leave(paths, Path::State::Jumped);
        } else {
            callStatement(code, paths);
        }
    }

    /// Whether a statement looks like a macro from some header, which could hold anything.
    bool mayBeMacro(CodeView code) const {
        const std::string_view name = code.front().text;
        if (code.front().kind != HostLexeme::Kind::Name || name == "ECHO" || m_library.isFunction(name)) {
            return false;
        }
        if (!isAt(code, 1, "(")) {
            return code.size() == 1;
        }
        const auto namesToken = [&](const HostLexeme& each) {
            return m_values.readName(each.text).has_value();
        };
        return std::ranges::none_of(name, isLower) || (!m_hasReturn && std::ranges::any_of(code, namesToken));
    }

    void callStatement(CodeView code, Paths& paths) const {
        if (mayBeMacro(code)) {
            throw Unreadable{std::string(code.front().text)};
        }
        const auto call = std::find_if(code.begin(), code.end(),
                                       [](const HostLexeme& each) { return isAmong(each.text, {"(", "="}); });
        if (call != code.begin() && call != code.end() && call->text == "(" &&
            reportsError((call - 1)->text)) {
            changeRunning(paths, [](Path& path) { path.hasComplained = true; });
        }
    }

    void checkExpression(CodeView code) const {
        for (size_t at = 0; at < code.size(); ++at) {
            if (m_library.disturbsLexer(code, at) ||
                isAmong(code[at].text, {"return", "goto", "yyterminate"})) {
                // What stands before a keyword in one statement is a macro, or a label.
                throw Unreadable{std::string(code[code[at].text == "return" ? 0 : at].text)};
            }
        }
    }

    void changeMode(std::string_view command, CodeView arguments, Paths& paths) {
        const std::string call =
            std::string(command) + (isAt(arguments, 0, "(") ? "" : " ") + joined(arguments);
        if (isAt(arguments, 0, "(") && closerOf(arguments, 0) + 1 == arguments.size()) {
            arguments = splitAtCommas(arguments.subspan(1, arguments.size() - 2)).front();
        } else if (command != "BEGIN") {
            throw Unreadable{call};
        }
        std::pair change(ModeChange::Kind::Pop, initialMode);
        if (command != "yy_pop_state") {
            std::string name = joined(arguments);
            std::erase_if(name, [](char each) { return isOneOf(each, "()"); });
            const auto mode = m_file.modeIds.find(name == "0" ? "INITIAL" : name);
            if (mode == m_file.modeIds.end()) {
                throw Unreadable{call};
            }
            change = {command == "BEGIN" ? ModeChange::Kind::Switch : ModeChange::Kind::Push, mode->second};
        }
        if (++m_modeChangeCount > limits::nesting) {
            throw Unreadable{call};
        }
        changeRunning(paths, [&](Path& path) { path.modeChanges.push_back(change); });
    }

    CodeView m_code;
    const File& m_file;
    const ReturnedValues& m_values;
    const HostLibrary& m_library;
    bool m_hasReturn;

    size_t m_at = 0;
    uint32_t m_depth = 0;
    size_t m_modeChangeCount = 0;
    /// The paths that reach each enclosing switch or loop.
    std::vector<Paths> m_switchEntries;
};

Meaning agreedMeaning(Paths paths) {
    for (Path& path : paths) {
        const bool givesNoToken =
            path.result == Result{} || path.result == Result{Result::Kind::Token, endOfInput};
        if (path.hasComplained && givesNoToken) {
            path.result = {Result::Kind::Error};
        }
    }
    const auto isError = [](const Path& path) { return path.result.kind == Result::Kind::Error; };
    if (std::all_of(paths.begin(), paths.end(), isError)) {
        return {{Result::Kind::Error}};
    }
    const bool mayFail = std::erase_if(paths, isError) > 0;
    const Path& first = paths.front();
    const bool allAgree = std::all_of(paths.begin(), paths.end(), [&](const Path& path) {
        return path.result == first.result && path.modeChanges == first.modeChanges;
    });
    if (!allAgree || (mayFail && first.result.kind == Result::Kind::Nothing)) {
        throw Conditional{};
    }
    Meaning meaning{first.result};
    for (const auto& [kind, target] : first.modeChanges) {
        meaning.modeChanges.push_back({kind, target});
    }
    return meaning;
}

} // namespace

std::optional<Meaning> ActionReader::read(Span action, Reporter& reporter) {
    try {
        const Code code = m_library.expand(m_text.within(action));
        return agreedMeaning(PathFinder(code, m_file, m_values, m_library).find());
    } catch (const Unreadable& unreadable) {
        // Statements that only the preprocessor makes whole are cut off at a brace.
        const bool isCutOff =
            unreadable.cause == "}" && m_text.text(action).find('#') != std::string_view::npos;
        reporter.report(reading::unreadableAction, action,
                        {m_answersName, isCutOff ? "#if" : excerpt(unreadable.cause)});
    } catch (const UnknownReturn& unknown) {
        reporter.report(reading::unreadableReturn, action, {m_answersName, excerpt(unknown.expression)});
    } catch (const Conditional&) {
        reporter.report(reading::conditionalAction, action, {m_answersName});
    }
    return std::nullopt;
}

} // namespace pw::flex
