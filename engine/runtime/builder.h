/* Builds the concrete tree. */
#ifndef PW_BUILDER_H
#define PW_BUILDER_H

#include "memory.h"

PW_HOT bool pw_add_node(pw_nodes* nodes, uint32_t kind, uint32_t first, uint32_t begin, uint32_t end) {
    if (PW_RARELY(nodes->count == nodes->capacity)) {
        uint32_t capacity = nodes->capacity;
        pw_node* items = (pw_node*)pw_grow(nodes->items, &capacity, sizeof(pw_node));
        if (!items) {
            return false;
        }
        nodes->items = items;
        nodes->capacity = capacity;
    }
    const pw_node node = {kind, first, begin, end};
    nodes->items[nodes->count++] = node;
    return true;
}

/* Puts a node over those from `first` on. It ends with the last token taken, unless it is empty. */
PW_HOT bool pw_add_parent(pw_nodes* nodes, uint32_t kind, uint32_t first, uint32_t begin, uint32_t last_end) {
    return pw_add_node(nodes, kind, first, begin, last_end > begin ? last_end : begin);
}

#endif
