"""Uses exported Python modules as their users would. $PARSEWRIGHT_CLI is the program that exports them."""

import doctest
import importlib
import io
import os
import pickle
import subprocess
import sys
import tempfile
import traceback
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from unittest.mock import Mock

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
EXAMPLES = ROOT / "resources/examples"
MANUAL = ROOT / "docs/export-python.md"
CORPUS = Path(os.environ.get("PARSEWRIGHT_CORPUS") or ROOT.parent / "shared/corpus")


class ExportTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        sys.path.append(str(self.folder))
        self.addCleanup(sys.path.pop)

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def command(self, *words: str | Path, status: int = 0) -> str:
        done = subprocess.run(words, cwd=self.folder, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def export(self, grammar: Path, *options: str | Path) -> None:
        self.command(os.environ["PARSEWRIGHT_CLI"], "export", grammar, "--target=python", "-o.", *options)

    def load(self, grammar: Path, *options: str) -> Any:
        self.export(grammar, *options)
        sys.modules.pop(grammar.stem, None)
        importlib.invalidate_caches()
        return importlib.import_module(grammar.stem)

    def manual_grammar(self) -> Path:
        text = MANUAL.read_text(encoding="utf-8")
        return self.write("sums.pwg", text.partition("```pwg\n")[2].partition("```")[0])

    def test_the_manuals_examples_run(self) -> None:
        self.load(EXAMPLES / "calc.pwg")
        self.load(self.manual_grammar())
        failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
        self.assertEqual(failed, 0)
        self.assertGreater(attempted, 15)

    def test_offsets_index_what_was_given(self) -> None:
        grammar = "%token W /\\pL+/\n%skip /\\s+/\ns : first=W rest=W* -> S(first=first, ...rest) ;"
        words = self.load(self.write("words.pwg", grammar))
        text = "\ufeff" + "é𝐀" * 300 + "\n b ü"
        for given, last in (text, "ü"), (text.encode(), "ü".encode()):
            root = words.parse(given).root
            self.assertEqual(given[root[2].begin : root[2].end], last)
            self.assertEqual(root[2].place, ("<text>", 2, 4))
            self.assertIs(root["first"], root[0])
        self.assertEqual(words.parse(text, tokens=[(words.TokenKind.W, 605, 606)]).root[0].text, "ü")
        self.assertRaises(ValueError, words.parse, text, tokens=[(words.TokenKind.W, 605, 607)])
        self.assertEqual([token.begin for token in words.tokenize(text)], [1, 603, 605])
        with self.assertRaises(words.ParseError) as caught:
            words.parse("é ?")
        copy = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual(str(copy), '<text>:1:3: no token matches "?"; expected W, end of input')
        self.assertEqual((copy.begin, copy.end), (2, 3))

    def test_deep_input_needs_no_stack(self) -> None:
        grammar = "e : '(' x=e ')' @python {{ $$ = $x + 1 }} | 'n' @python {{ $$ = 0 }} ;"
        deep = self.load(self.write("deep.pwg", grammar))
        text = "(" * 20000 + "n" + ")" * 20000
        depth = type("Depth", (deep.Fold,), {"up_e": lambda _, node, *parts: parts[1:] and parts[1] + 1 or 1})
        self.assertEqual(depth().fold(deep.parse(text).root), 20001)
        with ThreadPoolExecutor() as threads:
            self.assertEqual(list(threads.map(deep.evaluate, [text, "((n))", text])), [20000, 2, 20000])
        self.assertRaisesRegex(TypeError, "up_E", type, "Typo", (deep.Fold,), {"up_E": print})

    def test_events_are_the_concrete_tree(self) -> None:
        grammar = self.write("events.pwg", "s : list(t, ',') -> null ; t : 'é' 'b'* ;")
        for algorithm in "lalr", "ll", "peg":
            handler = Mock()
            self.load(grammar, "--algorithm", algorithm).stream("ébb,é", handler)
            heard = [args[0].text if name == "token" else args for name, args, _ in handler.mock_calls]
            self.assertEqual(heard, [*"ébb", ("t", 0, 3, 3), *",é", ("t", 4, 5, 1), ("s", 0, 5, 3)])

    def test_faults_in_actions_point_at_the_grammar(self) -> None:
        lines = [
            "%prolog @python {{",
            "Node = Scanner = 'mine'",
            "}}",
            "s : 'a' @python {{ $$ = Node + Scanner }}",
            "  | 'b' @python {{ x = 1",
            "    $$ = x // 0 }} ;",
        ]
        faulty = self.load(self.write("faulty.pwg", "\r\n".join(lines)))
        self.assertEqual((faulty.evaluate("a"), faulty.Scanner), ("minemine", "mine"))
        with ThreadPoolExecutor() as threads:
            error = threads.submit(faulty.evaluate, "b").exception()
        assert isinstance(error, ZeroDivisionError)
        self.assertEqual(tuple(traceback.extract_tb(error.__traceback__)[-1])[:3], ("faulty.pwg", 6, "s"))
        with self.assertRaises(SyntaxError) as caught:
            self.load(self.write("broken.pwg", "s : 'a'\n\n  @python {{\n\tx = 1\n\ty = = 2\n}} ;"))
        self.assertEqual((caught.exception.filename, caught.exception.lineno), ("broken.pwg", 5))

    def test_rex_actions_see_rexs_class(self) -> None:
        module = self.load(HERE / "Pair.ebnf", "--actions", "calc")
        self.assertEqual(module.DEFAULT.said, ["y", "x"])
        parser = module.Pair(" é, b", handler := Mock())
        parser.parse_Two_words()
        self.assertEqual(parser.said, ["b", "é"])
        self.assertEqual(
            [(name, *args) for name, args, _ in handler.mock_calls],
            [
                ("reset", " é, b"),
                ("startNonterminal", "Two-words", 0),
                ("whitespace", 0, 1),
                ("terminal", "Word", 1, 2),
                ("startNonterminal", "Rest", 2),
                ("terminal", "','", 2, 3),
                ("whitespace", 3, 4),
                ("terminal", "Word", 4, 5),
                ("endNonterminal", "Rest", 5),
                ("endNonterminal", "Two-words", 5),
            ],
        )
        parser = module.Pair("a b")
        with self.assertRaises(module.Pair.ParseException) as caught:
            parser.parse_Two_words()
        self.assertEqual(caught.exception.getBegin(), 2)
        self.assertEqual(parser.getExpectedTokenSet(caught.exception), ["','"])
        self.assertIn(":1:3: error: ", parser.getErrorMessage(caught.exception))

    @unittest.skipUnless(CORPUS.is_dir(), "There is no corpus at $PARSEWRIGHT_CORPUS.")
    def test_the_rex_tutorial_works(self) -> None:
        text = (CORPUS / "rex/arithmetic-aee/grammar.ebnf").read_text(encoding="utf-8")
        grammar = self.write("Arithmetic.ebnf", text)
        program = sys.executable, "Arithmetic.py"
        self.export(grammar, "--main")
        self.assertIn("usage: Arithmetic.py [-i]", self.command(*program, status=2))
        self.assertIn("</Term> <TOKEN>+</TOKEN> <Term>", self.command(*program, "{1 + 2 * 3}"))
        self.assertIn("\n  <Term>\n    <Factor>\n", self.command(*program, "-i", "{1 + 2 * 3}"))
        self.export(grammar, "--main", "--trace")
        self.assertIn("""<parse endnonterminal="Term" input="'+'"/>""", self.command(*program, "{1 + 2 * 3}"))
        self.export(grammar, "--actions", "aee")
        self.assertEqual(self.command(*program, "( 42 * 17 + 6 ) / 8 - -9"), "99\n")

    def test_hermes_lexer_code_runs(self) -> None:
        self.export(HERE / "shout.hgr", "--main")
        printed = self.command(sys.executable, "shout.py", "{a bc! <1 2> d}")
        self.assertEqual(printed, """{'shouts': 1}\n["a", "BC", "1 2", "d"]\n""")

    def test_a_program_runs_actions_and_may_have_a_standard_name(self) -> None:
        self.export(self.write("token.pwg", "s : a='a' @python {{ print($a * 2) }} ;"), "--main")
        self.assertEqual(self.command(sys.executable, "token.py", "{a}"), 'aa\ns("a")\n')

    def test_a_grammars_name_declares_no_encoding(self) -> None:
        self.export(self.write("coding=none.pwg", "s : 'a' ;"), "--main")
        self.assertEqual(self.command(sys.executable, "coding=none.py", "{a}"), 's("a")\n')

    def test_a_program_reads_utf_16(self) -> None:
        self.export(EXAMPLES / "calc.pwg", "--main")
        (self.folder / "wide.txt").write_text("12", encoding="utf-16")
        self.assertEqual(self.command(sys.executable, "calc.py", "wide.txt"), 'Num("12")\n')

    def test_rexs_handlers_give_the_programs_xml(self) -> None:
        grammar = self.write("Less.ebnf", "S ::= A '<' E\nE ::=\n<?TOKENS?>\nA ::= [é]+")
        less = self.load(grammar).Less
        less("é<", builder := less.TopDownTreeBuilder()).parse_S()
        builder.serialize(less.XmlSerializer(out := io.StringIO()))
        self.assertEqual(out.getvalue().partition("?>")[2], "<S><A>é</A><TOKEN>&lt;</TOKEN><E/></S>")

    def test_a_rex_class_gives_way_to_keywords_and_functions(self) -> None:
        for name in "class", "parse":
            module = self.load(self.write(f"{name}.ebnf", "A ::= 'a' B ::= 'b'"))
            getattr(module, f"{name}_2")("b", handler := Mock()).parse_B()
            handler.terminal.assert_called_once_with("'b'", 0, 1)
            self.assertEqual(module.parse("a").to_term(), '"a"')

    def test_modules_pass_the_linters(self) -> None:
        self.export(self.write("starts.ebnf", "A ::= 'a' B ::= 'b'"), "--trace")
        self.export(self.manual_grammar())
        self.export(HERE / "Pair.ebnf", "--actions=calc", "--algorithm=lalr", "--main", "--trace")
        self.export(HERE / "shout.hgr", "--main", "--trace")
        self.export(self.write("odd.y", "%token l O class\n%%\nint: l O class '\"' \"'é\" error;"), "--trace")
        rules = (
            'TLexer.withRules([R("w", Store, "w"), R("<.>", Incl, "<>")])\nField grammar:TMap { A = "%w" }'
        )
        self.export(self.write("including.tmeta", rules), "--main")
        self.command("black", "--diff", "--check", ".")
        self.command("flake8", ".")
        self.command("mypy", "--strict", "--python-version=3.10", ".")


unittest.main()
