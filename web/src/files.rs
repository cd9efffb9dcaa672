//! Opening a saved run.

use pitfall81::screens::OptionError;
use web_sys::{Event, FileReader, HtmlElement, HtmlInputElement};

use crate::{
    dom::{self, JsResult},
    host,
};

const LARGEST: f64 = (16 << 20) as f64;

pub fn listen() -> JsResult {
    dom::on(&dom::element("open"), "click", |_: Event| {
        dom::element::<HtmlElement>("file").click();
        Ok(())
    })?;
    dom::on(&dom::element("file"), "change", |_: Event| read_chosen())
}

fn read_chosen() -> JsResult {
    let chooser: HtmlInputElement = dom::element("file");
    let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return Ok(()) };
    // Or choosing the same file again would be no change.
    chooser.set_value("");
    let name = file.name();
    if file.size() > LARGEST {
        host::say(&format!("error: {name}: larger than 16 MiB, which is the limit"));
        return Ok(());
    }
    let reader = FileReader::new()?;
    reader.read_as_text(&file)?;
    dom::on(&reader.clone(), "loadend", move |_: Event| {
        let fault = match reader
            .result()?
            .as_string()
            .map(|text| host::with(|host| host.open_run(&text)))
        {
            Some(Ok(())) => None,
            Some(Err(OptionError::Invalid { error, .. })) => Some(error.to_string()),
            _ => Some("it cannot be read".to_owned()),
        };
        host::say(&fault.map(|fault| format!("error: {name}: {fault}")).unwrap_or_default());
        host::with(|host| host.fit().and(host.keep_link()))?;
        dom::element::<HtmlElement>("stage").focus()
    })
}
