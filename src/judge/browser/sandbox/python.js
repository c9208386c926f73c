// Runs python.wasm: the few WASI calls that it needs, over files in memory. Python starts once in a
// worker, and each fresh process is a copy of its memory at that moment.
/* global Ended, STACK_OVERFLOW, current, decoder, encoder, isStackOverflow */
/* exported language */

// As scripts/build-browser-python links it.
const STACK_BYTES = 2 << 20;
const FIRST_BYTES = 10 << 20;
const PAGE_BYTES = 1 << 16;

const ERRNO = { badDescriptor: 8, noEntry: 44, notSupported: 58, noSeek: 70 };
const FILE_TYPE = { unknown: 0, folder: 3, regular: 4 };
const ROOT = 3;

class PythonProcess {
  /**
   * @param {WebAssembly.Module} compiled
   * @param {number} firstBytes
   * @param {number} mostBytes
   * @param {Record<string, string>} files By their last name. `stdin` is standard input.
   */
  constructor(compiled, firstBytes, mostBytes, files) {
    this.files = files;
    /** @type {({bytes: Uint8Array, at: number} | undefined)[]} */
    this.opened = Array(5);
    this.opened[0] = { bytes: encoder.encode(files.stdin), at: 0 };
    this.memory = new WebAssembly.Memory({
      initial: firstBytes / PAGE_BYTES,
      maximum: Math.floor(Math.max(firstBytes, mostBytes) / PAGE_BYTES),
    });
    const calls = new Proxy(this.systemCalls(), {
      get: (known, name) => known[String(name)] || (() => ERRNO.notSupported),
    });
    const imports = { env: { memory: this.memory }, wasi_snapshot_preview1: calls };
    /** @type {any} */
    this.exports = new WebAssembly.Instance(compiled, imports).exports;
  }

  /** @type {(at: number, length: number) => Uint8Array} */
  bytes(at, length) {
    return new Uint8Array(this.memory.buffer, at >>> 0, length);
  }

  /** @type {(at: number, value: number | bigint) => number} Gives WASI's 0 for success. */
  store(at, value) {
    const view = new DataView(this.memory.buffer, at >>> 0);
    if (typeof value === "bigint") {
      view.setBigInt64(0, value, true);
    } else {
      view.setInt32(0, value, true);
    }
    return 0;
  }

  /** @type {(list: number, count: number) => Uint8Array[]} */
  buffers(list, count) {
    const words = new Uint32Array(this.memory.buffer, list >>> 0, 2 * count);
    return Array.from({ length: count }, (_, at) => this.bytes(words[2 * at], words[2 * at + 1]));
  }

  /** @type {(path: number, length: number) => string | undefined} */
  fileAt(path, length) {
    const name = decoder.decode(this.bytes(path, length)).replace(/.*\//, "");
    return Object.keys(this.files).includes(name) ? this.files[name] : undefined;
  }

  /** @type {(into: number, type: number, size: number) => number} */
  describe(into, type, size) {
    this.bytes(into, 64).fill(0)[16] = type;
    return this.store(into + 32, BigInt(size));
  }

  /** @returns {Record<string, (...values: any[]) => number>} */
  systemCalls() {
    const { opened } = this;
    /** @param {number} fd */
    const typeOf = (fd) =>
      fd === ROOT ? FILE_TYPE.folder : opened[fd] ? FILE_TYPE.regular : FILE_TYPE.unknown;
    /** @type {(fd: number, by: bigint, from: number, result: number) => number} */
    const seek = (fd, by, from, result) => {
      const file = opened[fd];
      if (!file) {
        return ERRNO.noSeek;
      }
      file.at = [0, file.at, file.bytes.length][from] + Number(by);
      return this.store(result, BigInt(file.at));
    };
    return {
      environ_sizes_get: (count, size) => this.store(count, 0) + this.store(size, 0),
      clock_res_get: (_clock, result) => this.store(result, BigInt(1000)),
      clock_time_get: (_clock, _precision, result) =>
        this.store(result, BigInt(Math.round(performance.now() * 1e6))),
      random_get: (into, length) => {
        this.bytes(into, length).forEach((_, at, all) => (all[at] = Math.random() * 256));
        return 0;
      },
      // Python polls only to sleep.
      poll_oneoff: (wanted, event, _count, result) => {
        const nanoseconds = new DataView(this.memory.buffer).getBigUint64(wanted + 24, true);
        for (const end = performance.now() + Number(nanoseconds) / 1e6; performance.now() < end; );
        this.bytes(event, 32).fill(0);
        return this.store(result, 1);
      },
      proc_exit: (code) => {
        current.exit(code);
        throw new Ended();
      },
      fd_prestat_get: (fd, into) =>
        fd === ROOT ? this.store(into, 0) + this.store(into + 4, 1) : ERRNO.badDescriptor,
      fd_prestat_dir_name: (_fd, into) => {
        this.bytes(into, 1).set(encoder.encode("/"));
        return 0;
      },
      fd_fdstat_get: (fd, into) => {
        this.bytes(into, 24).fill(255).fill(0, 0, 8)[0] = typeOf(fd);
        return 0;
      },
      fd_filestat_get: (fd, into) => {
        const file = opened[fd];
        return this.describe(into, typeOf(fd), file ? file.bytes.length : 0);
      },
      path_filestat_get: (_folder, _flags, path, length, into) => {
        const text = this.fileAt(path, length);
        return text === undefined ? ERRNO.noEntry : this.describe(into, FILE_TYPE.regular, 0);
      },
      path_open: (_folder, _flags, path, length, _how, _rights, _inherited, _mode, result) => {
        if (decoder.decode(this.bytes(path, length)) === "dev/stdout") {
          return this.store(result, 1);
        }
        const text = this.fileAt(path, length);
        return text === undefined
          ? ERRNO.noEntry
          : this.store(result, opened.push({ bytes: encoder.encode(text), at: 0 }) - 1);
      },
      fd_close: (fd) => {
        opened[fd] = undefined;
        return 0;
      },
      fd_seek: seek,
      fd_tell: (fd, result) => seek(fd, BigInt(0), 1, result),
      fd_read: (fd, list, count, result) => {
        const file = opened[fd];
        if (!file) {
          return ERRNO.badDescriptor;
        }
        const first = file.at;
        for (const buffer of this.buffers(list, count)) {
          const part = file.bytes.subarray(file.at, file.at + buffer.length);
          buffer.set(part);
          file.at += part.length;
        }
        current.readInput = current.readInput || fd === 0;
        return this.store(result, file.at - first);
      },
      fd_write: (fd, list, count, result) => {
        const buffers = this.buffers(list, count);
        current.write(fd, buffers.map((buffer) => decoder.decode(buffer)).join(""));
        return this.store(result, buffers.reduce((sum, buffer) => sum + buffer.length, 0));
      },
    };
  }
}

/** @type {Uint8Array | undefined} */
let booted;
/** @type {PythonProcess} */
let python;

/** @type {Language} */
const language = {
  prepare({ compiled }, { role, path, source, input, words, memory_bytes: mostBytes }) {
    if (!booted) {
      const first = new PythonProcess(compiled, FIRST_BYTES, mostBytes, { stdin: "" });
      first.exports._initialize();
      first.exports.boot();
      booted = new Uint8Array(first.memory.buffer, STACK_BYTES);
    }
    python = new PythonProcess(compiled, STACK_BYTES + booted.length, mostBytes, {
      stdin: input,
      "solution.py": source,
      arguments: [role, path, ...words].join("\n"),
    });
    python.bytes(STACK_BYTES, booted.length).set(booted);
  },

  resume(request) {
    python.files["request.txt"] = request;
    try {
      python.exports.resume();
    } catch (error) {
      if (error instanceof Ended) {
        return;
      }
      // The stack in Python's own memory ends at address 0, and overflows as a bad access.
      const isTooDeep = isStackOverflow(error) || /out of bounds/.test(String(error));
      current.write(2, `${isTooDeep ? STACK_OVERFLOW : error}\n`);
      try {
        python.exports.print_stack();
      } finally {
        current.exit(1);
      }
    }
  },
};
