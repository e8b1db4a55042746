#include "explaining.h"

#include "base/limits.h"
#include "conflict_output.h"
#include "console.h"
#include "diagnostics/wording.h"
#include "explain/conflict_changes.h"
#include "explain/precedence_decisions.h"
#include "explain/set_reasons.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

#include <QJsonArray>

namespace pw::cli {
namespace {

/// A heading, and what is said under it.
struct Answer {
    QString heading;
    std::vector<Remark> remarks;
    /// Those of a grammar that is gone have none.
    bool hasPlaces = true;
};

const LrAnalysis& lrFor(const char* option, const Compilation& compilation) {
    if (!compilation.lr) {
        throw UsageError{Cli::tr("--%1 needs an LR algorithm; add --algorithm ielr").arg(toQString(option))};
    }
    return *compilation.lr;
}

SymbolId tokenNamed(const Compilation& compilation, const QString& wanted) {
    const std::string name = wanted.toStdString();
    const auto& tokens = compilation.grammar.tokens;
    auto found =
        std::ranges::find_if(tokens, [&](const Token& one) { return one.name == name || one.alias == name; });
    if (found == tokens.end()) {
        found = std::ranges::find_if(
            tokens, [&](const Token& one) { return std::ranges::count(one.spellings, name) > 0; });
    }
    if (found == tokens.end() && name != "$") {
        throw UsageError{Cli::tr("the grammar has no token %1").arg(wanted)};
    }
    return found == tokens.end() ? endMarker : idAt<SymbolId>(found - tokens.begin());
}

SymbolId ruleNamed(const LoweredGrammar& grammar, const QString& name) {
    for (const SymbolId symbol : grammar.nonterminals()) {
        if (grammar.symbols[symbol].name == name.toStdString()) {
            return symbol;
        }
    }
    throw UsageError{Cli::tr("the grammar has no rule %1").arg(name)};
}

Answer membership(const QString& token, const QString& set, Reasons reasons) {
    return {(reasons.empty() ? Cli::tr("%1 is not in %2") : Cli::tr("%1 is in %2")).arg(token, set),
            std::move(reasons)};
}

void addLookaheadAnswers(const LrAnalysis& lr, const QString& number, SymbolId token,
                         std::vector<Answer>& answers) {
    bool isNumber = false;
    const auto state = idAt<StateId>(number.toUInt(&isNumber));
    const uint32_t stateCount = TextbookView(lr).stateCount();
    if (!isNumber || indexOf(state) >= stateCount) {
        throw UsageError{Cli::tr("--state takes a number from 0 to %1").arg(stateCount - 1)};
    }
    for (const ItemWithLookahead& entry : lr.automaton.closure(state, lr.grammar)) {
        if (entry.isKernel || lr.grammar.items[entry.item].next == noSymbol) {
            answers.push_back(
                membership(toQString(lr.grammar.symbols[token].name),
                           Cli::tr("the lookahead of %1").arg(toQString(lr.grammar.itemText(entry.item))),
                           whyInLookahead(lr.grammar, lr.sets, lr.automaton, state, entry.item, token)));
        }
    }
}

std::vector<Answer> whyAnswers(const Command& command, const Compilation& compilation) {
    if (command.has("why") != (command.has("first") || command.has("follow") || command.has("state"))) {
        throw UsageError{Cli::tr("--why goes together with --first, --follow or --state")};
    }
    if (!command.has("why")) {
        return {};
    }
    const Analysis& analysis = *compilation.analysis();
    const SymbolId token = tokenNamed(compilation, command.value("why"));
    std::vector<Answer> answers;
    for (const auto& [option, why] : {std::pair("first", &whyInFirst), std::pair("follow", &whyInFollow)}) {
        if (command.has(option)) {
            const QString rule = command.value(option);
            answers.push_back(
                membership(toQString(analysis.grammar.symbols[token].name),
                           QStringLiteral("%1(%2)").arg(toQString(option).toUpper(), rule),
                           why(analysis.grammar, analysis.sets, ruleNamed(analysis.grammar, rule), token)));
        }
    }
    if (command.has("state")) {
        addLookaheadAnswers(lrFor("state", compilation), command.value("state"), token, answers);
    }
    return answers;
}

std::vector<Answer> precedenceAnswers(const Command& command, const Compilation& compilation) {
    std::vector<Answer> answers;
    if (command.has("precedence")) {
        for (PrecedenceLevel& level : precedenceDecisions(lrFor("precedence", compilation))) {
            answers.push_back({messageOf(level.declaration), std::move(level.decisions)});
        }
    }
    return answers;
}

std::vector<Answer> changeAnswers(const Command& command, const Compilation& compilation) {
    if (!command.has("since")) {
        return {};
    }
    const auto older =
        compile(requestWith(compilation, readSource(command.value("since"), limits::grammarBytes).text));
    if (!older->lr) {
        throw UsageError{Cli::tr("%1 gives no LR parser to compare with; check it by itself to see why")
                             .arg(command.value("since"))};
    }
    const ConflictChanges changes = compareConflicts(*older->lr, lrFor("since", compilation));
    return {{Cli::tr("conflicts added: %1").arg(changes.added.size()), changes.added},
            {Cli::tr("conflicts removed: %1").arg(changes.removed.size()), changes.removed, false}};
}

using Question = std::pair<const char*, std::vector<Answer> (*)(const Command&, const Compilation&)>;
constexpr std::array questions{Question{"why", whyAnswers}, Question{"precedence", precedenceAnswers},
                               Question{"since", changeAnswers}};

} // namespace

void addExplainingOptions(Command& command) {
    const auto add = [&](const char* name, const char* value, const QString& description) {
        command.addOption({QLatin1String(name)}, QLatin1String(value), description);
    };
    command.addFlag("explain", Cli::tr("Explain each conflict, with examples and fixes."));
    command.addFlag("precedence", Cli::tr("Print what each precedence declaration decided."));
    add("since", "OLD", Cli::tr("List the conflicts added and removed since this version of the grammar."));
    add("why", "TOKEN", Cli::tr("Show the rules that put this token in a set. $ is the end of the input."));
    add("first", "RULE", Cli::tr("For --why: the rule's FIRST set."));
    add("follow", "RULE", Cli::tr("For --why: the rule's FOLLOW set."));
    add("state", "N", Cli::tr("For --why: the lookaheads of the state's items."));
}

void printExplanations(const Command& command, const std::shared_ptr<const Compilation>& compilation) {
    QString text = command.has("explain") && compilation->lr
                       ? conflictsAsText(*compilation, explainConflicts(compilation))
                       : QString();
    for (const auto& [option, answer] : questions) {
        for (const Answer& one : answer(command, *compilation)) {
            text += one.heading + u'\n';
            for (const Remark& remark : one.remarks) {
                text += QStringLiteral("  ") +
                        (one.hasPlaces ? placeOf(compilation->sources, remark.span) : QString()) +
                        messageOf(remark) + u'\n';
            }
        }
    }
    printOut(text.toStdString());
}

QJsonObject explanationsAsJson(const Command& command,
                               const std::shared_ptr<const Compilation>& compilation) {
    QJsonObject report =
        command.has("explain") ? conflictsAsJson(*compilation, explainConflicts(compilation)) : QJsonObject();
    if (compilation->analysis() == nullptr) {
        return report;
    }
    for (const auto& [option, answer] : questions) {
        QJsonArray answers;
        for (const Answer& one : answer(command, *compilation)) {
            QJsonArray lines;
            for (const Remark& remark : one.remarks) {
                lines.append(remarkAsJson(remark, one.hasPlaces ? &compilation->sources : nullptr));
            }
            answers.append(
                QJsonObject{{QStringLiteral("heading"), one.heading}, {QStringLiteral("lines"), lines}});
        }
        if (command.has(option)) {
            report[QLatin1String(option)] = answers;
        }
    }
    return report;
}

} // namespace pw::cli
