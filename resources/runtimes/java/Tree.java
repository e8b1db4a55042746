package parsewright;

import java.util.List;

/** The warnings are of text that the grammar let the parser leave unread. */
public record Tree(Node root, List<ParseException> warnings) { }
