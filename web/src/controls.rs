//! What the buttons and the text field do.

use pitfall81::screens::{Event, Key};
use web_sys::{Element, HtmlInputElement, MouseEvent};

use crate::{
    buttons,
    dom::{self, JsResult, element, on, on_click},
    focus, host, keys,
    layers::Layer,
    notes,
    place::Act,
};

const DOUBLE_CLICK_MS: f64 = 400.0;

pub fn listen() -> JsResult {
    let mut last: (Option<Element>, f64) = (None, 0.0);
    // A double click must not press what its first half has put under the pointer, nor turn two pages.
    let guard = dom::listener(move |event: MouseEvent| {
        let (target, time) = (dom::target(&event), event.time_stamp());
        let is_once = target.as_ref().is_some_and(|button| button.has_attribute("data-once"));
        if event.detail() > 1 && (target != last.0 || (is_once && time - last.1 < DOUBLE_CLICK_MS))
        {
            event.stop_propagation();
            return focus::restore();
        }
        last = (target, time);
        Ok(())
    });
    // The guard captures the click, so it comes before the button.
    dom::document().add_event_listener_with_callback_and_bool("click", &guard, true)?;
    on(&element("app"), "click", |event: MouseEvent| {
        let Some(target) = dom::target(&event) else { return Ok(()) };
        if target.id() != "more" && Layer::Menu.is_open() {
            Layer::Menu.close()?;
        }
        target.get_attribute("data-key").and_then(|name| keys::named(&name)).map_or(Ok(()), press)
    })?;
    let mut is_spent = false;
    on(&element("picture"), "click", move |event: MouseEvent| {
        // A click that wakes a frame or closes the menu does nothing more, even as a double click.
        is_spent = focus::is_asleep() || Layer::Menu.is_open() || (is_spent && event.detail() > 1);
        if is_spent {
            return focus::restore();
        }
        let cell = host::with(|host| host.canvas.cell_at(event.client_x(), event.client_y()));
        focus::send(Act::Event(Event::Click(cell)))
    })?;
    on_click("more", || Layer::Menu.toggle())?;
    on_click("text", || Layer::Text.toggle().and_then(|()| focus::restore()))?;
    on_click("hint", hint)?;
    on_click("built-in", || focus::send(Act::BuiltInLesson))?;
    on_click("last-lesson", || focus::send(Act::LastLesson))?;
    on_click("leave", leave_lesson)?;
    on_click("copy", || host::with(|host| host.copy_link()).and(focus::restore()))?;
    on_click("dismiss", || {
        notes::say("");
        focus::restore()
    })?;
    on(&element("line"), "input", |_: web_sys::Event| {
        let line = element::<HtmlInputElement>("line").value();
        host::with(|host| host.change(Act::Typed(line)))
    })
}

/// A key that belongs to the view first closes whatever is open on top of it.
fn press(key: Key) -> JsResult {
    let is_covered = host::with(|host| host.browser.has_popup() && !host.browser.takes(key));
    if is_covered && matches!(key, Key::Char(_) | Key::Tab) {
        focus::send(host::key(Key::Esc))?;
    }
    focus::send(host::key(key))
}

/// This button is pressed again and again, so it closes nothing, least of all the ending.
fn hint() -> JsResult {
    let has_hints = host::with(|host| buttons::has(&host.browser, "hints"));
    focus::send(host::key(Key::Char(if has_hints { ' ' } else { 'i' })))
}

pub fn leave_lesson() -> JsResult {
    while host::with(|host| host.browser.is_in_lesson()) {
        focus::send(host::key(Key::Esc))?;
    }
    Ok(())
}
