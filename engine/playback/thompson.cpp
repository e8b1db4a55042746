#include "playback/thompson.h"

#include "convert/pwg_pattern_writer.h"
#include "lexer/utf8_automaton.h"
#include "playback/script.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

namespace pw::play {
namespace {

class ThompsonText {
    Q_DECLARE_TR_FUNCTIONS(ThompsonText)
};

bool isBeyondAscii(const CharSet& set) {
    return !set.isEmpty() && set.ranges().back().last > 0x7F;
}

bool hasHighBytes(const Expressions& expressions) {
    IdVector<PatternId, bool> has;
    for (uint32_t index = 0; index < expressions.patterns.count(); ++index) {
        const Pattern& pattern = expressions.patterns[idAt<PatternId>(index)];
        has.push_back((pattern.kind == Pattern::Kind::Byte && isBeyondAscii(pattern.set)) ||
                      std::ranges::any_of(pattern.parts, [&](PatternId part) -> bool { return has[part]; }));
    }
    return std::ranges::any_of(expressions.all,
                               [&](const Expressions::One& one) -> bool { return has[one.pattern]; });
}

/// Algorithm 3.23 of the Dragon book. A piece's start is numbered before its parts, and its end after them.
class Thompson {
public:
    Thompson(const Expressions& expressions, const Cancellation& cancellation)
        : m_expressions(expressions), m_lexer{.patterns = expressions.patterns}, m_writer(m_lexer),
          m_script(ThompsonText::tr("Regular expression to NFA"), cancellation) {
        m_nfa.readsBytes = hasHighBytes(expressions);
        m_script.setColumns(
            {ThompsonText::tr("Expression"), ThompsonText::tr("Start"), ThompsonText::tr("End")});
        m_script.addPicture(ThompsonText::tr("NFA"));
        m_script.explain(
            ThompsonText::tr("Thompson's construction gives each part of an expression an automaton "
                             "with one start and one end, from the inside out. %1")
                .arg(expressions.caveat)
                .trimmed());
        addAll();
    }

    DrawnAutomaton takeNfa() { return std::move(m_nfa); }

    Construction finish() {
        m_script.stage(ThompsonText::tr("The NFA is complete. It has %1, and starts in 0.")
                           .arg(countOfStates(m_nfa.stateCount())));
        return m_script.finish();
    }

private:
    struct Ends {
        uint32_t start;
        uint32_t end;
    };

    void addAll() {
        const std::vector<Expressions::One>& all = m_expressions.all;
        const uint32_t start = addState();
        for (uint32_t index = 0; index < all.size(); ++index) {
            const uint32_t own = all.size() == 1 ? start : addState();
            const uint32_t end = add(all[index].pattern, own);
            m_nfa.accepted[end] = index;
            m_script.stage(
                own == start
                    ? ThompsonText::tr("That is the whole expression, so its end, %1, accepts.").arg(end)
                    : ThompsonText::tr("State %1 accepts %2, and an ε-edge from 0 lets the NFA try it.")
                          .arg(QString::number(end), toQString(all[index].name)));
            m_script.node({0, end}).figure = Figure::Pill;
            m_script.writeAside({0, end}, 0, all[index].name);
            if (own != start) {
                link(start, own);
            }
        }
    }

    /// It shows once an edge touches it.
    uint32_t addState() {
        const uint32_t state = m_nfa.stateCount();
        m_nfa.accepted.push_back(DrawnAutomaton::rejects);
        m_script.node(m_script.addNode(0, std::to_string(state))).life.from = Lifetime::endless;
        return state;
    }

    void reveal(uint32_t state) {
        Lifetime& life = m_script.node({0, state}).life;
        life.from = std::min(life.from, m_script.now());
    }

    void link(uint32_t from, uint32_t to, const std::optional<CharSet>& reads = {}) {
        reveal(from);
        reveal(to);
        m_nfa.edges.push_back({from, to, reads});
        m_script.addEdge(0, {from, to, m_nfa.labelOf(reads), !reads});
    }

    /// The reason's places are the expression, its start and its end.
    void tell(PatternId id, Ends ends, const QString& reason) {
        constexpr uint32_t columns = 40;
        const std::string written = m_writer.textOf(id);
        const std::string text = written.empty() ? "ε" : labelText(written, columns);
        m_script.step(reason.arg(toQString(text), QString::number(ends.start), QString::number(ends.end)));
        m_script.addRow({text, std::to_string(ends.start), std::to_string(ends.end)});
        for (const uint32_t state : {ends.end, ends.start}) {
            reveal(state);
            m_script.markNode({0, state});
        }
    }

    /// Returns its end. No edge leads into `start`, and none out of the end.
    uint32_t add(PatternId id, uint32_t start) {
        const Pattern& pattern = m_expressions.patterns[id];
        switch (pattern.kind) {
        case Pattern::Kind::Capture:
            return add(pattern.parts[0], start);
        case Pattern::Kind::Sequence:
            return addSequence(id, start);
        case Pattern::Kind::Choice:
            return addChoice(id, start);
        case Pattern::Kind::Repeat:
            return addRepeat(id, start);
        default:
            return m_nfa.readsBytes && pattern.kind == Pattern::Kind::Character && isBeyondAscii(pattern.set)
                       ? addBytesOfCharacter(id, start)
                       : addCharacter(id, start);
        }
    }

    uint32_t addCharacter(PatternId id, uint32_t start) {
        const uint32_t end = addState();
        tell(id, {start, end}, ThompsonText::tr("%1 is one character: an edge from %2 to %3 reads it."));
        link(start, end, m_expressions.patterns[id].set);
        return end;
    }

    uint32_t addBytesOfCharacter(PatternId id, uint32_t start) {
        const std::vector<std::vector<ByteEdge>> piece = utf8Automaton(m_expressions.patterns[id].set);
        std::vector<uint32_t> states(piece.size(), start);
        for (size_t index = piece.size() - 1; index-- > 0;) {
            states[index] = addState();
        }
        tell(id, {start, states[0]},
             ThompsonText::tr("%1 is one character: edges from %2 to %3 read its bytes."));
        for (size_t index = 0; index < piece.size(); ++index) {
            for (const ByteEdge& edge : piece[index]) {
                link(states[index], states[edge.target], CharSet(edge.first, edge.last));
            }
        }
        return states[0];
    }

    uint32_t addEmpty(PatternId id, uint32_t start) {
        const uint32_t end = addState();
        tell(id, {start, end},
             ThompsonText::tr("%1 is the empty string: an ε-edge from %2 to %3 reads nothing."));
        link(start, end);
        return end;
    }

    uint32_t addSequence(PatternId id, uint32_t start) {
        const std::vector<PatternId>& parts = m_expressions.patterns[id].parts;
        if (parts.empty()) {
            return addEmpty(id, start);
        }
        uint32_t end = start;
        for (const PatternId part : parts) {
            end = add(part, end);
        }
        if (parts.size() > 1) {
            tell(id, {start, end},
                 ThompsonText::tr(
                     "%1 is a sequence: each part starts where the one before it ends, from %2 to %3."));
        }
        return end;
    }

    Ends addApart(PatternId id) {
        const uint32_t start = addState();
        return {start, add(id, start)};
    }

    uint32_t addChoice(PatternId id, uint32_t start) {
        std::vector<Ends> choices;
        for (const PatternId part : m_expressions.patterns[id].parts) {
            choices.push_back(addApart(part));
        }
        const uint32_t end = addState();
        tell(id, {start, end},
             ThompsonText::tr(
                 "%1 is a choice: ε-edges lead from %2 into each alternative, and from each to %3."));
        for (const Ends choice : choices) {
            link(start, choice.start);
            link(choice.end, end);
        }
        return end;
    }

    uint32_t addRepeat(PatternId id, uint32_t start) {
        const Pattern& pattern = m_expressions.patterns[id];
        if (pattern.most == 0) {
            return addEmpty(id, start);
        }
        const bool loops = pattern.most == Pattern::unbounded;
        const uint32_t copies = loops ? std::max(pattern.least, 1U) : pattern.most;
        uint32_t end = start;
        for (uint32_t copy = 1; copy <= copies; ++copy) {
            const bool isOptional = copy > pattern.least;
            const bool isLoop = loops && copy == copies;
            end = isOptional || isLoop ? addCopy(id, end, isOptional, isLoop) : add(pattern.parts[0], end);
        }
        if (copies > 1) {
            tell(id, {start, end}, ThompsonText::tr("%1 is counted: copies stand in a row, from %2 to %3."));
        }
        return end;
    }

    uint32_t addCopy(PatternId repeat, uint32_t start, bool isOptional, bool isLoop) {
        const Ends inner = addApart(m_expressions.patterns[repeat].parts[0]);
        const uint32_t end = addState();
        const QString looping =
            isOptional ? ThompsonText::tr("%1 repeats any number of times: one ε-edge leads back for another "
                                          "round, and one from %2 to %3 skips it.")
                       : ThompsonText::tr("%1 repeats at least once: between %2 and %3, an ε-edge leads back "
                                          "for another round.");
        tell(repeat, {start, end},
             isLoop ? looping
                    : ThompsonText::tr("In %1 the part is optional: an ε-edge from %2 to %3 skips it."));
        link(start, inner.start);
        link(inner.end, end);
        if (isLoop) {
            link(inner.end, inner.start);
        }
        if (isOptional) {
            link(start, end);
        }
        return end;
    }

    const Expressions& m_expressions;
    const LexerSpec m_lexer;
    convert::PatternWriter m_writer;
    Script m_script;
    DrawnAutomaton m_nfa;
};

} // namespace

std::string DrawnAutomaton::labelOf(const std::optional<CharSet>& reads) const {
    if (!reads) {
        return "ε";
    }
    const std::string text = convert::setText(*reads, readsBytes);
    // Neither a blank nor the letter may pass for no label or for ε.
    return text == " " || text == "ε" ? '[' + text + ']' : text;
}

DrawnAutomaton thompsonNfa(const Expressions& expressions, const Cancellation& cancellation) {
    return Thompson(expressions, cancellation).takeNfa();
}

Construction playThompson(const Expressions& expressions, const Cancellation& cancellation) {
    return Thompson(expressions, cancellation).finish();
}

PicturePart drawState(Script& script, uint32_t picture, const std::string& name, bool isStart,
                      const Expressions& expressions, uint32_t accepted) {
    const bool accepts = accepted != DrawnAutomaton::rejects;
    const PicturePart node =
        script.addNode(picture, isStart ? "→ " + name : name, accepts ? Figure::Pill : Figure::Box);
    if (accepts) {
        script.writeAside(node, 0, expressions.all[accepted].name);
    }
    return node;
}

} // namespace pw::play
