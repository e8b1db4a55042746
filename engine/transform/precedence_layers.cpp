#include "transform/ebnf_expansion.h"
#include "transform/rewrites.h"

#include <numeric>
#include <utility>

// An operand stands between an unfinished alternative on its left and a token on its right, and their two
// levels decide which alternatives it may be, just as they decide between shift and reduce. So there is a
// rule for each such pair of levels; and those that turn out alike are merged. For the usual operators that
// leaves the usual layers. A loose prefix operator, as in `2 ^ - 3`, gets the further ones that it needs.
namespace pw::transforming {
namespace {

constexpr uint32_t noContext = UINT32_MAX;

class Layering {
public:
    Layering(Draft& draft, RuleId rule) : m_draft(draft), m_rule(rule), m_alternatives(draft[rule]) {
        std::ranges::transform(m_alternatives, std::back_inserter(m_forms),
                               [&](const Alternative& one) { return formOf(one); });
    }

    void run() {
        contextFor(0, 0);
        // Each context may bring new ones.
        while (m_choices.size() < m_levels.size()) {
            m_choices.push_back(choicesIn(m_levels[m_choices.size()]));
        }
        const std::vector<Choices> layers = mergeAlike();
        if (layers.size() > 1) {
            define(layers);
        }
    }

private:
    /// Where an alternative begins and ends with its own rule. A level of 0 is none.
    struct Form {
        std::optional<size_t> left;
        std::optional<size_t> right;
        /// Of the token after the left operand.
        Precedence ofOperator{};
        Precedence ofWhole{};
    };

    /// An alternative, with the contexts or layers of its outer operands.
    struct Choice {
        size_t alternative;
        uint32_t left = noContext;
        uint32_t right = noContext;

        auto operator<=>(const Choice&) const = default;
    };
    using Choices = std::vector<Choice>;
    using Levels = std::pair<uint32_t, uint32_t>;

    Form formOf(const Alternative& alternative) const {
        const Grammar& grammar = m_draft.grammar();
        const Elements& elements = alternative.elements;
        std::vector<size_t> places;
        std::optional<TokenId> last;
        for (size_t i = 0; i < elements.size(); ++i) {
            if (elements[i].hasValue()) {
                places.push_back(i);
            }
            if (elements[i].kind == Element::Kind::Token && isPlain(elements[i]) &&
                grammar.usesLastTokenPrecedence) {
                last = elements[i].token;
            }
        }
        const auto levelOf = [&](std::optional<TokenId> token) {
            return token ? grammar.tokens[*token].precedence.value_or(Precedence{}) : Precedence{};
        };
        Form form{.ofWhole = levelOf(alternative.precedenceToken ? alternative.precedenceToken : last)};
        if (places.size() > 1 && isUseOf(elements[places.front()], m_rule)) {
            const Element& next = elements[places[1]];
            form.left = places.front();
            if (next.kind == Element::Kind::Token && isPlain(next)) {
                form.ofOperator = levelOf(alternative.operatorToken.value_or(next.token));
            }
        }
        if (places.size() > 1 && isUseOf(elements[places.back()], m_rule)) {
            form.right = places.back();
        }
        return form;
    }

    /// Where precedence decides nothing, both readings stay.
    static bool beats(const Precedence& own, uint32_t rival, Associativity onTie) {
        return own.level == 0 || own.level > rival ||
               (own.level == rival &&
                (own.associativity == onTie || own.associativity == Associativity::Unspecified));
    }

    uint32_t contextFor(uint32_t before, uint32_t after) {
        const auto [known, isNew] = m_contexts.try_emplace({before, after}, m_levels.size());
        if (isNew) {
            m_levels.emplace_back(before, after);
        }
        return known->second;
    }

    Choices choicesIn(Levels levels) {
        const auto [before, after] = levels;
        Choices choices;
        for (size_t i = 0; i < m_forms.size(); ++i) {
            const Form& form = m_forms[i];
            if ((!form.left || beats(form.ofOperator, before, Associativity::Right)) &&
                (!form.right || beats(form.ofWhole, after, Associativity::Left))) {
                choices.push_back({i, form.left ? contextFor(before, form.ofOperator.level) : noContext,
                                   form.right ? contextFor(form.ofWhole.level, after) : noContext});
            }
        }
        m_draft.spend(choices.size() / 16);
        return choices;
    }

    /// By refining a partition, as for the states of an automaton. The first layer is the whole rule.
    std::vector<Choices> mergeAlike() const {
        std::vector<uint32_t> layerOf(m_choices.size());
        for (size_t count = 1;;) {
            std::vector<Choices> layers;
            std::map<Choices, uint32_t> known;
            std::vector<uint32_t> next;
            for (Choices choices : m_choices) {
                for (Choice& choice : choices) {
                    for (uint32_t* operand : {&choice.left, &choice.right}) {
                        *operand = *operand == noContext ? noContext : layerOf[*operand];
                    }
                }
                const auto [layer, isNew] = known.try_emplace(choices, layers.size());
                next.push_back(layer->second);
                if (isNew) {
                    layers.push_back(std::move(choices));
                }
            }
            if (std::exchange(count, layers.size()) == layers.size()) {
                return layers;
            }
            layerOf = std::move(next);
        }
    }

    void define(const std::vector<Choices>& layers) {
        std::vector<size_t> order(layers.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](size_t layer) { return layers[layer].size(); });
        std::vector<RuleId> rules(layers.size());
        for (const size_t layer : order) {
            rules[layer] = layer == 0 ? m_rule : m_draft.addRule(m_rule, Role::Layer);
        }
        for (const size_t layer : order) {
            const Choices& own = layers[layer];
            const auto inner = std::ranges::find_if(order, [&](size_t other) {
                return other != layer && !layers[other].empty() && std::ranges::includes(own, layers[other]);
            });
            Alternatives all;
            for (const Choice& choice : own) {
                if (inner == order.end() || !std::ranges::binary_search(layers[*inner], choice)) {
                    all.push_back(written(choice, rules));
                }
            }
            if (inner != order.end()) {
                all.push_back(m_draft.make({use(rules[*inner], m_draft.hasArrows() ? "x" : "")}));
                all.back().shape =
                    m_draft.hasArrows() ? std::optional(Shape{Shape::Kind::Label, "x"}) : std::nullopt;
            }
            m_draft[rules[layer]] = std::move(all);
        }
    }

    Alternative written(const Choice& choice, const std::vector<RuleId>& rules) {
        Alternative alternative = m_alternatives[choice.alternative];
        const Form& form = m_forms[choice.alternative];
        m_draft.spend(alternative.elements.size());
        if (form.left) {
            alternative.elements[*form.left].rule = rules[choice.left];
        }
        if (form.right) {
            alternative.elements[*form.right].rule = rules[choice.right];
        }
        return alternative;
    }

    Draft& m_draft;
    RuleId m_rule;
    Alternatives m_alternatives;
    std::vector<Form> m_forms;
    std::map<Levels, uint32_t> m_contexts;
    /// These two are by context.
    std::vector<Levels> m_levels;
    std::vector<Choices> m_choices;
};

} // namespace

void layerPrecedence(Draft& draft) {
    for (const RuleId rule : draft.rules()) {
        const Alternatives written = draft[rule];
        const auto beginsWithItself = [&](const Alternative& one) {
            return !one.elements.empty() && isUseOf(one.elements.front(), rule);
        };
        if (std::ranges::none_of(written, beginsWithItself)) {
            continue;
        }
        const size_t ruleCount = draft.grammar().rules.size();
        EbnfExpansion(draft, false).spellOutOperators(rule);
        Layering(draft, rule).run();
        if (draft.grammar().rules.size() == ruleCount) {
            draft[rule] = written;
        }
    }
}

} // namespace pw::transforming
