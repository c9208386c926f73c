// How numbers from the server are written. They stay strings, since a double would round them.

/**
 * Thousands are set apart by commas.
 * @param {string} digits
 */
export const grouped = (digits) => digits.replace(/\d+/, (all) => {
  const lead = all.length % 3 || 3;
  return all.slice(0, lead) + all.slice(lead).replace(/.../g, ",$&");
});

/**
 * "1.23e45", cut after some significant digits.
 * @param {string} value Digits, or scientific notation.
 * @param {number} significant
 * @returns {string}
 */
export function scientific(value, significant) {
  if (value.startsWith("-")) {
    return `-${scientific(value.slice(1), significant)}`;
  }
  const [mantissa, exponent = String(value.length - 1)] = value.split("e");
  const leading = Number(`0.${mantissa.replace(".", "").slice(0, 15)}`) * 10;
  const [rounded, carry] = leading.toExponential(significant - 1).split("e");
  return `${rounded}e${Number(exponent) + Number(carry)}`;
}

/**
 * Whole if it is short, and otherwise marked as rounded.
 * @param {string} digits
 */
export const brief = (digits) =>
  digits.length <= 19 ? grouped(digits) : `≈\u00a0${scientific(digits, 7)}`;

/**
 * 10 to this power, to two digits.
 * @param {number} power
 */
export function fromLogarithm(power) {
  const whole = Math.floor(power);
  return whole < 5
    ? grouped(String(Math.round(10 ** power)))
    : scientific(`${(10 ** (power - whole)).toFixed(6)}e${whole}`, 2);
}

/**
 * The arrow nearest to a move's direction.
 * @param {import("./grid.js").Position} step
 */
export const arrowOf = ([rows, cols]) => "↖↑↗←·→↙↓↘"[3 * Math.sign(rows) + Math.sign(cols) + 4];
