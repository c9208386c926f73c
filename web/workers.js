// The static site's way to the engine: workers that run it as WebAssembly.
//
// A worker that is counting cannot read a message, and static hosts do not allow shared memory. So
// a request is cancelled by ending its worker, and the next starts from the same compiled code.
import { say } from "./language.js";

/** Two, as the server has, so that saving a picture does not hold up an edit. */
const MAX_WORKERS = 2;
/** WebAssembly never gives memory back, so a worker that has grown past this is not kept. */
const MAX_IDLE_BYTES = 256 * 2 ** 20;

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;
/** @type {Worker[]} */
const idle = [];
/** @type {((value?: unknown) => void)[]} */
const waiting = [];
let working = 0;

/** It is compiled from bytes, because not every host knows the type of a .wasm file. */
async function compile() {
  try {
    const response = await fetch(new URL("engine/engine.wasm", import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    compiled = null;
    throw new Error(say("error.engine"));
  }
}

/** @type {(request: object, signal?: AbortSignal) => Promise<Response>} */
async function exchange(request, signal) {
  const worker =
    idle.pop() || new Worker(new URL("engine/worker.js", import.meta.url), { type: "module" });
  let keep = false;
  try {
    const code = await (compiled = compiled || compile());
    const { status, type, body, memory } = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        data ? resolve(data) : reject(new Error(say("error.crashed")));
      worker.onerror = () => reject(new Error(say("error.engine")));
      if (signal) {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(signal.reason));
      }
      worker.postMessage({ code, ...request });
    });
    keep = memory <= MAX_IDLE_BYTES;
    return new Response(body, { status, headers: { "Content-Type": type } });
  } finally {
    if (keep) {
      idle.push(worker);
    } else {
      worker.terminate();
    }
  }
}

/** @type {import("./api.js").Engine} */
export async function askWorker(route, query, body, signal) {
  while (working === MAX_WORKERS) {
    await new Promise((resolve) => waiting.push(resolve));
  }
  ++working;
  try {
    return await exchange({ path: `/api/${route}`, query, body }, signal);
  } finally {
    --working;
    waiting.splice(0).forEach((wake) => wake());
  }
}
