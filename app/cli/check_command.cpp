#include "analysis/written_sets.h"
#include "command.h"
#include "console.h"
#include "explaining.h"
#include "output/diagnostic_text.h"
#include "output/summary.h"
#include "run/parser.h"
#include "run/validation.h"
#include "teach/text_table.h"
#include "text/qt_strings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pw::cli {
namespace {

struct RuleSets {
    QString name;
    bool isNullable;
    QStringList first;
    QStringList follow;
};

QStringList namesOf(Bits tokens, const LoweredGrammar& grammar) {
    QStringList names;
    tokens.forEach([&](uint32_t token) {
        if (token != indexOf(endOfInput)) {
            names << toQString(grammar.symbols.at(token).name);
        }
    });
    return tokens.test(indexOf(endOfInput)) ? names << QStringLiteral("$") : names;
}

std::vector<RuleSets> setsOf(const Grammar& grammar) {
    const WrittenSets written(grammar);
    std::vector<RuleSets> all;
    for (const SymbolId symbol : written.grammar.symbolOfRule) {
        if (written.grammar.symbols[symbol].isHidden) {
            continue;
        }
        all.push_back({toQString(written.grammar.symbols[symbol].name), written.sets.nullable[symbol],
                       namesOf(written.sets.first[indexOf(symbol)], written.grammar),
                       namesOf(written.sets.follow[indexOf(symbol)], written.grammar)});
    }
    return all;
}

void printSets(const Grammar& grammar) {
    for (RuleSets& sets : setsOf(grammar)) {
        if (sets.isNullable) {
            sets.first << QStringLiteral("ε");
        }
        printOut(QStringLiteral("FIRST(%1) = {%2}\nFOLLOW(%1) = {%3}\n")
                     .arg(sets.name, sets.first.join(u' '), sets.follow.join(u' '))
                     .toStdString());
    }
}

QJsonObject setsToJson(const Grammar& grammar) {
    QJsonObject object;
    for (const RuleSets& sets : setsOf(grammar)) {
        object[sets.name] = QJsonObject{{QStringLiteral("nullable"), sets.isNullable},
                                        {QStringLiteral("first"), QJsonArray::fromStringList(sets.first)},
                                        {QStringLiteral("follow"), QJsonArray::fromStringList(sets.follow)}};
    }
    return object;
}

void printJson(const Compilation& compilation, bool withSets, QJsonObject report) {
    const Analysis* analysis = compilation.analysis();
    const Resolution none;
    const Resolution& resolution = compilation.lr ? compilation.lr->resolution : none;
    const auto count = [&](size_t number) {
        return analysis != nullptr ? QJsonValue(static_cast<qint64>(number)) : QJsonValue();
    };
    report[u"algorithm"] = toQString(nameOf(compilation.method.algorithm).option);
    report[u"lookahead"] = qint64{compilation.method.lookahead};
    report[u"backtrack"] = compilation.method.backtracks;
    report[u"states"] =
        count(compilation.topDown ? analysis->program.decisions.size() : resolution.stateCount);
    report[u"shift_reduce"] = count(resolution.shiftReduceCount);
    report[u"reduce_reduce"] = count(resolution.reduceReduceCount);
    report[u"ll_conflicts"] = count(analysis != nullptr ? analysis->program.conflicts.size() : 0);
    QJsonArray diagnostics;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        diagnostics.append(toJson(diagnostic, compilation.sources));
    }
    report[u"diagnostics"] = diagnostics;
    if (withSets && analysis != nullptr) {
        report[u"sets"] = setsToJson(compilation.grammar);
    }
    printOut(QJsonDocument(report).toJson().toStdString());
}

/// Returns whether the table is safe.
bool printValidation(const std::shared_ptr<const Compilation>& compilation, bool isQuiet) {
    const Validation validation = validate(Parser(compilation));
    if (validation.incomplete) {
        printDiagnostics({{*validation.incomplete}}, compilation->sources);
    }
    if (!isQuiet) {
        printOut(summaryOf(validation).toStdString() + '\n');
    }
    return !validation.unsafe;
}

} // namespace

ExitStatus runCheck(Command& command) {
    command.addFlag("json", Cli::tr("Print one JSON object."));
    command.markForPrograms("json");
    command.addFlag("sets", Cli::tr("Print FIRST and FOLLOW of each rule."));
    command.addFlag("table", Cli::tr("Print the productions, and the LR or LL(1) table."));
    addExplainingOptions(command);
    command.addFlag("validate",
                    Cli::tr("Check that the LR table is safe, and say whether it finds every tree."));
    command.read();
    const std::shared_ptr<const Compilation> compilation = command.compileGrammar();
    printDiagnostics(compilation->diagnostics, compilation->sources);
    if (command.has("json")) {
        printJson(*compilation, command.has("sets"), explanationsAsJson(command, compilation));
    } else if (compilation->analysis() != nullptr) {
        printExplanations(command, compilation);
        if (command.has("sets")) {
            printSets(compilation->grammar);
        }
        if (command.has("table")) {
            printOut(alignedText(productionTextTable(*compilation)) + '\n' +
                     alignedText((compilation->lr ? actionTextTable : llTextTable)(*compilation)) + '\n');
        }
        printOut(compilation->sources.fileName(0) + ": " + summaryOf(*compilation).toStdString() + '\n');
    }
    const bool isUnsafe =
        command.has("validate") && compilation->lr && !printValidation(compilation, command.has("json"));
    return isUnsafe || compilation->diagnostics.hasErrors() ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace pw::cli
