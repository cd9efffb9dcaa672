//! The address bar, and the entries that Back goes through.

use std::{cell::RefCell, mem};

use wasm_bindgen::JsValue;

use crate::{
    dom::{self, JsResult},
    framed, notes,
};

/// Safari refuses more than 100 changes of address in 30 seconds.
const PAUSE_MS: i32 = 400;
/// The states of an entry that is there only for Back to close something, and of the one before it.
const SPARE: &str = "spare";
const UNDER_SPARE: &str = "under spare";

#[derive(Default)]
pub struct Address {
    /// The present state's fragment. The address bar may lag behind it.
    fragment: String,
    /// The address as this page last left it.
    written: String,
    is_pausing: bool,
    is_forbidden: bool,
    /// An address that lagged when a link was followed, and the fragment that it should have had.
    left_behind: Option<(String, String)>,
}

thread_local! {
    static ADDRESS: RefCell<Address> = RefCell::default();
}

pub fn with<T>(act: impl FnOnce(&mut Address) -> T) -> T {
    ADDRESS.with_borrow_mut(act)
}

pub fn fragment() -> String {
    with(|address| address.fragment.clone())
}

impl Address {
    pub fn link(&self) -> String {
        format!("{}{}", href().split('#').next().unwrap_or_default(), self.fragment)
    }

    /// The fragment to open, now that the visitor has come from the address `old`.
    pub fn arrive(&mut self, old: String) -> Result<String, JsValue> {
        self.written = href();
        match self.left_behind.replace((old, self.fragment.clone())) {
            Some((stale, meant)) if stale == self.written => Ok(meant),
            _ => dom::window().location().hash(),
        }
    }

    /// Takes note of a state, and leaves the address as it is.
    pub fn remember(&mut self, fragment: String) {
        self.fragment = fragment;
        // If this fails, so will the first change, and that is the time to say so.
        let _ = framed::keep(&self.fragment);
    }

    pub fn replace(&mut self, fragment: String) -> JsResult {
        if fragment == self.fragment {
            return Ok(());
        }
        self.change_to(fragment);
        if self.is_pausing { Ok(()) } else { self.write_and_pause() }
    }

    /// Makes the present state one that Back returns to.
    pub fn push(&mut self, fragment: String) {
        let kept = self.write(&state());
        self.change_to(fragment);
        if kept.and_then(|()| self.add_entry(&JsValue::NULL)).is_err() {
            notes::say("This site does not allow Back to return to your last run. Undo does.");
        }
    }

    /// Gives Back an entry to spend on closing what is open. It is never taken away again, since in
    /// a frame the history is the site's too.
    pub fn add_spare_entry(&mut self) {
        if state() != SPARE {
            // Where this is forbidden, there are still the buttons and Esc.
            let _ = self.write(&UNDER_SPARE.into()).and_then(|()| self.add_entry(&SPARE.into()));
        }
    }

    /// Whether Back has just left the spare entry. If so, the present state stays.
    pub fn has_spent_spare_entry(&mut self) -> bool {
        state() == UNDER_SPARE && self.write(&JsValue::NULL).is_ok()
    }

    /// Brings the address bar up to date at once, as a reload may be coming.
    pub fn catch_up(&mut self) {
        if self.is_pausing && self.written == href() && self.written != self.link() {
            let _ = self.write(&state());
        }
    }

    fn change_to(&mut self, fragment: String) {
        self.fragment = fragment;
        self.warn_unless(framed::keep(&self.fragment));
    }

    fn warn_unless(&mut self, kept: JsResult) {
        if kept.is_err() && !mem::replace(&mut self.is_forbidden, true) {
            notes::say(
                "This site does not allow your place to be kept over a reload. Save keeps a run.",
            );
        }
    }

    fn add_entry(&mut self, state: &JsValue) -> JsResult {
        dom::window().history()?.push_state_with_url(state, "", Some(&self.link()))?;
        self.written = href();
        Ok(())
    }

    fn write(&mut self, state: &JsValue) -> JsResult {
        dom::window().history()?.replace_state_with_url(state, "", Some(&self.link()))?;
        self.written = href();
        Ok(())
    }

    fn write_and_pause(&mut self) -> JsResult {
        let written = self.write(&state());
        if !dom::is_framed() {
            self.warn_unless(written);
        }
        self.is_pausing = true;
        let tried = self.fragment.clone();
        dom::after(PAUSE_MS, move || with(|address| address.end_pause(&tried)))
    }

    fn end_pause(&mut self, tried: &str) -> JsResult {
        self.is_pausing = false;
        // If the visitor has just gone Back, writing would replace the state that they want.
        let has_left = href() != self.written;
        if has_left || self.fragment == tried { Ok(()) } else { self.write_and_pause() }
    }
}

fn href() -> String {
    dom::window().location().href().unwrap_or_default()
}

fn state() -> JsValue {
    dom::window().history().and_then(|history| history.state()).unwrap_or_default()
}
