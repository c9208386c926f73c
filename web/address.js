// The drawing in the address's fragment: "#1." and then deflated JSON in base64url. Addresses get
// bookmarked, so a change of form needs a new number, and the old ones must still be read.
import * as api from "./api.js";
import { decodeBase64, encodeBase64 } from "./base64.js";
import { setText } from "./dom.js";
import { say } from "./language.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./store.js").Store} Store */

const PREFIX = "#1.";
/** Browsers ignore a page that rewrites its address many times a second. */
const PAUSE_MS = 320;

// TypeScript 4.8 has no declarations for these.
const { CompressionStream, DecompressionStream } = /** @type {any} */ (window);

/** @type {(bytes: BlobPart, through: TransformStream, limit: number) => Promise<Blob>} */
async function transform(bytes, through, limit) {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > limit) {
      throw new Error(say("error.large"));
    }
    pieces.push(piece.value);
  }
  return new Blob(pieces);
}

/** @param {import("./store.js").State} state */
async function encode({ grid, modulus, problem, counts }) {
  const json = JSON.stringify({ grid, modulus, problem, counts });
  const packed = await transform(json, new CompressionStream("deflate"), Infinity);
  return PREFIX + encodeBase64(new Uint8Array(await packed.arrayBuffer()));
}

/**
 * Anyone can write an address, so the server checks its grid before the page draws it.
 * @param {string} fragment
 * @param {api.Start} start
 */
async function decode(fragment, { limits, problems }) {
  if (!fragment.startsWith(PREFIX)) {
    throw new Error(say("error.version"));
  }
  /** @type {any} */
  let saved;
  try {
    const packed = decodeBase64(fragment.slice(PREFIX.length));
    const json = await transform(packed, new DecompressionStream("deflate"), limits.max_bytes);
    saved = JSON.parse(await json.text()) || {};
  } catch (error) {
    throw new Error(say("error.damaged"));
  }
  const checked = await api.write({ grid: saved.grid, format: "page" });
  return {
    grid: JSON.parse(await checked.text()),
    modulus: typeof saved.modulus === "string" ? saved.modulus : null,
    problem: problems.some(({ name }) => name === saved.problem) ? saved.problem : "",
    counts: ["to", "from", "through"].includes(saved.counts) ? saved.counts : "to",
  };
}

/**
 * What the address holds, or null. A failure is shown above the grid.
 * @param {api.Start} start
 */
export async function readAddress(start) {
  try {
    return location.hash ? await decode(location.hash, start) : null;
  } catch (error) {
    setText("notice", say("error.address", { reason: api.messageOf(error) }));
    return null;
  }
}

/**
 * @param {Store} store
 * @param {api.Start} start
 */
export function keepAddress(store, start) {
  let saving = false;
  let unsaved = false;
  // An address that could not be read stays as it is until the first edit.
  let watching = false;

  async function save() {
    saving = true;
    while (unsaved) {
      const { state } = store;
      const fragment = await encode(state);
      history.replaceState(null, "", fragment);
      const now = store.state;
      unsaved = now.grid !== state.grid || now.modulus !== state.modulus ||
        now.counts !== state.counts || now.problem !== state.problem;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    saving = false;
  }

  store.watch(["grid", "modulus", "problem", "counts"], () => {
    unsaved = watching || !location.hash;
    if (!saving) {
      save();
    }
  });
  watching = true;

  // A reload within the pause would miss the last edit, so the tab carries it across.
  window.addEventListener("pagehide", () => {
    if (unsaved) {
      const drawing = { ...store.drawing(), counts: store.state.counts };
      remember("sessionStorage", "unsaved", JSON.stringify({ fragment: location.hash, drawing }));
    }
  });

  window.addEventListener("hashchange", async () => {
    const saved = await readAddress(start);
    if (saved) {
      store.edit(saved);
      store.set({ counts: saved.counts });
    }
  });
}

/** The edit that this tab had not yet written to this address when it was reloaded, or null. */
export function takeUnsaved() {
  const unsaved = JSON.parse(recall("sessionStorage", "unsaved") || "null");
  remember("sessionStorage", "unsaved", "");
  return unsaved && unsaved.fragment === location.hash ? unsaved.drawing : null;
}
