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
use web_sys::{Event, PageTransitionEvent, StorageEvent};

use dom::{JsResult, on};
use host::Host;

#[wasm_bindgen(start)]
fn start() -> JsResult {
    dom::set_shown("app", true);
    host::with(Host::resume)?;

    on(&dom::window(), "hashchange", |_: Event| arrive())?;
    // While this copy of the page was frozen, another may have moved on.
    on(&dom::window(), "pageshow", |event: PageTransitionEvent| {
        if event.persisted() { host::with(Host::restart) } else { Ok(()) }
    })?;
    if dom::is_framed() {
        // The entry's copy of the place may be a few moves behind.
        on(&dom::window(), "beforeunload", |_: Event| address::write_if_due())?;
    }
    // A frame with the same name and source has moved on.
    on(&dom::window(), "storage", |event: StorageEvent| {
        host::with(|host| {
            if event.key().as_ref() == Some(&host.place.name) { host.restart() } else { Ok(()) }
        })
    })?;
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

/// Follows a new link. An address that this page wrote earlier is only brought up to date.
fn arrive() -> JsResult {
    if address::place().is_some() {
        return address::follow_place();
    }
    host::with(Host::follow_link)?;
    if dom::document().has_focus()? { focus::restore() } else { Ok(()) }
}
