//! The note over the screen, and the ways to hand text to the visitor. A site may forbid any of
//! them, so each falls back on showing the text.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlTextAreaElement, Url};

use crate::dom::{self, JsResult};

/// Shows a line until the next event.
pub fn say(text: &str) {
    dom::set_text("message", text);
    dom::set_shown("offer", false);
}

/// Says something over `text`, which is selected for copying.
pub fn offer(words: &str, text: &str) -> JsResult {
    say(words);
    dom::set_shown("offer", true);
    let field: HtmlTextAreaElement = dom::element("offered");
    field.set_value(text);
    field.select();
    field.focus()
}

/// Gives whether it is copied. The newer clipboard interface is missing on the plain `http:` of
/// many class sites.
pub fn copy(name: &str, text: &str) -> Result<bool, JsValue> {
    offer(&format!("This site does not allow copying by a button. Copy {name} from here."), text)?;
    Ok(dom::document().exec_command("copy") == Ok(true))
}

/// A name that no browser will change.
pub fn download_name(typed: &str) -> String {
    let name = typed.replace(|c: char| !c.is_alphanumeric() && !"-. ".contains(c), "_");
    let name = name.trim_matches(['.', ' ']);
    if name.ends_with(".moves") || name.ends_with(".txt") {
        name.to_owned()
    } else {
        format!("{name}.moves")
    }
}

/// A frame offers the text as well, in case the site blocks downloads.
pub fn download(name: &str, text: &str) -> JsResult {
    // Browsers add an extension of their own to a file that they take for text.
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = js_sys::Array::of1(&JsValue::from_str(text));
    let contents = Blob::new_with_str_sequence_and_options(&parts, &options)?;
    let anchor: HtmlAnchorElement = dom::document().create_element("a")?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&contents)?);
    anchor.set_download(name);
    anchor.click();
    if dom::is_framed() {
        offer(
            &format!(
                "If no file {name} arrives, this site forbids downloads. Copy its text from here."
            ),
            text,
        )?;
    }
    Ok(())
}
