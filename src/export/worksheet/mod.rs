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

use crate::lfsr::Convention;

/// A kind of sheet that `pitfall81 lfsr worksheet` prints for a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Worksheets {
    /// The lesson's homework, as with `--homework`.
    Homework,
    /// The longer class set, with every topic.
    AllTopics,
}

impl Worksheets {
    /// Writes an HTML page with these numbered sheets and then their key, as `--answers` does.
    pub fn write(
        self,
        variants: impl IntoIterator<Item = u32>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (variants, pages) = (variants.into_iter().collect(), Pages::Both);
        let (topics, convention) = (Topic::ALL.into(), &Convention::PITFALL);
        match self {
            Self::Homework => write_html(&Homework { variants, pages }, out),
            Self::AllTopics => write_html(&ClassSet { variants, topics, convention, pages }, out),
        }
    }
}

/// Leaves out the templates' indentation.
pub fn write_html(set: &impl Template, out: &mut dyn Write) -> io::Result<()> {
    let page = set.render().map_err(io::Error::other)?;
    writeln!(out, "{}", page.lines().map(str::trim).filter(|line| !line.is_empty()).format("\n"))
}

/// The released sheets write XOR as `^`, and must not change.
fn with_carets(sum: impl ToString) -> String {
    sum.to_string().replace('⊕', "^")
}
