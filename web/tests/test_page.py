"""The page shows what `pitfall81 show` prints, however it got there."""

import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from page import FILE, ROOT, chromium, visit
from playwright.sync_api import Browser, Page, expect

SMALL = "size=80x24"


def show(line: str) -> str:
    command = ["cargo", "run", "--locked", "--quiet", "--", "show", *shlex.split(line)]
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def text(page: Page) -> str:
    return page.text_content("#screen") or ""


def tap(page: Page, column: int, row: int) -> None:
    """Taps a cell of an 80x24 screen, counted from 1."""
    box = page.locator("canvas").bounding_box()
    assert box
    x, y = box["width"] * (column - 0.5) / 80, box["height"] * (row - 0.5) / 24
    page.touchscreen.tap(box["x"] + x, box["y"] + y)


def tap_key(page: Page, words: str) -> None:
    tap(page, text(page).splitlines()[23].index(words) + 1, 24)


def press(page: Page, keys: str) -> None:
    for key in keys.split():
        page.keyboard.press(key)


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """Fails any test in which the page logs an error, makes a request or stores anything."""
    faults: list[str] = []
    with browser.new_context(has_touch=True, permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: faults.extend({request.url} - {FILE.as_uri()}))
        yield page
        assert page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert faults == []


def test_it_is_one_small_file() -> None:
    assert FILE.stat().st_size <= 1_500_000


def test_keys_walk_and_are_announced(page: Page) -> None:
    visit(page, SMALL)
    press(page, "ArrowDown ArrowRight")
    assert text(page) == show("--moves 'D R'")
    expect(page.get_by_role("status")).to_contain_text("A brick wall blocks the way right.")
    press(page, "ArrowUp ArrowRight")
    assert text(page) == show("--moves 'D U R'")
    expect(page.get_by_role("status")).to_contain_text("Room 2 of 255: three holes")
    press(page, "Tab ? Escape Tab ArrowDown")
    assert text(page) == show("--moves 'D U R' --view map --keys Down")


def test_the_canvas_holds_the_picture(page: Page) -> None:
    visit(page, f"{SMALL}&theme=atari")
    colours = "c => new Set(new Uint32Array(c.getContext('2d').getImageData(0, 0, 640, 192).data.buffer)).size"
    assert page.locator("canvas").evaluate(colours) > 8


def test_pasted_moves_are_saved_and_opened(page: Page, tmp_path: Path) -> None:
    visit(page, SMALL)
    page.evaluate("navigator.clipboard.writeText('6R 6L\\nD 2L # quit')")
    press(page, "Control+v")
    assert "Pasted text goes only into a prompt" in text(page)
    press(page, ": Control+v Enter")
    assert text(page) == show("--moves '6R 6L D 2L'")
    with page.expect_download() as download:
        press(page, "m Enter")
    run = Path(download.value.path()).read_text()
    assert run == "# pitfall81 moves v1 from=0xC4 taps=0xB8\n6R 6L D 2L\n"

    visit(page, SMALL)
    (tmp_path / "run").write_text(run, encoding="utf-16", newline="\r\n")
    page.set_input_files("#file", tmp_path / "run")
    expect(page.get_by_role("status")).to_contain_text("Underground")
    assert text(page) == show("--moves '6R 6L D 2L'")
    (tmp_path / "bad").write_text("6R\n<b>")
    page.set_input_files("#file", tmp_path / "bad")
    expect(page.get_by_role("alert")).to_contain_text("bad: line 2, column 1")
    assert text(page) == show("--moves '6R 6L D 2L'")


def test_tapping_alone_rewires_guesses_and_types(page: Page) -> None:
    visit(page, f"{SMALL}&view=lfsr")
    tap(page, 17, 7)
    tap(page, 21, 7)
    assert text(page) == show("--view lfsr --keys '6 5'")
    tap_key(page, "p predict")
    tap(page, 13, 9)
    tap(page, 29, 9)
    tap_key(page, "Enter")
    assert "Correct: 0x88" in text(page)
    tap_key(page, "Esc")
    page.get_by_label("Right", exact=True).tap()
    tap_key(page, "Tab")
    tap_key(page, "/ search")
    expect(page.locator("#line")).to_be_focused()
    page.keyboard.insert_text("gold")
    press(page, "Enter")
    assert text(page) == show("--taps 0xD8 --moves R --view map --keys '/ gold Enter'")


def test_a_copied_link_and_a_reload_keep_the_state(page: Page) -> None:
    visit(page, f"view=lfsr&convention=paar&taps=x^3+x+1&seed=100&{SMALL}")
    press(page, "l l l v a h y")
    before = text(page)
    assert before == show("--view lfsr --convention paar --taps x^3+x+1 --seed 100 --keys 'lll v a h'")
    link = page.evaluate("navigator.clipboard.readText()")
    page.reload()
    page.wait_for_selector("#screen:not(:empty)", state="attached")
    assert text(page) == before
    visit(page, link.split("#")[1])
    assert text(page) == before
    page.evaluate(f"location.hash = 'view=lfsr&taps=0xD8&moves=3R&{SMALL}'")
    expect(page.locator("#screen")).to_contain_text("PERIOD 51")
    assert text(page) == show("--view lfsr --taps 0xD8 --moves 3R")


@pytest.mark.parametrize("fragment", ["room=<img>", "colour=red", "size=9999x1", "keys=q", "taps=%FF%"])
def test_a_bad_link_is_an_error_over_a_working_program(page: Page, fragment: str) -> None:
    visit(page, fragment)
    expect(page.get_by_role("alert")).to_contain_text(f"error: {fragment.split('=')[0]}")
    assert page.locator("img").count() == 0
    press(page, "ArrowRight")
    assert "ROOM 2 OF 255" in text(page)


def test_the_screen_fills_each_window(page: Page) -> None:
    visit(page, "")
    for width, height in [(1920, 1080), (1024, 768), (844, 390), (1366, 650)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        rows, box = text(page).splitlines(), page.locator("canvas").bounding_box()
        assert text(page) == show(f"--size {len(rows[0])}x{len(rows)}") and "ROOM 1" in rows[0]
        assert box and box["width"] > 0.9 * width and box["height"] > 0.9 * height


def test_the_keyboard_is_not_trapped_and_shortcuts_are_left_alone(page: Page) -> None:
    visit(page, SMALL)
    is_left_alone = "key => document.dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true }))"
    for key in [{"key": "l", "ctrlKey": True}, {"key": "r", "metaKey": True}, {"key": "F5"}]:
        assert page.evaluate(is_left_alone, key)
    press(page, "Escape Tab")
    expect(page.locator("nav :focus")).to_have_count(1)
    assert text(page) == show("")


def test_reduced_motion_has_no_slide(page: Page) -> None:
    slides = """async () => {
        const picture = () => document.querySelector("canvas").toDataURL();
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        const first = picture();
        await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 200));
        return picture() != first;
    }"""
    visit(page, SMALL)
    assert page.evaluate(slides)
    page.emulate_media(reduced_motion="reduce")
    visit(page, SMALL)
    assert not page.evaluate(slides)
