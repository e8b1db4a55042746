/* What the runtime builds. The runtime is written in the common subset of C99 and C++17. */
#ifndef PW_TYPES_H
#define PW_TYPES_H

#include <stdint.h>

/* A node of the concrete tree. Nodes stand in post-order, so a subtree is a range of the array. */
typedef struct pw_node {
    /* A token, or the number of tokens plus a production. */
    uint32_t kind;
    /* The first node of its subtree. */
    uint32_t first;
    uint32_t begin;
    uint32_t end;
} pw_node;

typedef struct pw_nodes {
    pw_node* items;
    uint32_t count;
    uint32_t capacity;
} pw_nodes;

typedef struct pw_numbers {
    uint32_t* items;
    uint32_t count;
    uint32_t capacity;
} pw_numbers;

/* The last two exist only while a tree is being shaped. */
enum { PW_TOKEN, PW_NODE, PW_LIST, PW_TEXT, PW_NULL, PW_SPLICE, PW_PENDING_LIST };

/* A node of a shaped tree. */
typedef struct pw_term {
    uint32_t kind;
    uint32_t name;
    uint32_t begin;
    uint32_t end;
    /* A range of `pw_terms.children`. */
    uint32_t first_child;
    uint32_t child_count;
} pw_term;

typedef struct pw_terms {
    pw_term* items;
    uint32_t count;
    uint32_t capacity;
    pw_numbers children;
    pw_numbers roots;
} pw_terms;

#endif
