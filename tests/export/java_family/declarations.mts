// What the declarations allow and refuse.
import { type Node, ParseError, fold, parse, stream, tokenize } from './Names.mjs';
import { Stack } from './Stack.mjs';

const root: Node = parse(new Uint8Array(), { concrete: true, tokens: tokenize('1') }).root;
export const sum: number = fold<number>(root, { NUM: (node) => Number(node.text), Pair: (_, [, value]) => value });
export const expected = (error: unknown): string[] => (error instanceof ParseError ? error.expected : []);
new Stack('1', { terminal: (name) => name.length }).parse_Sum_Of();

// @ts-expect-error: no node has this name.
fold<number>(root, { Pear: () => 1 });
// @ts-expect-error: no token has this name.
stream('1', { token: (name) => name === 'NUMBER' });
