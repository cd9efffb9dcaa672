"""The page shows what `pitfall81 show` prints, however it got there."""

import re
from pathlib import Path
from urllib.parse import quote

import pytest
from axe_playwright_python.sync_playwright import Axe  # type: ignore[import-untyped]
from page import (
    FILE,
    ROOT,
    SMALL,
    choose,
    columns,
    press,
    run,
    show,
    shown,
    tap,
    text,
    visit,
)
from playwright.sync_api import Page, expect


def tap_key(page: Page, words: str) -> None:
    tap(page, text(page).splitlines()[23].index(words) + 1, 24)


def dispatch(page: Page, event: str) -> bool:
    """Gives whether the page left the event to the web browser."""
    return bool(page.evaluate(f"document.querySelector('canvas').dispatchEvent(new {event})"))


def test_it_is_one_small_file() -> None:
    assert FILE.stat().st_size <= 2_000_000


def test_keys_walk_and_are_announced(page: Page) -> None:
    visit(page, SMALL)
    press(page, "ArrowDown ArrowRight")
    assert shown(page) == show("--moves 'D R'")
    expect(page.get_by_role("status")).to_contain_text("A brick wall blocks the way right.")
    press(page, "ArrowUp ArrowRight")
    assert shown(page) == show("--moves 'D U R'")
    expect(page.get_by_role("status")).to_contain_text("Room 2 of 255: three holes")
    press(page, "Tab ? Escape Tab ArrowDown")
    assert shown(page) == show("--moves 'D U R' --view map --keys Down")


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
    assert shown(page) == show("--moves '6R 6L D 2L'")
    with page.expect_download() as download:
        press(page, "m Enter")
    saved = Path(download.value.path()).read_text()
    assert saved == "# pitfall81 moves v1 from=0xC4 taps=0xB8\n6R 6L D 2L\n"

    visit(page, SMALL)
    (tmp_path / "run").write_text(saved, encoding="utf-16", newline="\r\n")
    page.set_input_files("#file", tmp_path / "run")
    expect(page.get_by_role("status")).to_contain_text("Underground")
    press(page, "c c c Escape")
    assert shown(page) == show("--moves '6R 6L D 2L'")
    (tmp_path / "latin").write_text("6R # café", encoding="latin-1")
    page.set_input_files("#file", tmp_path / "latin")
    expect(page.get_by_role("alert")).to_contain_text("save it as UTF-8")
    (tmp_path / "bad").write_text("6R\n<b>")
    page.set_input_files("#file", tmp_path / "bad")
    expect(page.get_by_role("alert")).to_contain_text("bad cannot be opened: line 2, column 1")
    assert shown(page) == show("--moves '6R 6L D 2L'")


def test_tapping_alone_rewires_guesses_and_types(page: Page) -> None:
    visit(page, f"{SMALL}&view=lfsr")
    tap(page, 19, 5)
    tap(page, 23, 5)
    assert shown(page) == show("--view lfsr --keys '6 5'")
    tap_key(page, "p guess")
    tap(page, 15, 14)
    tap(page, 31, 14)
    tap_key(page, "Enter")
    assert "Correct: 10001000" in text(page)
    tap_key(page, "Esc")
    page.get_by_label("Right", exact=True).tap()
    tap_key(page, "Tab")
    tap_key(page, "/ search")
    expect(page.locator("#line")).to_be_focused()
    page.keyboard.insert_text("gold")
    press(page, "Enter")
    assert shown(page) == show("--taps 0xD8 --moves R --view map --keys '/ gold Enter'")


def test_a_copied_link_and_a_reload_keep_the_state(page: Page) -> None:
    visit(page, f"view=lfsr&convention=paar&taps=x^3+x+1&seed=100&{SMALL}")
    press(page, "l l l v a h y")
    expect(page.get_by_role("alert")).to_contain_text("Pupils need a link from the page on your class site")
    before = shown(page)
    assert before == show("--view lfsr --convention paar --taps x^3+x+1 --seed 100 --keys 'lll v a h'")
    link = page.evaluate("navigator.clipboard.readText()")
    page.wait_for_url(link)
    page.reload()
    page.wait_for_selector("#screen:not(:empty)", state="attached")
    assert shown(page) == before
    visit(page, link.split("#")[1])
    assert shown(page) == before
    page.evaluate(f"location.hash = 'view=lfsr&taps=0xD8&moves=3R&{SMALL}'")
    expect(page.locator("#screen")).to_contain_text("after 51 steps")
    assert shown(page) == show("--view lfsr --taps 0xD8 --moves 3R")


@pytest.mark.parametrize(
    "fragment", ["room=<img>", "colour=red", "size=9999x1", "keys=y", "taps=%FF%", "taps=0xB400", "lesson=99"]
)
def test_a_bad_link_is_an_error_over_a_working_program(page: Page, fragment: str) -> None:
    visit(page, fragment)
    expect(page.get_by_role("alert")).to_contain_text(f"This link cannot be opened. {fragment.split('=')[0]}")
    expect(page.get_by_role("alert")).not_to_contain_text("--")
    assert page.locator("img").count() == 0
    press(page, "ArrowRight")
    assert "Room 2 of 255" in text(page)


def test_the_screen_fills_each_window(page: Page) -> None:
    visit(page, "")
    for width, height in [(1920, 1080), (1024, 768), (844, 390), (1366, 650)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        rows, box = text(page).splitlines(), page.locator("canvas").bounding_box()
        assert shown(page) == show(f"--size {columns(page)}x{len(rows)}") and "PITFALL!" in rows[0]
        assert box and box["width"] > 0.9 * width and box["height"] > 0.9 * (height - 44)


def test_the_keyboard_is_not_trapped_and_shortcuts_are_left_alone(page: Page) -> None:
    visit(page, SMALL)
    is_left_alone = "key => document.dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true }))"
    for key in [{"key": "l", "ctrlKey": True}, {"key": "r", "metaKey": True}, {"key": "F5"}]:
        assert page.evaluate(is_left_alone, key)
    press(page, "? Escape Tab")
    assert shown(page) == show("--view lfsr")
    assert not dispatch(
        page,
        "KeyboardEvent('keydown', { key: 'Unidentified', code: 'Tab', shiftKey: true, bubbles: true, cancelable: true })",
    )
    press(page, "Escape Tab")
    expect(page.locator("nav :focus")).to_have_count(1)
    assert shown(page) == show("")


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


def test_the_canvas_after_some_keys_is_the_one_that_a_link_draws(page: Page) -> None:
    page.emulate_media(reduced_motion="reduce")
    visit(page, SMALL)
    press(page, "c l l Tab v Tab ? Escape Tab l")
    picture = "document.querySelector('canvas').toDataURL()"
    drawn = page.evaluate(picture)
    visit(page, f"{SMALL}&theme=atari&moves=3R")
    assert page.evaluate(picture) == drawn


@pytest.mark.parametrize("way", ["restart", "file", "link"])
def test_one_undo_brings_a_run_back(page: Page, way: str) -> None:
    visit(page, SMALL)
    press(page, "l " * 40)
    match way:
        case "restart":
            press(page, "Home")
            page.reload()
        case "file":
            page.set_input_files("#file", {"name": "run", "mimeType": "text/plain", "buffer": b"238R"})
        case _:
            page.evaluate(f"location.hash = '{SMALL}&moves=9L'")
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"Room (1|239|247) of"))
    press(page, "u")
    assert "That closed a run of" in shown(page)[-1]
    assert shown(page)[:-1] == show("--moves 40R")[:-1]


def test_back_leaves_the_lesson_at_its_step(page: Page) -> None:
    visit(page, f"{SMALL}&moves=9R")
    press(page, "PageDown " * 20)
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("Room 10 of")
    page.get_by_role("button", name="Lesson", exact=True).click()
    assert "LESSON 20/43" in text(page)


def test_a_result_survives_a_reload_and_no_link_carries_it(page: Page) -> None:
    visit(page, f"{SMALL}&lesson=7")
    page.keyboard.type("00010010\n")
    choose(page, "Copy link")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"#{SMALL}&lesson=7")
    press(page, "PageDown " * 37)
    choose(page, "Copy link")
    expect(page.get_by_role("alert")).to_contain_text("A link to the lesson's start is copied")
    page.wait_for_url(f"**#{SMALL}&lesson=1")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("1 of 15 right: 1 first time")


def test_a_link_holds_a_lesson_packed_and_says_if_it_is_cut(page: Page) -> None:
    visit(page, "")
    page.set_input_files("#lesson-file", ROOT / "examples/attack.md")
    expect(page.get_by_role("status")).to_contain_text("16 steps and 9 questions")
    expect(page.locator("#message")).to_be_empty()
    press(page, "y")
    link = page.evaluate("navigator.clipboard.readText()")
    assert len(link) < 2600
    fragment = link.split("#")[1]
    for whole in [fragment, f"{fragment}).", f"lesson-text={quote((ROOT / 'examples/attack.md').read_text())}"]:
        visit(page, whole)
        assert "LESSON 1/16" in text(page)
    press(page, "Escape Escape")
    page.wait_for_url("**pitfall81.html#")
    choose(page, "Built-in lesson")
    assert "LESSON 1/43" in text(page)
    choose(page, "Last lesson")
    assert "LESSON 1/16" in text(page)
    visit(page, fragment[:2048])
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_the_class_word_counts_at_once_and_leaves_no_trace(page: Page) -> None:
    visit(page, SMALL)
    choose(page, "Worksheets")
    public = page.inner_text("#paper")
    page.get_by_label("Class word").click()
    page.keyboard.type("tiger")
    assert page.inner_text("#paper") != public
    page.get_by_label("Sheets or key").select_option(index=1)
    page.locator("#close").click()
    choose(page, "Worksheets")
    page.get_by_label("Class word").click()
    for key in ["Control+z", "Control+z", "Control+y"]:
        press(page, key)
        assert page.input_value("#class-word") == ""
    assert page.inner_text("#paper") == public


def test_the_enter_of_an_input_method_is_no_answer(page: Page) -> None:
    visit(page, f"{SMALL}&lesson=18")
    page.keyboard.type("16")
    assert dispatch(page, "KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true, cancelable: true })")
    assert "Not 16" not in text(page)


def test_one_redo_brings_an_opened_file_back_and_an_empty_file_is_refused(page: Page) -> None:
    visit(page, f"{SMALL}&moves=40R")
    page.set_input_files("#file", {"name": "empty", "mimeType": "text/plain", "buffer": b""})
    expect(page.get_by_role("alert")).to_contain_text("it holds no moves")
    page.set_input_files("#file", {"name": "run", "mimeType": "text/plain", "buffer": b"L"})
    expect(page.get_by_role("status")).to_contain_text("Room 255 of")
    press(page, "u")
    assert "That closed a run of 1 move." in text(page)
    press(page, "U")
    assert shown(page) == show("--moves L")


def test_the_address_is_written_sparingly_and_a_copied_link_is_never_stale(page: Page) -> None:
    visit(page, "")
    page.evaluate("window.calls = 0; history.replaceState = () => { calls++; throw new Error() }; 0")
    start = page.evaluate("performance.now()")
    press(page, "l Shift " * 115 + "y")
    assert page.evaluate("navigator.clipboard.readText()").endswith("#moves=115R")
    assert page.evaluate(f"calls <= 1 + (performance.now() - {start}) / 300")


@pytest.mark.parametrize(("typed", "name"), [("run1", "run1.moves"), ("~/a:b.txt", "__a_b.txt")])
def test_saving_names_the_file_that_arrives(page: Page, typed: str, name: str) -> None:
    visit(page, SMALL)
    choose(page, "Save")
    page.get_by_label("Moves so far").fill(typed)
    with page.expect_download() as download:
        press(page, "Enter")
    assert download.value.suggested_filename == name
    assert f"Downloading {name}. To reopen it, choose Open a run." in text(page)


def test_a_prompt_is_a_labelled_field_that_takes_composed_text(page: Page) -> None:
    visit(page, f"{SMALL}&view=lfsr")
    press(page, "w")
    field = page.get_by_label("Register. Taps such as")
    expect(field).to_be_focused()
    press(page, "z Control+u x")
    page.context.new_cdp_session(page).send(
        "Input.imeSetComposition", {"text": "^", "selectionStart": 1, "selectionEnd": 1}
    )
    page.keyboard.insert_text("^")
    page.keyboard.type("4+y")
    assert dispatch(page, "KeyboardEvent('keydown', { key: '[', altKey: true, bubbles: true, cancelable: true })")
    page.get_by_role("button", name="OK").tap()
    expect(field).to_be_focused()
    press(page, "Backspace x + 1 Enter")
    assert shown(page) == show("--view lfsr --keys 'w x^4+x+1 Enter'")
    expect(page.locator("#stage")).to_be_focused()


def test_the_keys_go_back_to_the_screen_when_no_file_is_chosen(page: Page) -> None:
    visit(page, SMALL)
    with page.expect_file_chooser():
        choose(page, "Open a run")
    expect(page.locator("#stage")).to_be_focused()


@pytest.mark.parametrize(
    ("pixels", "pause", "rooms"),
    [
        ([53, 53, 106], 20, 3),
        ([4, 4, 4], 150, 3),
        ([2, 9, 31, 64, 90, 82, 70, 55, 41, 41, 20, 8, 3, 1], 8, 1),
        ([60, 55, 48, 30], 8, 1),
    ],
)
def test_a_notch_of_any_wheel_and_a_flick_are_one_room(page: Page, pixels: list[int], pause: int, rooms: int) -> None:
    visit(page, SMALL)
    for index, delta in enumerate(pixels):
        event = f"new WheelEvent('wheel', {{ deltaY: {delta}, cancelable: true }})"
        page.evaluate(
            f"document.querySelector('canvas').dispatchEvent(Object.defineProperty({event}, 'timeStamp', {{ value: {index * pause} }}))"
        )
    assert shown(page) == show(f"--moves {rooms}R")


def test_the_help_lists_the_pages_keys(page: Page) -> None:
    visit(page, f"{SMALL}&keys=?")
    for words in [text(page), page.text_content("#summary") or ""]:
        assert "copy a link" in words and "Ctrl" not in words and "quit" not in words


def test_a_screen_reader_is_given_words_and_no_block_art(page: Page) -> None:
    visit(page, "view=lfsr&moves=R&guess=00010011")
    heard = page.locator("body").aria_snapshot()
    assert "The shift is fine, but the new b0 is off" in heard and "the XOR of b7, b5, b4, b3" in heard
    assert "▀" not in heard


@pytest.mark.parametrize(
    ("kind", "options", "pages"),
    [(0, "--homework", 1), (1, "--homework --topics stepping,decoding,period", 1), (2, "", 2)],
)
def test_the_worksheets_are_the_commands_and_the_key_is_apart(page: Page, kind: int, options: str, pages: int) -> None:
    visit(page, SMALL)
    choose(page, "Worksheets")
    expect(page.locator("#tools")).to_contain_text("Print single-sided")
    page.get_by_label("Which sheets").select_option(index=kind)
    page.get_by_label("Pupils").fill("5")
    page.get_by_label("Class word").fill("tiger")
    for part, more, count in [(0, "", 5 * pages), (1, "--key", 1)]:
        page.get_by_label("Sheets or key").select_option(index=part)
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").click()
        assert Path(download.value.path()).read_text() == run(
            f"lfsr worksheet {options} --variants 1-5 --class tiger {more}"
        )
        assert page.pdf().count(b"/Type /Page\n") == count
    page.locator("#close").click()
    press(page, "l")
    assert shown(page) == show("--moves R") and page.input_value("#class-word") == ""


def test_a_question_has_a_text_field_and_a_reload_keeps_a_lesson_that_was_left(page: Page) -> None:
    visit(page, f"{SMALL}&lesson=18")
    page.get_by_label("Your answer").tap()
    page.keyboard.type("16\n15 steps\n")
    expect(page.get_by_role("status")).to_contain_text("Correct: 15 steps")
    press(page, "Enter Escape Escape")
    page.wait_for_url("**bookmark=19")
    page.reload()
    page.wait_for_selector("#screen:not(:empty)", state="attached")
    press(page, "PageDown")
    assert "LESSON 19/43" in text(page)


def test_a_teachers_lesson_is_opened_kept_and_readable_in_any_alphabet(page: Page) -> None:
    visit(page, SMALL)
    page.set_input_files("#lesson-file", {"name": "bad.md", "mimeType": "text/plain", "buffer": b"\n### 2. scena"})
    expect(page.get_by_role("alert")).to_contain_text("bad.md cannot be opened: line 2")
    lesson = (ROOT / "examples/attack.md").read_text().replace("An LFSR makes", "Größe Жук <b> An LFSR makes")
    page.set_input_files("#lesson-file", {"name": "own.md", "mimeType": "text/plain", "buffer": lesson.encode()})
    expect(page.locator("#screen")).to_contain_text("large print lacks 'Ж'")
    press(page, "Enter PageDown")
    page.wait_for_url("**&lesson=2&*")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("step 2 of 16. Größe Жук <b> An LFSR")
    expect(page.locator("#letters")).to_have_text("Жук")


@pytest.mark.parametrize("step", [3, 7])
def test_esc_and_tab_reach_the_buttons_and_keep_the_lesson(page: Page, step: int) -> None:
    visit(page, f"{SMALL}&lesson={step}")
    press(page, "Escape")
    expect(page.get_by_role("alert")).to_contain_text("Press Esc again to leave")
    press(page, "Tab")
    expect(page.locator("nav :focus")).to_have_count(1)
    assert shown(page) == show(f"--lesson {step}")


def test_a_double_click_on_cancel_does_not_undo(page: Page) -> None:
    visit(page, f"{SMALL}&moves=3R&keys=m")
    page.get_by_role("button", name="Cancel").dblclick()
    assert shown(page) == show("--moves 3R")
    page.get_by_role("button", name="Right").dblclick()
    assert shown(page) == show("--moves 5R")


def test_back_is_not_spent_on_a_prompt_that_is_closed_already(page: Page) -> None:
    visit(page, f"{SMALL}&moves=9R")
    press(page, "? Escape l")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")
    page.go_forward()
    expect(page.get_by_role("status")).to_contain_text("Room 11 of")


def test_a_wiped_canvas_is_drawn_again(page: Page) -> None:
    visit(page, SMALL)
    picture = "document.querySelector('canvas').toDataURL()"
    drawn = page.evaluate(picture)
    page.locator("canvas").evaluate("c => c.getContext('2d').reset()")
    assert page.evaluate(picture) != drawn
    dispatch(page, "Event('contextrestored')")
    assert page.evaluate(picture) == drawn


def test_text_has_the_lessons_words_and_esc_closes_it_and_the_worksheets(page: Page) -> None:
    visit(page, "lesson=3")
    choose(page, "Text")
    expect(page.locator("#screen")).to_contain_text("The rule uses XOR")
    choose(page, "Worksheets")
    for layer in ["#sheets", "#screen"]:
        expect(page.locator(layer)).to_be_visible()
        press(page, "Escape")
        expect(page.locator(layer)).to_be_hidden()
    assert "LESSON 3/43" in text(page)


@pytest.mark.parametrize("kind", ["--homework --variants 1-30", "--variants 1-30", "--variants 1-100"])
def test_the_key_fits_an_upright_page(page: Page, kind: str) -> None:
    visit(page, "")
    page.set_viewport_size({"width": int(186 / 25.4 * 96), "height": 900})
    page.emulate_media(media="print")
    page.evaluate("html => document.body.innerHTML = html", run(f"lfsr worksheet {kind} --key"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("fragment", "button"), [("", ""), ("lesson=7", ""), ("view=map", "Text"), ("", "Worksheets")])
def test_axe_finds_nothing(page: Page, fragment: str, button: str) -> None:
    visit(page, fragment)
    if button:
        choose(page, button)
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"][:80]) for fault in found] == []


def test_the_file_carries_the_licences_of_its_crates() -> None:
    notices = FILE.read_text().partition("<!-- The licences")[2]
    for words in ["pitfall81", "ratatui", "pulldown-cmark", "Permission is hereby granted"]:
        assert words in notices
