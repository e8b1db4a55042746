#include "readers/pwg/pwg_settings.h"

#include "base/limits.h"
#include "diagnostics/reading_problems_pwg.h"
#include "readers/pwg/pwg_keywords.h"

namespace pw::pwg {
namespace {

Method readMethod(Input& input, Reporter& reporter) {
    const auto* name = std::ranges::find(algorithmNames, input.expectName(), &AlgorithmName::option);
    if (name == algorithmNames.end()) {
        input.failWord("%algorithm", wordsOf(algorithmNames, &AlgorithmName::option));
    }
    Method method{name->algorithm};
    if (input.accept(Kind::OpenParenthesis)) {
        method.lookahead = input.expectCount();
        if (method.lookahead < 1 || method.lookahead > limits::lookahead) {
            reporter.report(reading::lookaheadOutOfRange, input.previous().span,
                            {std::to_string(limits::lookahead)});
        }
        input.expect(Kind::CloseParenthesis, ")");
    }
    method.backtracks = input.acceptWord("backtrack");
    if (method.backtracks && method.algorithm != Algorithm::Ll) {
        reporter.report(reading::needsSetting, input.previous().span, {"backtrack", "%algorithm ll"});
    }
    return method;
}

} // namespace

void readAlgorithms(Input& input, Grammar& grammar, Reporter& reporter) {
    grammar.method = readMethod(input, reporter);
    while (input.accept(Kind::Comma)) {
        grammar.fallbacks.push_back(readMethod(input, reporter));
    }
}

void readOptions(Input& input, Grammar& grammar) {
    input.readWords([&](std::string_view word) {
        if (!setFlag(grammarFlags, word, grammar)) {
            input.failWord("%option", wordsOf(grammarFlags, &Flag<Grammar>::word));
        }
    });
}

void readExportOption(Input& input, Grammar& grammar) {
    std::string name = input.expectName();
    grammar.exportOptions.emplace_back(std::move(name), input.expectText());
}

void readHostBlock(Input& input, Grammar& grammar) {
    const auto place = meaningOf<HostBlock::Place>(blockDirectives, input.text(input.previous()));
    grammar.hostBlocks.push_back({*place, input.expectCode()});
}

} // namespace pw::pwg
