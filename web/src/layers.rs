//! What the page opens over the screen: the More menu, the text and the worksheets. Esc or Back
//! closes them.

use pitfall81::screens::Key;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};

use crate::{
    address, controls,
    dom::{self, JsResult, element},
    focus,
    host::{self, Host},
    notes,
};

#[derive(Clone, Copy)]
pub enum Layer {
    Sheets,
    Menu,
    Text,
}

impl Layer {
    /// The open one that is on top.
    pub fn topmost() -> Option<Self> {
        [Self::Sheets, Self::Menu, Self::Text].into_iter().find(|layer| layer.is_open())
    }

    pub fn is_open(self) -> bool {
        match self {
            Self::Sheets => dom::is_shown("sheets"),
            Self::Menu => element::<Element>("extras").class_list().contains("open"),
            Self::Text => dom::is_shown("screen"),
        }
    }

    pub fn open(self) -> JsResult {
        address::add_popup_entry();
        self.show(true)
    }

    pub fn close(self) -> JsResult {
        self.show(false).and_then(|()| focus::restore())
    }

    pub fn toggle(self) -> JsResult {
        if self.is_open() { self.close() } else { self.open() }
    }

    fn show(self, is_open: bool) -> JsResult {
        match self {
            Self::Sheets => {
                notes::say("");
                // The next person at this computer may be a pupil. A new field has nothing to undo.
                let field: HtmlInputElement = element("class-word");
                field.set_value("");
                field.replace_with_with_node_1(&field.clone_node()?)?;
                if !is_open {
                    element::<HtmlSelectElement>("pages-wanted").set_selected_index(0);
                }
                // The sheets are removed, because their styles would apply to the program too.
                element::<Element>("paper").set_inner_html("");
                dom::set_shown("sheets", is_open);
                dom::set_shown("app", !is_open);
                host::with(Host::fit)
            }
            Self::Menu => {
                element::<Element>("extras").class_list().toggle_with_force("open", is_open)?;
                element::<Element>("more").set_attribute("aria-expanded", &is_open.to_string())
            }
            Self::Text => {
                dom::set_shown("screen", is_open);
                element::<Element>("text").set_attribute("aria-pressed", &is_open.to_string())?;
                host::with(Host::draw)
            }
        }
    }
}

pub fn listen() -> JsResult {
    dom::on(&dom::window(), "popstate", |_: web_sys::Event| {
        if !address::has_left_popup_entry() {
            return Ok(());
        }
        match Layer::topmost() {
            Some(layer) => layer.close().and_then(|()| host::with(Host::keep_place)),
            None if host::with(|host| host.browser.has_popup()) => focus::send(host::key(Key::Esc)),
            None if host::with(|host| host.browser.is_in_lesson()) => controls::leave_lesson(),
            // The popup was closed in some other way, so this Back was meant to go further.
            None => dom::window().history()?.back(),
        }
    })
}
