// Which part of the grid the canvas shows, in CSS pixels.

/** @typedef {import("./grid.js").Position} Position */

/** Room above and left of the cells for the numbers of the rows and columns. */
export const GUTTER = 34;
const MARGIN = 14;
const LARGEST = 320;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  constructor() {
    this.width = 1;
    this.height = 1;
    this.rows = 1;
    this.cols = 1;
    /** The side of a cell, and where the first one's corner lies. */
    this.size = 1;
    this.x = 0;
    this.y = 0;
    /** The whole grid is in view, and stays so when the canvas changes size. */
    this.fitted = true;
  }

  fittingSize() {
    const spare = GUTTER + MARGIN;
    const size = Math.min((this.width - spare) / this.cols, (this.height - spare) / this.rows);
    return clamp(size >= 8 ? Math.floor(size) : size, 0.02, LARGEST);
  }

  /**
   * Keeps the point under (x, y) still.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x, y) {
    const size = clamp(this.size * factor, this.fittingSize(), LARGEST);
    const grown = size / this.size;
    this.size = size;
    this.fitted = size === this.fittingSize();
    this.pan((x - this.x) * (1 - grown), (y - this.y) * (1 - grown));
  }

  /**
   * A side that fits is centred, and one that does not cannot leave a gap.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    /** @type {(offset: number, length: number, room: number) => number} */
    const settle = (offset, length, room) =>
      length <= room - GUTTER - MARGIN
        ? Math.round(Math.max(GUTTER, (room - length) / 2))
        : clamp(offset, room - MARGIN - length, GUTTER);
    this.x = settle(this.x + dx, this.cols * this.size, this.width);
    this.y = settle(this.y + dy, this.rows * this.size, this.height);
  }

  /**
   * Pans as little as will show the cell.
   * @param {Position} at
   */
  reveal([row, col]) {
    /** @type {(edge: number, room: number) => number} */
    const shift = (edge, room) => clamp(edge, GUTTER, room - MARGIN - this.size) - edge;
    this.pan(shift(this.left(col), this.width), shift(this.top(row), this.height));
  }

  left(/** @type {number} */ col) {
    return this.x + col * this.size;
  }

  top(/** @type {number} */ row) {
    return this.y + row * this.size;
  }

  /** @returns {[number, number]} x and y. */
  centre(/** @type {Position} */ [row, col]) {
    return [this.left(col + 0.5), this.top(row + 0.5)];
  }

  /**
   * It may lie outside the grid.
   * @param {number} x
   * @param {number} y
   * @returns {Position}
   */
  cellUnder(x, y) {
    return [Math.floor((y - this.y) / this.size), Math.floor((x - this.x) / this.size)];
  }

  /** @returns {Position} */
  nearest(/** @type {Position} */ [row, col]) {
    return [clamp(row, 0, this.rows - 1), clamp(col, 0, this.cols - 1)];
  }

  /** @returns {import("./api.js").Window} */
  visible() {
    return {
      first: this.nearest(this.cellUnder(GUTTER, GUTTER)),
      last: this.nearest(this.cellUnder(this.width, this.height)),
    };
  }
}
