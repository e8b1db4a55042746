// Takes a parser's module, a file and a number of rounds. Prints the seconds from string to tree, for each round.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [path, file, rounds] = process.argv.slice(2);
const loaded = await import(pathToFileURL(path).href);
const { parse } = loaded.default ?? loaded;
const text = readFileSync(file, 'utf8');
for (let round = Number(rounds); round > 0; --round) {
  const start = performance.now();
  assert(typeof parse(text) === 'object');
  console.log((performance.now() - start) / 1000);
}
