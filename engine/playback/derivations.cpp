#include "playback/grammar_constructions.h"
#include "playback/script.h"
#include "run/parser.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw::play {
namespace {

class DerivationText {
    Q_DECLARE_TR_FUNCTIONS(DerivationText)
};

/// Rewrites the nonterminal at one end of the form, as the tree has it.
class Rewriter {
public:
    Rewriter(const Tree& tree, DerivationOrder order, const Cancellation& cancellation)
        : m_tree(tree), m_isLeftmost(order == DerivationOrder::Leftmost),
          m_script(m_isLeftmost ? DerivationText::tr("Leftmost derivation")
                                : DerivationText::tr("Rightmost derivation"),
                   cancellation) {}

    Construction play() {
        std::vector<QString> titles{
            {}, DerivationText::tr("Sentential form"), DerivationText::tr("Production")};
        if (!m_isLeftmost) {
            titles.insert(titles.end(), {DerivationText::tr("Handle"), DerivationText::tr("Viable prefix")});
        }
        m_script.setColumns(std::move(titles));
        m_script.addPicture(DerivationText::tr("Parse tree"), Graph::Kind::Forest);
        push(drawn(m_tree.roots()));
        m_script.addRow({"", namesOf(m_due, m_isLeftmost ? Top::First : Top::Last)});
        m_script.explain(
            m_isLeftmost
                ? DerivationText::tr("From the start symbol, each step replaces the leftmost nonterminal. "
                                     "A top-down parser chooses the productions in this order.")
                : DerivationText::tr("From the start symbol, each step replaces the rightmost nonterminal. "
                                     "An LR parser reduces by the same productions, from the last to the "
                                     "first."));
        while (!m_due.empty()) {
            const Place place = m_due.back();
            m_due.pop_back();
            m_tree.kind(place.node) == Tree::Kind::Token ? m_done.push_back(place) : rewrite(place);
        }
        Construction derivation = m_script.finish();
        derivation.sheet.isLog = true;
        return derivation;
    }

private:
    struct Place {
        Tree::Node node;
        uint32_t shape;
    };

    enum class Top : uint8_t { Last, First };

    /// Of a deep stack, only those near its top.
    std::string namesOf(std::span<const Place> places, Top top) const {
        constexpr size_t most = 40;
        std::vector<std::string_view> names(places.size() > most ? 1 : 0, "…");
        for (const Place place : places.last(std::min(most, places.size()))) {
            names.push_back(m_tree.name(place.node));
        }
        if (top == Top::First) {
            std::ranges::reverse(names);
        }
        std::string text;
        for (const std::string_view name : names) {
            text.append(text.empty() ? "" : " ").append(name);
        }
        return text;
    }

    std::vector<Place> drawn(std::span<const Tree::Node> nodes) {
        constexpr uint32_t columns = 24;
        std::vector<Place> places;
        for (const Tree::Node node : nodes) {
            const Figure figure = m_tree.kind(node) == Tree::Kind::Token ? Figure::Pill : Figure::Box;
            places.push_back(
                {node, m_script.addNode(0, labelText(m_tree.name(node), columns), figure).index});
        }
        return places;
    }

    void push(const std::vector<Place>& places) {
        m_isLeftmost ? m_due.insert(m_due.end(), places.rbegin(), places.rend())
                     : m_due.insert(m_due.end(), places.begin(), places.end());
    }

    void rewrite(Place place) {
        m_script.step({});
        const std::vector<Place> children = drawn(m_tree.children(place.node));
        for (const Place child : children) {
            m_script.addEdge(0, {place.shape, child.shape});
        }
        if (children.empty()) {
            m_script.addEdge(0, {place.shape, m_script.addNode(0, "ε", Figure::Folded).index});
        }
        m_script.markNode({0, place.shape});

        const std::string name(m_tree.name(place.node));
        const std::string before = namesOf(m_isLeftmost ? m_done : m_due, Top::Last);
        const std::string body = children.empty() ? "ε" : namesOf(children, Top::Last);
        const std::string after = namesOf(m_isLeftmost ? m_due : m_done, Top::First);
        const uint32_t row = m_script.addRow({"⇒", "", name + " → " + body});
        m_script.write({row, 1}, before, m_isLeftmost ? Piece::Style::Plain : Piece::Style::Overlined);
        m_script.write({row, 1}, body, m_isLeftmost ? Piece::Style::Underlined : Piece::Style::BothLined);
        m_script.write({row, 1}, after);
        push(children);
        if (m_isLeftmost) {
            m_script.explain(
                DerivationText::tr("The leftmost nonterminal is %1. It becomes %2, which is underlined.")
                    .arg(toQString(name), toQString(body)));
            return;
        }
        const std::string prefix = m_due.empty() ? "ε" : namesOf(m_due, Top::Last);
        m_script.write({row, 3}, body);
        m_script.write({row, 4}, prefix);
        m_script.explain(
            DerivationText::tr("The rightmost nonterminal is %1. It becomes %2, the handle, which is "
                               "underlined. An LR parser reduces it when its stack is the viable "
                               "prefix %3, which is overlined.")
                .arg(toQString(name), toQString(body), toQString(prefix)));
    }

    const Tree& m_tree;
    bool m_isLeftmost;
    Script m_script;
    /// The form is these two stacks, with their tops meeting. The second holds only tokens.
    std::vector<Place> m_due;
    std::vector<Place> m_done;
};

} // namespace

Construction playDerivation(const Parser& parser, const Run& run, DerivationOrder order,
                            const Cancellation& cancellation) {
    if (run.error) {
        throw Unplayable{DerivationText::tr("The input has an error, so it has no derivation.")};
    }
    if (run.nodes.all().size() > wholeTreeNodes) {
        throw tooLarge();
    }
    const Tree tree = parser.tree(run, TreeKind::Concrete);
    return Rewriter(tree, order, cancellation).play();
}

} // namespace pw::play
