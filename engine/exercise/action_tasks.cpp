#include "diagnostics/exercise_problems.h"
#include "diagnostics/wording.h"
#include "exercise/lr_move.h"
#include "exercise/subjects.h"
#include "exercise/tasks.h"
#include "run/parser.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

class ActionTasks {
    Q_DECLARE_TR_FUNCTIONS(ActionTasks)
};

constexpr size_t mostActions = 500;

/// One action of a run, with where the parser stood before it.
struct Turn {
    /// As the solution has it.
    QString action;
    QString why;
    QString stack;
    QString input;
    QString clue;
    SymbolId token;
    /// Top-down, the symbol on top of the stack, and the production that replaces it.
    SymbolId top = noSymbol;
    std::optional<ProductionId> expansion;
    /// Under LR. There is no move at an error.
    StateId state{};
    std::optional<WrittenMove> move;
};

/// Why a line is not the turn's action, or nothing if it is. The reason may be empty.
using Objection = std::function<std::optional<QString>(const Turn&, std::string_view line)>;

/// With the end of input.
std::vector<SymbolId> tokensOfInput(const Parser& parser, const Question& question) {
    const Run run = parser.tokenize(question.argument == "ε" ? std::string_view() : question.argument);
    if (run.error) {
        throw Refusal{makeDiagnostic(problems::exerciseInputFault, question.span,
                                     {messageOf(*run.error).toStdString()})};
    }
    std::vector<SymbolId> tokens;
    for (const Lexeme& lexeme : run.tokens) {
        if (lexeme.token != endOfInput) {
            tokens.push_back(symbolOf(lexeme.token));
        }
    }
    tokens.push_back(symbolOf(endOfInput));
    return tokens;
}

Turn& addTurn(std::vector<Turn>& turns, const AnswerNotation& notation, const std::vector<SymbolId>& stack,
              std::span<const SymbolId> input, Span place) {
    if (turns.size() == mostActions || input.size() > mostActions) {
        throw Refusal{makeDiagnostic(problems::exerciseTooManyActions, place, {std::to_string(mostActions)})};
    }
    return turns.emplace_back(Turn{.stack = notation.names(stack),
                                   .input = notation.names({input.begin(), input.end()}),
                                   .token = input.front()});
}

QString situationOf(const Turn& turn) {
    return ActionTasks::tr("The stack is “%1”, and the input “%2”.").arg(turn.stack, turn.input);
}

/// Credit is for the actions before the first wrong one, since later ones start from another stack.
Marking markActions(const std::vector<Turn>& turns, std::string_view answer, const Objection& objection) {
    const std::vector<std::string> lines = answerLines(answer);
    Marker marker;
    for (size_t step = 0; step < turns.size(); ++step) {
        const Turn& turn = turns[step];
        const QString number = QString::number(step + 1);
        if (step == lines.size()) {
            const QString missing = ActionTasks::tr("Action %1 is still to come.").arg(number);
            marker.wrong([&] { return Mistake{missing, situationOf(turn), {}, turn.clue}; },
                         turns.size() - step);
            Marking marking = marker.finish();
            marking.isUnfinished = true;
            return marking;
        }
        if (const std::optional<QString> whyNot = objection(turn, lines[step])) {
            const QString where =
                ActionTasks::tr("Action %1, “%2”, is wrong.").arg(number, toQString(lines[step]).left(80)) +
                u' ' + situationOf(turn);
            marker.wrong(
                [&] { return Mistake{where, whyNot->isEmpty() ? turn.why : *whyNot, where, turn.clue}; },
                turns.size() - step);
            return marker.finish();
        }
        marker.right();
    }
    if (lines.size() > turns.size()) {
        marker.wrong([&] {
            return Mistake{ActionTasks::tr("Action %1 is one too many.").arg(turns.size() + 1),
                           ActionTasks::tr("The run ends with “%1”.").arg(turns.back().action)};
        });
    }
    return marker.finish();
}

Task actionsTask(const std::vector<Turn>& turns, const Question& question) {
    const QString method = toQString(nameOf(*question.method).title);
    Task task{.title = ActionTasks::tr("%1 actions on %2").arg(method, toQString(question.argument)),
              .prompt =
                  ActionTasks::tr("What does the %1 parser do next? Give each action, until it accepts or "
                                  "finds an error.")
                      .arg(method),
              .given = ActionTasks::tr("Stack: %1\nInput: %2").arg(turns.front().stack, turns.front().input)};
    for (const Turn& turn : turns) {
        task.solution += turn.action.toStdString() + '\n';
    }
    return task;
}

bool isOnly(std::string_view line, std::initializer_list<std::string_view> words) {
    return takeAnyOf(line, words) && line.empty();
}

std::vector<Turn> llTurns(const SetSubject& subject, std::span<const SymbolId> input, Span place) {
    const AnswerNotation& notation = subject.notation();
    std::vector<Turn> turns;
    // The top is first, as books show it.
    std::vector<SymbolId> stack{notation.rightSide(acceptProduction).front(), symbolOf(endOfInput)};
    while (true) {
        Turn& turn = addTurn(turns, notation, stack, input, place);
        turn.top = stack.front();
        const QString top = notation.name(turn.top);
        const QString token = notation.name(turn.token);
        turn.clue = ActionTasks::tr("%1 is on top of the stack, and %2 is next.").arg(top, token);
        stack.erase(stack.begin());
        if (turn.top == turn.token) {
            turn.why = ActionTasks::tr("%1 is both on top of the stack and next in the input.").arg(token);
            turn.action = input.size() == 1 ? u"accept"_qs : u"match "_qs + token;
            if (input = input.subspan(1); input.empty()) {
                return turns;
            }
            continue;
        }
        const std::vector<ProductionId> cell = subject.predicted(turn.top, turn.token);
        if (cell.size() > 1) {
            throw Refusal{makeDiagnostic(problems::exerciseRunsIntoConflict, place,
                                         {top.toStdString(), token.toStdString()})};
        }
        if (cell.empty()) {
            turn.action = u"error"_qs;
            turn.why = ActionTasks::tr("With %1 on top of the stack, %2 cannot come next.").arg(top, token);
            return turns;
        }
        turn.expansion = cell.front();
        turn.action = notation.productionText(cell.front());
        turn.why = subject.aboutPrediction(cell.front(), turn.token);
        const std::vector<SymbolId> right = notation.rightSide(cell.front());
        stack.insert(stack.begin(), right.begin(), right.end());
    }
}

std::optional<QString> objectToLl(const SetSubject& subject, const Turn& turn, std::string_view line) {
    const auto unless = [](bool isRight, const QString& why = {}) {
        return isRight ? std::nullopt : std::optional(why);
    };
    std::string_view rest = line;
    takeAnyOf(rest, {"output ", "expand ", "predict "});
    if (const auto production = subject.notation().takeProduction(rest); production && rest.empty()) {
        return unless(turn.expansion == production,
                      subject.grammar().productions[*production].left == turn.top
                          ? subject.aboutPrediction(*production, turn.token)
                          : ActionTasks::tr("Only the symbol on top of the stack can be replaced."));
    }
    if (rest = line; takeAnyOf(rest, {"match"})) {
        const bool namesToken =
            rest.empty() || (subject.notation().takeSymbol(rest) == turn.token && rest.empty());
        return unless(namesToken && turn.top == turn.token && turn.token != symbolOf(endOfInput));
    }
    return unless(isOnly(line, {"accept", "acc"}) ? turn.action == u"accept"
                                                  : isOnly(line, {"error"}) && turn.action == u"error");
}

std::vector<Turn> lrTurns(const LrSubject& subject, std::span<const SymbolId> input, Span place,
                          bool& hasConflict) {
    const AnswerNotation& notation = subject.notation();
    std::vector<Turn> turns;
    std::vector<SymbolId> symbols{symbolOf(endOfInput)};
    std::vector<StateId> states{initialState};
    const auto push = [&](SymbolId symbol) {
        symbols.push_back(symbol);
        states.push_back(*subject.compilation().lr->automaton.target(states.back(), symbol));
    };
    while (true) {
        Turn& turn = addTurn(turns, notation, symbols, input, place);
        turn.state = states.back();
        turn.clue = ActionTasks::tr("The state on top has the kernel %1.")
                        .arg(subject.itemsText(turn.state, true, u"; "));
        const std::vector<WrittenMove> cell = movesIn(subject, turn.state, turn.token);
        hasConflict |= cell.size() > 1;
        if (cell.empty()) {
            turn.action = u"error"_qs;
            turn.why = ActionTasks::tr("The state has no action on %1.").arg(notation.name(turn.token));
            return turns;
        }
        turn.move = cell.front();
        turn.why = aboutEntry(subject, turn.state, turn.token, cell.front());
        if (cell.front().kind == TableEntry::Kind::Accept) {
            turn.action = u"accept"_qs;
            return turns;
        }
        if (cell.front().kind == TableEntry::Kind::Shift) {
            turn.action = u"shift"_qs;
            push(turn.token);
            input = input.subspan(input.size() > 1 ? 1 : 0);
            continue;
        }
        const Production& production = subject.grammar().productions[cell.front().production];
        turn.action = u"reduce "_qs + notation.productionText(cell.front().production);
        symbols.resize(symbols.size() - production.length);
        states.resize(symbols.size());
        push(production.left);
    }
}

/// Judges the lines of one answer in turn. A shift may name its state by any label that stays the same.
class LrObjector {
public:
    explicit LrObjector(const LrSubject& subject) : m_subject(subject) {}

    std::optional<QString> operator()(const Turn& turn, std::string_view line) {
        if (isOnly(line, {"error"})) {
            return turn.move ? std::optional(QString()) : std::nullopt;
        }
        std::string_view rest = line;
        const bool namesToken = takeAnyOf(rest, {"shift "}) &&
                                m_subject.notation().takeSymbol(rest) == turn.token && rest.empty();
        rest = namesToken ? "shift" : line;
        std::optional<WrittenMove> move = takeMove(m_subject, rest);
        if (!move || !rest.empty()) {
            return ActionTasks::tr(
                "An action is shift, reduce and a production of the grammar, accept or error.");
        }
        const std::string label = std::exchange(move->label, {});
        if (move != turn.move) {
            return std::ranges::count(movesIn(m_subject, turn.state, turn.token), *move) > 0
                       ? ActionTasks::tr("It is in the table, but loses the conflict.")
                       : aboutEntry(m_subject, turn.state, turn.token, *move);
        }
        return label.empty() ? std::nullopt : objectToLabel(turn, label);
    }

private:
    std::optional<QString> objectToLabel(const Turn& turn, const std::string& label) {
        const StateId target = *m_subject.compilation().lr->automaton.target(turn.state, turn.token);
        if (const std::string& earlier = m_labels.emplace(target, label).first->second; earlier != label) {
            return ActionTasks::tr("It leads to the state that you called %1 before.")
                .arg(toQString(earlier));
        }
        if (m_states.emplace(label, target).first->second != target) {
            return ActionTasks::tr("You called another state %1 before.").arg(toQString(label));
        }
        return {};
    }

    const LrSubject& m_subject;
    std::map<StateId, std::string> m_labels;
    std::map<std::string, StateId> m_states;
};

} // namespace

Task llActionsTask(const SharedSets& subject, const Parser& parser, const Question& question) {
    const std::vector<Turn> turns = llTurns(*subject, tokensOfInput(parser, question), question.span);
    Task task = actionsTask(turns, question);
    task.form =
        ActionTasks::tr("Write an action on each line: a production, match, accept or error. The top of "
                        "the stack is at the left.");
    task.hint =
        ActionTasks::tr("A token on top of the stack must match the next one of the input. A nonterminal "
                        "there is replaced by the right side that the table gives for that token.");
    task.mark = [subject, turns](std::string_view answer, const Answers&, const Cancellation&) {
        return markActions(turns, answer, [&subject](const Turn& turn, std::string_view line) {
            return objectToLl(*subject, turn, line);
        });
    };
    return task;
}

Task lrActionsTask(const SharedLr& subject, const Parser& parser, const Question& question) {
    bool hasConflict = false;
    const std::vector<Turn> turns =
        lrTurns(*subject, tokensOfInput(parser, question), question.span, hasConflict);
    Task task = actionsTask(turns, question);
    if (hasConflict) {
        task.prompt +=
            u' ' + ActionTasks::tr("At a conflict it shifts, or else reduces by the earliest production.");
    }
    task.form =
        ActionTasks::tr("Write an action on each line: shift or s5, reduce A -> a or r2, accept, or error.");
    task.hint =
        ActionTasks::tr("Follow the stack through the automaton. Shift if the state has a dot before the "
                        "next token; reduce if it has a finished item that this token may follow.");
    task.mark = [subject, turns](std::string_view answer, const Answers&, const Cancellation&) {
        return markActions(turns, answer, LrObjector(*subject));
    };
    return task;
}

} // namespace pw
