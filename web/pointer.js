// Mouse, pen and touch on the canvas. One pointer paints, or pans; two pinch.
import { contains, line } from "./grid.js";
import { brushFor } from "./tools.js";

/** @typedef {import("./grid.js").Position} Position */
/** @typedef {{x: number, y: number}} Point */

/** One drag of a brush, which undo takes back as a whole. */
class Stroke {
  /**
   * @param {import("./store.js").Store} store
   * @param {Position} first
   */
  constructor(store, first) {
    this.store = store;
    this.brush = brushFor(store.state, first);
    this.last = first;
    /** What redo held before the stroke's first change, or null until then. */
    this.future = /** @type {import("./store.js").Drawing[] | null} */ (null);
    this.paint([first]);
  }

  /** @param {Position[]} cells */
  paint(cells) {
    const { store } = this;
    const inside = cells.filter((at) => contains(store.state.grid, at));
    const grid = inside.reduce(this.brush, store.state.grid);
    if (this.future) {
      store.set({ grid });
    } else if (grid !== store.state.grid) {
      this.future = store.future;
      store.edit({ grid });
    }
    if (inside.length > 0) {
      store.set({ selected: inside[inside.length - 1] });
    }
  }

  /** @param {Position} at */
  extend(at) {
    this.paint(line(this.last, at));
    this.last = at;
  }

  /** For the first finger of what turns out to be a pinch. */
  takeBack() {
    const before = this.future && this.store.past.pop();
    if (before && this.future) {
      this.store.future = this.future;
      this.store.set(before);
    }
  }
}

/** @param {import("./board.js").Board} board */
export function followPointers(board) {
  const { canvas, camera, store } = board;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Stroke | null} */
  let stroke = null;

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const box = canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    const at = camera.cellUnder(point.x, point.y);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    if (stroke) {
      stroke.takeBack();
      stroke = null;
    } else if (pointers.size === 1 && event.button === 0) {
      const inside = contains(store.state.grid, at);
      if (inside && store.state.tool !== "select") {
        stroke = new Stroke(store, at);
      } else {
        store.set({ selected: inside ? at : null });
      }
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) {
      return;
    }
    const point = pointOf(event);
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId) || [];
    pointers.set(event.pointerId, point);
    if (stroke) {
      stroke.extend(camera.cellUnder(point.x, point.y));
      return;
    }
    camera.pan((point.x - before.x) / pointers.size, (point.y - before.y) / pointers.size);
    if (other) {
      const spread = (/** @type {Point} */ from) =>
        Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
      camera.zoom(spread(point) / spread(before), (point.x + other.x) / 2, (point.y + other.y) / 2);
    }
    board.moved();
  });

  canvas.addEventListener("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
    stroke = null;
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  // With the whole grid in view there is nothing to pan, and the wheel is left to the page.
  canvas.addEventListener("wheel", (event) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    const { x, y } = pointOf(event);
    if (event.ctrlKey || event.metaKey) {
      const notch = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) * unit, 30);
      camera.zoom(Math.exp(-notch / 100), x, y);
    } else if (camera.fitted) {
      return;
    } else {
      camera.pan(-event.deltaX * unit, -event.deltaY * unit);
    }
    event.preventDefault();
    board.moved();
  }, { passive: false });
}
