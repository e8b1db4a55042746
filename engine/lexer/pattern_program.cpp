#include "lexer/pattern_program.h"

#include "base/limits.h"
#include "diagnostics/pattern_problems.h"
#include "lexer/pattern_assembler.h"
#include "runtime/pattern_code.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace pw {
namespace {

using Kind = Pattern::Kind;

bool emitsCapture(const Emission& emission) {
    return emission.capture != 0 && emission.capture != Emission::noText;
}

/// Builds each pattern from its end, as a piece that goes on to the instruction `next`.
class PatternCompiler {
public:
    explicit PatternCompiler(const Patterns& patterns) : m_patterns(patterns) {}

    PatternProgram::Entry addRule(const LexerRule& rule) {
        m_ruleSpan = rule.span;
        if (rule.isNonGreedy) {
            refuse(problems::cannotBacktrack);
        }
        m_captures.clear();
        m_registerCount = 0;
        for (const Emission& emission : rule.emissions) {
            if (emitsCapture(emission)) {
                keepCapture(emission.capture);
            }
        }
        PatternProgram::Entry entry{.captureRegisters = m_captures};
        const uint32_t match = m_code.add({PW_RE_MATCH});
        keepReferredCaptures(*rule.pattern);
        entry.offset = add(*rule.pattern, rule.trailing ? addApart(*rule.trailing, match) : match);
        if (m_clearedCount > 0) {
            entry.offset = m_code.add({PW_RE_START, entry.offset, std::exchange(m_clearedCount, 0)});
        }
        entry.firstBytes = m_code.finishPattern(entry.offset);
        return entry;
    }

    std::vector<uint32_t> finish() { return m_code.finish(m_mostRegisters); }

private:
    [[noreturn]] void refuse(const Problem& problem) const {
        throw Refusal{makeDiagnostic(problem, m_ruleSpan, {std::to_string(limits::patternParts)})};
    }

    /// Visits count, not instructions, as repeats of the empty string add none.
    const Pattern& visit(PatternId id) {
        if (++m_work > limits::patternParts) {
            refuse(problems::programTooLarge);
        }
        return m_patterns[id];
    }

    uint32_t newRegisters(uint32_t count) {
        m_registerCount += count;
        m_mostRegisters = std::max(m_mostRegisters, m_registerCount);
        return m_registerCount - count;
    }

    void keepCapture(uint32_t number) {
        if (!m_captures.contains(number)) {
            m_captures.emplace(number, newRegisters(PW_CAPTURE_SIZE));
            m_clearedCount = m_registerCount;
        }
    }

    void keepReferredCaptures(PatternId id) {
        const Pattern& pattern = visit(id);
        if (pattern.kind == Kind::BackReference) {
            keepCapture(pattern.capture);
        } else if (pattern.needsBacktracking && (pattern.kind != Kind::Capture || pattern.capture != 0)) {
            for (const PatternId part : pattern.parts) {
                keepReferredCaptures(part);
            }
        }
    }

    uint32_t add(PatternId id, uint32_t next) {
        const Pattern& pattern = visit(id);
        switch (pattern.kind) {
        case Kind::Character:
        case Kind::Byte:
            return m_code.add({PW_RE_ONE, next, setOf(id)});
        case Kind::Sequence:
            for (const PatternId part : pattern.parts | std::views::reverse) {
                next = add(part, next);
            }
            return next;
        case Kind::Choice:
            return addChoice(pattern, [&](PatternId part) { return add(part, next); });
        case Kind::Repeat:
            return addRepeat(pattern, next);
        case Kind::Capture:
            return addCapture(pattern, next);
        case Kind::BackReference:
            if (pattern.ignoresCase) {
                m_code.addCaseFoldings();
            }
            return m_code.add(
                {PW_RE_AGAIN, next, m_captures.at(pattern.capture), pattern.ignoresCase ? 1U : 0U});
        case Kind::LookAhead:
        case Kind::LookBehind:
            return addLookAround(pattern, next);
        case Kind::Atomic: {
            const uint32_t entered = newRegisters(2);
            return m_code.add(
                {PW_RE_ENTER, add(pattern.parts[0], m_code.add({PW_RE_COMMIT, next, entered})), entered});
        }
        case Kind::Difference:
        case Kind::EndOfInput:
            break;
        }
        refuse(problems::cannotBacktrack);
    }

    uint32_t setOf(PatternId id) {
        const auto [known, isNew] = m_sets.try_emplace(id);
        if (isNew) {
            known->second = m_code.addSet(m_patterns[id]);
        }
        return known->second;
    }

    template <class AddPart>
    uint32_t addChoice(const Pattern& pattern, AddPart addPart) {
        uint32_t rest = 0;
        for (const PatternId part : pattern.parts | std::views::reverse) {
            rest = rest == 0 ? addPart(part) : m_code.add({PW_RE_FORK, addPart(part), rest});
        }
        return rest != 0 ? rest : m_code.add({PW_RE_ONE, 0, m_code.addSet({Kind::Byte})});
    }

    /// With captures numbered apart from those around it.
    uint32_t addApart(PatternId id, uint32_t next) {
        auto outer = std::exchange(m_captures, {});
        keepReferredCaptures(id);
        const uint32_t start = add(id, next);
        m_captures = std::move(outer);
        return start;
    }

    uint32_t addCapture(const Pattern& pattern, uint32_t next) {
        if (pattern.capture == 0) {
            return addApart(pattern.parts[0], next);
        }
        if (!m_captures.contains(pattern.capture)) {
            return add(pattern.parts[0], next);
        }
        const uint32_t registers = m_captures.at(pattern.capture);
        const uint32_t body = add(pattern.parts[0], m_code.add({PW_RE_CAPTURE, next, registers}));
        return m_code.add({PW_RE_MARK, body, registers + PW_CAPTURE_MARK});
    }

    uint32_t addLookAround(const Pattern& pattern, uint32_t next) {
        const uint32_t entered = newRegisters(2);
        const uint32_t found = m_code.add({PW_RE_REWIND, pattern.isNegated ? 0 : next, entered});
        const PatternId part = pattern.parts[0];
        const uint32_t body = pattern.kind == Kind::LookAhead ? add(part, found) : addBehind(part, found);
        return m_code.add(
            {PW_RE_ENTER, pattern.isNegated ? m_code.add({PW_RE_FORK, body, next}) : body, entered, next});
    }

    uint32_t addBehind(PatternId id, uint32_t next) {
        const Pattern& pattern = m_patterns[id];
        if (pattern.hasFixedBytes()) {
            return m_code.add({PW_RE_BACK, add(id, next), pattern.shortest});
        }
        if (pattern.hasFixedLength()) {
            return m_code.add({PW_RE_BACK, add(id, next), 0, pattern.fewestCharacters});
        }
        return addChoice(pattern, [&](PatternId part) { return addBehind(part, next); });
    }

    /// The character or byte that is all there is to `id`, if there is one.
    std::optional<PatternId> soleSet(PatternId id) const {
        const Pattern& pattern = m_patterns[id];
        if (pattern.kind == Kind::Capture && !m_captures.contains(pattern.capture) && pattern.capture != 0) {
            return soleSet(pattern.parts[0]);
        }
        return pattern.kind == Kind::Character || pattern.kind == Kind::Byte ? std::optional(id)
                                                                             : std::nullopt;
    }

    uint32_t addRun(const Pattern& repeat, uint32_t set, uint32_t next) {
        const bool isUnbounded = repeat.most == Pattern::unbounded;
        if (!repeat.isLazy || repeat.least == repeat.most) {
            return m_code.add({PW_RE_GREEDY, next, set, repeat.least, isUnbounded ? 0 : repeat.most});
        }
        const uint32_t rest =
            m_code.add({PW_RE_LAZY, next, set, 0, isUnbounded ? 0 : repeat.most - repeat.least});
        return repeat.least == 0 ? rest : m_code.add({PW_RE_GREEDY, rest, set, repeat.least, repeat.least});
    }

    uint32_t addRepeat(const Pattern& pattern, uint32_t next) {
        const PatternId part = pattern.parts[0];
        if (const auto only = soleSet(part); only && pattern.most > 0) {
            return addRun(pattern, setOf(*only), next);
        }
        // The fork's other way is `next`.
        const auto forkTo = [&](uint32_t fork, uint32_t body) {
            m_code.set(fork, pattern.isLazy ? PW_RE_A : PW_RE_NEXT, body);
            return fork;
        };
        uint32_t start = next;
        uint32_t copies = pattern.least;
        if (pattern.most == Pattern::unbounded) {
            const uint32_t loop = m_code.add({PW_RE_FORK, next, next});
            const uint32_t body = addLoopBody(part, loop, next);
            forkTo(loop, body);
            start = copies > 0 ? body : loop;
            copies -= copies > 0 ? 1 : 0;
        } else {
            for (uint32_t count = pattern.least; count < pattern.most; ++count) {
                const uint32_t body = add(part, start);
                start = forkTo(m_code.add({PW_RE_FORK, next, next}), body);
            }
        }
        for (; copies > 0; --copies) {
            start = add(part, start);
        }
        return start;
    }

    /// As in Perl, a round that matches nothing is the last.
    uint32_t addLoopBody(PatternId part, uint32_t loop, uint32_t next) {
        if (m_patterns[part].shortest > 0) {
            return add(part, loop);
        }
        const uint32_t mark = newRegisters(1);
        return m_code.add({PW_RE_MARK, add(part, m_code.add({PW_RE_IF_MOVED, loop, mark, next})), mark});
    }

    const Patterns& m_patterns;
    PatternAssembler m_code;
    std::map<PatternId, uint32_t> m_sets;
    /// The first register of each capture that is needed.
    std::map<uint32_t, uint32_t> m_captures;
    uint32_t m_registerCount = 0;
    uint32_t m_clearedCount = 0;
    uint32_t m_mostRegisters = 0;
    uint32_t m_work = 0;
    Span m_ruleSpan;
};

} // namespace

bool needsProgram(const LexerSpec& lexer, const LexerRule& rule) {
    const auto isBeyondDfa = [&](std::optional<PatternId> id) {
        if (!id) {
            return false;
        }
        const Pattern& pattern = lexer.patterns[*id];
        if (lexer.policy == LexerSpec::Policy::Longest) {
            return pattern.needsBacktracking ||
                   (pattern.hasLazyRepeat && (pattern.repeatsEmpty || rule.trailing));
        }
        // An automaton drops a round that matches nothing, where Perl takes it and leaves the loop.
        return pattern.repeatsEmpty ||
               (rule.trailing ? pattern.needsBacktracking : pattern.firstMatchNeedsBacktracking);
    };
    return rule.pattern && (isBeyondDfa(rule.pattern) || isBeyondDfa(rule.trailing) ||
                            std::ranges::any_of(rule.emissions, emitsCapture));
}

PatternProgram compilePatterns(const LexerSpec& lexer) {
    PatternProgram program;
    PatternCompiler compiler(lexer.patterns);
    for (uint32_t number = 0; number < lexer.rules.size(); ++number) {
        const LexerRule& rule = lexer.rules[number];
        if (!needsProgram(lexer, rule)) {
            continue;
        }
        if (lexer.isContextual) {
            throw Refusal{makeDiagnostic(problems::backtrackingInContext, rule.span)};
        }
        program.entries.emplace(number, compiler.addRule(rule));
    }
    if (!program.entries.empty()) {
        program.cells = compiler.finish();
    }
    return program;
}

} // namespace pw
