#include "analysis/lowering.h"
#include "command.h"
#include "console.h"
#include "derive/examples.h"
#include "derive/language_comparison.h"
#include "derive/sentences_by_length.h"
#include "input_file.h"
#include "pipeline/read_only.h"
#include "playback/grammar_constructions.h"
#include "teach/text_table.h"

namespace pw::cli {
namespace {

uint32_t numberOption(const Command& command, const char* name, uint32_t usual, uint32_t most) {
    const uint32_t number = command.has(name) ? command.value(name).toUInt() : usual;
    if (number < 1 || number > most) {
        throw UsageError{Cli::tr("--%1 takes a number from 1 to %2").arg(QLatin1String(name)).arg(most)};
    }
    return number;
}

/// Prints them if there are any.
bool reportErrors(Compilation& read) {
    if (read.diagnostics.hasErrors()) {
        read.diagnostics.sortByPosition();
        printDiagnostics(read.diagnostics, read.sources);
    }
    return read.diagnostics.hasErrors();
}

} // namespace

ExitStatus runDerive(Command& command) {
    command.addFlag("rightmost",
                    Cli::tr("Print the rightmost derivation, with handles and viable prefixes."));
    return runOnInput(command, [&](const Parser& parser, InputFile& input) {
        Run run = parser.parse(input.view());
        const auto order =
            command.has("rightmost") ? play::DerivationOrder::Rightmost : play::DerivationOrder::Leftmost;
        try {
            if (!run.error) {
                const play::Construction derivation = play::playDerivation(parser, run, order, {});
                printOut(alignedText(play::textTableAt(derivation, derivation.lastStep())));
            }
        } catch (const play::Unplayable& unplayable) {
            throw UsageError{unplayable.reason};
        }
        return run;
    });
}

ExitStatus runExamples(Command& command) {
    constexpr uint32_t usualCount = 10;
    constexpr uint32_t largestCount = 100'000;
    command.addOption({QStringLiteral("count")}, QStringLiteral("N"), Cli::tr("Print N sentences, not 10."));
    command.addFlag("productions", Cli::tr("Print a shortest sentence for each production instead."));
    command.read();
    const uint32_t count = numberOption(command, "count", usualCount, largestCount);
    Compilation read = readOnly(command.grammarRequest());
    if (reportErrors(read)) {
        return ExitStatus::Faulty;
    }
    const LoweredGrammar lowered = lower(read.grammar, *read.grammar.start);
    if (command.has("productions")) {
        for (const ProductionExample& one : productionExamples(read.grammar, lowered)) {
            printOut(lowered.productionText(one.production) + '\t' + sentenceText(lowered, one.sentence) +
                     '\n');
        }
        return ExitStatus::Fine;
    }
    const std::vector<Tokens> sentences = shortestSentences(read.grammar, lowered, count);
    for (const Tokens& sentence : sentences) {
        printOut(sentenceText(lowered, sentence) + '\n');
    }
    if (sentences.size() < count) {
        complain(Cli::tr("no more were found among sentences of up to %1 tokens").arg(longestListedSentence),
                 Severity::Note);
    }
    return ExitStatus::Fine;
}

ExitStatus runCompare(Command& command) {
    command.addOperand(QStringLiteral("OTHER"), Cli::tr("Another grammar, of any format."));
    command.addOption(
        {QStringLiteral("length")}, QStringLiteral("N"),
        Cli::tr("Compare sentences of up to N tokens, not %1.").arg(ComparisonLimits().longest));
    command.read();
    const uint32_t longest =
        numberOption(command, "length", ComparisonLimits().longest, longestListedSentence);
    Compilation first = readOnly(command.grammarRequest());
    Compilation second = readOnly(requestForFile(command.operand(1)));
    const bool isFirstFaulty = reportErrors(first);
    if (reportErrors(second) || isFirstFaulty) {
        return ExitStatus::Faulty;
    }
    const LanguageComparison result = compareLanguages(first.grammar, second.grammar, {longest});
    for (const auto& [sentence, owner] :
         {std::pair{result.onlyInFirst, command.operand(0)}, {result.onlyInSecond, command.operand(1)}}) {
        if (sentence) {
            printOut(Cli::tr("Only in %1: ").arg(owner).toStdString() + sentenceText(*sentence) + '\n');
        }
    }
    printOut(summaryOf(result, command.operand(0), command.operand(1)).toStdString() + '\n');
    return result.differs() ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace pw::cli
