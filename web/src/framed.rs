//! A frame's place. When the site around it is reloaded, a frame gets its first address again, so
//! the place is kept in the tab's session storage.

use std::cell::RefCell;

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::dom::{self, JsResult};

thread_local! {
    /// The fragment that the site gave the frame. If that changes, what was kept no longer applies.
    static GIVEN: RefCell<String> = RefCell::default();
}

/// The fragment to open, when the page has been loaded with this one.
pub fn resume(loaded: String) -> String {
    let kept =
        if dom::is_framed() { storage().and_then(|all| all.get_item(&key())) } else { Ok(None) };
    let kept = kept.ok().flatten().unwrap_or_default();
    let (given, place) = match kept.split_once(' ') {
        // Some browsers do keep a frame's own address.
        Some((given, place)) if loaded == given || loaded == place => (given, place),
        _ => (loaded.as_str(), loaded.as_str()),
    };
    GIVEN.set(given.to_owned());
    place.to_owned()
}

/// Outside a frame the address is enough, and this does nothing.
pub fn keep(fragment: &str) -> JsResult {
    if !dom::is_framed() {
        return Ok(());
    }
    storage()?.set_item(&key(), &GIVEN.with_borrow(|given| format!("{given} {fragment}")))
}

fn storage() -> Result<Storage, JsValue> {
    dom::window().session_storage()?.ok_or(JsValue::NULL)
}

/// It differs for each frame of an article.
fn key() -> String {
    let window = dom::window();
    let parent = window.parent().ok().flatten().unwrap_or_else(dom::window);
    let is_this =
        |&index: &u32| Reflect::get_u32(&parent, index).is_ok_and(|frame| frame == ***window);
    let index = (0..parent.length()).find(is_this).unwrap_or_default();
    // Another site's address cannot be read, and it may give no more than its name.
    let article = parent.location().href().unwrap_or_else(|_| dom::document().referrer());
    format!("pitfall81 {index} {}", article.split('#').next().unwrap_or_default())
}
