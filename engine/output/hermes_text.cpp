#include "output/hermes_text.h"

#include "output/writer.h"
#include "pipeline/compilation.h"
#include "runtime/print_hermes.h"
#include "tables/tables.h"

namespace pw {
namespace {

pw_hermes_printer printerOf(const HermesText& text, pw_writer* writer) {
    return {writer, &text.parser.tables().view(), text.landmarks.on(text.input),
            text.parser.compilation().grammar.printsOldHermesTokens};
}

} // namespace

void HermesText::writeTree(const Tree& tree, TreeKind kind, const Sink& sink) const {
    writeTo(sink, [&](pw_writer* writer) {
        pw_hermes_printer printer = printerOf(*this, writer);
        printer.tables = &tree.view();
        if (!pw_print_hermes_tree(&printer, &tree.terms(), kind == TreeKind::Concrete)) {
            throw std::bad_alloc();
        }
    });
}

void HermesText::writeTokens(std::span<const Lexeme> tokens, const Sink& sink) const {
    writeTo(sink, [&](pw_writer* writer) {
        const pw_hermes_printer printer = printerOf(*this, writer);
        uint32_t count = 0;
        for (const Lexeme& lexeme : tokens) {
            pw_list_hermes_token(&printer, count++, indexOf(lexeme.token), lexeme.span.begin,
                                 lexeme.span.end);
        }
        pw_end_hermes_tokens(&printer, count);
    });
}

} // namespace pw
