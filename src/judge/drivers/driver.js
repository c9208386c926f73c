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

/** LeetCode's judge has lodash. It is loaded only if the solution uses it. */
function supplyImports() {
  /** @param {unknown} value */
  const set = (value) => Object.defineProperty(globalThis, "_", { value, writable: true });
  const get = () => require("lodash");
  Object.defineProperty(globalThis, "_", { get, set, configurable: true });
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
  const found = body.call(own.exports, own.exports, require, own, file, path.dirname(file));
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
  if (Array.isArray(value)) {
    return `[${value.slice(0, 100).map(describe)}]`;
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
module.exports = { describe, parseArguments, reply, requests };
