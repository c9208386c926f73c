// Runs a JavaScript solution or driver as Node.js would. A worker serves one process.
/* global Ended, current, inspect, nodeModules */
/* exported language */

/** The modules of Node.js that have no stand-in, and that a solution might ask for. */
const LEFT_OUT =
  /^(assert|child_process|crypto|events|perf_hooks|stream|v8|worker_threads|(fs|readline)\/.*)$/;

const evaluate = eval;
const later = setTimeout.bind(self);

/** Turns an ES module into CommonJS, and keeps every line where it is. */
function withoutModuleSyntax(/** @type {string} */ source) {
  /** @type {(whole: string, names: string, from: string) => string} */
  const required = (whole, names, from) =>
    names
      .replace(/\s+/g, " ")
      .replace(/\* ?as /, "")
      .replace(/ as /g, ": ")
      .replace(/\{.*\}|[\w$]+/g, (part) => `${part} = require(${from})`)
      .replace(/.*/, "const $&;") + whole.replace(/.+/g, "");
  return '"use strict";' + source
    .replace(/\bimport\b\s*([\w$\s,*{}]+?)\s*from\s*(["'][^"']+["'])/g, required)
    .replace(/^[ \t]*export +default +(?!(async +)?function +\w|class )/gm, "module.exports = ")
    .replace(/^[ \t]*export\b( +default)?/gm, "");
}

/**
 * @param {string} source
 * @param {string[]} names Its parameters.
 * @param {string} file What stack traces call it.
 * @param {boolean} awaits
 * @returns {Function}
 */
function compile(source, names, file, awaits) {
  const kind = awaits ? "async " : "";
  const body = source.replace(/^("use strict";)?#!.*/, "$1");
  return evaluate(`(${kind}function (${names}) {${body}\n})\n//# sourceURL=${file}`);
}

/** Makes the process end once it has no timer left. */
function exitWhenIdle(/** @type {any} */ process) {
  const pending = new Set();
  const check = () => later(() => pending.size === 0 && process.exit());
  /** @type {(task: Function, delay?: number, ...values: unknown[]) => number} */
  const setTimeout = (task, delay, ...values) => {
    const timer = later(() => {
      if (pending.delete(timer)) {
        task(...values);
      }
      check();
    }, delay);
    pending.add(timer);
    return timer;
  };
  Object.assign(self, {
    setTimeout,
    clearTimeout: (/** @type {number} */ timer) => pending.delete(timer),
    setImmediate: (/** @type {Function} */ task, /** @type {unknown[]} */ ...values) =>
      setTimeout(task, 0, ...values),
  });
  check();
}

/** @type {Record<string, string>} */
const files = {};
/** What the next request sets going. */
let proceed = () => {};

/** @type {Language} */
const language = {
  prepare({ scripts }, { role, path, source, input, words, is_module: isModule }) {
    const text = isModule ? withoutModuleSyntax(source) : source;
    Object.assign(files, { "/dev/stdin": input, [path]: text });
    const main = role === "driver" || role === "trial" ? `./${role}.js` : path;
    const argv = ["node", main, ...(role === "driver" ? [path] : []), ...words];
    const prompted = () => new Promise((resolve) => (proceed = () => resolve(1)));
    const modules = nodeModules(argv, files, prompted);
    /** @type {(code: string, names: string[], options: {filename: string}) => Function} */
    const compileFunction = (code, names, { filename }) =>
      compile(code, names, filename, isModule && filename === path && /\bawait\b/.test(code));
    modules.vm = { compileFunction };

    /** @type {any} */
    const load = (/** @type {string} */ wanted) => {
      const name = wanted.replace(/^node:/, "");
      const code = name === path ? text : scripts[name.replace("./", "")];
      if (!modules[name] && code === undefined) {
        throw new Error(`${LEFT_OUT.test(name) ? "the page lacks" : "Cannot find module"} '${name}'`);
      }
      if (!modules[name]) {
        const own = { exports: {} };
        const names = ["exports", "require", "module", "__filename", "__dirname"];
        const body = compileFunction(code, names, { filename: name });
        load.main = name === main ? own : load.main;
        // As in Node.js, a module that requires itself gets what it has exported so far.
        modules[name] = own.exports;
        if (role !== "compile") {
          body.call(own.exports, own.exports, load, own, name, "/");
        }
        modules[name] = own.exports;
      }
      return modules[name];
    };

    /** @type {(error: unknown, line: number) => void} */
    const fail = (error, line) => {
      if (!(error instanceof Ended)) {
        // Only this event knows the line of a syntax error.
        const lines = source.trimEnd().split("\n");
        const at = Math.min(line, lines.length);
        const place = role === "compile" ? `${path}:${at}\n${lines[at - 1]}\n` : "";
        current.write(2, `${place}${inspect(error)}\n`);
        current.exit(1);
      }
    };
    self.addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.error, event.lineno);
    });
    self.addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      fail(event.reason, 0);
    });
    const { process, console, buffer } = modules;
    Object.assign(self, { process, console, Buffer: buffer.Buffer, global: self });
    proceed = () => {
      if (main === path) {
        exitWhenIdle(process);
      }
      load(main);
    };
  },

  resume(request) {
    files["../request.txt"] = request;
    proceed();
  },
};
