/* Tells a listener of the concrete tree while it is parsed, each node after its children.

   Only the nodes that have no parent yet are kept. A parent takes the place of its first child, so the
   numbers of nodes that a machine has on its stack stay true. A kept node's `first` is how many children it
   gives its parent: one, or if it is hidden all its own. */
#ifndef PW_LISTENER_H
#define PW_LISTENER_H

#include "memory.h"
#include "tables.h"

/* With the last, recovery from an error throws away the last `count` that have no parent. */
enum { PW_HEARS_TOKEN, PW_HEARS_NODE, PW_HEARS_DISCARD };

typedef struct pw_event {
    uint32_t kind;
    uint32_t symbol;
    uint32_t begin;
    uint32_t end;
    uint32_t count;
} pw_event;

/* Returns whether to go on. */
typedef bool (*pw_hearer)(const void* context, const pw_event* events, size_t count);

typedef struct pw_listener {
    pw_hearer hear;
    const void* context;
    const pw_tables* tables;
    /* What to add to offsets. */
    uint32_t first_offset;
    /* Of the nodes, whose `capacity` is kept at their count so that each new one comes here. */
    uint32_t room;
    /* It has asked for that, or memory has run out. */
    bool has_stopped;
    /* See direct_nodes.h. The events that the tables are not to repeat; and above a 0, for each symbol on the
       stack, how many children it and those beneath give. */
    size_t heard_count;
    pw_numbers totals;
} pw_listener;

static inline void pw_tell(pw_listener* listener, pw_event event) {
    if (listener->heard_count > 0) {
        --listener->heard_count;
        return;
    }
    event.begin += listener->first_offset;
    event.end += listener->first_offset;
    listener->has_stopped = !listener->hear(listener->context, &event, 1);
}

/* Returns the nodes, with this one in place of its children. */
PW_APART pw_nodes pw_tell_of_node(pw_nodes nodes, pw_node node) {
    pw_listener* listener = nodes.listener;
    const pw_tables* tables = listener->tables;
    if (nodes.count == listener->room) {
        pw_node* items = (pw_node*)pw_grow(nodes.items, &listener->room, sizeof(pw_node));
        if (!items) {
            listener->has_stopped = true;
            return nodes;
        }
        nodes.items = items;
    }
    pw_event event = {PW_HEARS_TOKEN, node.kind, node.begin, node.end, 0};
    while (nodes.count > node.first) {
        event.count += nodes.items[--nodes.count].first;
    }
    bool is_told = true;
    if (node.kind == PW_GIVEN_UP) {
        event.kind = PW_HEARS_DISCARD;
        is_told = event.count > 0;
    } else {
        if (node.kind >= tables->token_count) {
            event.kind = PW_HEARS_NODE;
            event.symbol = pw_production(tables, node.kind - tables->token_count)[PW_PRODUCTION_LEFT];
            is_told = (tables->symbol_flags[event.symbol] & PW_IS_HIDDEN) == 0;
        }
        node.first = is_told ? 1 : event.count;
        nodes.items[nodes.count++] = node;
    }
    if (is_told) {
        pw_tell(listener, event);
    }
    nodes.capacity = nodes.count;
    return nodes;
}

/* The nodes from `first` on will have one parent, so one can stand for all. This keeps a loop from filling
   the array. */
PW_HOT void pw_join_siblings(pw_nodes* nodes, uint32_t first) {
    while (nodes->count > first + 1) {
        nodes->items[first].first += nodes->items[--nodes->count].first;
    }
    nodes->capacity = nodes->count;
}

#endif
