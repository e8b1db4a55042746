/* Yacc's `error` token under GLR, as in Bison's glr.c.

   Bison keeps a list of stacks, to whose end each fork adds one for every action but the main one. When all
   have failed it goes on with the last of the list alone. Here that stack is picked out of the graph. */
#ifndef PW_GLR_RECOVERY_H
#define PW_GLR_RECOVERY_H

#include "glr.h"
#include "glr_forest.h"
#include "lr_recovery.h"

static inline uint32_t pw_greater(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline uint32_t pw_glr_fork_of(const pw_glr* glr, uint32_t link) {
    const pw_graph* graph = &glr->graph;
    const uint32_t* made = graph->derivations.items + graph->links[link].derivation;
    const uint32_t number = made[PW_DERIVATION_PRODUCTION];
    uint32_t top = graph->links[link].below;
    uint32_t fork = 0;
    for (uint32_t i = 0; i < pw_production(glr->tables, number)[PW_PRODUCTION_LENGTH]; ++i) {
        const pw_link* child = &graph->links[made[PW_DERIVATION_CHILDREN + i]];
        fork = pw_greater(fork, child->fork);
        top = child->head;
    }
    return pw_main_action(glr->tables, pw_glr_actions(glr, top)) == glr->tables->state_count + number ? fork
                                                                                                      : link;
}

/* The link on the youngest stack beneath a vertex. Also brings the vertex's own marks up to date. */
static inline uint32_t pw_youngest_link(pw_graph* graph, uint32_t vertex) {
    pw_vertex* head = &graph->vertices[vertex];
    uint32_t youngest = 0;
    uint32_t count = 0;
    head->fork = 0;
    for (int list = 0; list < 2; ++list) {
        for (uint32_t link = head->links[list]; link != 0; link = graph->links[link].next, ++count) {
            const uint32_t below = graph->links[link].below;
            const uint32_t fork = pw_greater(graph->links[link].fork, graph->vertices[below].fork);
            /* A link to a newer vertex could lead round in a circle. */
            if (below < vertex && fork >= head->fork) {
                youngest = link;
                head->fork = fork;
            }
        }
    }
    head->is_split = count > 1 || graph->vertices[graph->links[youngest].below].is_split;
    return youngest;
}

/* Marks the links and vertices of a finished level. Returns whether Bison has one stack all through it, as
   only then does its shift count towards the end of a recovery. */
static inline bool pw_glr_mark_level(pw_glr* glr) {
    pw_graph* graph = &glr->graph;
    bool is_single = glr->arriving.count == 0 ||
                     (glr->arriving.count == 2 && !graph->vertices[glr->arriving.items[0]].is_split);
    for (uint32_t link = glr->first_link; link < graph->link_count; ++link) {
        if (graph->links[link].derivation != 0 && graph->links[link].built == 0) {
            graph->links[link].fork = pw_glr_fork_of(glr, link);
        }
    }
    for (uint32_t vertex = glr->first_vertex; vertex < graph->vertex_count; ++vertex) {
        pw_youngest_link(graph, vertex);
        is_single &= pw_glr_actions(glr, vertex) < glr->tables->first_peek;
    }
    return is_single;
}

/* Of the stacks that arrive at this level, keeps only the youngest. */
static inline void pw_glr_keep_one_stack(pw_glr* glr) {
    pw_graph* graph = &glr->graph;
    uint32_t* arriving = glr->arriving.items;
    if (glr->arriving.count == 0) {
        return;
    }
    for (uint32_t i = 2; i < glr->arriving.count; i += 2) {
        if (graph->vertices[arriving[i]].fork > graph->vertices[arriving[0]].fork) {
            arriving[0] = arriving[i];
            arriving[1] = arriving[i + 1];
        }
    }
    glr->arriving.count = 2;
    for (uint32_t vertex = arriving[0]; graph->vertices[vertex].is_split;) {
        const uint32_t link = pw_youngest_link(graph, vertex);
        pw_vertex* head = &graph->vertices[vertex];
        head->is_split = false;
        head->links[0] = head->links[1] = graph->links[link].next = 0;
        head->links[graph->links[link].is_empty] = link;
        vertex = graph->links[link].below;
    }
}

/* Builds the failed level again with one stack, and returns its top. Fills in what `error` expects, if there
 * is one. */
static inline uint32_t pw_glr_narrow(pw_glr* glr, pw_failure* error) {
    const pw_tables* tables = glr->tables;
    void* watcher = glr->scanner->watcher;
    glr->scanner->watcher = NULL;
    for (uint32_t i = 1; error && pw_wants_expected(error) && i <= tables->token_count; ++i) {
        if (pw_glr_try(glr, i % tables->token_count)) {
            pw_expect(tables, error, i % tables->token_count);
        }
        glr->shifts.count = glr->accepted = 0;
    }
    glr->forced = PW_NOWHERE;
    pw_glr_keep_one_stack(glr);
    glr->is_narrow = true;
    pw_glr_level(glr);
    glr->is_narrow = false;
    glr->scanner->watcher = watcher;
    return glr->graph.vertex_count - 1;
}

/* The next level begins with the stack as it is, and the token after the one that was found. */
static inline void pw_glr_throw_away(pw_glr* glr, pw_extraction* extraction, uint32_t top) {
    pw_nodes* nodes = extraction->nodes;
    pw_token found = glr->graph.vertices[top].token;
    glr->start_state = glr->graph.vertices[top].state;
    glr->start_link = glr->graph.links[pw_oldest_link(&glr->graph, top)];
    glr->cursor = found.after;
    glr->scanned_set = PW_NOWHERE;
    if (glr->start_link.token.kind == glr->tables->error_token) {
        glr->last_end = glr->start_link.token.end = found.end;
        if (nodes) {
            nodes->items[nodes->count - 1].end = found.end;
        }
    }
    found.kind = glr->tables->token_count;
    PW_ON_STEP(glr->scanner, Drop, 0, glr->start_state, 0, found.begin, found.end, found, *nodes);
}

/* The next level begins with `error`, on as much of the stack as can take it. Returns false if none can. */
static inline bool pw_glr_shift_error(pw_glr* glr, pw_extraction* extraction, uint32_t top,
                                      uint32_t reported) {
    pw_graph* graph = &glr->graph;
    pw_nodes* nodes = extraction->nodes;
    const pw_token found = graph->vertices[top].token;
    pw_token span = {glr->tables->error_token, found.begin, found.begin, 0};
    uint32_t first = nodes ? nodes->count : 0;
    uint32_t below = top;
    uint32_t popped = 0;
    for (; (glr->start_state = pw_lr_error_target(glr->tables, graph->vertices[below].state)) == 0;
         ++popped) {
        if (graph->vertices[below].state == 0) {
            glr->scanner->failure.status = PW_GAVE_UP;
            return false;
        }
        const pw_link* link = &graph->links[pw_oldest_link(graph, below)];
        first = link->built - 1;
        span.begin = link->token.begin;
        span.end = popped == 0 ? link->token.end : span.end;
        below = link->below;
    }
    if (reported != 0) {
        PW_ON_STEP(glr->scanner, Error, reported, graph->vertices[top].state, 0, found.begin, found.end,
                   found, *nodes);
    }
    if (nodes && !pw_add_error_node(nodes, first, &span)) {
        graph->status = PW_OUT_OF_MEMORY;
        return false;
    }
    PW_ON_STEP(glr->scanner, Shift, span.kind, glr->start_state, popped, span.begin, span.end, found, *nodes);
    (void)popped;
    const pw_link link = {0, below, 0, 0, 0, 0, first + 1, 0, false, span};
    glr->start_link = link;
    glr->last_end = span.end;
    return true;
}

/* For a level from which no stack goes on. Takes out the trees of the stack that is kept, and prepares the
   next level. Returns false if the parse ends here, with the reason in the scanner's `failure`. */
PW_COLD bool pw_glr_recover(pw_glr* glr, pw_extraction* extraction, pw_lr_parser* recovery) {
    pw_scanner* scanner = glr->scanner;
    const uint32_t shifted = pw_lr_shifted(recovery);
    recovery->token = glr->scanned;
    scanner->failure = glr->furthest;
    const bool goes_on = pw_lr_meet_error(scanner, recovery);
    const pw_failure outcome = scanner->failure;
    /* What the first error expects comes from a second run, as in any grammar. */
    const bool lists = shifted >= PW_QUIET_SHIFTS && recovery->error_count > 1 && goes_on;
    const uint32_t top = pw_glr_narrow(glr, lists ? recovery->last_error : NULL);
    scanner->failure = outcome;
    pw_extract_stack(extraction, top);
    if (!goes_on || glr->graph.status != PW_OK) {
        return false;
    }
    recovery->recovered_at = recovery->shift_count + 1;
    glr->arriving.count = 0;
    pw_glr_open_level(glr);
    if (shifted == 0) {
        pw_glr_throw_away(glr, extraction, top);
        return true;
    }
    return pw_glr_shift_error(glr, extraction, top, shifted >= PW_QUIET_SHIFTS ? recovery->error_count : 0);
}

#endif
