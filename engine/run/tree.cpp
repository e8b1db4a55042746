#include "run/tree.h"

#include "runtime/shaper.h"
#include "tables/tables.h"

namespace pw {

ParseNodes::ParseNodes(pw_nodes nodes) : m_nodes(nodes.items, std::free), m_count(nodes.count) {}

Tree::Tree(std::shared_ptr<const Tables> tables, std::span<const pw_node> nodes, TreeKind kind)
    : m_tables(std::move(tables)), m_terms(new pw_terms{}, [](pw_terms* terms) {
          pw_free_terms(terms);
          delete terms;
      }) {
    if (!pw_shape(&m_tables->view(), nodes.data(), static_cast<uint32_t>(nodes.size()),
                  kind == TreeKind::Concrete, m_terms.get())) {
        throw std::bad_alloc();
    }
}

std::span<const Tree::Node> Tree::roots() const {
    return {m_terms->roots.items, m_terms->roots.count};
}

std::span<const Tree::Node> Tree::children(Node node) const {
    const pw_term& term = m_terms->items[node];
    return {m_terms->children.items + term.first_child, term.child_count};
}

std::string_view Tree::label(Node node, uint32_t position) const {
    const uint32_t name = pw_label_at(m_terms.get(), m_terms->items[node].first_child + position);
    return name == 0 ? "" : m_tables->name(name);
}

Tree::Kind Tree::kind(Node node) const {
    return static_cast<Kind>(m_terms->items[node].kind);
}

std::string_view Tree::name(Node node) const {
    return kind(node) == Kind::List || kind(node) == Kind::Null ? ""
                                                                : m_tables->name(m_terms->items[node].name);
}

Span Tree::span(Node node) const {
    return {m_terms->items[node].begin, m_terms->items[node].end};
}

} // namespace pw
