// The table being filled, in the order of the usual two loops: from the first cell, or for paths
// from a cell to the goal, from the last. The numbers are the server's, uncovered one by one.
import { button, element, input, select, setText } from "./dom.js";
import { colsOf, rowsOf } from "./grid.js";
import { say } from "./language.js";
import { grouped } from "./numerals.js";

/** @typedef {import("./store.js").State} State */

const CELLS_A_SECOND = 4;
/** At normal speed no table takes longer to fill. */
const LONGEST_SECONDS = 30;

const cellsOf = (/** @type {State} */ { grid }) => rowsOf(grid) * colsOf(grid);

/**
 * Turns a place in row order into a turn in the filling, and back.
 * @type {(state: State, index: number) => number}
 */
const inOrder = (state, index) => (state.counts === "from" ? cellsOf(state) - 1 - index : index);

/** @type {(state: State, row: number, col: number) => boolean} */
export const isFilled = (state, row, col) =>
  state.filled === null || inOrder(state, row * colsOf(state.grid) + col) < state.filled;

/**
 * Whether every step goes on in row order, so that the two loops can fill the table.
 * @param {State} state
 */
const fillsByRows = ({ grid }) =>
  grid.steps.every(([rows, cols]) => rows > 0 || (rows === 0 && cols > 0));

/**
 * Fills this many cells, and selects the last of them.
 * @type {(store: import("./store.js").Store, wanted: number | null | undefined) => void}
 */
export function resume(store, wanted) {
  const { state } = store;
  if (typeof wanted === "number" && fillsByRows(state)) {
    const count = Math.max(0, Math.min(wanted, cellsOf(state)));
    const index = inOrder(state, count - 1);
    const cols = colsOf(state.grid);
    store.set({
      filled: count === cellsOf(state) ? null : count,
      selected: count === 0 ? null : [Math.floor(index / cols), index % cols],
    });
  }
}

/** @param {import("./board.js").Board} board */
export function setUpPlayback(board) {
  const { store } = board;
  const slider = input("progress");
  const play = button("play");
  /** The pending animation frame, or 0 when paused. */
  let frame = 0;

  const progress = () => (store.state.filled === null ? cellsOf(store.state) : store.state.filled);

  /** @param {number} wanted */
  function fill(wanted) {
    resume(store, wanted);
    board.reveal(store.state.selected);
  }

  function showButton() {
    const label = say(frame ? "play.pause" : "play.play");
    play.classList.toggle("playing", frame !== 0);
    play.setAttribute("aria-label", label);
    play.title = label;
  }

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    showButton();
  }

  function start() {
    if (store.state.filled === null) {
      fill(0);
    }
    let last = performance.now();
    let owed = 1;
    const tick = () => {
      const now = performance.now();
      const rate = Math.max(CELLS_A_SECOND, cellsOf(store.state) / LONGEST_SECONDS);
      owed += (Math.min(now - last, 250) / 1000) * rate * Number(select("speed").value);
      last = now;
      frame = requestAnimationFrame(tick);
      if (owed >= 1) {
        fill(progress() + Math.floor(owed));
        owed %= 1;
      }
    };
    frame = requestAnimationFrame(tick);
    showButton();
  }

  /** @param {number} count */
  function seek(count) {
    pause();
    fill(count);
  }

  play.addEventListener("click", () => (frame ? pause() : start()));
  button("step-back").addEventListener("click", () => seek(progress() - 1));
  button("step").addEventListener("click", () => seek((store.state.filled || 0) + 1));
  slider.addEventListener("input", () => seek(slider.valueAsNumber));

  store.watch(["filled", "grid", "language"], (state) => {
    element("playback").hidden = !fillsByRows(state);
    slider.max = String(cellsOf(state));
    slider.value = String(progress());
    setText("filled", `${grouped(slider.value)} / ${grouped(slider.max)}`);
    if (state.filled === null) {
      pause();
    }
    showButton();
  });
}
