// The canvas's colours. A ramp's lightness moves one way, so it reads with any colour vision.

/** @typedef {[number, number, number]} Rgb */

export const SHADE_BLOCKED = 0;
export const SHADE_NO_PATH = 1;
const SHADE_LOWEST = 2;

const IN_BOTH_THEMES = {
  start: "#12805c",
  goal: "#c8305e",
  via: "#8b4fd6",
  path: "#ffae4f",
  onPath: "#2b1600",
};

/** @type {(hex: string) => Rgb} */
const rgb = (hex) =>
  /** @type {Rgb} */ ([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));

/** @type {(ramp: string[], share: number) => Rgb} */
function along(ramp, share) {
  const scaled = share * (ramp.length - 1);
  const index = Math.min(Math.floor(scaled), ramp.length - 2);
  const [from, to] = [rgb(ramp[index]), rgb(ramp[index + 1])];
  const mix = (/** @type {number} */ level, /** @type {number} */ channel) =>
    Math.round(level + (to[channel] - level) * (scaled - index));
  return /** @type {Rgb} */ (from.map(mix));
}

/**
 * White or near black, whichever contrasts more.
 * @param {Rgb} colour
 * @returns {string}
 */
function inkOn(colour) {
  const [red, green, blue] = colour.map((level) => (level / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? "#0b1726" : "#ffffff";
}

/**
 * @param {{ramp: string[], blocked: string, noPath: string, ground: string, muted: string,
 *   hatch: string, focus: string}} colours
 */
function makePalette(colours) {
  const shades = [rgb(colours.blocked), rgb(colours.noPath)];
  for (let shade = SHADE_LOWEST; shade <= 255; ++shade) {
    shades.push(along(colours.ramp, (shade - SHADE_LOWEST) / (255 - SHADE_LOWEST)));
  }
  const inks = shades.map(inkOn);
  inks[SHADE_NO_PATH] = colours.muted;
  const fills = shades.map((colour) => `rgb(${colour.join(",")})`);
  return { ...colours, ...IN_BOTH_THEMES, shades, fills, inks };
}

/** @typedef {ReturnType<typeof makePalette>} Palette */

const LIGHT = makePalette({
  ramp: ["#e3f5ec", "#a8e0d6", "#62bfd3", "#3b8bd0", "#2c4fb3"],
  blocked: "#2c323d",
  noPath: "#eceef1",
  ground: "#ffffff",
  muted: "#636c7a",
  hatch: "#4b5362",
  focus: "#111827",
});

const DARK = makePalette({
  ramp: ["#1b3358", "#1a5a85", "#1f8f9e", "#4cc6a8", "#c5f0a4"],
  blocked: "#6d727d",
  noPath: "#20252e",
  ground: "#14181f",
  muted: "#939cab",
  hatch: "#4d525c",
  focus: "#ffffff",
});

export const paletteOf = (/** @type {boolean} */ dark) => (dark ? DARK : LIGHT);
