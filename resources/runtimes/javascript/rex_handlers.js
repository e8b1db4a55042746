// The handlers that come with REx's parsers.
import { NAMES, SYMBOL_FLAGS } from './grammar.js';
import { utf8Encoder } from './utf8.js';
import { written } from './writer.js';
import { XML_DECLARATION, writeXmlText, xmlTagOf } from './xml.js';
/** @typedef {import('./rex.js').RexHandler} RexHandler */

/** Collects what it is told, and tells another handler again. */
export class TreeBuilder {
  /** @type {((handler: RexHandler) => void)[]} */
  #events = [];

  /** @param {string} input */
  reset(input) {
    this.#events = [(handler) => handler.reset?.(input)];
  }

  /**
   * @param {string} name
   * @param {number} begin
   */
  startNonterminal(name, begin) {
    this.#events.push((handler) => handler.startNonterminal?.(name, begin));
  }

  /**
   * @param {string} name
   * @param {number} end
   */
  endNonterminal(name, end) {
    this.#events.push((handler) => handler.endNonterminal?.(name, end));
  }

  /**
   * @param {string} name
   * @param {number} begin
   * @param {number} end
   */
  terminal(name, begin, end) {
    this.#events.push((handler) => handler.terminal?.(name, begin, end));
  }

  /**
   * @param {number} begin
   * @param {number} end
   */
  whitespace(begin, end) {
    this.#events.push((handler) => handler.whitespace?.(begin, end));
  }

  /** @param {RexHandler} handler */
  serialize(handler) {
    this.#events.forEach((event) => event(handler));
  }
}

export class XmlSerializer {
  #input = '';
  #write;
  /** A start tag waits for its end, which shows whether the element is empty. */
  #isOpen = false;
  #tags = new Map(NAMES.slice(0, SYMBOL_FLAGS.length).map((name, symbol) => [name, xmlTagOf(symbol)]));

  /** @param {(text: string) => void} write */
  constructor(write) {
    this.#write = write;
  }

  /** @param {string} input */
  reset(input) {
    this.#input = input;
    this.#write(XML_DECLARATION);
  }

  /** @param {string} name */
  startNonterminal(name) {
    this.#write(`${this.#isOpen ? '>' : ''}<${this.#tags.get(name)}`);
    this.#isOpen = true;
  }

  /** @param {string} name */
  endNonterminal(name) {
    this.#write(this.#isOpen ? '/>' : `</${this.#tags.get(name)}>`);
    this.#isOpen = false;
  }

  /**
   * @param {string} name
   * @param {number} begin
   * @param {number} end
   */
  terminal(name, begin, end) {
    this.startNonterminal(name);
    this.whitespace(begin, end);
    this.endNonterminal(name);
  }

  /**
   * @param {number} begin
   * @param {number} end
   */
  whitespace(begin, end) {
    if (begin < end) {
      const text = utf8Encoder.encode(this.#input.slice(begin, end));
      this.#write((this.#isOpen ? '>' : '') + written((writer) => writeXmlText(writer, text, 0, text.length, false)));
      this.#isOpen = false;
    }
  }
}
