#include "readers/regex/perl_anchors.h"

#include "readers/regex/perl_classes.h"

namespace pw {
namespace {

// These test bytes, so that they also hold beside text that is not UTF-8.
PatternId anyByte(Patterns& patterns) {
    return patterns.byte({0, 0xFF});
}

PatternId byteWithinLine(Patterns& patterns) {
    return patterns.byte(CharSet('\n', '\n').complement(0xFF));
}

PatternId veryEnd(Patterns& patterns) {
    return patterns.lookAhead(anyByte(patterns), true);
}

PatternId endOrFinalNewline(Patterns& patterns) {
    return patterns.lookAhead(
        patterns.sequence({patterns.repeat(patterns.literal("\n"), 0, 1), veryEnd(patterns)}), false);
}

PatternId lineStart(const RegexOptions& options, Patterns& patterns) {
    std::vector<PatternId> obstacles{byteWithinLine(patterns)};
    if (!options.isPython) {
        obstacles.push_back(patterns.sequence({patterns.literal("\n"), veryEnd(patterns)}));
    }
    return patterns.lookBehind(patterns.choice(std::move(obstacles)), true);
}

PatternId wordBoundary(bool isWanted, const RegexOptions& options, Patterns& patterns) {
    const PatternId word = patterns.character(wordCharacters(options));
    return patterns.choice(
        {patterns.sequence({patterns.lookBehind(word, false), patterns.lookAhead(word, isWanted)}),
         patterns.sequence({patterns.lookBehind(word, true), patterns.lookAhead(word, !isWanted)})});
}

class AnchorRemover {
public:
    explicit AnchorRemover(Patterns& patterns) : m_patterns(patterns) {}

    PatternId atStart(PatternId id) {
        if (!m_patterns[id].needsBacktracking) {
            return id;
        }
        // Named patterns are shared, so without this the work could double with each name.
        if (!m_done.contains(id)) {
            m_done.emplace(id, rebuilt(id));
        }
        return m_done.at(id);
    }

private:
    PatternId rebuilt(PatternId id) {
        Pattern pattern = m_patterns[id];
        switch (pattern.kind) {
        case Pattern::Kind::LookBehind: {
            const Pattern& part = m_patterns[pattern.parts[0]];
            const bool alwaysHolds = pattern.isNegated && part.shortest > 0 && part.captureCount == 0;
            return alwaysHolds ? m_patterns.sequence({}) : id;
        }
        case Pattern::Kind::Capture:
            return m_patterns.capture(atStart(pattern.parts[0]), pattern.capture);
        case Pattern::Kind::Choice:
            for (PatternId& part : pattern.parts) {
                part = atStart(part);
            }
            return m_patterns.choice(std::move(pattern.parts));
        case Pattern::Kind::Sequence:
            for (PatternId& part : pattern.parts) {
                part = atStart(part);
                if (m_patterns[part].longest > 0) {
                    break;
                }
            }
            return m_patterns.sequence(std::move(pattern.parts));
        default:
            return id;
        }
    }

    Patterns& m_patterns;
    std::map<PatternId, PatternId> m_done;
};

} // namespace

std::optional<PatternId> takeAnchor(Cursor& cursor, const RegexOptions& options, Patterns& patterns) {
    if (options.isMultiline && cursor.accept("^")) {
        return lineStart(options, patterns);
    }
    if (options.isMultiline && cursor.accept("$")) {
        return patterns.lookAhead(byteWithinLine(patterns), true);
    }
    if (cursor.accept("^") || cursor.accept("\\A") || cursor.accept("\\G")) {
        return patterns.lookBehind(anyByte(patterns), true);
    }
    if (cursor.accept("\\z") || (options.isPython && cursor.accept("\\Z"))) {
        return veryEnd(patterns);
    }
    if (cursor.accept("$") || cursor.accept("\\Z")) {
        return endOrFinalNewline(patterns);
    }
    if (const bool isWanted = cursor.accept("\\b"); isWanted || cursor.accept("\\B")) {
        return wordBoundary(isWanted, options, patterns);
    }
    return std::nullopt;
}

PatternId withoutLeadingAnchors(PatternId whole, Patterns& patterns) {
    return AnchorRemover(patterns).atStart(whole);
}

} // namespace pw
