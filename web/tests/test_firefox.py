"""The page in Debian's Firefox. Playwright drives only its own build, so this uses Marionette."""

import base64
import io
import socket
from collections.abc import Iterator
from typing import Any

import pytest
from marionette_driver import By, Wait  # type: ignore[import-untyped]
from marionette_driver.keys import Keys  # type: ignore[import-untyped]
from marionette_driver.marionette import Marionette  # type: ignore[import-untyped]
from page import SMALL, above_keys, show
from pypdf import PdfReader


@pytest.fixture(scope="module")
def firefox(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Any]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(
        bin="/usr/bin/firefox-esr", port=port, headless=True, workspace=str(folder), gecko_log=str(folder / "log")
    )
    driver.start_session()
    yield driver
    driver.cleanup()


def value(firefox: Any, expression: str) -> Any:
    return firefox.execute_script(f"return {expression}")


def wait_for(firefox: Any, element: str, words: str) -> None:
    Wait(firefox, 10).until(
        lambda _: words in (value(firefox, f"document.getElementById('{element}')?.textContent") or ""), message=words
    )


def type_keys(firefox: Any, keys: str) -> None:
    firefox.actions.sequence("key", "keyboard").send_keys(keys).perform()


def test_alone(firefox: Any, site: str) -> None:
    firefox.navigate(f"{site}/pitfall81.html#{SMALL}")
    wait_for(firefox, "screen", "Room 1 of")
    type_keys(firefox, f"{Keys.ARROW_RIGHT}l{Keys.TAB}wx^4+x+1{Keys.ENTER}")
    assert above_keys(value(firefox, "document.getElementById('screen').textContent")) == show(
        "--keys 'll Tab w x^4+x+1 Enter'"
    )
    assert (
        value(
            firefox, "new Set(document.querySelector('canvas').getContext('2d').getImageData(0, 0, 640, 192).data).size"
        )
        >= 3
    )

    firefox.find_element(By.ID, "next").click()
    type_keys(firefox, f"{Keys.PAGE_DOWN * 6}00010010{Keys.ENTER}")
    wait_for(firefox, "summary", "Correct")
    firefox.go_back()
    wait_for(firefox, "summary", "Register: 4 bits")


@pytest.mark.parametrize("kind", ["plain", "sandboxed", "srcdoc", "sandboxed-srcdoc", "blob"])
def test_framed(firefox: Any, site: str, kind: str) -> None:
    firefox.navigate(f"{site}/{kind}.html")
    firefox.switch_to_frame(0)
    wait_for(firefox, "screen", "Room 1 of")
    firefox.switch_to_frame()
    assert value(firefox, "[document.activeElement.id, window.scrollY]") == ["search", 0]

    value(firefox, "document.querySelector('iframe').scrollIntoView()")
    firefox.switch_to_frame(0)
    firefox.find_element(By.CSS_SELECTOR, "[aria-label=Right]").click()
    type_keys(firefox, f"l:2R{Keys.ENTER}m{Keys.ENTER}")
    wait_for(firefox, "screen", "Room 5 of")
    assert value(firefox, "document.getElementById('offered').value").endswith("\n4R\n")


@pytest.mark.parametrize(("kind", "part", "pages"), [(0, 0, 3), (0, 1, 1), (2, 0, 6), (2, 1, 1)])
def test_printing_has_no_blank_page(firefox: Any, site: str, kind: int, part: int, pages: int) -> None:
    firefox.navigate("about:blank")
    firefox.navigate(f"{site}/pitfall81.html")
    wait_for(firefox, "screen", "Room 1 of")
    firefox.execute_script(f"""const field = (id) => document.getElementById(id);
        [field("pupils").value, field("kind").selectedIndex, field("pages-wanted").selectedIndex] = [3, {kind}, {part}];
        field("worksheets").click()""")
    pdf = base64.b64decode(firefox._send_message("WebDriver:Print", {}, key="value"))
    assert len(PdfReader(io.BytesIO(pdf)).pages) == pages
