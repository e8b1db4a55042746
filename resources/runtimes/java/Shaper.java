package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

/**
 * Turns the concrete tree into the one that the grammar's shapes describe.
 * Most tokens are in no tree, so the value of one is the complement of its kind until it is used.
 */
final class Shaper extends TermStack {
    // SHAPES holds triples of one of these, an operand and a count, up to DONE.
    private static final int CHILD = 0, MEMBER = 1, NODE = 2, LIST = 3, SPLICE = 4, TEXT = 5, FIELD = 7, PRESENT = 8;
    private static final int SOLE = 9, NAMED = 10, OTHERWISE = 11, APPENDED = 12, CHILDREN = 13, INNER = 14, DONE = 15;
    /** Otherwise each node is shaped as the parser gives it, and none is kept. */
    private static final boolean KEEPS_NODES = BACKTRACKS || SHAPES_INNER;
    /** Once one part in so many of the input is read, room is made for the whole tree, which saves copying it. */
    private static final int SAMPLE = 16;

    /** For a concrete tree, the flags that say which symbols to hide. Otherwise null. */
    private final int[] concreteFlags;
    /** The node that each value without a parent came from. */
    private final Numbers origins = new Numbers();
    private final Nodes nodes = new Nodes();
    /** The value of each node so far, if nodes are kept. */
    private final Numbers earlier = new Numbers();
    /** Beside each value that is such a token, its beginning and end. */
    private int[] spans = {};
    private int sampleEnd;

    Shaper(int[] concreteFlags, int inputSize) {
        this.concreteFlags = concreteFlags;
        sampleEnd = inputSize / SAMPLE;
    }

    private int termAt(int place) {
        int value = values.items[place];
        if (value < 0) {
            value = terms.add(Terms.TOKEN, ~value, spans[place * 2], spans[place * 2 + 1], 0, 0);
            values.items[place] = value;
        }
        return value;
    }

    private void gatherFrom(int kind, int name, int base) {
        for (int place = base; place < values.count; ++place) {
            termAt(place);
        }
        gather(kind, name, values.count - base);
    }

    private void pushToken(int kind, int begin, int end) {
        int row = values.count * 2;
        while (row + 2 > spans.length) {
            spans = Numbers.grown(spans);
        }
        spans[row] = begin;
        spans[row + 1] = end;
        values.push(KEEPS_NODES ? terms.add(Terms.TOKEN, kind, begin, end, 0, 0) : ~kind);
        if (end > sampleEnd) {
            sampleEnd = NOWHERE;
            terms.rows.reserve(SAMPLE + 3);
            terms.children.reserve(SAMPLE + 3);
            terms.labels.reserve(SAMPLE + 3);
        }
    }

    /** A field only labels its value, which it holds in place of a first child, until a node or a list takes it. */
    private void makeField(int label) {
        int value = values.pop();
        settle(value);
        values.push(terms.add(Terms.FIELD, label, 0, 0, value, 0));
    }

    private boolean isPresent(int value) {
        int term = terms.kind(value) == Terms.FIELD ? terms.firstChild(value) : value;
        return terms.kind(term) != Terms.NULL && (terms.kind(term) != Terms.SPLICE || terms.childCount(term) > 0);
    }

    private void gatherPresent(int size) {
        values.count -= size;
        int first = values.count;
        for (int i = first; i < first + size; ++i) {
            if (isPresent(values.items[i])) {
                values.push(values.items[i]);
            }
        }
        if (values.count == first) {
            values.push(Terms.NULL_TERM);
        } else {
            gather(Terms.LIST, 0, values.count - first);
        }
    }

    private void append() {
        int last = values.pop();
        if (isPresent(last)) {
            int whole = topValue();
            int kind = terms.kind(whole);
            if (kind != Terms.TOKEN && kind != Terms.TEXT) {
                recast(Terms.SPLICE, 0);
            }
            values.push(last);
            gather(kind == Terms.NODE ? Terms.NODE : Terms.LIST, terms.name(whole), 2);
        }
    }

    private void splice() {
        int kind = terms.kind(topValue());
        if (kind == Terms.LIST || kind == Terms.PENDING_LIST || kind == Terms.NULL) {
            recast(Terms.SPLICE, 0);
        }
    }

    /** The steps that look into the list on top. */
    private void openList(int operation, int operand) {
        int list = topValue();
        settle(list);
        if (terms.kind(list) != Terms.LIST) {
            return;
        }
        if (operation == NAMED) {
            recast(Terms.NODE, operand);
        } else if (operation == MEMBER || terms.childCount(list) == 1) {
            values.items[values.count - 1] = terms.child(list, operand);
        }
    }

    /** Pushes the value of a child of a node, or null. */
    private void pushInner(int origin, int position) {
        int node = origin;
        while (nodes.get(node, Nodes.KIND) == AS_BEFORE) {
            node = nodes.get(node, Nodes.BEGIN);
        }
        work.count = 0;
        for (int end = node; end > nodes.get(node, Nodes.FIRST); end = nodes.get(end - 1, Nodes.FIRST)) {
            if (nodes.get(end - 1, Nodes.KIND) != GIVEN_UP) {
                work.push(earlier.items[end - 1]);
            }
        }
        values.push(position < work.count ? work.items[work.count - 1 - position] : Terms.NULL_TERM);
    }

    /** The values of the node's children are those from `base` to `end`. */
    private void runStep(int step, int base, int end) {
        int operand = SHAPES[step + 1];
        switch (SHAPES[step]) {
            case CHILD -> values.push(termAt(base + operand));
            case NODE -> gather(Terms.NODE, operand, SHAPES[step + 2]);
            case LIST -> gather(Terms.LIST, operand, SHAPES[step + 2]);
            case TEXT -> gather(Terms.TEXT, operand, SHAPES[step + 2]);
            case SPLICE -> splice();
            case CHILDREN -> {
                for (int child = base; child < end; child += operand) {
                    values.push(termAt(child));
                }
                gather(Terms.LIST, 0, values.count - end);
            }
            case MEMBER, SOLE, NAMED -> openList(SHAPES[step], operand);
            case FIELD -> makeField(operand);
            case PRESENT -> gatherPresent(SHAPES[step + 2]);
            case OTHERWISE -> {
                int second = values.pop();
                int first = values.pop();
                values.push(terms.kind(first) == Terms.NULL ? second : first);
            }
            case INNER -> pushInner(base < end ? origins.items[base] : count, operand);
            case APPENDED -> append();
            default -> values.push(Terms.NULL_TERM);
        }
    }

    /** Replaces the values of a node's children, which start at `base`, by its own. */
    private void shapeParent(int production, int base) {
        int end = values.count;
        int step = PRODUCTIONS[production + PRODUCTION_SHAPE];
        if (concreteFlags != null || step == 0) {
            int left = PRODUCTIONS[production + PRODUCTION_LEFT];
            int flags = (concreteFlags != null ? concreteFlags : SYMBOL_FLAGS)[left];
            gatherFrom((flags & IS_HIDDEN) != 0 ? Terms.SPLICE : Terms.NODE, left, base);
            return;
        }
        int firstNew = terms.rows.count;
        int childCount = terms.children.count;
        lowestFlattened = firstNew;
        for (; SHAPES[step] != DONE; step += 3) {
            runStep(step, base, end);
        }
        values.items[base] = topValue();
        values.count = base + 1;
        // A shape that only passes on a value leaves nothing behind of what it made on the way.
        if (values.items[base] < firstNew && lowestFlattened == firstNew) {
            terms.rows.count = firstNew;
            terms.children.count = childCount;
            terms.labels.count = HAS_LABELS ? childCount : 0;
        }
    }

    @Override
    void add(int kind, int first, int begin, int end) {
        int base = origins.count;
        while (base > 0 && origins.items[base - 1] >= first) {
            --base;
        }
        if (kind >= TOKEN_COUNT) {
            nodeBegin = begin;
            nodeEnd = end;
            shapeParent((kind - TOKEN_COUNT) * PRODUCTION_SIZE, base);
        } else if (kind >= 0) {
            pushToken(kind, begin, end);
        } else if (kind == AS_BEFORE) {
            values.push(earlier.items[begin]);
        } else {
            values.count = base;
        }
        origins.count = base;
        if (kind != GIVEN_UP) {
            origins.push(count);
        }
        if (KEEPS_NODES) {
            earlier.push(base < values.count ? values.items[base] : Terms.NULL_TERM);
        }
        ++count;
    }

    /** What the parser is to give its nodes to. */
    Builder builder() {
        return KEEPS_NODES ? nodes : this;
    }

    Terms finish() {
        for (int i = 0; i < nodes.count; ++i) {
            add(nodes.get(i, Nodes.KIND), nodes.get(i, Nodes.FIRST), nodes.get(i, Nodes.BEGIN), nodes.get(i, Nodes.END));
        }
        gatherFrom(Terms.NODE, 0, 0);
        terms.top = topValue();
        return terms;
    }
}
