"""The page by touch alone, and the size of its print."""

import pytest
from page import tap, text, visit
from playwright.sync_api import Browser, Page, ViewportSize, expect


def cell_width(page: Page) -> float:
    """In CSS pixels."""
    return float(page.locator("canvas").evaluate("c => c.getBoundingClientRect().width / c.width * 8"))


@pytest.mark.parametrize(("width", "height", "density"), [(320, 568, 2), (390, 664, 3), (412, 800, 2.625), (667, 320, 2)])
def test_a_phone_has_print_and_buttons_of_a_usable_size(browser: Browser, width: int, height: int, density: float) -> None:
    size = ViewportSize(width=width, height=height)
    with browser.new_page(viewport=size, device_scale_factor=density, is_mobile=True, has_touch=True) as page:
        for fragment, count in [("", 10), ("lesson=2", 11), ("lesson=7", 7)]:
            visit(page, fragment)
            assert cell_width(page) >= 5.99
            boxes = [button.bounding_box() for button in page.get_by_role("button").all()]
            assert len(boxes) == count
            for box in boxes:
                assert box and min(box["height"], box["width"]) >= 40
                assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height


def test_the_lesson_by_touch_alone(browser: Browser) -> None:
    with browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=3, is_mobile=True, has_touch=True) as page:
        visit(page, "")
        page.get_by_role("button", name="Hint").tap()
        page.get_by_role("button", name="Hint").tap()
        expect(page.get_by_role("status")).not_to_contain_text("Room 1 of")
        page.get_by_role("button", name="Lesson").tap()
        for step in range(1, 44):
            assert f"LESSON {step}/43" in text(page) and "larger window" not in text(page)
            if step == 7:
                row, names = next((y, line) for y, line in enumerate(text(page).splitlines(), 1) if " b4 " in line)
                for cell in ["b4", "b1"]:
                    tap(page, names.index(cell) + 2, row)
                box = page.get_by_role("button", name="OK").bounding_box()
                assert box
                for _ in range(2):
                    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 20)
                expect(page.get_by_role("status")).to_contain_text("Correct")
            page.get_by_role("button", name="Next step").tap()


def test_zoom_enlarges_the_print_and_no_stroke_is_dropped(browser: Browser) -> None:
    def in_device_pixels(width: int, zoom: int) -> float:
        with browser.new_page(viewport={"width": width // zoom, "height": 1080 // zoom}, device_scale_factor=zoom) as page:
            visit(page, "")
            return round(cell_width(page) * zoom, 1)

    assert in_device_pixels(1920, 1) < in_device_pixels(1920, 2) < in_device_pixels(1920, 3)
    assert in_device_pixels(600, 1) == in_device_pixels(340, 1) == 8
