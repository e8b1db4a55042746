// Folds a tree of any depth, calling the user's methods by node key.
import { Node } from './tree.js';

/** @typedef {(this: object, node: Node, values?: unknown[]) => unknown} FoldMethod */

/**
 * What all objects inherit is no method of the user's.
 * @param {object} methods
 * @param {string} key
 */
function ownMethod(methods, key) {
  const method = Reflect.get(methods, key);
  const isClass = method?.prototype === Object.getPrototypeOf(methods);
  const isInherited = isClass || method === Reflect.get(Object.prototype, key);
  return typeof method === 'function' && !isInherited ? /** @type {FoldMethod} */ (method) : null;
}

/** @param {object} methods */
function methodFinder(methods) {
  /** @type {Map<string, FoldMethod | null>} */
  const found = new Map();
  return (/** @type {Node} */ node) => {
    const key = node.name || `$${node.kind}`;
    let method = found.get(key);
    if (method === undefined) {
      found.set(key, (method = ownMethod(methods, key) ?? ownMethod(methods, '$any')));
    }
    return method;
  };
}

/**
 * @param {Node} node
 * @param {unknown[]} values
 */
function plainValue(node, values) {
  switch (node.kind) {
    case 'node':
      return values.length === 1 ? values[0] : values;
    case 'list':
      return values;
    case 'null':
      return null;
    default:
      return node.text;
  }
}

/**
 * @param {Node} root
 * @param {object} up
 * @param {object} down
 */
export function fold(root, up, down = {}) {
  const upMethodOf = methodFinder(up);
  const downMethodOf = methodFinder(down);
  /** @type {{node: Node, values: unknown[]}[]} */
  const open = [];
  for (let node = root; ; ) {
    let value = downMethodOf(node)?.call(down, node);
    let isOpened = value === undefined || value instanceof Node;
    if (isOpened) {
      open.push({ node: value instanceof Node ? value : node, values: [] });
    }
    for (; open.length > 0; isOpened = false) {
      const { node: parent, values } = open[open.length - 1];
      if (!isOpened) {
        values.push(value);
      }
      if (values.length < parent.childCount) {
        node = parent.child(values.length);
        break;
      }
      open.pop();
      value = (upMethodOf(parent) ?? plainValue).call(up, parent, values);
    }
    if (open.length === 0) {
      return value;
    }
  }
}
