//! The browser of `pitfall81::screens` in a web page: a host, with no logic or drawing of its own.

mod address;
mod canvas;
mod controls;
mod dom;
mod files;
mod grid;
mod host;
mod input;
mod letters;
mod link;
mod notes;
mod sheets;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(start)]
fn start() -> Result<(), JsValue> {
    dom::set_shown("app", true);
    host::with(|host| host.follow_link(String::new()))?;
    input::listen()?;
    controls::listen()?;
    files::listen()?;
    sheets::listen()?;
    // A guest waits to be clicked.
    if dom::is_framed() { Ok(()) } else { controls::restore_focus() }
}
