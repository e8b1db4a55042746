#include "diagram/railroad.h"
#include "handout/html_table.h"
#include "handout/report_sections.h"
#include "teach/classification.h"
#include "teach/textbook_view.h"

#include <map>

namespace pw {
namespace {

/// Of the railroads, and of the sets, which can grow with the product of the rules and the tokens.
constexpr size_t mostSectionBytes = 4U << 20;

Html noteOfRulesLeftOut(size_t count) {
    return count == 0 ? Html()
                      : noteOf(Report::tr("Further rules, for which there is no room: %1").arg(count));
}

Html precedenceTable(const LoweredGrammar& grammar) {
    const std::array associativities{Report::tr("left"), Report::tr("right"), Report::tr("none"),
                                     Report::tr("not given")};
    std::map<uint32_t, std::vector<SymbolId>> levels;
    for (const SymbolId token : tokenColumns(grammar)) {
        if (const std::optional<Precedence> precedence = grammar.symbols[token].precedence) {
            levels[precedence->level].push_back(token);
        }
    }
    if (levels.empty()) {
        return {};
    }
    TextTable table{.header = {{Report::tr("Level").toStdString(), Report::tr("Associativity").toStdString(),
                                Report::tr("Tokens").toStdString()}}};
    for (const auto& [level, tokens] : levels) {
        const auto kind = static_cast<size_t>(grammar.symbols[tokens.front()].precedence->associativity);
        table.rows.push_back(
            {std::to_string(level), associativities[kind].toStdString(), joinedNames(grammar, tokens, " ")});
    }
    return tag("h3", Report::tr("Precedence, from loose to tight")) + htmlOf(table, {});
}

Html productionItems(const Compilation& compilation) {
    Html items;
    for (const TextTable::Row& row : productionTextTable(compilation).rows) {
        items += tag("li", row[1], {{"id", "production-" + row[0]}, {"value", row[0]}});
    }
    return items;
}

/// A top-down parser runs the rules as they are written.
Html alternativeItems(const Compilation& compilation) {
    Html items;
    for (const Rule& rule : compilation.grammar.rules) {
        for (const Alternative& alternative : rule.alternatives) {
            items += tag("li", rule.name + " → " +
                                   std::string(alternative.elements.empty()
                                                   ? "ε"
                                                   : compilation.sources.text(alternative.span)));
        }
    }
    return items;
}

Html railroadsOf(const Grammar& grammar, RuleId rule) {
    constexpr Room page{.width = 760};
    Html pictures;
    const Rule& written = grammar.rules[rule];
    const uint32_t lastPart = railroadPageOf(written, written.alternatives.back().span);
    for (uint32_t part = 0; part <= lastPart; ++part) {
        pictures += tag("figure", pictureOf(railroadDiagram(grammar, {indexOf(rule), part}, page).diagram));
    }
    return pictures;
}

} // namespace

Html grammarSection(const ReportContext& context) {
    const Compilation& compilation = context.compilation;
    const bool isLowered = compilation.lr || compilation.grammar.hasTextbookLook;
    Html section = styled("ol", "productions",
                          isLowered ? productionItems(compilation) : alternativeItems(compilation)) +
                   precedenceTable(compilation.analysis()->grammar);
    // A comment might give an answer away.
    if (!context.isWorksheet()) {
        const Sources& sources = context.compilation.sources;
        section += tag("details", tag("summary", Report::tr("The grammar as it is written")) +
                                      tag("pre", std::string(sources.text(sources.fileSpan(0)))));
    }
    return section;
}

Html railroadSection(const ReportContext& context) {
    if (context.isWorksheet()) {
        return {};
    }
    const Grammar& grammar = context.compilation.grammar;
    Html pictures;
    uint32_t leftOut = 0;
    for (const RuleId rule : grammar.rules.ids()) {
        context.cancellation.throwIfRequested();
        if (pictures.markup().size() > mostSectionBytes) {
            ++leftOut;
        } else if (!grammar.rules[rule].alternatives.empty()) {
            pictures += railroadsOf(grammar, rule);
        }
    }
    return styled("div", "pictures", pictures) + noteOfRulesLeftOut(leftOut);
}

Html setSection(const ReportContext& context) {
    const TextTable table = setTextTable(context.compilation, mostSectionBytes);
    return htmlOf(table, {.classes = "sets", .firstBlank = context.blankFrom(1)}) +
           noteOfRulesLeftOut(context.compilation.grammar.rules.size() - table.rows.size());
}

Html classSection(const ReportContext& context) {
    const std::vector<ClassVerdict> verdicts = classify(context.compilation, context.cancellation);
    return verdicts.empty() ? Html()
                            : htmlOf(classificationTextTable(verdicts),
                                     {.classes = "classes", .firstBlank = context.blankFrom(1)});
}

} // namespace pw
