// Stand-ins for the parts of Node.js that solutions and the drivers use.
/* global Ended, STACK_OVERFLOW, current, decoder, encoder, isStackOverflow */
/* exported nodeModules, inspect */

/** @type {(value: any, depth?: number) => string} */
function inspect(value, depth = 0) {
  const inner = (/** @type {unknown} */ part) => inspect(part, depth + 1);
  /** @type {(open: string, parts: string[], close: string) => string} */
  const list = (open, parts, close) => [open, parts.join(", "), close].join(parts.length ? " " : "");
  if (value instanceof Error) {
    const frames = String(value.stack).split("\n").filter((line) => /solution\.\w+:\d/.test(line));
    return [isStackOverflow(value) ? STACK_OVERFLOW : value, ...frames.slice(0, 10)].join("\n");
  }
  if (typeof value === "string") {
    return `'${value}'`;
  }
  if (typeof value === "bigint") {
    return `${value}n`;
  }
  if (typeof value === "function") {
    return `[Function: ${value.name}]`;
  }
  if (typeof value !== "object" || value === null) {
    return Object.is(value, -0) ? "-0" : String(value);
  }
  if (depth > 2) {
    return "[Object]";
  }
  return value[Symbol.iterator]
    ? list("[", [...value].slice(0, 100).map(inner), "]")
    : list("{", Object.entries(value).map(([key, part]) => `${key}: ${inner(part)}`), "}");
}

/** @param {unknown[]} values */
function format(...values) {
  const shown = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : inspect(value);
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[%sdifoO]/g, (mark) =>
      mark === "%%" ? "%" : values.length > 1 ? shown(values.splice(1, 1)[0]) : mark);
  }
  return values.map(shown).join(" ");
}

class NodeBuffer extends Uint8Array {
  /** @type {(size: number) => NodeBuffer} */
  static alloc(size) {
    return new NodeBuffer(size);
  }

  /** @type {(size: number) => NodeBuffer} */
  static allocUnsafe(size) {
    return new NodeBuffer(size);
  }

  /** @type {(value: any) => any} */
  static from(value) {
    return new NodeBuffer(typeof value === "string" ? encoder.encode(value) : value);
  }

  /** @type {(parts: Uint8Array[]) => NodeBuffer} */
  static concat(parts) {
    return new NodeBuffer(parts.flatMap((part) => [...part]));
  }

  /** @param {any[]} values An encoding, which is taken for UTF-8, then a start and an end. */
  toString(...values) {
    return decoder.decode(this.subarray(values[1], values[2]));
  }
}

class Emitter {
  constructor() {
    /** @type {[string, Function][]} */
    this.listeners = [];
  }

  /** @type {(event: string, listener: Function) => this} */
  on(event, listener) {
    this.listeners.push([event, listener]);
    return this;
  }

  /** @type {(event: string, listener: Function) => this} */
  once(event, listener) {
    /** @param {unknown[]} values */
    const first = (...values) => {
      this.listeners = this.listeners.filter(([, each]) => each !== first);
      listener(...values);
    };
    return this.on(event, first);
  }

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    this.listeners.forEach(([name, listener]) => name === event && listener(...values));
  }
}

/** What readline.createInterface gives. All the input comes at once, as it does from a file. */
class LineReader extends Emitter {
  /** @param {() => string} read */
  constructor(read) {
    super();
    this.lines = read().split("\n").slice(0, -1);
    /** @type {Function[]} */
    this.questions = [];
    this.isClosed = false;
    setTimeout(() => {
      for (const line of this.lines) {
        const asker = this.questions.shift();
        asker ? asker(line) : this.emit("line", line);
      }
      this.close();
    });
  }

  /** @type {(prompt: string, asker: Function) => void} */
  question(prompt, asker) {
    current.write(1, prompt);
    this.questions.push(asker);
  }

  close() {
    if (!this.isClosed) {
      this.isClosed = true;
      this.emit("close");
    }
  }

  async *[Symbol.asyncIterator]() {
    yield* this.lines;
  }
}

/** What process.stdin is. */
class InputStream extends Emitter {
  /** @param {(encoding?: string) => any} read */
  constructor(read) {
    super();
    this.fd = 0;
    this.encoding = "";
    this.isRead = false;
    this.read = () => (this.isRead ? null : ((this.isRead = true), read(this.encoding)));
    setTimeout(() => {
      this.emit("readable");
      if (this.listeners.some(([event]) => event === "data")) {
        this.emit("data", this.read());
      }
      this.emit("end");
      this.emit("close");
    });
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    this.encoding = encoding;
    return this;
  }

  resume() {
    return this;
  }

  async *[Symbol.asyncIterator]() {
    yield this.read();
  }
}

/**
 * @param {string[]} argv
 * @param {Record<string, string>} files By path.
 * @param {() => Promise<number>} prompted Settles when the next request has come.
 * @returns {Record<string, any>} By the name that `require` takes.
 */
function nodeModules(argv, files, prompted) {
  /** @type {(file: string | number, encoding?: unknown) => any} */
  const readFileSync = (file, encoding) => {
    const text = files[file === 0 ? "/dev/stdin" : file];
    if (text === undefined) {
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    }
    current.readInput = current.readInput || file === 0;
    return encoding ? text : NodeBuffer.from(text);
  };
  /** @type {NodeBuffer | undefined} */
  let unread;
  /** @type {(fd: number, into: Uint8Array, at: number, most: number) => unknown} */
  const readSync = (fd, into, at = 0, most = into.length - at) => {
    if (fd === 3) {
      return prompted();
    }
    const rest = unread || readFileSync(0);
    into.set(rest.subarray(0, most), at);
    unread = rest.subarray(most);
    return Math.min(most, rest.length);
  };
  /** @type {(fd: number) => (text: unknown) => boolean} */
  const writer = (fd) => (text) => (current.write(fd, String(text)), true);
  /** @type {(fd: number) => (...values: unknown[]) => void} */
  const printer = (fd) => (...values) => current.write(fd, format(...values) + "\n");
  /** @type {(file: string | number, text: unknown) => void} */
  const writeSync = (file, text) => {
    const fd = file === "/dev/stdout" ? 1 : file;
    typeof fd === "number" ? writer(fd)(text) : (files[fd] = String(text));
  };
  const process = Object.assign(new Emitter(), {
    argv,
    env: {},
    platform: "linux",
    exitCode: 0,
    stdin: new InputStream((encoding) => readFileSync(0, encoding)),
    stdout: { fd: 1, write: writer(1) },
    stderr: { fd: 2, write: writer(2) },
    cwd: () => "/",
    nextTick: (/** @type {() => void} */ task) => queueMicrotask(task),
    exit(/** @type {number | undefined} */ code) {
      process.once("exit", () => current.exit(code === undefined ? process.exitCode : code));
      process.emit("exit");
      throw new Ended();
    },
  });
  const [out, error] = [printer(1), printer(2)];
  const ignore = () => {};
  return {
    process,
    console: { log: out, info: out, debug: out, dir: out, table: out, error, warn: error,
      time: ignore, timeEnd: ignore, assert: ignore },
    buffer: { Buffer: NodeBuffer },
    fs: { readFileSync, readSync, writeSync, writeFileSync: writeSync,
      existsSync: (/** @type {string} */ file) => file in files },
    readline: { createInterface: () => new LineReader(() => readFileSync(0, "utf8")) },
    os: { EOL: "\n" },
    path: { dirname: (/** @type {string} */ file) => file.replace(/\/[^/]*$/, ""),
      join: (/** @type {string[]} */ ...parts) => parts.join("/") },
    url: {},
    util: { format, inspect },
  };
}
