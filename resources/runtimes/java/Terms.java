package parsewright;

import static parsewright.Tables.*;

/** A shaped tree. A term is the offset of its row, and its children are a range of `children`. */
final class Terms {
    // The last three exist only while a tree is being shaped.
    static final int TOKEN = 0, NODE = 1, LIST = 2, TEXT = 3, NULL = 4, SPLICE = 5, PENDING_LIST = 6, FIELD = 7;
    /** All nulls are this one term. */
    static final int NULL_TERM = 0;
    static final int KIND = 0, NAME = 1, BEGIN = 2, END = 3, FIRST_CHILD = 4, CHILD_COUNT = 5, SIZE = 6;

    final Numbers rows = new Numbers();
    final Numbers children = new Numbers();
    /** Beside each child a name, or 0. Empty if the grammar has no labels. */
    final Numbers labels = new Numbers();
    /** The term whose children are the roots. */
    int top;

    Terms() {
        add(NULL, 0, 0, 0, 0, 0);
    }

    int add(int kind, int name, int begin, int end, int firstChild, int childCount) {
        int term = rows.addRow(SIZE);
        int[] items = rows.items;
        items[term + KIND] = kind;
        items[term + NAME] = name;
        items[term + BEGIN] = begin;
        items[term + END] = end;
        items[term + FIRST_CHILD] = firstChild;
        items[term + CHILD_COUNT] = childCount;
        return term;
    }

    void addChild(int child, int label) {
        children.push(child);
        if (HAS_LABELS) {
            labels.push(label);
        }
    }

    int kind(int term) {
        return rows.items[term + KIND];
    }

    int name(int term) {
        return rows.items[term + NAME];
    }

    int begin(int term) {
        return rows.items[term + BEGIN];
    }

    int end(int term) {
        return rows.items[term + END];
    }

    int firstChild(int term) {
        return rows.items[term + FIRST_CHILD];
    }

    int childCount(int term) {
        return rows.items[term + CHILD_COUNT];
    }

    int child(int term, int position) {
        return children.items[firstChild(term) + position];
    }

    int label(int term, int position) {
        return HAS_LABELS ? labels.items[firstChild(term) + position] : 0;
    }
}
