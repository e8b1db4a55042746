#include "testing/term_tree.h"

#include "output/tree_text.h"
#include "text/utf8.h"

#include <algorithm>
#include <functional>

namespace pw {
namespace {

constexpr uint32_t lineWidth = 76;
/// Or the text of a deep tree would grow with the square of its depth.
constexpr uint32_t deepestIndent = 24;
constexpr std::string_view blanks = " \t\r\n";

uint64_t mixed(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29);
}

/// Reads up to one of `stops` that is not in a string. Blanks shrink to one, and to none around `=`.
std::string takeWords(std::string_view text, size_t& at, std::string_view stops) {
    std::string words;
    bool isInString = false;
    bool followsBlank = false;
    for (; at < text.size() && (isInString || stops.find(text[at]) == std::string_view::npos); ++at) {
        const char byte = text[at];
        if (!isInString && blanks.find(byte) != std::string_view::npos) {
            followsBlank = true;
            continue;
        }
        if (followsBlank && !words.empty() && words.back() != '=' && byte != '=') {
            words += ' ';
        }
        followsBlank = false;
        words += byte;
        // The key of a node may be a literal, as in `','(a, b)`.
        if (!isInString && byte == '\'' && text.substr(std::min(at + 2, text.size())).starts_with("'(") &&
            blanks.find(text[at + 1]) == std::string_view::npos) {
            words += text.substr(at + 1, 2);
            at += 2;
            continue;
        }
        if (isInString && byte == '\\' && at + 1 < text.size()) {
            words += text[++at];
        } else if (byte == '"') {
            isInString = !isInString;
        }
    }
    return words;
}

std::string headOf(const Tree& tree, Tree::Node node, std::string_view input) {
    switch (tree.kind(node)) {
    case Tree::Kind::Token:
    case Tree::Kind::Text:
        return pw::quoted(tree.text(node, input));
    case Tree::Kind::Node:
        return std::string(tree.name(node)) + '(';
    case Tree::Kind::List:
        return "[";
    case Tree::Kind::Null:
        break;
    }
    return "null";
}

} // namespace

void TermTree::open(Node node) {
    node.width = node.head.size();
    node.hash = std::hash<std::string>()(node.head);
    m_open.push_back(size());
    m_nodes.push_back(std::move(node));
}

void TermTree::close(std::string closer) {
    Node& node = m_nodes[m_open.back()];
    m_open.pop_back();
    node.end = size();
    node.width += closer.size();
    node.hash = mixed(node.hash, std::hash<std::string>()(closer));
    node.closer = std::move(closer);
    if (!m_open.empty()) {
        Node& parent = m_nodes[m_open.back()];
        parent.width += node.width + (parent.childCount++ > 0 ? 2 : 0);
        parent.hash = mixed(parent.hash, node.hash);
    }
}

TermTree TermTree::read(std::string_view text) {
    TermTree tree;
    for (size_t at = text.find_first_not_of(blanks); at < text.size();
         at = text.find_first_not_of(blanks, at)) {
        const auto begin = static_cast<uint32_t>(at);
        std::string head = takeWords(text, at, tree.m_open.empty() ? "([," : "([,])");
        if (at < text.size() && (text[at] == '(' || text[at] == '[')) {
            tree.open({.head = head + text[at++], .span = {begin, static_cast<uint32_t>(text.size())}});
        } else if (!head.empty()) {
            const auto end = static_cast<uint32_t>(text.find_last_not_of(blanks, at - 1)) + 1;
            tree.open({.head = std::move(head), .span = {begin, end}});
            tree.close({});
        } else if (const char mark = text[at++]; mark != ',') {
            tree.m_nodes[tree.m_open.back()].span.end = static_cast<uint32_t>(at);
            tree.close({mark});
        }
    }
    while (!tree.m_open.empty()) {
        tree.close({});
    }
    return tree;
}

TermTree TermTree::ofLines(const std::vector<std::string>& lines) {
    TermTree tree;
    for (const std::string& line : lines) {
        size_t at = 0;
        tree.open({.head = takeWords(line, at, {})});
        tree.close({});
    }
    return tree;
}

TermTree TermTree::of(const Tree& tree, std::string_view input) {
    TermTree terms;
    const auto open = [&](Tree::Node node, std::string_view label) {
        const std::string prefix = label.empty() ? "" : std::string(label) + '=';
        terms.open({.head = prefix + headOf(tree, node, input), .span = tree.span(node), .origin = node});
    };
    for (const Tree::Node root : tree.roots()) {
        for (open(root, {}); !terms.m_open.empty();) {
            const Tree::Node node = terms[terms.m_open.back()].origin;
            if (const uint32_t next = terms[terms.m_open.back()].childCount;
                next < tree.children(node).size()) {
                open(tree.children(node)[next], tree.label(node, next));
            } else {
                terms.close(tree.kind(node) == Tree::Kind::Node   ? ")"
                            : tree.kind(node) == Tree::Kind::List ? "]"
                                                                  : "");
            }
        }
    }
    return terms;
}

std::vector<uint32_t> TermTree::row(uint32_t first, uint32_t end) const {
    std::vector<uint32_t> members;
    for (; first < end; first = m_nodes[first].end) {
        members.push_back(first);
    }
    return members;
}

std::string TermTree::line(uint32_t node, size_t most) const {
    std::string text;
    std::vector<uint32_t> open;
    for (uint32_t at = node; at < m_nodes[node].end && text.size() <= most; ++at) {
        text.append(open.empty() || open.back() + 1 == at ? "" : ", ").append(m_nodes[at].head);
        for (open.push_back(at); !open.empty() && m_nodes[open.back()].end == at + 1; open.pop_back()) {
            text += m_nodes[open.back()].closer;
        }
    }
    if (text.size() > most) {
        const auto cut = static_cast<uint32_t>(most);
        text.replace(wholeCharacters(text, {cut, cut + 1}).begin, std::string::npos, "…");
    }
    return text;
}

bool TermTree::fitsLine(const Node& node, uint32_t depth) {
    return node.childCount == 0 || node.width + (2 * std::min(depth, deepestIndent)) <= lineWidth;
}

std::string TermTree::indent(uint32_t depth) {
    std::string text;
    text.resize(size_t{2} * std::min(depth, deepestIndent), ' ');
    return text;
}

std::vector<std::string> TermTree::lines(uint32_t node, uint32_t depth) const {
    struct Open {
        uint32_t end;
        std::string closers;
    };
    std::vector<std::string> all;
    std::vector<Open> open;
    for (uint32_t at = node; at < m_nodes[node].end;) {
        const uint32_t level = depth + static_cast<uint32_t>(open.size());
        std::string& text = all.emplace_back(indent(level));
        if (!fitsLine(m_nodes[at], level)) {
            // Only children that need several lines themselves share their parent's: `Block([`.
            Open& chain = open.emplace_back(Open{m_nodes[at].end});
            do {
                text += m_nodes[at].head;
                chain.closers.insert(0, m_nodes[at].closer);
                ++at;
            } while (m_nodes[at - 1].childCount == 1 && !fitsLine(m_nodes[at], level + 1) &&
                     text.size() < lineWidth);
            continue;
        }
        text += line(at);
        for (at = m_nodes[at].end; !open.empty() && open.back().end == at; open.pop_back()) {
            if (!open.back().closers.empty()) {
                all.push_back(indent(depth + static_cast<uint32_t>(open.size()) - 1) + open.back().closers);
            }
        }
        all.back() += open.empty() ? "" : ",";
    }
    return all;
}

std::vector<std::string> TermTree::lines() const {
    std::vector<std::string> all;
    for (const uint32_t root : row(0, size())) {
        if (!all.empty()) {
            all.back() += ',';
        }
        std::ranges::move(lines(root), std::back_inserter(all));
    }
    return all;
}

} // namespace pw
