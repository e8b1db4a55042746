/* Prints a shaped tree as TMeta does, and tokens as its corpus has them. */
#ifndef PW_PRINT_TMETA_H
#define PW_PRINT_TMETA_H

#include "landmarks.h"
#include "walk.h"
#include "writer.h"

static inline void pw_print_tmeta_label(pw_writer* writer, const pw_tables* tables, const pw_walk* walk,
                                        bool names_root) {
    pw_write(writer, "\n", walk->depth > 0 || walk->position > 0);
    for (uint32_t depth = walk->depth; depth > 0; --depth) {
        pw_write_text(writer, "  ");
    }
    if (walk->depth == 0) {
        pw_write_text(writer, names_root ? "root: " : "");
        return;
    }
    if (walk->label != 0) {
        pw_write_name(writer, tables, walk->label);
    } else {
        pw_write_text(writer, "@");
        pw_write_number(writer, walk->position);
    }
    pw_write_text(writer, ": ");
}

/* Returns false if memory ran out. */
static inline bool pw_print_tmeta(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                  const char* input, bool names_root) {
    pw_walk walk = pw_start_walk(terms);
    while (pw_walk_on(&walk)) {
        const pw_term* term = &terms->items[walk.term];
        if (!walk.is_entering) {
            continue;
        }
        pw_print_tmeta_label(writer, tables, &walk, names_root);
        if (term->kind == PW_TOKEN) {
            pw_write_text(writer, "{ '");
            const pw_stretch stretch = pw_token_text(tables, term, input);
            pw_write(writer, stretch.text + stretch.begin, stretch.end - stretch.begin);
            pw_write_text(writer, "' : ");
            pw_write_name(writer, tables, term->name);
            pw_write_text(writer, " }");
        } else if (term->kind == PW_NULL) {
            pw_write_text(writer, "[NIL]");
        } else if (term->kind != PW_LIST) {
            pw_write_name(writer, tables, term->name);
        }
    }
    return pw_end_walk(&walk);
}

/* A token of another file than the first has that file's name in its place. */
static inline void pw_print_place(pw_writer* writer, const pw_marked_text* input, uint32_t offset) {
    const pw_landmark place = pw_landmark_at(input, offset);
    const pw_landmark* first = input->landmarks;
    if (place.resource_size != first->resource_size ||
        memcmp(place.resource, first->resource, place.resource_size) != 0) {
        pw_write(writer, place.resource, place.resource_size);
        pw_write_text(writer, ":");
    }
    pw_write_number(writer, place.line);
    pw_write_text(writer, ":");
    pw_write_number(writer, place.column);
    pw_write_text(writer, "\t");
}

static inline void pw_print_token_line(pw_writer* writer, const pw_tables* tables,
                                       const pw_marked_text* input, uint32_t token, uint32_t begin,
                                       uint32_t end) {
    pw_print_place(writer, input, begin);
    pw_write_name(writer, tables, token);
    pw_write_text(writer, "\t");
    pw_write_quoted(writer, input->text, begin, end);
    pw_write_text(writer, "\n");
}

#endif
