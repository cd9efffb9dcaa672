//! The visitor's place is a log of everything that the browser has been told. Playing the log
//! again gives the same browser, with its undo and redo. It is kept in the tab's session storage.
//! The history entry has a copy, for when the storage is forbidden, is full or drops a write.

use std::mem;

use js_sys::Math;
use pitfall81::screens::{Event, Platform};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::{PerformanceNavigation, Storage};

use crate::{
    address,
    dom::{self, JsResult},
};

/// The key of the name of the place that a page on its own kept last.
const LAST_NAME: &str = "pitfall81";

/// Something that the browser is told.
#[derive(Clone, Serialize, Deserialize)]
pub enum Act {
    Event(Event),
    /// The whole line in the text field.
    Typed(String),
    /// The fragment of a link.
    Link(String, Platform),
    Run(File),
    Lesson(File),
    BuiltInLesson,
    LastLesson,
    /// The name of a file that is being downloaded.
    Saved(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub text: String,
}

/// An act, and the milliseconds since the one before it. They tell a double click from two clicks.
pub type Entry = (u64, Act);

#[derive(Clone, Serialize, Deserialize)]
pub struct Place {
    /// Its key in the storage.
    pub name: String,
    /// One line of JSON for each entry.
    log: String,
}

impl Place {
    /// The newer of the place in the storage and the copy in the history entry.
    pub fn find() -> Self {
        let copy = address::place().unwrap_or_else(|| Self { name: name(), log: String::new() });
        let stored = read(&copy.name).unwrap_or_default();
        let is_copy_newest = match stored.parse() {
            Ok(length) => copy.log.len() >= length,
            Err(_) => copy.log.starts_with(&stored),
        };
        if is_copy_newest { copy } else { Self { log: stored, ..copy } }
    }

    /// Empties the log, so that playing its entries writes it again.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        let log = mem::take(&mut self.log);
        log.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
    }

    pub fn add(&mut self, entry: &Entry) {
        self.log += &serde_json::to_string(entry).expect("an entry is plain data");
        self.log.push('\n');
    }

    /// If the storage is full, the log's length replaces the older log, and rules out older copies.
    pub fn keep(&self) -> JsResult {
        let storage = storage()?;
        if !dom::is_framed() {
            let _ = storage.set_item(LAST_NAME, &self.name);
        }
        storage
            .set_item(&self.name, &self.log)
            .inspect_err(|_| _ = storage.set_item(&self.name, &self.log.len().to_string()))
    }
}

/// A frame's place is named by the frame's `name` and `src`. A page on its own has a random name.
fn name() -> String {
    let window = dom::window();
    if dom::is_framed() {
        let (frame, source) =
            (window.name().unwrap_or_default(), address::lasting().unwrap_or_default());
        return format!("pitfall81 {frame:?} {source}{}", address::fragment());
    }
    // Chromium forgets an entry's state if its address changes just as a reload begins.
    let is_reload = window
        .performance()
        .is_some_and(|clock| clock.navigation().type_() == PerformanceNavigation::TYPE_RELOAD);
    read(LAST_NAME).filter(|_| is_reload).unwrap_or_else(|| format!("pitfall81 {}", Math::random()))
}

fn read(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

fn storage() -> Result<Storage, JsValue> {
    // Firefox ties a tab's storage to the first window that asks for it. If that is a frame, a
    // reload discards the frame, and later writes are never saved. So the article asks first.
    let _ = dom::window().top()?.map(|article| article.session_storage());
    dom::window().session_storage()?.ok_or(JsValue::NULL)
}
