// The selected cell, as the sum that makes it.
import { element, make, setText } from "./dom.js";
import { cellAt, inRegion } from "./grid.js";
import { say } from "./language.js";
import { arrowOf, brief } from "./numerals.js";
import { place } from "./problems.js";

/** @typedef {import("./api.js").Sum} Sum */
/** @typedef {import("./api.js").Term} Term */

/** @type {(sign: string, label: string, digits: string, working?: string) => HTMLElement} */
function row(sign, label, digits, working = "") {
  const value = make("span", "value", make("small", "", working), brief(digits));
  value.title = digits;
  return make("li", "", make("span", "sign", sign), make("span", "", label), value);
}

/** @type {(sum: Sum, term: Term, problem: string) => string} */
function labelOf(sum, term, problem) {
  if (term === sum.own) {
    return say(sum.outgoing ? "cell.ends" : "cell.starts");
  }
  const { cell } = term;
  const [from, to] = sum.outgoing ? [sum.cell, cell] : [cell, sum.cell];
  const words = say(sum.outgoing ? "cell.to" : "cell.from", { cell: place(cell, problem) });
  return `${arrowOf([to[0] - from[0], to[1] - from[1]])} ${words}`;
}

/** The paths that start or end on the cell are a term only beside others. */
const termsOf = (/** @type {Sum} */ { own, terms }) =>
  own && terms.length > 0 ? [own, ...terms] : terms;

/** @type {(sum: Sum, problem: string, modular: boolean) => HTMLElement[]} */
function countRows(sum, problem, modular) {
  const [equals, name] = modular ? ["≡", "cell.residue"] : ["=", "cell.total"];
  const terms = termsOf(sum).map((term, index) => {
    const { paths, before, after } = term;
    const working = before && after ? `${brief(before)} × ${brief(after)} ${equals} ` : "";
    return row(index === 0 ? "" : "+", labelOf(sum, term, problem), paths, working);
  });
  return [...terms, row(equals, say(name), sum.total)];
}

/**
 * The sum that each move would give, with a mark on those that give the best.
 * @type {(sum: Sum, problem: string, keep: string) => HTMLElement[]}
 */
const sumRows = (sum, problem, keep) => [
  ...termsOf(sum).flatMap((term) =>
    term.sum ? [row(term.best ? "✓" : "", labelOf(sum, term, problem), term.sum)] : []),
  ...(sum.sum ? [row("=", say(`keep.${keep}`), sum.sum)] : []),
];

/** @param {import("./store.js").State} state */
function showCell({ grid, sum, selected, total, table, problem }) {
  if (!selected || !sum) {
    setText("cell-name", "");
    setText("cell-note", say("cell.none"));
    element("sum").replaceChildren();
    return;
  }
  const { glyph, jump } = cellAt(grid, sum.cell);
  const rule = inRegion(grid, ...sum.cell) ? say(`tool.${glyph}`) : say("cell.outside");
  const [r, c] = sum.cell;
  const weight = grid.weights ? ` · ${say("tool.weight")} ${grid.weights[r][c]}` : "";
  setText("cell-name", `${place(sum.cell, problem)} · ${rule}${jump ? ` ${jump}` : ""}${weight}`);
  const bare = sum.empty_path ? "cell.empty" : sum.outgoing ? "cell.no-exit" : "cell.no-entry";
  setText("cell-note", sum.terms.length === 0 ? say(bare) : "");
  element("sum").replaceChildren(...(table === "sums"
    ? sumRows(sum, problem, grid.keep || "")
    : countRows(sum, problem, Boolean(total && total.modulus))));
}

/** @param {import("./store.js").Store} store */
export function setUpCellPanel(store) {
  store.watch(["sum", "selected", "problem", "language"], showCell);
}
