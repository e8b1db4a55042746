package parsewright;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects what it is told, and tells another handler again. */
public class TopDownTreeBuilder implements EventHandler {
    private final List<Consumer<EventHandler>> events = new ArrayList<>();

    @Override
    public void reset(CharSequence input) {
        events.clear();
        events.add(handler -> handler.reset(input));
    }

    @Override
    public void startNonterminal(String name, int begin) {
        events.add(handler -> handler.startNonterminal(name, begin));
    }

    @Override
    public void endNonterminal(String name, int end) {
        events.add(handler -> handler.endNonterminal(name, end));
    }

    @Override
    public void terminal(String name, int begin, int end) {
        events.add(handler -> handler.terminal(name, begin, end));
    }

    @Override
    public void whitespace(int begin, int end) {
        events.add(handler -> handler.whitespace(begin, end));
    }

    public void serialize(EventHandler handler) {
        events.forEach(event -> event.accept(handler));
    }
}
