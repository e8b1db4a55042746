#include "export/c_actions.h"
#include "export/c_family.h"
#include "export/c_targets.h"
#include "export/naming.h"
#include "export/rules/rules_export.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace pw {
namespace {

/// The runtime's own names begin with `pw_`.
std::string prefixOf(const std::string& stem) {
    const std::string prefix = identifierOf(stem, NameStyle::Snake);
    return (prefix + '_').starts_with("pw_") ? "the_" + prefix : prefix;
}

ValueSyntax cValues(const std::string& prefix) {
    return {.text = prefix + "_text",
            .type = "typedef {1} pw_type_{0};\n",
            .listType = "typedef struct {{ {1}* items; size_t count; }} pw_type_{0};\n",
            .member = "    pw_type_{0} as_{0};\n",
            .access = "{}.as_{}",
            .last = "pw_run_state->value",
            .moved = "{}",
            .clear = "memset(&{}, 0, sizeof(pw_slot));",
            .append =
                "{0}.items = ({2}*)pw_room_in_list(pw_run_state, (void*){0}.items, {0}.count, sizeof({2}));\n"
                "        if (pw_run_state->has_memory) {{\n"
                "            {0}.items[{0}.count++] = {1};\n"
                "        }}"};
}

} // namespace

std::vector<SourceFile> generateC(const ExportJob& job) {
    const RulesExport rules(job, Host::CLibrary);
    TemplateValues values = job.compilation ? cFamilyValues(job, Host::CLibrary, rules) : rules.valuesAlone();
    const std::string prefix = values["p"] = prefixOf(job.stem);
    const std::string capitals = values["P"] = identifierOf(prefix, NameStyle::Upper);
    addRulesForC(rules, values);
    if (!job.compilation) {
        return {{job.stem + ".h", renderTemplate("rules/c_header_alone", values)},
                {job.stem + ".c", renderTemplate("rules/c_source_alone", values)}};
    }
    for (const std::string& token : tokenIdentifiers(*job.tables)) {
        values["tokenKinds"] += fmt::format("    {}_TOKEN_{},\n", capitals, token);
    }
    NameScope keys("OTHER");
    for (const NodeKey& key : nodeKeys(*job.tables)) {
        values["keys"] +=
            fmt::format("    {}_KEY_{},\n", capitals, keys.claim(identifierOf(key.text, NameStyle::Upper)));
    }
    if (!job.actions.actions.empty()) {
        values.merge(cActionValues(job, cValues(prefix)));
        values["actions"] = renderTemplate("c/actions", values);
    }
    return {{job.stem + ".h", renderTemplate("c/header", values)},
            settleLines({job.stem + ".c", renderTemplate("c/source", values)})};
}

Recipe cRecipe(const Export& exported) {
    return {{{"cc", "-std=c99", exported.stem + ".c", "-o", "program", "-lm"}}, {"./program"}};
}

} // namespace pw
