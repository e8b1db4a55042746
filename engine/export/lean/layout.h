#pragma once

#include "export/target.h"

#include <map>

namespace pw::lean {

/// What an export's modules are called and where they go, by the grammar's options and the export's settings.
class Layout {
public:
    /// Throws `Refusal` for a setting that is unknown or malformed.
    explicit Layout(const ExportJob& job);

    /// What namespaces begin with: `Expr` in `ExprParser`.
    const std::string& base() const { return m_settings.at("base"); }
    const std::string& package() const { return m_settings.at("package"); }
    const std::string& prefix() const { return m_settings.at("module_prefix"); }
    const std::string& runtime() const { return m_settings.at("runtime_module"); }
    const std::string& sourceFolder() const { return m_settings.at("source_dir"); }
    /// `role` is `Lexer`, `Parser`, `Verified` or the like.
    std::string module(const std::string& role) const;
    /// From the export's folder.
    std::string pathOf(const std::string& module) const;

    /// Whether a file that imports these can use the module system, which it cannot if one is a plain file.
    bool allowsModule(const std::vector<std::string>& imports) const;
    /// Whether the modules join a Lake package that no export wrote. With copied imports they stand alone.
    bool hasOwnPackage() const;
    bool copiesImports() const { return m_settings.at("copy_imports") == "on"; }
    bool isInFolder(const std::string& module) const;
    /// A user's module, from the export's folder or else from beside the grammar.
    std::optional<std::string> sourceOf(const std::string& module) const;

private:
    void set(const std::string& name, const std::string& value);

    const ExportJob& m_job;
    std::map<std::string, std::string> m_settings;
};

/// Whether Lean itself supplies the module.
bool isStandard(const std::string& module);

} // namespace pw::lean
