//! Who has the keys.

use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{HtmlElement, IntersectionObserver, IntersectionObserverEntry};

use crate::{
    dom::{self, JsResult},
    host,
    place::Act,
};

/// A frame waits to be clicked, and says so whenever the site has the keys.
pub fn listen() -> JsResult {
    if !dom::is_framed() {
        return restore();
    }
    dom::set_shown("asleep", true);
    let on_scroll = Closure::<dyn Fn(_) -> JsResult>::new(let_go_if_out_of_sight).into_js_value();
    IntersectionObserver::new(on_scroll.unchecked_ref())?.observe(&dom::element("app"));
    dom::on(&dom::window(), "blur", |_: web_sys::Event| {
        dom::set_shown("asleep", true);
        Ok(())
    })
}

fn let_go_if_out_of_sight(sightings: Vec<IntersectionObserverEntry>) -> JsResult {
    let is_in_sight = sightings.last().is_none_or(IntersectionObserverEntry::is_intersecting);
    match dom::window().top()? {
        Some(article) if !is_in_sight && dom::document().has_focus()? => article.focus(),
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
