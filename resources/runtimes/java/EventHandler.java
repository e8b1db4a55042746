package parsewright;

/** REx's handlers, LL and LR, in one. */
public interface EventHandler {
    default void reset(CharSequence input) { }

    default void startNonterminal(String name, int begin) { }

    default void endNonterminal(String name, int end) { }

    default void nonterminal(String name, int begin, int end, int count) { }

    default void terminal(String name, int begin, int end) { }

    default void whitespace(int begin, int end) { }
}
