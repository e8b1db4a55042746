#include "base/limits.h"
#include "export/c_source.h"
#include "export/export.h"
#include "export/templates.h"
#include "pipeline/compilation.h"
#include "run/failure.h"
#include "run/parser.h"
#include "text/qt_strings.h"

#include <QFileInfo>

namespace pw {
namespace {

/// The grammar file's name without its ending, and without what would end an `#include` or a comment.
std::string stemOf(const Compilation& compilation) {
    std::string stem = QFileInfo(toQString(compilation.sources.fileName(0))).completeBaseName().toStdString();
    for (char& character : stem) {
        const bool isControl = static_cast<unsigned char>(character) < ' ';
        character = isControl || std::string_view("\"\\?*<>:|").find(character) != std::string_view::npos
                        ? '_'
                        : character;
    }
    return stem.empty() ? "grammar" : stem;
}

std::string messageTemplates() {
    std::string text = "\"\",";
    for (int status = PW_OK + 1; status < PW_STATUS_COUNT; ++status) {
        text += "\n    " + cStringLiteral(problemOf(static_cast<pw_status>(status)).text) + ',';
    }
    return text;
}

} // namespace

std::vector<SourceFile> exportCpp(const Parser& parser, const ExportOptions& options) {
    const std::string stem = stemOf(parser.compilation());
    const RuntimeSource runtime =
        joinRuntime(parser.tables(), {"run.h", "shaper.h", "print_tree.h", "print_failure.h"});
    // The ending keeps the namespace apart from keywords, macros and the C library's names.
    TemplateValues values{{"stem", stem},
                          {"namespace", cIdentifier(stem + "_parser")},
                          {"algorithm", titleOf(parser.compilation().method)},
                          {"inputLimit", std::to_string(limits::inputBytes)}};
    std::string header = renderTemplate("cpp/header", values);
    if (options.withMain) {
        values["main"] = renderTemplate("cpp/main", values);
    }

    values["includes"] = runtime.systemIncludes;
    values["runtime"] = runtime.code;

    values["messages"] = messageTemplates();
    return {{stem + ".hpp", std::move(header)}, {stem + ".cpp", renderTemplate("cpp/source", values)}};
}

} // namespace pw
