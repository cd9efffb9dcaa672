//! The one copy of the visitor's place. It is in the tab's session storage, under a name that the
//! history entry remembers, so no entry can hold an older run.

use std::cell::RefCell;

use js_sys::{Math, Reflect};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use crate::{
    address,
    dom::{self, JsResult},
};

thread_local! {
    static NAME: RefCell<String> = RefCell::default();
}

pub fn resume() -> Option<String> {
    let fresh = || format!("pitfall81 {}", Math::random());
    let (name, reloaded) = match (dom::is_framed().then(embedding), address::place_name()) {
        (Some(Embedding::Known(name)), _) | (_, Some(name)) => (name, None),
        (Some(Embedding::Unknown(site)), None) => (fresh(), reloaded_place(&site)),
        (None, None) => (fresh(), None),
    };
    address::name_place(&name);
    NAME.set(name);
    reloaded.or_else(|| NAME.with_borrow(|name| read(name)))
}

/// A link has made a new entry, and the place goes with it. A frame's name depends on its link.
pub fn carry_on() {
    if dom::is_framed() {
        resume();
    } else {
        NAME.with_borrow(|name| address::name_place(name));
    }
}

pub fn keep(place: &str) -> JsResult {
    let (name, storage) = (NAME.with_borrow(String::clone), storage()?);
    if let Some(Embedding::Unknown(site)) = dom::is_framed().then(embedding) {
        storage.set_item(&site, &format!("{}\n{name}", history_length()))?;
    }
    storage.set_item(&name, place)
}

/// What tells a frame from all others in the tab. Another site may not say which article it is.
enum Embedding {
    Known(String),
    Unknown(String),
}

fn embedding() -> Embedding {
    let window = dom::window();
    let parent = window.parent().ok().flatten().unwrap_or_else(dom::window);
    let is_this =
        |&index: &u32| Reflect::get_u32(&parent, index).is_ok_and(|frame| frame == ***window);
    let index = (0..parent.length()).find(is_this).unwrap_or_default();
    let own_site = parent.location().href().ok();
    let article = own_site.clone().unwrap_or_else(|| dom::document().referrer());
    let article = article.split('#').next().unwrap_or_default();
    let name = format!("pitfall81 {index} {article} {}", address::fragment());
    let has_path = article.splitn(4, '/').nth(3).is_some_and(|path| !path.is_empty());
    if own_site.is_some() || has_path { Embedding::Known(name) } else { Embedding::Unknown(name) }
}

/// Reloading an article gives its frames new entries. Unlike a new article, it adds none to the tab.
fn reloaded_place(site: &str) -> Option<String> {
    read(read(site)?.strip_prefix(&format!("{}\n", history_length()))?)
}

fn history_length() -> u32 {
    dom::window().history().and_then(|history| history.length()).unwrap_or_default()
}

fn read(name: &str) -> Option<String> {
    storage().ok()?.get_item(name).ok()?
}

fn storage() -> Result<Storage, JsValue> {
    dom::window().session_storage()?.ok_or(JsValue::NULL)
}
