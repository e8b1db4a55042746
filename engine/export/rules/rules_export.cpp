#include "export/rules/rules_export.h"

#include "diagnostics/export_problems.h"
#include "export/c_source.h"
#include "fold/faults.h"
#include "tables/tables.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace pw {

RulesExport::RulesExport(const ExportJob& job, Host host) : m_job(job), m_host(host), m_rules(job.rules) {
    if (isEmpty()) {
        return;
    }
    for (const auto& [name, isLost] : {std::pair{"--main", job.options.withMain},
                                       {"--trace", job.options.withTrace},
                                       {"pass", !program().passes.empty()}}) {
        if (isLost && !job.compilation) {
            job.problems.report(problems::needsGrammarToExport, {}, {name});
        }
    }
    m_entries = entriesOf(program(), job.problems);
    m_heldTypes = heldTypesOf(program(), m_entries);
    // JavaScript reads and writes the module's memory itself.
    if (host == Host::CLibrary && !m_heldTypes.empty()) {
        const std::string accessors = accessorsFor(m_heldTypes, program(), m_entries);
        m_withAccessors =
            compileRules({m_rules->sources.fileName(0),
                          std::string(m_rules->sources.text(m_rules->sources.fileSpan(0))) + accessors},
                         job.compilation);
        m_rules = m_withAccessors.get();
        if (m_rules->diagnostics.hasErrors()) {
            throw Refusal{makeDiagnostic(problems::faultyRulesExported, {})};
        }
    }
    std::vector<uint32_t> roots;
    bool passesSequences = false;
    for (const RulesEntry& entry : m_entries) {
        roots.push_back(entry.function);
        passesSequences |= usesSequences(program(), entry);
    }
    m_emitted = emitC(program(), roots);
    m_isBare = host == Host::Wasm && !job.compilation && !passesSequences && !m_emitted.needsOpening &&
               std::ranges::all_of(m_emitted.files, [](const std::string& file) {
                   return file == "fold_machine.h" || file == "fold_heap.h" || file == "fold_integers.h";
               });
    if (!m_isBare) {
        roots.push_back(program().initialiser);
        for (size_t pass = 0; pass < program().passes.size() && rewritesTrees(job); ++pass) {
            roots.push_back(program().passes[pass].function);
        }
        m_emitted = emitC(program(), roots);
        m_emitted.files.insert({"fold_setup.h", rewritesTrees(job) ? "fold_result.h" : "fold_guard.h"});
    }
    if (host == Host::CLibrary && !m_entries.empty()) {
        m_emitted.files.insert("fold_session.h");
    }
    m_files.assign(m_emitted.files.begin(), m_emitted.files.end());
}

std::vector<std::string> RulesExport::wordings() {
    std::vector<std::string> texts{""};
    for (int fault = PW_NO_FAULT + 1; fault < PW_FAULT_COUNT; ++fault) {
        texts.emplace_back(fold::problemOf(static_cast<pw_fault>(fault)).text);
    }
    return texts;
}

std::vector<std::string> RulesExport::places() const {
    const Sources& sources = m_job.rules->sources;
    const std::string file = std::filesystem::path(sources.fileName(0)).filename().string();
    std::vector<std::string> texts;
    for (const fold::Site& site : program().sites) {
        const bool isUsers = site.span.size() > 0 && site.span.end <= sources.fileSpan(0).end;
        const Location place = sources.locate(isUsers ? site.span.begin : 0);
        texts.push_back(isUsers && site.rule == fold::none
                            ? fmt::format("{}:{}:{}: ", file, place.line, place.column)
                            : "");
    }
    return texts;
}

std::string RulesExport::passCode() const {
    std::vector<std::string> names;
    std::string functions;
    for (const fold::Pass& pass : program().passes) {
        names.push_back(pass.name);
        functions += cFunctionName(program(), pass.function) + ", ";
    }
    return renderTemplate("rules/passes", {{"names", cStringList(names)},
                                           {"functions", functions},
                                           {"initialiser", cFunctionName(program(), program().initialiser)},
                                           {"nameCount", std::to_string(m_job.tables->nameCount())}});
}

std::string RulesExport::code() const {
    if (isEmpty() || m_isBare) {
        return m_emitted.code;
    }
    const fold::PackedTexts texts(program());
    TemplateValues values{
        {"functions", m_emitted.code},
        {"offsets", cArray("uint32_t", "fold_offsets", texts.offsets)},
        {"text", cCharacters(texts.text)},
        {"counts", fmt::format("{}, {}, {}, {}", program().variableCount, program().mapCount,
                               program().keys.size(), program().constants.size())},
        {"wordings", cStringList(wordings())},
        {"initialiser", cFunctionName(program(), program().initialiser)},
        {"passes", rewritesTrees(m_job) ? passCode() : ""}};
    if (m_host == Host::CLibrary && !m_entries.empty()) {
        values["places"] = cStringList(places());
    }
    return renderTemplate("rules/code", values);
}

TemplateValues RulesExport::valuesAlone() const {
    const RuntimeSource runtime = joinRuntime(m_files);
    return {{"stem", m_job.stem},
            {"includes", runtime.systemIncludes},
            {"runtime", runtime.code + code()},
            {"alone", ""}};
}

} // namespace pw
