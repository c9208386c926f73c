// The grid's size, and what else it has besides cells.
import { button, input, setText } from "./dom.js";
import { cleared, colsOf, resized, rowsOf } from "./grid.js";
import { say } from "./language.js";
import { grouped } from "./numerals.js";

/**
 * @param {import("./store.js").Store} store
 * @param {import("./api.js").Limits} limits
 */
export function setUpGridPanel(store, limits) {
  const fields = [input("rows"), input("cols")];

  /** @param {string} message */
  function complain(message) {
    setText("size-error", message);
    fields.forEach((field) => field.setAttribute("aria-invalid", String(message !== "")));
  }

  function resize() {
    const [rows, cols] = fields.map((field) => field.valueAsNumber);
    const fits = (/** @type {number} */ side) =>
      Number.isInteger(side) && side >= 1 && side <= limits.max_side;
    if (fits(rows) && fits(cols) && rows * cols <= limits.max_cells) {
      complain("");
      store.edit({ grid: resized(store.state.grid, rows, cols) });
    } else {
      const [side, cells] = [limits.max_side, limits.max_cells].map(String).map(grouped);
      complain(say("error.size", { side, cells }));
    }
  }

  fields.forEach((field) => field.addEventListener("change", resize));
  button("clear").addEventListener("click", () => store.edit({ grid: cleared(store.state.grid) }));

  store.watch(["grid", "language"], ({ grid }) => {
    fields[0].value = String(rowsOf(grid));
    fields[1].value = String(colsOf(grid));
    complain("");
    setText("grid-extras", grid.row_spans.length > 0 ? say("grid.region") : "");
  });
}
