//! Opening a run or a lesson from a file.

use encoding_rs::Encoding;
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{Event, FileReader, HtmlElement, HtmlInputElement, TextDecoder, TextDecoderOptions};

use crate::{
    dom::{self, JsResult},
    focus, notes,
    place::{Act, File},
};

const LARGEST: f64 = (16 << 20) as f64;

type Open = fn(File) -> Act;

pub fn listen() -> JsResult {
    let kinds: [(_, _, Open); 2] =
        [("open", "file", Act::Run), ("open-lesson", "lesson-file", Act::Lesson)];
    for (button, chooser, open) in kinds {
        dom::on_click(button, move || {
            // The focus goes back first, since the chooser may be cancelled with no event.
            focus::restore()?;
            dom::element::<HtmlElement>(chooser).click();
            Ok(())
        })?;
        dom::on(&dom::element(chooser), "change", move |_: Event| read_chosen(chooser, open))?;
    }
    Ok(())
}

fn read_chosen(chooser: &str, open: Open) -> JsResult {
    let chooser: HtmlInputElement = dom::element(chooser);
    let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return Ok(()) };
    // Unless the chooser is emptied, choosing the same file again gives no event.
    chooser.set_value("");
    let name = file.name();
    if file.size() > LARGEST {
        return refuse(&name, "it is larger than 16 MiB, which is the limit");
    }
    let reader = FileReader::new()?;
    reader.read_as_array_buffer(&file)?;
    dom::on(&reader.clone(), "loadend", move |_: Event| {
        match decode(&Uint8Array::new(&reader.result()?).to_vec()) {
            Ok(text) if reader.error().is_none() => {
                focus::send(open(File { name: name.clone(), text }))
            }
            _ => refuse(&name, "it cannot be read as text; save it as UTF-8"),
        }
    })
}

fn refuse(name: &str, fault: &str) -> JsResult {
    notes::say(&format!("{name} cannot be opened: {fault}"));
    focus::restore()
}

/// The web browser's own decoder spares the page 200 KB of tables.
fn decode(bytes: &[u8]) -> Result<String, JsValue> {
    let encoding = Encoding::for_bom(bytes).map_or("utf-8", |(encoding, _)| encoding.name());
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    TextDecoder::new_with_label_and_options(encoding, &strict)?.decode_with_u8_array(bytes)
}
