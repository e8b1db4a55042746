#include "base/limits.h"
#include "export/c_source.h"
#include "export/c_targets.h"
#include "export/naming.h"
#include "export/templates.h"
#include "pipeline/compilation.h"
#include "run/failure.h"

namespace pw {
namespace {

std::string messageTemplates() {
    std::string text = "\"\",";
    for (int status = PW_OK + 1; status < PW_STATUS_COUNT; ++status) {
        text += "\n    " + cStringLiteral(problemOf(static_cast<pw_status>(status)).text) + ',';
    }
    return text;
}

} // namespace

std::vector<SourceFile> generateCpp(const ExportJob& job) {
    const std::string& stem = job.stem;
    const RuntimeSource runtime =
        joinRuntime(*job.tables, {"run.h", "shaper.h", "print_tree.h", "print_failure.h"});
    // The ending keeps the namespace apart from keywords, macros and the C library's names.
    TemplateValues values{{"stem", stem},
                          {"namespace", identifierOf(stem + "_parser")},
                          {"algorithm", titleOf(job.compilation->method)},
                          {"inputLimit", std::to_string(limits::inputBytes)}};
    std::string header = renderTemplate("cpp/header", values);
    if (job.options.withMain) {
        values["main"] = renderTemplate("cpp/main", values);
    }

    values["includes"] = runtime.systemIncludes;
    values["runtime"] = runtime.code;

    values["messages"] = messageTemplates();
    return {{stem + ".hpp", std::move(header)}, {stem + ".cpp", renderTemplate("cpp/source", values)}};
}

Recipe cppRecipe(const Export& exported) {
    return {{{"c++", "-std=c++17", exported.stem + ".cpp", "-o", "program"}}, {"./program"}};
}

} // namespace pw
