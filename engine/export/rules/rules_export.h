#pragma once

#include "export/c_family.h"
#include "export/rules/c_emitter.h"
#include "export/rules/entries.h"
#include "fold/rules.h"

namespace pw {

/// The part of a C, C++ or WebAssembly export that comes from FOLD rules. It is empty if the job has none.
class RulesExport {
public:
    RulesExport(const ExportJob& job, Host host);

    bool isEmpty() const { return !m_rules; }
    const ExportJob& job() const { return m_job; }
    const fold::Program& program() const { return m_rules->program; }
    const std::vector<RulesEntry>& entries() const { return m_entries; }
    const std::vector<fold::Type>& heldTypes() const { return m_heldTypes; }
    /// Whether it needs nothing of the C library, and no machine but one of zeros.
    bool isBare() const { return m_isBare; }

    const std::vector<std::string>& runtimeFiles() const { return m_files; }
    /// To stand after those.
    std::string code() const;
    /// By fault.
    static std::vector<std::string> wordings();
    /// By site: `file:line:column: `, or nothing.
    std::vector<std::string> places() const;
    /// In the place of `cFamilyValues`, where there is no grammar.
    TemplateValues valuesAlone() const;

private:
    std::string passCode() const;

    const ExportJob& m_job;
    Host m_host;
    std::shared_ptr<const Rules> m_withAccessors;
    const Rules* m_rules;
    std::vector<RulesEntry> m_entries;
    std::vector<fold::Type> m_heldTypes;
    EmittedRules m_emitted;
    std::vector<std::string> m_files;
    bool m_isBare = false;
};

// Each adds to the target's own values those whose names begin with `rules`.
void addRulesForC(const RulesExport& rules, TemplateValues& values);
void addRulesForCpp(const RulesExport& rules, TemplateValues& values);
void addRulesForWasm(const RulesExport& rules, TemplateValues& values, CommandLine& options);

} // namespace pw
