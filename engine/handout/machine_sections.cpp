#include "diagram/automaton_diagram.h"
#include "diagram/layout.h"
#include "handout/html_table.h"
#include "handout/machine_table.h"
#include "handout/report_sections.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

#include <algorithm>

namespace pw {
namespace {

/// Past this a browser takes seconds to lay a grid out.
constexpr size_t mostGridCells = 60'000;
constexpr size_t mostBands = 3;
constexpr uint32_t mostStatesWithClosures = 120;
constexpr uint32_t mostStatesListed = 10'000;

Html stateLink(uint32_t state, const Html& text) {
    return linkTo("state-" + std::to_string(state), text);
}

/// Each of `s6/r5` leads to its state or production.
Html linkedEntries(const std::string& cell) {
    Html entries;
    for (const QString& entry : toQString(cell).split(u'/')) {
        const std::string number = (entry.front().isDigit() ? entry : entry.mid(1)).toStdString();
        entries += std::string(entries.isEmpty() ? "" : "/");
        entries += entry == u"acc"
                       ? Html(entry)
                       : linkTo((entry.front() == u'r' ? "production-" : "state-") + number, entry);
    }
    return entries;
}

bool hasConflict(const LrAnalysis& lr, StateId state) {
    return std::ranges::any_of(lr.resolution.conflictsIn(state), &Conflict::isUnresolved);
}

Html automatonPicture(const LrAnalysis& lr) {
    constexpr uint32_t mostStatesWithItems = 16;
    constexpr uint32_t itemColumns = 32;
    const TextbookView view(lr);
    const bool hasItems = view.stateCount() <= mostStatesWithItems;
    Graph graph;
    for (const StateId state : view.states()) {
        Graph::Node node{hasConflict(lr, state) ? Figure::Alert : Figure::Box,
                         {{std::to_string(indexOf(state)), Tone::Strong}}};
        for (const ItemId item : hasItems ? lr.automaton.kernel(state) : std::span<const ItemId>()) {
            node.lines.push_back({labelText(lr.grammar.itemText(item), itemColumns)});
        }
        graph.nodes.push_back(std::move(node));
        for (const auto [symbol, target] : view.transitions(state)) {
            graph.edges.push_back({indexOf(state), indexOf(target),
                                   labelText(lr.grammar.symbols[symbol].name, itemColumns / 2),
                                   !lr.grammar.isToken(symbol)});
        }
    }
    return tag("figure", pictureOf(layOut(graph)));
}

class MachineWriter {
public:
    explicit MachineWriter(const ReportContext& context)
        : m_context(context), m_lr(context.compilation.lr ? &*context.compilation.lr : nullptr),
          m_cellCount(machineTableCells(context.compilation)) {
        m_look.firstBlank = context.blankFrom(1);
        m_look.classes = m_lr != nullptr ? "grid lr" : "grid ll";
        if (m_lr != nullptr) {
            m_look.cell = linkedEntries;
        } else {
            m_look.blankWidth = 14;
        }
        if (m_cellCount <= mostTableCells) {
            m_table = machineTextTable(context.compilation);
            m_bands = pageBands(*m_table, m_look);
        }
    }

    MachineSections write() const { return {m_lr != nullptr ? automaton() : Html(), table()}; }

private:
    bool isListed() const { return m_table && m_bands.size() > mostBands; }

    Html automaton() const {
        const TextbookView view(*m_lr);
        const bool isWhole = view.stateCount() <= mostStatesWithClosures;
        Html section;
        if (m_context.isWorksheet()) {
            section = noteOf(
                Report::tr("Each state has its number and its kernel. Add the rest of its closure, and "
                           "its transitions."));
        } else if (StateNetwork(*m_lr).canDrawWhole()) {
            section = automatonPicture(*m_lr);
        }
        if (!m_context.isWorksheet()) {
            section +=
                noteOf(isWhole ? Report::tr("The items that closure adds are grey.")
                               : Report::tr("In so large an automaton, a state shows only its kernel."));
        }
        Html states;
        uint32_t leftOut = 0;
        for (const StateId state : view.states()) {
            m_context.cancellation.throwIfRequested();
            if (indexOf(state) < mostStatesListed) {
                states += stateBox(view, state, isWhole);
            } else {
                ++leftOut;
            }
        }
        return section + styled("div", isWhole && !isListed() ? "states" : "states wide", states) +
               (leftOut == 0
                    ? Html()
                    : noteOf(Report::tr("Further states, for which there is no room: %1").arg(leftOut)));
    }

    Html itemLines(const TextbookView& view, StateId state, bool isWhole) const {
        Html lines;
        if (!isWhole) {
            for (const ItemId item : m_lr->automaton.kernel(state)) {
                lines += tag("p", m_lr->grammar.itemText(item));
            }
            return lines;
        }
        const Algorithm algorithm = m_context.compilation.method.algorithm;
        // A worksheet gives them only where they tell states apart.
        const bool hasLookaheads =
            itemsHaveLookaheads(algorithm) &&
            (!m_context.isWorksheet() || (algorithm != Algorithm::Lalr && algorithm != Algorithm::Glr));
        for (const ShownItem& item : view.items(state)) {
            if (item.isKernel || !m_context.isWorksheet()) {
                lines += styled("p", item.isKernel ? "" : "added", view.itemText(item, hasLookaheads));
            }
        }
        return lines;
    }

    Html transitionList(const TextbookView& view, StateId state) const {
        Html list;
        for (const auto [symbol, target] : view.transitions(state)) {
            list += tag("li", Html(m_lr->grammar.symbols[symbol].name + "\u00A0") +
                                  tag("b", stateLink(indexOf(target), std::to_string(indexOf(target))))) +
                    std::string(" ");
        }
        return list.isEmpty() ? list : styled("ul", "entries", list);
    }

    Html stateBox(const TextbookView& view, StateId state, bool isWhole) const {
        Html box = tag("h4", Report::tr("State %1").arg(indexOf(state))) + itemLines(view, state, isWhole);
        const char* classes = "blank";
        if (!m_context.isWorksheet()) {
            classes = hasConflict(*m_lr, state) ? "conflicted" : "";
            if (isListed()) {
                box += rowAsList(*m_table, indexOf(state), m_look);
            } else if (isWhole) {
                box += transitionList(view, state);
            }
        }
        return tag("div", box, {{"id", "state-" + std::to_string(indexOf(state))}, {"class", classes}}) +
               std::string("\n");
    }

    Html listedRows() const {
        Html rows;
        for (uint32_t row = 0; row < m_table->rows.size(); ++row) {
            rows += tag("tr", tag("th", m_table->rows[row].front()) +
                                  (m_context.isWorksheet() ? styled("td", "blank", {})
                                                           : tag("td", rowAsList(*m_table, row, m_look))));
        }
        return styled("table", "listed", rows);
    }

    Html table() const {
        if (!m_table) {
            return noteOf(
                Report::tr("The table has more than the %L1 cells that a report can hold. The workbench "
                           "shows it.")
                    .arg(mostTableCells));
        }
        Html section = tag("h3", m_table->title);
        const Method method = m_context.compilation.method;
        if (m_lr == nullptr && !m_table->conflicts.empty() &&
            m_context.compilation.topDown->program.conflicts.empty() && !m_context.isWorksheet()) {
            section += noteOf(Report::tr("This is what one token predicts. The parser is %1, and has its own "
                                         "way to choose where a cell holds several productions.")
                                  .arg(toQString(titleOf(method))));
        }
        if (!isListed()) {
            for (const TextTable& band : m_bands) {
                section += htmlOf(band, m_look);
            }
            return section;
        }
        if (m_lr == nullptr || m_context.isWorksheet()) {
            return section + listedRows();
        }
        section +=
            noteOf(Report::tr("The table is too wide for paper, so each state above lists its own row."));
        return m_cellCount > mostGridCells ? section
                                           : section + styled("div", "screen", htmlOf(*m_table, m_look));
    }

    const ReportContext& m_context;
    /// Null if the parser is top-down.
    const LrAnalysis* m_lr;
    size_t m_cellCount;
    TableLook m_look;
    /// Absent if it is too large.
    std::optional<TextTable> m_table;
    std::vector<TextTable> m_bands;
};

} // namespace

MachineSections machineSections(const ReportContext& context) {
    return MachineWriter(context).write();
}

} // namespace pw
