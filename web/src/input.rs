//! The page's keys, pastes, taps and wheel, as the browser's events.

use std::mem;

use pitfall81::{
    Direction, Move,
    screens::{Event, Key},
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HashChangeEvent, KeyboardEvent, MouseEvent, WheelEvent};

use crate::{
    controls,
    dom::{self, JsResult, element, on},
    host::{self, Host},
    notes,
};

/// The pixels of smooth scrolling that count as one notch of a wheel. A real notch comes as one
/// event, of at least half as many.
const NOTCH: f64 = 80.0;

pub fn listen() -> JsResult {
    let (window, document) = (dom::window(), dom::document());
    on(&window, "resize", |_: web_sys::Event| host::with(Host::fit))?;
    on(&window, "hashchange", |event: HashChangeEvent| {
        host::with(|host| host.follow_link(event.old_url()))?;
        if dom::document().has_focus()? { controls::restore_focus() } else { Ok(()) }
    })?;

    let mut may_leave = false;
    on(&document, "keydown", move |event: KeyboardEvent| press(&event, &mut may_leave))?;
    on(&document, "paste", |event: ClipboardEvent| match event.clipboard_data() {
        Some(clipboard) if !is_in(&event, "input, textarea") => {
            send(Event::Paste(clipboard.get_data("text")?))
        }
        _ => Ok(()),
    })?;
    on(&element("picture"), "click", |event: MouseEvent| {
        send(Event::Click(host::with(|host| {
            host.canvas.cell_at(event.client_x(), event.client_y())
        })))
    })?;
    let mut scrolled = 0.0;
    on(&element("picture"), "wheel", move |event: WheelEvent| scroll(&event, &mut scrolled))
}

fn send(event: Event) -> JsResult {
    host::with(|host| host.handle(event)).and_then(|()| controls::restore_focus())
}

pub fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is_in(event: &web_sys::Event, selector: &str) -> bool {
    target(event).is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Tab changes the view, so it leaves the screen only after an Esc that had nothing to close.
fn press(event: &KeyboardEvent, may_leave: &mut bool) -> JsResult {
    let Some(key) = key(event).filter(|_| dom::is_shown("app")) else { return Ok(()) };
    let was_let_go = mem::take(may_leave);
    let is_the_pages = match key {
        Key::Esc if dom::is_shown("offer") => {
            notes::say("");
            return controls::restore_focus();
        }
        _ if is_in(event, "textarea") => true,
        Key::Ctrl(_) => false,
        Key::Tab | Key::BackTab => was_let_go || is_in(event, "button, input"),
        Key::Enter | Key::Char(' ') if is_in(event, "button") => true,
        _ => is_in(event, "input") && !host::with(|host| host.browser.takes(key)),
    };
    if is_the_pages {
        return Ok(());
    }
    event.prevent_default();
    let open =
        || host::with(|host| (host.browser.has_overlay(), host.address.fragment().to_owned()));
    let before = open();
    send(Event::Key(key))?;
    *may_leave = key == Key::Esc && open() == before;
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
        _ if is_chord || event.is_composing() => None,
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

fn scroll(event: &WheelEvent, scrolled: &mut f64) -> JsResult {
    // With Ctrl, it zooms. Until a frame is clicked, it scrolls the site.
    if event.ctrl_key() || dom::is_framed() && !dom::document().has_focus()? {
        return Ok(());
    }
    event.prevent_default();
    let pixels = event.delta_y()
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH };
    *scrolled =
        if pixels.abs() >= NOTCH / 2.0 { NOTCH.copysign(pixels) } else { *scrolled + pixels };
    if scrolled.abs() < NOTCH {
        return Ok(());
    }
    send(Event::Wheel(if mem::take(scrolled) < 0.0 { Direction::Left } else { Direction::Right }))
}
