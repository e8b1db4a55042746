package parsewright;

/** Takes the tokens of your own lexer, in order. */
@FunctionalInterface
public interface TokenSink {
    /** The name is as the grammar writes it, such as {@code NUM}, or {@code '+'} with its quotes. */
    void add(String name, int begin, int end);
}
