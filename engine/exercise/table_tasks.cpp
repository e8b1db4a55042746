#include "exercise/lr_move.h"
#include "exercise/numbering.h"
#include "exercise/subjects.h"
#include "exercise/tasks.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class TableTasks {
    Q_DECLARE_TR_FUNCTIONS(TableTasks)
};

using WrittenRow = std::set<std::pair<SymbolId, WrittenMove>>;

struct WrittenTable {
    std::map<std::string, WrittenRow> rows;
    Marker marker;
};

WrittenMove takeGoto(std::string_view& text) {
    takeAnyOf(text, {"goto", "go to"});
    std::string label = takeLabel(text);
    if (label.size() > 1 && label[0] == 'g' &&
        label.find_first_not_of("0123456789", 1) == std::string::npos) {
        label.erase(0, 1);
    }
    return WrittenMove{.kind = TableEntry::Kind::Goto, .label = label};
}

bool leadsOn(const WrittenMove& move) {
    return move.kind == TableEntry::Kind::Shift || move.kind == TableEntry::Kind::Goto;
}

void readCell(const LrSubject& subject, std::string_view line, WrittenTable& table) {
    std::string_view rest = line;
    const std::string label = takeLabel(rest);
    const std::optional<SymbolId> symbol = subject.notation().takeSymbol(rest);
    if (label.empty() || !symbol || !takeAnyOf(rest, {"=", ":"})) {
        table.marker.unreadable(line, TableTasks::tr("A cell is a state, a symbol, = and its entries."));
        return;
    }
    const bool isAction = subject.grammar().isToken(*symbol);
    for (takeAnyOf(rest, {"error", "-", "–"}); !rest.empty(); takeAnyOf(rest, {"/", ",", "|", ";"})) {
        const std::optional<WrittenMove> move = isAction ? takeMove(subject, rest) : takeGoto(rest);
        if (!move || (leadsOn(*move) && move->label.empty())) {
            table.marker.unreadable(
                line, isAction
                          ? TableTasks::tr("Under a token stands s and a state, r and a production, or acc.")
                          : TableTasks::tr("Under a nonterminal stands a state."));
            return;
        }
        table.rows[label].emplace(*symbol, *move);
    }
}

WrittenTable readTable(const LrSubject& subject, std::string_view answer) {
    WrittenTable table;
    for (const std::string& line : answerLines(answer)) {
        readCell(subject, line, table);
    }
    return table;
}

void markCell(const LrSubject& subject, StateId state, SymbolId symbol, const Numbering& numbering,
              std::vector<WrittenMove> written, const QString& place, Marker& marker) {
    const QString column = subject.notation().name(symbol);
    const std::optional<StateId> target = subject.compilation().lr->automaton.target(state, symbol);
    bool hasTarget = false;
    for (WrittenMove move : movesIn(subject, state, symbol)) {
        if (leadsOn(move)) {
            hasTarget = true;
            move.label = numbering[*target];
        }
        if (std::erase(written, move) > 0) {
            marker.right();
        } else if (!leadsOn(move) || std::ranges::none_of(written, leadsOn)) {
            marker.wrong([&] {
                return Mistake{TableTasks::tr("In %1, the cell under %2 lacks %3.")
                                   .arg(place, column, moveTitle(subject, move)),
                               aboutEntry(subject, state, symbol, move),
                               TableTasks::tr("In %1, an entry is missing.").arg(place),
                               TableTasks::tr("Look at the column of %1.").arg(column)};
            });
        }
    }
    for (const WrittenMove& move : written) {
        marker.wrong([&] {
            return hasTarget && leadsOn(move)
                       ? wrongTarget(subject, numbering, {symbol, *target}, move.label, place)
                       : Mistake{TableTasks::tr("In %1, the cell under %2 should not have %3.")
                                     .arg(place, column, moveTitle(subject, move)),
                                 aboutEntry(subject, state, symbol, move)};
        });
    }
}

void markRow(const LrSubject& subject, StateId state, const Numbering& numbering, const WrittenRow& row,
             const QString& place, Marker& marker) {
    std::map<SymbolId, std::vector<WrittenMove>> cells;
    for (const auto& [symbol, move] : row) {
        cells[symbol].push_back(move);
    }
    std::vector<SymbolId> columns = lrTableColumns(subject.grammar());
    // It has no column, so whatever is written there is extra.
    columns.push_back(subject.grammar().productions[acceptProduction].left);
    for (const SymbolId symbol : columns) {
        markCell(subject, state, symbol, numbering, cells[symbol], place, marker);
    }
}

std::pair<uint32_t, uint32_t> featureOf(SymbolId symbol, const WrittenMove& move) {
    constexpr uint32_t kinds = 4;
    return {indexOf(symbol), (indexOf(move.production) * kinds) + static_cast<uint32_t>(move.kind)};
}

Marking markTable(const LrSubject& subject, std::string_view answer) {
    const WrittenTable table = readTable(subject, answer);
    std::map<std::string, StateSketch> sketches;
    for (const auto& [label, row] : table.rows) {
        for (const auto& [symbol, move] : row) {
            sketches[label].features.insert(featureOf(symbol, move));
            if (leadsOn(move)) {
                sketches[label].arrows.emplace(symbol, move.label);
            }
        }
    }
    IdVector<StateId, Features> features(subject.view().stateCount());
    for (const SymbolId symbol : lrTableColumns(subject.grammar())) {
        for (const StateId state : features.ids()) {
            for (const WrittenMove& move : movesIn(subject, state, symbol)) {
                features[state].insert(featureOf(symbol, move));
            }
        }
    }
    return markRenumbered(subject, features, sketches, table.marker,
                          [&](StateId state, const Numbering& numbering, Marker& marker) {
                              markRow(subject, state, numbering, table.rows.at(numbering[state]),
                                      TableTasks::tr("state %1").arg(toQString(numbering[state])), marker);
                          });
}

std::string rowText(const LrSubject& subject, StateId state) {
    std::string text;
    for (const SymbolId symbol : lrTableColumns(subject.grammar())) {
        text += cellLine(QString::number(indexOf(state)), subject.notation().name(symbol),
                         toQString(subject.view().cellText(state, symbol)));
    }
    return text;
}

Task tableTask(const LrSubject& subject) {
    const QString reductions = subject.method() == Algorithm::Lr0 ? TableTasks::tr("under every token")
                               : subject.method() == Algorithm::Slr
                                   ? TableTasks::tr("under each token in FOLLOW of its left side")
                                   : TableTasks::tr("under each of its lookaheads");
    Task task{
        .form = TableTasks::tr("Write s5 to shift, r2 to reduce, acc to accept, and a bare state under a "
                               "nonterminal. Write a conflict as s5/r2, and leave an error empty."),
        .hint = TableTasks::tr("A dot before a token gives a shift, and one before a nonterminal a goto. A "
                               "finished item gives a reduction %1; that of the added start rule accepts "
                               "under $.")
                    .arg(reductions),
        .grid = AnswerGrid()};
    for (const SymbolId symbol : lrTableColumns(subject.grammar())) {
        task.grid->columns << subject.notation().name(symbol);
    }
    return task;
}

} // namespace

std::optional<WrittenMove> takeMove(const LrSubject& subject, std::string_view& text) {
    if (takeAnyOf(text, {"accept", "acc"})) {
        return WrittenMove{TableEntry::Kind::Accept};
    }
    if (takeAnyOf(text, {"shift", "s"})) {
        return WrittenMove{.kind = TableEntry::Kind::Shift, .label = takeLabel(text)};
    }
    const std::optional<ProductionId> production = takeAnyOf(text, {"reduce by ", "reduce", "r"})
                                                       ? subject.notation().takeProduction(text)
                                                       : std::nullopt;
    return production ? std::optional(WrittenMove{TableEntry::Kind::Reduce, *production}) : std::nullopt;
}

std::vector<WrittenMove> movesIn(const LrSubject& subject, StateId state, SymbolId symbol) {
    std::vector<WrittenMove> moves;
    for (const TableEntry& entry : subject.view().entries(state, symbol)) {
        WrittenMove move{entry.kind};
        if (entry.kind == TableEntry::Kind::Reduce) {
            move.production = subject.notation().firstAlike(ProductionId{entry.number});
        }
        if (std::ranges::count(moves, move) == 0) {
            moves.push_back(move);
        }
    }
    return moves;
}

QString moveTitle(const LrSubject& subject, const WrittenMove& move) {
    switch (move.kind) {
    case TableEntry::Kind::Shift:
        return TableTasks::tr("a shift");
    case TableEntry::Kind::Goto:
        return TableTasks::tr("a goto");
    case TableEntry::Kind::Accept:
        return TableTasks::tr("accept");
    case TableEntry::Kind::Reduce:
        break;
    }
    return TableTasks::tr("the reduction by %1").arg(subject.notation().productionText(move.production));
}

QString aboutEntry(const LrSubject& subject, StateId state, SymbolId symbol, const WrittenMove& move) {
    if (move.kind == TableEntry::Kind::Reduce) {
        return subject.aboutReduction(state, move.production, symbol);
    }
    if ((move.kind == TableEntry::Kind::Accept) != (symbol == symbolOf(endOfInput))) {
        return TableTasks::tr("The end of the input is never shifted, and the parser accepts nowhere else.");
    }
    return subject.aboutMove(state, symbol);
}

Task lrRowTask(const SharedLr& subject, const Question& question) {
    const StateId state = subject->statesAlong(question.argument, question.span).back();
    Task task = tableTask(*subject);
    task.title =
        question.argument.empty()
            ? TableTasks::tr("%1 row of the start state").arg(subject->methodTitle())
            : TableTasks::tr("%1 row after %2").arg(subject->methodTitle(), toQString(question.argument));
    task.prompt =
        TableTasks::tr("Fill in this state's row of the %1 table. Below its items are the kernels of "
                       "the states that it leads to.")
            .arg(subject->methodTitle());
    task.given = subject->itemsText(state, false) + u'\n';
    std::vector<Transition> ways = subject->view().transitions(state);
    std::ranges::sort(ways, {}, &Transition::target);
    for (const Transition& way : ways) {
        task.given += u"\n%1:  "_qs.arg(indexOf(way.target)) + subject->itemsText(way.target, true, u";  ");
    }
    task.grid->rows << QString::number(indexOf(state));
    task.solution = rowText(*subject, state);
    const std::string automaton = Question{Question::Kind::States, question.method}.heading();
    task.mark = [subject, state, automaton](std::string_view answer, const Answers& others,
                                            const Cancellation&) {
        const WrittenTable table = readTable(*subject, answer);
        WrittenRow row;
        for (const auto& [label, cells] : table.rows) {
            row.insert(cells.begin(), cells.end());
        }
        const auto markUnder = [&](const Numbering& numbering) {
            Marker marker = table.marker;
            markRow(*subject, state, numbering, row, TableTasks::tr("the row"), marker);
            return marker.finish();
        };
        Marking shown = markUnder(ownNumbering(*subject));
        if (others.to(automaton).empty() || subject->view().stateCount() > mostStatesToWrite) {
            return shown;
        }
        const Marking theirs = markUnder(numberingOfStates(*subject, others.to(automaton)));
        return theirs.credit > shown.credit ? theirs : shown;
    };
    return task;
}

Task lrTableTask(const SharedLr& subject, const Question& question) {
    subject->requireFewStates(question.span);
    Task task = tableTask(*subject);
    task.title = TableTasks::tr("%1 table").arg(subject->methodTitle());
    task.prompt =
        TableTasks::tr("Fill in the %1 table. Number its states as you like.").arg(subject->methodTitle());
    for (const StateId state : subject->view().states()) {
        task.solution += rowText(*subject, state);
    }
    task.mark = [subject](std::string_view answer, const Answers&, const Cancellation&) {
        return markTable(*subject, answer);
    };
    return task;
}

} // namespace pw
