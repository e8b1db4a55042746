/* The GLR parser. */
#ifndef PW_GLR_DRIVER_H
#define PW_GLR_DRIVER_H

#include "glr_recovery.h"

/* The steps and derivation cells that an input is allowed: so many, and so many more for each byte. */
enum { PW_GLR_BASE_WORK = 200000000, PW_GLR_WORK_PER_BYTE = 400 };

/* A grammar can take an empty token, which is there again afterwards, in a loop. */
enum { PW_GLR_MOST_IDLE_LEVELS = 2000 };

/* Builds levels until no stack goes on. */
static inline void pw_glr_drive(pw_glr* glr, pw_lr_parser* recovery) {
    pw_graph* graph = &glr->graph;
    uint32_t idle_levels = 0;
    while (graph->status == PW_OK && !PW_IS_CANCELLED(glr->scanner)) {
        pw_glr_level(glr);
        if (glr->shifts.count == 0) {
            pw_glr_note_last_tokens(glr);
            break;
        }
        if (glr->tables->error_token != 0 && graph->status == PW_OK) {
            recovery->shift_count += pw_glr_mark_level(glr);
        }
        const uint32_t cursor = glr->cursor;
        pw_glr_advance(glr);
        idle_levels = glr->cursor == cursor ? idle_levels + 1 : 0;
        if (idle_levels > PW_GLR_MOST_IDLE_LEVELS) {
            graph->status = PW_ENDLESS;
        }
    }
    if (graph->status == PW_OK && glr->accepted == 0 && pw_may_end_at_any_token(glr->tables)) {
        pw_glr_try(glr, PW_END_TOKEN);
    }
}

/* Gives the trees on the stack that accepted, or else on one that failed, and the run's outcome. */
static inline void pw_glr_finish(pw_glr* glr, pw_extraction* extraction) {
    pw_graph* graph = &glr->graph;
    pw_scanner* scanner = glr->scanner;
    const uint32_t top = glr->accepted != 0                        ? glr->accepted
                         : glr->first_vertex < graph->vertex_count ? glr->first_vertex
                         : glr->arriving.count > 0                 ? glr->arriving.items[0]
                                                                   : 0;
    pw_extract_stack(extraction, top);
    if (glr->accepted == 0) {
        scanner->failure = glr->furthest;
    } else if (extraction->ambiguous != 0) {
        const uint32_t ambiguous = extraction->ambiguous;
        pw_fail_at(scanner,
                   glr->tables->features & PW_REFUSES_AMBIGUITY ? PW_AMBIGUOUS : PW_AMBIGUITY_SETTLED,
                   graph->links[ambiguous].token);
        if (scanner->input.readings) {
            pw_extract_readings(extraction, ambiguous, scanner->input.readings);
        }
    } else {
        pw_fail(scanner, PW_OK, graph->vertices[top].token.begin, graph->vertices[top].token.begin);
    }
}

/* Builds `nodes`, unless that is NULL. Of the prefixes that are accepted, the longest counts. */
PW_APART void pw_glr_parse(pw_scanner* scanner, pw_nodes* nodes) {
    pw_glr glr;
    pw_lr_parser recovery;
    memset(&glr, 0, sizeof glr);
    memset(&recovery, 0, sizeof recovery);
    pw_graph* graph = &glr.graph;
    pw_extraction extraction = {scanner, graph, nodes, pw_no_numbers(), 0, false, 0, {PW_NOWHERE, 0, 0, 0}};
    glr.scanner = scanner;
    glr.tables = scanner->tables;
    glr.forced = glr.scanned_set = PW_NOWHERE;
    glr.first_vertex = glr.first_link = 1;
    graph->budget = PW_GLR_BASE_WORK + ((uint64_t)scanner->input.size * PW_GLR_WORK_PER_BYTE);
    pw_add_vertex(graph, 0, glr.scanned);
    if (graph->status == PW_OK) {
        pw_add_link(graph, 0, 0, false, glr.scanned);
    }
    pw_graph_push(graph, &graph->derivations, 0);
    for (bool goes_on = true; goes_on;) {
        pw_glr_drive(&glr, &recovery);
        for (uint32_t token = 0;
             scanner->collected && graph->status == PW_OK && token < glr.tables->token_count; ++token) {
            scanner->collected[token] |= pw_glr_try(&glr, token) ? PW_EXPECTED : PW_NOT_EXPECTED;
        }
        if (graph->status != PW_OK || scanner->collected || PW_IS_CANCELLED(scanner)) {
            break;
        }
        /* A level has no vertex if the lexer failed for good. */
        if (glr.accepted != 0 || glr.tables->error_token == 0 || glr.first_vertex == graph->vertex_count) {
            pw_glr_finish(&glr, &extraction);
            break;
        }
        goes_on = pw_glr_recover(&glr, &extraction, &recovery);
    }
    if (graph->status != PW_OK) {
        pw_fail(scanner, graph->status, glr.last_end, glr.last_end);
    }
    pw_lr_hand_over_errors(scanner, &recovery);
    pw_free_graph(graph);
    free(extraction.path.items);
    free(glr.shifts.items);
    free(glr.arriving.items);
    free(glr.path.items);
}

#endif
