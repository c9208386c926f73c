// The page's side of the checker, whose worker and sandbox are in src/judge/browser/.

/**
 * @typedef {{libraries: string[], name?: string, parameters?: string[], in_class?: boolean}} Form
 *   What a solution looks like. It has no name if it reads standard input.
 * @typedef {{en: import("./report.js").Report, ko: import("./report.js").Report}} Reports
 * @typedef {{progress?: number, findings?: Reports, report?: Reports, lacks?: string,
 *   crashed?: boolean, error?: string, forms?: Record<string, Form>}} News
 */

export const beside = (/** @type {string} */ name) => new URL(`check/${name}`, location.href).href;

/** @param {(news: News) => void} hear */
function startChecker(hear) {
  const worker = new Worker(beside("worker.js"), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ error: message || "check/worker.js" });
  return worker;
}

/** @returns {Promise<Record<string, Form>>} One for each problem that can be checked. */
export function fetchForms() {
  return new Promise((resolve, reject) => {
    const worker = startChecker(({ forms, error }) => {
      worker.terminate();
      return forms ? resolve(forms) : reject(new Error(error));
    });
    worker.postMessage(null);
  });
}

/**
 * Each check has a worker and a sandbox of its own, so that nothing outlives it.
 * @param {{problem: string, file: string, text: string, libraries: string[]}} question
 * @param {(news: News) => void} hear All news but progress and findings is its last.
 * @returns {() => void} Stops the check.
 */
export function startCheck(question, hear) {
  const { port1, port2 } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.src = beside("sandbox/index.html");
  frame.onload = () => frame.contentWindow && frame.contentWindow.postMessage(null, "*", [port2]);
  document.body.append(frame);

  const worker = startChecker((news) => {
    if (news.progress === undefined && !news.findings) {
      stop();
    }
    hear(news);
  });
  function stop() {
    worker.onmessage = null;
    worker.terminate();
    frame.remove();
  }
  worker.postMessage(question, [port1]);
  return stop;
}
