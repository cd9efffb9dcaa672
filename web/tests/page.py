"""The built page, a class site that holds it, and what the command line would show."""

import html
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Frame, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
FILE = ROOT / "target/web/pitfall81.html"
SMALL = "size=80x24"
# After this long, a web browser no longer lets a frame act on behalf of the last key or click.
ACTIVATION_SECONDS = 6


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def class_site(folder: Path) -> Iterator[str]:
    """Serves the page, and for each way to embed it, a page that has it far down."""
    page = FILE.read_text()
    source = f'srcdoc="{html.escape(page)}"'
    frames = {
        "plain": 'src="pitfall81.html"',
        "sandboxed": 'src="pitfall81.html" sandbox="allow-scripts"',
        "srcdoc": source,
        "sandboxed-srcdoc": f'{source} sandbox="allow-scripts"',
        "named": 'src="pitfall81.html" name="second"',
        "blob": source,
        "no-scripts": 'src="pitfall81.html" sandbox',
        "no-wasm": source,
    }
    extras = {
        "blob": """<script>const frame = document.querySelector("iframe");
            frame.src = URL.createObjectURL(new Blob([frame.srcdoc], { type: "text/html" }));
            frame.removeAttribute("srcdoc")</script>"""
    }
    # Another port is another origin. Another name is another site too, which may store nothing.
    serve = partial(ThreadingHTTPServer, ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    own, other = serve(), serve()
    for name, host in [("elsewhere", "127.0.0.1"), ("elsewhere-too", "127.0.0.1"), ("third-party", "localhost")]:
        frames[name] = f'src="//{host}:{other.server_port}/pitfall81.html"'
    # Each of these articles is different after its first visit.
    frames["banner"] = frames["tidied"] = frames["plain"]
    extras["banner"] = """<script>if (!sessionStorage.seen) document.body.prepend(document.createElement("iframe"));
        sessionStorage.seen = 1</script>"""
    extras["tidied"] = """<script>onload = () => history.replaceState(null, "", "tidied.html")</script>"""
    heads = {"no-wasm": """<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">"""}
    (folder / "pitfall81.html").write_text(page)
    for name, attributes in frames.items():
        (folder / f"{name}.html").write_text(
            f"""<!doctype html><meta charset="utf-8">{heads.get(name, "")}<link rel="icon" href="data:,">
            <input id="search" autofocus><p style="height: 2000px"></p>
            <iframe {attributes} title="pitfall81" width="800" height="500"></iframe><p style="height: 2000px"></p>{extras.get(name, "")}"""
        )
    with own, other:
        for server in [own, other]:
            Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{own.server_port}"
        own.shutdown()
        other.shutdown()


def run(line: str) -> str:
    command = ["cargo", "run", "--locked", "--quiet", "--", *shlex.split(line)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def above_keys(screen: str) -> list[str]:
    """The footer differs, as a page cannot quit."""
    return screen.splitlines()[:-1]


def show(line: str) -> list[str]:
    return above_keys(run(f"show {line}"))


def visit(page: Page, fragment: str, file: Path = FILE) -> None:
    page.goto("about:blank")
    page.goto(f"{file.as_uri()}#{fragment}")
    page.wait_for_selector("#screen:not(:empty)", state="attached")


def text(page: Page | Frame) -> str:
    return page.text_content("#screen") or ""


def shown(page: Page) -> list[str]:
    return above_keys(text(page))


def press(page: Page, keys: str) -> None:
    for key in keys.split():
        page.keyboard.press(key)


def columns(page: Page) -> int:
    return int(page.locator("canvas").evaluate("c => c.width / 8"))


def tap(page: Page, column: int, row: int) -> None:
    """Taps a cell, counted from 1."""
    box, rows = page.locator("canvas").bounding_box(), text(page).splitlines()
    assert box
    x, y = (box["width"] * (column - 0.5) / columns(page), box["height"] * (row - 0.5) / len(rows))
    page.touchscreen.tap(box["x"] + x, box["y"] + y)


def tap_words(page: Page, words: str) -> tuple[int, int]:
    """Taps the first place that has these words, and gives its cell."""
    row, line = next((row, line) for row, line in enumerate(text(page).splitlines(), 1) if words in line)
    tap(page, line.index(words) + 2, row)
    return line.index(words) + 2, row


def choose(page: Page | Frame, name: str) -> None:
    """Clicks a button that a narrow window keeps behind More."""
    if page.locator("#more").is_visible():
        page.locator("#more").click()
    page.get_by_role("button", name=name, exact=True).click()
