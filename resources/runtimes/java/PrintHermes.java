package parsewright;

import static parsewright.Grammar.*;

import java.util.Arrays;
import java.util.Base64;

/** Prints tokens, parse trees and abstract trees as Hermes does. */
final class PrintHermes {
    private static final boolean IS_OLD = PRINTS_OLD_HERMES_TOKENS != 0;

    private final Utf8Output output;
    private final Source source;
    private int listedCount;

    PrintHermes(Utf8Output output, Source source) {
        this.output = output;
        this.source = source;
    }

    private String base64Of(int begin, int end) {
        return Base64.getEncoder().encodeToString(Arrays.copyOfRange(source.text, begin, end));
    }

    private Utf8Output printToken(int kind, int begin, int end) {
        Landmark place = source.placeAt(begin);
        if (IS_OLD) {
            output.text("<" + NAMES[kind] + " (line " + place.line() + " col " + place.column() + ") `");
        } else {
            output.text("<" + place.resource() + ":" + place.line() + ":" + place.column() + " " + NAMES[kind] + " \"");
        }
        return output.text(base64Of(begin, end)).text(IS_OLD ? "`>" : "\">");
    }

    private void listAsJson(Lexeme token) {
        Landmark place = source.placeAt(token.begin);
        output.text(listedCount++ == 0 ? "[" : ",").text("\n    {\"terminal\": ").quoted(NAMES[token.kind]);
        output.text(", \"resource\": ").quoted(place.resource());
        output.text(", \"line\": " + place.line() + ", \"col\": " + place.column());
        output.text(", \"source_string\": \"" + base64Of(token.begin, token.end) + "\"}");
    }

    void printTokens() {
        if (IS_OLD) {
            source.tokens.forEach(this::listAsJson);
            output.text(listedCount == 0 ? "[]\n" : "\n]\n");
        } else {
            source.tokens.forEach(token -> printToken(token.kind, token.begin, token.end).text("\n"));
        }
    }

    private void open(Walk walk) {
        Terms terms = walk.terms;
        switch (walk.kind()) {
            case Terms.TOKEN -> printToken(terms.name(walk.term), terms.begin(walk.term), terms.end(walk.term));
            case Terms.NODE -> output.text("(" + NAMES[terms.name(walk.term)] + ":");
            case Terms.TEXT -> output.quoted(NAMES[terms.name(walk.term)]);
            default -> output.text(walk.kind() == Terms.LIST ? "[" : "None");
        }
    }

    void printTree(Walk walk, boolean isConcrete) {
        while (walk.next()) {
            String newLine = "\n" + "  ".repeat(walk.depth);
            boolean isNode = walk.kind() == Terms.NODE;
            if (walk.isEntering) {
                output.text(walk.position > 0 ? "," + newLine : walk.depth > 0 ? newLine : "");
                output.text(walk.label != 0 ? NAMES[walk.label] + "=" : "");
                open(walk);
            } else {
                String emptyBody = !isNode ? "" : isConcrete ? " " : "\n" + newLine;
                output.text(walk.terms.childCount(walk.term) > 0 ? newLine : emptyBody);
                output.text(isNode ? ")" : walk.kind() == Terms.LIST ? "]" : "");
            }
        }
    }
}
