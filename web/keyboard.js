// The keys of the canvas, and those of undo, redo and the playback anywhere.
import { ZOOM_STEP } from "./board.js";
import { button, element, isTyping } from "./dom.js";
import { JUMP } from "./grid.js";
import { brushFor, brushOf, eraser } from "./tools.js";

/** @typedef {import("./grid.js").Position} Position */

/** @type {Record<string, Position>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  pageup: [-10, 0],
  pagedown: [10, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};
/** @type {Record<string, number>} */
const ZOOMS = { "]": ZOOM_STEP, "[": 1 / ZOOM_STEP, f: 0 };
/** @type {Record<string, string>} */
const TOOLS = { s: "start", g: "goal", w: "via" };
/** @type {Record<string, string>} */
const PLAYBACK = { n: "step", b: "step-back", p: "play" };

/**
 * Under a Korean layout a letter key gives no Latin letter, so its place on the board stands in.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  return (code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.slice(3) : key).toLowerCase();
}

/**
 * @param {string} key
 * @param {import("./store.js").State} state
 * @param {Position} at
 * @returns {import("./tools.js").Brush | null}
 */
function brushOfKey(key, state, at) {
  if (key === " " || key === "enter" || key in TOOLS) {
    return brushFor({ ...state, tool: TOOLS[key] || state.tool }, at);
  }
  if (key === "." || key === "delete" || key === "backspace") {
    return eraser;
  }
  if (/^[1-9]$/.test(key)) {
    return brushOf({ glyph: JUMP, jump: Number(key) });
  }
  return /^[#+>v0]$/.test(key) ? brushOf({ glyph: key, jump: 0 }) : null;
}

/** @param {import("./board.js").Board} board */
export function followKeys(board) {
  const { store, camera, canvas } = board;

  canvas.addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) {
      return;
    }
    const key = keyOf(event);
    const { state } = store;
    const at = state.selected || state.grid.start;
    const brush = brushOfKey(key, state, at);
    if (key in MOVES && !event.altKey) {
      const [down, right] = state.selected ? MOVES[key] : [0, 0];
      store.set({ selected: camera.nearest([at[0] + down, at[1] + right]) });
    } else if (key in ZOOMS) {
      board.zoom(ZOOMS[key]);
    } else if (key === "escape") {
      store.set({ selected: null, path: null });
    } else if (brush) {
      store.edit({ grid: brush(state.grid, at) });
      store.set({ selected: at });
    } else {
      return;
    }
    event.preventDefault();
    board.reveal(store.state.selected);
  });

  document.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if ((event.ctrlKey || event.metaKey) && /^[yz]$/.test(key) && !isTyping(event.target)) {
      event.preventDefault();
      if (key === "y" || event.shiftKey) {
        store.redo();
      } else {
        store.undo();
      }
    } else if (key in PLAYBACK && !(event.ctrlKey || event.metaKey || event.altKey)) {
      const taken = isTyping(event.target) || event.target instanceof HTMLSelectElement;
      if (!taken && !element("playback").hidden) {
        button(PLAYBACK[key]).click();
      }
    }
  });
}
