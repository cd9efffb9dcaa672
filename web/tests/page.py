"""The built page, open from disk in Chromium."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
FILE = ROOT / "target/web/pitfall81.html"


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def visit(page: Page, fragment: str) -> None:
    page.goto("about:blank")
    page.goto(f"{FILE.as_uri()}#{fragment}")
    page.wait_for_selector("#screen:not(:empty)", state="attached")
