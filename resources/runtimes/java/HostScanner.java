package parsewright;

import static parsewright.Grammar.*;
import static parsewright.Tables.*;

import java.util.Arrays;
import java.util.List;

/** Runs Hermes's lexer code while the input is cut into tokens. Its modes are those on the stack that the code sees. */
final class HostScanner extends TokenScanner {
    private final Source source;
    private final HermesCode code;
    private final HermesCode.LexerContext context = new HermesCode.LexerContext();

    HostScanner(Source source, HermesCode code) {
        super(source.text, null);
        this.source = source;
        this.code = code;
        context.resource = source.resource;
        context.stack.push(MODE_NAMES[0]);
    }

    @Override
    boolean changeMode(int change, int target) {
        if (change != PUSH_MODE) {
            context.stack.pop();
        }
        if (change != POP_MODE) {
            context.stack.push(MODE_NAMES[target / MODE_SIZE]);
        }
        return !context.stack.isEmpty();
    }

    /**
     * Makes the calls of the rule that has just won. LEXER_CALLS has an offset for each rule, and one for the end,
     * of pairs of a function and whether it takes one of the rule's tokens.
     */
    private void callFunctions(Lister lister) {
        for (int call = LEXER_CALLS[lister.rule], count = 0; call < LEXER_CALLS[lister.rule + 1]; call += 2) {
            boolean hasToken = LEXER_CALLS[call + 1] != 0;
            Lexeme token = hasToken ? lister.tokens.read(count++, new Lexeme()) : lister.match;
            Landmark place = source.placeAt(token.begin);
            int before = context.terminals.size();
            code.callFunction(LEXER_CALLS[call], context, hasToken ? code.identifierOf(token.kind) : null,
                source.slice(token.begin, token.end), place.line(), place.column());
            for (int i = before; i < context.terminals.size(); ++i) {
                HermesCode.Terminal given = context.terminals.get(i);
                given.begin = token.begin;
                given.end = given.getSourceString().isEmpty() ? token.begin : token.end;
            }
        }
    }

    private boolean isAsWritten(HermesCode.Terminal terminal) {
        Landmark place = source.placeAt(terminal.begin);
        return terminal.getSourceString().equals(source.slice(terminal.begin, terminal.end))
            && terminal.getLine() == place.line() && terminal.getColumn() == place.column();
    }

    private void giveToSource(List<HermesCode.Terminal> terminals) {
        if (!terminals.stream().allMatch(this::isAsWritten)) {
            source.makeUp(terminals.stream().map(given -> new Source.Listed(Input.kindOf(given.getTerminalStr()),
                Utf8.encode(given.getSourceString()), given.getLine(), given.getColumn(), given.getResource())).toList());
            return;
        }
        source.tokens = new Lexeme.Row();
        for (HermesCode.Terminal given : terminals) {
            source.tokens.add(Input.kindOf(given.getTerminalStr()), given.begin, given.end);
        }
        source.tokens.add(END_TOKEN, text.length, text.length);
    }

    Failure listTokens() {
        Lister lister = new Lister(this);
        context.context = code.callInit();
        for (int at = 0; at != NOWHERE;) {
            mode = Arrays.asList(MODE_NAMES).indexOf(context.stack.peek()) * MODE_SIZE;
            if (mode < 0) {
                throw new IllegalStateException("the grammar has no mode named " + context.stack.peek());
            }
            lister.tokens.clear();
            at = lister.listMatch(at);
            if (at != NOWHERE) {
                callFunctions(lister);
            }
        }
        code.callDestroy(context.context);
        if (failure.isOk()) {
            giveToSource(code.callPostFilter(context.terminals));
        }
        return failure;
    }
}
