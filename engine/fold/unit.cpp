#include "fold/unit.h"

#include "diagnostics/fold_problems.h"
#include "runtime/fold_sequences.h"
#include "text/utf8.h"

#include <QChar>

#include <span>

namespace pw::fold {
namespace {

template <class Map>
std::optional<typename Map::mapped_type> lookUp(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

uint32_t intern(const std::string& text, std::map<std::string, uint32_t>& numbers,
                std::vector<std::string>& texts) {
    const auto [entry, isNew] = numbers.try_emplace(text, texts.size());
    if (isNew) {
        texts.push_back(text);
    }
    return entry->second;
}

} // namespace

bool isCapitalised(std::string_view name) {
    return !name.empty() && QChar::isUpper(decodeUtf8(name).codePoint);
}

Unit::Unit(const FileSyntax& file, const Vocabulary* vocabulary, Reporter& reporter)
    : m_vocabulary(vocabulary), m_reporter(reporter) {
    for (const Type type : {boolType, intType, wordType, floatType, textType, treeType}) {
        m_types[nameOf(type)] = type;
    }
    declareTypes(file.types);
    for (const KeysSyntax& set : file.keySets) {
        if (claim("callable", set)) {
            std::map<std::string, Syntax> members;
            for (const Syntax& key : set.keys) {
                const std::vector<Syntax>* inner =
                    key.kind == Syntax::Kind::Name ? keySet(key.text) : nullptr;
                for (const Syntax& member : inner ? std::span(*inner) : std::span(&key, 1)) {
                    members.emplace(member.text, member);
                }
            }
            for (const auto& [name, member] : members) {
                m_keySets[set.name].push_back(member);
            }
        }
    }
    for (const FunctionSyntax& function : file.functions) {
        declareFunction(function);
    }
    program.userFunctionCount = static_cast<uint32_t>(program.functions.size());
}

bool Unit::claim(const std::string& space, const Declared& declared) {
    const auto [first, isNew] = m_claimed.try_emplace({space, declared.name}, declared.span);
    if (!isNew) {
        m_reporter.reportClash(folding::declaredTwice, declared.span, first->second, {declared.name});
    }
    return isNew;
}

void Unit::declareTypes(const std::vector<TypeSyntax>& types) {
    for (const TypeSyntax& type : types) {
        if (!isCapitalised(type.name)) {
            m_reporter.report(folding::needsCapital, type.span, {type.name});
        }
        if (claim("type", type)) {
            m_types[type.name] = {Type::Base::Data, 0, static_cast<uint32_t>(program.dataTypes.size())};
        }
        program.dataTypes.push_back({type.name});
    }
    for (uint32_t data = 0; data < types.size(); ++data) {
        for (const Syntax& syntax : types[data].constructors) {
            declareConstructor(syntax, data);
        }
        std::vector<Space::Sibling> family;
        for (const Constructor& constructor : program.dataTypes[data].constructors) {
            family.push_back({constructor.name, constructor.fields.size()});
        }
        m_families.push_back(std::make_shared<const std::vector<Space::Sibling>>(std::move(family)));
    }
}

void Unit::declareConstructor(const Syntax& syntax, uint32_t data) {
    const Syntax& head = syntax.kind == Syntax::Kind::Apply ? syntax.parts[0] : syntax;
    std::vector<Constructor>& constructors = program.dataTypes[data].constructors;
    if (!isCapitalised(head.text)) {
        m_reporter.report(folding::needsCapital, head.span, {head.text});
    }
    if (syntax.parts.size() > size_t{PW_EXACT_SLOTS} + 1 || constructors.size() == UINT16_MAX) {
        m_reporter.report(folding::typeTooLarge, head.span,
                          {std::to_string(UINT16_MAX), std::to_string(PW_EXACT_SLOTS)});
    }
    if (!claim("callable", {head.text, head.span})) {
        return;
    }
    m_constructors[head.text] = {data, static_cast<uint32_t>(constructors.size())};
    Constructor& made = constructors.emplace_back(Constructor{head.text});
    for (size_t i = 1; i < syntax.parts.size(); ++i) {
        const Type field = made.fields.emplace_back(typeOf(syntax.parts[i]));
        m_recordsHoldRecordLists |= field.isList() && field.base == Type::Base::Data;
    }
}

void Unit::declareFunction(const FunctionSyntax& syntax) {
    if (claim("callable", syntax)) {
        m_functions[syntax.name] = static_cast<uint32_t>(program.functions.size());
    }
    Function function{syntax.name, syntax.span, {}, syntax.result ? typeOf(*syntax.result) : unitType};
    for (const ParameterSyntax& parameter : syntax.parameters) {
        claim("parameter " + std::to_string(program.functions.size()), parameter);
        function.parameters.emplace_back(parameter.name, typeOf(parameter.type));
    }
    program.functions.push_back(std::move(function));
}

Type Unit::typeOf(const Syntax& syntax) {
    if (syntax.kind == Syntax::Kind::List && syntax.parts.size() == 1) {
        return typeOf(syntax.parts[0]).list();
    }
    if (syntax.kind == Syntax::Kind::Name && m_types.contains(syntax.text)) {
        return m_types[syntax.text];
    }
    if (syntax.kind != Syntax::Kind::Invalid) {
        m_reporter.report(folding::unknownType, syntax.span);
    }
    return {};
}

void Unit::declareVariable(const Declared& declared, Type type, bool isMap, uint32_t pass) {
    if (claim("variable " + std::to_string(pass), declared)) {
        m_variables[{declared.name, pass}] = program.variables.size();
        program.variables.push_back(
            {{declared.name, type}, isMap, isMap ? ++program.mapCount : program.variableCount++, pass});
    }
}

const Variable* Unit::variable(const std::string& name, uint32_t pass) const {
    const std::optional<size_t> found = lookUp(m_variables, {name, pass});
    return found ? &program.variables[*found] : pass == none ? nullptr : variable(name, none);
}

std::optional<uint32_t> Unit::function(const std::string& name) const {
    return lookUp(m_functions, name);
}

std::optional<ConstructorId> Unit::constructor(const std::string& name) const {
    return lookUp(m_constructors, name);
}

const std::vector<Syntax>* Unit::keySet(const std::string& name) const {
    const auto found = m_keySets.find(name);
    return found == m_keySets.end() ? nullptr : &found->second;
}

std::vector<std::string_view> Unit::functionNames() const {
    std::vector<std::string_view> names;
    names.reserve(m_functions.size());
    for (const auto& [name, number] : m_functions) {
        names.push_back(name);
    }
    return names;
}

bool Unit::isGrammarKey(const std::string& name) const {
    return m_vocabulary && (m_vocabulary->nodes.contains(name) || m_vocabulary->tokens.contains(name));
}

std::string Unit::keyFor(const std::string& written, bool isToken) const {
    const bool mayBeAlias = m_vocabulary && (isToken || !m_vocabulary->nodes.contains(written));
    return mayBeAlias ? lookUp(m_vocabulary->tokens, written).value_or(written) : written;
}

uint32_t Unit::keyNumber(const std::string& key) {
    return intern(key, m_keys, program.keys) + 1;
}

uint32_t Unit::constantNumber(const std::string& text) {
    return intern(text, m_constants, program.constants);
}

uint32_t Unit::addSite(Site site) {
    program.sites.push_back(site);
    return static_cast<uint32_t>(program.sites.size()) - 1;
}

uint32_t Unit::bufferKind(Type member) const {
    if (member.base == Type::Base::Data && m_recordsHoldRecordLists) {
        return PW_OF_NESTING;
    }
    return member.isCounted() ? PW_OF_COUNTED : PW_OF_PLAIN;
}

uint32_t Unit::equalityOf(Type type) {
    const auto [entry, isNew] = m_equalities.try_emplace(type, program.functions.size());
    if (isNew) {
        program.functions.push_back({"==", {}, {{"a", type}, {"b", type}}, boolType});
        wantedEqualities.emplace_back(type, entry->second);
    }
    return entry->second;
}

} // namespace pw::fold
