#include "output/trace_xml.h"

#include "output/writer.h"
#include "pipeline/compilation.h"
#include "run/rescan.h"
#include "runtime/xml.h"
#include "tables/tables.h"
#include "text/utf8.h"

#include <deque>
#include <numeric>

namespace pw {
namespace {

using Kind = Step::Kind;

/// An empty element on a line of its own, which is complete once `close` is called.
class Tag {
public:
    Tag(pw_writer* writer, std::string_view opening) : m_writer(writer) { write(writer, opening); }

    /// An empty value is left out.
    Tag& with(std::string_view name, std::string_view value) {
        if (!value.empty()) {
            write(m_writer, " ");
            write(m_writer, name);
            write(m_writer, "=\"");
            pw_write_xml_text(m_writer, value.data(), 0, value.size(), true);
            write(m_writer, "\"");
        }
        return *this;
    }
    Tag& with(std::string_view name, uint32_t value) { return with(name, std::to_string(value)); }
    void close(std::string_view closing = "/>\n") { write(m_writer, closing); }

private:
    pw_writer* m_writer;
};

std::string_view symbolName(const Parser& parser, uint32_t symbol) {
    const Grammar& grammar = parser.compilation().grammar;
    if (symbol != indexOf(endOfInput)) {
        return parser.tables().name(symbol);
    }
    return grammar.acceptsPrefix ? std::string_view("%OTHER") : grammar.tokens[endOfInput].displayName();
}

/// Writes the `tokenize` elements.
class ScanWriter {
public:
    ScanWriter(pw_writer* writer, const Parser& parser, std::string_view input)
        : m_writer(writer), m_parser(parser), m_input(input) {}

    void writeMatch(const Step& step, ModeId mode) {
        writeCharacters(step.span.begin, mode);
        const Grammar& grammar = m_parser.compilation().grammar;
        std::string_view result =
            step.kind == Kind::Token ? symbolName(m_parser, step.subject) : resultOf(step.subject);
        if (step.kind == Kind::Skip && grammar.whitespace &&
            lexerRule(step.subject)[PW_RULE_OUTCOME] == PW_SKIPS_BY_RULE) {
            result = grammar.rules[grammar.whitespace->rule].name;
        }
        Tag(m_writer, "    <done")
            .with("result", result)
            .with("begin", offsetOf(step.span.begin))
            .with("end", offsetOf(step.span.end))
            .close(closing);
    }

    void writeFailure(const FailedScan& scan) {
        const std::vector<CharacterStep> read = writeCharacters(scan.begin, scan.mode);
        Tag(m_writer, "    <fail")
            .with("begin", offsetOf(scan.begin))
            .with("end", offsetOf(read.empty() ? scan.begin : read.back().span.begin))
            .with("state", read.empty() ? 0 : read.back().from)
            .close(closing);
    }

private:
    static constexpr std::string_view closing = "/>\n  </tokenize>\n";

    const pw_cell* lexerRule(uint32_t number) const {
        return m_parser.tables().view().lexer_rules + (size_t{number} * PW_RULE_SIZE);
    }

    std::string_view resultOf(uint32_t number) const {
        const pw_cell* rule = lexerRule(number);
        if (rule[PW_RULE_OUTCOME] == PW_GIVES_TOKEN || rule[PW_RULE_TOKEN] != PW_END_TOKEN) {
            return symbolName(m_parser, rule[PW_RULE_TOKEN]);
        }
        return rule[PW_RULE_OUTCOME] == PW_SKIPS ? "%SKIP" : "%ERROR";
    }

    /// REx counts code points.
    uint32_t offsetOf(uint32_t byte) {
        const auto begins = [&](uint32_t at) { return (m_input[at] & 0xC0) == 0x80 ? 0U : 1U; };
        while (m_byte < byte) {
            m_offset += begins(m_byte++);
        }
        while (m_byte > byte) {
            m_offset -= begins(--m_byte);
        }
        return m_offset;
    }

    std::vector<CharacterStep> writeCharacters(uint32_t begin, ModeId mode) {
        Tag(m_writer, "  <tokenize").with("tokenset", indexOf(mode)).close(">\n");
        // Where tokens are listed before parsing, the steps do not know their modes.
        const bool isListed = (m_parser.tables().view().features & PW_LISTS_TOKENS) != 0;
        std::vector<CharacterStep> read =
            rescan(m_parser.tables(), m_input, begin, mode, isListed ? 0 : UINT32_MAX);
        for (const CharacterStep& step : read) {
            const std::string_view text = m_input.substr(step.span.begin, step.span.size());
            const char32_t codePoint = text.empty() ? 0 : decodeUtf8(text).codePoint;
            Tag(m_writer, "    <next")
                .with("state", step.from)
                .with("offset", offsetOf(step.span.begin))
                .with("char", codePoint >= ' ' && codePoint <= '~' ? text : "")
                .with("codepoint", codePoint)
                .with("class", step.byteClass)
                .with("result", step.rule ? resultOf(*step.rule) : "")
                .close();
        }
        return read;
    }

    pw_writer* m_writer;
    const Parser& m_parser;
    std::string_view m_input;
    uint32_t m_byte = 0;
    uint32_t m_offset = 0;
};

/// Writes the `parse` and `try` elements. It must see every step, in order.
class ParseWriter {
public:
    ParseWriter(pw_writer* writer, const Parser& parser, const Timeline& timeline)
        : m_writer(writer), m_parser(parser), m_compilation(parser.compilation()), m_timeline(timeline) {}

    void writeStep(uint32_t number) {
        const Step& step = m_timeline[number];
        if (m_compilation.lr) {
            writeLrStep(step, m_timeline[number - 1].state);
        }
        trackLookahead(number);
        if (m_compilation.topDown) {
            writeTopDownStep(step, m_compilation.topDown->program);
        }
    }

    /// A shift waits to be written, as one with the reduction or the end that may come of it.
    void writeWaitingShift(std::string_view action = "shift") {
        if (m_shift) {
            lrTag(*m_shift, action).close();
        }
        m_shift.reset();
    }

private:
    struct Situation {
        StateId state;
        std::string input;
    };

    void trackLookahead(uint32_t number) {
        const Step& step = m_timeline[number];
        if (step.kind == Kind::Token) {
            m_held.push_back(step.subject);
        } else if ((step.kind == Kind::Match || step.kind == Kind::Shift) && !m_held.empty()) {
            m_held.pop_front();
        } else if (step.kind == Kind::Backtrack || step.kind == Kind::Recall) {
            m_held.clear();
        }
        if (const std::optional<uint32_t> held = m_timeline.lookaheadAfter(number); held && m_held.empty()) {
            m_held.push_back(m_timeline[*held].subject);
        }
    }

    std::string withLookahead(std::string_view first = {}) const {
        std::string names(first);
        for (const uint32_t token : m_held) {
            names.append(names.empty() ? "" : " ").append(symbolName(m_parser, token));
        }
        return names;
    }

    void writeTopDownStep(const Step& step, const Program& program) {
        const auto writeEvent = [&](bool isOnTrial, std::string_view event, std::string_view name) {
            Tag(m_writer, isOnTrial ? "  <try" : "  <parse")
                .with(event, name)
                .with("input", withLookahead())
                .close();
        };
        if (step.kind == Kind::Match) {
            writeEvent(m_timeline[step.below].subject != 0, "terminal", symbolName(m_parser, step.subject));
        } else if (step.kind == Kind::Enter || step.kind == Kind::Leave) {
            if (const Rule& rule = m_compilation.grammar.rules[program.ruleAt(indexOf(step.state))];
                !rule.isHidden) {
                writeEvent(step.subject != 0,
                           step.kind == Kind::Enter ? "startnonterminal" : "endnonterminal", rule.name);
            }
        }
    }

    Tag lrTag(const Situation& situation, std::string_view action) const {
        return Tag(m_writer, "  <parse")
            .with("state", indexOf(situation.state))
            .with("input", situation.input)
            .with("action", action);
    }

    void writeLrStep(const Step& step, StateId before) {
        if (step.kind == Kind::Reduce) {
            writeReduction(step, before);
            return;
        }
        const bool endsWithShift = step.kind == Kind::Accept && m_shift;
        writeWaitingShift(endsWithShift ? "accept" : "shift");
        if (step.kind == Kind::Shift) {
            m_shift = {before, withLookahead()};
            m_childCounts.push_back(1);
        } else if (!step.isScan() && !endsWithShift && (step.kind == Kind::Accept || !m_held.empty())) {
            lrTag({before, withLookahead()}, step.kind == Kind::Accept ? "accept" : "fail").close();
        }
    }

    /// The rules that lowering made do not show, and their children count for the rule that holds them.
    void writeReduction(const Step& step, StateId before) {
        const LoweredGrammar& grammar = m_compilation.analysis()->grammar;
        const Production& production = grammar.productions.at(step.subject);
        const Symbol& left = grammar.symbols[production.left];
        const auto children = m_childCounts.end() - production.length;
        const uint32_t count = std::accumulate(children, m_childCounts.end(), 0U);
        m_childCounts.erase(children, m_childCounts.end());
        m_childCounts.push_back(left.isHidden ? count : 1);
        const bool readsToken =
            m_parser.tables().view().lr_states[(indexOf(before) * PW_LR_SIZE) + PW_LR_ACTIONS] != 0;
        if (left.isHidden || readsToken || production.length == 0) {
            writeWaitingShift();
        }
        if (!left.isHidden) {
            lrTag(m_shift.value_or(Situation{before, withLookahead()}), m_shift ? "shift reduce" : "reduce")
                .with("nonterminal", left.name)
                .with("count", count)
                .close();
            m_shift = {m_timeline[step.below].state, withLookahead(left.name)};
        }
    }

    pw_writer* m_writer;
    const Parser& m_parser;
    const Compilation& m_compilation;
    const Timeline& m_timeline;
    /// Tokens that are read but not yet taken.
    std::deque<uint32_t> m_held;
    std::optional<Situation> m_shift;
    /// For each entry of the LR stack, how many children it gives its parent.
    std::vector<uint32_t> m_childCounts;
};

/// Our lexer gives the end of the input in any set of tokens, and the parser then fails. REx's lexer fails
/// itself.
bool isUnwantedEnd(const Parser& parser, const Timeline& timeline, uint32_t number) {
    const Compilation& compilation = parser.compilation();
    return timeline[number].kind == Kind::Token && timeline[number].subject == indexOf(endOfInput) &&
           compilation.lexerOverSets && compilation.grammar.acceptsPrefix &&
           !compilation.lexerOverSets->modes[timeline.modeOf(number)].mayEndAnywhere;
}

} // namespace

void writeTraceXml(const Parser& parser, const Run& run, std::string_view input, const Sink& sink) {
    const Timeline& timeline = run.timeline;
    writeTo(sink, [&](pw_writer* writer) {
        ScanWriter scans(writer, parser, input);
        ParseWriter steps(writer, parser, timeline);
        auto failure = timeline.failedScans().begin();
        write(writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<trace>\n");
        for (uint32_t number = 1; number < timeline.size(); ++number) {
            for (; failure != timeline.failedScans().end() && failure->nextStep <= number; ++failure) {
                steps.writeWaitingShift();
                scans.writeFailure(*failure);
            }
            if (isUnwantedEnd(parser, timeline, number)) {
                steps.writeWaitingShift();
                scans.writeFailure({number, timeline[number].span.begin, timeline.modeOf(number)});
                while (number + 1 < timeline.size() && timeline[number + 1].kind != Kind::Backtrack) {
                    ++number;
                }
                continue;
            }
            steps.writeStep(number);
            if (timeline[number].isScan()) {
                scans.writeMatch(timeline[number], timeline.modeOf(number));
            }
        }
        write(writer, run.error ? "" : "</trace>\n");
    });
}

} // namespace pw
