//! The page's keys, pastes, taps and buttons, as the browser's events.

use std::mem;

use pitfall81::{
    Direction, Move,
    screens::{Event, Key},
};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, Element, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent, WheelEvent,
};

use crate::{
    dom::{self, JsResult, element, on},
    host::{self, Host},
};

const COPY_LINK: Key = Key::Char('y');
/// The pixels of scrolling that count as one notch of a wheel.
const NOTCH: f64 = 80.0;

pub fn listen() -> JsResult {
    let (window, document) = (dom::window(), dom::document());
    on(&window, "resize", |_: web_sys::Event| host::with(Host::fit))?;
    on(&window, "hashchange", |_: web_sys::Event| host::with(Host::follow_link))?;

    let mut may_leave = false;
    on(&document, "keydown", move |event: KeyboardEvent| press(&event, &mut may_leave))?;
    // Browsers limit how often the address may change, so a held key changes it only when let go.
    on(&document, "keyup", |event: KeyboardEvent| match key(&event, false) {
        Some(_) if !element::<Element>("message").has_child_nodes() => {
            host::with(|host| host.keep_link().map(drop))
        }
        _ => Ok(()),
    })?;
    on(&document, "paste", |event: ClipboardEvent| match event.clipboard_data() {
        Some(clipboard) if !is_in(&event, "input") => {
            send(Event::Paste(clipboard.get_data("text")?))
        }
        _ => Ok(()),
    })?;

    on(&element("picture"), "click", |event: MouseEvent| tap(&event))?;
    let mut scrolled = 0.0;
    on(&element("picture"), "wheel", move |event: WheelEvent| scroll(&event, &mut scrolled))?;

    on(&element("line"), "input", |_: web_sys::Event| {
        let line = element::<HtmlInputElement>("line").value();
        host::with(|host| {
            host.browser.handle(Event::Key(Key::Ctrl('u')));
            host.handle(Event::Paste(line))
        })
    })?;
    on(&element("typing"), "submit", |event: web_sys::Event| {
        event.prevent_default();
        send(Event::Key(Key::Enter))?;
        focus_screen()
    })?;

    on(&document, "click", |event: MouseEvent| {
        let name = target(&event).and_then(|button| button.get_attribute("data-key"));
        name.and_then(|name| named(&name))
            .map_or(Ok(()), |key| send(Event::Key(key)).and(focus_screen()))
    })?;
    on(&element("copy"), "click", |_: MouseEvent| copy_link())?;
    on(&element("text"), "click", |_: MouseEvent| {
        let is_shown = element::<Element>("screen").class_list().toggle("shown")?;
        element::<Element>("text").set_attribute("aria-pressed", &is_shown.to_string())?;
        focus_screen()
    })
}

fn send(event: Event) -> JsResult {
    host::with(|host| host.handle(event).and(host.keep_link().map(drop)))
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is_in(event: &web_sys::Event, selector: &str) -> bool {
    target(event).is_some_and(|element| element.matches(selector) == Ok(true))
}

fn focus_screen() -> JsResult {
    element::<HtmlElement>("stage").focus()
}

/// Tab changes the view, so it leaves the screen only after an Esc that had nothing to close.
fn press(event: &KeyboardEvent, may_leave: &mut bool) -> JsResult {
    let (is_typing, has_overlay) =
        host::with(|host| (host.browser.typed().is_some(), host.browser.has_overlay()));
    let Some(key) = key(event, is_typing) else { return Ok(()) };
    let was_let_go = mem::replace(may_leave, key == Key::Esc && !has_overlay);
    let is_the_pages = match key {
        Key::Esc => false,
        Key::Tab | Key::BackTab => was_let_go || is_in(event, "button, input"),
        Key::Enter | Key::Char(' ') => is_in(event, "button, input"),
        _ => is_in(event, "input"),
    };
    if is_the_pages {
        return Ok(());
    }
    event.prevent_default();
    match key {
        COPY_LINK if !is_typing => copy_link(),
        _ if event.repeat() => host::with(|host| host.handle(Event::Key(key))),
        _ => send(Event::Key(key)).and(focus_screen()),
    }
}

/// Chords belong to the web browser, but for a few that edit a prompt.
fn key(event: &KeyboardEvent, is_typing: bool) -> Option<Key> {
    let is_chord = (event.ctrl_key() || event.alt_key() || event.meta_key())
        && !event.get_modifier_state("AltGraph");
    match named(&event.key())? {
        Key::Tab if !is_chord && event.shift_key() => Some(Key::BackTab),
        key if !is_chord => Some(key),
        _ if !is_typing || !event.ctrl_key() => None,
        Key::Char('u') => Some(Key::Ctrl('u')),
        Key::Backspace => Some(Key::Ctrl('w')),
        Key::Arrow(step) => Some(Key::CtrlArrow(step)),
        _ => None,
    }
}

fn named(name: &str) -> Option<Key> {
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
        other => Key::Char(other.parse().ok()?),
    })
}

/// A tap that opens a prompt brings up the keyboard too.
fn tap(event: &MouseEvent) -> JsResult {
    let is_typing = || host::with(|host| host.browser.typed().is_some());
    let was_typing = is_typing();
    send(Event::Click(host::with(|host| host.cell_at(event.client_x(), event.client_y()))))?;
    let wants_keyboard = is_typing() && !was_typing && dom::matches("(pointer: coarse)");
    if wants_keyboard { element::<HtmlElement>("line").focus() } else { focus_screen() }
}

fn scroll(event: &WheelEvent, scrolled: &mut f64) -> JsResult {
    // With Ctrl, it zooms.
    if event.ctrl_key() {
        return Ok(());
    }
    event.prevent_default();
    *scrolled += event.delta_y()
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH };
    if scrolled.abs() < NOTCH {
        return Ok(());
    }
    send(Event::Wheel(if mem::take(scrolled) < 0.0 { Direction::Left } else { Direction::Right }))
}

/// The newer clipboard interface is missing on the plain `http:` of many class sites.
fn copy_link() -> JsResult {
    let field: HtmlInputElement = element("link");
    field.set_value(&host::with(|host| host.keep_link())?);
    field.select();
    let is_copied = dom::document().exec_command("copy")?;
    host::say(if is_copied {
        "The link is copied."
    } else {
        "Copy the link from the address bar."
    });
    focus_screen()
}
