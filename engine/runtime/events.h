/* The event stream. Whoever wants it defines these first; a run that nobody watches pays nothing. */
#ifndef PW_EVENTS_H
#define PW_EVENTS_H

#ifndef PW_IS_WATCHED
#define PW_IS_WATCHED(scanner) 0
/* Whether to give up, for instance because nobody waits for the result any more. */
#define PW_IS_CANCELLED(scanner) 0
/* `kind` is Skip, with a lexer rule as its subject, or Token. */
#define PW_ON_SCAN(scanner, kind, subject, token_set, begin, end) ((void)0)
/* A step of a parser. `state` is an LR state or an instruction, `popped` counts entries of its stack, and
   `held` is the lookahead afterwards. */
#define PW_ON_STEP(scanner, kind, subject, state, popped, begin, end, held, nodes) ((void)0)
/* What became of a stack of GLR's: a row of its notes. */
#define PW_ON_NOTE(scanner, note, held) ((void)0)
#endif

#endif
