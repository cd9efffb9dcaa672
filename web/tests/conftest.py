from collections.abc import Iterator

import pytest
from page import FILE, chromium, class_site
from playwright.sync_api import Browser, Page


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Iterator[str]:
    with class_site(tmp_path_factory.mktemp("site")) as address:
        yield address


@pytest.fixture
def page(browser: Browser) -> Iterator[Page]:
    """Fails any test in which the page logs an error, makes a request or stores anything past the tab."""
    faults: list[str] = []
    with browser.new_context(has_touch=True, permissions=["clipboard-read", "clipboard-write"]) as context:
        context.set_default_timeout(10_000)
        # It is a laptop with a touch screen, so its messages name keys.
        context.add_init_script("const own = matchMedia; matchMedia = (query) => own(query.replace('coarse', 'none'))")
        page = context.new_page()
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda request: faults.extend({request.url} - {FILE.as_uri()}))
        yield page
        assert page.evaluate("localStorage.length") == 0
    assert faults == []
