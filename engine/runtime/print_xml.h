/* Prints a concrete tree as XML, with all of the input as its text. */
#ifndef PW_PRINT_XML_H
#define PW_PRINT_XML_H

#include "walk.h"
#include "xml.h"

static inline void pw_write_xml_tag(pw_writer* writer, const pw_tables* tables, const pw_term* term,
                                    const char* opening, const char* closing) {
    pw_write_text(writer, opening);
    if (tables->symbol_flags[term->name] & PW_IS_LITERAL) {
        pw_write_text(writer, "TOKEN");
    } else {
        pw_write_xml_name(writer, tables, term->name);
    }
    pw_write_text(writer, closing);
}

static inline void pw_indent_xml(pw_writer* writer, uint32_t depth) {
    pw_write_text(writer, "\n");
    for (; depth > 0; --depth) {
        pw_write_text(writer, "  ");
    }
}

/* Skipped text goes as far out as it can. The root holds the input up to `end`. */
static inline bool pw_print_xml(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                const char* input, uint32_t end, bool indents) {
    pw_write_text(writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    uint32_t written = 0;
    pw_walk walk = pw_start_walk(terms);
    while (pw_walk_on(&walk)) {
        const pw_term* term = &terms->items[walk.term];
        const bool is_root = walk.depth == 0;
        const bool is_empty = term->child_count == 0 && (is_root ? end == 0 : term->begin == term->end);
        uint32_t until = is_root ? 0 : term->begin;
        if (!walk.is_entering) {
            until = is_root ? end : term->end;
        }
        if (until > written) {
            pw_write_xml_text(writer, input, written, until, false);
            written = until;
        }
        if (indents && (walk.is_entering || term->child_count > 0)) {
            pw_indent_xml(writer, walk.depth);
        }
        if (walk.is_entering) {
            pw_write_xml_tag(writer, tables, term, "<", is_empty ? "/>" : ">");
        } else if (!is_empty) {
            pw_write_xml_tag(writer, tables, term, "</", ">");
        }
    }
    return pw_end_walk(&walk);
}

#endif
