//! Who has the keys.

use std::cell::Cell;

use web_sys::{HtmlElement, IntersectionObserver, IntersectionObserverEntry};

use crate::{
    dom::{self, JsResult},
    host,
    place::Act,
};

const WATCH_MS: i32 = 250;
/// A busy page may be late to hear that it is in sight, but not this many times in a row.
const MOST_UNANSWERED: u32 = 3;

thread_local! {
    static UNANSWERED: Cell<u32> = const { Cell::new(0) };
}

/// A frame waits to be clicked, and says so whenever the site has the keys.
pub fn listen() -> JsResult {
    if !dom::is_framed() {
        return restore();
    }
    dom::set_shown("asleep", true);
    watch(IntersectionObserver::new(&dom::listener(take_sighting))?)?;
    dom::on(&dom::window(), "blur", |_: web_sys::Event| {
        dom::set_shown("asleep", true);
        Ok(())
    })
}

/// Asks again and again whether the frame is in sight. Firefox tells another site's frame nothing
/// once it is hidden, so silence means that it is not.
fn watch(observer: IntersectionObserver) -> JsResult {
    observer.disconnect();
    let unanswered = UNANSWERED.take();
    if dom::document().has_focus()? {
        observer.observe(&dom::element("app"));
        UNANSWERED.set(unanswered + 1);
        if unanswered == MOST_UNANSWERED {
            let_go()?;
        }
    }
    dom::after(WATCH_MS, || watch(observer))
}

fn take_sighting(sightings: Vec<IntersectionObserverEntry>) -> JsResult {
    UNANSWERED.set(0);
    if sightings.last().is_none_or(IntersectionObserverEntry::is_intersecting) {
        Ok(())
    } else {
        let_go()
    }
}

fn let_go() -> JsResult {
    match dom::window().top()? {
        Some(article) if dom::document().has_focus()? => article.focus(),
        _ => Ok(()),
    }
}

pub fn is_asleep() -> bool {
    dom::is_shown("asleep")
}

/// Tells the browser of an act. That may open or close a prompt, so the keys follow.
pub fn send(act: Act) -> JsResult {
    host::with(|host| host.change(act)).and_then(|()| restore())
}

/// Gives the keys to the field if there is a prompt, or else to the screen.
pub fn restore() -> JsResult {
    dom::set_shown("asleep", false);
    if dom::is_shown("offer") || !dom::is_shown("app") {
        return Ok(());
    }
    // A keyboard on the screen would cover a question, so it waits until the field is touched.
    let is_in_field = dom::document().active_element().is_some_and(|focus| focus.id() == "line");
    let is_tapped =
        dom::matches("(pointer: coarse)") && host::with(|host| host.browser.is_at_question());
    if dom::is_shown("typing") && (is_in_field || !is_tapped) {
        // Focusing must be free to scroll, or an iPhone leaves the field under its keyboard.
        dom::element::<HtmlElement>("line").focus()
    } else {
        dom::focus("stage")
    }
}
