// Hands each request of web/workers.js to main.cpp, and sends back the reply, or null on a crash.
import createEngine from "./engine.js";

/** @type {Promise<import("./engine.js").Engine> | undefined} */
let started;

/** @param {WebAssembly.Module} code */
const start = (code) =>
  new Promise((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) => WebAssembly.instantiate(code, imports).then(done, reject),
    }).then(resolve, reject);
  });

/** @param {{code: WebAssembly.Module, path: string, query: object, body?: Blob}} request */
async function answer({ code, path, query, body }) {
  const engine = await (started = started || start(code));
  const head = new Blob([JSON.stringify({ path, query, size: body ? body.size : null })]);
  // Growing the memory replaces HEAPU8, so it is looked up after each call.
  const put = async (/** @type {number} */ part, /** @type {Blob} */ bytes) => {
    const address = engine._pathcount_reserve(part, Math.min(bytes.size, 2 ** 31 - 1));
    if (address !== 0) {
      engine.HEAPU8.set(new Uint8Array(await bytes.arrayBuffer()), address);
    }
  };
  const take = (/** @type {number} */ part) => {
    const address = engine._pathcount_address(part);
    return engine.HEAPU8.slice(address, address + engine._pathcount_size(part));
  };
  await put(0, head);
  await put(1, body || new Blob([]));
  const status = engine._pathcount_answer();
  const type = new TextDecoder().decode(take(0));
  return { status, type, body: take(1), memory: engine.HEAPU8.length };
}

self.onmessage = async ({ data }) => self.postMessage(await answer(data).catch(() => null));
