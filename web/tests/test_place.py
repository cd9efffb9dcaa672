"""No move is lost, whatever the visitor does with the web browser's buttons."""

import random
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest
from page import press
from playwright.sync_api import Browser, FrameLocator, Page, expect
from twins import compare

STEPS = 30
ACTS = ["walk", "walk", "help", "save", "file", "restart", "reload", "back", "forward"]


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        context.set_default_timeout(10_000)
        yield context.new_page()


def program(page: Page) -> Page | FrameLocator:
    return page if "pitfall81.html" in page.url else page.frame_locator("iframe[title]")


def expect_room(page: Page, moves: int) -> None:
    """Also gives it the keys, and closes whatever is open."""
    expect(program(page).locator("#summary")).to_contain_text(re.compile(rf"Room {moves + 1} of 255:"))
    program(page).locator("#stage").click(position={"x": 8, "y": 8})
    program(page).locator("#stage").focus()
    press(page, "Escape")


def travel(page: Page, way: str, site: str) -> None:
    """Presses Back or Forward. If that leaves the page, it comes back by Forward."""
    page.evaluate(f"setTimeout(() => history.{way}())")
    page.wait_for_timeout(500)
    if page.url == f"{site}/no-scripts.html":
        page.go_forward()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", ["pitfall81", "plain", "elsewhere"])
def test_no_move_is_ever_lost(page: Page, site: str, kind: str, seed: int) -> None:
    dice = random.Random(seed)
    page.goto(f"{site}/no-scripts.html")
    page.goto(f"{site}/{kind}.html")
    entries = page.evaluate("history.length")
    # The moves in each run, and the undos that close it. Those before the last have been set aside.
    runs = [(0, 1)]
    for act in dice.choices(ACTS, k=STEPS):
        expect_room(page, runs[-1][0])
        match act:
            case "walk":
                press(page, "l l")
                runs[-1] = (runs[-1][0] + 2, runs[-1][1] + 2)
            case "help" | "save":
                press(page, "?" if act == "help" else "m")
            case "file":
                program(page).locator("#file").set_input_files(
                    {"name": "run", "mimeType": "text/plain", "buffer": b"R R R"}
                )
                runs.append((3, 1))
                expect(program(page).locator("#summary")).to_contain_text("The run is open")
            case "restart":
                press(page, "Home")
                runs.append((0, 1))
            case "reload":
                page.reload()
            case _:
                travel(page, act, site)
    assert kind == "pitfall81" or page.evaluate("history.length") == entries

    page.reload()
    for moves, undos in reversed(runs):
        expect_room(page, moves)
        press(page, "u " * undos)


@dataclass
class Chromium:
    page: Page
    site: str
    kind: str

    def open(self) -> None:
        self.page = self.page.context.new_page()
        self.page.goto(f"{self.site}/no-scripts.html")
        self.page.goto(f"{self.site}/{self.kind}.html")

    def type(self, keys: str) -> None:
        self.screen()
        program(self.page).locator("#stage").focus()
        self.page.keyboard.type(keys)

    def open_run(self, moves: str) -> None:
        self.type("?")
        program(self.page).locator("#file").set_input_files(
            {"name": "run", "mimeType": "text/plain", "buffer": moves.encode()}
        )
        expect(program(self.page).locator("#summary")).to_contain_text("The run is open")

    def travel(self, way: str) -> None:
        if way == "reload":
            self.page.reload()
        elif way == "back":
            travel(self.page, "back", self.site)
        else:
            self.page.goto(f"{self.site}/no-wasm.html")
            self.page.go_back()

    def screen(self) -> str:
        return program(self.page).locator("#screen:not(:empty)").text_content() or ""


@pytest.mark.parametrize(("kind", "seed"), [("pitfall81", 2), ("plain", 3), ("elsewhere", 2), ("third-party", 3)])
def test_a_reload_or_a_revisit_changes_nothing(
    browser: Browser, site: str, tmp_path: Path, kind: str, seed: int
) -> None:
    # Unlike the other tests' private window, this profile gives storage to another site's frame.
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 0}}')
    with browser.browser_type.launch_persistent_context(tmp_path, executable_path=shutil.which("chromium")) as profile:
        compare(Chromium(profile.new_page(), site, kind), seed)


def test_the_same_embedding_goes_on_in_another_article_unless_it_has_another_name(page: Page, site: str) -> None:
    for article, moves in [("elsewhere", 0), ("elsewhere-too", 2), ("plain", 0), ("named", 0)]:
        page.goto(f"{site}/{article}.html")
        expect_room(page, moves)
        press(page, "l l")
    for moves in [2, 4, 4]:
        page.go_back()
        expect_room(page, moves)
        page.reload()
        expect_room(page, moves)


@pytest.mark.parametrize("article", ["banner.html", "tidied.html?utm_source=mail"])
def test_a_change_in_the_article_loses_nothing(page: Page, site: str, article: str) -> None:
    page.goto(f"{site}/{article}")
    expect_room(page, 0)
    press(page, "l l l")
    page.reload()
    expect_room(page, 3)


@pytest.mark.parametrize("kind", ["pitfall81", "plain"])
def test_a_full_storage_says_so_and_never_gives_an_older_run(page: Page, site: str, kind: str) -> None:
    page.goto(f"{site}/{kind}.html")
    expect_room(page, 0)
    press(page, "l l")
    page.evaluate("""for (let size = 1 << 23, key = 0; size; key++)
        try { sessionStorage[key] = "x".repeat(size) } catch { size >>= 1 }""")
    press(page, "l")
    expect(program(page).get_by_role("alert")).to_contain_text("Your place cannot be kept")
    page.reload()
    # A page on its own still has its address.
    expect_room(page, 3 if kind == "pitfall81" else 0)


def test_a_reload_that_forgets_the_entrys_state_loses_nothing(page: Page, site: str) -> None:
    page.goto(f"{site}/pitfall81.html")
    expect_room(page, 0)
    press(page, "l l l")
    page.evaluate("history.replaceState(null, '', '#moves=R')")
    page.reload()
    expect_room(page, 3)


def test_back_closes_the_help_again_after_a_forward(page: Page, site: str) -> None:
    page.goto(f"{site}/pitfall81.html")
    expect_room(page, 0)
    closed = page.text_content("#screen")
    for _ in range(2):
        press(page, "?")
        assert page.text_content("#screen") != closed
        travel(page, "back", site)
        assert page.text_content("#screen") == closed
        travel(page, "forward", site)


def test_a_frame_that_may_store_nothing_says_so_and_survives_back(page: Page, site: str) -> None:
    page.goto(f"{site}/no-scripts.html")
    page.goto(f"{site}/third-party.html")
    expect_room(page, 0)
    expect(program(page).get_by_role("alert")).to_contain_text("Your place cannot be kept")
    press(page, "l l l")
    page.wait_for_timeout(600)
    travel(page, "back", site)
    expect_room(page, 3)
