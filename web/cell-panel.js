// The selected cell, as the sum that makes it.
import { element, make, setText } from "./dom.js";
import { cellAt, inRegion } from "./grid.js";
import { say } from "./language.js";
import { brief, place } from "./numerals.js";

/** @typedef {import("./api.js").Sum} Sum */
/** @typedef {import("./api.js").Term} Term */

/** @type {(sign: string, label: string, digits: string, working?: string) => HTMLElement} */
function row(sign, label, digits, working = "") {
  const value = make("span", "value", make("small", "", working), brief(digits));
  value.title = digits;
  return make("li", "", make("span", "sign", sign), make("span", "", label), value);
}

/** @type {(sum: Sum, term: Term, index: number, equals: string) => HTMLElement} */
function termRow(sum, { cell, paths, before, after }, index, equals) {
  const arrow = cell[0] === sum.cell[0] ? "→" : cell[1] === sum.cell[1] ? "↓" : "↘";
  const label = say(sum.outgoing ? "cell.to" : "cell.from", { cell: place(cell) });
  const working = before && after ? `${brief(before)} × ${brief(after)} ${equals} ` : "";
  return row(index === 0 ? "" : "+", `${arrow} ${label}`, paths, working);
}

/** @param {import("./store.js").State} state */
function showCell({ grid, sum, selected, total }) {
  if (!selected || !sum) {
    setText("cell-name", "");
    setText("cell-note", say("cell.none"));
    element("sum").replaceChildren();
    return;
  }
  const { glyph, jump } = cellAt(grid, sum.cell);
  const rule = inRegion(grid, ...sum.cell) ? say(`tool.${glyph}`) : say("cell.outside");
  setText("cell-name", `${place(sum.cell)} · ${rule}${jump ? ` ${jump}` : ""}`);
  const bare = sum.empty_path ? "cell.empty" : sum.outgoing ? "cell.no-exit" : "cell.no-entry";
  setText("cell-note", sum.terms.length === 0 ? say(bare) : "");
  const [equals, name] = total && total.modulus ? ["≡", "cell.residue"] : ["=", "cell.total"];
  element("sum").replaceChildren(
    ...sum.terms.map((term, index) => termRow(sum, term, index, equals)),
    row(equals, say(name), sum.total));
}

/** @param {import("./store.js").Store} store */
export function setUpCellPanel(store) {
  store.watch(["sum", "selected", "language"], showCell);
}
