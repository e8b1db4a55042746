package parsewright;

import static parsewright.Grammar.*;

/** Prints tokens and a shaped tree as TMeta does. */
final class PrintTmeta {
    private PrintTmeta() { }

    static void printTree(Utf8Output output, Walk walk, byte[] text) {
        for (Terms terms = walk.terms; walk.next();) {
            if (!walk.isEntering) {
                continue;
            }
            output.text(walk.depth > 0 || walk.position > 0 ? "\n" : "").text("  ".repeat(walk.depth));
            output.text(walk.depth == 0 ? "root" : walk.label != 0 ? NAMES[walk.label] : "@" + walk.position).text(": ");
            if (walk.kind() == Terms.TOKEN) {
                output.text("{ '").bytes(text, terms.begin(walk.term), terms.end(walk.term));
                output.text("' : ").text(NAMES[terms.name(walk.term)]).text(" }");
            } else if (walk.kind() != Terms.LIST) {
                output.text(walk.kind() == Terms.NULL ? "[NIL]" : NAMES[terms.name(walk.term)]);
            }
        }
    }

    static void printTokens(Utf8Output output, Source source) {
        source.tokens.forEach(token -> {
            Landmark place = source.placeAt(token.begin);
            output.text(place.resource().equals(source.resource) ? "" : place.resource() + ":");
            output.text(place.line() + ":" + place.column() + "\t" + NAMES[token.kind] + "\t");
            output.quoted(source.text, token.begin, token.end).text("\n");
        });
    }
}
