/* Prints a shaped tree as a term or as JSON. Each returns false if memory ran out. */
#ifndef PW_PRINT_TREE_H
#define PW_PRINT_TREE_H

#include "walk.h"
#include "writer.h"

static inline bool pw_print_term(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                 const char* input) {
    pw_walk walk = pw_start_walk(terms);
    while (pw_walk_on(&walk)) {
        const pw_term* term = &terms->items[walk.term];
        if (!walk.is_entering) {
            pw_write(writer, term->kind == PW_NODE ? ")" : "]",
                     term->kind == PW_NODE || term->kind == PW_LIST);
            continue;
        }
        pw_write(writer, ", ", walk.position > 0 ? 2 : 0);
        if (walk.label != 0) {
            pw_write_name(writer, tables, walk.label);
            pw_write_text(writer, "=");
        }
        if (term->kind == PW_TOKEN) {
            pw_write_quoted_token(writer, tables, term, input);
        } else if (term->kind == PW_NODE) {
            pw_write_name(writer, tables, term->name);
            pw_write_text(writer, "(");
        } else if (term->kind == PW_TEXT) {
            pw_write_quoted_name(writer, tables, term->name);
        } else {
            pw_write_text(writer, term->kind == PW_LIST ? "[" : "null");
        }
    }
    return pw_end_walk(&walk);
}

/* Their texts, with nothing between them. */
static inline bool pw_print_leaves(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                   const char* input) {
    pw_walk walk = pw_start_walk(terms);
    while (pw_walk_on(&walk)) {
        const pw_term* term = &terms->items[walk.term];
        if (walk.is_entering && term->kind == PW_TOKEN) {
            const pw_stretch stretch = pw_token_text(tables, term, input);
            pw_write(writer, stretch.text + stretch.begin, stretch.end - stretch.begin);
        } else if (walk.is_entering && term->kind == PW_TEXT) {
            pw_write_name(writer, tables, term->name);
        }
    }
    return pw_end_walk(&walk);
}

static inline void pw_print_json_labels(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                        const pw_term* term) {
    for (uint32_t i = 0; i < term->child_count && terms->labels.count > 0; ++i) {
        const uint32_t label = pw_label_at(terms, term->first_child + i);
        pw_write_text(writer, i == 0 ? ",\"labels\":[" : ",");
        if (label != 0) {
            pw_write_quoted_name(writer, tables, label);
        } else {
            pw_write_text(writer, "null");
        }
        pw_write(writer, "]", i + 1 == term->child_count);
    }
}

static inline void pw_open_json_object(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                       const pw_term* term) {
    pw_write_text(writer, term->kind == PW_TOKEN ? "{\"token\":" : "{\"node\":");
    pw_write_quoted_name(writer, tables, term->name);
    pw_write_text(writer, ",\"begin\":");
    pw_write_number(writer, term->begin);
    pw_write_text(writer, ",\"end\":");
    pw_write_number(writer, term->end);
    pw_print_json_labels(writer, tables, terms, term);
    pw_write_text(writer, term->kind == PW_TOKEN ? ",\"text\":" : ",\"children\":[");
}

static inline bool pw_print_json(pw_writer* writer, const pw_tables* tables, const pw_terms* terms,
                                 const char* input) {
    /* FOLD may leave no tree, or several. */
    pw_write(writer, "[", terms->roots.count != 1);
    pw_walk walk = pw_start_walk(terms);
    while (pw_walk_on(&walk)) {
        const pw_term* term = &terms->items[walk.term];
        if (!walk.is_entering) {
            static const char* const closers[] = {"}", "]}", "]", "", ""};
            pw_write_text(writer, closers[term->kind]);
            continue;
        }
        pw_write(writer, ",", walk.position > 0);
        if (term->kind == PW_TOKEN || term->kind == PW_NODE) {
            pw_open_json_object(writer, tables, terms, term);
        }
        if (term->kind == PW_TOKEN) {
            pw_write_quoted_token(writer, tables, term, input);
        } else if (term->kind == PW_TEXT) {
            pw_write_quoted_name(writer, tables, term->name);
        } else if (term->kind != PW_NODE) {
            pw_write_text(writer, term->kind == PW_LIST ? "[" : "null");
        }
    }
    pw_write(writer, "]", terms->roots.count != 1);
    return pw_end_walk(&walk);
}

#endif
