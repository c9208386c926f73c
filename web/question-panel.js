// Which paths are meant: their steps, their ends and the conditions on them. The server judges
// whether these make sense together.
import { find, input, select, setText } from "./dom.js";
import { changed, listKey } from "./grid.js";
import { say } from "./language.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./grid.js").Position} Position */

/**
 * One control. `read` gives nothing for text that it cannot understand.
 * @typedef {object} Field
 * @property {(grid: Grid) => string} show
 * @property {(text: string, grid: Grid) => Partial<Grid> | null} read
 */

/** @type {Record<string, string>} */
const NAMED_STEPS = {
  four: "1,0 0,1 0,-1 -1,0",
  eight: "1,1 1,0 1,-1 0,1 0,-1 -1,1 -1,0 -1,-1",
};

/**
 * In descending order, which is that of the server's letters and headings.
 * @param {string} text
 * @returns {Position[] | null}
 */
function stepsIn(text) {
  const words = (NAMED_STEPS[text] || text).replace(/\s*,\s*/g, ",").split(/\s+/);
  if (!words.every((word) => /^-?\d{1,10},-?\d{1,10}$/.test(word))) {
    return null;
  }
  const steps = [...new Set(words)].map((word) => word.split(",").map(Number));
  return /** @type {Position[]} */ (steps.sort((a, b) => b[0] - a[0] || b[1] - a[1]));
}

/** @type {(which: import("./grid.js").Which) => Field} */
const endField = (which) => ({
  show(grid) {
    const [first, ...others] = grid[listKey(which)] || [""];
    return typeof first === "string" && others.length === 0 ? first : "several";
  },
  read: (kind, grid) => ({
    [listKey(which)]: kind === "" ? undefined : [kind === "several" ? grid[which] : kind],
  }),
});

/** @type {Record<string, Field>} */
const FIELDS = {
  steps: {
    show({ steps }) {
      const text = steps.join(" ");
      return Object.keys(NAMED_STEPS).find((name) => NAMED_STEPS[name] === text) || text;
    },
    read(text, { keep, order }) {
      const steps = stepsIn(text || "1,0 0,1");
      // Paths could circle for ever, so the shortest are what is most often meant.
      return steps && { steps, keep: text in NAMED_STEPS && !order ? keep || "min" : keep };
    },
  },
  keep: { show: ({ keep }) => keep || "", read: (keep) => ({ keep: keep || undefined }) },
  starts: endField("start"),
  goals: endField("goal"),
  order: { show: ({ order }) => order || "", read: (order) => ({ order: order || undefined }) },
  corners: {
    show: (grid) => (grid.clear_corners ? "clear" : ""),
    read: (text) => ({ clear_corners: text ? true : undefined }),
  },
  turns: {
    show: ({ turns }) => (turns ? [...new Set(turns)].join("..") : ""),
    read(text) {
      const [whole, least, most] = text.match(/^(?:(\d{0,15})\.\.)?(\d{1,15})$/) || [];
      if (!whole) {
        return text ? null : { turns: undefined };
      }
      return { turns: [Number(least === undefined ? most : least), Number(most)] };
    },
  },
  avoid: {
    show: ({ avoid }) => (avoid || []).join(" "),
    read: (text) => ({ avoid: text ? text.toUpperCase().split(/[\s,]+/) : undefined }),
  },
  divisor: {
    show: (grid) => String(grid.divisible_by || ""),
    read: (text) =>
      /^([1-9]\d{0,14})?$/.test(text) ? { divisible_by: Number(text) || undefined } : null,
  },
  heading: {
    show: ({ heading }) => String(heading || ""),
    read(text) {
      const steps = stepsIn(text);
      if (!text) {
        return { heading: undefined };
      }
      return steps && steps.length === 1 ? { heading: steps[0] } : null;
    },
  },
};

/** The fields that are folded away until they are used. */
const RARE = ["order", "corners", "turns", "avoid", "divisor", "heading"];

/** @param {import("./store.js").Store} store */
export function setUpQuestionPanel(store) {
  for (const [name, { show, read }] of Object.entries(FIELDS)) {
    const id = `ask-${name}`;
    const control =
      document.getElementById(id) instanceof HTMLInputElement ? input(id) : select(id);

    /** @param {boolean} bad */
    const complain = (bad) => {
      control.setAttribute("aria-invalid", String(bad));
      setText("ask-error", bad ? say(`error.${name}`) : "");
    };
    control.addEventListener("change", () => {
      const { grid } = store.state;
      const changes = read(control.value.trim(), grid);
      complain(!changes);
      if (changes) {
        store.edit({ grid: changed(grid, changes) });
      }
    });
    store.watch(["grid"], ({ grid }) => {
      control.value = show(grid);
      complain(false);
      if (control.value && RARE.includes(name)) {
        find("ask-more", HTMLDetailsElement).open = true;
      }
    });
  }
  store.watch(["grid", "language"], ({ grid }) =>
    setText("ask-note", grid.order_only ? say("ask.order-only") : ""));
}
