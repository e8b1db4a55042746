#include "export/c_actions.h"
#include "export/c_family.h"
#include "export/c_targets.h"
#include "export/naming.h"
#include "export/rules/rules_export.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pw {
namespace {

/// With a small letter, so that no macro such as `EOF` or `NULL` is in the way.
std::string enumeratorOf(std::string_view name) {
    return identifierOf(identifierOf(name, NameStyle::Snake), NameStyle::Pascal);
}

void addNames(const Tables& tables, TemplateValues& values) {
    NameScope tokens;
    for (const std::string& token : tokenIdentifiers(tables)) {
        values["tokenKinds"] += fmt::format("    {},\n", tokens.claim(enumeratorOf(token)));
    }
    NameScope keys("Other");
    for (const NodeKey& key : nodeKeys(tables)) {
        const std::string name = keys.claim(enumeratorOf(key.text));
        values["keys"] += fmt::format("    {},\n", name);
        if (!key.isToken) {
            values["foldMethods"] +=
                fmt::format("    virtual bool down{}(Node node) {{ return down(node); }}\n", name);
        }
        values["foldMethods"] += fmt::format(
            "    virtual Value up{}(Node node, Values& values) {{ return up(node, values); }}\n", name);
        values["downCases"] +=
            key.isToken ? "" : fmt::format("        case Key::{0}: return down{0}(node);\n", name);
        values["upCases"] += fmt::format("        case Key::{0}: return up{0}(node, values);\n", name);
    }
}

ValueSyntax cppValues() {
    return {.text = "std::string_view",
            .type = "using pw_type_{} = {};\n",
            .listType = "using pw_type_{} = std::vector<{}>;\n",
            .member = ", pw_type_{}",
            .access = "pw_get<{1}>({0})",
            .last = "pw_last",
            .moved = "std::move({})",
            .clear = "{} = std::monostate();",
            .append = "{0}.push_back({1});"};
}

/// REx's characters are wide unless it is asked otherwise, which here the code must show.
bool usesWideCharacters(const ActionPlan& plan) {
    const auto isWide = [](const UserCode& code) {
        return code.text.find("wchar_t") != std::string::npos ||
               code.text.find("wstring") != std::string::npos;
    };
    return plan.prologs.empty() ? std::ranges::any_of(plan.epilogs, isWide) ||
                                      std::ranges::any_of(plan.actions, isWide, &UserAction::code)
                                : std::ranges::any_of(plan.prologs, isWide);
}

void addRexClass(const ExportJob& job, const std::vector<OtherStart>& others, TemplateValues& values) {
    const std::string opened = classOpenedBy(job.actions, "class|struct");
    values["class"] = opened.empty() ? NameScope(cppKeywords).claim(identifierOf(job.stem)) : opened;
    for (size_t number = 0; const std::string& method : parseMethodsOf(job, others)) {
        values.try_emplace("firstMethod", escapedIdentifier(method));
        values["parseMethods"] +=
            fmt::format("    void {}() {{ pw_parse({}); }}\n", escapedIdentifier(method), number++);
    }
    values["char"] = usesWideCharacters(job.actions) ? "wchar_t" : "char";
    for (const auto& [section, shows] :
         {std::pair{"wide", usesWideCharacters(job.actions)},
          {"withMain", job.options.withMain && !job.actions.actions.empty()}}) {
        if (shows) {
            values[section] = "";
        }
    }
    if (!job.actions.prologs.empty()) {
        values["classHead"] = std::exchange(values["prolog"], "");
    }
    values.erase("startType");
    values["rexClass"] = renderTemplate("cpp/rex_class", values);
}

} // namespace

std::vector<SourceFile> generateCpp(const ExportJob& job) {
    const RulesExport rules(job, Host::CLibrary);
    const std::vector<OtherStart> others =
        job.actions.isRexStyle ? otherStartsOf(job) : std::vector<OtherStart>();
    TemplateValues values =
        job.compilation ? cFamilyValues(job, Host::CLibrary, rules, others) : rules.valuesAlone();
    // The ending keeps the namespace apart from keywords, macros and the C library's names.
    values["namespace"] = identifierOf(job.stem + (job.compilation ? "_parser" : "_rules"));
    addRulesForCpp(rules, values);
    if (!job.compilation) {
        return {{job.stem + ".hpp", renderTemplate("rules/cpp_header_alone", values)},
                {job.stem + ".cpp", renderTemplate("rules/cpp_source_alone", values)}};
    }
    addNames(*job.tables, values);
    if (job.actions.isRexStyle || !job.actions.actions.empty()) {
        values.merge(cActionValues(job, cppValues()));
        if (job.actions.isRexStyle) {
            addRexClass(job, others, values);
        }
        values["actions"] = renderTemplate("cpp/actions", values);
    }
    return {settleLines({job.stem + ".hpp", renderTemplate("cpp/header", values)}),
            settleLines({job.stem + ".cpp", renderTemplate("cpp/source", values)})};
}

Recipe cppRecipe(const Export& exported) {
    return {{{"c++", "-std=c++17", exported.stem + ".cpp", "-o", "program"}}, {"./program"}};
}

} // namespace pw
