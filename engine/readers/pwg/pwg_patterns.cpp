#include "readers/pwg/pwg_patterns.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_pwg.h"
#include "diagnostics/reading_problems_regex.h"
#include "readers/pwg/pwg_keywords.h"

namespace pw::pwg {

PatternReader::PatternReader(Input& input, Patterns& patterns, Reporter& reporter)
    : m_input(input), m_patterns(patterns), m_reporter(reporter),
      m_named{{std::string(endPatternName), patterns.endOfInput()}} {}

void PatternReader::readDefinition() {
    const std::string name = m_input.expectName();
    const Span span = m_input.previous().span;
    if (const auto [first, isNew] = m_spans.emplace(name, span); !isNew) {
        m_reporter.reportClash(reading::regexRedefined, span, first->second, {name});
    }
    if (!m_input.at(Kind::Regex)) {
        m_named[name] = std::nullopt;
    }
    const std::optional<PatternId> pattern = expectPiece();
    m_named[name] = pattern;
}

std::optional<PatternId> PatternReader::expectDifference(bool isPiece) {
    const uint32_t begin = m_input.peek().span.begin;
    std::optional<PatternId> whole = expectOneRegex(isPiece);
    while (m_input.accept(Kind::Minus)) {
        const std::optional<PatternId> excluded = expectOneRegex(isPiece);
        whole = whole && excluded ? std::optional(m_patterns.difference(*whole, *excluded)) : std::nullopt;
        if (whole && m_patterns[*whole].needsBacktracking) {
            m_reporter.report(reading::backtrackingExclusion, m_input.spanFrom(begin));
            whole.reset();
        } else if (whole && m_patterns[*whole].height > limits::nesting) {
            m_reporter.reportTooDeep(m_input.spanFrom(begin));
            whole.reset();
        }
    }
    return whole;
}

PatternId PatternReader::literal(std::string_view text) {
    return takeFlags().ignoresCase ? caselessLiteral(text, m_patterns) : m_patterns.literal(text);
}

RegexOptions PatternReader::takeFlags() {
    RegexOptions options{.names = &m_named};
    if (m_input.at(Kind::Name) && m_input.touchesPrevious()) {
        const FileLexeme<Kind> flags = m_input.take();
        const std::string_view letters = m_input.text(flags);
        if (!std::ranges::all_of(letters, [&](char each) { return options.setFlag(each, true); })) {
            m_reporter.report(reading::unknownRegexFlag, flags.span, {excerpt(letters), "b, i, m, s, x"});
        }
    }
    return options;
}

std::optional<PatternId> PatternReader::expectOneRegex(bool isPiece) {
    if (!m_input.at(Kind::Regex)) {
        m_input.failMissing(reading::expectedRegex);
    }
    const Span span = m_input.take().span;
    RegexOptions options = takeFlags();
    options.isPiece = isPiece;
    return readPerlRegex(m_input.cursorIn({span.begin + 1, span.end - 1}), options, m_patterns, m_reporter);
}

} // namespace pw::pwg
