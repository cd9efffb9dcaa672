"""No move is lost, whatever the visitor does with the web browser's buttons."""

import random
import re
from collections.abc import Iterator

import pytest
from page import press
from playwright.sync_api import Browser, FrameLocator, Page, expect

STEPS = 30
ACTS = ["walk", "walk", "help", "save", "file", "restart", "reload", "back", "forward"]


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        context.set_default_timeout(10_000)
        yield context.new_page()


def program(page: Page) -> Page | FrameLocator:
    return page if "pitfall81.html" in page.url else page.frame_locator("iframe")


def expect_room(page: Page, moves: int) -> None:
    """Also gives it the keys, and closes whatever is open."""
    expect(program(page).locator("#summary")).to_contain_text(re.compile(rf"Room {moves + 1} of 255:"))
    program(page).locator("#stage").click(position={"x": 8, "y": 8})
    program(page).locator("#stage").focus()
    press(page, "Escape")


def travel(page: Page, way: str, site: str) -> None:
    """Presses Back or Forward. If that leaves the page, it comes back by Forward."""
    page.evaluate(f"history.{way}()")
    page.wait_for_timeout(300)
    if page.url == f"{site}/no-scripts.html":
        page.go_forward()


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("kind", ["pitfall81", "plain", "elsewhere"])
def test_no_move_is_ever_lost(page: Page, site: str, kind: str, seed: int) -> None:
    dice = random.Random(seed)
    page.goto(f"{site}/no-scripts.html")
    page.goto(f"{site}/{kind}.html")
    entries = page.evaluate("history.length")
    # The moves in each run. Those before the last have been set aside.
    runs = [0]
    for act in dice.choices(ACTS, k=STEPS):
        expect_room(page, runs[-1])
        match act:
            case "walk":
                press(page, "l l")
                runs[-1] += 2
            case "help" | "save":
                press(page, "?" if act == "help" else "m")
            case "file":
                program(page).locator("#file").set_input_files(
                    {"name": "run", "mimeType": "text/plain", "buffer": b"R R R"}
                )
                runs.append(3)
                expect(program(page).locator("#summary")).to_contain_text("The run is open")
            case "restart":
                press(page, "Home")
                runs.append(0)
            case "reload":
                page.reload()
            case _:
                travel(page, act, site)
    assert kind == "pitfall81" or page.evaluate("history.length") == entries

    page.reload()
    for moves in reversed([*filter(None, runs[:-1]), runs[-1]]):
        expect_room(page, moves)
        press(page, "u " * (moves + 1))


def test_two_articles_of_another_origin_have_a_run_each(page: Page, site: str) -> None:
    for article, keys in [("elsewhere", "l l l"), ("elsewhere-too", "l")]:
        page.goto(f"{site}/{article}.html")
        expect_room(page, 0)
        press(page, keys)
    page.reload()
    expect_room(page, 1)
    page.go_back()
    expect_room(page, 3)
    page.reload()
    expect_room(page, 3)
    page.go_forward()
    expect_room(page, 1)


def test_a_frame_that_may_store_nothing_says_so_and_survives_back(page: Page, site: str) -> None:
    page.goto(f"{site}/no-scripts.html")
    page.goto(f"{site}/third-party.html")
    expect_room(page, 0)
    expect(program(page).get_by_role("alert")).to_contain_text("does not allow your place to be kept")
    press(page, "l l l")
    page.wait_for_timeout(600)
    travel(page, "back", site)
    expect_room(page, 3)
