//! Which buttons there are, and the text field that takes the arrows' place during a prompt.

use pitfall81::screens::{Browser, View};
use web_sys::HtmlInputElement;

use crate::dom::{self, JsResult};

/// Brings them up to date.
pub fn show(browser: &Browser) -> JsResult {
    let (line, typed) = (dom::element::<HtmlInputElement>("line"), browser.typed());
    if line.value() != typed.unwrap_or_default() {
        line.set_value(typed.unwrap_or_default());
    }
    if let Some(question) = browser.question() {
        dom::set_text("question", &question);
        line.set_placeholder(&question);
    }
    let (is_in_lesson, is_on_map) = (has(browser, "lesson"), browser.view() == View::Map);
    let is_asked = is_in_lesson && browser.is_at_question();
    dom::set_text("next", if is_in_lesson { "Next step" } else { "Lesson" });
    for (id, is_shown) in [
        ("typing", typed.is_some()),
        ("cancel", !is_asked),
        ("moves", typed.is_none()),
        ("hint", !is_on_map),
        ("undo", !is_on_map),
        ("search", is_on_map),
        ("match", is_on_map),
        ("view", !is_in_lesson),
        ("leave", is_in_lesson),
        ("previous", is_in_lesson),
    ] {
        dom::set_shown(id, is_shown);
    }
    dom::set_enabled("hint", !browser.is_at_question() && browser.view() == View::Jungle)?;
    dom::set_enabled("match", is_on_map && has(browser, "search"))?;
    ["help", "undo"].into_iter().try_for_each(|id| dom::set_enabled(id, !is_asked))
}

/// Whether this option is part of the present state.
pub fn has(browser: &Browser, option: &str) -> bool {
    browser.options().iter().any(|(name, _)| *name == option)
}
