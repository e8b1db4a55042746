#include "conflict_output.h"
#include "diagnostics/wording.h"
#include "diagram/graph.h"
#include "explain/explanation_wording.h"
#include "text/qt_strings.h"

namespace pw::cli {
namespace {

constexpr qsizetype mostItemsShown = 6;
constexpr uint32_t mostDepthIndented = 40;
constexpr uint32_t gutter = 4;

QString markedText(const SpelledReading& reading) {
    return toQString(reading.example.marked(reading.position()));
}

class ConflictWriter {
public:
    ConflictWriter(const Compilation& compilation, const Explanation& explanation)
        : m_compilation(compilation), m_grammar(compilation.lr->grammar), m_explanation(explanation) {}

    QString write() {
        for (size_t number = 1; const ConflictGroup& group : m_explanation.groups) {
            const Remark cause = causeOf(m_grammar, m_explanation, group);
            line(0, placeOf(m_compilation.sources, cause.span) + Cli::tr("cause %1 of %2: %3")
                                                                     .arg(number++)
                                                                     .arg(m_explanation.groups.size())
                                                                     .arg(messageOf(cause)));
            writeInFull(m_explanation.conflicts[group.conflicts.front()]);
            if (group.conflicts.size() > 1) {
                line(0, {});
                line(1, Cli::tr("Other conflicts with this cause: %1").arg(group.conflicts.size() - 1));
            }
            for (const uint32_t index : std::span(group.conflicts).subspan(1)) {
                writeBriefly(m_explanation.conflicts[index]);
            }
            for (const ConflictFix& fix : group.fixes) {
                writeFix(fix);
            }
            line(0, {});
        }
        return m_text;
    }

private:
    void line(qsizetype depth, const QString& text) { m_text += QString(depth * 2, u' ') + text + u'\n'; }

    QString stateAndToken(const ExplainedConflict& conflict) const {
        return Cli::tr("State %1, on %2:")
            .arg(indexOf(conflict.state))
            .arg(toQString(m_grammar.symbols[conflict.token].name));
    }

    void writeInFull(const ExplainedConflict& conflict) {
        line(1, messageOf(verdictOf(conflict)));
        line(1, stateAndToken(conflict));
        for (qsizetype shifts = 0; const ItemId item : conflict.items) {
            if (m_grammar.items[item].next == noSymbol || ++shifts <= mostItemsShown) {
                line(2, toQString(m_grammar.itemText(item)));
            } else if (shifts == mostItemsShown + 1) {
                line(2, QStringLiteral("…"));
            }
        }
        line(1, Cli::tr("Shortest way there: %1")
                    .arg(conflict.way.empty() ? QStringLiteral("ε")
                                              : toQString(namesOf(m_grammar, conflict.way))));
        if (const std::optional<SpelledInput>& arrival = conflict.arrival) {
            line(1, (conflict.isReached ? Cli::tr("Reached by: %1")
                                        : Cli::tr("Reached, if earlier conflicts go its way, by: %1"))
                        .arg(toQString(arrival->marked(arrival->tokens.size() - 1))));
        }
        std::span<const SpelledReading> readings = conflict.readings;
        if (conflict.kind == ConflictKind::Ambiguity) {
            line(0, {});
            line(1, Cli::tr("Input: %1").arg(markedText(readings[0])));
            writeSideBySide(treeOf(conflict, readings[0]), treeOf(conflict, readings[1]));
            readings = readings.subspan(2);
        }
        for (const SpelledReading& reading : readings) {
            line(0, {});
            line(1, Cli::tr("Input: %1").arg(markedText(reading)));
            writeSideBySide(treeOf(conflict, reading), {});
        }
        if (std::ranges::any_of(conflict.readings, [](const auto& one) { return !one.example.isInput; })) {
            line(1, Cli::tr("No text was found that the lexer turns into these tokens."));
        }
    }

    QStringList treeOf(const ExplainedConflict& conflict, const SpelledReading& reading) const {
        const QString action = messageOf(labelOf(m_grammar, reading.action, conflict.token));
        QStringList lines{reading.action == conflict.actions.front()
                              ? Cli::tr("%1 (as the parser does)").arg(action)
                              : action};
        for (const OutlineNode& node : reading.outline) {
            const auto [name, text] = labelOf(m_grammar, node, reading.example);
            const bool isAtDot = node.symbol == conflict.token && node.tokens.begin == reading.position();
            lines << QString((std::min(node.depth, mostDepthIndented) + 1) * 2, u' ') +
                         toQString((isAtDot ? "• " : "") + name + (text.empty() ? "" : ": " + text));
        }
        return lines;
    }

    void writeSideBySide(const QStringList& left, const QStringList& right) {
        const auto widthOf = [](const QString& text) { return columnsOf(text.toStdString()); };
        const uint32_t width = widthOf(std::ranges::max(left, {}, widthOf)) + gutter;
        for (qsizetype row = 0; row < std::max(left.size(), right.size()); ++row) {
            const QString start = left.value(row);
            line(2, row < right.size() ? start + QString(width - widthOf(start), u' ') + right[row] : start);
        }
    }

    void writeBriefly(const ExplainedConflict& conflict) {
        QStringList inputs;
        for (const SpelledReading& reading : conflict.readings) {
            inputs << markedText(reading);
        }
        inputs.removeDuplicates();
        line(2, stateAndToken(conflict) + u' ' + inputs.join(Cli::tr("   or   ")));
    }

    void writeFix(const ConflictFix& fix) {
        line(0, {});
        line(1, Cli::tr("Fix: %1 (conflicts left: %2)").arg(messageOf(fix.title)).arg(fix.conflictsLeft));
        for (const ChangedLine& changed : changedLines(m_compilation, fix.edits)) {
            line(2, QStringLiteral("%1 | ").arg(changed.number, 4) + toQString(changed.text));
        }
        if (fix.edits.empty()) {
            line(2, toQString("--algorithm " + std::string(nameOf(fix.method->algorithm).option) +
                              (fix.method->lookahead > 1
                                   ? " --lookahead " + std::to_string(fix.method->lookahead)
                                   : "")));
        }
        for (const Remark& effect : effectRemarks(fix)) {
            line(2, messageOf(effect));
        }
    }

    const Compilation& m_compilation;
    const LoweredGrammar& m_grammar;
    const Explanation& m_explanation;
    QString m_text;
};

} // namespace

QString placeOf(const Sources& sources, Span span) {
    const Location place = sources.locate(span.begin);
    return toQString(sources.fileName(place.file)) +
           QStringLiteral(":%1:%2: ").arg(place.line).arg(place.column);
}

QString conflictsAsText(const Compilation& compilation, const Explanation& explanation) {
    return ConflictWriter(compilation, explanation).write();
}

} // namespace pw::cli
