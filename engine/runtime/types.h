/* What the runtime builds. The runtime is written in the common subset of C99 and C++17. */
#ifndef PW_TYPES_H
#define PW_TYPES_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define PW_HOT static inline __attribute__((always_inline))
#define PW_APART static __attribute__((noinline, unused))
#define PW_RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PW_HOT static inline
#define PW_APART static inline
#define PW_RARELY(condition) (condition)
#endif
#define PW_COLD PW_APART

typedef struct pw_view {
    const char* data;
    size_t size;
} pw_view;

typedef struct pw_token {
    uint32_t kind;
    uint32_t begin;
    uint32_t end;
    /* The cursor of the next: an offset in the text, or an index if the tokens are listed. */
    uint32_t after;
} pw_token;

typedef struct pw_tokens {
    pw_token* items;
    uint32_t count;
    uint32_t capacity;
} pw_tokens;

/* Kinds of node that come of backtracking: one over nodes that do not count, and one that stands for the
   earlier node whose index is its `begin`. */
#define PW_GIVEN_UP UINT32_MAX
#define PW_AS_BEFORE (UINT32_MAX - 1)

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
    /* If present, it is told of each node, and no tree is kept. See listener.h. */
    struct pw_listener* listener;
} pw_nodes;

typedef struct pw_numbers {
    uint32_t* items;
    uint32_t count;
    uint32_t capacity;
} pw_numbers;

/* The last three exist only while a tree is being shaped. */
enum { PW_TOKEN, PW_NODE, PW_LIST, PW_TEXT, PW_NULL, PW_SPLICE, PW_PENDING_LIST, PW_FIELD };

/* A node of a shaped tree. */
typedef struct pw_term {
    uint32_t kind;
    uint32_t name;
    uint32_t begin;
    uint32_t end;
    /* A range of `pw_terms.children`. In a token that FOLD has made, the first is the name that is its text.
     */
    uint32_t first_child;
    uint32_t child_count;
} pw_term;

typedef struct pw_terms {
    pw_term* items;
    uint32_t count;
    uint32_t capacity;
    pw_numbers children;
    /* Beside each child a name, or 0. Empty if the grammar has no labels. */
    pw_numbers labels;
    pw_numbers roots;
} pw_terms;

static inline uint32_t pw_label_at(const pw_terms* terms, uint32_t child) {
    return child < terms->labels.count ? terms->labels.items[child] : 0;
}

#endif
