//! The address bar, and the history entry behind it. The address follows the place as a link, and
//! is read only when it is new. An entry's state is the name of the place, and perhaps a role.

use std::cell::Cell;

use crate::{
    dom::{self, JsResult},
    host,
};

/// Safari refuses more than 100 changes of address in 30 seconds.
const PAUSE_MS: i32 = 400;
/// The roles of an entry that is there only for Back to close something, and of the one before it.
const SPARE: &str = "\nspare";
const UNDER_SPARE: &str = "\nunder spare";

thread_local! {
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
}

pub fn fragment() -> String {
    dom::window().location().hash().unwrap_or_default()
}

pub fn with_fragment(fragment: &str) -> String {
    let href = dom::window().location().href().unwrap_or_default();
    format!("{}{fragment}", href.split('#').next().unwrap_or_default())
}

/// `None` in an entry that a link has just made.
pub fn place_name() -> Option<String> {
    Some(state()?.lines().next()?.to_owned())
}

pub fn name_place(name: &str) {
    if place_name().as_deref() != Some(name) {
        write(name, None);
    }
}

/// Brings the address up to date after a pause.
pub fn follow_place() -> JsResult {
    if IS_DUE.replace(true) {
        return Ok(());
    }
    dom::after(PAUSE_MS, || {
        IS_DUE.set(false);
        let link = with_fragment(&host::with(|host| host.link()));
        state().inspect(|state| write(state, Some(&link)));
        Ok(())
    })
}

/// Gives Back an entry to spend on closing what is open. In a frame, the history is the site's.
pub fn add_spare_entry() {
    let is_wanted = !dom::is_framed() && state().is_some_and(|state| !state.ends_with(SPARE));
    if let (Some(name), Ok(history)) = (place_name().filter(|_| is_wanted), dom::window().history())
    {
        write(&format!("{name}{UNDER_SPARE}"), None);
        // Where this is forbidden, there are still the buttons and Esc.
        let _ = history.push_state(&format!("{name}{SPARE}").into(), "");
    }
}

/// Whether Back has just left the spare entry.
pub fn has_spent_spare_entry() -> bool {
    let name = state().and_then(|state| Some(state.strip_suffix(UNDER_SPARE)?.to_owned()));
    name.inspect(|name| write(name, None)).is_some()
}

fn state() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}

/// If a site forbids this, the place is still kept.
fn write(state: &str, address: Option<&str>) {
    let _ = dom::window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state.into(), "", address));
}
