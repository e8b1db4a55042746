package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Prints a concrete tree as XML, with all of the input as its text. */
final class PrintXml {
    /** What a name cannot hold, and the signs of Latin-1 and of U+2000 to U+2FFF. */
    private static final Pattern MISFITS = Pattern.compile("^[\\d.-]|[^\\w.\\-\\xC0-\\x{1FFF}\\x{3000}-\\x{10FFFF}]");

    private PrintXml() { }

    static String tagOf(int name) {
        return (SYMBOL_FLAGS[name] & IS_LITERAL) != 0 ? "TOKEN" : MISFITS.matcher(NAMES[name]).replaceAll("_");
    }

    /** Skipped text goes as far out as it can. The root holds the input up to `end`. */
    static void print(Utf8Output output, Walk walk, byte[] text, int end, boolean indents) {
        Map<Integer, String> tags = new HashMap<>();
        int done = 0;
        output.text(Xml.DECLARATION);
        for (Terms terms = walk.terms; walk.next();) {
            int from = walk.depth == 0 ? 0 : terms.begin(walk.term);
            int to = walk.depth == 0 ? end : terms.end(walk.term);
            boolean hasChildren = terms.childCount(walk.term) > 0;
            boolean isEmpty = !hasChildren && from == to;
            String tag = tags.computeIfAbsent(terms.name(walk.term), PrintXml::tagOf);
            Xml.writeText(output, text, done, walk.isEntering ? from : to, false);
            done = Math.max(done, walk.isEntering ? from : to);
            if (indents && (walk.isEntering || hasChildren)) {
                output.text("\n").text("  ".repeat(walk.depth));
            }
            if (walk.isEntering) {
                output.text("<").text(tag).text(isEmpty ? "/>" : ">");
            } else if (!isEmpty) {
                output.text("</").text(tag).text(">");
            }
        }
    }
}
