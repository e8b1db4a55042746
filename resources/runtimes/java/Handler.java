package parsewright;

/** Is told of the concrete tree, each node after its children. */
public interface Handler {
    default void token(String name, int begin, int end) { }

    /** Its children are the last so many tokens and nodes that have no parent. */
    default void node(String name, int begin, int end, int childCount) { }

    /** Recovery from an error throws away the last so many of those. */
    default void discard(int count) { }
}
