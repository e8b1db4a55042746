package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.List;

/** One run of the grammar over an input, with whichever machine it has. */
final class Run {
    final Source source;
    final Failure outcome;
    /** Null unless a tree was asked for, and the input was accepted or the parser recovered from all its errors. */
    Terms terms;

    /** The builder may be null. */
    Run(Source source, Builder nodes) {
        this.source = source;
        Failure lexical = LISTS_TOKENS || HAS_LEXER_CODE != 0 ? listTokens(source) : new Failure();
        // if TRACE
        if (!lexical.isOk() && source.isTraced) {
            openTracer().close(lexical);
        }
        // end if
        outcome = lexical.isOk() ? runOnTokens(nodes) : lexical;
    }

    /** For a concrete tree, `concreteFlags` says which symbols to hide. Otherwise it is null. */
    static Run shaping(Source source, int[] concreteFlags) {
        Shaper shaper = new Shaper(concreteFlags, source.text.length);
        Run run = new Run(source, shaper.builder());
        run.terms = run.outcome.hasTree() ? shaper.finish() : null;
        return run;
    }

    /** Gives the source its tokens, unless it has them. Returns the lexical error at which they stop, if any. */
    static Failure listTokens(Source source) {
        if (source.tokens == null && source.lexicalError == null) {
            Failure failure = lex(source);
            source.lexicalError = failure.isOk() ? null : failure.withoutExpectation();
        }
        return source.lexicalError != null ? source.lexicalError : new Failure();
    }

    private static Failure lex(Source source) {
        // if LEXER_CODE
        if (HAS_LEXER_CODE != 0) {
            return new HostScanner(source, LEXER_CODE.get()).listTokens();
        }
        // end if
        TokenScanner scanner = new TokenScanner(source.text, null);
        source.tokens = new Lister(scanner).listAll();
        return scanner.failure;
    }

    /** Throws the first error. */
    List<ParseException> warnings() {
        return ParseException.warningsOf(source, outcome, terms);
    }

    /** Throws the first error. */
    Tree tree() {
        List<ParseException> warnings = warnings();
        return new Tree(Node.rootOf(source, terms), warnings);
    }

    private TokenScanner openScanner() {
        return new TokenScanner(source.text, source.tokens);
    }

    private static void drive(TokenScanner scanner, Builder nodes) {
        // if LR
        if (STATE_COUNT > 0) {
            new LrDriver(scanner, nodes).parse();
        }
        // end if
        // if TOP_DOWN
        if (STATE_COUNT == 0) {
            TopDown.parse(scanner, nodes);
        }
        // end if
    }

    /** Goes over the input again, and notes what is looked for at the error. */
    private void collectExpected(Failure failure) {
        TokenScanner scanner = openScanner();
        scanner.collectFrom(failure.begin);
        drive(scanner, null);
        // The end of the input is listed last.
        for (int i = 1; i <= TOKEN_COUNT; ++i) {
            if (scanner.collected[i % TOKEN_COUNT] == ScannerState.EXPECTED) {
                failure.expect(i % TOKEN_COUNT);
            }
        }
    }

    /** A run that succeeds should not pay for this, so it takes a second one. */
    private void findExpected(Failure first) {
        if (first.wantsExpected() && (START != 0 || WHITESPACE_START != 0 || FIRST_PEEK != NOWHERE)) {
            collectExpected(first);
        }
        // if LR
        Failure wanted = first.expected.isEmpty() && first.wantsExpected() ? first : first.later;
        if (wanted != null) {
            new LrDriver(openScanner(), null).findExpected(wanted);
        }
        // end if
        for (Failure failure = first; failure != null; failure = failure.later) {
            if (failure.wantsExpected() && failure.expected.isEmpty()) {
                failure.status = Failure.DEAD_END;
            }
        }
    }

    /** The first lexical error, if there is one. */
    private Failure checkTokens() {
        TokenScanner scanner = openScanner();
        Lexeme token = new Lexeme();
        do {
            scanner.scan(token, 0);
        } while (token.kind != END_TOKEN && token.kind != Lexeme.FAILED);
        return scanner.failure;
    }

    /** Where the first thing is that a parser left unread, blanks and skipped text aside. */
    private static int firstUnread(TokenScanner scanner, int cursor) {
        byte[] text = scanner.text;
        if (STATE_COUNT == 0 && (scanner.tokens != null || !IS_CONTEXTUAL)) {
            Lexeme token = new Lexeme().set(0, cursor, cursor, cursor);
            scanner.setQueue(ScannerState.NO_QUEUE);
            scanner.failure = new Failure();
            scanner.scan(token, 0);
            return token.kind == END_TOKEN ? text.length : token.begin;
        }
        int at = cursor;
        while (at < text.length && (text[at] == ' ' || text[at] >= '\t' && text[at] <= '\r')) {
            ++at;
        }
        return at;
    }

    // if TRACE
    private ScanTracer openTracer() {
        // if LR
        if (source.isTraced && STATE_COUNT > 0) {
            return new LrTracer(source.text);
        }
        // end if
        // if TOP_DOWN
        if (source.isTraced && STATE_COUNT == 0) {
            return new TopDownTracer(source.text);
        }
        // end if
        return null;
    }

    // end if
    private Failure runOnTokens(Builder nodes) {
        TokenScanner scanner = openScanner();
        int size = source.text.length;
        // if TRACE
        scanner.tracer = openTracer();
        // end if
        drive(scanner, nodes);
        Failure failure = scanner.failure;
        // if TRACE
        if (scanner.tracer != null) {
            scanner.tracer.close(failure);
            scanner.tracer = null;
        }
        // end if
        if (failure.isOk()) {
            failure.begin = ACCEPTS_PREFIX ? firstUnread(scanner, failure.begin) : size;
            failure.end = ACCEPTS_PREFIX ? failure.end : size;
        }
        if (LEXES_WHOLE_INPUT && source.tokens == null && (!failure.isOk() || failure.begin < size)) {
            Failure lexical = checkTokens();
            if (!lexical.isOk() && (lexical.begin != failure.begin || lexical.status != failure.status)) {
                return lexical.withoutExpectation();
            }
        }
        boolean isAtEnd = failure.status == Failure.UNEXPECTED_TOKEN && failure.subject == END_TOKEN;
        if (isAtEnd && source.tokens == null && failure.begin == failure.end && failure.begin < size) {
            // The input might have ended there for another caller of the rule.
            failure.status = Failure.NO_TOKEN;
            ++failure.end;
        }
        findExpected(failure);
        return failure;
    }
}
