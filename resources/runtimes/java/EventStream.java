package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.List;

/** Gives the concrete tree to a handler, each node after its children, and keeps none. */
final class EventStream extends Builder {
    private final Source source;
    private final Handler handler;
    /** For each node without a parent, its index and how many children it gives that parent. */
    private final Numbers orphans = new Numbers();

    private EventStream(Source source, Handler handler) {
        this.source = source;
        this.handler = handler;
    }

    /** Returns the warnings, or throws the first error. */
    static List<ParseException> give(Source source, Handler handler) {
        EventStream events = new EventStream(source, handler);
        if (!BACKTRACKS) {
            return new Run(source, events).warnings();
        }
        // Such a parser may take nodes back, so none is certain before the end.
        Run run = Run.shaping(source, SYMBOL_FLAGS);
        List<ParseException> warnings = run.warnings();
        Terms terms = run.terms;
        for (Walk walk = new Walk(terms); walk.next();) {
            if (!walk.isEntering) {
                int term = walk.term;
                events.tell(terms.name(term), terms.begin(term), terms.end(term), terms.childCount(term));
            }
        }
        return warnings;
    }

    /** Returns how many children they give. */
    private int takeFrom(int first) {
        int childCount = 0;
        for (; orphans.count > 0 && orphans.items[orphans.count - 2] >= first; orphans.count -= 2) {
            childCount += orphans.items[orphans.count - 1];
        }
        return childCount;
    }

    /** Those from `first` on will have one parent. One entry stands for them all, so a loop takes no memory. */
    void joinSiblings(int first) {
        if (count > first) {
            int childCount = takeFrom(first);
            orphans.push(first);
            orphans.push(childCount);
        }
    }

    @Override
    void add(int kind, int first, int begin, int end) {
        int childCount = takeFrom(first);
        if (kind == GIVEN_UP) {
            if (childCount > 0) {
                handler.discard(childCount);
            }
            return;
        }
        int symbol = kind < TOKEN_COUNT ? kind : PRODUCTIONS[(kind - TOKEN_COUNT) * PRODUCTION_SIZE + PRODUCTION_LEFT];
        boolean isShown = kind < TOKEN_COUNT || (SYMBOL_FLAGS[symbol] & IS_HIDDEN) == 0;
        orphans.push(count++);
        orphans.push(isShown ? 1 : childCount);
        if (isShown) {
            tell(symbol, begin, end, childCount);
        }
    }

    private void tell(int symbol, int begin, int end, int childCount) {
        if (symbol < TOKEN_COUNT) {
            handler.token(NAMES[symbol], source.indexAt(begin), source.indexAt(end));
        } else {
            handler.node(NAMES[symbol], source.indexAt(begin), source.indexAt(end), childCount);
        }
    }
}
