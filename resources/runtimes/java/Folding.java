package parsewright;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Folds a tree of any depth into a value.
 *
 * @param <T> what each node gives
 */
public abstract class Folding<T> {
    Folding() { }

    abstract T callUp(int number, Node node, List<T> values);

    abstract Node callDown(int number, Node node);

    /** For whatever has no method of its own, lists too. Gives the value of an only child, and otherwise null. */
    protected T up(Node node, List<T> values) {
        return values.size() == 1 ? values.get(0) : null;
    }

    /**
     * For whatever has no method of its own. Gives the node that is folded in its place, or null to pass over its
     * children.
     */
    protected Node down(Node node) {
        return node;
    }

    private Open<T> enter(Node node) {
        Node chosen = callDown(node.key(), node);
        int childCount = chosen == null ? 0 : chosen.childCount();
        return new Open<>(chosen == null ? node : chosen, childCount, new ArrayList<>(childCount));
    }

    public final T fold(Node root) {
        Deque<Open<T>> path = new ArrayDeque<>();
        for (Open<T> open = enter(root);;) {
            if (open.values().size() < open.childCount()) {
                path.push(open);
                open = enter(open.node().child(open.values().size()));
                continue;
            }
            T value = callUp(open.node().key(), open.node(), open.values());
            if (path.isEmpty()) {
                return value;
            }
            open = path.pop();
            open.values().add(value);
        }
    }

    private record Open<T>(Node node, int childCount, List<T> values) { }
}
