// The tool bar, and what each tool does to a cell.
import { button, input, radios, setText } from "./dom.js";
import * as grids from "./grid.js";
import { say } from "./language.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./grid.js").Position} Position */
/** @typedef {(grid: Grid, at: Position) => Grid} Brush */

const LONGEST_JUMP = 2 ** 31 - 1;

/** @type {(cell: grids.Cell) => Brush} */
export const brushOf = (cell) => (grid, at) => grids.withCell(grid, at, cell);

/** @type {Brush} */
export const eraser = (grid, at) => grids.withVia(grids.withCell(grid, at, grids.OPEN), at, false);

/**
 * The brush of a stroke that begins on a cell. If the cell already is what the tool would make
 * it, the stroke takes that away.
 * @type {(state: {grid: Grid, tool: string, jump: number}, first: Position) => Brush}
 */
export function brushFor({ grid: before, tool, jump }, first) {
  switch (tool) {
    case "select":
      return (grid) => grid;
    case "start":
    case "goal":
      return (grid, at) => grids.withEnd(grid, tool, at);
    case "via":
      return (grid, at) => grids.withVia(grid, at, !grids.isVia(before, first));
    case ".":
      return eraser;
    default: {
      const cell = { glyph: tool, jump: tool === grids.JUMP ? jump : 0 };
      return brushOf(grids.sameCell(grids.cellAt(before, first), cell) ? grids.OPEN : cell);
    }
  }
}

/** @param {import("./store.js").Store} store */
export function setUpTools(store) {
  const showTool = radios("tool", (tool) => store.set({ tool }));
  store.watch(["tool", "language"], ({ tool }) => {
    showTool(tool);
    setText("tool-hint", say(`hint.${tool}`));
    document.body.dataset.tool = tool;
  });

  const jump = input("jump");
  jump.addEventListener("input", () => {
    const length = jump.valueAsNumber;
    const valid = Number.isInteger(length) && length >= 1 && length <= LONGEST_JUMP;
    jump.setAttribute("aria-invalid", String(!valid));
    setText("jump-error", valid ? "" : say("error.jump"));
    if (valid) {
      store.set({ jump: length });
    }
  });

  button("undo").addEventListener("click", () => store.undo());
  button("redo").addEventListener("click", () => store.redo());
  store.watch(["grid", "modulus", "problem"], () => {
    button("undo").disabled = store.past.length === 0;
    button("redo").disabled = store.future.length === 0;
  });
}
