/* The layout of the program for patterns that no DFA can match. Every offset counts cells from its start. */
#ifndef PW_PATTERN_CODE_H
#define PW_PATTERN_CODE_H

/* It begins with these. FOLDINGS is the offset of a count, and that many sorted pairs of a character and its
   case folding. */
enum {
    PW_PATTERNS_REGISTERS,
    PW_PATTERNS_MILLION_STEPS,
    PW_PATTERNS_STEPS_PER_BYTE,
    PW_PATTERNS_FOLDINGS,
    PW_PATTERNS_HEADER_SIZE
};

/* A set has a bit for each byte and one for the end of the input, 16 to a cell. Then come a count and that
   many sorted pairs of a first and a last character, all beyond ASCII. */
enum { PW_SET_END_BIT = 256, PW_SET_RANGES = 17 };

/* An instruction. It cannot lead to a match unless the next byte is in the set OPENERS. With 0 as NEXT, it
 * fails. */
enum { PW_RE_OP, PW_RE_NEXT, PW_RE_OPENERS, PW_RE_A, PW_RE_B, PW_RE_C, PW_RE_SIZE };

enum {
    /* A member of the set A. */
    PW_RE_ONE,
    /* From B to C members of A, the most first. 0 is no limit. */
    PW_RE_GREEDY,
    /* Up to C members of A, the fewest first. */
    PW_RE_LAZY,
    /* Tries NEXT, and then A. */
    PW_RE_FORK,
    /* Notes the position in register A. */
    PW_RE_MARK,
    /* Goes to B in place of NEXT if the position is still that in register A. */
    PW_RE_IF_MOVED,
    /* The capture at register A runs from its mark to here. */
    PW_RE_CAPTURE,
    /* The text of the capture at register A. With B, in any case. */
    PW_RE_AGAIN,
    /* Steps back A bytes and B characters. */
    PW_RE_BACK,
    /* Notes the height of the stack in register A, and the position in the next. B is what follows a
       look-around. */
    PW_RE_ENTER,
    /* Each gives up the choices made since that ENTER. REWIND also returns to its position. */
    PW_RE_COMMIT,
    PW_RE_REWIND,
    /* Clears the first A registers. */
    PW_RE_START,
    PW_RE_MATCH
};

/* The registers of a capture. */
enum { PW_CAPTURE_MARK, PW_CAPTURE_BEGIN, PW_CAPTURE_END, PW_CAPTURE_SIZE };

#endif
