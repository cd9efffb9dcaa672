//! Puts the compiled host and its bindings into the page, and prints it.
//!
//! Running wasm-bindgen as a library lets the lockfile keep its version equal to the host's.

use anyhow::{Context, Result};
use base64::{Engine, engine::general_purpose::STANDARD};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let module = std::env::args_os().nth(1).context("usage: pack MODULE.wasm > PAGE.html")?;
    let mut bound = Bindgen::new()
        .input_path(module)
        .remove_name_section(true)
        .no_modules(true)?
        .generate_output()?;
    let page = include_str!("../page.html").replace("/* bindings */", bound.js());
    print!("{}", page.replace("/* module */", &STANDARD.encode(bound.wasm_mut().emit_wasm())));
    Ok(())
}
