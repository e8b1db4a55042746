/* Builds the concrete tree. */
#ifndef PW_BUILDER_H
#define PW_BUILDER_H

#include "memory.h"
#if PW_USES_LISTENER
#include "listener.h"
#endif

PW_HOT bool pw_add_node(pw_nodes* nodes, uint32_t kind, uint32_t first, uint32_t begin, uint32_t end) {
    const pw_node node = {kind, first, begin, end};
    if (PW_RARELY(nodes->count == nodes->capacity)) {
#if PW_USES_LISTENER
        if (nodes->listener) {
            *nodes = pw_tell_of_node(*nodes, node);
            return !nodes->listener->has_stopped;
        }
#endif
        uint32_t capacity = nodes->capacity;
        pw_node* items = (pw_node*)pw_grow(nodes->items, &capacity, sizeof(pw_node));
        if (!items) {
            return false;
        }
        nodes->items = items;
        nodes->capacity = capacity;
    }
    nodes->items[nodes->count++] = node;
    return true;
}

/* Puts a node over those from `first` on. It ends with the last token taken, unless it is empty. */
PW_HOT bool pw_add_parent(pw_nodes* nodes, uint32_t kind, uint32_t first, uint32_t begin, uint32_t last_end) {
    return pw_add_node(nodes, kind, first, begin, last_end > begin ? last_end : begin);
}

#endif
