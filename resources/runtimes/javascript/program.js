// The main program, for Node.js. It prints and exits as `parsewright-cli parse` does.
import * as nodeFs from 'node:fs';
import * as nodePath from 'node:path';
import * as nodeUrl from 'node:url';
import * as nodeUtil from 'node:util';
import { Failure, Status } from './failure.js';
import { FileError, STANDARD_ERROR, STANDARD_OUTPUT, readSource, writerTo } from './files.js';
import { FORMATS, SYMBOL_FLAGS } from './grammar.js';
// if INCLUSION
import { SplicedSource } from './inclusion.js';
// end if
import { excerptOf, messageOf, printable, problemsOf } from './print_failure.js';
// if HERMES
import { printHermesTokens, printHermesTree } from './print_hermes.js';
// end if
// if TMETA
import { printTmeta, printTmetaTokens } from './print_tmeta.js';
// end if
import { printJson, printTerm } from './print_tree.js';
// if XML
import { printXml } from './print_xml.js';
// end if
import { listTokens, run } from './run.js';
import { InputFault, Source } from './source.js';
import { readTokenList } from './token_list.js';
import { runAndShape } from './tree.js';
import { Walk } from './walk.js';

const FINE = 0, WRONG_INPUT = 1, WRONG_USE = 2;

class Program {
  output = writerTo(STANDARD_OUTPUT);
  errors = writerTo(STANDARD_ERROR);

  /**
   * @param {{format?: string, quiet?: boolean, tokens?: boolean, indent?: boolean}} options
   * @param {((source: Source) => unknown) | null} act Runs the user's actions.
   */
  constructor(options, act) {
    this.act = act;
    this.options = options;
    this.format = options.format ?? FORMATS[0];
  }

  /**
   * @param {string} message
   * @param {Source} whole
   * @param {{begin: number, end: number}} span
   */
  report(message, whole, span) {
    const [source, begin] = whole.originOf(span.begin);
    const { resource, line, column } = source.placeAt(begin);
    const file = printable(source.isMadeUp ? resource : source.name);
    this.errors.text(`${file}:${line}:${column}: ${printable(message)}\n`);
    this.errors.text(source.isMadeUp ? '' : excerptOf(source.text, column, begin, begin + span.end - span.begin));
  }

  /**
   * They take a run of their own, and only one run is traced.
   * @param {Source} source
   */
  runActions(source) {
    source.isTraced = false;
    const acts = this.act !== null && run(source, null).hasTree();
    source.isTraced = true;
    if (acts) {
      this.act?.(source);
      source.isTraced = false;
    }
  }

  /** @param {Source} source */
  printTree(source) {
    const { output, format } = this;
    const isConcrete = format === 'xml' || format === 'hermes-tree';
    const { outcome, terms } = runAndShape(source, isConcrete ? SYMBOL_FLAGS : null);
    if (terms === null) {
      return outcome;
    }
    const walk = new Walk(terms);
    switch (format) {
      // if XML
      case 'xml':
        printXml(output, walk, source.text, outcome.end, this.options.indent === true);
        return outcome;
      // end if
      // if HERMES
      case 'hermes-tree':
      case 'hermes-ast':
        printHermesTree(output, walk, source, isConcrete);
        break;
      // end if
      // if TMETA
      case 'tmeta':
        printTmeta(output, walk, source.text);
        break;
      // end if
      case 'json':
        printJson(output, walk, source.text);
        break;
      default:
        printTerm(output, walk, source.text);
    }
    output.text('\n');
    return outcome;
  }

  /** @param {Source} source */
  print(source) {
    if (this.options.quiet || !this.format.endsWith('tokens')) {
      this.runActions(source);
      return this.options.quiet ? run(source, null) : this.printTree(source);
    }
    const lexical = listTokens(source);
    // if HERMES
    // Part of a list would pass for the whole.
    if (this.format === 'hermes-tokens' && lexical.status === Status.OK) {
      printHermesTokens(this.output, source);
    }
    // end if
    // if TMETA
    if (this.format === 'tokens') {
      printTmetaTokens(this.output, source);
    }
    // end if
    return lexical.status === Status.OK ? new Failure(Status.OK, 0, source.text.length) : lexical;
  }

  /** @param {string} argument */
  open(argument) {
    const isLiteral = argument.length >= 2 && argument.startsWith('{') && argument.endsWith('}');
    const source = isLiteral ? new Source(argument.slice(1, -1)) : readSource(argument);
    if (this.options.tokens) {
      readTokenList(source);
    }
    // if INCLUSION
    if (!this.options.tokens) {
      return new SplicedSource(source);
    }
    // end if
    return source;
  }

  /** @param {string} argument */
  runOn(argument) {
    try {
      const source = this.open(argument);
      const outcome = this.print(source);
      const severity = outcome.status === Status.OK ? 'warning' : 'error';
      this.output.flush();
      for (const problem of problemsOf(outcome, source.text)) {
        this.report(`${severity}: ${messageOf(problem, source.text)}`, source, problem);
      }
      return outcome.status === Status.OK ? FINE : WRONG_INPUT;
    } catch (error) {
      if (error instanceof InputFault) {
        this.report(`error: ${error.message}`, error.source, error);
        return WRONG_INPUT;
      }
      if (error instanceof FileError) {
        this.errors.text(`error: ${printable(error.message)}\n`);
        return WRONG_USE;
      }
      throw error;
    } finally {
      this.errors.flush();
    }
  }
}

function readArguments() {
  try {
    return nodeUtil.parseArgs({
      allowPositionals: true,
      options: {
        indent: { type: 'boolean', short: 'i' },
        format: { type: 'string' },
        quiet: { type: 'boolean' },
        tokens: { type: 'boolean' },
      },
    });
  } catch {
    return { values: {}, positionals: /** @type {string[]} */ ([]) };
  }
}

/**
 * Does nothing if the module was imported by another.
 * @param {((source: Source) => unknown) | null} act
 */
export function runIfStarted(act) {
  const started = process.argv[1] ?? '';
  const own = nodeFs.realpathSync(nodeUrl.fileURLToPath(import.meta.url));
  if (!nodeFs.existsSync(started) || nodeFs.realpathSync(started) !== own) {
    return;
  }
  const { values, positionals } = readArguments();
  const program = new Program(values, act);
  if (positionals.length === 0 || !FORMATS.includes(program.format)) {
    const options = `[-i] [--format ${FORMATS.join('|')}] [--quiet] [--tokens]`;
    program.errors.text(`usage: node ${nodePath.basename(started)} ${options} INPUT...\n`);
    program.errors.text('INPUT is a file, - for standard input, or {literal text}.\n');
    program.errors.flush();
    process.exitCode = WRONG_USE;
    return;
  }
  process.exitCode = positionals.reduce((worst, input) => Math.max(worst, program.runOn(input)), FINE);
}
