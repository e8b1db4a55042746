#include "fold/rules.h"

#include "base/limits.h"
#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"
#include "fold/reader.h"
#include "pipeline/compilation.h"
#include "readers/common/characters.h"
#include "runtime/fold_pass.h"

#include <algorithm>

namespace pw {

using namespace fold;

namespace {

uint32_t addFunction(fold::Program& program, Function function) {
    program.functions.push_back(std::move(function));
    return static_cast<uint32_t>(program.functions.size()) - 1;
}

void fillInStops(fold::Program& program) {
    for (size_t pass = 0; pass < program.passes.size(); ++pass) {
        program.constants[pass].assign(program.formCount(), '\0');
    }
    for (const fold::Rule& rule : program.rules) {
        std::string& stops = program.constants[rule.pass];
        const char direction = rule.goesDown ? PW_GOES_DOWN : PW_GOES_UP;
        for (size_t i = 0; i < (rule.forms ? rule.forms->size() : stops.size()); ++i) {
            stops[rule.forms ? (*rule.forms)[i] : i] |= direction;
        }
        stops[PW_SPLICE] = 0;
    }
}

void lower(Rules& rules, Reporter& reporter) {
    const auto cursorOf = [&](uint32_t file) {
        return Cursor(rules.sources.text(rules.sources.fileSpan(file)), rules.sources.fileSpan(file).begin);
    };
    const FileSyntax file = readRules(cursorOf(0), reporter);
    const bool isWhole = reporter.errorCount() == 0;
    Unit unit(file, rules.vocabulary.get(), reporter);
    fold::Program& program = unit.program;
    program.constants.resize(file.passes.size());
    program.initialiser = addFunction(program, {"var", {}, {}, unitType});
    Lowerer(unit, program.initialiser).lowerInitialiser(file.variables);
    for (uint32_t function = 0; function < file.functions.size(); ++function) {
        Lowerer(unit, function).lowerFunction(file.functions[function].body);
    }
    for (const PassSyntax& pass : file.passes) {
        unit.claim("pass", pass);
        const uint32_t function =
            addFunction(program, {pass.name, pass.span, {{"roots", treeType}}, treeType});
        program.passes.push_back({pass.name, pass.span, function});
        Lowerer(unit, function).lowerPass(pass, static_cast<uint32_t>(program.passes.size()) - 1);
    }
    if (rules.sources.fileCount() > 1) {
        rules.line = addFunction(program, {"", rules.sources.fileSpan(1)});
        Lowerer(unit, rules.line).lowerLine(readExpression(cursorOf(1), reporter));
    } else if (rules.vocabulary && isWhole) {
        checkKeys(unit.keyUses, *rules.vocabulary, reporter);
    }
    while (!unit.wantedEqualities.empty()) {
        const auto [type, function] = unit.wantedEqualities.back();
        unit.wantedEqualities.pop_back();
        Lowerer(unit, function).lowerEquality(type);
    }
    fillInStops(program);
    rules.program = std::move(program);
}

std::shared_ptr<const Rules> finished(std::shared_ptr<Rules> rules) {
    Reporter reporter(rules->diagnostics);
    if (rules->sources.buffer().size() > limits::rulesBytes) {
        reporter.report(folding::rulesTooLarge, {}, {std::to_string(limits::rulesBytes >> 20)});
    } else {
        lower(*rules, reporter);
    }
    rules->diagnostics.sortByPosition();
    return rules;
}

} // namespace

std::optional<uint32_t> Rules::passNamed(std::string_view name) const {
    const auto found = std::ranges::find(program.passes, name, &Pass::name);
    return found == program.passes.end() ? std::nullopt
                                         : std::optional<uint32_t>(found - program.passes.begin());
}

std::shared_ptr<const Rules> compileRules(SourceFile file, const Compilation* grammar) {
    auto rules = std::make_shared<Rules>();
    rules->sources.add(std::move(file));
    if (grammar && grammar->analysis()) {
        rules->vocabulary = std::make_shared<Vocabulary>(*grammar);
    }
    return finished(std::move(rules));
}

std::shared_ptr<const Rules> withLine(const Rules& rules, SourceFile line) {
    auto extended = std::make_shared<Rules>();
    extended->sources.add(
        {rules.sources.fileName(0), std::string(rules.sources.text(rules.sources.fileSpan(0)))});
    extended->sources.add(std::move(line));
    extended->vocabulary = rules.vocabulary;
    return finished(std::move(extended));
}

std::vector<std::string> wordsFor(const Rules& rules) {
    std::set<std::string> words{"pass", "up",   "down",   "both", "repeat", "end",   "type",  "keys",
                                "fn",   "var",  "let",    "if",   "then",   "else",  "match", "for",
                                "in",   "self", "delete", "null", "true",   "false", "bool"};
    for (const std::string_view name : libraryNames()) {
        words.emplace(name);
    }
    const fold::Program& program = rules.program;
    words.insert(program.keys.begin(), program.keys.end());
    for (uint32_t function = 0; function < program.userFunctionCount; ++function) {
        words.insert(program.functions[function].name);
    }
    for (const Variable& variable : program.variables) {
        words.insert(variable.name);
    }
    for (const DataType& type : program.dataTypes) {
        words.insert(type.name);
        for (const Constructor& constructor : type.constructors) {
            words.insert(constructor.name);
        }
    }
    if (const Vocabulary* vocabulary = rules.vocabulary.get()) {
        words.insert(vocabulary->labels.begin(), vocabulary->labels.end());
        for (const auto& [name, arities] : vocabulary->nodes) {
            words.insert(name);
        }
        for (const auto& [name, shown] : vocabulary->tokens) {
            words.insert(name);
        }
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || !atName(Cursor(word, 0)); });
    return {words.begin(), words.end()};
}

} // namespace pw
