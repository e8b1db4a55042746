/* GLR: where the LR table has several actions, all are taken.

   The stacks advance by input offset, a level at a time. Links are reduced over in the order of their making,
   each by just the paths on which it is the newest, so that every path is taken once. That covers empty rules
   and hidden left recursion. */
#ifndef PW_GLR_H
#define PW_GLR_H

#include "glr_graph.h"
#include "lr_stack.h"
#include "scanner.h"

typedef struct pw_glr {
    pw_scanner* scanner;
    const pw_tables* tables;
    pw_graph graph;
    /* Pairs of a vertex and the state that it shifts its token into: those to come, and those of this level.
     */
    pw_numbers shifts;
    pw_numbers arriving;
    /* Without arriving shifts, a level begins in this state, on a copy of this link. State 0 has none. */
    uint32_t start_state;
    pw_link start_link;
    /* Whether to take only the action that an LR parser would. */
    bool is_narrow;

    uint32_t cursor;
    uint32_t last_end;
    uint32_t first_vertex;
    uint32_t first_link;
    bool has_empty_link;
    /* The last token scanned at this level, and for which set. */
    pw_token scanned;
    uint32_t scanned_set;
    /* Stands in for the scanned token, unless it is PW_NOWHERE. */
    uint32_t forced;
    bool has_advanced;

    /* The vertex that accepted last. */
    uint32_t accepted;
    pw_failure furthest;
    /* The links of a path, from the top down. */
    pw_numbers path;
} pw_glr;

static inline void pw_glr_note(pw_glr* glr, uint32_t kind, uint32_t state, pw_token token) {
    const uint32_t note[PW_NOTE_SIZE] = {kind, state, token.kind, token.begin, token.end};
    const pw_numbers* notes = &glr->graph.notes;
    const bool is_new =
        notes->count == 0 || memcmp(notes->items + notes->count - PW_NOTE_SIZE, note, sizeof note) != 0;
    for (int i = 0; PW_IS_WATCHED(glr->scanner) && is_new && i < PW_NOTE_SIZE; ++i) {
        pw_graph_push(&glr->graph, &glr->graph.notes, note[i]);
    }
}

static inline void pw_glr_note_failure(pw_glr* glr) {
    if (glr->forced == PW_NOWHERE && glr->scanner->failure.begin >= glr->furthest.begin) {
        glr->furthest = glr->scanner->failure;
    }
    glr->scanner->failure.status = PW_OK;
}

static inline pw_token pw_glr_scan(pw_glr* glr, uint32_t token_set) {
    if (glr->forced == PW_NOWHERE && glr->scanned_set != token_set) {
        void* watcher = glr->scanner->watcher;
        glr->scanner->watcher = NULL;
        glr->scanned = pw_scan(glr->tables, glr->scanner, token_set, glr->cursor);
        glr->scanner->watcher = watcher;
        glr->scanned_set = token_set;
        if (glr->scanned.kind == PW_SCAN_FAILED) {
            if (glr->tables->error_token != 0 && pw_is_bad_text(glr->scanner->failure.status)) {
                /* To recovery it is a token that fits nothing. */
                glr->scanned.kind = glr->tables->token_count + 1;
            }
            pw_glr_note_failure(glr);
        }
    }
    pw_token token = glr->scanned;
    token.kind = glr->forced == PW_NOWHERE ? token.kind : glr->forced;
    return token;
}

/* The vertex of this level for a state that is reached holding a token, or none. 0 if no token can be read.
 */
static inline uint32_t pw_glr_vertex(pw_glr* glr, uint32_t state, pw_token token) {
    const pw_cell* row = pw_lr_state(glr->tables, state);
    if (token.kind == glr->tables->token_count &&
        (row[PW_LR_ACTIONS] != 0 || !(glr->tables->features & PW_IS_CONTEXTUAL))) {
        token = pw_glr_scan(glr, row[PW_LR_TOKEN_SET]);
    }
    if (token.kind == PW_SCAN_FAILED) {
        return 0;
    }
    for (uint32_t vertex = glr->first_vertex; vertex < glr->graph.vertex_count; ++vertex) {
        const pw_vertex* known = &glr->graph.vertices[vertex];
        if (known->state == state && known->token.kind == token.kind && known->token.after == token.after) {
            return vertex;
        }
    }
    pw_spend(&glr->graph, 4);
    return pw_add_vertex(&glr->graph, state, token);
}

/* The actions of a vertex are a list: this gives the first, and leaves the rest in `actions`. */
static inline uint32_t pw_next_action(const pw_tables* tables, uint32_t* actions) {
    const pw_cell* fork = *actions >= tables->first_peek ? pw_lr_further_row(tables, *actions) : NULL;
    const uint32_t action = fork ? fork[PW_LR_DEFAULT] : *actions;
    *actions = fork ? fork[PW_LR_GOTOS] : (uint32_t)PW_LR_ERROR;
    return action;
}

/* The one that an LR parser takes: the shift, which comes last, or else the first. */
static inline uint32_t pw_main_action(const pw_tables* tables, uint32_t actions) {
    const uint32_t first = pw_next_action(tables, &actions);
    uint32_t last = first;
    while (actions != PW_LR_ERROR) {
        last = pw_next_action(tables, &actions);
    }
    return last <= tables->state_count ? last : first;
}

static inline uint32_t pw_glr_actions(const pw_glr* glr, uint32_t vertex) {
    const uint32_t actions =
        pw_lr_action(glr->tables, glr->graph.vertices[vertex].state, glr->graph.vertices[vertex].token.kind);
    return PW_RARELY(glr->is_narrow) ? pw_main_action(glr->tables, actions) : actions;
}

/* Reduces over the current path, which leads from `top` down to `bottom`. */
static inline void pw_glr_reduce(pw_glr* glr, uint32_t number, uint32_t top, uint32_t bottom) {
    pw_graph* graph = &glr->graph;
    const uint32_t length = glr->path.count;
    const pw_token held = graph->vertices[top].token;
    const uint32_t state =
        pw_lr_goto(glr->tables, graph->vertices[bottom].state, pw_production(glr->tables, number));
    const uint32_t head = pw_glr_vertex(glr, state, held);
    if (head == 0) {
        return;
    }
    uint32_t link = graph->vertices[bottom].newest_above;
    while (link >= glr->first_link && graph->links[link].head != head) {
        link = graph->links[link].next_above;
    }
    const uint32_t derivation = graph->derivations.count;
    pw_spend(graph, PW_DERIVATION_CHILDREN + length);
    pw_graph_push(graph, &graph->derivations, number);
    pw_graph_push(graph, &graph->derivations, 0);
    for (uint32_t i = length; i-- > 0;) {
        pw_graph_push(graph, &graph->derivations, glr->path.items[i]);
    }
    if (graph->status == PW_OK && link >= glr->first_link) {
        uint32_t* first = graph->derivations.items + graph->links[link].derivation;
        if (first[PW_DERIVATION_NEXT] == 0) {
            pw_glr_note(glr, PW_NOTED_MERGE, state, graph->links[link].token);
        }
        graph->derivations.items[derivation + PW_DERIVATION_NEXT] = first[PW_DERIVATION_NEXT];
        first[PW_DERIVATION_NEXT] = derivation;
    } else if (graph->status == PW_OK) {
        const uint32_t begin =
            length > 0 ? graph->links[glr->path.items[length - 1]].token.begin : held.begin;
        const pw_token span = {pw_production(glr->tables, number)[PW_PRODUCTION_LEFT], begin,
                               glr->last_end > begin ? glr->last_end : begin, 0};
        glr->has_empty_link |= bottom >= glr->first_vertex;
        link = pw_add_link(graph, head, bottom, bottom >= glr->first_vertex, span);
        graph->links[link].derivation = link != 0 ? derivation : 0;
    }
}

/* The link to try after `tried` beneath a vertex, or with 0 the first. Until a path has passed through
   `newest`, it can only go along empty links, or take that one. */
static inline uint32_t pw_glr_next_link(const pw_glr* glr, uint32_t vertex, uint32_t tried, uint32_t newest,
                                        bool has_passed) {
    const pw_link* links = glr->graph.links;
    const uint32_t* lists = glr->graph.vertices[vertex].links;
    const bool is_among_empty = tried == 0 || links[tried].is_empty;
    uint32_t link = tried == 0 ? lists[1] : links[tried].next;
    if (!is_among_empty && !has_passed) {
        return 0;
    }
    while (link > newest) {
        link = links[link].next;
    }
    if (link != 0 || !is_among_empty) {
        return link;
    }
    if (!has_passed) {
        return links[newest].head == vertex && !links[newest].is_empty ? newest : 0;
    }
    for (link = lists[0]; link > newest;) {
        link = links[link].next;
    }
    return link;
}

/* Makes a reduction along each path from `top` on which `newest` is the newest link. */
static inline void pw_glr_reduce_paths(pw_glr* glr, uint32_t number, uint32_t top, uint32_t newest) {
    const uint32_t length = pw_production(glr->tables, number)[PW_PRODUCTION_LENGTH];
    pw_graph* graph = &glr->graph;
    pw_numbers* path = &glr->path;
    uint32_t passes = 0;
    uint32_t tried = 0;
    for (path->count = 0; graph->status == PW_OK; pw_spend(graph, 1)) {
        const uint32_t vertex = path->count == 0 ? top : graph->links[path->items[path->count - 1]].below;
        const uint32_t link =
            path->count < length ? pw_glr_next_link(glr, vertex, tried, newest, passes > 0) : 0;
        if (link != 0) {
            pw_graph_push(graph, path, link);
            passes += link == newest;
            tried = 0;
            continue;
        }
        if (path->count == length && passes > 0) {
            pw_glr_reduce(glr, number, top, vertex);
        }
        if (path->count == 0) {
            return;
        }
        tried = path->items[--path->count];
        passes -= tried == newest;
    }
}

static inline void pw_glr_act_on_link(pw_glr* glr, uint32_t link) {
    const uint32_t head = glr->graph.links[link].head;
    const uint32_t end = glr->has_empty_link ? glr->graph.vertex_count : head + 1;
    for (uint32_t top = glr->has_empty_link ? glr->first_vertex : head; top < end; ++top) {
        const bool may_reach = top == head || glr->graph.vertices[top].links[1] != 0;
        for (uint32_t actions = may_reach ? pw_glr_actions(glr, top) : 0; actions != PW_LR_ERROR;) {
            const uint32_t action = pw_next_action(glr->tables, &actions);
            if (action > glr->tables->state_count) {
                pw_glr_reduce_paths(glr, action - glr->tables->state_count, top, link);
            }
        }
    }
}

/* Does what needs no link: shifts, empty reductions, accepting and failing. */
static inline void pw_glr_act_on_vertex(pw_glr* glr, uint32_t vertex) {
    const pw_tables* tables = glr->tables;
    const pw_vertex own = glr->graph.vertices[vertex];
    uint32_t actions = pw_glr_actions(glr, vertex);
    if (actions == PW_LR_ERROR || actions >= tables->first_peek) {
        pw_glr_note(glr, actions == PW_LR_ERROR ? PW_NOTED_DROP : PW_NOTED_FORK, own.state, own.token);
    }

    while (actions != PW_LR_ERROR) {
        const uint32_t action = pw_next_action(tables, &actions);
        glr->has_advanced |= action <= tables->state_count;
        if (action < tables->state_count) {
            pw_graph_push(&glr->graph, &glr->shifts, vertex);
            pw_graph_push(&glr->graph, &glr->shifts, action);
        } else if (action == tables->state_count) {
            glr->accepted = vertex;
        } else if (pw_production(tables, action - tables->state_count)[PW_PRODUCTION_LENGTH] == 0) {
            glr->path.count = 0;
            pw_glr_reduce(glr, action - tables->state_count, vertex, vertex);
        }
    }
}

static inline void pw_glr_start(pw_glr* glr, pw_token none) {
    pw_graph* graph = &glr->graph;
    const uint32_t head = pw_glr_vertex(glr, glr->start_state, none);
    if (head != 0 && glr->start_state != 0) {
        const uint32_t link = pw_add_link(graph, head, glr->start_link.below, false, glr->start_link.token);
        graph->links[link].derivation = glr->start_link.derivation;
        graph->links[link].built = glr->start_link.built;
    }
}

/* Builds the level that the arriving shifts lead to, in place of what is there. */
static inline void pw_glr_level(pw_glr* glr) {
    pw_graph* graph = &glr->graph;
    const pw_token none = {glr->tables->token_count, 0, 0, 0};
    pw_cut_graph(graph, glr->first_vertex, glr->first_link);
    glr->has_empty_link = glr->has_advanced = false;
    if (glr->arriving.count == 0) {
        pw_glr_start(glr, none);
    }
    for (uint32_t i = 0; i < glr->arriving.count && graph->status == PW_OK; i += 2) {
        const pw_token token = graph->vertices[glr->arriving.items[i]].token;
        const uint32_t head = pw_glr_vertex(glr, glr->arriving.items[i + 1], none);
        glr->last_end = token.end;
        if (head != 0) {
            pw_add_link(graph, head, glr->arriving.items[i], false, token);
        }
    }
    for (uint32_t vertex = glr->first_vertex, link = glr->first_link; graph->status == PW_OK;) {
        if (vertex < graph->vertex_count) {
            pw_glr_act_on_vertex(glr, vertex++);
        } else if (link < graph->link_count) {
            pw_glr_act_on_link(glr, link++);
        } else {
            break;
        }
    }
}

static inline void pw_glr_open_level(pw_glr* glr) {
    glr->first_vertex = glr->graph.vertex_count;
    glr->first_link = glr->graph.link_count;
}

/* Moves on to the nearest offset that some stack shifts to. */
static inline void pw_glr_advance(pw_glr* glr) {
    const pw_vertex* vertices = glr->graph.vertices;
    uint32_t* shifts = glr->shifts.items;
    glr->cursor = PW_NOWHERE;
    for (uint32_t i = 0; i < glr->shifts.count; i += 2) {
        glr->cursor =
            vertices[shifts[i]].token.after < glr->cursor ? vertices[shifts[i]].token.after : glr->cursor;
    }
    uint32_t kept = 0;
    glr->arriving.count = 0;
    for (uint32_t i = 0; i < glr->shifts.count; i += 2) {
        if (vertices[shifts[i]].token.after == glr->cursor) {
            pw_graph_push(&glr->graph, &glr->arriving, shifts[i]);
            pw_graph_push(&glr->graph, &glr->arriving, shifts[i + 1]);
        } else {
            shifts[kept++] = shifts[i];
            shifts[kept++] = shifts[i + 1];
        }
    }
    glr->shifts.count = kept;
    pw_glr_open_level(glr);
    glr->scanned_set = PW_NOWHERE;
}

static inline void pw_glr_note_last_tokens(pw_glr* glr) {
    for (uint32_t vertex = glr->first_vertex; vertex < glr->graph.vertex_count; ++vertex) {
        if (glr->graph.vertices[vertex].token.kind < glr->tables->token_count) {
            pw_fail_at(glr->scanner, PW_UNEXPECTED_TOKEN, glr->graph.vertices[vertex].token);
            pw_glr_note_failure(glr);
        }
    }
}

/* Whether some stack of the last level could take the token. */
static inline bool pw_glr_try(pw_glr* glr, uint32_t token) {
    const uint32_t derivation_count = glr->graph.derivations.count;
    glr->forced = token;
    pw_glr_level(glr);
    glr->graph.derivations.count = glr->has_advanced ? glr->graph.derivations.count : derivation_count;
    return glr->has_advanced;
}

#endif
