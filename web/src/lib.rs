//! The browser of `pitfall81::screens` in a web page: it draws nothing itself, and looks after
//! the keys, the buttons, the links and the visitor's place.
//!
//! `controls`, `files`, `keys`, `sheets` and `wheel` listen to the visitor. They tell `host`, which
//! holds the browser and shows it through `canvas`, `buttons`, `notes` and `address`, and keeps it in `place`.

mod address;
mod buttons;
mod canvas;
mod controls;
mod dom;
mod files;
mod focus;
mod grid;
mod host;
mod keys;
mod layers;
mod letters;
mod link;
mod notes;
mod place;
mod sheets;
mod wheel;

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Event, PageTransitionEvent};

use dom::{JsResult, on};
use host::Host;

#[wasm_bindgen(start)]
fn start() -> JsResult {
    dom::set_shown("app", true);
    host::with(Host::resume)?;

    on(&dom::window(), "hashchange", |_: Event| arrive())?;
    // While this copy of the page was frozen, another may have moved on.
    on(&dom::window(), "pageshow", |event: PageTransitionEvent| {
        if event.persisted() { host::with(Host::resume) } else { Ok(()) }
    })?;
    if dom::is_framed() {
        // The article may have added to the history since the last move.
        on(&dom::window(), "beforeunload", |_: Event| {
            host::with(|host| host.keep_place()).or(Ok(()))
        })?;
    }
    on(&dom::window(), "resize", |_: Event| host::with(Host::fit))?;
    // A canvas is wiped when the graphics process restarts.
    on(&dom::element("picture"), "contextrestored", |_: Event| host::with(Host::fit))?;
    controls::listen()?;
    files::listen()?;
    keys::listen()?;
    layers::listen()?;
    sheets::listen()?;
    wheel::listen()?;
    focus::listen()
}

/// An address that this page has written is no news, however old it is.
fn arrive() -> JsResult {
    if address::place_name().is_some() {
        return address::follow_place();
    }
    place::carry_on();
    host::with(Host::follow_link)?;
    if dom::document().has_focus()? { focus::restore() } else { Ok(()) }
}
