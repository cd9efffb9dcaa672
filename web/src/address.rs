//! The address bar, and the history entry behind it. The address follows the place as a link, and
//! is read only when it is new. An entry's state is a copy of the place, and a role.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::{
    dom::{self, JsResult},
    host,
    place::Place,
};

/// Safari refuses more than 100 changes of address in 30 seconds.
const PAUSE_MS: i32 = 400;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Role {
    Plain,
    /// An entry that exists only so that Back can close the help or the like.
    Popup,
    /// The entry before that one.
    UnderPopup,
}

thread_local! {
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
}

pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

/// The address without its fragment. A page from `srcdoc` or a blob has none that lasts.
pub fn lasting() -> Option<String> {
    Some(without_fragment()).filter(|own| !own.starts_with("about:") && !own.starts_with("blob:"))
}

fn without_fragment() -> String {
    let href = dom::window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}

/// `None` in an entry that a link has just made.
pub fn place() -> Option<Place> {
    Some(state()?.0)
}

/// Brings the entry up to date. Nobody sees a frame's address, so that stays as it is.
pub fn write_place(place: &Place, fragment: &str) {
    let address = (!dom::is_framed()).then(|| without_fragment() + fragment);
    replace_state(place, state().map_or(Role::Plain, |(_, role)| role), address.as_deref());
}

/// Brings the entry up to date after a pause.
pub fn follow_place() -> JsResult {
    if IS_DUE.replace(true) {
        return Ok(());
    }
    dom::after(PAUSE_MS, write_if_due)
}

pub fn write_if_due() -> JsResult {
    // An entry with no state holds a link that is yet to be followed.
    if IS_DUE.take() && state().is_some() {
        host::with(|host| write_place(&host.place, &host.link()));
    }
    Ok(())
}

/// Marks the entry as one whose link has been followed.
pub fn claim_entry(place: &Place) {
    if state().is_none() {
        replace_state(place, Role::Plain, None);
    }
}

/// Lets Back close what is open. A frame adds no entry, because the history is the site's.
pub fn add_popup_entry() {
    let wanted =
        if dom::is_framed() { None } else { state().filter(|(_, role)| *role != Role::Popup) };
    if let (Some((place, _)), Ok(history)) = (wanted, dom::window().history()) {
        replace_state(&place, Role::UnderPopup, None);
        // Where this is forbidden, there are still the buttons and Esc.
        let _ = history.push_state(&json(&place, Role::Popup), "");
    }
}

/// Makes the entry that was just reached a plain one, and gives whether Back left a popup's entry.
pub fn has_left_popup_entry() -> bool {
    let state = state().inspect(|(place, _)| replace_state(place, Role::Plain, None));
    state.is_some_and(|(_, role)| role == Role::UnderPopup)
}

fn state() -> Option<(Place, Role)> {
    serde_json::from_str(&dom::window().history().ok()?.state().ok()?.as_string()?).ok()
}

/// If a site forbids this, the storage still has the place.
fn replace_state(place: &Place, role: Role, address: Option<&str>) {
    let _ = dom::window()
        .history()
        .and_then(|history| history.replace_state_with_url(&json(place, role), "", address));
}

fn json(place: &Place, role: Role) -> JsValue {
    serde_json::to_string(&(place, role)).expect("a place is plain data").into()
}
