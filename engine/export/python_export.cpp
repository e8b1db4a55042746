#include "export/naming.h"
#include "export/port_runtime.h"
#include "export/port_tables.h"
#include "export/python_source.h"
#include "export/python_target.h"
#include "export/templates.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#include <QRegularExpression>

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

using namespace python;

const PortLanguage& language() {
    static const PortLanguage python{.folder = "python",
                                     .ending = ".py",
                                     .comment = "#",
                                     .ownImport = R"(^from \.(\w+) import (?:\([^)]*\)|.*)\n)",
                                     .libraryImport = R"(^(?:from [a-z][\w.]* )?import (?!sys$).*$)",
                                     .dropped = R"(^(?:from __future__ .*|import sys)\n)",
                                     .blankLines = 2};
    return python;
}

/// A line for each module, since a name may be imported only once.
std::string importsOf(std::set<std::string> lines) {
    lines.insert("from enum import IntEnum");
    std::string text;
    std::map<std::string, std::set<std::string>> names;
    for (const std::string& line : lines) {
        const QStringList words = toQString(line).remove(u',').split(u' ');
        text += words.size() == 2 ? line + '\n' : "";
        for (const QString& name : words.mid(3)) {
            names[words[1].toStdString()].insert(name.toStdString());
        }
    }
    for (const auto& [module, own] : names) {
        const std::string line = fmt::format("from {} import {}\n", module, fmt::join(own, ", "));
        text += line.size() <= 89
                    ? line
                    : bracketed("from " + module + " import (", {own.begin(), own.end()}, ")\n");
    }
    return text;
}

/// Each file's docstring becomes a comment.
std::string withHeadings(const std::string& code) {
    static const QRegularExpression docstring(QStringLiteral(R"(^"""(.*?)\n?"""$)"),
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
    QString text = toQString(code);
    for (QRegularExpressionMatch match; (match = docstring.match(text)).hasMatch();) {
        const QString comment =
            QStringLiteral("# ") + match.captured(1).replace(u'\n', QStringLiteral("\n# "));
        text.replace(match.capturedStart(), match.capturedLength(), comment);
    }
    return text.replace(QStringLiteral("# \n"), QStringLiteral("#\n")).toStdString();
}

/// Those that differ from `known`.
Expressions fieldsOf(const PortTables& tables, const PortTables& known = {}) {
    Expressions fields;
    const auto add = [&](auto kind, const auto& valueOf) {
        for (const auto& field : tables.*kind) {
            if (std::ranges::count(known.*kind, field) == 0) {
                fields.push_back(fmt::format("{}={}", field.name, valueOf(field.value)));
            }
        }
    };
    add(&PortTables::constants, [](uint32_t value) { return value; });
    add(&PortTables::arrays, packed);
    add(&PortTables::texts, listOf);
    return fields;
}

std::string tokenKindsOf(const Tables& tables) {
    std::string text;
    for (uint32_t kind = 0; const std::string& identifier : tokenIdentifiers(tables)) {
        text += fmt::format("    {} = {}\n", identifier, kind++);
    }
    return text;
}

std::string keysOf(const std::vector<NodeKey>& keys, bool ofTokens) {
    Expressions pairs;
    for (const NodeKey& key : keys) {
        if (key.isToken == ofTokens) {
            pairs.push_back(literal(key.text) + ": " + literal(key.identifier));
        }
    }
    return hangingIndent(bracketed("{", pairs, "}"));
}

std::string traceNamesOf(const PortTrace& trace) {
    Expressions routines;
    for (const auto& [address, name] : trace.routines) {
        routines.push_back(fmt::format("{}: {}", address, literal(name)));
    }
    return bracketed("TraceNames(",
                     {"end=" + literal(trace.endName), "whitespace=" + literal(trace.whitespaceName),
                      bracketed("routines={", routines, "}")},
                     ")");
}

/// Adds the parts that they need to `first`'s.
std::string otherParsersOf(const std::vector<OtherStart>& others, PortTables& first) {
    std::string text;
    for (size_t number = 1; const OtherStart& other : others) {
        PortTables tables = portTablesOf(other.job);
        first.parts.merge(tables.parts);
        Expressions fields = fieldsOf(tables, first);
        fields.insert(fields.begin(), "TABLES");
        text += bracketed(fmt::format("TABLES_{} = replace(", number), fields, ")\n");
        text += fmt::format("PARSER_{0} = Parser(TABLES_{0})\n", number);
        if (other.job.options.withTrace) {
            text += fmt::format("PARSER_{}.trace_names = {}\n", number,
                                traceNamesOf(portTraceOf(*other.compilation)));
        }
        ++number;
    }
    return text;
}

} // namespace

std::vector<SourceFile> generatePython(const ExportJob& job) {
    PortTables tables = portTablesOf(job);
    const std::vector<OtherStart> others = otherStartsOf(job);
    UserPart user = userPartOf(job, others);
    user.statements.insert(0, otherParsersOf(others, tables));
    user.files.insert(user.files.begin(), {"api", "fold"});
    if (job.options.withMain) {
        user.files.emplace_back("program");
    }
    for (auto at = user.exports.begin(); const QString& name : toQString(moduleExports).split(u' ')) {
        at = user.exports.insert(at, name.toStdString()) + 1;
    }
    PortRuntime runtime = joinPortRuntime(language(), tables.parts, user.files);
    if (!others.empty()) {
        runtime.imports.insert("from dataclasses import replace");
    }
    const std::vector<NodeKey> keys = nodeKeys(*job.tables);
    TemplateValues values{{"stem", job.stem},
                          {"algorithm", titleOf(job.compilation->method)},
                          {"imports", importsOf(runtime.imports)},
                          {"exports", listOf(user.exports)},
                          {"runtime", withHeadings(runtime.code)},
                          {"tokenKinds", tokenKindsOf(*job.tables)},
                          {"nodeKeys", keysOf(keys, false)},
                          {"tokenKeys", keysOf(keys, true)},
                          {"tables", bracketed("Tables(", fieldsOf(tables), ")")},
                          {"userCode", user.statements}};
    if (job.options.withMain) {
        values["withMain"] = "yes";
    }
    if (job.options.withTrace) {
        values["traceNames"] = traceNamesOf(portTraceOf(*job.compilation));
    }
    return {{job.stem + ".py", renderTemplate("python/module", values)}};
}

Recipe pythonRecipe(const Export& exported) {
    return {{}, {"python3", exported.stem + ".py"}};
}

} // namespace pw
