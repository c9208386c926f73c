// The language and the theme. They follow the browser's until one is chosen, and are remembered.
import { button } from "./dom.js";
import { speak } from "./language.js";
import { recall, remember } from "./storage.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function preferred() {
  const language = recall("localStorage", "language") || navigator.language;
  const theme = recall("localStorage", "theme");
  return {
    language: /^ko\b/.test(language) ? "ko" : "en",
    dark: theme ? theme === "dark" : systemDark.matches,
  };
}

/** @param {{language: string, dark: boolean}} preferences */
export function apply({ language, dark }) {
  speak(language);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  button("language").lang = language === "ko" ? "en" : "ko";
  button("theme").setAttribute("aria-pressed", String(dark));
}

/**
 * Call it first, so that other watchers of the language find the new words.
 * @param {import("./store.js").Store} store
 */
export function setUpPreferences(store) {
  store.set(preferred());
  store.watch(["language", "dark"], apply);
  systemDark.addEventListener("change", () => store.set({ dark: preferred().dark }));
  button("language").addEventListener("click", () => {
    store.set({ language: store.state.language === "ko" ? "en" : "ko" });
    remember("localStorage", "language", store.state.language);
  });
  button("theme").addEventListener("click", () => {
    store.set({ dark: !store.state.dark });
    remember("localStorage", "theme", store.state.dark ? "dark" : "light");
  });
}
