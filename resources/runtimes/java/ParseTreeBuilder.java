package parsewright;

/** REx's name for the builder of an LR parser. */
public final class ParseTreeBuilder extends TopDownTreeBuilder { }
