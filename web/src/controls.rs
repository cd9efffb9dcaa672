//! The buttons under the screen, and the text field that takes their place during a prompt.

use pitfall81::screens::{Browser, Event, Key, View};
use web_sys::{Element, HtmlInputElement, MouseEvent};

use crate::{
    dom::{self, JsResult, element, on, on_click},
    host, input, notes,
};

pub fn listen() -> JsResult {
    on(&element("app"), "click", |event: MouseEvent| {
        let Some(target) = input::target(&event) else { return Ok(()) };
        let is_open = element::<Element>("extras").class_list().contains("open");
        let is_open = target.id() == "more" && !is_open;
        element::<Element>("extras").class_list().toggle_with_force("open", is_open)?;
        element::<Element>("more").set_attribute("aria-expanded", &is_open.to_string())?;
        let key = target.get_attribute("data-key").and_then(|name| input::named(&name));
        key.map_or(Ok(()), press)
    })?;
    on_click("hint", || {
        let has_hints = host::with(|host| has(&host.browser, "hints"));
        press(Key::Char(if has_hints { ' ' } else { 'i' }))
    })?;
    on_click("copy", || host::with(|host| host.copy_link()).and(restore_focus()))?;
    on_click("dismiss", || {
        notes::say("");
        restore_focus()
    })?;
    on_click("text", || {
        dom::set_shown("screen", !dom::is_shown("screen"));
        element::<Element>("text")
            .set_attribute("aria-pressed", &dom::is_shown("screen").to_string())?;
        restore_focus()
    })?;
    on(&element("line"), "input", |_: web_sys::Event| {
        let line = element::<HtmlInputElement>("line").value();
        host::with(|host| {
            host.browser.handle(Event::Key(Key::Ctrl('u')));
            host.handle(Event::Paste(line))
        })
    })
}

/// Brings them up to date.
pub fn show(browser: &Browser) -> JsResult {
    let (line, typed) = (element::<HtmlInputElement>("line"), browser.typed());
    dom::set_shown("typing", typed.is_some());
    dom::set_shown("moves", typed.is_none());
    if line.value() != typed.unwrap_or_default() {
        line.set_value(typed.unwrap_or_default());
    }
    if let Some(question) = browser.question() {
        dom::set_text("question", &question);
        line.set_placeholder(&question);
    }
    let is_in_lesson = has(browser, "lesson");
    dom::set_text("next", if is_in_lesson { "Next step" } else { "Lesson" });
    dom::set_shown("previous", is_in_lesson);
    let is_free = !browser.is_at_question();
    dom::set_text("cancel", if is_in_lesson && !is_free { "Leave" } else { "Cancel" });
    dom::set_enabled("hint", is_free && browser.view() == View::Jungle)?;
    ["view", "help", "undo"]
        .into_iter()
        .try_for_each(|id| dom::set_enabled(id, is_free || !is_in_lesson))
}

/// Gives the keys to the field if there is a prompt, or else to the screen.
pub fn restore_focus() -> JsResult {
    if dom::is_shown("offer") || !dom::is_shown("app") {
        return Ok(());
    }
    // A keyboard on the screen would cover a question, so it waits until the field is touched.
    let is_in_field = dom::document().active_element().is_some_and(|focus| focus.id() == "line");
    let is_tapped =
        dom::matches("(pointer: coarse)") && host::with(|host| host.browser.is_at_question());
    dom::focus(if dom::is_shown("typing") && (is_in_field || !is_tapped) {
        "line"
    } else {
        "stage"
    })
}

/// A key that belongs to the view first closes whatever is open on top of it.
fn press(key: Key) -> JsResult {
    host::with(|host| {
        if matches!(key, Key::Char(_) | Key::Tab)
            && host.browser.has_overlay()
            && !host.browser.takes(key)
        {
            host.browser.handle(Event::Key(Key::Esc));
        }
        host.handle(Event::Key(key))
    })?;
    restore_focus()
}

fn has(browser: &Browser, option: &str) -> bool {
    browser.options().iter().any(|(name, _)| *name == option)
}
