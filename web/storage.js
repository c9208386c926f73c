// The browser's storage. It may be full or forbidden, and the page then works without it.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {(area: Area, key: string) => string | null} */
export function recall(area, key) {
  try {
    return window[area].getItem(key);
  } catch (error) {
    return null;
  }
}

/** @type {(area: Area, key: string, value: string) => void} */
export function remember(area, key, value) {
  try {
    window[area].setItem(key, value);
  } catch (error) {
    console.warn(`could not remember ${key}`, error);
  }
}
