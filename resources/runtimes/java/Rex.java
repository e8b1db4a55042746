package parsewright;

import static parsewright.Grammar.*;

import java.util.function.IntConsumer;

/** What REx's parsers offer: a handler, and actions that see the last token. */
final class Rex {
    private final EventHandler handler;
    /** The handler has been told of the input up to here. */
    private int done;

    /** The handler may be null. */
    Rex(EventHandler handler) {
        this.handler = handler != null ? handler : new EventHandler() { };
    }

    private void skipTo(int index) {
        if (index > done) {
            handler.whitespace(done, index);
            done = index;
        }
    }

    /** The tokens may be null. Throws the first error. */
    void parse(CharSequence input, Lexeme.Row tokens, TokenSink noteToken, IntConsumer action) {
        Source source = new Source(input.toString());
        source.tokens = tokens;
        Run run = Run.shaping(source, ACTION_SYMBOL_FLAGS);
        run.warnings();
        Terms terms = run.terms;
        handler.reset(input);
        for (Cues cues = new Cues(terms); cues.next();) {
            if (cues.cue == Cues.ACTION) {
                action.accept(cues.subject);
                continue;
            }
            int term = cues.subject;
            String name = NAMES[terms.name(term)];
            // The root holds the whitespace around it.
            boolean isRoot = term == terms.child(terms.top, 0);
            int begin = isRoot ? 0 : source.indexAt(terms.begin(term));
            int end = source.indexAt(isRoot ? run.outcome.end : terms.end(term));
            skipTo(cues.cue == Cues.LEAVE ? end : begin);
            if (cues.cue == Cues.TOKEN) {
                done = end;
                noteToken.add(name, begin, end);
                handler.terminal(name, begin, end);
            } else if (cues.cue == Cues.ENTER) {
                handler.startNonterminal(name, begin);
            } else {
                handler.endNonterminal(name, end);
                handler.nonterminal(name, begin, end, terms.childCount(term));
            }
        }
    }
}
