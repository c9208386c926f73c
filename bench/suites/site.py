"""The static site: its engine in Chromium, against the command on one thread.

Both read a random map from the same bitmap and count it. The suite runs scripts/build-site.
"""

from __future__ import annotations

import shutil
import subprocess
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from grids import BLOCKED, map_file
from harness import DATA, PATHCOUNT, ROOT, Row, Run, duration, medians, require_agreement, run
from playwright.sync_api import Page, sync_playwright

TIME_COUNT = """async ([file, numbers]) => {
    const { askWorker } = await import("./workers.js");
    const map = await (await fetch(`../bench-data/${file}`)).blob();
    const began = performance.now();
    const reply = await (await askWorker("count", { numbers }, map)).json();
    return [(performance.now() - began) / 1000, reply.count || reply.error];
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:  # type: ignore[override]
        pass


def measure(page: Page, side: int, numbers: str, target: float | None) -> Row:
    # As text, the largest map is more than a request may hold.
    glyphs = np.fromfile(map_file(side, side, BLOCKED), np.uint8).reshape(side, side + 1)
    bitmap = DATA / f"site-{side}.pbm"
    bits = np.packbits(glyphs[:, :side] == ord("#"), axis=1)
    bitmap.write_bytes(f"P4\n{side} {side}\n".encode() + bits.tobytes())

    def in_browser() -> Run:
        seconds, count = page.evaluate(TIME_COUNT, [bitmap.name, numbers])
        return Run(seconds, 0, count)

    option = ["--exact"] if numbers == "exact" else ["--mod", numbers]
    natively = partial(run, [PATHCOUNT, "count", bitmap, *option, "--threads", 1])
    native, ours = medians(natively, in_browser)
    work = f"{side} x {side}, 5% blocked, {'exact' if numbers == 'exact' else f'modulo {numbers}'}"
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
        yield measure(page, 5000, "1e9+7", 4)
        yield measure(page, 2000, "exact", None)
        browser.close()
        server.shutdown()
