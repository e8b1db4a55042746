package parsewright;

import static parsewright.Tables.*;

import java.util.function.Consumer;

/** A token as the runtime holds it. */
final class Lexeme {
    /** In place of a kind. The scanner's failure says more. */
    static final int FAILED = NOWHERE;

    int kind;
    int begin;
    int end;
    /** The cursor of the next: an offset in the text, or an index if the tokens are listed. */
    int after;

    Lexeme set(int kind, int begin, int end, int after) {
        this.kind = kind;
        this.begin = begin;
        this.end = end;
        this.after = after;
        return this;
    }

    Lexeme assign(Lexeme other) {
        return set(other.kind, other.begin, other.end, other.after);
    }

    /** Tokens, as rows of a kind, a beginning and an end. */
    static final class Row {
        private final Numbers rows = new Numbers();

        void add(int kind, int begin, int end) {
            int row = rows.addRow(3);
            rows.items[row] = kind;
            rows.items[row + 1] = begin;
            rows.items[row + 2] = end;
        }

        void clear() {
            rows.count = 0;
        }

        Lexeme read(int index, Lexeme token) {
            int kind = rows.items[index * 3];
            int after = kind == END_TOKEN ? index : index + 1;
            return token.set(kind, rows.items[index * 3 + 1], rows.items[index * 3 + 2], after);
        }

        /** Without the end. Each takes the place of the one before. */
        void forEach(Consumer<Lexeme> visit) {
            Lexeme token = new Lexeme();
            for (int i = 0; i * 3 < rows.count; ++i) {
                if (read(i, token).kind != END_TOKEN) {
                    visit.accept(token);
                }
            }
        }
    }
}
