package parsewright;

import static parsewright.Grammar.*;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;

/** A view of one place in a tree. Lines and columns count from 1, and a column is one character. */
public final class Node {
    private static final Kind[] KINDS = Kind.values();

    private final Source source;
    private final Terms terms;
    private final int term;

    private Node(Source source, Terms terms, int term) {
        this.source = source;
        this.terms = terms;
        this.term = term;
    }

    static Node rootOf(Source source, Terms terms) {
        return new Node(source, terms, terms.childCount(terms.top) > 0 ? terms.child(terms.top, 0) : Terms.NULL_TERM);
    }

    /** The number of a node's or a token's name, or else -1. */
    int key() {
        return terms.kind(term) <= Terms.NODE ? terms.name(term) : -1;
    }

    public Kind kind() {
        return KINDS[terms.kind(term)];
    }

    /** A node's name, or a token's. Empty for the other kinds. */
    public String name() {
        return key() < 0 ? "" : NAMES[key()];
    }

    /** The input that it covers, or the text of a constant. */
    public String text() {
        return kind() == Kind.TEXT ? NAMES[terms.name(term)] : source.slice(terms.begin(term), terms.end(term));
    }

    public int begin() {
        return source.indexAt(terms.begin(term));
    }

    public int end() {
        return source.indexAt(terms.end(term));
    }

    public int line() {
        return source.placeAt(terms.begin(term)).line();
    }

    public int column() {
        return source.placeAt(terms.begin(term)).column();
    }

    public int childCount() {
        return terms.childCount(term);
    }

    public Node child(int position) {
        return new Node(source, terms, terms.child(term, Objects.checkIndex(position, childCount())));
    }

    /** Throws a {@code NoSuchElementException} if no child has that label. */
    public Node child(String label) {
        for (int position = 0; position < childCount(); ++position) {
            if (label(position).equals(label)) {
                return child(position);
            }
        }
        throw new NoSuchElementException(name() + " has no child " + label);
    }

    public List<Node> children() {
        return IntStream.range(0, childCount()).mapToObj(this::child).toList();
    }

    /** Of a child. Empty if it has none. */
    public String label(int position) {
        int label = terms.label(term, Objects.checkIndex(position, childCount()));
        return label == 0 ? "" : NAMES[label];
    }

    /** As {@code --format json} prints it, with offsets in bytes. */
    public String toJson() {
        return Utf8Output.written(output -> PrintTree.printJson(output, new Walk(terms, term), source.text));
    }

    /** The term, as in {@code Add(Num("1"), Num("2"))}. */
    @Override
    public String toString() {
        return Utf8Output.written(output -> PrintTree.printTerm(output, new Walk(terms, term), source.text));
    }

    /** Whether it is the same place in the same tree. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Node && ((Node) other).terms == terms && ((Node) other).term == term;
    }

    @Override
    public int hashCode() {
        return term;
    }

    /** A text is a constant that an arrow of the grammar gives. */
    public enum Kind { TOKEN, NODE, LIST, TEXT, NULL }
}
