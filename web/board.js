// The canvas: when it is redrawn, what part of the grid it shows, and which digits that needs.
import { Camera } from "./camera.js";
import { button, find } from "./dom.js";
import { colsOf, rowsOf, samePlace } from "./grid.js";
import { Painter, SMALLEST_WITH_DIGITS } from "./painter.js";

export const ZOOM_STEP = 1.5;
const WAIT_FOR_NUMBERS_MS = 30;
/** The numbers of a larger grid would not come in that time. */
const MOST_CELLS_TO_WAIT_FOR = 40000;

export class Board {
  /**
   * @param {import("./store.js").Store} store
   * @param {import("./api.js").Limits} limits
   */
  constructor(store, limits) {
    this.store = store;
    this.limits = limits;
    this.canvas = find("canvas", HTMLCanvasElement);
    this.camera = new Camera();
    this.painter = new Painter(this.canvas, this.camera);
    this.frameWanted = false;
    this.paintedShading = store.state.shading;

    store.watch(["grid"], ({ grid }) => {
      const { camera } = this;
      if (camera.rows !== rowsOf(grid) || camera.cols !== colsOf(grid)) {
        Object.assign(camera, { rows: rowsOf(grid), cols: colsOf(grid), fitted: true });
      }
      this.measure();
    });
    store.watch(["shading", "digits", "sum", "selected", "filled", "path", "dark", "problem"], () =>
      this.redraw());
    new ResizeObserver(() => this.measure()).observe(this.canvas);
    button("zoom-in").addEventListener("click", () => this.zoom(ZOOM_STEP));
    button("zoom-out").addEventListener("click", () => this.zoom(1 / ZOOM_STEP));
    button("zoom-fit").addEventListener("click", () => this.zoom(0));
  }

  measure() {
    const { camera, canvas } = this;
    Object.assign(camera, { width: canvas.clientWidth, height: canvas.clientHeight });
    camera.zoom(camera.fitted ? 0 : 1, 0, 0);
    this.moved();
  }

  /**
   * About the middle of the view, keeping the selected cell in it. 0 fits the whole grid.
   * @param {number} factor
   */
  zoom(factor) {
    this.camera.zoom(factor, this.camera.width / 2, this.camera.height / 2);
    this.reveal(this.store.state.selected);
  }

  /** @param {import("./grid.js").Position | null} at */
  reveal(at) {
    if (at) {
      this.camera.reveal(at);
    }
    this.moved();
  }

  /** Follows every change to the camera. */
  moved() {
    const { camera, store } = this;
    const { first, last } = camera.visible();
    const cells = (last[0] - first[0] + 1) * (last[1] - first[1] + 1);
    const { window } = store.state;
    if (camera.size < SMALLEST_WITH_DIGITS || cells > this.limits.max_window) {
      store.set({ window: null });
    } else if (!window || !samePlace(window.first, first) || !samePlace(window.last, last)) {
      store.set({ window: { first, last } });
    }
    // Tests and the benchmark find a cell on the screen by this.
    this.canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.size}`;
    this.redraw();
  }

  redraw() {
    if (!this.frameWanted) {
      this.frameWanted = true;
      const small = this.camera.rows * this.camera.cols <= MOST_CELLS_TO_WAIT_FOR;
      const deadline = small ? performance.now() + WAIT_FOR_NUMBERS_MS : 0;
      requestAnimationFrame(() => this.paintBy(deadline));
    }
  }

  /**
   * An edit's numbers are usually a moment behind it, and a frame without them would delay them.
   * @param {number} deadline
   */
  paintBy(deadline) {
    const { state } = this.store;
    if (state.stale && state.shading === this.paintedShading && performance.now() < deadline) {
      requestAnimationFrame(() => this.paintBy(deadline));
      return;
    }
    this.frameWanted = false;
    this.paintedShading = state.shading;
    this.painter.paint(state);
  }
}
