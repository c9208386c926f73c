// A picture to print: the whole grid on white, with what the playback has filled.
import * as api from "./api.js";
import { Camera, GUTTER } from "./camera.js";
import { button, setText } from "./dom.js";
import { colsOf, rowsOf } from "./grid.js";
import { say } from "./language.js";
import { Painter } from "./painter.js";
import { download } from "./saving.js";
import { NO_RESULTS } from "./store.js";

const CELL_PIXELS = 96;
const LONGEST_SIDE = 30;

/** @param {import("./store.js").State} state */
async function worksheetOf(state) {
  const { grid, modulus, counts, table } = state;
  const [rows, cols] = [rowsOf(grid), colsOf(grid)];
  if (Math.max(rows, cols) > LONGEST_SIDE) {
    throw new Error(say("error.worksheet", { side: LONGEST_SIDE }));
  }
  /** @type {api.Window} */
  const window = { first: [0, 0], last: [rows - 1, cols - 1] };
  const [sums, byHeading] = [table === "sums", table === "headings"];
  const { digits = [], parts } =
    await api.view({ grid, modulus, counts, window, sums, by_heading: byHeading, total: false });

  const length = (/** @type {number} */ cells) => cells * CELL_PIXELS + 2 * GUTTER;
  const camera = Object.assign(new Camera(), { rows, cols, size: CELL_PIXELS });
  Object.assign(camera, { x: GUTTER, y: GUTTER, width: length(cols), height: length(rows) });
  const canvas = document.createElement("canvas");
  new Painter(canvas, camera).paint({
    ...state,
    ...NO_RESULTS,
    digits: { window, values: digits, parts, modular: modulus !== null && !sums },
    filled: state.filled || 0,
    dark: false,
    selected: null,
    path: null,
  });
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {import("./store.js").Store} store */
export function setUpWorksheet(store) {
  button("save-worksheet").addEventListener("click", async () => {
    try {
      download(await worksheetOf(store.state), "worksheet.png");
      setText("picture-error", "");
    } catch (error) {
      setText("picture-error", api.messageOf(error));
    }
  });
}
