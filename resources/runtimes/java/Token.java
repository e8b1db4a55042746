package parsewright;

/** Lines and columns count from 1, and a column is one character. */
public record Token(String name, String text, int begin, int end, int line, int column) { }
