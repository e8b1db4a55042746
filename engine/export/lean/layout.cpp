#include "export/lean/layout.h"

#include "base/limits.h"
#include "diagnostics/export_problems_lean.h"
#include "export/lean/header.h"
#include "export/lean/lean_text.h"
#include "export/naming.h"
#include "pipeline/compilation.h"
#include "readers/common/characters.h"
#include "text/composing.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QDir>
#include <QRegularExpression>

#include <array>

namespace pw::lean {
namespace {

struct Setting {
    std::string_view name;
    std::string_view pattern;
    std::string_view example;
};

constexpr std::string_view dottedName = R"([\p{L}_][\w']*(\.[\p{L}_][\w']*)*)";
constexpr std::array settings{
    Setting{"module_prefix", R"(([\p{L}_][\w']*(\.[\p{L}_][\w']*)*)?)", "My.Project"},
    Setting{"base", "[A-Za-z][A-Za-z0-9_]*", "Expr"},
    Setting{"package", "[A-Za-z][A-Za-z0-9_]*", "Expr"},
    Setting{"lexer_module", dottedName, "My.Lexer"},
    Setting{"parser_module", dottedName, "My.Parser"},
    Setting{"verified_module", dottedName, "My.Proofs"},
    Setting{"runtime_module", dottedName, "My.Parsewright"},
    Setting{"source_dir", R"(\.|\w[\w.-]*(/\w[\w.-]*)*)", "src/lean"},
    Setting{"module_system", "on|off", "on, off"},
    Setting{"copy_imports", "on|off", "on, off"},
};

std::string relativePathOf(std::string module) {
    std::ranges::replace(module, '.', '/');
    return module + ".lean";
}

std::string qualified(const std::string& prefix, const std::string& name) {
    return prefix.empty() ? name : prefix + '.' + name;
}

} // namespace

Layout::Layout(const ExportJob& job)
    : m_job(job), m_settings{{"module_prefix", ""},
                             {"base", identifierOf(job.stem, NameStyle::Pascal)},
                             {"source_dir", "."},
                             {"copy_imports", "off"}} {
    for (const auto& [name, value] : job.compilation->grammar.exportOptions) {
        if (name == "module_prefix") {
            set(name, value);
        }
    }
    for (const auto& [name, value] : job.options.settings) {
        set(name, value);
    }
    m_settings.emplace("package", base());
    m_settings.emplace("runtime_module", qualified(prefix(), "Parsewright"));
}

void Layout::set(const std::string& name, const std::string& value) {
    const auto setting = std::ranges::find(settings, name, &Setting::name);
    if (setting == settings.end()) {
        std::vector<std::string> names(settings.size());
        std::ranges::transform(settings, names.begin(), &Setting::name);
        throw Refusal{makeDiagnostic(problems::leanUnknownSetting, {}, {name, joined(names, ", ")})};
    }
    const QRegularExpression pattern(QRegularExpression::anchoredPattern(toQString(setting->pattern)),
                                     QRegularExpression::UseUnicodePropertiesOption);
    if (!pattern.match(toQString(value)).hasMatch()) {
        throw Refusal{makeDiagnostic(problems::leanBadSetting, {},
                                     {name, stringLiteral(value), std::string(setting->example)})};
    }
    m_settings[name] = value;
}

std::string Layout::module(const std::string& role) const {
    const auto chosen = m_settings.find(asciiLowerCase(role) + "_module");
    return chosen != m_settings.end() ? chosen->second : qualified(prefix(), base() + role);
}

std::string Layout::pathOf(const std::string& module) const {
    return (sourceFolder() == "." ? "" : sourceFolder() + '/') + relativePathOf(module);
}

bool Layout::allowsModule(const std::vector<std::string>& imports) const {
    if (const auto chosen = m_settings.find("module_system"); chosen != m_settings.end()) {
        return chosen->second == "on";
    }
    // What cannot be found may be plain, and a plain file can import either kind.
    return std::ranges::all_of(imports, [&](const std::string& module) {
        return isStandard(module) || readHeader(sourceOf(module).value_or("")).isModule;
    });
}

bool Layout::hasOwnPackage() const {
    return !m_job.options.folder.empty() && !copiesImports() &&
           !foreignFiles({{"lakefile.toml"}, {"lakefile.lean"}}, toQString(m_job.options.folder)).empty();
}

bool Layout::isInFolder(const std::string& module) const {
    return !m_job.options.folder.empty() &&
           QDir(toQString(m_job.options.folder)).exists(toQString(pathOf(module)));
}

std::optional<std::string> Layout::sourceOf(const std::string& module) const {
    QStringList paths;
    if (isInFolder(module)) {
        paths << QDir(toQString(m_job.options.folder)).filePath(toQString(pathOf(module)));
    }
    // The grammar lies in its prefix's folder, or else at the root of the modules.
    const QString beside = QFileInfo(toQString(m_job.compilation->sources.fileName(0))).path() + u'/';
    const bool sharesPrefix = !prefix().empty() && module.starts_with(prefix() + '.');
    const qsizetype depth = prefix().empty() ? 0 : std::ranges::count(prefix(), '.') + 1;
    paths << beside + toQString(relativePathOf(module.substr(sharesPrefix ? prefix().size() + 1 : 0)))
          << beside + toQString(relativePathOf(module))
          << beside + QStringLiteral("../").repeated(depth) + toQString(relativePathOf(module));
    for (const QString& path : paths) {
        if (const QFileInfo file(path);
            file.isFile() && file.isReadable() && file.size() <= limits::grammarBytes) {
            return readTextFile(path, limits::grammarBytes).text;
        }
    }
    return std::nullopt;
}

bool isStandard(const std::string& module) {
    return isAmong(module.substr(0, module.find('.')), {"Init", "Std", "Lean", "Lake"});
}

} // namespace pw::lean
