package parsewright;

import static parsewright.Grammar.*;

/**
 * Finds the places of the user's actions in the concrete tree, and gives them in the order of the text.
 *
 * <p>Each rule with actions has a script: the rule as it is written, with forks for its choices. Matching a node's
 * children against it tells which actions were passed.
 */
final class Cues {
    // The subject of the last is an action's number, and that of the others a term.
    static final int TOKEN = 0, ENTER = 1, LEAVE = 2, ACTION = 3;
    // SCRIPTS begins with an offset for each symbol, or 0. A script is its number of steps, and then pairs of one
    // of these and an operand. FORK goes on, or failing that to its operand.
    private static final int SYMBOL = 0, ACT = 1, FORK = 2, JUMP = 3, DONE = 4;

    int cue;
    int subject;
    private final Terms terms;
    /** Pairs of a cue and its subject, the next one last. */
    private final Numbers agenda = new Numbers();
    /** While a script is matched: the same, in order. */
    private final Numbers trail = new Numbers();
    /** For each open fork a step, a child and the trail's length. */
    private final Numbers forks = new Numbers();
    /** A bit for each step and child at which a fork has been tried. */
    private final Numbers tried = new Numbers();

    /** The terms are those of a concrete tree. */
    Cues(Terms terms) {
        this.terms = terms;
        planChildren(terms.top);
    }

    private void pushTermCue(Numbers numbers, int term) {
        numbers.push(terms.kind(term) == Terms.TOKEN ? TOKEN : ENTER);
        numbers.push(term);
    }

    private void planChildren(int parent) {
        for (int i = terms.childCount(parent) - 1; i >= 0; --i) {
            pushTermCue(agenda, terms.child(parent, i));
        }
    }

    private boolean isFirstTry(long bit) {
        int word = (int) (bit / 32);
        while (tried.count <= word) {
            tried.push(0);
        }
        int before = tried.items[word];
        tried.items[word] |= 1 << bit % 32;
        return tried.items[word] != before;
    }

    /** Fills the trail by the first way through the script that takes all the children, if there is one. */
    private boolean matchScript(int script, int parent) {
        trail.count = 0;
        forks.count = 0;
        tried.count = 0;
        for (int at = 0, taken = 0;;) {
            int operation = SCRIPTS[script + at * 2 + 1];
            int operand = SCRIPTS[script + at * 2 + 2];
            boolean hasChild = taken < terms.childCount(parent);
            if (operation == SYMBOL && hasChild && terms.name(terms.child(parent, taken)) == operand) {
                pushTermCue(trail, terms.child(parent, taken++));
                ++at;
            } else if (operation == ACT) {
                trail.push(ACTION);
                trail.push(operand);
                ++at;
            } else if (operation == FORK && isFirstTry((long) taken * SCRIPTS[script] + at)) {
                forks.push(operand);
                forks.push(taken);
                forks.push(trail.count);
                ++at;
            } else if (operation == JUMP) {
                at = operand;
            } else if (operation == DONE && !hasChild) {
                return true;
            } else if (forks.count > 0) {
                trail.count = forks.pop();
                taken = forks.pop();
                at = forks.pop();
            } else {
                return false;
            }
        }
    }

    private void planNode(int term) {
        int script = SCRIPTS.length > 0 ? SCRIPTS[terms.name(term)] : 0;
        agenda.push(LEAVE);
        agenda.push(term);
        if (script == 0 || !matchScript(script, term)) {
            planChildren(term);
            return;
        }
        for (int i = trail.count; i > 0; i -= 2) {
            agenda.push(trail.items[i - 2]);
            agenda.push(trail.items[i - 1]);
        }
    }

    /** Sets the cue and its subject. Returns false at the end. */
    boolean next() {
        if (agenda.count == 0) {
            return false;
        }
        subject = agenda.pop();
        cue = agenda.pop();
        if (cue == ENTER) {
            planNode(subject);
        }
        return true;
    }
}
