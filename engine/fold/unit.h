#pragma once

#include "base/limits.h"
#include "fold/key_checks.h"
#include "fold/program.h"
#include "fold/spaces.h"
#include "fold/syntax.h"

#include <map>

namespace pw::fold {

struct ConstructorId {
    uint32_t data;
    uint32_t tag;
};

/// What a rules file declares, and the program that its functions are lowered into.
class Unit {
public:
    /// Declares the types, the key sets and the functions. Without a vocabulary, keys are not checked.
    Unit(const FileSyntax& file, const Vocabulary* vocabulary, Reporter& reporter);

    Program program;
    std::vector<KeyUse> keyUses;
    /// For all checks of which patterns cover which.
    int64_t coverageWork = 20'000'000;
    int64_t ownershipWork = limits::heldValues;

    Reporter& reporter() { return m_reporter; }
    std::string nameOf(Type type) const { return fold::nameOf(type, program.dataTypes); }
    Type typeOf(const Syntax& syntax);

    /// Reports, and returns false, if the name is taken. Each `space` has its own names.
    bool claim(const std::string& space, const Declared& declared);
    void declareVariable(const Declared& declared, Type type, bool isMap, uint32_t pass);
    const Variable* variable(const std::string& name, uint32_t pass) const;
    std::optional<uint32_t> function(const std::string& name) const;
    std::optional<ConstructorId> constructor(const std::string& name) const;
    const Constructor& operator[](ConstructorId id) const {
        return program.dataTypes[id.data].constructors[id.tag];
    }
    const Space::Family& familyOf(uint32_t data) const { return m_families[data]; }
    const std::vector<Syntax>* keySet(const std::string& name) const;
    std::vector<std::string_view> functionNames() const;

    /// Whether the grammar has it as a node or a token.
    bool isGrammarKey(const std::string& name) const;
    /// As trees have it, which for a token may be its alias.
    std::string keyFor(const std::string& written, bool isToken) const;
    uint32_t keyNumber(const std::string& key);
    uint32_t constantNumber(const std::string& text);
    uint32_t addSite(Site site);
    /// The runtime's kind of buffer for such members.
    uint32_t bufferKind(Type member) const;

    /// The function that compares two lists or records. It is lowered later.
    uint32_t equalityOf(Type type);
    std::vector<std::pair<Type, uint32_t>> wantedEqualities;

private:
    void declareTypes(const std::vector<TypeSyntax>& types);
    void declareConstructor(const Syntax& syntax, uint32_t data);
    void declareFunction(const FunctionSyntax& syntax);

    const Vocabulary* m_vocabulary;
    Reporter& m_reporter;
    std::map<std::pair<std::string, std::string>, Span> m_claimed;
    std::map<std::string, Type> m_types;
    std::map<std::string, ConstructorId> m_constructors;
    std::vector<Space::Family> m_families;
    std::map<std::string, uint32_t> m_functions;
    std::map<std::pair<std::string, uint32_t>, size_t> m_variables;
    std::map<std::string, std::vector<Syntax>> m_keySets;
    std::map<std::string, uint32_t> m_keys;
    std::map<std::string, uint32_t> m_constants;
    std::map<Type, uint32_t> m_equalities;
    bool m_recordsHoldRecordLists = false;
};

/// Whether a bare name stands for a constructor rather than a variable.
bool isCapitalised(std::string_view name);

} // namespace pw::fold
