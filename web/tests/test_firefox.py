"""The page in Debian's Firefox. Playwright drives only its own build, so this uses Marionette."""

import base64
import io
import socket
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pytest
from marionette_driver import By, Wait  # type: ignore[import-untyped]
from marionette_driver.keys import Keys  # type: ignore[import-untyped]
from marionette_driver.marionette import Marionette  # type: ignore[import-untyped]
from page import ACTIVATION_SECONDS, SMALL, above_keys, show
from pypdf import PdfReader
from twins import compare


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
    Firefox(firefox, site, kind).open()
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


@dataclass
class Firefox:
    driver: Any
    site: str
    kind: str

    def open(self) -> None:
        self.driver.switch_to_window(self.driver.open(type="tab", focus=True)["handle"])
        self.driver.navigate(f"{self.site}/no-scripts.html")
        self.driver.navigate(f"{self.site}/{self.kind}.html")

    def type(self, keys: str) -> None:
        self.screen()
        self.driver.execute_script("const stage = document.getElementById('stage'); stage.scrollIntoView(); stage.focus()")
        type_keys(self.driver, keys.replace("\n", Keys.ENTER))

    def open_run(self, moves: str) -> None:
        self.type("?")
        self.driver.execute_script(
            """const [chosen, chooser] = [new DataTransfer(), document.getElementById("file")];
            chosen.items.add(new File([arguments[0]], "run"));
            chooser.files = chosen.files;
            chooser.dispatchEvent(new Event("change"))""",
            [moves],
        )
        wait_for(self.driver, "summary", "The run is open")

    def travel(self, way: str) -> None:
        self.driver.switch_to_frame()
        if way == "reload":
            self.driver.refresh()
        elif way == "back":
            value(self.driver, "history.back()")
            time.sleep(1)
            if self.driver.get_url().endswith("no-scripts.html"):
                self.driver.go_forward()
        else:
            self.driver.navigate(f"{self.site}/no-wasm.html")
            self.driver.go_back()

    def screen(self) -> str:
        self.driver.switch_to_frame()
        if self.kind != "pitfall81":
            self.driver.switch_to_frame(0)
        wait_for(self.driver, "screen", " ")
        return str(value(self.driver, "document.getElementById('screen').textContent"))


@pytest.mark.parametrize(("kind", "seed"), [("pitfall81", 3), ("plain", 2), ("elsewhere", 3), ("third-party", 2)])
def test_a_reload_or_a_revisit_changes_nothing(firefox: Any, site: str, kind: str, seed: int) -> None:
    compare(Firefox(firefox, site, kind), seed)


@pytest.mark.parametrize("kind", ["plain", "elsewhere", "third-party"])
def test_a_frame_keeps_what_it_writes_after_a_reload(firefox: Any, site: str, kind: str) -> None:
    visitor = Firefox(firefox, site, kind)
    visitor.open()
    visitor.type("ll")
    visitor.travel("reload")
    visitor.type("l" * 9)
    # A page that listens for this is loaded afresh by Forward.
    value(firefox, "window.addEventListener('unload', () => {})")
    visitor.travel("back")
    assert "Room 12 of" in visitor.screen()


@pytest.mark.parametrize("kind", ["plain", "third-party"])
def test_out_of_sight_it_gives_the_keys_back(firefox: Any, site: str, kind: str) -> None:
    visitor = Firefox(firefox, site, kind)
    visitor.open()
    visitor.type("l")
    time.sleep(ACTIVATION_SECONDS)
    firefox.switch_to_frame()
    assert value(firefox, "document.activeElement.tagName") == "IFRAME"
    value(firefox, "window.scrollTo(0, 500)")
    Wait(firefox, 10).until(lambda _: value(firefox, "document.activeElement.tagName") != "IFRAME")
    type_keys(firefox, Keys.HOME)
    assert "Room 2 of" in visitor.screen()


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
