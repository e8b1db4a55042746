/* Scoped maps from texts: a stack of entries, chained by hash, so that the newest of a key is found first. */
#ifndef PW_FOLD_MAPS_H
#define PW_FOLD_MAPS_H

#include "fold_arrays.h"
#include "fold_texts.h"

typedef struct pw_binding {
    pw_bits key;
    pw_bits value;
    uint32_t hash;
    /* Entries count from 1. */
    uint32_t older;
} pw_binding;

typedef struct pw_scoped_map {
    pw_binding* items;
    uint32_t count;
    uint32_t capacity;
    /* As many as a power of two. */
    pw_numbers buckets;
    /* How many entries there were when each scope was entered. */
    pw_numbers scopes;
} pw_scoped_map;

static inline uint32_t pw_hash(pw_view key) {
    uint32_t hash = 2166136261U;
    for (size_t at = 0; at < key.size; ++at) {
        hash = (hash ^ (unsigned char)key.data[at]) * 16777619U;
    }
    return hash ^ (hash >> 15);
}

static inline uint32_t pw_find_entry(pw_fold* fold, const pw_scoped_map* map, pw_view key) {
    const uint32_t hash = pw_hash(key);
    uint32_t entry = map->count == 0 ? 0 : map->buckets.items[hash & (map->buckets.count - 1)];
    pw_spend_steps(fold, key.size / 8);
    for (; entry != 0; entry = map->items[entry - 1].older) {
        pw_spend_steps(fold, 1);
        if (map->items[entry - 1].hash == hash &&
            pw_same_bytes(pw_bytes_of(map->items[entry - 1].key), key)) {
            break;
        }
    }
    return entry;
}

static inline void pw_chain_entry(pw_scoped_map* map, uint32_t entry) {
    uint32_t* bucket = &map->buckets.items[map->items[entry - 1].hash & (map->buckets.count - 1)];
    map->items[entry - 1].older = *bucket;
    *bucket = entry;
}

static inline void pw_add_entry(pw_fold* fold, pw_scoped_map* map, pw_bits key, pw_bits value) {
    if (map->count == map->buckets.count) {
        map->buckets.count = map->count == 0 ? 16 : map->count * 2;
        PW_RESERVE(fold, map->buckets, uint32_t, 0);
        memset(map->buckets.items, 0, map->buckets.count * sizeof(uint32_t));
        for (uint32_t entry = 1; entry <= map->count; ++entry) {
            pw_chain_entry(map, entry);
        }
    }
    pw_spend_steps(fold, 8);
    PW_RESERVE(fold, *map, pw_binding, 1);
    const pw_binding entry = {key, value, pw_hash(pw_bytes_of(key)), 0};
    pw_retain(key);
    map->items[map->count++] = entry;
    pw_chain_entry(map, map->count);
}

PW_HOT uint32_t pw_outer_entries(const pw_scoped_map* map) {
    return map->scopes.count == 0 ? 0 : map->scopes.items[map->scopes.count - 1];
}

static inline pw_bits pw_map_has(pw_fold* fold, pw_bits map, pw_bits key) {
    return pw_find_entry(fold, &fold->maps[map], pw_bytes_of(key)) != 0;
}

static inline pw_bits pw_map_has_here(pw_fold* fold, pw_bits map, pw_bits key) {
    return pw_find_entry(fold, &fold->maps[map], pw_bytes_of(key)) > pw_outer_entries(&fold->maps[map]);
}

static inline pw_bits* pw_place_in_map(pw_fold* fold, pw_bits map, pw_bits key) {
    const uint32_t entry = pw_find_entry(fold, &fold->maps[map], pw_bytes_of(key));
    if (entry == 0) {
        pw_halt_about(fold, PW_NOT_IN_MAP, pw_bytes_of(key));
    }
    return &fold->maps[map].items[entry - 1].value;
}

static inline pw_bits pw_map_get(pw_fold* fold, pw_bits map, pw_bits key) {
    return *pw_place_in_map(fold, map, key);
}

/* These two take over the value, and return the one that it replaces. */

static inline pw_bits pw_map_update(pw_fold* fold, pw_bits map, pw_bits key, pw_bits value) {
    pw_bits* place = pw_place_in_map(fold, map, key);
    const pw_bits old = *place;
    *place = value;
    return old;
}

static inline pw_bits pw_map_put(pw_fold* fold, pw_bits map, pw_bits key, pw_bits value) {
    if (pw_map_has_here(fold, map, key)) {
        return pw_map_update(fold, map, key, value);
    }
    pw_add_entry(fold, &fold->maps[map], key, value);
    return PW_EMPTY;
}

static inline pw_bits pw_map_size(pw_fold* fold, pw_bits map) {
    return fold->maps[map].count;
}
static inline pw_bits pw_map_depth(pw_fold* fold, pw_bits map) {
    return fold->maps[map].scopes.count;
}

static inline void pw_map_enter(pw_fold* fold, pw_bits map) {
    pw_add_number(fold, &fold->maps[map].scopes, fold->maps[map].count);
}

static inline void pw_map_leave(pw_fold* fold, pw_bits number, pw_bits has_counted_values) {
    pw_scoped_map* map = &fold->maps[number];
    if (map->scopes.count == 0) {
        pw_halt(fold, PW_NO_SCOPE);
    }
    while (map->count > pw_outer_entries(map)) {
        const pw_binding* entry = &map->items[--map->count];
        map->buckets.items[entry->hash & (map->buckets.count - 1)] = entry->older;
        pw_let_go(fold, entry->key);
        pw_let_go(fold, has_counted_values ? entry->value : (pw_bits)PW_EMPTY);
    }
    --map->scopes.count;
}

#endif
