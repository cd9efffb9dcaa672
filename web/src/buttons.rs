//! Which buttons there are, and the text field that takes the arrows' place during a prompt.

use pitfall81::screens::{Browser, Keyboard, View};
use web_sys::{Element, HtmlInputElement};

use crate::{
    dom::{self, JsResult},
    keys,
};

/// Brings them up to date.
pub fn show(browser: &Browser) -> JsResult {
    let (line, typed) = (dom::element::<HtmlInputElement>("line"), browser.typed());
    if line.value() != typed.unwrap_or_default() {
        line.set_value(typed.unwrap_or_default());
    }
    if let Some(question) = browser.question() {
        dom::set_text("question", &question);
        line.set_placeholder(&question);
        line.set_input_mode(if browser.keyboard() == Keyboard::Digits {
            "numeric"
        } else {
            "text"
        });
    }
    let is_in_lesson = browser.is_in_lesson();
    let is_on_map = browser.view() == View::Map && !is_in_lesson;
    let is_asked = is_in_lesson && browser.is_at_question();
    dom::set_text("next", if is_in_lesson { "Next step" } else { "Lesson" });
    for (id, is_shown) in [
        ("typing", typed.is_some()),
        ("cancel", !is_asked),
        ("moves", typed.is_none()),
        ("hint", !is_on_map && !is_in_lesson),
        ("try", is_in_lesson),
        ("built-in", has(browser, "lesson-text")),
        ("last-lesson", !has(browser, "lesson-text") && browser.has_last_lesson()),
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
    // A page of the lesson takes few keys.
    ["left", "right", "up", "down", "try", "undo", "redo", "help", "save"].into_iter().try_for_each(
        |id| {
            let key = dom::element::<Element>(id)
                .get_attribute("data-key")
                .and_then(|name| keys::named(&name));
            dom::set_enabled(id, !is_in_lesson || key.is_some_and(|key| browser.takes(key)))
        },
    )
}

/// Whether this option is part of the present state.
pub fn has(browser: &Browser, option: &str) -> bool {
    browser.options().iter().any(|(name, _)| *name == option)
}
