// Uses the exports of the grammars beside it.
import { deepEqual, equal, throws } from 'node:assert/strict';
import * as lines from './Lines.mjs';
import { ParseError, fold, parse, recognize, stream, tokenNames, tokenize } from './Names.mjs';
import { Stack, valueOf } from './Stack.mjs';
import { evaluate } from './Sums.mjs';
import * as words from './Words.mjs';

function events(module, input) {
  const seen = [];
  module.stream(input, { token: (...all) => seen.push(all.join(' ')), node: (...all) => seen.push(all.join(' ')) });
  return seen;
}

const checks = {
  spansIndexWhatWasGiven() {
    const text = `\ufeff${'é=1 '.repeat(40)}\r\n😀 = 23`;
    const last = (input) => parse(input).root.child(0).children.at(-1);
    const { begin, end, line, column, labels } = last(text);
    deepEqual([text.slice(begin, end), line, column, labels], ['😀 = 23', 2, 1, ['key', 'value']]);
    deepEqual([last(text).child('value').text, last(text).child('value').column], ['23', 5]);
    const bytes = Buffer.from(text);
    equal(bytes.toString('utf8', last(bytes).begin, last(bytes).end), '😀 = 23');
    throws(() => last(text).child('other'), RangeError);
    throws(() => last(text).child(2), RangeError);
    throws(() => parse(undefined), TypeError);
  },

  tokensAndConcreteTrees() {
    const tokens = tokenize('é =\n 7').map((one) => [one.name, one.text, one.begin, one.end, one.line, one.column]);
    deepEqual(tokens, [['WORD', 'é', 0, 1, 1, 1], ["'='", '=', 2, 3, 1, 3], ['NUM', '7', 5, 6, 2, 2]]);
    equal(tokenNames[0], 'NUM');
    equal(`${parse('(1)', { concrete: true }).root}`, 'class(item("(", item("1"), ")"))');
    throws(() => tokenize('1 ?'), { reason: 'no token matches "?"', begin: 2 });
  },

  errors() {
    deepEqual(recognize('1'), []);
    throws(() => recognize('é=1\né )'), { begin: 6, end: 7, line: 2, column: 3, found: "')'", expected: ["'='"] });
    throws(() => parse('\ud800'), ParseError);
    throws(() => lines.parse('a a; a; a; a a;'), (error) =>
      error.column === 3 && error.later[0].column === 14 && error.root.name === 'lines');
  },

  ownLexer() {
    const tokens = [{ name: 'WORD', begin: 0, end: 2 }, { name: "'='", begin: 2, end: 2 }, { name: 'NUM', begin: 3, end: 4 }];
    equal(`${parse('😀?é', { tokens }).root}`, 'constructor([Pair(key="😀", value=toString("é"))])');
    throws(() => parse('x', { tokens: [{ name: 'OTHER', begin: 0, end: 1 }] }), RangeError);
    throws(() => parse('x', { tokens: [{ name: 'NUM', begin: 0, end: 2 }] }), RangeError);
  },

  streams() {
    deepEqual(events({ stream }, '1 2'), ['NUM 0 1', 'item 0 1 1', 'NUM 2 3', 'item 2 3 1', 'class 0 3 2']);
    deepEqual(events(lines, 'a;'), ['lines 0 0 0', "'a' 0 1", "';' 1 2", 'line 0 2 2', 'lines 0 2 2']);
    const inner = [];
    throws(() => stream('1 2 )', { token: () => inner.push(`${parse('3').root}`) }), ParseError);
    deepEqual(inner, ['constructor([toString("3")])', 'constructor([toString("3")])']);
  },

  folds() {
    const root = parse('(1) <2> k=[3]').root;
    deepEqual(fold(root, {}), ['1', ['2', 'constant'], ['k', ['3']]]);
    deepEqual(fold(root, new (class { NUM(node) { return -node.text; } })()), [-1, [-2, 'constant'], ['k', [-3]]]);
    const up = { toString: (_, [text]) => `#${text}`, constructor: (_, [all]) => all.join(), ['__proto__']: () => 'inner' };
    equal(fold(root, up, { Pair: (node) => node.child('value'), to_string: () => 'skipped' }), 'inner,skipped,#3');
  },

  deepInput() {
    const depth = 200000;
    const root = parse(`${'('.repeat(depth)}1${')'.repeat(depth)}`).root;
    equal(fold(root, { $any: (_, values) => 1 + (values[0] ?? 0) }), depth + 4);
    equal(evaluate(`${'+('.repeat(depth)}+7${')'.repeat(depth)}`).value, 7);
  },

  actionsWithValues() {
    equal(evaluate('+1 +(+2 +3) +[4, 60, 5] +() +[]').value, 66);
  },

  rexActions() {
    equal(valueOf('é50 - (7)é- 1'), 42);
    const seen = [];
    const note = (kind) => (...all) => seen.push(`${kind} ${all.join(' ')}`);
    const handler = { startNonterminal: note('<'), endNonterminal: note('>'), terminal: note('t'), whitespace: note('w') };
    new Stack('é1 ', handler).parse_Sum_Of();
    equal(seen.join('|'), '< Sum-Of 0|w 0 1|< Term 1|t Number 1 2|> Term 2|w 2 3|t EOF 3 3|> Sum-Of 3');
    const parser = new Stack('(1');
    throws(() => parser.parse_Sum_Of(), (error) =>
      error instanceof Stack.ParseException && error.getBegin() === 2 && `${parser.getExpectedTokenSet(error)}` === "')'");
  },

  rexHandlers() {
    const builder = new Stack.TopDownTreeBuilder();
    let xml = '';
    new Stack('é(1)', builder).parse_Sum_Of();
    builder.serialize(new Stack.XmlSerializer((piece) => (xml += piece)));
    equal(xml, '<?xml version="1.0" encoding="UTF-8"?><Sum-Of>é<Term><TOKEN>(</TOKEN><Term><Number>1</Number></Term>' +
      '<TOKEN>)</TOKEN></Term><EOF/></Sum-Of>');
  },

  hermesLexerCode() {
    const root = words.parse('um a ; #b c;').root;
    deepEqual([`${root}`, root.child(1).child('text').begin], ['[Line(word="a"), Raw(text="b c;")]', 8]);
    const shouted = words.parse('a!\n b!').root;
    deepEqual([`${shouted}`, shouted.child(1).line], ['[Line(word="A1"), Line(word="B2")]', 2]);
  },
};

Object.values(checks).forEach((check) => check());
console.log('done');
