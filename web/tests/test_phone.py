"""The page by touch alone, and the size of its print."""

import math
import re
from collections.abc import Iterator

import pytest
from page import choose, press, run, tap, tap_words, text, visit
from playwright.sync_api import Browser, Page, ViewportSize, expect


def cell_width(page: Page) -> float:
    """In CSS pixels."""
    return float(page.locator("canvas").evaluate("c => c.getBoundingClientRect().width / c.width * 8"))


@pytest.mark.parametrize(
    ("width", "height", "density"), [(320, 568, 2), (390, 664, 3), (412, 800, 2.625), (667, 320, 2)]
)
def test_a_phone_has_print_and_buttons_of_a_usable_size(
    browser: Browser, width: int, height: int, density: float
) -> None:
    size = ViewportSize(width=width, height=height)
    with browser.new_page(viewport=size, device_scale_factor=density, is_mobile=True, has_touch=True) as page:
        for fragment, count in [("", 10), ("lesson=2", 11), ("lesson=7", 6), ("view=map", 10)]:
            visit(page, fragment)
            assert cell_width(page) >= 5.99
            boxes = [button.bounding_box() for button in page.get_by_role("button").all()]
            assert len(boxes) == count
            for box in boxes:
                assert box and min(box["height"], box["width"]) >= 40
                assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height


def test_the_lesson_by_touch_alone(browser: Browser) -> None:
    with browser.new_page(
        viewport={"width": 360, "height": 640}, device_scale_factor=3, is_mobile=True, has_touch=True
    ) as page:
        visit(page, "")
        page.get_by_role("button", name="Hint").tap()
        page.get_by_role("button", name="Hint").tap()
        expect(page.get_by_role("status")).not_to_contain_text("Room 1 of")
        page.get_by_role("button", name="Lesson").tap()
        for step in range(1, 44):
            assert f"LESSON {step}/43" in text(page) and "larger window" not in text(page)
            if step == 7:
                row, names = next((y, line) for y, line in enumerate(text(page).splitlines(), 1) if "b4 " in line)
                for cell in ["b4", "b1"]:
                    tap(page, names.index(cell) + 2, row)
                box = page.get_by_role("button", name="OK").bounding_box()
                assert box
                for _ in range(2):
                    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 20)
                expect(page.get_by_role("status")).to_contain_text("Correct")
            if step in (13, 16):
                row, names = next((y, line) for y, line in enumerate(text(page).splitlines(), 1) if "b6 " in line)
                tap(page, names.index("b7") + 2, row)
                page.get_by_role("button", name="OK").tap()
                expect(page.get_by_role("status")).to_contain_text("Correct")
            page.wait_for_timeout(420)
            page.get_by_role("button", name="Next step").tap()
        expect(page.get_by_role("status")).to_contain_text("3 of 15 right")


@pytest.mark.parametrize(("width", "height"), [(390, 664), (844, 340)])
def test_a_phone_can_read_every_step_and_touch_the_result(browser: Browser, width: int, height: int) -> None:
    size = ViewportSize(width=width, height=height)
    with browser.new_page(viewport=size, device_scale_factor=3, is_mobile=True, has_touch=True) as page:
        visit(page, "")
        for step in range(1, 44):
            press(page, "PageDown")
            body = "\n".join(line for line in text(page).splitlines()[1:] if "Answer (" not in line)
            has_small_words = re.search("[a-z]{2}", "".join(body.splitlines()[:2]))
            has_small_bits = re.search("[01]{4}|│ [01] │", body)
            assert has_small_words or not has_small_bits, step
            assert cell_width(page) >= 7.5 or not has_small_bits, step
            assert not re.search("Page|Enter|Press", text(page) + page.get_by_role("status").inner_text())
        press(page, "PageDown")
        rows = [row for row, line in enumerate(text(page).splitlines()) if "Step" in line]
        box = page.locator("canvas").bounding_box()
        assert box and (rows[1] - rows[0]) * box["height"] / len(text(page).splitlines()) >= 40
        tap_words(page, "Step 18")
        assert "LESSON 18/43" in text(page) and page.get_attribute("#line", "inputmode") == "numeric"


def test_a_double_tap_turns_one_page_and_keeps_a_reason(phone: Page) -> None:
    visit(phone, "lesson=6")
    phone.get_by_role("button", name="Next step").dblclick()
    assert "LESSON 7/43" in text(phone)
    phone.locator("#line").fill("00010011")
    phone.wait_for_timeout(600)
    phone.get_by_role("button", name="OK").dblclick()
    expect(phone.get_by_role("status")).to_contain_text("the new b0 is off")
    visit(phone, "lesson=26")
    phone.get_by_role("button", name="Try this").tap()
    assert "Room 12 of" in text(phone)


def test_zoom_enlarges_the_print_and_no_stroke_is_dropped(browser: Browser) -> None:
    def in_device_pixels(width: int, zoom: int) -> float:
        with browser.new_page(
            viewport={"width": width // zoom, "height": 1080 // zoom}, device_scale_factor=zoom
        ) as page:
            visit(page, "")
            return round(cell_width(page) * zoom, 1)

    assert in_device_pixels(1920, 1) < in_device_pixels(1920, 2) < in_device_pixels(1920, 3)
    assert in_device_pixels(600, 1) == in_device_pixels(340, 1) == 8


LAPTOPS = [
    (1280, 600, 1),
    (1280, 600, 1.5),
    (1366, 650, 1),
    (1920, 945, 1),
    (1536, 730, 1.25),
    (1440, 790, 2),
    (2560, 1300, 1),
]


@pytest.mark.parametrize(("width", "height", "density"), LAPTOPS)
def test_a_laptop_has_every_picture_and_the_lesson_in_large_print(
    browser: Browser, width: int, height: int, density: float
) -> None:
    labels = {"Now", "Next", "Before", "After", "falls", "out", "new", "old", "is", "odd", "even", "so"}
    with browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=density) as page:
        visit(page, "")
        assert len(text(page).split("crocodiles", 1)[1].splitlines()) > 8
        press(page, "Shift+Tab")
        assert len(text(page).split("$ treasure")[1].splitlines()) > 15
        for _ in range(43):
            press(page, "PageDown")
            inside = " ".join(line for line in text(page).splitlines()[1:-2] if "Answer (" not in line)
            assert set(re.findall(r"[A-Za-z]{2,}", inside)) <= labels and len(re.findall("[01]{3}", inside)) <= 2, text(
                page
            )
            assert page.locator("canvas").evaluate("c => c.getBoundingClientRect().bottom <= innerHeight - 40")


@pytest.mark.parametrize(
    ("width", "height", "step"), [(1920, 945, 7), (1920, 945, 29), (1280, 600, 1), (1280, 600, 11)]
)
def test_zoom_never_shrinks_the_lesson(browser: Browser, width: int, height: int, step: int) -> None:
    def line_height(zoom: float) -> float:
        size = ViewportSize(width=round(width / zoom), height=math.ceil(height / zoom))
        with browser.new_page(viewport=size, device_scale_factor=zoom) as page:
            visit(page, f"lesson={step}")
            assert not re.search("[a-z]", "".join(text(page).splitlines()[1:3]))
            return float(
                page.locator("canvas").evaluate(
                    "c => Math.round(c.getBoundingClientRect().height / c.height * 8 * devicePixelRatio)"
                )
            )

    heights = [line_height(zoom) for zoom in [1, 1.25, 2, 4]]
    assert heights == sorted(heights)


@pytest.fixture
def phone(browser: Browser) -> Iterator[Page]:
    with browser.new_page(
        viewport={"width": 390, "height": 760}, device_scale_factor=3, is_mobile=True, has_touch=True
    ) as page:
        yield page


@pytest.mark.parametrize("way_out", ["Leave", "Back"])
def test_the_lesson_is_left_from_any_step(phone: Page, way_out: str) -> None:
    for steps in [1, 7]:
        visit(phone, "moves=9R")
        for _ in range(steps):
            phone.locator("#next").tap()
            phone.wait_for_timeout(420)
        if way_out == "Back":
            phone.go_back()
        else:
            phone.get_by_role("button", name="Leave").tap()
        expect(phone.locator("#screen")).to_contain_text("Room 10 of")


def test_no_stray_touch_changes_the_run(phone: Page) -> None:
    visit(phone, "moves=R")
    phone.get_by_role("button", name="More").tap()
    tap(phone, 3, 8)
    assert phone.get_by_role("button", name="Save").is_hidden() and "Room 2 of" in text(phone)


def test_a_phone_has_the_whole_map_and_can_clear_a_search_and_follow_a_tunnel(phone: Page) -> None:
    visit(phone, "view=map&search=gold&cursor=26")
    assert text(phone).count("*") == 8 + 1 and "room 1" in text(phone)
    tap_words(phone, " clear")
    assert text(phone).count("$") == 32 + 1
    tap_words(phone, "to 38")
    expect(phone.get_by_role("status")).to_contain_text("Map. Room 38 of")


def test_two_touches_on_a_small_map_go_to_one_room(phone: Page) -> None:
    phone.set_viewport_size({"width": 844, "height": 390})
    visit(phone, "view=map&cursor=134")
    place = tap_words(phone, "165")
    tap(phone, *place)
    expect(phone.get_by_role("status")).to_contain_text("Room 165 of")
    assert "PITFALL!" in text(phone)


def test_each_match_of_a_search_can_be_touched(phone: Page) -> None:
    visit(phone, "view=map")
    phone.get_by_role("button", name="Search").tap()
    phone.locator("#line").fill("gold")
    # OK is where Search was, so a tap on it any sooner would be half of a double tap.
    phone.wait_for_timeout(600)
    phone.get_by_role("button", name="OK").tap()
    phone.wait_for_timeout(600)
    rooms = set()
    for _ in range(8):
        phone.get_by_role("button", name="Next match").tap()
        rooms.add(re.findall(r"Room (\d+) of 255:.*gold bar", phone.get_by_role("status").inner_text())[0])
    assert len(rooms) == 8


def test_one_hint_too_many_leaves_the_ending(phone: Page) -> None:
    visit(phone, f"hints=treasure&moves={run('route --format moves').strip()}")
    phone.get_by_role("button", name="Hint").tap()
    expect(phone.get_by_role("status")).to_contain_text("Every treasure is found")


@pytest.mark.parametrize("name", ["Save", "Text", "Worksheets"])
def test_a_field_may_scroll_into_sight_and_back_closes_whatever_is_open(phone: Page, name: str) -> None:
    visit(phone, "moves=R")
    phone.evaluate("document.getElementById('line').focus = (options) => { window.asked = options ?? 'plainly' }; 0")
    choose(phone, name)
    opened = phone.locator({"Save": "#line", "Text": "#screen", "Worksheets": "#sheets"}[name])
    expect(opened).to_be_visible()
    assert phone.evaluate("window.asked") == ("plainly" if name == "Save" else None)
    phone.go_back()
    expect(opened).to_be_hidden()
    assert "Room 2 of" in text(phone)
