#include "run/tree.h"

#include "grammar/grammar.h"
#include "runtime/shaper.h"
#include "tables/tables.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace pw {
namespace {

/// Gives the array items of its own. Returns false if there is no memory.
bool detach(auto& array) {
    const void* shared = array.items;
    const size_t bytes = array.count * sizeof *array.items;
    array.capacity = array.count;
    array.items = bytes == 0 ? nullptr : static_cast<decltype(array.items)>(std::malloc(bytes));
    return bytes == 0 || (array.items && std::memcpy(array.items, shared, bytes));
}

} // namespace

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

Tree Tree::rewritten(std::shared_ptr<const Tables> tables, std::shared_ptr<pw_terms> terms,
                     const pw_tables& names) {
    Tree tree;
    tree.m_tables = std::move(tables);
    tree.m_terms = std::move(terms);
    tree.m_ownsTerms = false;
    tree.m_names = std::make_shared<pw_tables>(names);
    return tree;
}

Tree Tree::below(Node node) const {
    struct Rooted {
        pw_terms terms;
        Node root;
        std::shared_ptr<pw_terms> owner;
    };
    const auto rooted = std::make_shared<Rooted>(Rooted{*m_terms, node, m_terms});
    const pw_term& term = m_terms->items[node];
    rooted->terms.roots = term.kind == PW_SPLICE
                              ? pw_numbers{m_terms->children.items + term.first_child, term.child_count, 0}
                              : pw_numbers{&rooted->root, 1, 0};
    Tree tree = *this;
    tree.m_terms = {rooted, &rooted->terms};
    tree.m_ownsTerms = false;
    return tree;
}

pw_terms Tree::takeTerms() && {
    if (m_ownsTerms && m_terms.use_count() == 1) {
        return std::exchange(*m_terms, {});
    }
    pw_terms copy = *m_terms;
    if (!std::min({detach(copy), detach(copy.children), detach(copy.labels), detach(copy.roots)})) {
        pw_free_terms(&copy);
        throw std::bad_alloc();
    }
    return copy;
}

const pw_tables& Tree::view() const {
    return m_names ? *m_names : m_tables->view();
}

std::string_view Tree::nameAt(uint32_t number) const {
    const pw_tables& names = view();
    return {names.name_text + names.names[number], names.names[number + 1] - names.names[number]};
}

std::string_view Tree::text(Node node, std::string_view input) const {
    if (kind(node) != Kind::Token) {
        return name(node);
    }
    const pw_stretch stretch = pw_token_text(&view(), &m_terms->items[node], input.data());
    return {stretch.text + stretch.begin, stretch.end - stretch.begin};
}

std::span<const Tree::Node> Tree::roots() const {
    return {m_terms->roots.items, m_terms->roots.count};
}

std::span<const Tree::Node> Tree::children(Node node) const {
    const pw_term& term = m_terms->items[node];
    return {m_terms->children.items + (term.child_count > 0 ? term.first_child : 0), term.child_count};
}

std::string_view Tree::label(Node node, uint32_t position) const {
    const uint32_t name = pw_label_at(m_terms.get(), m_terms->items[node].first_child + position);
    return name == 0 ? "" : nameAt(name);
}

Tree::Kind Tree::kind(Node node) const {
    return static_cast<Kind>(m_terms->items[node].kind);
}

std::string_view Tree::name(Node node) const {
    return kind(node) == Kind::List || kind(node) == Kind::Null ? "" : nameAt(m_terms->items[node].name);
}

TokenId Tree::token(Node node) const {
    return TokenId{m_terms->items[node].name};
}

bool Tree::isErrorToken(Node node) const {
    return kind(node) == Kind::Token && token(node) != endOfInput &&
           indexOf(token(node)) == view().error_token;
}

Span Tree::span(Node node) const {
    return {m_terms->items[node].begin, m_terms->items[node].end};
}

} // namespace pw
