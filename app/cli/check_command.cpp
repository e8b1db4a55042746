#include "command.h"
#include "console.h"
#include "output/diagnostic_text.h"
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

std::vector<RuleSets> setsOf(const LrAnalysis& lr) {
    std::vector<RuleSets> all;
    for (const SymbolId symbol : lr.grammar.symbolOfRule) {
        all.push_back({toQString(lr.grammar.symbols[symbol].name), lr.sets.nullable[symbol],
                       namesOf(lr.sets.first[indexOf(symbol)], lr.grammar),
                       namesOf(lr.sets.follow[indexOf(symbol)], lr.grammar)});
    }
    return all;
}

void printSets(const LrAnalysis& lr) {
    for (RuleSets& sets : setsOf(lr)) {
        if (sets.isNullable) {
            sets.first << QStringLiteral("ε");
        }
        printOut(QStringLiteral("FIRST(%1) = {%2}\nFOLLOW(%1) = {%3}\n")
                     .arg(sets.name, sets.first.join(u' '), sets.follow.join(u' '))
                     .toStdString());
    }
}

QJsonObject setsToJson(const LrAnalysis& lr) {
    QJsonObject object;
    for (const RuleSets& sets : setsOf(lr)) {
        object[sets.name] = QJsonObject{{QStringLiteral("nullable"), sets.isNullable},
                                        {QStringLiteral("first"), QJsonArray::fromStringList(sets.first)},
                                        {QStringLiteral("follow"), QJsonArray::fromStringList(sets.follow)}};
    }
    return object;
}

void printJson(const Compilation& compilation, bool withSets) {
    const std::optional<LrAnalysis>& lr = compilation.lr;
    QJsonObject report;
    report[u"algorithm"] = toQString(nameOf(compilation.method.algorithm).option);
    report[u"states"] = lr ? QJsonValue(qint64{lr->resolution.stateCount}) : QJsonValue();
    report[u"shift_reduce"] = lr ? QJsonValue(qint64{lr->resolution.shiftReduceCount}) : QJsonValue();
    report[u"reduce_reduce"] = lr ? QJsonValue(qint64{lr->resolution.reduceReduceCount}) : QJsonValue();
    QJsonArray diagnostics;
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        diagnostics.append(toJson(diagnostic, compilation.sources));
    }
    report[u"diagnostics"] = diagnostics;
    if (withSets && lr) {
        report[u"sets"] = setsToJson(*lr);
    }
    printOut(QJsonDocument(report).toJson().toStdString());
}

void printSummary(const Compilation& compilation) {
    const Resolution& resolution = compilation.lr->resolution;
    const QString conflicts = resolution.shiftReduceCount + resolution.reduceReduceCount == 0
                                  ? Cli::tr("no conflicts")
                                  : Cli::tr("conflicts: %1 shift/reduce, %2 reduce/reduce")
                                        .arg(resolution.shiftReduceCount)
                                        .arg(resolution.reduceReduceCount);
    printOut(Cli::tr("%1: %2, %3 states, %4\n")
                 .arg(toQString(compilation.sources.fileName(0)), toQString(titleOf(compilation.method)),
                      QString::number(resolution.stateCount), conflicts)
                 .toStdString());
}

} // namespace

ExitStatus runCheck(Command& command) {
    command.addFlag("json", Cli::tr("Print one JSON object."));
    command.addFlag("sets", Cli::tr("Print FIRST and FOLLOW of each rule."));
    command.read();
    const std::shared_ptr<const Compilation> compilation = command.compileGrammar();
    printDiagnostics(compilation->diagnostics, compilation->sources);
    if (command.has("json")) {
        printJson(*compilation, command.has("sets"));
    } else if (compilation->lr) {
        if (command.has("sets")) {
            printSets(*compilation->lr);
        }
        printSummary(*compilation);
    }
    return compilation->diagnostics.hasErrors() ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace pw::cli
