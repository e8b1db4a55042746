#include "export/java_family.h"
#include "export/naming.h"
#include "export/port_runtime.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#define FMT_HEADER_ONLY
#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

constexpr std::string_view keywords =
    "abstract assert boolean break byte case catch char class const continue default do double else enum "
    "extends false final finally float for goto if implements import instanceof int interface java long "
    "native "
    "new null package permits private protected public record return sealed short static strictfp super "
    "switch "
    "synchronized this throw throws transient true try var void volatile while yield";

// A method's code and a string constant have 64 KB each.
constexpr size_t casesPerMethod = 1000;
constexpr size_t constantSize = 55000;

struct RuntimeFiles {
    /// All that an export must have to need them.
    std::vector<std::string> parts;
    std::vector<std::string> files;
};

/// Classes of one package do not import each other, so this says what needs which.
const std::vector<RuntimeFiles>& runtimeFiles() {
    static const std::vector<RuntimeFiles> all{
        {{}, {"Input", "TokenSink", "Token", "Tree", "Node", "ParseException", "Handler", "Folding"}},
        {{"REX"}, {"EventHandler", "TopDownTreeBuilder", "ParseTreeBuilder", "XmlSerializer"}},
        {{"REX"}, {"Rex", "Cues", "PrintXml", "Xml"}},
        {{}, {"Run", "EventStream", "Source", "Landmark", "Utf8", "Numbers", "Failure", "Lexeme"}},
        {{}, {"ScannerState", "Dfa", "TokenScanner", "Lister"}},
        {{"MATCHER"}, {"PatternRules", "PatternMatcher"}},
        {{"LR"}, {"LrDriver", "LrStack"}},
        {{"RECOVERY"}, {"LrRecovery"}},
        {{"TOP_DOWN"}, {"TopDown", "Trials"}},
        {{}, {"Builder", "Terms", "TermStack", "Shaper", "Walk", "Utf8Output", "PrintTree", "PrintFailure"}},
        {{"VALUES"}, {"Evaluation", "Cues"}},
        {{"LEXER_CODE"}, {"HostScanner", "HermesCode"}},
        {{"TRACE"}, {"ScanTracer", "Xml"}},
        {{"TRACE", "LR"}, {"LrTracer"}},
        {{"TRACE", "TOP_DOWN"}, {"TopDownTracer"}},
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
PortRuntime runtimeOf(const PortTables& port) {
    std::vector<std::string> files;
    for (const RuntimeFiles& some : runtimeFiles()) {
        if (std::ranges::all_of(some.parts,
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

/// Only those that the runtime reads.
std::string tablesFor(const std::string& used, const PortTables& port) {
    std::string text;
    const auto declare = [&](const auto& fields, std::string_view type, const auto& valueOf) {
        for (const auto& field : fields) {
            const std::string name = identifierOf(field.name, NameStyle::Upper);
            if (used.find(' ' + name + ' ') != std::string::npos) {
                text +=
                    fmt::format("    private static final {} {} = {};\n", type, name, valueOf(field.value));
            }
        }
    };
    declare(port.constants, "int", [](uint32_t value) { return value; });
    declare(port.texts, "String[]", textsOf);
    declare(port.arrays, "int[]", arrayOf);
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
                               name, portStringLiteral(key.text, WideEscape::SurrogatePair));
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
    for (const std::string& function : lexerFunctionsOf(job.actions)) {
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
    const auto found =
        std::ranges::find(grammar.exportOptions, name, &std::pair<std::string, std::string>::first);
    return found == grammar.exportOptions.end() ? otherwise : found->second;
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

/// `used` has the identifiers of the generated class.
void addUserCode(const ExportJob& job, const std::string& used, TemplateValues& values) {
    const Grammar& grammar = job.compilation->grammar;
    if (values.contains("rex") || values.contains("values")) {
        values["actions"] = actionsOf(job.actions);
    }
    if (values.contains("rex") && !job.actions.actions.empty()) {
        const bool needsHandler = values.contains("rexProlog") &&
                                  !hasMatch(values["rexProlog"], values["class"] + R"(\s*\([^,()]+\)\s*\{?)");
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
    const std::string taken = std::string(keywords) + replaceMatches(used, R"(\b[a-z0-9]\w*)", "");
    const std::string name =
        NameScope(taken).claim(identifierOf(exportOption(job.compilation->grammar, "class", job.stem)));

    TemplateValues values = familyValuesOf(job, port);
    values["class"] = name;
    addUserCode(job, used, values);
    values["imports"] = fmt::format("{}", fmt::join(runtime.imports, ""));
    values["foldMethods"] = foldMethodsOf(*job.tables);
    values["tables"] = tablesFor(used, port);
    values["layout"] = layout.code;
    values["runtime"] = runtime.code;
    return {{name + ".java", renderTemplate("java/class", values)}};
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
