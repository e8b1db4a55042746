#include "output/tree_text.h"

#include "output/writer.h"
#include "runtime/print_tmeta.h"
#include "runtime/print_tree.h"
#include "runtime/print_xml.h"
#include "tables/tables.h"

namespace pw {
namespace {

/// Deeper lines give their depth as a number, or a deep tree's text would grow with the square of it.
constexpr uint32_t deepestIndent = 60;

void print(const Sink& sink, const std::function<bool(pw_writer*)>& printer) {
    writeTo(sink, [&](pw_writer* writer) {
        if (!printer(writer)) {
            throw std::bad_alloc();
        }
    });
}

void printXml(const Tree& tree, std::string_view input, bool indents, const Sink& sink) {
    print(sink, [&](pw_writer* writer) {
        return pw_print_xml(writer, &tree.view(), &tree.terms(), input.data(), input.size(), indents);
    });
}

void writeLine(pw_writer* writer, const Tree& tree, Tree::Node node, std::string_view input) {
    switch (tree.kind(node)) {
    case Tree::Kind::Token:
        write(writer, tree.name(node));
        if (const pw_term& term = tree.terms().items[node];
            term.first_child != 0 || (tree.view().symbol_flags[term.name] & PW_IS_LITERAL) == 0) {
            write(writer, " ");
            pw_write_quoted_token(writer, &tree.view(), &term, input.data());
        }
        return;
    case Tree::Kind::Node:
        return write(writer, tree.name(node));
    case Tree::Kind::List:
        return write(writer, "[]");
    case Tree::Kind::Text:
        return write(writer, quoted(tree.name(node)));
    case Tree::Kind::Null:
        return write(writer, "null");
    }
}

} // namespace

void writeTerm(const Tree& tree, std::string_view input, const Sink& sink) {
    print(sink, [&](pw_writer* writer) {
        return pw_print_term(writer, &tree.view(), &tree.terms(), input.data());
    });
}

void writeJson(const Tree& tree, std::string_view input, const Sink& sink) {
    print(sink, [&](pw_writer* writer) {
        return pw_print_json(writer, &tree.view(), &tree.terms(), input.data());
    });
}

void writeTmeta(const Tree& tree, std::string_view input, const Sink& sink) {
    print(sink, [&](pw_writer* writer) {
        return pw_print_tmeta(writer, &tree.view(), &tree.terms(), input.data(), !tree.isRewritten());
    });
}

void writeLeaves(const Tree& tree, std::string_view input, const Sink& sink) {
    print(sink, [&](pw_writer* writer) {
        return pw_print_leaves(writer, &tree.view(), &tree.terms(), input.data());
    });
}

void writeXml(const Tree& tree, std::string_view input, const Sink& sink) {
    printXml(tree, input, false, sink);
}

void writeIndentedXml(const Tree& tree, std::string_view input, const Sink& sink) {
    printXml(tree, input, true, sink);
}

void writeIndented(const Tree& tree, std::string_view input, const Sink& sink) {
    const std::string blanks(size_t{deepestIndent} * 2, ' ');
    print(sink, [&](pw_writer* writer) {
        pw_walk walk = pw_start_walk(&tree.terms());
        while (pw_walk_on(&walk)) {
            if (!walk.is_entering) {
                continue;
            }
            write(writer, walk.depth > 0 || walk.position > 0 ? "\n" : "");
            pw_write(writer, blanks.data(), size_t{std::min(walk.depth, deepestIndent)} * 2);
            if (walk.depth > deepestIndent) {
                write(writer, '(' + std::to_string(walk.depth) + ") ");
            }
            if (walk.label != 0) {
                pw_write_name(writer, &tree.view(), walk.label);
                write(writer, ": ");
            }
            writeLine(writer, tree, walk.term, input);
        }
        return pw_end_walk(&walk);
    });
}

std::string quoted(std::string_view text) {
    return written([&](pw_writer* writer) { pw_write_quoted(writer, text.data(), 0, text.size()); });
}

} // namespace pw
