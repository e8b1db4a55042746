package parsewright;

import static parsewright.Grammar.*;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** The main program. It prints and exits as `parsewright-cli parse` does. */
final class Program {
    private static final int FINE = 0, WRONG_INPUT = 1, WRONG_USE = 2;

    private final Utf8Output output = new Utf8Output(new FileOutputStream(FileDescriptor.out), 65536);
    private final Utf8Output errors = new Utf8Output(System.err, 65536);
    private final List<String> inputs = new ArrayList<>();
    /** Runs the user's actions. Null if there are none. */
    private final Consumer<Source> act;
    private String format = FORMATS[0];
    private boolean indents;
    private boolean isQuiet;
    private boolean readsTokens;

    Program(Consumer<Source> act) {
        this.act = act;
    }

    private void report(String message, Source whole, int begin, int end) {
        Source.Origin origin = whole.originOf(begin);
        Source source = origin.source();
        Landmark place = source.placeAt(origin.offset());
        errors.text(PrintFailure.printable(source.isMadeUp ? place.resource() : source.name));
        errors.text(":" + place.line() + ":" + place.column() + ": " + PrintFailure.printable(message) + "\n");
        if (!source.isMadeUp) {
            int at = origin.offset();
            errors.text(PrintFailure.excerptOf(source.text, place.column(), at, at + end - begin));
        }
    }

    private void printTree(Run run) {
        Walk walk = new Walk(run.terms);
        byte[] text = run.source.text;
        switch (format) {
            // if XML
            case "xml" -> PrintXml.print(output, walk, text, run.outcome.end, indents);
            // end if
            // if HERMES
            case "hermes-tree", "hermes-ast" -> new PrintHermes(output, run.source).printTree(walk, isConcrete());
            // end if
            // if TMETA
            case "tmeta" -> PrintTmeta.printTree(output, walk, text);
            // end if
            case "json" -> PrintTree.printJson(output, walk, text);
            default -> PrintTree.printTerm(output, walk, text);
        }
        output.text("xml".equals(format) ? "" : "\n");
    }

    private Failure printTokens(Source source) {
        Failure lexical = Run.listTokens(source);
        // if HERMES
        // Part of a list would pass for the whole.
        if (lexical.isOk()) {
            new PrintHermes(output, source).printTokens();
        }
        // end if
        // if TMETA
        PrintTmeta.printTokens(output, source);
        // end if
        return lexical.isOk() ? lexical.set(Failure.OK, 0, source.text.length, 0) : lexical;
    }

    private boolean isConcrete() {
        return "xml".equals(format) || "hermes-tree".equals(format);
    }

    /** They take a run of their own, and only one run is traced. */
    private void runActions(Source source) {
        source.isTraced = false;
        boolean acts = act != null && new Run(source, null).outcome.hasTree();
        source.isTraced = true;
        if (acts) {
            act.accept(source);
            source.isTraced = false;
        }
    }

    private Failure print(Source source) {
        if (!isQuiet && format.endsWith("tokens")) {
            return printTokens(source);
        }
        runActions(source);
        Run run = isQuiet ? new Run(source, null) : Run.shaping(source, isConcrete() ? SYMBOL_FLAGS : null);
        if (run.terms != null) {
            printTree(run);
        }
        return run.outcome;
    }

    private Source open(String argument) {
        boolean isLiteral = argument.length() >= 2 && argument.startsWith("{") && argument.endsWith("}");
        Source source = isLiteral ? new Source(argument.substring(1, argument.length() - 1))
            : InputFiles.read(argument, "-".equals(argument) ? "<stdin>" : argument);
        // if INCLUSION
        source = readsTokens ? source : new SplicedSource(source);
        // end if
        return readsTokens ? new TokenListReader(source).read() : source;
    }

    private int runOn(String argument) {
        try {
            Source source = open(argument);
            Failure outcome = print(source);
            output.flush();
            for (Failure problem : PrintFailure.problemsOf(outcome, source.text)) {
                String message = (outcome.isOk() ? "warning: " : "error: ") + PrintFailure.messageOf(problem, source.text);
                report(message, source, problem.begin, problem.end);
            }
            return outcome.isOk() ? FINE : WRONG_INPUT;
        } catch (InputFiles.Fault fault) {
            report("error: " + fault.getMessage(), fault.source, fault.begin, fault.end);
            return WRONG_INPUT;
        } catch (UncheckedIOException error) {
            errors.text("error: " + PrintFailure.printable(error.getMessage()) + "\n");
            return WRONG_USE;
        } catch (OutOfMemoryError error) {
            errors.text("error: " + MESSAGES[Failure.OUT_OF_MEMORY] + "\n");
            return WRONG_INPUT;
        } finally {
            errors.flush();
        }
    }

    /** Returns whether they are understood, and name an input. */
    private boolean readArguments(Iterator<String> words) {
        while (words.hasNext()) {
            String word = words.next();
            switch (word) {
                case "--format" -> format = words.hasNext() ? words.next() : "";
                case "-i", "--indent" -> indents = true;
                case "--quiet" -> isQuiet = true;
                case "--tokens" -> readsTokens = true;
                default -> {
                    if (word.startsWith("--format=")) {
                        format = word.substring("--format=".length());
                    } else {
                        inputs.add(word);
                    }
                }
            }
        }
        return !inputs.isEmpty() && Arrays.asList(FORMATS).contains(format)
            && inputs.stream().noneMatch(input -> input.startsWith("-") && input.length() > 1);
    }

    /** Returns the exit status. */
    int run(String name, String[] arguments) {
        if (!readArguments(Arrays.asList(arguments).iterator())) {
            errors.text("usage: java " + name + " [-i] [--format " + String.join("|", FORMATS) + "]");
            errors.text(" [--quiet] [--tokens] INPUT...\nINPUT is a file, - for standard input, or {literal text}.\n");
            errors.flush();
            return WRONG_USE;
        }
        int worst = FINE;
        for (String input : inputs) {
            worst = Math.max(worst, runOn(input));
        }
        return worst;
    }
}
