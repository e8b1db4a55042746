#include "export/rules/entries.h"

#include "diagnostics/export_problems.h"
#include "export/naming.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace pw {
namespace {

using fold::Type;

/// Adds the function's types, and all that those hold.
void gatherTypes(const fold::Program& program, const fold::Function& function, std::set<Type>& found) {
    std::vector<Type> waiting{function.result};
    for (const auto& [name, type] : function.parameters) {
        waiting.push_back(type);
    }
    while (!waiting.empty()) {
        const Type type = waiting.back();
        waiting.pop_back();
        if (!found.insert(type).second) {
            continue;
        }
        if (type.isList()) {
            waiting.push_back(type.member());
        } else if (type.base == Type::Base::Data) {
            for (const fold::Constructor& constructor : program.dataTypes[type.data].constructors) {
                waiting.insert(waiting.end(), constructor.fields.begin(), constructor.fields.end());
            }
        }
    }
}

class AccessorWriter {
public:
    AccessorWriter(const fold::Program& program, std::vector<RulesEntry>& entries)
        : m_program(program), m_entries(entries), m_next(program.userFunctionCount) {}

    void addList(Type type) {
        const std::string name = hostNameOf(type, m_program);
        const std::string list = nameOf(type, m_program.dataTypes);
        const std::string member = nameOf(type.member(), m_program.dataTypes);
        add("empty" + name, fmt::format("(): {} = []", list));
        add("appendTo" + name, fmt::format("(list: {0}, member: {1}): {0} = [..list, member]", list, member));
        add("lengthOf" + name, fmt::format("(list: {}): int = len(list)", list));
        add("memberOf" + name, fmt::format("(list: {}, position: int): {} = list[position]", list, member));
    }

    void addConstructor(const fold::Constructor& constructor, const std::string& type) {
        std::vector<std::string> parameters;
        std::vector<std::string> names;
        for (const Type field : constructor.fields) {
            names.push_back(fmt::format("field{}", names.size()));
            parameters.push_back(names.back() + ": " + nameOf(field, m_program.dataTypes));
        }
        const std::string whole = fmt::format("{}({})", constructor.name, fmt::join(names, ", "));
        add(constructor.name, fmt::format("({}): {} = {}", fmt::join(parameters, ", "), type, whole));
        add("is" + constructor.name,
            fmt::format("(value: {}): bool = match value {{ {} -> true; _ -> false }}", type, whole));
        for (size_t i = 0; i < names.size(); ++i) {
            add(fmt::format("{}_{}", constructor.name, i),
                fmt::format("(value: {}): {} = {{ let {} = value; {} }}", type,
                            nameOf(constructor.fields[i], m_program.dataTypes), whole, names[i]));
        }
    }

    std::string text = "\n";

private:
    void add(std::string name, const std::string& definition) {
        text += fmt::format("fn __accessor_{}{};\n", m_next, definition);
        m_entries.push_back({std::move(name), m_next++});
    }

    const fold::Program& m_program;
    std::vector<RulesEntry>& m_entries;
    uint32_t m_next;
};

} // namespace

std::vector<RulesEntry> entriesOf(const fold::Program& program, Diagnostics& notes) {
    std::vector<RulesEntry> entries;
    for (uint32_t number = 0; number < program.userFunctionCount; ++number) {
        const fold::Function& function = program.functions[number];
        if (function.name.starts_with('_')) {
            continue;
        }
        std::set<Type> types;
        gatherTypes(program, function, types);
        if (!types.contains(fold::treeType)) {
            entries.push_back({function.name, number});
        } else if (program.passes.empty()) {
            notes.report(problems::functionTakesTrees, {}, {function.name});
        }
    }
    return entries;
}

std::vector<Type> heldTypesOf(const fold::Program& program, const std::vector<RulesEntry>& entries) {
    std::set<Type> types;
    for (const RulesEntry& entry : entries) {
        gatherTypes(program, program.functions[entry.function], types);
    }
    std::erase_if(types, [](Type type) { return !type.isCounted() || type == fold::textType; });
    return {types.begin(), types.end()};
}

bool usesSequences(const fold::Program& program, const RulesEntry& entry) {
    std::set<Type> types;
    gatherTypes(program, program.functions[entry.function], types);
    return std::ranges::any_of(types, [](Type type) { return type.isList() || type == fold::textType; });
}

std::string hostNameOf(Type type, const fold::Program& program) {
    const std::string base = nameOf({type.base, 0, type.data}, program.dataTypes);
    std::string name;
    for (uint32_t i = 0; i < type.lists; ++i) {
        name += "ListOf";
    }
    return name +
           identifierOf(base, type.base == Type::Base::Data ? NameStyle::AsWritten : NameStyle::Pascal);
}

std::string accessorsFor(const std::vector<Type>& types, const fold::Program& program,
                         std::vector<RulesEntry>& entries) {
    AccessorWriter writer(program, entries);
    for (const Type type : types) {
        if (type.isList()) {
            writer.addList(type);
            continue;
        }
        for (const fold::Constructor& constructor : program.dataTypes[type.data].constructors) {
            writer.addConstructor(constructor, program.dataTypes[type.data].name);
        }
    }
    return writer.text;
}

} // namespace pw
