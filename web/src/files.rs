//! Saved runs: their names, and opening one.

use web_sys::{Event, FileReader, HtmlElement, HtmlInputElement};

use crate::{
    controls,
    dom::{self, JsResult},
    host, notes,
};

const LARGEST: f64 = (16 << 20) as f64;

pub fn listen() -> JsResult {
    dom::on_click("open", || {
        // The focus goes back first, since the chooser may be cancelled with no event.
        controls::restore_focus()?;
        dom::element::<HtmlElement>("file").click();
        Ok(())
    })?;
    dom::on(&dom::element("file"), "change", |_: Event| read_chosen())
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

fn read_chosen() -> JsResult {
    let chooser: HtmlInputElement = dom::element("file");
    let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return Ok(()) };
    // Or choosing the same file again would be no change.
    chooser.set_value("");
    let name = file.name();
    let refuse = move |fault: &str| notes::say(&format!("{name} cannot be opened: {fault}"));
    if file.size() > LARGEST {
        refuse("it is larger than 16 MiB, which is the limit");
        return Ok(());
    }
    let reader = FileReader::new()?;
    reader.read_as_text(&file)?;
    dom::on(&reader.clone(), "loadend", move |_: Event| {
        let open = |text: String| host::with(|host| host.change(|browser| browser.open_run(&text)));
        match reader.result()?.as_string().map(open).transpose()? {
            Some(Ok(())) => {}
            Some(Err(error)) => refuse(&error.to_string()),
            None => refuse("it cannot be read"),
        }
        controls::restore_focus()
    })
}
