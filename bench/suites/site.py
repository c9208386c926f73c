"""The static site: its engine in Chromium, against the command on one thread.

Both read the same file and sweep it. Reading takes most of the time for a bitmap, and none for a
grid with one listed cell. A check is timed from the press of its button, in a fresh profile, so it
includes loading Python. The suite runs scripts/build-site.
"""

from __future__ import annotations

import shutil
import subprocess
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
from grids import BLOCKED, map_file
from harness import DATA, PATHCOUNT, ROOT, Row, Run, duration, medians, require_agreement, run
from playwright.sync_api import Browser, Page, sync_playwright

TIME_COUNT = """async ([file, numbers]) => {
    const { askWorker } = await import("./workers.js");
    const map = await (await fetch(`../bench-data/${file}`)).blob();
    const began = performance.now();
    const reply = await (await askWorker("count", { numbers, method: "sweep" }, map)).json();
    return [(performance.now() - began) / 1000, reply.count || reply.error];
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def bitmap_file(side: int) -> Path:
    """As text, the largest map would be more than a request may hold."""
    glyphs = np.fromfile(map_file(side, side, BLOCKED), np.uint8).reshape(side, side + 1)
    path = DATA / f"site-{side}.pbm"
    bits = np.packbits(glyphs[:, :side] == ord("#"), axis=1)
    path.write_bytes(f"P4\n{side} {side}\n".encode() + bits.tobytes())
    return path


def measure(page: Page, work: str, path: Path, numbers: str, target: float | None) -> Row:
    def in_browser() -> Run:
        seconds, count = page.evaluate(TIME_COUNT, [path.name, numbers])
        return Run(seconds, 0, count)

    options = ["--exact"] if numbers == "exact" else ["--mod", numbers]
    options += ["--method", "sweep", "--threads", "1"]
    native, ours = medians(partial(run, [PATHCOUNT, "count", path, *options]), in_browser, rounds=9)
    require_agreement(work, native.output, ours.output)
    ratio = ours.seconds / native.seconds
    return Row(
        work,
        duration(native.seconds),
        duration(ours.seconds),
        f"{ratio:.1f} times as long",
        f"at most {target:g}" if target else "",
        target is None or ratio <= target,
    )


def measure_check(browser: Browser, address: str) -> Row:
    solution = ROOT / "tests/judge/solutions/right/school/padded.py"

    def in_browser() -> Run:
        with browser.new_page() as page:
            page.goto(address)
            page.click("#check")
            page.click(".CodeMirror")
            page.keyboard.press("Control+A")
            page.keyboard.insert_text(solution.read_text())
            began = time.perf_counter()
            page.click("#check-run")
            heading = page.inner_text("#check-report[aria-busy=false] h3")
            return Run(time.perf_counter() - began, 0, heading)

    natively = partial(run, [PATHCOUNT, "check", "--problem", "school", solution])
    native, ours = medians(natively, in_browser)
    work = "Checking a right Python solution to school"
    require_agreement(work, native.output.splitlines()[0], ours.output)
    took = duration(ours.seconds)
    return Row(work, duration(native.seconds), took, took, "at most 5 s", ours.seconds <= 5)


def rows() -> Iterator[Row]:
    if subprocess.run([ROOT / "scripts/build-site"], check=False).returncode != 0:
        raise RuntimeError("the site could not be built")
    handler = partial(QuietHandler, directory=str(ROOT / "build"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--disable-background-networking", "--disable-gpu", "--no-proxy-server"],
        )
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/site/")
        page.wait_for_selector("#results[aria-busy=false]")
        listed = DATA / "site-listed.json"
        listed.write_text('{"rows": 5000, "cols": 5000, "blocked": [[5, 5]]}')
        for work, path, numbers, target in [
            ("5000 x 5000 modulo 1e9+7, a bitmap with 5% blocked", bitmap_file(5000), "1e9+7", 4),
            ("5000 x 5000 modulo 1e9+7, one blocked cell", listed, "1e9+7", 4),
            ("2000 x 2000 exactly, a bitmap with 5% blocked", bitmap_file(2000), "exact", None),
        ]:
            yield measure(page, work, path, numbers, target)
        yield measure_check(browser, page.url.partition("#")[0])
        browser.close()
        server.shutdown()
