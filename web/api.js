// The server's routes, which docs/serve.md describes.
import { say } from "./language.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").Position} Position
 * @typedef {"to" | "from" | "through"} Counts
 * @typedef {{first: Position, last: Position}} Window
 * @typedef {{label: string, origin: number}} Axis
 * @typedef {{name: string, title: string, korean_title: string, modulus: string | null,
 *   sample: string, axes: [Axis, Axis], column_first: boolean}} Problem
 * @typedef {{max_side: number, max_cells: number, max_window: number, max_bytes: number}} Limits
 * @typedef {{grid: Grid, modulus: string | null, problem: string, problems: Problem[],
 *   limits: Limits}} Start
 * @typedef {{cell: Position, paths: string, before?: string, after?: string,
 *   sum?: string, best?: boolean}} Term
 * @typedef {{cell: Position, total: string, empty_path: boolean, outgoing: boolean,
 *   terms: Term[], own?: Term, sum?: string}} Sum
 * @typedef {{count: string, modulus: string | null, no_path_reason: string,
 *   best?: string | null}} Total
 * @typedef {{shades: string, lowest: number, highest: number}} Shading
 * @typedef {{total?: Total, shading?: Shading, digits?: string[], parts?: string[][],
 *   sum?: Sum}} View
 * @typedef {{grid: Grid, notes: string[]}} Read
 * @typedef {{path: string, rank: string, total: string, stops: Position[]}} Path
 */

/** A refusal. `field` names the part of the request that caused it, if one did. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} field
   */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

export const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error);

/** @type {(route: string, options: RequestInit) => Promise<Response>} */
async function call(route, options) {
  const { lang } = document.documentElement;
  const query = lang === "en" ? "" : `${route.includes("?") ? "&" : "?"}lang=${lang}`;
  const response = await fetch(`/api/${route}${query}`, options).catch(() => {
    throw new Refusal(say("error.offline"), "");
  });
  if (!response.ok) {
    const { error, field } = await response.json().catch(() => ({ error: response.statusText }));
    throw new Refusal(error, field || "");
  }
  return response;
}

/** @type {(route: string, type: string, body: BodyInit) => Promise<Response>} */
const post = (route, type, body) =>
  call(route, { method: "POST", headers: { "Content-Type": type }, body });

/** @type {(route: string, request: object) => Promise<Response>} */
const ask = (route, request) => post(route, "application/json", JSON.stringify(request));

/** @type {() => Promise<Start>} */
export const start = async () => (await call("start", {})).json();

/** @type {(bytes: Blob, options: Record<string, string>) => Promise<Read>} */
export const read = async (bytes, options) =>
  (await post(`read?${new URLSearchParams(options)}`, "application/octet-stream", bytes)).json();

/** @type {(request: object) => Promise<View>} */
export const view = async (request) => (await ask("view", request)).json();

/** @type {(request: object) => Promise<Path>} */
export const path = async (request) => (await ask("path", request)).json();

/** @type {(request: object) => Promise<Blob>} */
export const write = async (request) => (await ask("write", request)).blob();
