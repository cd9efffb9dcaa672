//! The page's keys and pastes, as the browser's events.

use std::mem;

use pitfall81::{
    Move,
    screens::{Event, Key},
};
use web_sys::{ClipboardEvent, KeyboardEvent};

use crate::{
    dom::{self, JsResult, on},
    focus, host,
    layers::Layer,
    notes,
    place::Act,
};

/// Safari gives this code, and no other sign, to the Enter that confirms what was composed.
const COMPOSING: u32 = 229;

pub fn listen() -> JsResult {
    let mut may_leave = false;
    on(&dom::document(), "keydown", move |event: KeyboardEvent| press(&event, &mut may_leave))?;
    on(&dom::document(), "paste", |event: ClipboardEvent| match event.clipboard_data() {
        Some(clipboard) if !is_in(&event, "input, textarea") => {
            focus::send(Act::Event(Event::Paste(clipboard.get_data("text")?)))
        }
        _ => Ok(()),
    })
}

fn is_in(event: &web_sys::Event, selector: &str) -> bool {
    dom::target(event).is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Tab changes the view, so it leaves the screen only after an Esc that closed nothing.
fn press(event: &KeyboardEvent, may_leave: &mut bool) -> JsResult {
    let Some(key) = key(event) else { return Ok(()) };
    let was_let_go = mem::take(may_leave);
    if key == Key::Esc {
        event.prevent_default();
        return escape(was_let_go, may_leave);
    }
    let is_the_pages = match key {
        _ if Layer::Sheets.is_open() || is_in(event, "textarea") => true,
        Key::Ctrl(_) => false,
        Key::Tab | Key::BackTab => was_let_go || is_in(event, "button, input"),
        Key::Enter | Key::Char(' ') if is_in(event, "button") => true,
        _ => is_in(event, "input") && !host::with(|host| host.browser.takes(key)),
    };
    if is_the_pages {
        return Ok(());
    }
    event.prevent_default();
    focus::send(host::key(key))
}

fn escape(was_let_go: bool, may_leave: &mut bool) -> JsResult {
    if dom::is_shown("offer") {
        notes::say("");
        return focus::restore();
    }
    if let Some(layer) = Layer::topmost() {
        return layer.close();
    }
    if !was_let_go && host::with(|host| host.browser.is_in_lesson() && !host.browser.has_popup()) {
        notes::say("Press Esc again to leave the lesson, or Tab to reach the buttons.");
        *may_leave = true;
        return Ok(());
    }
    let open = || host::with(|host| (host.browser.has_overlay(), host.browser.options()));
    let before = open();
    focus::send(host::key(Key::Esc))?;
    *may_leave = open() == before;
    Ok(())
}

/// Chords belong to the web browser, except the one that a prompt names. So does whatever an input
/// method is composing.
fn key(event: &KeyboardEvent) -> Option<Key> {
    let is_chord = (event.ctrl_key() || event.alt_key() || event.meta_key())
        && !event.get_modifier_state("AltGraph");
    match event.code().as_str() {
        _ if event.ctrl_key() && event.key() == "u" && dom::is_shown("typing") => {
            Some(Key::Ctrl('u'))
        }
        _ if is_chord || event.is_composing() || event.key_code() == COMPOSING => None,
        // WebKit has no name for this key with Shift.
        "Tab" if event.shift_key() => Some(Key::BackTab),
        _ => named(&event.key()),
    }
}

pub fn named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowLeft" => Key::Arrow(Move::Left),
        "ArrowRight" => Key::Arrow(Move::Right),
        "ArrowUp" => Key::Arrow(Move::Up),
        "ArrowDown" => Key::Arrow(Move::Down),
        "Enter" => Key::Enter,
        "Escape" => Key::Esc,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        other => Key::Char(other.parse().ok()?),
    })
}
