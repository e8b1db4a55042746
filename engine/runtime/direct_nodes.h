/* Keeps the nodes that a directly coded parser builds, or tells a listener of them a batch at a time.

   Direct code may give up, and the tables then begin again. Up to the last token that it shifted they do just
   as it did, so a listener hears that far, and the tables pass over what it has heard. */
#ifndef PW_DIRECT_NODES_H
#define PW_DIRECT_NODES_H

#include "direct_parser.h"
#include "listener.h"

enum { PW_BATCH_SIZE = 256 };

/* At most a batch. A node's `first` is not read: its production says how many it covers. */
static inline void pw_tell_of_batch(pw_listener* listener, const pw_node* nodes, size_t count) {
    pw_numbers* totals = &listener->totals;
    while (totals->capacity - totals->count <= PW_BATCH_SIZE) {
        uint32_t* items = (uint32_t*)pw_grow(totals->items, &totals->capacity, sizeof(uint32_t));
        if (!items) {
            listener->has_stopped = true;
            return;
        }
        items[0] = 0;
        totals->items = items;
    }
    const pw_tables tables = PW_TABLES_OF(listener);
    const uint32_t offset = listener->first_offset;
    pw_event events[PW_BATCH_SIZE];
    pw_event* next = events;
    uint32_t* top = totals->items + totals->count;
    uint32_t total = *top;
    /* Masks stand for branches, which would be mispredicted. */
    for (const pw_node* node = nodes; node < nodes + count; ++node) {
        const uint32_t is_node = node->kind >= tables.token_count;
        const uint32_t mask = 0U - is_node;
        const pw_cell* production = pw_production(&tables, (node->kind - tables.token_count) & mask);
        const uint32_t symbol = (production[PW_PRODUCTION_LEFT] & mask) | (node->kind & ~mask);
        const uint32_t is_told = (tables.symbol_flags[symbol] & PW_IS_HIDDEN & mask) == 0;
        top -= production[PW_PRODUCTION_LENGTH] & mask;
        const pw_event event = {is_node ? (uint32_t)PW_HEARS_NODE : (uint32_t)PW_HEARS_TOKEN, symbol,
                                node->begin + offset, node->end + offset, total - *top};
        *next = event;
        next += is_told;
        total += (1 - event.count) & (0U - is_told);
        *++top = total;
    }
    totals->count = (uint32_t)(top - totals->items);
    listener->heard_count += (size_t)(next - events);
    listener->has_stopped = !listener->hear(listener->context, events, (size_t)(next - events));
}

static inline void pw_tell_of_batches(pw_listener* listener, const pw_node* nodes, size_t count) {
    for (size_t at = 0; at < count && !listener->has_stopped; at += PW_BATCH_SIZE) {
        pw_tell_of_batch(listener, nodes + at,
                         count - at < PW_BATCH_SIZE ? count - at : (size_t)PW_BATCH_SIZE);
    }
}

/* For full nodes. They stay full if the parse cannot go on. */
PW_COLD void pw_make_node_room(pw_nodes* nodes) {
    pw_listener* listener = nodes->listener;
    uint32_t certain = listener && nodes->count >= PW_BATCH_SIZE ? nodes->count : 0;
    while (certain > 0 && nodes->items[certain - 1].kind >= listener->tables->token_count) {
        --certain;
    }
    if (certain == 0) {
        pw_node* items = (pw_node*)pw_grow(nodes->items, &nodes->capacity, sizeof(pw_node));
        nodes->items = items ? items : nodes->items;
        return;
    }
    pw_tell_of_batches(listener, nodes->items, certain);
    if (!listener->has_stopped) {
        nodes->count -= certain;
        memmove(nodes->items, nodes->items + certain, nodes->count * sizeof(pw_node));
    }
}

/* `built` is a copy of `nodes` that stays in registers. */
PW_HOT bool pw_add_directly(pw_nodes* built, pw_nodes* nodes, uint32_t kind, uint32_t first, uint32_t begin,
                            uint32_t end) {
    if (PW_RARELY(built->count == built->capacity)) {
        nodes->count = built->count;
        pw_make_node_room(nodes);
        *built = *nodes;
        if (built->count == built->capacity) {
            return false;
        }
    }
    const pw_node node = {kind, first, begin, end};
    built->items[built->count++] = node;
    return true;
}

/* Returns whether nothing is left for the tables to do. */
static inline bool pw_finish_nodes(pw_nodes* nodes, uint32_t count, bool is_accepted) {
    pw_listener* listener = nodes->listener;
    nodes->count = is_accepted ? count : 0;
    if (!listener) {
        return is_accepted;
    }
    pw_tell_of_batches(listener, nodes->items, nodes->count);
    free(listener->totals.items);
    listener->room = nodes->capacity;
    nodes->count = nodes->capacity = 0;
    return is_accepted || listener->has_stopped;
}

#endif
