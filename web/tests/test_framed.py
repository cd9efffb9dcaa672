"""The page as a guest in a class site."""

import time
from collections.abc import Iterator

import pytest
from page import ACTIVATION_SECONDS, choose, press, text
from playwright.sync_api import Browser, Frame, Page, expect

WORKING = ["plain", "sandboxed", "srcdoc", "sandboxed-srcdoc", "blob"]


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """A sandbox logs what it blocks, so here only an exception fails a test."""
    faults: list[str] = []
    with browser.new_context() as context:
        context.set_default_timeout(10_000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        yield page
    assert faults == []


def framed(page: Page, site: str, kind: str) -> Frame:
    page.goto(f"{site}/{kind}.html")
    return page.main_frame.child_frames[0]


def clicked(page: Page, site: str, kind: str) -> Frame:
    frame = framed(page, site, kind)
    frame.get_by_role("button", name="Right").click()
    return frame


@pytest.mark.parametrize("kind", WORKING)
def test_it_takes_nothing_from_the_site_until_it_is_clicked(page: Page, site: str, kind: str) -> None:
    frame = framed(page, site, kind)
    expect(frame.locator("#screen")).to_contain_text("Room 1 of")
    expect(page.locator("#search")).to_be_focused()
    assert page.evaluate("scrollY") == 0

    frame.locator("canvas").hover()
    top = page.evaluate("scrollY")
    page.mouse.wheel(0, 100)
    page.wait_for_function(f"scrollY == {top + 100}")
    assert "Room 1 of" in text(frame)

    expect(frame.get_by_text("Click to start")).to_be_visible()
    frame.locator("canvas").click(position={"x": 20, "y": 200})
    assert "Room 1 of" in text(frame) and frame.get_by_text("Click to start").is_hidden()
    top = page.evaluate("scrollY")
    press(page, "ArrowRight")
    page.mouse.wheel(0, 100)
    expect(frame.locator("#screen")).to_contain_text("Room 3 of")
    press(page, "Home u")
    assert "Room 3 of" in text(frame) and page.evaluate("scrollY") == top

    page.locator("#search").click()
    frame.locator("canvas").dblclick(position={"x": 20, "y": 200})
    assert "Room 3 of" in text(frame)


@pytest.mark.parametrize("kind", ["plain", "srcdoc", "blob"])
def test_reloading_the_site_keeps_the_run(page: Page, site: str, kind: str) -> None:
    clicked(page, site, kind)
    for room in [3, 4]:
        press(page, "l")
        page.reload()
        frame = page.frame_locator("iframe")
        expect(frame.locator("#screen")).to_contain_text(f"Room {room} of")
        frame.locator("canvas").click()
    assert page.evaluate("[localStorage.length, sessionStorage.length]") == [0, 1]


@pytest.mark.parametrize("wrapper", ["{}", "<iframe srcdoc='{}' width='700' height='340'></iframe>"])
def test_a_frame_has_the_place_of_its_source_and_its_name(page: Page, site: str, wrapper: str) -> None:
    def embed(*embeddings: tuple[str, str]) -> list[Frame]:
        page.goto(f"{site}/no-scripts.html")
        line = '<iframe name="{}" src="pitfall81.html#{}" width="600" height="300"></iframe>'
        page.set_content("".join(wrapper.format(line.format(*embedding)) for embedding in embeddings))
        return [frame for frame in page.frames if "pitfall81.html" in frame.url]

    def expect_rooms(frames: list[Frame], *rooms: int) -> None:
        for frame, room in zip(frames, rooms, strict=True):
            expect(frame.locator("#summary")).to_contain_text(f"Room {room} of")

    embed(("a", "room=5"))[0].get_by_role("button", name="Right").click()
    for name, link, room in [("a", "room=5", 6), ("b", "room=5", 5), ("a", "room=9", 9)]:
        frames = embed(("c", ""), (name, link))
        expect_rooms(sorted(frames, key=lambda frame: frame.name), room, 1)
    twins = embed(("a", "room=5"), ("a", "room=5"))
    for room, frame in enumerate(twins, 7):
        frame.get_by_role("button", name="Right").click()
        expect_rooms(twins, room, room)


@pytest.mark.parametrize("kind", ["plain", "sandboxed", "third-party"])
def test_out_of_sight_it_gives_the_keys_back(page: Page, site: str, kind: str) -> None:
    frame = clicked(page, site, kind)
    page.evaluate(f"setTimeout(() => scrollTo(0, 500), {ACTIVATION_SECONDS * 1000})")
    time.sleep(ACTIVATION_SECONDS + 1)
    expect(frame.get_by_text("Click to start")).to_be_visible()
    press(page, "Home")
    page.wait_for_function("scrollY == 0")
    assert "Room 2 of" in text(frame)


@pytest.mark.parametrize("kind", ["sandboxed", "sandboxed-srcdoc"])
def test_a_sandbox_that_cannot_keep_the_run_says_so(page: Page, site: str, kind: str) -> None:
    expect(clicked(page, site, kind).get_by_role("alert")).to_contain_text("Your place cannot be kept")


def test_a_sandbox_is_offered_text_in_place_of_a_file_or_a_printout(page: Page, site: str) -> None:
    frame = clicked(page, site, "sandboxed")
    press(page, "m Enter")
    expect(frame.get_by_role("alert")).to_contain_text("this site forbids downloads")
    expect(frame.get_by_label("The text to copy")).to_have_value("# pitfall81 moves v1 from=0xC4 taps=0xB8\nR\n")
    assert "Saved" not in text(frame) and "Downloading" not in text(frame)
    press(page, "Escape")
    choose(frame, "Worksheets")
    frame.get_by_role("button", name="Print").click()
    expect(frame.get_by_role("alert")).to_contain_text("does not allow printing")
    assert "LFSR homework" in frame.get_by_label("The text to copy").input_value()


def test_a_link_that_cannot_be_copied_is_offered_as_text(page: Page, site: str) -> None:
    frame = clicked(page, site, "sandboxed")
    frame.evaluate("document.execCommand = () => false; 0")
    press(page, "y")
    expect(frame.get_by_label("The text to copy")).to_have_value(f"{site}/pitfall81.html#moves=R")

    frame = clicked(page, site, "srcdoc")
    press(page, "y")
    expect(frame.get_by_label("The text to copy")).to_have_value("#moves=R")


@pytest.mark.parametrize("kind", ["no-scripts", "no-wasm"])
def test_it_says_why_it_cannot_run(page: Page, site: str, kind: str) -> None:
    frame = framed(page, site, kind)
    expect(frame.get_by_role("alert")).to_contain_text("needs JavaScript and WebAssembly")
    expect(frame.get_by_role("button")).to_have_count(0)
