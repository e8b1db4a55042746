package parsewright;

import static parsewright.Grammar.*;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** Writes what it is told as XML. It throws an {@code UncheckedIOException} if that fails. */
public final class XmlSerializer implements EventHandler {
    private final Appendable output;
    private final Map<String, String> tags = new HashMap<>();
    private CharSequence text;
    /** A start tag waits for its end, which shows whether the element is empty. */
    private boolean isOpen;

    public XmlSerializer(Appendable output) {
        this.output = output;
        for (int symbol = 0; symbol < SYMBOL_FLAGS.length; ++symbol) {
            tags.put(NAMES[symbol], PrintXml.tagOf(symbol));
        }
    }

    private void write(String piece, boolean leavesOpen) {
        try {
            output.append(piece);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        isOpen = leavesOpen;
    }

    @Override
    public void reset(CharSequence input) {
        text = input;
        write(Xml.DECLARATION, false);
    }

    @Override
    public void startNonterminal(String name, int begin) {
        write((isOpen ? "><" : "<") + tags.get(name), true);
    }

    @Override
    public void endNonterminal(String name, int end) {
        write(isOpen ? "/>" : "</" + tags.get(name) + ">", false);
    }

    @Override
    public void terminal(String name, int begin, int end) {
        startNonterminal(name, begin);
        whitespace(begin, end);
        endNonterminal(name, end);
    }

    @Override
    public void whitespace(int begin, int end) {
        if (begin < end) {
            byte[] bytes = Utf8.encode(text.subSequence(begin, end).toString());
            String escaped = Utf8Output.written(xml -> Xml.writeText(xml, bytes, 0, bytes.length, false));
            write(isOpen ? ">" + escaped : escaped, false);
        }
    }
}
