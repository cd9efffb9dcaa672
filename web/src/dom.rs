//! Short ways to reach the page.

use js_sys::Function;
use wasm_bindgen::{convert::FromWasmAbi, prelude::*};
use web_sys::{Element, Event, EventTarget, FocusOptions, HtmlDocument, HtmlElement, Window};

/// An error is thrown to the page's console.
pub type JsResult = Result<(), JsValue>;

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> HtmlDocument {
    window().document().expect("the page has a document").unchecked_into()
}

pub fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("page.html has the element").unchecked_into()
}

/// Leaves equal text alone, so that a selection stays and a screen reader does not repeat it.
pub fn set_text(id: &str, text: &str) {
    let element: HtmlElement = element(id);
    if element.hidden() || element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

pub fn set_shown(id: &str, is_shown: bool) {
    let element: HtmlElement = element(id);
    if element.hidden() == is_shown {
        element.set_hidden(!is_shown);
    }
}

pub fn set_enabled(id: &str, is_enabled: bool) -> JsResult {
    element::<HtmlElement>(id).toggle_attribute_with_force("disabled", !is_enabled).map(drop)
}

pub fn is_shown(id: &str) -> bool {
    !element::<HtmlElement>(id).hidden()
}

/// The site around a frame stays where it is.
pub fn focus(id: &str) -> JsResult {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element::<HtmlElement>(id).focus_with_options(&options)
}

/// Whether it is a guest in another site's page.
pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Listens for as long as the page is open.
pub fn on<E: FromWasmAbi + 'static>(
    target: &EventTarget,
    name: &str,
    handle: impl FnMut(E) -> JsResult + 'static,
) -> JsResult {
    target.add_event_listener_with_callback(name, &listener(handle))
}

pub fn listener<E: FromWasmAbi + 'static>(handle: impl FnMut(E) -> JsResult + 'static) -> Function {
    Closure::<dyn FnMut(E) -> JsResult>::new(handle).into_js_value().unchecked_into()
}

pub fn on_click(id: &str, mut handle: impl FnMut() -> JsResult + 'static) -> JsResult {
    on(&element(id), "click", move |_: Event| handle())
}

pub fn after(milliseconds: i32, act: impl FnOnce() -> JsResult + 'static) -> JsResult {
    let callback = Closure::once_into_js(act).unchecked_into();
    window().set_timeout_with_callback_and_timeout_and_arguments_0(&callback, milliseconds)?;
    Ok(())
}
