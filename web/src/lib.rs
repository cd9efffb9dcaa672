//! The browser of `pitfall81::screens` in a web page: a host, with no logic or drawing of its own.

mod dom;
mod files;
mod grid;
mod host;
mod input;
mod link;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen(start)]
fn start() -> Result<(), JsValue> {
    host::with(host::Host::follow_link)?;
    input::listen()?;
    files::listen()?;
    dom::element::<web_sys::HtmlElement>("stage").focus()
}
