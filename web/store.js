// Everything that the page shows, in one object, with the history of the drawing.
import { contains, sameSize } from "./grid.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").Position} Position
 * @typedef {import("./api.js").Window} Window
 *
 * @typedef {object} Drawing What undo restores.
 * @property {Grid} grid
 * @property {string | null} modulus As typed, or null for exact numbers.
 * @property {string} problem The judge problem that the grid was read as, or "".
 *
 * @typedef {object} Viewing
 * @property {import("./api.js").Counts} counts
 * @property {"counts" | "headings" | "sums"} table What the digits in the cells are.
 * @property {string} tool
 * @property {number} jump The length that the jump tool paints.
 * @property {number} weight The one that the weight tool paints.
 * @property {Position | null} selected
 * @property {Window | null} window The cells in view, if they are large enough for digits.
 * @property {number | null} filled How many cells the animation has filled, or null for all.
 * @property {import("./api.js").Path | null} path
 * @property {string} language
 * @property {boolean} dark
 *
 * @typedef {object} Results
 * @property {import("./api.js").Total | null} total
 * @property {{shades: Uint8Array, lowest: number, highest: number} | null} shading
 * @property {{window: Window, values: string[], parts?: string[][], modular: boolean}
 *   | null} digits
 * @property {import("./api.js").Sum | null} sum
 * @property {{message: string, field: string} | null} refusal
 * @property {boolean} stale The numbers above belong to an earlier drawing.
 * @property {boolean} busy A request for them is on its way.
 * @property {boolean} stopped The user stopped that request.
 *
 * @typedef {Drawing & Viewing & Results} State
 */

const MAX_UNDO = 500;
export const NO_RESULTS = { total: null, shading: null, digits: null, sum: null };

export class Store {
  /** @param {Drawing} drawing */
  constructor(drawing) {
    /** @type {State} */
    this.state = {
      ...drawing,
      ...NO_RESULTS,
      counts: "to",
      table: "counts",
      tool: "#",
      jump: 2,
      weight: 2,
      selected: null,
      window: null,
      filled: null,
      path: null,
      language: "en",
      dark: false,
      refusal: null,
      stale: true,
      busy: false,
      stopped: false,
    };
    /** @type {Drawing[]} */
    this.past = [];
    /** @type {Drawing[]} */
    this.future = [];
    /** @type {{keys: (keyof State)[], listener: (state: State) => void}[]} */
    this.watchers = [];
  }

  /**
   * Calls the listener now, and whenever one of the keys gets a different value.
   * @param {(keyof State)[]} keys
   * @param {(state: State) => void} listener
   */
  watch(keys, listener) {
    this.watchers.push({ keys, listener });
    listener(this.state);
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    const before = this.state;
    const after = { ...before, ...changes };
    if (after.grid !== before.grid) {
      Object.assign(after, { path: null, filled: null });
      if (after.selected && !contains(after.grid, after.selected)) {
        after.selected = null;
      }
    }
    if (!sameSize(after.grid, before.grid)) {
      Object.assign(after, NO_RESULTS, { window: null });
    }
    if (after.table === "sums" && !after.grid.keep) {
      after.table = "counts";
    }
    if (after.counts !== before.counts) {
      after.filled = null;
    }
    this.state = after;
    for (const { keys, listener } of this.watchers) {
      if (keys.some((key) => before[key] !== after[key])) {
        listener(this.state);
      }
    }
  }

  /** @returns {Drawing} */
  drawing() {
    const { grid, modulus, problem } = this.state;
    return { grid, modulus, problem };
  }

  /**
   * A change that undo takes back. `set` adds to the last one, as the rest of a stroke does.
   * @param {Partial<Drawing>} changes
   */
  edit(changes) {
    const before = this.drawing();
    const { grid, modulus, problem } = { ...before, ...changes };
    if (grid !== before.grid || modulus !== before.modulus || problem !== before.problem) {
      this.past = [...this.past.slice(1 - MAX_UNDO), before];
      this.future = [];
      this.set(changes);
    }
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Drawing[]} from
   * @param {Drawing[]} to
   */
  travel(from, to) {
    const drawing = from.pop();
    if (drawing) {
      to.push(this.drawing());
      this.set(drawing);
    }
  }
}
