#include "export/actions.h"

#include "diagnostics/export_problems.h"
#include "export/code_references.h"
#include "pipeline/compilation.h"
#include "runtime/actions.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace pw {
namespace {

UserCode userCodeOf(const Compilation& compilation, const HostCode& code) {
    const Location place = compilation.sources.locate(code.span.begin);
    return {.text = QByteArray::fromStdString(code.text).replace("\r\n", "\n").toStdString(),
            .line = place.line,
            .column = place.column};
}

/// A group's label stands for its rules, or if it has none for its tokens.
const Element* firstValueIn(const Element& element) {
    const Element* first = element.kind == Element::Kind::Group || !element.hasValue() ? nullptr : &element;
    for (const Alternative& alternative : element.alternatives) {
        for (const Element& part : alternative.elements) {
            const Element* inner = firstValueIn(part);
            if (inner &&
                (!first || (first->kind == Element::Kind::Token && inner->kind == Element::Kind::Rule))) {
                first = inner;
            }
        }
    }
    return first;
}

bool holdsList(const Element& element) {
    return element.isList() || std::ranges::any_of(element.alternatives, [](const Alternative& alternative) {
               return std::ranges::any_of(alternative.elements, holdsList);
           });
}

/// Writes the script of one rule, and adds its actions and slots to the plan.
class ScriptWriter {
public:
    ScriptWriter(const Compilation& compilation, ActionPlan& plan, RuleId rule)
        : m_compilation(compilation), m_grammar(compilation.grammar),
          m_lowered(compilation.analysis()->grammar), m_plan(plan), m_rule(m_grammar.rules[rule]),
          m_symbol(indexOf(m_lowered.symbolOfRule[rule])) {}

    void write() {
        const size_t actionCount = m_plan.actions.size();
        m_plan.frames[m_symbol] = {{.type = m_rule.valueType}};
        addChoice(m_rule.alternatives,
                  [&](const Alternative& alternative) { addOwnAlternative(alternative); });
        add(PW_SCRIPT_DONE);
        if (m_plan.actions.size() > actionCount) {
            m_plan.scripts[m_symbol] = static_cast<uint32_t>(m_plan.scripts.size());
            m_plan.scripts.push_back(here());
            m_plan.scripts.insert(m_plan.scripts.end(), m_steps.begin(), m_steps.end());
        }
    }

private:
    uint32_t here() const { return static_cast<uint32_t>(m_steps.size() / 2); }

    uint32_t add(uint32_t operation, uint32_t operand = 0) {
        m_steps.insert(m_steps.end(), {operation, operand});
        return here() - 1;
    }

    void land(uint32_t step) { m_steps[(step * 2) + 1] = here(); }

    void addAction(UserAction::Kind kind, uint32_t slot, uint32_t source = 0, UserCode code = {}) {
        add(PW_SCRIPT_ACTION, static_cast<uint32_t>(m_plan.actions.size()));
        m_plan.actions.push_back({kind, m_symbol, slot, source, false, std::move(code)});
    }

    void addChoice(const std::vector<Alternative>& alternatives,
                   const std::function<void(const Alternative&)>& addOne) {
        std::vector<uint32_t> exits;
        for (const Alternative& alternative : alternatives) {
            if (&alternative == &alternatives.back()) {
                addOne(alternative);
                break;
            }
            const uint32_t fork = add(PW_SCRIPT_FORK);
            addOne(alternative);
            exits.push_back(add(PW_SCRIPT_JUMP));
            land(fork);
        }
        for (const uint32_t exit : exits) {
            land(exit);
        }
    }

    bool isChosen(const Element& element) const {
        return element.kind == Element::Kind::Action && element.code.set == m_plan.set;
    }

    ValueSlot slotFor(const Element& labelled, const Element& value) const {
        const bool isToken = value.kind == Element::Kind::Token;
        return {labelled.label, isToken, holdsList(labelled),
                isToken ? "" : m_grammar.rules[value.rule].valueType};
    }

    /// Gives slots to the labels that the alternative's code mentions.
    void addOwnAlternative(const Alternative& alternative) {
        std::string code;
        forEachElement(alternative.elements, [&](const Element& element) {
            code += isChosen(element) ? element.code.text + ' ' : "";
        });
        m_labels.clear();
        m_slotOfElement.clear();
        std::vector<ValueSlot>& frame = m_plan.frames[m_symbol];
        forEachElement(alternative.elements, [&](const Element& element) {
            const Element* value =
                element.label.empty() || m_plan.isRexStyle ? nullptr : firstValueIn(element);
            if (!value || code.find('$' + element.label) == std::string::npos) {
                return;
            }
            const ValueSlot slot = slotFor(element, *value);
            const auto same = std::ranges::find(frame, slot);
            m_slotOfElement[&element] = static_cast<uint32_t>(same - frame.begin());
            m_labels.try_emplace(element.label, m_slotOfElement[&element]);
            if (same == frame.end()) {
                frame.push_back(slot);
            }
        });
        m_passedOn = code.empty() && !m_plan.isRexStyle ? soleRuleOf(alternative) : nullptr;
        addElements(alternative.elements);
    }

    const Element* soleRuleOf(const Alternative& alternative) const {
        const Element* sole = nullptr;
        int count = 0;
        forEachElement(alternative.elements, [&](const Element& element) {
            if (element.kind == Element::Kind::Rule &&
                m_grammar.rules[element.rule].valueType == m_rule.valueType) {
                sole = &element;
                ++count;
            }
        });
        return count == 1 && !sole->isList() ? sole : nullptr;
    }

    void addElements(const std::vector<Element>& elements) {
        for (const Element& element : elements) {
            const auto labelled = m_slotOfElement.find(&element);
            if (labelled == m_slotOfElement.end()) {
                addRepeated(element);
                continue;
            }
            if (m_loopDepth > 0) {
                addAction(UserAction::Kind::Clear, labelled->second);
            }
            m_labels[element.label] = labelled->second;
            m_filling.push_back(labelled->second);
            addRepeated(element);
            m_filling.pop_back();
        }
    }

    /// A round that leaves a label out must not see the value of the round before.
    void clearLabelsIn(const Element& repeated) {
        for (const Alternative& alternative : repeated.alternatives) {
            forEachElement(alternative.elements, [&](const Element& inner) {
                const auto labelled = m_slotOfElement.find(&inner);
                if (labelled != m_slotOfElement.end() &&
                    std::ranges::count(m_filling, labelled->second) == 0) {
                    addAction(UserAction::Kind::Clear, labelled->second);
                }
            });
        }
    }

    void addGroup(const Element& group) {
        std::map<std::string, uint32_t> given;
        addChoice(group.alternatives, [&](const Alternative& inner) {
            addElements(inner.elements);
            forEachElement(inner.elements, [&](const Element& element) {
                if (m_slotOfElement.contains(&element) &&
                    given.try_emplace(element.label, m_labels[element.label]).first->second !=
                        m_labels[element.label]) {
                    given[element.label] = mixedSlots;
                }
            });
        });
        for (const auto& [label, slot] : given) {
            m_labels[label] = slot;
        }
    }

    void addRepeated(const Element& element) {
        const uint32_t skip = element.mayBeAbsent() ? add(PW_SCRIPT_FORK) : 0;
        const uint32_t body = here();
        m_loopDepth += element.isList() ? 1 : 0;
        if (element.isList()) {
            clearLabelsIn(element);
        }
        addOnce(element);
        if (element.isList()) {
            const uint32_t leave = add(PW_SCRIPT_FORK);
            const std::vector<uint32_t> filling = std::exchange(m_filling, {});
            addElements(element.separator);
            m_filling = filling;
            add(PW_SCRIPT_JUMP, body);
            land(leave);
            --m_loopDepth;
        }
        if (element.mayBeAbsent()) {
            land(skip);
        }
    }

    void addOnce(const Element& element) {
        if (element.kind == Element::Kind::Group) {
            addGroup(element);
        } else if (isChosen(element)) {
            addAction(UserAction::Kind::Code, 0, 0, codeOf(element.code));
        } else if (element.hasValue()) {
            const uint32_t symbol = indexOf(m_lowered.symbolFor(element));
            add(PW_SCRIPT_SYMBOL, symbol);
            const ValueSlot own = slotFor(element, element);
            const size_t firstStore = m_plan.actions.size();
            for (const uint32_t number : m_filling) {
                const ValueSlot& slot = m_plan.frames[m_symbol][number];
                if (slot.isToken == own.isToken && slot.type == own.type) {
                    addAction(UserAction::Kind::Store, number, symbol);
                }
            }
            if (&element == m_passedOn) {
                addAction(UserAction::Kind::Store, 0, symbol);
            }
            for (size_t store = firstStore; store + 1 < m_plan.actions.size(); ++store) {
                m_plan.actions[store].isShared = true;
            }
        }
    }

    UserCode codeOf(const HostCode& written) const {
        UserCode code = userCodeOf(m_compilation, written);
        for (const Span span :
             m_plan.isRexStyle ? std::vector<Span>() : referencesIn(code.text, m_plan.language)) {
            const std::string name = code.text.substr(span.begin + 1, span.size() - 1);
            if (name != "$" && !m_labels.contains(name)) {
                continue;
            }
            code.references.push_back({span, name == "$" ? 0 : m_labels.at(name)});
            if (code.references.back().slot == mixedSlots) {
                throw Refusal{makeDiagnostic(problems::labelOfMixedTypes, written.span, {name})};
            }
        }
        return code;
    }

    /// For a label whose choices are of different types.
    static constexpr uint32_t mixedSlots = UINT32_MAX;

    const Compilation& m_compilation;
    const Grammar& m_grammar;
    const LoweredGrammar& m_lowered;
    ActionPlan& m_plan;
    const Rule& m_rule;
    uint32_t m_symbol;
    std::vector<uint32_t> m_steps;
    /// Of the rule's current alternative.
    std::map<std::string, uint32_t> m_labels;
    std::map<const Element*, uint32_t> m_slotOfElement;
    const Element* m_passedOn = nullptr;
    /// The slots of the labelled elements that are open.
    std::vector<uint32_t> m_filling;
    int m_loopDepth = 0;
};

/// The rule's code is its calls as they are written, and those with a token are also among its emissions.
std::vector<LexerOutput> outputsOf(const Grammar& grammar, const LexerRule& rule) {
    static const QRegularExpression call(QStringLiteral(R"re((\w+)\s*\(\s*(?::([^\s\[)]+))?)re"));
    std::vector<Emission> emissions = rule.emissions;
    if (emissions.empty() && rule.outcome == LexerRule::Outcome::Token) {
        emissions.push_back({rule.token});
    }
    std::vector<LexerOutput> outputs;
    auto next = emissions.begin();
    for (const QRegularExpressionMatch& match : call.globalMatch(toQString(rule.code.text))) {
        const QString terminal = match.captured(2);
        const auto isCalled = [&](const Emission& emission) {
            return terminal.compare(toQString(grammar.tokens[emission.token].name), Qt::CaseInsensitive) == 0;
        };
        LexerOutput output{match.captured(1).toStdString(), {}};
        for (; !terminal.isEmpty() && !output.emission && next != emissions.end(); ++next) {
            (isCalled(*next) ? output : outputs.emplace_back()).emission = *next;
        }
        outputs.push_back(std::move(output));
    }
    for (; next != emissions.end(); ++next) {
        outputs.push_back({{}, *next});
    }
    return outputs;
}

} // namespace

std::string UserCode::with(const std::function<std::string(uint32_t slot)>& expression) const {
    std::string result;
    size_t at = 0;
    for (const Reference& reference : references) {
        result.append(text, at, reference.span.begin - at).append(expression(reference.slot));
        at = reference.span.end;
    }
    return result.append(text, at);
}

std::vector<std::string> ActionPlan::lexerFunctions() const {
    std::vector<std::string> functions{"default_action"};
    for (const std::vector<LexerOutput>& outputs : lexerOutputs) {
        for (const LexerOutput& output : outputs) {
            if (!output.function.empty() && std::ranges::count(functions, output.function) == 0) {
                functions.push_back(output.function);
            }
        }
    }
    return functions;
}

std::vector<std::vector<uint32_t>> ActionPlan::lexerCalls() const {
    const std::vector<std::string> functions = lexerFunctions();
    std::vector<std::vector<uint32_t>> calls;
    for (const std::vector<LexerOutput>& outputs : lexerOutputs) {
        std::vector<uint32_t>& own = calls.emplace_back();
        for (const LexerOutput& output : outputs) {
            const auto function =
                output.function.empty() ? functions.begin() : std::ranges::find(functions, output.function);
            own.insert(own.end(),
                       {static_cast<uint32_t>(function - functions.begin()), output.emission ? 1U : 0U});
        }
    }
    return calls;
}

ActionPlan planActions(const Compilation& compilation, const Tables& tables, const std::string& set) {
    if (set.empty()) {
        return {};
    }
    const Grammar& grammar = compilation.grammar;
    const LoweredGrammar& lowered = compilation.analysis()->grammar;
    ActionPlan plan{.set = set,
                    .fileName =
                        QFileInfo(toQString(compilation.sources.fileName(0))).fileName().toStdString(),
                    .isRexStyle = compilation.grammar.hasRexClass};
    for (const ActionSet& known : actionSetsOf(compilation)) {
        plan.language = known.name == set ? known.language : plan.language;
    }
    for (const HostBlock& block : grammar.hostBlocks) {
        if (block.code.set == set) {
            (block.place == HostBlock::Place::Prolog   ? plan.prologs
             : block.place == HostBlock::Place::Epilog ? plan.epilogs
                                                       : plan.lexerCode)
                .push_back(userCodeOf(compilation, block.code));
        }
    }
    plan.frames.resize(lowered.symbols.size());
    plan.scripts.resize(lowered.symbols.size());
    plan.symbolFlags.assign(tables.view().symbol_flags, tables.view().symbol_flags + lowered.symbols.size());
    for (const RuleId rule : grammar.rules.ids()) {
        plan.symbolFlags[indexOf(lowered.symbolOfRule[rule])] = 0;
        ScriptWriter(compilation, plan, rule).write();
    }
    if (std::ranges::count(plan.actions, UserAction::Kind::Code, &UserAction::kind) == 0) {
        plan.actions.clear();
        plan.scripts.clear();
    }
    if (!plan.lexerCode.empty() && grammar.lexer && !grammar.isContextual()) {
        for (const LexerRule& rule : grammar.lexer->rules) {
            plan.lexerOutputs.push_back(outputsOf(grammar, rule));
        }
    }
    return plan;
}

} // namespace pw
