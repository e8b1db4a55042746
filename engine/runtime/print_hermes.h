/* Prints tokens, parse trees and abstract trees as Hermes does. */
#ifndef PW_PRINT_HERMES_H
#define PW_PRINT_HERMES_H

#include "base64.h"
#include "landmarks.h"
#include "walk.h"

typedef struct pw_hermes_printer {
    pw_writer* writer;
    const pw_tables* tables;
    pw_marked_text input;
    bool is_old;
} pw_hermes_printer;

/* In `form`, N is the name, R the resource, L the line, C the column and T the text.
   Q and F are N and R as JSON strings. */
static inline void pw_print_hermes_form(const pw_hermes_printer* printer, const char* form, uint32_t token,
                                        uint32_t begin, pw_stretch text) {
    pw_writer* writer = printer->writer;
    const pw_landmark place = pw_landmark_at(&printer->input, begin);
    for (; *form != '\0'; ++form) {
        switch (*form) {
        case 'N':
            pw_write_name(writer, printer->tables, token);
            break;
        case 'Q':
            pw_write_quoted_name(writer, printer->tables, token);
            break;
        case 'R':
            pw_write(writer, place.resource, place.resource_size);
            break;
        case 'F':
            pw_write_quoted(writer, place.resource, 0, place.resource_size);
            break;
        case 'L':
        case 'C':
            pw_write_number(writer, *form == 'L' ? place.line : place.column);
            break;
        case 'T':
            pw_write_base64(writer, text.text, text.begin, text.end);
            break;
        default:
            pw_write(writer, form, 1);
        }
    }
}

static inline void pw_print_hermes_token(const pw_hermes_printer* printer, uint32_t token, uint32_t begin,
                                         pw_stretch text) {
    pw_print_hermes_form(printer, printer->is_old ? "<N (line L col C) `T`>" : "<R:L:C N \"T\">", token,
                         begin, text);
}

/* One entry of a list of tokens, after `position` others. */
static inline void pw_list_hermes_token(const pw_hermes_printer* printer, uint32_t position, uint32_t token,
                                        uint32_t begin, uint32_t end) {
    const pw_stretch text = {printer->input.text, begin, end};
    if (printer->is_old) {
        pw_write_text(printer->writer, position == 0 ? "[\n    " : ",\n    ");
        pw_print_hermes_form(
            printer, "{\"terminal\": Q, \"resource\": F, \"line\": L, \"col\": C, \"source_string\": \"T\"}",
            token, begin, text);
    } else {
        pw_print_hermes_token(printer, token, begin, text);
        pw_write_text(printer->writer, "\n");
    }
}

static inline void pw_end_hermes_tokens(const pw_hermes_printer* printer, uint32_t count) {
    if (printer->is_old) {
        pw_write_text(printer->writer, count == 0 ? "[]\n" : "\n]\n");
    }
}

static inline void pw_begin_hermes_line(pw_writer* writer, uint32_t depth) {
    static const char blanks[] = "                                                                ";
    pw_write_text(writer, "\n");
    for (size_t left = (size_t)depth * 2; left > 0;) {
        const size_t count = left < sizeof blanks - 1 ? left : sizeof blanks - 1;
        pw_write(writer, blanks, count);
        left -= count;
    }
}

static inline void pw_open_hermes_term(const pw_hermes_printer* printer, const pw_term* term) {
    pw_writer* writer = printer->writer;
    if (term->kind == PW_TOKEN) {
        pw_print_hermes_token(printer, term->name, term->begin,
                              pw_token_text(printer->tables, term, printer->input.text));
    } else if (term->kind == PW_NODE) {
        pw_write_text(writer, "(");
        pw_write_name(writer, printer->tables, term->name);
        pw_write_text(writer, ":");
    } else if (term->kind == PW_TEXT) {
        pw_write_quoted_name(writer, printer->tables, term->name);
    } else {
        pw_write_text(writer, term->kind == PW_LIST ? "[" : "None");
    }
}

static inline void pw_close_hermes_term(pw_writer* writer, const pw_term* term, uint32_t depth,
                                        bool is_concrete) {
    const bool is_node = term->kind == PW_NODE;
    if (is_node && term->child_count == 0) {
        pw_write_text(writer, is_concrete ? " " : "\n");
    }
    if (term->child_count > 0 || (is_node && !is_concrete)) {
        pw_begin_hermes_line(writer, depth);
    }
    pw_write(writer, is_node ? ")" : "]", is_node || term->kind == PW_LIST);
}

/* Returns false if memory ran out. */
static inline bool pw_print_hermes_tree(const pw_hermes_printer* printer, const pw_terms* terms,
                                        bool is_concrete) {
    pw_writer* writer = printer->writer;
    pw_walk walk = pw_start_walk(terms);
    while (pw_walk_on(&walk)) {
        const pw_term* term = &terms->items[walk.term];
        if (!walk.is_entering) {
            pw_close_hermes_term(writer, term, walk.depth, is_concrete);
            continue;
        }
        pw_write(writer, ",", walk.position > 0);
        if (walk.depth > 0 || walk.position > 0) {
            pw_begin_hermes_line(writer, walk.depth);
        }
        if (walk.label != 0) {
            pw_write_name(writer, printer->tables, walk.label);
            pw_write_text(writer, "=");
        }
        pw_open_hermes_term(printer, term);
    }
    return pw_end_walk(&walk);
}

#endif
