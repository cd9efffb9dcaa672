//! The browser of `pitfall81::screens` in a web page: a host, with no logic or drawing of its own.
//!
//! `controls`, `files`, `keys`, `sheets` and `wheel` listen to the visitor. They tell `host`, which
//! holds the browser and shows it through `canvas`, `buttons`, `notes` and `address`.

mod address;
mod buttons;
mod canvas;
mod controls;
mod dom;
mod files;
mod focus;
mod framed;
mod grid;
mod host;
mod keys;
mod layers;
mod letters;
mod link;
mod notes;
mod sheets;
mod wheel;

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Event, HashChangeEvent};

use dom::{JsResult, on};
use host::Host;

#[wasm_bindgen(start)]
fn start() -> JsResult {
    dom::set_shown("app", true);
    let fragment = framed::resume(address::with(|address| address.arrive(String::new()))?);
    host::with(|host| host.follow_link(&fragment))?;

    on(&dom::window(), "hashchange", |event: HashChangeEvent| arrive_from(event.old_url()))?;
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

fn arrive_from(old: String) -> JsResult {
    let fragment = address::with(|address| address.arrive(old))?;
    host::with(|host| host.follow_link(&fragment))?;
    if dom::document().has_focus()? { focus::restore() } else { Ok(()) }
}
