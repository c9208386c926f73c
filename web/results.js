// Keeps the store's numbers in step with its drawing.
//
// One request is on its way at a time, and changes made meanwhile are folded into the next. So
// replies cannot overtake each other, and a fast stroke cannot queue up work on the server.
import * as api from "./api.js";
import { decodeBase64 } from "./base64.js";
import { sameSize } from "./grid.js";
import { NO_RESULTS } from "./store.js";

/** @typedef {import("./store.js").State} State */

/** @type {(a: State, b: State | null, keys: (keyof State)[]) => boolean} */
const differ = (a, b, keys) => b === null || keys.some((key) => a[key] !== b[key]);

/** @type {(keyof State)[]} */
const TABLE = ["grid", "modulus", "counts", "table"];
/** @type {(keyof State)[]} */
const QUESTION = [...TABLE, "window", "selected", "language"];

/**
 * Asks only for the parts that differ from those of the last answer.
 * @type {(asked: State, answered: State | null) => Promise<Partial<State>>}
 */
async function fetchResults(asked, answered) {
  const { grid, modulus, counts, table, window, selected } = asked;
  const newDigits = differ(asked, answered, [...TABLE, "window"]);
  const newSum = differ(asked, answered, [...TABLE, "selected"]);
  const { total, shading, digits, parts, sum } = await api.view({
    grid,
    modulus,
    counts,
    sums: table === "sums",
    by_heading: table === "headings",
    total: differ(asked, answered, ["grid", "modulus", "language"]),
    shading: differ(asked, answered, ["grid", "counts"]),
    window: newDigits ? window : null,
    cell: newSum ? selected : null,
  });
  const modular = modulus !== null && table !== "sums";
  const shown = digits && window ? { window, values: digits, parts, modular } : null;
  return {
    ...(total && { total }),
    ...(shading && { shading: { ...shading, shades: decodeBase64(shading.shades) } }),
    ...(newDigits && { digits: shown }),
    ...(newSum && { sum: sum || null }),
  };
}

/** @param {import("./store.js").Store} store */
export function followEdits(store) {
  /**
   * The state whose numbers the store holds.
   * @type {State | null}
   */
  let answered = null;

  /** @param {State} asked */
  async function answer(asked) {
    try {
      const results = await fetchResults(asked, store.state.total ? answered : null);
      // Numbers for a grid a moment old keep a stroke alive, but they must fit what is drawn.
      const fits = sameSize(asked.grid, store.state.grid) &&
        !differ(asked, store.state, ["counts", "table"]);
      if (fits) {
        answered = asked;
        store.set({ ...results, refusal: null, stale: differ(store.state, asked, TABLE) });
      }
    } catch (error) {
      answered = null;
      const field = error instanceof api.Refusal ? error.field : "";
      store.set({ ...NO_RESULTS, refusal: { message: api.messageOf(error), field } });
    }
  }

  async function catchUp() {
    // Lets the other watchers of this change, such as the camera, have their say first.
    await Promise.resolve();
    let asked;
    do {
      asked = store.state;
      await answer(asked);
    } while (differ(store.state, asked, QUESTION) || !(store.state.total || store.state.refusal));
    store.set({ busy: false, stale: false });
  }

  store.watch(QUESTION, (state) => {
    store.set({ busy: true, stale: differ(state, answered, TABLE) });
    if (!state.busy) {
      catchUp();
    }
  });
}
