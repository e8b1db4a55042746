package parsewright;

/** What a parser gives the nodes of the concrete tree to, in post-order. */
abstract class Builder {
    /** The kind of a node over others that do not count. */
    static final int GIVEN_UP = -1;
    /** The kind of a node that stands for the earlier one whose index is its beginning. */
    static final int AS_BEFORE = -2;

    /** Of the nodes so far. A parser that goes back lowers it. */
    int count;

    /** The kind is a token, or the number of tokens plus a production. `first` is the first node of the subtree. */
    abstract void add(int kind, int first, int begin, int end);

    /** Keeps the nodes, so a subtree is a range of them. */
    static final class Nodes extends Builder {
        static final int KIND = 0, FIRST = 1, BEGIN = 2, END = 3, SIZE = 4;

        private final Numbers rows = new Numbers();

        @Override
        void add(int kind, int first, int begin, int end) {
            rows.count = count++ * SIZE;
            int row = rows.addRow(SIZE);
            rows.items[row + KIND] = kind;
            rows.items[row + FIRST] = first;
            rows.items[row + BEGIN] = begin;
            rows.items[row + END] = end;
        }

        int get(int node, int field) {
            return rows.items[node * SIZE + field];
        }
    }
}
