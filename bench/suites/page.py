"""The page: from a press of the mouse to the frame with the new numbers.

Headless Chromium, drawing without a GPU, blocks cells one at a time in a random map. The time is
the slowest of the edits, with exact numbers. Each final count is checked against the command.
"""

from __future__ import annotations

import random
import shutil
import statistics
import subprocess
from collections.abc import Iterator

from harness import DATA, PATHCOUNT, Row, duration, require_agreement, run
from playwright.sync_api import Browser, Page, expect, sync_playwright

EDITS = 20

# The page asks for its frame before it stops being busy, so a task after that frame follows it.
WATCH_NEXT_EDIT = """() => {
    const results = document.getElementById("results");
    window.shown = new Promise((resolve) => addEventListener("pointerdown", (press) => {
        new MutationObserver((_, observer) => {
            if (results.ariaBusy === "false") {
                observer.disconnect();
                const report = () => resolve(performance.now() - press.timeStamp);
                requestAnimationFrame(() => setTimeout(report));
            }
        }).observe(results, { attributes: true });
    }, { once: true, capture: true }));
}"""


def time_edits(page: Page) -> list[float]:
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false", timeout=60_000)
    box = page.locator("#canvas").bounding_box()
    assert box is not None
    seconds = []
    for edit in range(EDITS):
        page.wait_for_timeout(100)
        page.evaluate(WATCH_NEXT_EDIT)
        x = box["x"] + box["width"] / 2 + 31 * (edit % 5 - 2)
        y = box["y"] + box["height"] / 2 + 31 * (edit // 5 - 2)
        page.mouse.click(x, y)
        seconds.append(page.evaluate("window.shown") / 1000)
    return seconds


def measure(browser: Browser, side: int, counts: str, zooms: int, target: float) -> Row:
    chance = random.Random(side)
    cells = [["#" if chance.random() < 0.05 else "." for _ in range(side)] for _ in range(side)]
    for index in range(side):
        cells[0][index] = cells[index][-1] = "."
    path = DATA / "page.txt"
    path.write_text("".join("".join(row) + "\n" for row in cells))
    view = "digits in view" if zooms else "all in view"
    work = f"An edit on {side} x {side}, paths {counts} each cell, {view}"

    arguments = [str(PATHCOUNT), "serve", str(path), "--port", "0", "--no-open", "--quiet"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(server.stdout.readline().strip())
            expect(page.locator("#count")).to_contain_text(",", timeout=60_000)
            page.locator(f"[name=counts][value={counts}]").check()
            page.get_by_role("radio", name="Blocked").check()
            for _ in range(zooms):
                page.locator("#zoom-in").click()
            seconds = time_edits(page)
            shown = page.locator("#count").inner_text().replace(",", "")
            page.locator("#save").click()
            expect(page.locator("#save-text")).not_to_have_value("", timeout=60_000)
            path.write_text(page.locator("#save-text").input_value())
            page.close()
        finally:
            server.terminate()
    require_agreement(work, shown, run([PATHCOUNT, "count", path]).output)
    slowest = max(seconds)
    median = f"median {duration(statistics.median(seconds))}"
    return Row(work, "", duration(slowest), median, f"under {duration(target)}", slowest < target)


def rows() -> Iterator[Row]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--disable-background-networking", "--disable-gpu", "--no-proxy-server"],
        )
        yield measure(browser, 100, "to", 0, 0.1)
        yield measure(browser, 100, "through", 4, 0.1)
        yield measure(browser, 500, "to", 0, 0.5)
        yield measure(browser, 500, "through", 8, 0.5)
        browser.close()
