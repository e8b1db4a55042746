#include "readers/flex/flex_file.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_flex.h"
#include "readers/common/characters.h"
#include "readers/common/host_code.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"
#include "readers/flex/answers_file.h"

#include <utility>

namespace pw::flex {
namespace {

std::vector<ModeId> united(std::vector<ModeId> modes, const std::vector<ModeId>& more) {
    modes.insert(modes.end(), more.begin(), more.end());
    std::sort(modes.begin(), modes.end());
    modes.erase(std::unique(modes.begin(), modes.end()), modes.end());
    return modes;
}

class SectionReader {
public:
    SectionReader(Cursor text, File& file, PatternReader& patterns, Reporter& reporter)
        : m_cursor(text), m_reporter(reporter), m_file(file), m_patterns(patterns) {}

    void read() {
        const uint32_t earlierErrors = m_reporter.errorCount();
        m_file.modeIds.emplace("INITIAL", initialMode);
        for (; !m_cursor.atEnd() && !m_cursor.at("%%"); m_cursor.skipLine()) {
            readDefinitionLine();
        }
        if (!m_cursor.at("%%") && m_reporter.errorCount() == earlierErrors) {
            m_reporter.report(reading::flexWithoutRules, m_cursor.spanFrom(m_cursor.offset()));
        }
        for (m_cursor.skipLine(); !m_cursor.atEnd() && !m_cursor.at("%%"); m_cursor.acceptLineEnd()) {
            readRulesLine();
        }
        for (const Scope& scope : m_scopes) {
            reportUnclosed(m_reporter, scope.brace, "{", "}");
        }
        if (!m_sharing.rules.empty()) {
            m_reporter.report(reading::barWithoutRule, m_sharing.code);
        }
        m_cursor.skipLine();
        const uint32_t epilogue = m_cursor.offset();
        m_cursor.advance(SIZE_MAX);
        m_file.code.push_back(m_cursor.spanFrom(epilogue));
    }

private:
    struct Conditions {
        std::vector<ModeId> modes;
        /// As they are written.
        std::set<std::string_view> names;
    };
    struct Scope {
        Conditions conditions;
        uint32_t brace;
    };

    /// Takes a block in `%{ %}`, a comment, or indented lines of code, up to the end of a line.
    bool acceptCode(bool mayBeIndented) {
        const uint32_t begin = m_cursor.offset();
        const bool isIndented = !m_cursor.takeWhile(isBlank).empty();
        const uint32_t opener = m_cursor.offset();
        if (m_cursor.accept("%{")) {
            if (!skipCodePast(m_cursor, "%}")) {
                reportUnclosed(m_reporter, opener, "%{", "%}");
            }
        } else if (m_cursor.at("/*") || m_cursor.at("//")) {
            acceptComment(m_cursor, m_reporter);
        } else if (!m_cursor.atLineEnd() && !(isIndented && mayBeIndented)) {
            return false;
        }
        m_cursor.skipToLineEnd();
        // Neighbouring lines are one piece of code, as a macro or a function may span them.
        if (!m_file.code.empty() &&
            isAmong(m_cursor.text({m_file.code.back().end, begin}), {"\n", "\r\n", "\r"})) {
            m_file.code.back().end = m_cursor.offset();
        } else {
            m_file.code.push_back(m_cursor.spanFrom(begin));
        }
        return true;
    }

    void readDefinitionLine() {
        const uint32_t begin = m_cursor.offset();
        if (acceptCode(true) || m_cursor.accept("#line")) {
            return;
        }
        if (m_cursor.accept("%")) {
            readDirective(begin);
            return;
        }
        const std::string_view name = atName(m_cursor) ? takeName(m_cursor, "-") : "";
        const Span nameSpan = m_cursor.spanFrom(begin);
        if (name.empty()) {
            m_cursor.skipToLineEnd();
            m_reporter.report(reading::expectedDefinition, m_cursor.spanFrom(begin),
                              {excerpt(m_cursor.textFrom(begin))});
            return;
        }
        m_cursor.takeWhile(isBlank);
        const uint32_t patternBegin = m_cursor.offset();
        m_cursor.skipToLineEnd();
        const std::string_view pattern = trimmed(m_cursor.textFrom(patternBegin));
        if (pattern.empty()) {
            m_reporter.report(reading::definitionWithoutPattern, nameSpan, {std::string(name)});
        }
        m_patterns.define(
            name, nameSpan,
            m_cursor.within({patternBegin, patternBegin + static_cast<uint32_t>(pattern.size())}));
    }

    void readDirective(uint32_t begin) {
        const std::string name = asciiLowerCase(m_cursor.takeWhile(isLetter));
        m_cursor.takeWhile(isBlank);
        if (name == "option") {
            readOptions();
        } else if (name.starts_with('s') || name.starts_with('x')) {
            readConditions(name.starts_with('s'));
        } else if (name == "top" && m_cursor.at("{")) {
            const uint32_t brace = m_cursor.offset();
            if (!skipBracedCode(m_cursor)) {
                reportUnclosed(m_reporter, brace, "{", "}");
            }
            m_file.code.push_back({brace + 1, std::max(brace + 1, m_cursor.offset() - 1)});
        } else if (!isAmong(name, {"array", "pointer", "a", "c", "e", "k", "l", "n", "o", "p", "r", "t"})) {
            m_reporter.report(reading::unknownDirective, m_cursor.spanFrom(begin),
                              {excerpt(trimmed(m_cursor.textFrom(begin)))});
        }
    }

    /// Takes the next word of a directive's line. It is empty at the end of the line.
    std::string_view takeArgument() {
        m_cursor.takeWhile([](char next) { return isBlank(next) || next == ',' || next == '='; });
        const uint32_t begin = m_cursor.offset();
        if (m_cursor.at("\"")) {
            scanLiteral(m_cursor, m_reporter);
        } else if (acceptComment(m_cursor, m_reporter)) {
            return {};
        } else if (takeName(m_cursor, "-+").empty() && !m_cursor.atLineEnd()) {
            takeStrayText(m_cursor, m_reporter);
            return {};
        }
        return m_cursor.textFrom(begin);
    }

    Span spanOfArgument(std::string_view argument) const {
        return m_cursor.spanFrom(m_cursor.offset() - static_cast<uint32_t>(argument.size()));
    }

    void readOptions() {
        for (std::string_view word = takeArgument(); !word.empty(); word = takeArgument()) {
            const bool isOn = !word.starts_with("no");
            const std::string_view option = word.substr(isOn ? 0 : 2);
            if (isAmong(option, {"caseless", "case-insensitive"})) {
                m_patterns.setIgnoresCase(isOn);
            } else if (isAmong(option, {"caseful", "case-sensitive"})) {
                m_patterns.setIgnoresCase(!isOn);
            } else if (option == "default") {
                m_file.hasDefaultRule = isOn;
            } else if (isAmong(word, {"lex-compat", "posix-compat"})) {
                m_reporter.report(reading::unsupportedOption, spanOfArgument(word), {std::string(word)});
            }
        }
    }

    void readConditions(bool areInclusive) {
        for (std::string_view name = takeArgument(); !name.empty(); name = takeArgument()) {
            const auto [known, isNew] = m_file.modeIds.emplace(name, idAt<ModeId>(m_file.lexer.modes.size()));
            if (isNew) {
                m_file.lexer.modes.add({std::string(name), spanOfArgument(name)});
                if (areInclusive) {
                    m_inclusiveModes.push_back(known->second);
                }
            } else {
                m_reporter.report(reading::definitionRepeated, spanOfArgument(name), {std::string(name)});
            }
        }
    }

    /// Ends at the end of a line, or just inside a scope's brace.
    void readRulesLine() {
        // Once a rule has been seen, Flex takes an indented line for another.
        const bool isAboveRules = m_file.actions.empty() && m_sharing.rules.empty() && m_scopes.empty();
        if (const uint32_t begin = m_cursor.offset(); acceptCode(isAboveRules)) {
            if (isAboveRules) {
                m_file.prelude.push_back(m_cursor.spanFrom(begin));
            }
            return;
        }
        if (!m_scopes.empty() && m_cursor.accept("}")) {
            m_scopes.pop_back();
            return;
        }
        Conditions conditions = m_scopes.empty() ? Conditions() : m_scopes.back().conditions;
        if (m_cursor.at("<") && !m_cursor.at("<<EOF>>")) {
            conditions.modes = united(std::move(conditions.modes), takeConditionList(conditions.names));
            Cursor ahead = m_cursor;
            ahead.takeWhile(isSpace);
            const uint32_t brace = ahead.offset();
            if (ahead.accept("{") && !atName(ahead)) {
                m_cursor = ahead;
                m_scopes.push_back({std::move(conditions), brace});
                return;
            }
            m_cursor.takeWhile(isBlank);
        }
        readRule(std::move(conditions.modes), conditions.names);
    }

    std::vector<ModeId> takeConditionList(std::set<std::string_view>& names) {
        const uint32_t opener = m_cursor.offset();
        std::vector<ModeId> modes;
        m_cursor.advance();
        for (bool hasMore = true; hasMore; hasMore = m_cursor.accept(",")) {
            m_cursor.takeWhile(isSpace);
            const std::string_view name = m_cursor.accept("*") ? "*" : takeName(m_cursor, "-");
            names.insert(name);
            if (name == "*") {
                modes = m_file.lexer.allModes();
            } else if (const auto known = m_file.modeIds.find(name); known != m_file.modeIds.end()) {
                modes.push_back(known->second);
            } else if (name.empty()) {
                m_reporter.report(reading::expectedName, m_cursor.spanFrom(opener), {"<"});
                return modes;
            } else {
                m_reporter.report(reading::undeclaredCondition, spanOfArgument(name), {std::string(name)});
            }
            m_cursor.takeWhile(isBlank);
        }
        if (!m_cursor.accept(">")) {
            reportUnclosed(m_reporter, opener, "<", ">");
        }
        return modes;
    }

    void readRule(std::vector<ModeId> modes, const std::set<std::string_view>& conditions) {
        const uint32_t begin = m_cursor.offset();
        std::optional<LexerRule> rule;
        if (m_cursor.accept("<<EOF>>")) {
            rule = {.modes = modes.empty() ? m_file.lexer.allModes() : std::move(modes)};
        } else if (const std::optional<RulePattern> read = m_patterns.read(m_cursor)) {
            rule = {.pattern = read->pattern,
                    .trailing = read->trailing,
                    .onlyAtLineStart = read->onlyAtLineStart,
                    .modes = modes.empty() ? m_inclusiveModes : std::move(modes)};
        } else {
            m_cursor.takeWhile([](char next) { return !isSpace(next); });
        }
        if (rule) {
            rule->span = m_cursor.spanFrom(begin);
        }
        m_sharing.rules.push_back(
            {std::move(rule), m_cursor.spanFrom(begin), ruleKey(conditions, m_cursor.textFrom(begin))});
        m_cursor.takeWhile(isBlank);
        const bool sharesAction = m_cursor.at("|");
        m_sharing.code = takeAction();
        if (!sharesAction) {
            m_file.actions.push_back(std::exchange(m_sharing, {}));
        }
    }

    /// An action ends with the first line that leaves no brace open.
    Span takeAction() {
        const uint32_t begin = m_cursor.offset();
        if (m_cursor.at("%{")) {
            const bool isClosed =
                skipActionCode("%{", "%}", [](Cursor& code) { return skipCodePast(code, "%}"); });
            const Span inside{begin + 2, m_cursor.offset() - 2};
            m_cursor.skipToLineEnd();
            return isClosed ? inside : Span{begin, begin};
        }
        while (!m_cursor.atLineEnd()) {
            if (!m_cursor.at("{")) {
                takeHostLexeme(m_cursor);
            } else if (!skipActionCode("{", "}", skipBracedCode)) {
                return {begin, begin};
            }
        }
        return m_cursor.spanFrom(begin);
    }

    /// Code that is never closed is taken to end before the next line that starts in the first column.
    /// After the first such, the rest of the file goes with it. That keeps time linear.
    template <class Skip>
    bool skipActionCode(std::string_view opener, std::string_view closer, Skip skip) {
        Cursor resume = m_cursor;
        if (skip(m_cursor)) {
            return true;
        }
        reportUnclosed(m_reporter, resume.offset(), opener, closer);
        m_scopes.clear();
        if (!std::exchange(m_hasResumed, true)) {
            for (; !resume.atEnd(); resume.skipLine()) {
                resume.skipToLineEnd();
                m_cursor = resume;
                if (Cursor next = resume; next.acceptLineEnd() && !isSpace(next.peek()) && !next.at("}")) {
                    break;
                }
            }
        }
        return false;
    }

    Cursor m_cursor;
    Reporter& m_reporter;
    File& m_file;
    PatternReader& m_patterns;
    /// The rules that wait for an action.
    Action m_sharing;
    std::vector<ModeId> m_inclusiveModes{initialMode};
    std::vector<Scope> m_scopes;
    bool m_hasResumed = false;
};

} // namespace

std::vector<ModeId> Action::modes() const {
    std::vector<ModeId> modes;
    for (const RuleText& text : rules) {
        if (text.rule) {
            modes = united(std::move(modes), text.rule->modes);
        }
    }
    return modes;
}

void readSections(Cursor text, File& file, PatternReader& patterns, Reporter& reporter) {
    SectionReader(text, file, patterns, reporter).read();
}

} // namespace pw::flex
