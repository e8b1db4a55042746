package parsewright;

/** Text in XML. */
final class Xml {
    static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

    private Xml() { }

    private static String escapeOf(int character, boolean isAttribute) {
        return switch (character) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> isAttribute ? null : "&gt;";
            case '"' -> isAttribute ? "&quot;" : null;
            case '\t', '\n', '\r' -> isAttribute ? "&#" + character + ";" : null;
            default -> character < ' ' || character == 0xFFFE || character == 0xFFFF ? "\uFFFD" : null;
        };
    }

    /** What XML cannot hold becomes U+FFFD. */
    static void writeText(Utf8Output output, byte[] text, int begin, int end, boolean isAttribute) {
        for (int at = begin; at < end; at = Utf8.next(text, at, end)) {
            int length = Utf8.length(text, at, end);
            String escape = escapeOf(length == 0 ? 0 : Utf8.codePoint(text, at, length), isAttribute);
            if (escape == null) {
                output.bytes(text, at, at + length);
            } else {
                output.text(escape);
            }
        }
    }
}
