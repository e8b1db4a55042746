/* Takes one tree out of GLR's forest, and finds where there was more than one. */
#ifndef PW_GLR_FOREST_H
#define PW_GLR_FOREST_H

#include "builder.h"
#include "events.h"
#include "glr_graph.h"

enum { PW_MOST_READINGS = 4 };

typedef struct pw_extraction {
    pw_scanner* scanner;
    pw_graph* graph;
    /* NULL if only ambiguity is looked for. */
    pw_nodes* nodes;
    /* For each open link: itself, its derivation, the children done, and its first node. */
    pw_numbers path;
    /* Of the links with rival derivations, the one that ends first, and of those the shortest. */
    uint32_t ambiguous;
    /* Whether trees that were taken out before are wanted once more. */
    bool repeats;
    uint32_t notes_told;
    pw_token told;
} pw_extraction;

static inline uint32_t pw_rank(const pw_tables* tables, const pw_graph* graph, uint32_t derivation) {
    return pw_production(tables,
                         graph->derivations.items[derivation + PW_DERIVATION_PRODUCTION])[PW_PRODUCTION_RANK];
}

static inline bool pw_would_contain_itself(const pw_tables* tables, const pw_graph* graph,
                                           uint32_t derivation) {
    const uint32_t* made = graph->derivations.items + derivation;
    for (uint32_t i = 0; i < pw_production(tables, made[PW_DERIVATION_PRODUCTION])[PW_PRODUCTION_LENGTH];
         ++i) {
        if (graph->links[made[PW_DERIVATION_CHILDREN + i]].open_count > 0) {
            return true;
        }
    }
    return false;
}

/* A higher rank wins where both have one. Of rivals the first is taken, which can never contain itself. */
static inline uint32_t pw_choose_derivation(const pw_tables* tables, const pw_graph* graph, uint32_t link,
                                            bool* has_rival) {
    const uint32_t* all = graph->derivations.items;
    uint32_t chosen = graph->links[link].derivation;
    *has_rival = false;
    for (uint32_t other = all[chosen + PW_DERIVATION_NEXT]; other != 0;
         other = all[other + PW_DERIVATION_NEXT]) {
        const uint32_t ours = pw_rank(tables, graph, chosen);
        const uint32_t theirs = pw_rank(tables, graph, other);
        if (ours / PW_RANK_STEP == 0 || theirs / PW_RANK_STEP == 0 ||
            ours / PW_RANK_STEP == theirs / PW_RANK_STEP) {
            *has_rival |= !(ours & theirs & PW_RANK_MERGES);
        } else if (theirs > ours && !pw_would_contain_itself(tables, graph, other)) {
            chosen = other;
            *has_rival = false;
        }
    }
    return chosen;
}

/* A watcher is shown the steps of the stack that survives, with what became of the others between them. */
static inline void pw_tell_until(pw_extraction* extraction, pw_token token, bool tells_notes) {
    pw_scanner* scanner = extraction->scanner;
    if (!PW_IS_WATCHED(scanner) || token.kind >= scanner->tables->token_count) {
        return;
    }
    if (memcmp(&token, &extraction->told, sizeof token) != 0) {
        extraction->told = token;
        PW_ON_SCAN(scanner, Token, token.kind, 0, token.begin, token.end);
    }
    const pw_numbers* notes = &extraction->graph->notes;
    for (; tells_notes && extraction->notes_told < notes->count; extraction->notes_told += PW_NOTE_SIZE) {
        const uint32_t* note = notes->items + extraction->notes_told;
        if (note[PW_NOTE_KIND] == PW_NOTED_MERGE ? note[PW_NOTE_END] > token.begin
                                                 : note[PW_NOTE_BEGIN] > token.begin) {
            break;
        }
        PW_ON_NOTE(scanner, note, token);
    }
}

static inline void pw_open_link(pw_extraction* extraction, uint32_t link, uint32_t derivation) {
    pw_graph* graph = extraction->graph;
    if (graph->links[link].built != 0 && !extraction->repeats) {
        /* Recovery took it out, and so all that comes before it in the open links. */
        for (uint32_t end = extraction->path.count;
             end > 0 && extraction->path.items[end - 1] >= graph->links[link].built; end -= 4) {
            extraction->path.items[end - 1] = graph->links[link].built - 1;
        }
        return;
    }
    ++graph->links[link].open_count;
    if (derivation == 0 && graph->links[link].derivation != 0) {
        bool has_rival = false;
        derivation = pw_choose_derivation(extraction->scanner->tables, graph, link, &has_rival);
        if (has_rival && (extraction->ambiguous == 0 ||
                          graph->links[link].token.end <= graph->links[extraction->ambiguous].token.end)) {
            extraction->ambiguous = link;
        }
    }
    pw_spend(graph, 1);
    pw_graph_push(graph, &extraction->path, link);
    pw_graph_push(graph, &extraction->path, derivation);
    pw_graph_push(graph, &extraction->path, 0);
    pw_graph_push(graph, &extraction->path, extraction->nodes ? extraction->nodes->count : 0);
}

static inline void pw_close_link(pw_extraction* extraction, const uint32_t* open) {
    pw_graph* graph = extraction->graph;
    const pw_link* link = &graph->links[open[0]];
    const pw_vertex* head = &graph->vertices[link->head];
    const uint32_t unread = extraction->scanner->tables->token_count;
    const uint32_t production = graph->derivations.items[open[1] + PW_DERIVATION_PRODUCTION];
    const pw_token span = link->token;
    if (!pw_add_node(extraction->nodes, open[1] == 0 ? span.kind : unread + production, open[3], span.begin,
                     span.end)) {
        graph->status = PW_OUT_OF_MEMORY;
        return;
    }
    pw_token held = head->token;
    if (open[1] == 0) {
        pw_tell_until(extraction, span, true);
        held.kind = unread;
        PW_ON_STEP(extraction->scanner, Shift, span.kind, head->state, 0, span.begin, span.end, held,
                   *extraction->nodes);
    } else {
        pw_tell_until(extraction, held, false);
        PW_ON_STEP(extraction->scanner, Reduce, production, head->state, open[2], span.begin, span.end, held,
                   *extraction->nodes);
    }
}

/* Appends the tree of a link: by this derivation, or if that is 0 by the one that wins. */
static inline void pw_extract(pw_extraction* extraction, uint32_t root, uint32_t derivation) {
    pw_graph* graph = extraction->graph;
    pw_numbers* path = &extraction->path;
    for (pw_open_link(extraction, root, derivation); path->count > 0 && graph->status == PW_OK;) {
        uint32_t* open = path->items + path->count - 4;
        const uint32_t* made = graph->derivations.items + open[1];
        if (open[1] != 0 && open[2] < pw_production(extraction->scanner->tables,
                                                    made[PW_DERIVATION_PRODUCTION])[PW_PRODUCTION_LENGTH]) {
            pw_open_link(extraction, made[PW_DERIVATION_CHILDREN + open[2]++], 0);
            continue;
        }
        if (extraction->nodes) {
            pw_close_link(extraction, open);
        }
        --graph->links[open[0]].open_count;
        path->count -= 4;
        if (path->count == 0) {
            graph->links[root].built = open[3] + 1;
        }
    }
}

/* The link that a vertex was made with, which cannot lead round in a circle. */
static inline uint32_t pw_oldest_link(const pw_graph* graph, uint32_t vertex) {
    uint32_t oldest = PW_NOWHERE;
    for (int list = 0; list < 2; ++list) {
        for (uint32_t link = graph->vertices[vertex].links[list]; link != 0; link = graph->links[link].next) {
            oldest = link < oldest ? link : oldest;
        }
    }
    return oldest;
}

/* Appends the trees that are not out yet on one of the stacks beneath a vertex. */
static inline void pw_extract_stack(pw_extraction* extraction, uint32_t top) {
    pw_graph* graph = extraction->graph;
    pw_numbers links = pw_no_numbers();
    for (uint32_t vertex = top; graph->vertices[vertex].state != 0 && graph->status == PW_OK;) {
        const uint32_t link = pw_oldest_link(graph, vertex);
        if (graph->links[link].built != 0) {
            break;
        }
        pw_graph_push(graph, &links, link);
        vertex = graph->links[link].below;
    }
    while (links.count > 0) {
        pw_extract(extraction, links.items[--links.count], 0);
    }
    free(links.items);
    pw_tell_until(extraction, graph->vertices[top].token, true);
}

/* Appends a tree for each of the first few derivations of a link. */
static inline void pw_extract_readings(pw_extraction* extraction, uint32_t link, pw_nodes* readings) {
    void* watcher = extraction->scanner->watcher;
    extraction->scanner->watcher = NULL;
    extraction->nodes = readings;
    extraction->repeats = true;
    uint32_t derivation = extraction->graph->links[link].derivation;
    for (int count = 0; derivation != 0 && count < PW_MOST_READINGS; ++count) {
        pw_extract(extraction, link, derivation);
        derivation = extraction->graph->derivations.items[derivation + PW_DERIVATION_NEXT];
    }
    extraction->scanner->watcher = watcher;
}

#endif
