//! The address bar, and the Back button.

use std::mem;

use wasm_bindgen::JsValue;

use crate::{
    dom::{self, JsResult},
    host, notes,
};

/// Safari refuses more than 100 changes of address in 30 seconds.
const PAUSE_MS: i32 = 400;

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

impl Address {
    pub fn link(&self) -> Result<String, JsValue> {
        let page = dom::window().location().href()?;
        Ok(format!("{}{}", page.split('#').next().unwrap_or_default(), self.fragment))
    }

    pub fn fragment(&self) -> &str {
        &self.fragment
    }

    /// The fragment to open, now that the visitor has come from the address `old`.
    pub fn arrive(&mut self, old: String) -> Result<String, JsValue> {
        let location = dom::window().location();
        let left = self.left_behind.replace((old, self.fragment.clone()));
        let address = location.href()?;
        self.written.clone_from(&address);
        left.filter(|(stale, _)| *stale == address)
            .map_or_else(|| location.hash(), |(_, kept)| Ok(kept))
    }

    /// Takes note of a state, and leaves the address as it is.
    pub fn remember(&mut self, fragment: String) {
        self.fragment = fragment;
    }

    pub fn replace(&mut self, fragment: String) -> JsResult {
        if mem::replace(&mut self.fragment, fragment) == self.fragment || self.is_pausing {
            return Ok(());
        }
        self.write_and_pause()
    }

    /// Makes the present state one that Back returns to.
    pub fn push(&mut self, fragment: String) {
        let kept = self.write();
        self.fragment = fragment;
        let push = |()| {
            dom::window().history()?.push_state_with_url(&JsValue::NULL, "", Some(&self.link()?))
        };
        let pushed = kept.and_then(push);
        self.written = href();
        if pushed.is_err() {
            notes::say("This site does not allow Back to return to your last run. Undo does.");
        }
    }

    fn write(&self) -> JsResult {
        dom::window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&self.link()?))
    }

    fn write_and_pause(&mut self) -> JsResult {
        if self.write().is_err() && !mem::replace(&mut self.is_forbidden, true) {
            notes::say(
                "This site does not allow your place to be kept over a reload. Save keeps a run.",
            );
        }
        self.is_pausing = true;
        self.written = href();
        let tried = self.fragment.clone();
        dom::after(PAUSE_MS, move || {
            host::with(|host| {
                host.address.is_pausing = false;
                // If the visitor has just gone Back, writing would replace the state that they want.
                let has_left = href() != host.address.written;
                if has_left || host.address.fragment == tried {
                    Ok(())
                } else {
                    host.address.write_and_pause()
                }
            })
        })
    }
}

fn href() -> String {
    dom::window().location().href().unwrap_or_default()
}
