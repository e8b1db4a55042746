#include "export/export.h"

#include "diagnostics/export_problems.h"
#include "export/naming.h"
#include "export/target.h"
#include "export/yacc/yacc_export.h"
#include "fold/rules.h"
#include "pipeline/compilation.h"
#include "tables/tables.h"

namespace pw {
namespace {

std::string targetsThat(bool Target::* support) {
    std::string titles;
    for (const Target& target : exportTargets()) {
        if (target.*support) {
            titles.append(titles.empty() ? "" : ", ").append(target.title);
        }
    }
    return titles;
}

void reportRefusals(const Compilation* compilation, const ExportOptions& options, const Target& target,
                    Diagnostics& problems) {
    const std::string title(target.title);
    if (!compilation && !options.rules) {
        problems.report(problems::nothingToExport, {});
    }
    if (compilation && (compilation->diagnostics.hasErrors() || !compilation->analysis())) {
        problems.report(problems::faultyGrammarExported, {});
    }
    if (compilation && compilation->method.algorithm == Algorithm::Glr && !target.supportsGlr) {
        problems.report(problems::targetLacksGlr, {}, {title, targetsThat(&Target::supportsGlr)});
    }
    if (options.rules && !target.supportsRules) {
        problems.report(problems::targetLacksRules, {}, {title, targetsThat(&Target::supportsRules)});
    }
}

} // namespace

Export exportParser(const std::shared_ptr<const Compilation>& compilation, const ExportOptions& options,
                    const Cancellation& cancellation) {
    Export result;
    const Target* target = findTarget(options.target);
    if (!target) {
        result.problems.report(problems::unknownTarget, {}, {options.target});
        return result;
    }
    reportRefusals(compilation.get(), options, *target, result.problems);
    if (options.rules && !result.isRefused()) {
        result.rules = compileRules(*options.rules, compilation.get());
        if (result.rules->diagnostics.hasErrors()) {
            result.problems.report(problems::faultyRulesExported, {});
        }
    }
    if (result.isRefused()) {
        return result;
    }
    result.stem = stemOf(compilation ? compilation->sources.fileName(0) : options.rules->name);
    try {
        if (options.asYacc) {
            result.files = yacc::generate(compilation.get(), options, result.problems, cancellation);
            return result;
        }
        ExportJob job{compilation.get(), nullptr,      options,           result.stem, {},
                      result.problems,   cancellation, result.rules.get()};
        std::optional<Tables> tables;
        if (compilation) {
            job.tables = &tables.emplace(*compilation, cancellation);
            job.actions =
                planActions(*compilation, *tables,
                            chooseActionSet(*compilation, options.actions, *target, result.problems));
        }
        result.files = target->generate(job);
    } catch (Refusal& refusal) {
        result.problems.push_back(std::move(refusal.diagnostic));
    }
    if (result.isRefused()) {
        result.files.clear();
    }
    return result;
}

const std::string* findExportOption(const Grammar& grammar, std::string_view name) {
    const auto found =
        std::ranges::find(grammar.exportOptions, name, &std::pair<std::string, std::string>::first);
    return found == grammar.exportOptions.end() ? nullptr : &found->second;
}

bool rewritesTrees(const ExportJob& job) {
    return job.compilation && job.rules && !job.rules->program.passes.empty();
}

} // namespace pw
