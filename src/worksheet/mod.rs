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

pub use class_set::ClassSet;
pub use dealer::ClassWord;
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
    /// The homework for part 1 of the lesson, which leaves out the cipher.
    HomeworkPartOne,
}

/// Which pages of some [`Worksheets`] to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pages {
    /// The pupils' sheets.
    Sheets,
    /// The marking key.
    Key,
    /// The sheets, and then the key.
    Both,
}

impl Worksheets {
    /// Writes these numbered sheets, their key or both as an HTML page. The class's word chooses the
    /// questions, as `--class` does, and an empty one gives the public set.
    pub fn write_for_class(
        self,
        word: &str,
        pages: Pages,
        variants: impl IntoIterator<Item = u32>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (variants, class) = (variants.into_iter().collect(), ClassWord::new(word));
        let topics = match self {
            Self::Homework => Homework::TOPICS.into(),
            Self::HomeworkPartOne => Homework::PART_ONE.into(),
            Self::AllTopics => {
                let (topics, convention) = (Topic::ALL.into(), &Convention::PITFALL);
                return write_html(&ClassSet { variants, class, topics, convention, pages }, out);
            }
        };
        write_html(&Homework { variants, class, topics, pages }, out)
    }
}

/// Leaves out the templates' indentation.
pub fn write_html(set: &impl Template, out: &mut dyn Write) -> io::Result<()> {
    let page = set.render().map_err(io::Error::other)?;
    writeln!(out, "{}", page.lines().map(str::trim).filter(|line| !line.is_empty()).format("\n"))
}
