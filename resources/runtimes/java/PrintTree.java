package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/** Prints a shaped tree as a term or as JSON. */
final class PrintTree {
    // By the kind of a term.
    private static final String[] TERM_CLOSERS = {"", ")", "]", "", ""};
    private static final String[] JSON_CLOSERS = {"}", "]}", "]", "", ""};

    private PrintTree() { }

    private static void openUnnamed(Utf8Output output, Walk walk) {
        if (walk.kind() == Terms.TEXT) {
            output.quoted(NAMES[walk.terms.name(walk.term)]);
        } else {
            output.text(walk.kind() == Terms.LIST ? "[" : "null");
        }
    }

    static void printTerm(Utf8Output output, Walk walk, byte[] text) {
        for (Terms terms = walk.terms; walk.next();) {
            if (!walk.isEntering) {
                output.text(TERM_CLOSERS[walk.kind()]);
                continue;
            }
            output.text(walk.position > 0 ? ", " : "").text(walk.label != 0 ? NAMES[walk.label] + "=" : "");
            switch (walk.kind()) {
                case Terms.TOKEN -> output.quoted(text, terms.begin(walk.term), terms.end(walk.term));
                case Terms.NODE -> output.text(NAMES[terms.name(walk.term)]).text("(");
                default -> openUnnamed(output, walk);
            }
        }
    }

    private static void openJsonObject(Utf8Output output, Terms terms, int term, byte[] text) {
        boolean isToken = terms.kind(term) == Terms.TOKEN;
        output.text(isToken ? "{\"token\":" : "{\"node\":").quoted(NAMES[terms.name(term)]);
        output.text(",\"begin\":" + terms.begin(term) + ",\"end\":" + terms.end(term));
        for (int i = 0, count = HAS_LABELS ? terms.childCount(term) : 0; i < count; ++i) {
            output.text(i == 0 ? ",\"labels\":[" : ",");
            if (terms.label(term, i) != 0) {
                output.quoted(NAMES[terms.label(term, i)]);
            } else {
                output.text("null");
            }
            output.text(i + 1 == count ? "]" : "");
        }
        output.text(isToken ? ",\"text\":" : ",\"children\":[");
        if (isToken) {
            output.quoted(text, terms.begin(term), terms.end(term));
        }
    }

    static void printJson(Utf8Output output, Walk walk, byte[] text) {
        while (walk.next()) {
            if (!walk.isEntering) {
                output.text(JSON_CLOSERS[walk.kind()]);
                continue;
            }
            output.text(walk.position > 0 ? "," : "");
            if (walk.kind() == Terms.TOKEN || walk.kind() == Terms.NODE) {
                openJsonObject(output, walk.terms, walk.term, text);
            } else {
                openUnnamed(output, walk);
            }
        }
    }
}
