//! The class's worksheets. They take the program's place in the page, so that it can print them.

use std::cell::Cell;

use pitfall81::Worksheets;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement};

use crate::{
    controls,
    dom::{self, JsResult, element, on, on_click},
    host::{self, Host},
    notes,
};

thread_local! {
    static IS_PRINTING: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() -> JsResult {
    on_click("worksheets", || {
        dom::set_shown("app", false);
        dom::set_shown("sheets", true);
        show().and(dom::focus("kind"))
    })?;
    on(&element("tools"), "change", |_: Event| show())?;
    on_click("download", || notes::download("worksheets.html", &html()?).map(drop))?;
    on(&dom::window(), "beforeprint", |_: Event| {
        IS_PRINTING.set(true);
        Ok(())
    })?;
    on_click("print", print)?;
    on_click("close", || {
        notes::say("");
        // Their styles would apply to the program too.
        element::<Element>("paper").set_inner_html("");
        dom::set_shown("sheets", false);
        dom::set_shown("app", true);
        host::with(Host::fit).and(controls::restore_focus())
    })
}

fn html() -> Result<String, JsValue> {
    let field: HtmlInputElement = element("pupils");
    let pupils = (field.value_as_number() as u32).clamp(1, 100);
    field.set_value_as_number(pupils.into());
    let is_homework = element::<HtmlSelectElement>("kind").selected_index() == 0;
    let kind = if is_homework { Worksheets::Homework } else { Worksheets::AllTopics };
    let mut html = Vec::new();
    kind.write(1..=pupils, &mut html).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&html).into_owned())
}

fn show() -> JsResult {
    notes::say("");
    element::<Element>("paper").set_inner_html(&html()?);
    Ok(())
}

/// A sandbox ignores the call, and gives no error.
fn print() -> JsResult {
    IS_PRINTING.set(false);
    dom::window().print()?;
    dom::after(500, || match dom::is_framed() && !IS_PRINTING.get() {
        true => notes::offer(
            "This site does not allow printing. Save this text as worksheets.html, then open and print that.",
            &html()?,
        ),
        false => Ok(()),
    })
}
