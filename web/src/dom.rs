//! Short ways to reach the page.

use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{
    AddEventListenerOptions, Blob, Element, Event, EventTarget, HtmlAnchorElement, HtmlDocument,
    Url, Window,
};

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
    let element: Element = element(id);
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Listens for as long as the page is open.
pub fn on<E: JsCast>(
    target: &EventTarget,
    name: &str,
    mut handle: impl FnMut(E) -> JsResult + 'static,
) -> JsResult {
    let listener = Closure::<dyn FnMut(Event) -> JsResult>::new(move |event: Event| {
        handle(event.unchecked_into())
    });
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        listener.into_js_value().unchecked_ref(),
        &options,
    )
}

pub fn download(name: &str, text: &str) -> JsResult {
    let contents = Blob::new_with_str_sequence(&js_sys::Array::of1(&JsValue::from_str(text)))?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&contents)?);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
