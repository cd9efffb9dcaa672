//! The class's worksheets. They take the program's place in the page, so that it can print them.

use std::cell::Cell;

use pitfall81::{Pages, Worksheets};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement};

use crate::{
    dom::{self, JsResult, element, on, on_click},
    layers::Layer,
    notes,
};

/// By this time, printing has begun if it is going to.
const PRINT_WAIT_MS: i32 = 500;

thread_local! {
    static IS_PRINTING: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() -> JsResult {
    on_click("worksheets", || {
        Layer::Sheets.open()?;
        show().and(dom::focus("kind"))
    })?;
    on(&element("tools"), "change", |_: Event| show())?;
    // A word that is still being typed counts too.
    on(&element("tools"), "input", |event: Event| {
        if dom::target(&event).is_some_and(|field| field.id() == "class-word") {
            show()
        } else {
            Ok(())
        }
    })?;
    on_click("download", || notes::download(file_name(), &html()?))?;
    on(&dom::window(), "beforeprint", |_: Event| {
        IS_PRINTING.set(true);
        Ok(())
    })?;
    on_click("print", print)?;
    on_click("close", || Layer::Sheets.close())
}

fn class_word() -> String {
    element::<HtmlInputElement>("class-word").value()
}

fn pages() -> Pages {
    let is_key = element::<HtmlSelectElement>("pages-wanted").selected_index() == 1;
    if is_key { Pages::Key } else { Pages::Sheets }
}

fn file_name() -> &'static str {
    if pages() == Pages::Key { "key.html" } else { "worksheets.html" }
}

fn html() -> Result<String, JsValue> {
    let field: HtmlInputElement = element("pupils");
    let pupils = (field.value_as_number() as u32).clamp(1, 100);
    field.set_value_as_number(pupils.into());
    let kind = match element::<HtmlSelectElement>("kind").selected_index() {
        0 => Worksheets::Homework,
        1 => Worksheets::HomeworkPartOne,
        _ => Worksheets::AllTopics,
    };
    let mut html = Vec::new();
    kind.write_for_class(&class_word(), pages(), 1..=pupils, &mut html)
        .map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&html).into_owned())
}

fn show() -> JsResult {
    notes::say("");
    let advice = if class_word().trim().is_empty() {
        "With no class word, any pupil can read the key here."
    } else {
        "Keep the word: the key needs it."
    };
    dom::set_text("advice", &format!("Print single-sided. {advice}"));
    element::<Element>("paper").set_inner_html(&html()?);
    Ok(())
}

/// A sandbox ignores the call, and gives no error.
fn print() -> JsResult {
    IS_PRINTING.set(false);
    dom::window().print()?;
    dom::after(PRINT_WAIT_MS, || {
        if !dom::is_framed() || IS_PRINTING.get() {
            return Ok(());
        }
        let advice = format!("Save this text as {}, then open and print that.", file_name());
        notes::offer(&format!("This site does not allow printing. {advice}"), &html()?)
    })
}
