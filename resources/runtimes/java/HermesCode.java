package parsewright;

import static parsewright.Grammar.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;

/** What Hermes's lexer code sees, under Hermes's names. */
abstract class HermesCode {
    static void emit(LexerContext context, TerminalIdentifier terminal, String text, int line, int col) {
        if (terminal != null) {
            context.terminals.add(new Terminal(terminal.id(), terminal.string(), text, context.resource, line, col));
        }
    }

    /** The first is `default_action`. */
    abstract void callFunction(int number, LexerContext context, TerminalIdentifier terminal, String text, int line,
        int col);

    abstract TerminalIdentifier identifierOf(int kind);

    abstract Object callInit();

    abstract void callDestroy(Object context);

    abstract List<Terminal> callPostFilter(List<Terminal> terminals);

    /** A kind of token. */
    interface TerminalIdentifier {
        int id();

        default String string() {
            return NAMES[id()];
        }
    }

    /** The state of one run of the lexer. */
    static final class LexerContext {
        final Stack<String> stack = new Stack<>();
        final List<Terminal> terminals = new ArrayList<>();
        String resource;
        /** What `init` gave. */
        Object context;
    }

    /** A token that the code has given. */
    static final class Terminal {
        // Where the match was that it came from.
        int begin;
        int end;
        private final int id;
        private final String name;
        private final String text;
        private final Landmark place;

        Terminal(int id, String name, String text, String resource, int line, int col) {
            this.id = id;
            this.name = name;
            this.text = text;
            place = new Landmark(0, line, col, resource);
        }

        int getId() {
            return id;
        }

        String getTerminalStr() {
            return name;
        }

        String getSourceString() {
            return text;
        }

        String getResource() {
            return place.resource();
        }

        int getLine() {
            return place.line();
        }

        int getColumn() {
            return place.column();
        }
    }
}
