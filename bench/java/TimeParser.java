import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.atn.PredictionMode;

/** Takes a parser's name, a file and a number of rounds. Prints the seconds from string to tree, for each round. */
final class TimeParser {
    private static final Map<String, Function<String, Object>> PARSERS = Map.of(
        "export json", text -> json.parse(text).root(),
        "export clike", text -> clike.parse(text).root(),
        "ANTLR json", text -> quick(new JsonParser(new CommonTokenStream(new JsonLexer(CharStreams.fromString(text)))))
            .start(),
        "ANTLR clike", text -> quick(new ClikeParser(new CommonTokenStream(new ClikeLexer(CharStreams.fromString(text)))))
            .start());

    private TimeParser() { }

    /** ANTLR's fastest setting, which is enough for these grammars. */
    private static <P extends Parser> P quick(P parser) {
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setErrorHandler(new BailErrorStrategy());
        return parser;
    }

    public static void main(String[] arguments) throws IOException {
        String text = Files.readString(Path.of(arguments[1]));
        for (int round = Integer.parseInt(arguments[2]); round > 0; --round) {
            long start = System.nanoTime();
            Objects.requireNonNull(PARSERS.get(arguments[0]).apply(text));
            System.out.println((System.nanoTime() - start) / 1e9);
        }
    }
}
