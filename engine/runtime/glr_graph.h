/* GLR's graph-structured stack, whose links are the nodes of a shared forest too. Index 0 stands for none. */
#ifndef PW_GLR_GRAPH_H
#define PW_GLR_GRAPH_H

#include "scanner_state.h"

/* A state on top of some stacks. Stacks that hold different tokens are kept apart. */
typedef struct pw_vertex {
    uint32_t state;
    pw_token token;
    /* Lists of its links: those that span input, and those that do not. */
    uint32_t links[2];
    /* The newest link that leads down to it. */
    uint32_t newest_above;
    /* For recovery: whether several stacks end here, and the `fork` of the youngest. */
    bool is_split;
    uint32_t fork;
} pw_vertex;

/* A symbol on some stacks, with every way in which it was derived. */
typedef struct pw_link {
    uint32_t head;
    uint32_t below;
    uint32_t next;
    uint32_t next_above;
    /* The offset of its first derivation; or 0, for a token. */
    uint32_t derivation;
    /* How many times it is among the links whose trees are being taken out. */
    uint32_t open_count;
    /* One more than the first node of its tree, once that has been taken out for good. */
    uint32_t built;
    /* For recovery: the newest link within it that a stack made as it split off, or 0. */
    uint32_t fork;
    /* Whether it lies within one level. */
    bool is_empty;
    /* Its symbol and its span. */
    pw_token token;
} pw_link;

/* A derivation is these, and then a link for each symbol of the production. */
enum { PW_DERIVATION_PRODUCTION, PW_DERIVATION_NEXT, PW_DERIVATION_CHILDREN };

/* A row of `notes`, which are kept for a watcher. */
enum { PW_NOTE_KIND, PW_NOTE_STATE, PW_NOTE_TOKEN, PW_NOTE_BEGIN, PW_NOTE_END, PW_NOTE_SIZE };
enum { PW_NOTED_FORK, PW_NOTED_MERGE, PW_NOTED_DROP };

typedef struct pw_graph {
    pw_vertex* vertices;
    uint32_t vertex_count;
    uint32_t vertex_capacity;
    pw_link* links;
    uint32_t link_count;
    uint32_t link_capacity;
    pw_numbers derivations;
    pw_numbers notes;
    /* What is left of the work that the input is allowed. */
    uint64_t budget;
    pw_status status;
} pw_graph;

static inline void pw_graph_push(pw_graph* graph, pw_numbers* numbers, uint32_t number) {
    if (!pw_push_number(numbers, number)) {
        graph->status = PW_OUT_OF_MEMORY;
    }
}

static inline void pw_spend(pw_graph* graph, uint32_t work) {
    if (graph->budget < work) {
        graph->status = PW_TOO_AMBIGUOUS;
    }
    graph->budget -= graph->budget < work ? graph->budget : work;
}

static inline uint32_t pw_add_vertex(pw_graph* graph, uint32_t state, pw_token token) {
    if (graph->vertex_count == graph->vertex_capacity) {
        pw_vertex* vertices =
            (pw_vertex*)pw_grow(graph->vertices, &graph->vertex_capacity, sizeof(pw_vertex));
        if (!vertices) {
            graph->status = PW_OUT_OF_MEMORY;
            return 0;
        }
        graph->vertices = vertices;
    }
    const pw_vertex vertex = {state, token, {0, 0}, 0, false, 0};
    graph->vertices[graph->vertex_count] = vertex;
    return graph->vertex_count++;
}

static inline uint32_t pw_add_link(pw_graph* graph, uint32_t head, uint32_t below, bool is_empty,
                                   pw_token token) {
    if (graph->link_count == graph->link_capacity) {
        pw_link* links = (pw_link*)pw_grow(graph->links, &graph->link_capacity, sizeof(pw_link));
        if (!links) {
            graph->status = PW_OUT_OF_MEMORY;
            return 0;
        }
        graph->links = links;
    }
    const pw_link link = {head,
                          below,
                          graph->vertices[head].links[is_empty],
                          graph->vertices[below].newest_above,
                          0,
                          0,
                          0,
                          0,
                          is_empty,
                          token};
    graph->links[graph->link_count] = link;
    graph->vertices[head].links[is_empty] = graph->vertices[below].newest_above = graph->link_count;
    return graph->link_count++;
}

/* Forgets the newest vertices and links. */
static inline void pw_cut_graph(pw_graph* graph, uint32_t vertex_count, uint32_t link_count) {
    while (graph->link_count > link_count) {
        const pw_link* link = &graph->links[--graph->link_count];
        graph->vertices[link->below].newest_above = link->next_above;
    }
    graph->vertex_count = vertex_count;
}

static inline void pw_free_graph(pw_graph* graph) {
    free(graph->vertices);
    free(graph->links);
    free(graph->derivations.items);
    free(graph->notes.items);
}

#endif
