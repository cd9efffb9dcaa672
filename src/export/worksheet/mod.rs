//! Exercises: a class set or homework in HTML for the printer, or one sheet in Markdown.

mod class_set;
mod dealer;
mod diagram;
mod homework;
pub mod markdown;
mod topics;

use std::io::{self, Write};

use askama::Template;
use itertools::Itertools;

pub use class_set::{ClassSet, Pages};
pub use homework::Homework;
pub use topics::Topic;

/// Leaves out the templates' indentation.
pub fn write_html(set: &impl Template, out: &mut dyn Write) -> io::Result<()> {
    let page = set.render().map_err(io::Error::other)?;
    writeln!(out, "{}", page.lines().map(str::trim).filter(|line| !line.is_empty()).format("\n"))
}

/// The released sheets write XOR as `^`, and must not change.
fn with_carets(sum: impl ToString) -> String {
    sum.to_string().replace('⊕', "^")
}
