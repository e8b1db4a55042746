package parsewright;

import java.util.Arrays;

/** Walks a shaped tree of any depth. Each term is entered, and after its children left. */
final class Walk {
    final Terms terms;
    int term;
    int depth;
    boolean isEntering;
    // On entering, how many siblings came before, and its label or 0.
    int position;
    int label;
    /** For each open term, itself and the number of its children entered so far. */
    private final Numbers path = new Numbers();
    private final int[] roots;
    private int rootsEntered;

    Walk(Terms terms) {
        this.terms = terms;
        roots = new int[terms.childCount(terms.top)];
        Arrays.setAll(roots, root -> terms.child(terms.top, root));
    }

    Walk(Terms terms, int root) {
        this.terms = terms;
        roots = new int[] {root};
    }

    int kind() {
        return terms.kind(term);
    }

    /** Returns false at the end. */
    boolean next() {
        if (path.count == 0) {
            if (rootsEntered == roots.length) {
                return false;
            }
            label = 0;
            position = rootsEntered++;
            term = roots[position];
        } else {
            int parent = path.items[path.count - 2];
            if (path.items[path.count - 1] == terms.childCount(parent)) {
                path.count -= 2;
                term = parent;
                depth = path.count / 2;
                isEntering = false;
                return true;
            }
            position = path.items[path.count - 1]++;
            label = terms.label(parent, position);
            term = terms.child(parent, position);
        }
        depth = path.count / 2;
        isEntering = true;
        path.push(term);
        path.push(0);
        return true;
    }
}
