//! Puts the compiled host, its bindings and the licence notices into the page, and prints it.
//!
//! Running wasm-bindgen as a library lets the lockfile keep its version equal to the host's.

mod notices;

use anyhow::{Context, Result};
use base64::{Engine, engine::general_purpose::STANDARD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use wasm_bindgen_cli_support::Bindgen;

const BEST_COMPRESSION: u8 = 9;

fn main() -> Result<()> {
    let module = std::env::args_os().nth(1).context("usage: pack MODULE.wasm > PAGE.html")?;
    let mut bound = Bindgen::new()
        .input_path(module)
        .remove_name_section(true)
        .no_modules(true)?
        .generate_output()?;
    let page = include_str!("../page.html").replace("/* bindings */", bound.js());
    // Nothing in a notice may end the comment that holds it.
    let page = page.replace("/* notices */", &notices::text()?.replace("-->", "- ->"));
    let packed = compress_to_vec_zlib(&bound.wasm_mut().emit_wasm(), BEST_COMPRESSION);
    print!("{}", page.replace("/* module */", &STANDARD.encode(packed)));
    Ok(())
}
