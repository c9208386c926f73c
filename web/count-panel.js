// The count, the choice of table and of numbers, and the key to the shades.
import { button, element, input, radios, setText } from "./dom.js";
import { say } from "./language.js";
import { fromLogarithm, grouped, scientific } from "./numerals.js";
import { paletteOf } from "./palette.js";
import { copyText } from "./saving.js";

/** @typedef {import("./store.js").State} State */

/** @param {State} state */
function showCount({ grid, total: known, refusal, filled }) {
  // The answer would give away the end of a table that is still being filled.
  const total = filled === null ? known : null;
  const count = element("count");
  const digits = total ? total.count : "";
  const groups = total ? grouped(digits).split(/(?<=,)/) : [known ? "?" : "–"];
  count.replaceChildren(...groups.flatMap((group) => [group, document.createElement("wbr")]));
  count.dataset.length = digits.length <= 9 ? "short" : digits.length <= 19 ? "medium" : "long";
  let note = "";
  if (total && total.modulus) {
    note = say("count.modulo", { modulus: grouped(total.modulus) });
  } else if (digits.length > 19) {
    note = say("count.digits", { digits: digits.length, about: scientific(digits, 4) });
  }
  setText("count-note", note);
  setText("count-title", say(grid.keep ? `count.${grid.keep}` : "count"));
  const best = total && total.best && grid.keep ? grouped(total.best) : "";
  setText("best", best && say(`best.${grid.keep}`, { sum: best }));
  setText("no-path", total ? total.no_path_reason : "");
  button("copy-count").disabled = !total;

  const inModulus = refusal !== null && refusal.field === "modulus";
  setText("modulus-error", refusal && inModulus ? refusal.message : "");
  setText("count-error", refusal && !inModulus ? refusal.message : "");
  input("modulus").setAttribute("aria-invalid", String(inModulus));
}

/** @param {State} state */
function showScale({ shading, counts, dark }) {
  element("ramp").style.background = `linear-gradient(90deg, ${paletteOf(dark).ramp.join(",")})`;
  const label = (/** @type {number} */ power) =>
    counts === "through" ? `${Number((10 ** (power + 2)).toPrecision(2))}%` : fromLogarithm(power);
  const ends = shading && shading.lowest < shading.highest ? shading : null;
  setText("lowest", ends ? label(ends.lowest) : "");
  setText("highest", ends ? label(ends.highest) : "");
}

/** @param {import("./store.js").Store} store */
export function setUpCountPanel(store) {
  store.watch(["total", "refusal", "filled", "language"], showCount);
  store.watch(["shading", "dark"], showScale);
  store.watch(["busy", "stale"], ({ busy, stale }) => {
    element("results").setAttribute("aria-busy", String(busy));
    document.body.classList.toggle("stale", stale);
  });
  button("copy-count").addEventListener("click", () => {
    const { total } = store.state;
    copyText(total ? total.count : "", "copy-status");
  });
  store.watch(["total", "language"], () => setText("copy-status", ""));

  const showCounts = radios("counts", (counts) =>
    store.set({ counts: /** @type {State["counts"]} */ (counts) }));
  const showTable = radios("table", (table) =>
    store.set({ table: /** @type {State["table"]} */ (table) }));
  store.watch(["counts", "table", "grid", "language"], ({ counts, table, grid }) => {
    showCounts(counts);
    showTable(table);
    element("table-sums").hidden = !grid.keep;
    setText("counts-meaning", say(`${table === "sums" ? "sums" : "meaning"}.${counts}`));
  });

  const field = input("modulus");
  const showNumbers = radios("numbers", (kind) =>
    store.edit({ modulus: kind === "modular" ? field.value : null }));
  field.addEventListener("change", () => store.edit({ modulus: field.value }));
  store.watch(["modulus"], ({ modulus }) => {
    showNumbers(modulus === null ? "exact" : "modular");
    field.value = modulus === null ? field.value : modulus;
    element("modulus-row").hidden = modulus === null;
  });
}
