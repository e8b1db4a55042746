package parsewright;

import static parsewright.Grammar.*;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The layout of the grammar's arrays, as far as several parts read them. */
final class Tables {
    private Tables() { }

    static final int NOWHERE = Integer.MAX_VALUE;
    static final int END_TOKEN = 0;

    /** The lexer is told which tokens may come. Its modes are then the token sets. */
    static final boolean IS_CONTEXTUAL = (FEATURES & 1) != 0;
    static final boolean ACCEPTS_PREFIX = (FEATURES & 2) != 0;
    /** A lexical error anywhere outranks what the parser finds. */
    static final boolean LEXES_WHOLE_INPUT = (FEATURES & 4) != 0;
    /** All tokens are listed before the parser runs. */
    static final boolean LISTS_TOKENS = (FEATURES & 8) != 0;
    static final boolean BACKTRACKS = (FEATURES & 16) != 0;
    static final boolean HAS_LABELS = (FEATURES & 32) != 0;
    static final boolean SHAPES_INNER = (FEATURES & 128) != 0;
    /** Whether a token that fits nothing may count as the end. A contextual lexer sees to that itself. */
    static final boolean MAY_END_AT_ANY_TOKEN = ACCEPTS_PREFIX && !IS_CONTEXTUAL;

    // A row of DFA. States are the offsets of their rows, and 0 is dead.
    static final int DFA_RESULT = 0, DFA_RULE = 1, DFA_TARGETS = 2;
    // A state's result: none, a plain skip, a rule that needs its row of LEXER_RULES, or this plus a token.
    static final int NO_MATCH = 0, PLAIN_SKIP = 1, SEE_RULE = 2, PLAIN_TOKEN = 3;
    // A row of LEXER_RULES. CUT and LENGTH leave trailing context out of a match.
    static final int RULE_OUTCOME = 0, RULE_TOKEN = 1, RULE_CUT = 2, RULE_LENGTH = 3, RULE_CHANGES = 4;
    static final int RULE_MESSAGE = 5, RULE_EMISSIONS = 6, RULE_SIZE = 7;
    static final int GIVES_TOKEN = 0, SKIPS = 1, REJECTS = 2, RUNS_HOST_CODE = 3, SKIPS_BY_RULE = 4;
    // A row of MODES. Modes and token sets are the offsets of their rows.
    static final int MODE_START = 0, MODE_LINE_START = 1, MODE_AT_END = 2, MODE_MAY_END = 3, MODE_SIZE = 4;
    // MODE_CHANGES holds pairs of a change and a mode, up to MODES_DONE.
    static final int PUSH_MODE = 1, POP_MODE = 2, MODES_DONE = 3;
    // A row of LR_STATES. ACTIONS and GOTOS are rows of CELLS. Where ACTIONS is 0 the default is taken without
    // reading a token. A row past the states looks at one token more.
    static final int LR_ACTIONS = 0, LR_DEFAULT = 1, LR_GOTOS = 2, LR_TOKEN_SET = 3, LR_SIZE = 4;
    // An action is an error, or a state to shift into, or the number of states plus a production to reduce, or
    // FIRST_PEEK plus a row past the states.
    static final int LR_ERROR = 0;
    // A row of PRODUCTIONS.
    static final int PRODUCTION_LEFT = 0, PRODUCTION_LENGTH = 1, PRODUCTION_GOTO = 2, PRODUCTION_SHAPE = 3;
    static final int PRODUCTION_SIZE = 5;
    // Bits of SYMBOL_FLAGS.
    static final int IS_HIDDEN = 1, IS_LITERAL = 2;

    /** CELLS holds sparse rows, each in the gaps of the others. */
    static int lookUp(int row, int symbol, int otherwise) {
        int pair = (row + symbol) * 2;
        return CELLS[pair] == symbol ? CELLS[pair + 1] : otherwise;
    }

    /**
     * Numbers are in base 32. A last digit counts from '0', and those before it from ']'. A number that ends in '!'
     * says how many times to append the number that stands last but one.
     */
    static int[] unpack(int size, String... pieces) {
        int[] numbers = new int[size];
        int count = 0;
        int value = 0;
        for (byte code : String.join("", pieces).getBytes(StandardCharsets.ISO_8859_1)) {
            if (code >= ']') {
                value = value * 32 + code - ']';
            } else if (code >= '0') {
                numbers[count++] = value * 32 + code - '0';
                value = 0;
            } else if (code == '!') {
                for (; value > 0; --value, ++count) {
                    numbers[count] = numbers[count - 2];
                }
            }
        }
        return numbers;
    }

    /** Each text is its length, and then its bytes. */
    static String[] unpackTexts(int[] numbers) {
        List<String> texts = new ArrayList<>();
        for (int at = 0; at < numbers.length;) {
            byte[] bytes = new byte[numbers[at++]];
            for (int i = 0; i < bytes.length; ++i) {
                bytes[i] = (byte) numbers[at++];
            }
            texts.add(new String(bytes, StandardCharsets.UTF_8));
        }
        return texts.toArray(String[]::new);
    }
}
