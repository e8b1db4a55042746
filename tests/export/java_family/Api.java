import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.example.Sums;

/** Uses the exports of the grammars beside it. */
final class Api {
    private Api() { }

    private static void check(String wanted, Object... found) {
        String text = String.join(" ", List.of(found).stream().map(String::valueOf).toList());
        if (!text.equals(wanted)) {
            throw new AssertionError(text + " is not " + wanted);
        }
    }

    private static <E extends RuntimeException> E thrown(Class<E> type, Runnable job) {
        try {
            job.run();
        } catch (RuntimeException error) {
            return type.cast(error);
        }
        throw new AssertionError("nothing was thrown");
    }

    private static void spansIndexWhatWasGiven() {
        String text = "\uFEFF" + "é=1 ".repeat(40) + "\r\n😀 = 23";
        Names.Node last = Names.parse(text).root().child(0).children().get(40);
        check("😀 = 23 2 1 key", text.substring(last.begin(), last.end()), last.line(), last.column(), last.label(0));
        check("23 5 true", last.child("value").text(), last.child("value").column(), last.child(1).equals(last.child(1)));
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Names.Node inBytes = Names.parse(Names.Input.of(bytes)).root().child(0).child(40);
        check("205 214", inBytes.begin(), inBytes.end());
        thrown(NoSuchElementException.class, () -> last.child("other"));
        thrown(IndexOutOfBoundsException.class, () -> last.child(2));
    }

    private static void tokensAndConcreteTrees() {
        check("Token[name=NUM, text=7, begin=5, end=6, line=2, column=2]", Names.tokenize(Names.Input.of("é =\n 7")).get(2));
        check("NUM", Names.tokenNames().get(0));
        check("class(item(\"(\", item(\"1\"), \")\"))", Names.parseConcrete(Names.Input.of("(1)")).root());
        check("1:3: no token matches \"?\"",
            thrown(Names.ParseException.class, () -> Names.tokenize(Names.Input.of("1 ?"))).getMessage());
        check("[Number, '-', Number, EOF]", Stack.tokenize(Stack.Input.of("1é-2")).stream().map(Stack.Token::name).toList());
    }

    private static void errors() {
        check("[]", Names.recognize(Names.Input.of("1")));
        var error = thrown(Names.ParseException.class, () -> Names.recognize(Names.Input.of("é=1\né )")));
        check("6 7 2 3 Optional[')'] ['=']", error.getBegin(), error.getEnd(), error.getLine(), error.getColumn(),
            error.getFound(), error.getExpectedTokens());
        check("true", thrown(Names.ParseException.class, () -> Names.parse("\uD800")).getReason().contains("\uFFFD"));
        var first = thrown(Lines.ParseException.class, () -> Lines.parse("a a; a; a; a a;"));
        check("3 14 lines", first.getColumn(), first.getLater().get(0).getColumn(), first.getRoot().orElseThrow().name());
    }

    private static void ownLexer() {
        Names.Input input = Names.Input.of("😀?é");
        check("constructor([Pair(key=\"😀\", value=toString(\"é\"))])", Names.parse(input.withLexer(tokens -> {
            tokens.add("WORD", 0, 2);
            tokens.add("'='", 2, 2);
            tokens.add("NUM", 3, 4);
        })).root());
        thrown(IllegalArgumentException.class, () -> Names.parse(input.withLexer(tokens -> tokens.add("OTHER", 0, 1))));
        thrown(IndexOutOfBoundsException.class, () -> Names.parse(input.withLexer(tokens -> tokens.add("NUM", 0, 5))));
    }

    private static void streams() {
        List<String> seen = new ArrayList<>();
        thrown(Names.ParseException.class, () -> Names.stream(Names.Input.of("1 (2) )"), new Names.Handler() {
            @Override
            public void node(String name, int begin, int end, int childCount) {
                seen.add(name + " " + begin + " " + end + " " + childCount);
            }
        }));
        check("[item 0 1 1, item 3 4 1, item 2 5 3]", seen.subList(0, 3));
        seen.clear();
        Lines.stream(Lines.Input.of("a;"), new Lines.Handler() {
            @Override
            public void token(String name, int begin, int end) {
                seen.add(name + " " + begin);
            }
        });
        check("['a' 0, ';' 1]", seen);
    }

    private static void folds() {
        check("#1|skipped 0|#3", new Names.Fold<String>() {
            @Override
            protected String up(Names.Node node, List<String> values) {
                return String.join("|", values);
            }

            @Override
            protected String upNUM(Names.Node node, List<String> values) {
                return "#" + node.text();
            }

            @Override
            protected Names.Node downPair(Names.Node node) {
                return node.child("value");
            }

            @Override
            protected Names.Node downToString_2(Names.Node node) {
                return null;
            }

            @Override
            protected String upToString_2(Names.Node node, List<String> values) {
                return "skipped " + values.size();
            }
        }.fold(Names.parse("(1) <2> k=[3]").root()));
    }

    private static void deepInputAndThreads() {
        int depth = 200_000;
        check("200004", new Names.Fold<Integer>() {
            @Override
            protected Integer up(Names.Node node, List<Integer> values) {
                return values.isEmpty() ? 1 : 1 + values.get(0);
            }
        }.fold(Names.parse("(".repeat(depth) + "1" + ")".repeat(depth)).root()));
        check("true", IntStream.range(0, 2000).parallel()
            .allMatch(count -> Names.parse("k=1 ".repeat(count % 50)).root().child(0).childCount() == count % 50));
    }

    private static void actions() {
        Object value = Sums.evaluate(Sums.Input.of("+1 +(+2 +3) +[4, 60, 5] +() +[]"));
        check("Node[value=66.0]", value);
        check("42", Stack.valueOf("é50 - (7)é- 1"));
        List<String> seen = new ArrayList<>();
        new Stack("é1 ", new Stack.EventHandler() {
            @Override
            public void startNonterminal(String name, int begin) {
                seen.add(name + " " + begin);
            }

            @Override
            public void whitespace(int begin, int end) {
                seen.add(begin + "-" + end);
            }
        }).parse_Sum_Of();
        check("[Sum-Of 0, 0-1, Term 1, 2-3]", seen);
        Stack.ParseException error = thrown(Stack.ParseException.class, () -> Stack.valueOf("(1"));
        check("2 [')']", error.getBegin(), List.of(Stack.getExpectedTokenSet(error)));
    }

    private static void rexHandlers() {
        Stack.ParseTreeBuilder builder = new Stack.ParseTreeBuilder();
        StringBuilder xml = new StringBuilder();
        new Stack("é(1)", builder).parse_Sum_Of();
        builder.serialize(new Stack.XmlSerializer(xml));
        check("<?xml version=\"1.0\" encoding=\"UTF-8\"?><Sum-Of>é<Term><TOKEN>(</TOKEN><Term><Number>1</Number></Term>"
            + "<TOKEN>)</TOKEN></Term><EOF/></Sum-Of>", xml);
    }

    private static void hermesLexerCode() {
        Words.Node root = Words.parse("um a ; #b c;").root();
        check("[Line(word=\"a\"), Raw(text=\"b c;\")] 8", root, root.child(1).child("text").begin());
        Words.Node shouted = Words.parse("a!\n b!").root();
        check("[Line(word=\"A1\"), Line(word=\"B2\")] 2", shouted, shouted.child(1).line());
    }

    public static void main(String[] arguments) {
        spansIndexWhatWasGiven();
        tokensAndConcreteTrees();
        errors();
        ownLexer();
        streams();
        folds();
        deepInputAndThreads();
        actions();
        rexHandlers();
        hermesLexerCode();
        System.out.println("done");
    }
}
