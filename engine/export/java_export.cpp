#include "export/code_search.h"
#include "export/java_family.h"
#include "export/naming.h"
#include "export/port_runtime.h"
#include "export/rex_class.h"
#include "pipeline/compilation.h"
#include "text/composing.h"
#include "text/qt_strings.h"

#include <QRegularExpression>

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace pw {
namespace {

constexpr std::string_view keywords =
    "abstract assert boolean break byte case catch char class const continue default do double else enum "
    "extends false final finally float for goto if implements import instanceof int interface java long "
    "native new null package permits private protected public record return sealed short static strictfp "
    "super switch synchronized this throw throws transient true try var void volatile while yield";

// A method's code and a string constant have 64 KB each.
constexpr size_t casesPerMethod = 1000;
constexpr size_t constantSize = 55000;

struct RuntimeFiles {
    /// All that an export must have to need them.
    std::vector<std::string> parts;
    std::vector<std::string> files;
    /// They read the tables that differ between start rules, so each such rule has its own.
    bool areMachine = false;
};

/// Classes of one package do not import each other, so this says what needs which.
const std::vector<RuntimeFiles>& runtimeFiles() {
    static const std::vector<RuntimeFiles> all{
        {{}, {"Input", "TokenSink", "Token", "Tree", "Node", "ParseException", "Handler", "Folding"}},
        {{"REX"}, {"EventHandler", "TopDownTreeBuilder", "ParseTreeBuilder", "XmlSerializer"}},
        {{"REX"}, {"PrintXml", "Xml"}},
        {{"REX"}, {"Rex", "Cues"}, true},
        {{}, {"EventStream", "Source", "Landmark", "Utf8", "Numbers", "Failure", "Lexeme"}},
        {{}, {"Run", "ScannerState", "Dfa", "TokenScanner", "Lister", "TermStack", "Shaper"}, true},
        {{"MATCHER"}, {"PatternRules", "PatternMatcher"}, true},
        {{"LR"}, {"LrDriver", "LrStack"}, true},
        {{"RECOVERY"}, {"LrRecovery"}, true},
        {{"TOP_DOWN"}, {"TopDown", "Trials"}, true},
        {{}, {"Builder", "Terms", "Walk", "Utf8Output", "PrintTree", "PrintFailure"}},
        {{"VALUES"}, {"Evaluation", "Cues"}},
        {{"LEXER_CODE"}, {"HostScanner", "HermesCode"}},
        {{"TRACE"}, {"Xml"}},
        {{"TRACE"}, {"ScanTracer"}, true},
        {{"TRACE", "LR"}, {"LrTracer"}, true},
        {{"TRACE", "TOP_DOWN"}, {"TopDownTracer"}, true},
        {{"MAIN"}, {"Program", "InputFiles", "TokenListReader"}},
        {{"MAIN", "HERMES"}, {"PrintHermes"}},
        {{"MAIN", "TMETA"}, {"PrintTmeta"}},
        {{"MAIN", "INCLUSION"}, {"SplicedSource"}}};
    return all;
}

PortRuntime joinFiles(const PortTables& port, const std::vector<std::string>& files) {
    return joinPortRuntime({.folder = "java",
                            .ending = ".java",
                            .comment = "//",
                            .libraryImport = R"(^import java\..*\n)",
                            .dropped = R"(^package .*\n|^import static .*\n)"},
                           port.parts, files);
}

/// The runtime's classes, to be nested in the grammar's.
PortRuntime runtimeOf(const PortTables& port, bool isOnlyMachine = false) {
    std::vector<std::string> files;
    for (const RuntimeFiles& some : runtimeFiles()) {
        if ((some.areMachine || !isOnlyMachine) &&
            std::ranges::all_of(some.parts,
                                [&](const std::string& part) { return port.parts.contains(part); })) {
            files.insert(files.end(), some.files.begin(), some.files.end());
        }
    }
    PortRuntime runtime = joinFiles(port, files);
    runtime.code =
        replaceMatches(runtime.code, "^((?:final |abstract )?class|interface|record) ", R"(private \1 )");
    runtime.code = replaceMatches(runtime.code, "^(private|public)( abstract)?( final)? class ",
                                  R"(\1\2 static\3 class )");
    runtime.code = indented(runtime.code, 4);
    return runtime;
}

/// The members of Tables.java, which the runtime imports statically, become those of the grammar's class.
PortRuntime layoutOf(const PortTables& port) {
    PortRuntime layout = joinFiles(port, {"Tables"});
    layout.code = replaceMatches(layout.code, R"(\A[\s\S]*?private Tables\(\) \{\s*\}\s*\n|^\}\n)", "");
    layout.code = replaceMatches(layout.code, "^    static ", "    private static ");
    return layout;
}

std::string arrayOf(const Cells& cells) {
    const std::string packed = packNumbers(cells);
    std::string text = fmt::format("unpack({}", cells.size());
    for (const std::string_view constant : cutIntoPieces(packed, constantSize)) {
        text +=
            fmt::format(", \"\"\"\n        {}\"\"\"", fmt::join(cutIntoPieces(constant, 105), "\n        "));
    }
    return text + ')';
}

std::string textsOf(const std::vector<std::string>& texts) {
    const Cells numbers = numbersOfTexts(texts);
    return texts.size() <= casesPerMethod && numbers.size() <= constantSize / 2
               ? '{' + literalLines(texts, 8) + "\n    }"
               : "unpackTexts(" + arrayOf(numbers) + ')';
}

/// Only those that the runtime reads, and that differ from those of the class around.
std::string tablesFor(const std::string& used, const PortTables& port, const PortTables& outer = {}) {
    std::string text;
    const auto declare = [&](auto kind, std::string_view type, const auto& valueOf) {
        for (const auto& field : port.*kind) {
            const std::string name = identifierOf(field.name, NameStyle::Upper);
            if (used.find(' ' + name + ' ') != std::string::npos &&
                std::ranges::count(outer.*kind, field) == 0) {
                text +=
                    fmt::format("    private static final {} {} = {};\n", type, name, valueOf(field.value));
            }
        }
    };
    declare(&PortTables::constants, "int", [](uint32_t value) { return value; });
    declare(&PortTables::texts, "String[]", textsOf);
    declare(&PortTables::arrays, "int[]", arrayOf);
    return text;
}

/// A method that does one of `cases` by its first parameter, `number`, in as many parts as its size takes.
struct Dispatch {
    /// Up to the name.
    std::string head;
    std::string name;
    /// Those after the first, each after a comma.
    std::string parameters;
    std::string arguments;
    std::string otherwise;
    std::vector<std::string> cases;

    std::string text(size_t blanks) const {
        std::string methods;
        const auto nameAt = [&](size_t first) {
            return first == 0 ? name : fmt::format("{}From{}", name, first);
        };
        for (size_t first = 0; first == 0 || first < cases.size(); first += casesPerMethod) {
            const size_t end = std::min(first + casesPerMethod, cases.size());
            const bool gives = !head.ends_with("void");
            methods += fmt::format("\n{} {}(int number{}) {{\n    {}switch (number) {{\n", head,
                                   nameAt(first), parameters, gives ? "return " : "");
            for (size_t at = first; at < end; ++at) {
                methods += "        case " + cases[at] + ";\n";
            }
            methods += fmt::format("        default -> {};\n    }}{}\n}}\n",
                                   end < cases.size() ? nameAt(end) + "(number" + arguments + ')' : otherwise,
                                   gives ? ";" : "");
        }
        return indented(methods, blanks);
    }
};

std::string foldMethodsOf(const Tables& tables) {
    Dispatch up{"final T", "callUp", ", Node node, List<T> values", ", node, values", "up(node, values)", {}};
    Dispatch down{"final Node", "callDown", ", Node node", ", node", "down(node)", {}};
    NameScope scope;
    std::string methods;
    for (const NodeKey& key : nodeKeys(tables)) {
        const std::string name = scope.claim(identifierOf(key.text, NameStyle::Pascal));
        up.cases.push_back(fmt::format("{} -> up{}(node, values)", fmt::join(key.names, ", "), name));
        down.cases.push_back(fmt::format("{} -> down{}(node)", fmt::join(key.names, ", "), name));
        methods += fmt::format("\n// {1}\nprotected T up{0}(Node node, List<T> values) {{\n"
                               "    return up(node, values);\n}}\n\n"
                               "protected Node down{0}(Node node) {{\n    return down(node);\n}}\n",
                               name, portStringLiteral(key.text));
    }
    return indented(methods, 8) + up.text(8) + down.text(8);
}

std::string typeOf(const ValueSlot& slot) {
    const std::string type = slot.isToken ? "String" : slot.type;
    const PrimitiveType* primitive = findPrimitive(type);
    const std::string member = type.empty() ? "Object" : type;
    return slot.isList ? "List<" + (primitive ? std::string(primitive->boxed) : member) + '>' : member;
}

/// `$$` and `$label` are names in Java, so the code stays as it is, between loading and storing them.
std::string valueActionOf(const ActionPlan& plan, const UserAction& action) {
    std::map<std::string, uint32_t> slotOfName;
    for (const UserCode::Reference& reference : action.code.references) {
        slotOfName[action.code.text.substr(reference.span.begin, reference.span.size())] = reference.slot;
    }
    std::string loads;
    std::string stores;
    for (const auto& [name, slot] : slotOfName) {
        loads += fmt::format("        {} {} = cast($slots[{}]);\n", typeOf(plan.frames[action.symbol][slot]),
                             name, slot);
        stores += fmt::format("            $slots[{}] = {};\n", slot, name);
    }
    return fmt::format("{}        try {{\n{}\n        }} finally {{\n{}        }}", loads,
                       withPlaces(plan, action.code, action.code.text), stores);
}

std::string actionsOf(const ActionPlan& plan) {
    const bool isRex = plan.isRexStyle || plan.isEmpty();
    const std::string head = isRex ? "private void" : "static void";
    const std::string parameter = isRex ? "" : "Object[] $slots";
    const std::string argument = isRex ? "" : "$slots";
    const std::string comma = isRex ? "" : ", ";
    Dispatch dispatch{
        head, "runAction", comma + parameter, comma + argument, "throw new AssertionError(number)", {}};
    std::string methods;
    for (size_t number = 0; number < plan.actions.size(); ++number) {
        if (const UserAction& action = plan.actions[number]; action.kind == UserAction::Kind::Code) {
            dispatch.cases.push_back(fmt::format("{0} -> runAction{0}({1})", number, argument));
            methods += fmt::format("\n    {} runAction{}({}) {{\n{}\n    }}\n", head, number, parameter,
                                   isRex ? withPlaces(plan, action.code, action.code.text)
                                         : valueActionOf(plan, action));
        }
    }
    return dispatch.text(4) + methods;
}

void addLexerCode(const ExportJob& job, TemplateValues& values) {
    const std::string arguments = "context, terminal, text, line, col";
    Dispatch calls{"void",
                   "callFunction",
                   ", LexerContext context, TerminalIdentifier terminal, String text, int line, int col",
                   ", " + arguments,
                   "throw new AssertionError(number)",
                   {}};
    for (const std::string& function : job.actions.lexerFunctions()) {
        calls.cases.push_back(fmt::format("{} -> {}({})", calls.cases.size(), function, arguments));
    }
    values["lexerCalls"] = calls.text(12);
    values["hermesName"] = identifierOf(job.stem, NameStyle::Pascal);
    NameScope scope;
    for (uint32_t token = 1; token < job.tables->view().token_count; ++token) {
        const std::string name = "TERMINAL_" + identifierOf(job.tables->name(token), NameStyle::Upper);
        values["terminals"] += "        " + scope.claim(name) + ",\n";
    }
}

std::string exportOption(const Grammar& grammar, std::string_view name, const std::string& otherwise) {
    const std::string* value = findExportOption(grammar, name);
    return value ? *value : otherwise;
}

/// Imports must follow it, so a prolog's own declaration of a package moves to the top.
std::string takePackage(const Grammar& grammar, TemplateValues& values) {
    static const QRegularExpression declaration(QStringLiteral(R"(^\s*package\s+([\w.]+)\s*;)"),
                                                QRegularExpression::MultilineOption);
    for (const char* key : {"prolog", "rexProlog"}) {
        const QString prolog = values.contains(key) ? toQString(values[key]) : QString();
        if (const QRegularExpressionMatch match = declaration.match(prolog); match.hasMatch()) {
            values[key] =
                (prolog.left(match.capturedStart()) + prolog.mid(match.capturedEnd())).toStdString();
            return match.captured(1).toStdString();
        }
    }
    std::vector<std::string> names;
    for (const QString& name :
         toQString(exportOption(grammar, "package", "")).split(u'.', Qt::SkipEmptyParts)) {
        names.push_back(NameScope(keywords).claim(identifierOf(name.toStdString())));
    }
    return fmt::format("{}", fmt::join(names, "."));
}

void addStartRules(const ExportJob& job, const PortTables& port, TemplateValues& values,
                   std::set<std::string>& imports) {
    const std::vector<OtherStart> others = otherStartsOf(job);
    const std::vector<std::string> methods = parseMethodsOf(job, others);
    values["rexMethod"] = escapedIdentifier(methods[0]);
    for (size_t number = 1; const OtherStart& other : others) {
        const PortTables own = familyTablesOf(other.job);
        const std::string layout = layoutOf(own).code;
        PortRuntime machine = runtimeOf(own, true);
        imports.merge(machine.imports);
        const std::string tables = tablesFor(identifiersIn(layout + machine.code), own, port);
        values["otherStarts"] += renderTemplate(
            "java/other_start",
            {{"number", std::to_string(number)},
             {"method", escapedIdentifier(methods[number])},
             {"members", indented(fmt::format("{}\n{}\n{}", tables, layout, machine.code), 4)}});
        ++number;
    }
}

/// What REx's actions call the class cannot change, so a type of that name that the parser uses gives way.
std::string renderAround(const std::string& name, TemplateValues values) {
    TemplateValues kept;
    for (const char* key : {"class", "rexProlog", "actions", "epilog"}) {
        if (values.contains(key)) {
            kept[key] = std::exchange(values[key], fmt::format("\x01{}\x01", kept.size()));
        }
    }
    std::string code = renderTemplate("java/class", values);
    const QRegularExpressionMatch import =
        QRegularExpression(QStringLiteral(R"(^import (java\.[\w.]+\.%1);\n)").arg(toQString(name)),
                           QRegularExpression::MultilineOption)
            .match(toQString(code));
    const std::string bare = withoutStringsAndComments(code);
    const std::string pastText =
        R"re((?:"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|//.*|/\*[\s\S]*?\*/)(*SKIP)(*F)|)re";
    if (hasMatch(bare, R"(\b(class|interface|record|enum) )" + name + R"(\b)")) {
        code = replaceMatches(code, pastText + R"(\b)" + name + R"(\b)", name + "_2");
    } else if (hasMatch(name, "^[A-Z].*[a-z]")) {
        code = replaceMatches(code, R"(^import java\.[\w.]+\.)" + name + ";\n", "");
        code = replaceMatches(code, pastText + R"((?<![\w.]))" + name + R"(\b)",
                              import.hasMatch() ? import.captured(1).toStdString() : "java.lang." + name);
    }
    QByteArray whole = QByteArray::fromStdString(code);
    for (const auto& [key, text] : kept) {
        whole.replace(values[key].c_str(), QByteArrayView(text));
    }
    return whole.toStdString();
}

/// `used` has the identifiers of the generated class.
void addUserCode(const ExportJob& job, const std::string& used, TemplateValues& values) {
    const Grammar& grammar = job.compilation->grammar;
    if (values.contains("rex") || values.contains("values")) {
        values["actions"] = actionsOf(job.actions);
    }
    if (values.contains("rex") && !job.actions.actions.empty()) {
        const bool needsHandler =
            values.contains("rexProlog") &&
            !hasMatch(values["rexProlog"], identifierPattern(values["class"]) + R"(\s*\([^,()]+\)\s*\{?)");
        values["rexArguments"] = needsHandler ? "text, null" : "text";
    }
    // Inside the class, a type of the user's may have the name of one of the runtime's.
    const std::string type = grammar.rules[grammar.start.value_or(RuleId{})].valueType;
    const bool isPlain =
        findPrimitive(type) != nullptr || type == "String" ||
        (hasMatch(type, R"(\A[\w.]+\z)") && used.find(' ' + type + ' ') == std::string::npos);
    values["valueType"] = isPlain ? type : "<V> V";
    if (values.contains("lexerCode")) {
        addLexerCode(job, values);
    }
    if (const std::string package = takePackage(grammar, values); !package.empty()) {
        values["package"] = package;
    }
}

} // namespace

std::vector<SourceFile> generateJava(const ExportJob& job) {
    const PortTables port = familyTablesOf(job);
    const PortRuntime layout = layoutOf(port);
    PortRuntime runtime = runtimeOf(port);
    runtime.imports.insert(layout.imports.begin(), layout.imports.end());
    const std::string used =
        identifiersIn(layout.code + runtime.code + bundledFile("templates/java/class.mustache"));
    // Only a type's name can clash with the class's.
    const bool isRex = port.parts.contains("REX");
    const std::string taken =
        std::string(keywords) + (isRex ? "" : replaceMatches(used, R"(\b[a-z0-9]\w*)", ""));
    const std::string opened = classOpenedBy(job.actions, "class");
    const std::string name =
        !opened.empty()
            ? opened
            : NameScope(taken).claim(identifierOf(exportOption(job.compilation->grammar, "class", job.stem)));

    TemplateValues values = familyValuesOf(job, port);
    values["class"] = name;
    addUserCode(job, used, values);
    addStartRules(job, port, values, runtime.imports);
    values["imports"] = fmt::format("{}", fmt::join(runtime.imports, ""));
    values["foldMethods"] = foldMethodsOf(*job.tables);
    values["tables"] = tablesFor(used, port);
    values["layout"] = layout.code;
    values["runtime"] = runtime.code;
    return {{name + ".java", isRex ? renderAround(name, values) : renderTemplate("java/class", values)}};
}

Recipe javaRecipe(const Export& exported) {
    const SourceFile& file = exported.files.front();
    const QRegularExpressionMatch package =
        QRegularExpression(QStringLiteral(R"(\A(?://.*\n)*package (.*);)")).match(toQString(file.text));
    const std::string name = file.name.substr(0, file.name.rfind('.'));
    return {{{"javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", "classes", file.name}},
            {"java", "-cp", "classes",
             package.hasMatch() ? package.captured(1).toStdString() + '.' + name : name}};
}

} // namespace pw
