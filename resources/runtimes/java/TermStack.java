package parsewright;

import static parsewright.Tables.*;

/**
 * Makes the terms of a shaped tree, on a stack of values.
 *
 * <p>A list that is built up one member at a time would be copied at each. So a splice only refers to its list,
 * and the members are gathered once, when the list is put to any other use.
 */
abstract class TermStack extends Builder {
    final Terms terms = new Terms();
    /** Those of the nodes that have no parent yet, then those that the current shape has pushed. */
    final Numbers values = new Numbers();
    final Numbers work = new Numbers();
    /** The lowest term that the current shape has flattened. */
    int lowestFlattened;
    int nodeBegin;
    int nodeEnd;

    final int topValue() {
        return values.items[values.count - 1];
    }

    /** Replaces the splices among a term's children by their members. */
    private void flatten(int term) {
        int first = terms.children.count;
        work.count = 0;
        for (int at = terms.firstChild(term), end = at + terms.childCount(term); at < end || work.count > 0;) {
            if (at == end) {
                end = work.pop();
                at = work.pop();
                continue;
            }
            int child = terms.children.items[at++];
            if (terms.kind(child) != Terms.SPLICE) {
                terms.addChild(child, HAS_LABELS ? terms.labels.items[at - 1] : 0);
                continue;
            }
            work.push(at);
            work.push(end);
            at = terms.firstChild(child);
            end = at + terms.childCount(child);
        }
        lowestFlattened = Math.min(lowestFlattened, term);
        terms.rows.items[term + Terms.FIRST_CHILD] = first;
        terms.rows.items[term + Terms.CHILD_COUNT] = terms.children.count - first;
    }

    final void settle(int term) {
        if (terms.kind(term) == Terms.PENDING_LIST) {
            flatten(term);
            terms.rows.items[term + Terms.KIND] = Terms.LIST;
        }
    }

    /** Replaces the top `size` values by a term that holds them. */
    final void gather(int kind, int name, int size) {
        int end = values.count;
        values.count -= size;
        boolean hasSplice = false;
        for (int i = values.count; i < end; ++i) {
            settle(values.items[i]);
            hasSplice |= terms.kind(values.items[i]) == Terms.SPLICE;
        }
        int firstChild = terms.children.count;
        for (int i = values.count; i < end; ++i) {
            int value = values.items[i];
            boolean isField = terms.kind(value) == Terms.FIELD;
            terms.addChild(isField ? terms.firstChild(value) : value, isField ? terms.name(value) : 0);
        }
        int own = kind == Terms.LIST && hasSplice ? Terms.PENDING_LIST : kind;
        int term = terms.add(own, name, nodeBegin, nodeEnd, firstChild, size);
        values.push(term);
        if (kind == Terms.NODE && hasSplice) {
            flatten(term);
        }
    }

    /** Replaces the top value by a term like it, of another kind. */
    final void recast(int kind, int name) {
        int old = values.pop();
        values.push(terms.add(kind, name, terms.begin(old), terms.end(old), terms.firstChild(old), terms.childCount(old)));
    }
}
