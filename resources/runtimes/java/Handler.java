package parsewright;

/** Is told of the concrete tree, each node after its children. */
public interface Handler {
    default void token(String name, int begin, int end) { }

    default void node(String name, int begin, int end, int childCount) { }
}
