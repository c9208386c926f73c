// Calls a JavaScript solution. Arguments: its file, the function, and perhaps "imports".
/* global globalThis */
"use strict";

const fs = require("fs");
const path = require("path");
const url = require("url");
const util = require("util");
const vm = require("vm");

/** @param {string} line */
function reply(line) {
  fs.writeSync(4, line.replace(/\n/g, " ") + "\n");
}

/**
 * Nothing can block in a browser, so there the read gives a promise.
 * @returns {AsyncGenerator<string>}
 */
async function* requests() {
  reply("ready");
  while ((await fs.readSync(3, Buffer.alloc(1), 0, 1, null)) === 1) {
    yield fs.readFileSync("../request.txt", "utf8");
  }
}

/** @typedef {(a: any, b: any) => number} Compare */
/** @typedef {{compare?: Compare, priority?: (element: any) => any}} QueueOptions */

/** These four stand for the queues of datastructures-js, which LeetCode has. */
class Queue {
  /** @param {any[]} items */
  constructor(items = []) {
    this.items = [...items];
    this.first = 0;
  }
  /** @param {any} item */
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  /** @param {any} item */
  enqueue(item) { return this.items.push(item), this; }
  dequeue() { return this.isEmpty() ? null : this.items[this.first++]; }
  size() { return this.items.length - this.first; }
  isEmpty() { return this.size() === 0; }
  front() { return this.isEmpty() ? null : this.items[this.first]; }
  back() { return this.isEmpty() ? null : this.items[this.items.length - 1]; }
  toArray() { return this.items.slice(this.first); }
  clear() { this.items.length = this.first = 0; }
}

class PriorityQueue extends Queue {
  /**
   * @param {Compare | QueueOptions} order
   * @param {any[]} items
   */
  constructor(order, items = []) {
    super();
    this.compare = /** @type {Compare} */ (typeof order === "function" ? order : order.compare);
    items.forEach((item) => this.enqueue(item));
  }
  /** @param {any} item */
  enqueue(item) {
    const heap = this.items;
    let at = heap.length;
    for (; at > 0 && this.compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.items;
    const [front, last] = [this.front(), heap.pop()];
    let at = 0;
    for (let child; (child = 2 * at + 1) < heap.length; at = child) {
      child += child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0 ? 1 : 0;
      if (!(this.compare(last, heap[child]) > 0)) {
        break;
      }
      heap[at] = heap[child];
    }
    if (heap.length > 0) {
      heap[at] = last;
    }
    return front;
  }
  back() { return this.isEmpty() ? null : this.toArray().pop(); }
  toArray() { return [...this.items].sort(this.compare); }
}

/**
 * The least key comes first, or the greatest if `sign` is -1. As in the library's version 4, an
 * item that is given a priority comes back as {element, priority}.
 * @param {number} sign
 */
const keyedQueue = (sign) =>
  class extends PriorityQueue {
    /** @param {((item: any) => any) | QueueOptions} given */
    constructor(given = {}) {
      const options = typeof given === "function" ? {} : given;
      super(options.compare || ((a, b) => (this.key(a) > this.key(b) ? sign : -sign)));
      this.key = typeof given === "function" ? given : (/** @type {any} */ item) => item;
      this.priority = options.priority;
    }
    /**
     * @param {any} element
     * @param {any} priority
     */
    enqueue(element, priority = this.priority && this.priority(element)) {
      if (priority === undefined) {
        return super.enqueue(element);
      }
      this.key = (/** @type {any} */ item) => item.priority;
      return super.enqueue({ element, priority });
    }
  };

const queues = { Queue, PriorityQueue, MinPriorityQueue: keyedQueue(1), MaxPriorityQueue: keyedQueue(-1) };

/** @param {string} name */
function requireOnJudge(name) {
  const isSupplied = process.argv.includes("imports") && /^@datastructures-js\/(priority-)?queue$/.test(name);
  return isSupplied ? queues : require(name);
}

/** LeetCode's judge also has lodash. It is loaded only if the solution uses it. */
function supplyImports() {
  /** @param {unknown} value */
  const set = (value) => Object.defineProperty(globalThis, "_", { value, writable: true });
  const get = () => require("lodash");
  Object.defineProperty(globalThis, "_", { get, set, configurable: true });
  Object.assign(globalThis, queues);
}

/**
 * A solution need not export its function, so a last line is added that hands it over.
 * @param {string} file
 * @param {string} name
 * @returns {Promise<unknown>}
 */
async function load(file, name) {
  const declared = `typeof ${name} === "function" ? ${name} : undefined`;
  const source = fs.readFileSync(file, "utf8");
  if (file.endsWith(".mjs")) {
    fs.writeFileSync(file, `${source.split("\n;export const pathcountFunction")[0]}
;export const pathcountFunction = ${declared};`);
    const loaded = await import(url.pathToFileURL(file).href);
    return loaded.pathcountFunction || loaded.default;
  }
  /** @type {{exports: any}} */
  const own = { exports: {} };
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  const body = vm.compileFunction(`${source}\n;return ${declared};`, names, { filename: file });
  const ownRequire = Object.assign(requireOnJudge, require);
  const found = body.call(own.exports, own.exports, ownRequire, own, file, path.dirname(file));
  return found || own.exports[name] || own.exports;
}

/**
 * @param {string} text
 * @returns {unknown[]}
 */
function parseArguments(text) {
  const lines = text.split("\n").slice(0, -1);
  const given = [];
  for (let at = 0; at < lines.length; ) {
    const [kind, number] = lines[at++].split(" ");
    if (kind === "integer") {
      given.push(Number(number));
    } else {
      const rows = lines.slice(at, (at += Number(number)));
      given.push(kind === "table" ? rows.map((row) => (row ? row.split(" ").map(Number) : [])) : rows);
    }
  }
  return given;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function describe(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), describe)}]`;
  }
  if (typeof value === "string") {
    return `'${value}'`;
  }
  const isNumber = typeof value === "number" || typeof value === "bigint";
  return isNumber ? String(value) : util.inspect(value).slice(0, 1000);
}

/** @param {unknown} error */
function printError(error) {
  fs.writeSync(2, util.inspect(error) + "\n");
}

async function main() {
  // Node queues what a full pipe does not take, and a queue that is never drained looks like a leak.
  for (const stream of [process.stdout, process.stderr]) {
    const handle = Reflect.get(stream, "_handle");
    if (handle && handle.setBlocking) {
      handle.setBlocking(true);
    }
  }
  const solution = await load(process.argv[2], process.argv[3]);
  if (typeof solution !== "function") {
    reply("missing");
    return;
  }
  for await (const request of requests()) {
    try {
      reply("answer " + describe(await solution(...parseArguments(request))));
    } catch (error) {
      printError(error);
      reply("error");
    }
  }
}

if (process.argv.includes("imports")) {
  supplyImports();
}
if (process.argv[1].endsWith("driver.js")) {
  main().catch((error) => {
    printError(error);
    process.exit(1);
  });
}
module.exports = { describe, parseArguments, reply, requests, requireOnJudge };
