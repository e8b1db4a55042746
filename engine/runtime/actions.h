/* Finds the places of a user's actions in the concrete tree, and gives them in the order of the text.

   Each rule with actions has a script: the rule as it is written, with forks for its choices. Matching a
   node's children against it tells which actions were passed. So the machines know nothing of actions, and
   none runs for a reading that was given up. */
#ifndef PW_ACTIONS_H
#define PW_ACTIONS_H

#include "memory.h"

/* `scripts` begins with an offset for each symbol, or 0. A script is its number of steps, and then pairs of
   one of these and an operand. FORK goes on, or failing that to its operand; both count steps from the first.
 */
enum { PW_SCRIPT_SYMBOL, PW_SCRIPT_ACTION, PW_SCRIPT_FORK, PW_SCRIPT_JUMP, PW_SCRIPT_DONE };

/* The subject of the last is an action's number, and that of the others a term. */
enum { PW_CUE_TOKEN, PW_CUE_ENTER, PW_CUE_LEAVE, PW_CUE_ACTION };

typedef struct pw_cues {
    const pw_terms* terms;
    const uint32_t* scripts;
    /* Pairs of a cue and its subject, the next one last. */
    pw_numbers agenda;
    /* While a script is matched: the same, in order; for each open fork a step, a child and the length of
       `trail`; and a bit for each step and child at which a fork has been tried. */
    pw_numbers trail;
    pw_numbers forks;
    pw_numbers tried;
    bool has_memory;

    uint32_t cue;
    uint32_t subject;
} pw_cues;

static inline void pw_push_pair(pw_cues* cues, pw_numbers* numbers, uint32_t first, uint32_t second) {
    cues->has_memory = cues->has_memory && pw_push_number(numbers, first) && pw_push_number(numbers, second);
}

static inline void pw_push_term_cue(pw_cues* cues, pw_numbers* numbers, uint32_t term) {
    pw_push_pair(cues, numbers, cues->terms->items[term].kind == PW_TOKEN ? PW_CUE_TOKEN : PW_CUE_ENTER,
                 term);
}

/* The terms are those of a concrete tree. */
static inline pw_cues pw_start_cues(const pw_terms* terms, const uint32_t* scripts) {
    pw_cues cues = {terms, scripts, pw_no_numbers(), pw_no_numbers(), pw_no_numbers(), pw_no_numbers(), true,
                    0,     0};
    for (uint32_t i = terms->roots.count; i > 0; --i) {
        pw_push_term_cue(&cues, &cues.agenda, terms->roots.items[i - 1]);
    }
    return cues;
}

/* Whether this is the first time. */
static inline bool pw_try_fork(pw_cues* cues, uint64_t bit) {
    while (cues->has_memory && cues->tried.count <= bit / 32) {
        cues->has_memory = pw_push_number(&cues->tried, 0);
    }
    if (!cues->has_memory || (cues->tried.items[bit / 32] >> (bit % 32) & 1) != 0) {
        return false;
    }
    cues->tried.items[bit / 32] |= (uint32_t)1 << (bit % 32);
    return true;
}

/* Fills `trail` by the first way through the script that takes all the children, if there is one. */
static inline bool pw_match_script(pw_cues* cues, const uint32_t* script, const pw_term* parent) {
    const pw_terms* terms = cues->terms;
    pw_numbers* forks = &cues->forks;
    uint32_t at = 0;
    uint32_t taken = 0;
    cues->trail.count = forks->count = cues->tried.count = 0;
    while (cues->has_memory) {
        const uint32_t operation = script[(at * 2) + 1];
        const uint32_t operand = script[(at * 2) + 2];
        const bool has_child = taken < parent->child_count;
        const uint32_t child = has_child ? terms->children.items[parent->first_child + taken] : 0;
        if (operation == PW_SCRIPT_SYMBOL && has_child && terms->items[child].name == operand) {
            pw_push_term_cue(cues, &cues->trail, child);
            ++taken;
            ++at;
        } else if (operation == PW_SCRIPT_ACTION) {
            pw_push_pair(cues, &cues->trail, PW_CUE_ACTION, operand);
            ++at;
        } else if (operation == PW_SCRIPT_FORK && pw_try_fork(cues, ((uint64_t)taken * script[0]) + at)) {
            pw_push_pair(cues, forks, operand, taken);
            cues->has_memory = cues->has_memory && pw_push_number(forks, cues->trail.count);
            ++at;
        } else if (operation == PW_SCRIPT_JUMP) {
            at = operand;
        } else if (operation == PW_SCRIPT_DONE && !has_child) {
            return true;
        } else if (forks->count > 0) {
            cues->trail.count = forks->items[--forks->count];
            taken = forks->items[--forks->count];
            at = forks->items[--forks->count];
        } else {
            break;
        }
    }
    return false;
}

static inline void pw_plan_node(pw_cues* cues, uint32_t term) {
    const pw_term* parent = &cues->terms->items[term];
    const uint32_t script = cues->scripts[parent->name];
    pw_push_pair(cues, &cues->agenda, PW_CUE_LEAVE, term);
    if (script != 0 && pw_match_script(cues, cues->scripts + script, parent)) {
        for (uint32_t i = cues->trail.count; i > 0; i -= 2) {
            pw_push_pair(cues, &cues->agenda, cues->trail.items[i - 2], cues->trail.items[i - 1]);
        }
        return;
    }
    for (uint32_t i = parent->child_count; i > 0; --i) {
        pw_push_term_cue(cues, &cues->agenda, cues->terms->children.items[parent->first_child + i - 1]);
    }
}

/* Sets `cue` and `subject`. Returns false at the end, or when memory has run out. */
static inline bool pw_next_cue(pw_cues* cues) {
    if (!cues->has_memory || cues->agenda.count == 0) {
        return false;
    }
    cues->subject = cues->agenda.items[--cues->agenda.count];
    cues->cue = cues->agenda.items[--cues->agenda.count];
    if (cues->cue == PW_CUE_ENTER) {
        pw_plan_node(cues, cues->subject);
    }
    return cues->has_memory;
}

/* Returns whether memory sufficed. */
static inline bool pw_end_cues(pw_cues* cues) {
    free(cues->agenda.items);
    free(cues->trail.items);
    free(cues->forks.items);
    free(cues->tried.items);
    return cues->has_memory;
}

#endif
