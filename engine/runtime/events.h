/* The event stream. Whoever wants it defines these first; a run that nobody watches pays nothing. */
#ifndef PW_EVENTS_H
#define PW_EVENTS_H

#ifndef PW_ON_SKIP
/* Whether to give up, for instance because nobody waits for the result any more. */
#define PW_IS_CANCELLED(watcher) 0
#define PW_ON_SKIP(watcher, rule, begin, end) ((void)0)
#define PW_ON_TOKEN(watcher, token, begin, end) ((void)0)
#define PW_ON_SHIFT(watcher, state, token, begin, end) ((void)0)
#define PW_ON_REDUCE(watcher, state, production, length, nodes) ((void)0)
#endif

#endif
