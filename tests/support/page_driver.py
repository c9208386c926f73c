"""Fixtures that drive the page at the fixture `address`. Each test gets a fresh profile."""

import base64
import json
import shutil
import zlib

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000


class App:
    """The page as a user handles it."""

    def __init__(self, page):
        self.page = page

    def __getitem__(self, name):
        return self.page.locator(f"#{name}")

    def settle(self):
        expect(self["results"]).to_have_attribute("aria-busy", "false")

    def expect_count(self, count):
        expect(self["count"]).to_have_text(f"{count:,}")

    def choose(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def point(self, row, col):
        self["canvas"].scroll_into_view_if_needed()
        self.page.evaluate("new Promise((f) => requestAnimationFrame(() => setTimeout(f)))")
        box = self["canvas"].bounding_box()
        x, y, size = map(float, self["canvas"].get_attribute("data-camera").split())
        return box["x"] + x + (col + 0.5) * size, box["y"] + y + (row + 0.5) * size

    def click(self, row, col):
        self.page.mouse.click(*self.point(row, col))

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self["canvas"].press("Control+V")

    def fragment_once(self, holds):
        """The address trails the drawing, so this waits until what it carries passes a test."""

        def is_ready(url):
            packed = url.partition("#")[2][2:]
            return packed and holds(
                json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))
            )

        self.page.wait_for_url(is_ready)
        return self.page.evaluate("location.hash")

    def exported(self, form):
        self["save"].click()
        self.choose(form)
        expect(self["save-text"]).not_to_have_value("")
        text = self["save-text"].input_value()
        self.page.keyboard.press("Escape")
        return text


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=["--disable-background-networking", "--disable-gpu", "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_app(browser, address):
    """Fails the test if a script throws, or the page asks for anything from elsewhere."""
    contexts, faults = [], []

    def note_request(request):
        # A solution's worker is made from a blob, in a frame that has no origin.
        if not request.url.startswith((address, f"blob:{address}", "blob:null/")):
            faults.append(request.url)

    def open_page(fragment="", **options):
        permissions = ["clipboard-read", "clipboard-write"]
        contexts.append(browser.new_context(permissions=permissions, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("request", note_request)
        page.goto(address + fragment)
        app = App(page)
        app.settle()
        return app

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def app(open_app):
    return open_app()
