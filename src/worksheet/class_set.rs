//! A class set and its marking grid, filled into the templates beside this file.

use askama::Template;

use super::{ClassWord, Pages, Topic, topics::example_room};
use crate::{
    art::{picture::Picture, svg::Svg},
    lfsr::Convention,
    screens::{OptionError, Options, Part, Theme},
};

/// This many topics of any kind fit one page.
const ON_A_PAGE: usize = 3;

#[derive(Template)]
#[template(path = "set.html")]
pub struct ClassSet {
    pub variants: Vec<u32>,
    pub class: ClassWord,
    pub topics: Vec<Topic>,
    pub convention: &'static Convention,
    pub pages: Pages,
}

impl ClassSet {
    /// The most variants whose key fits three pages.
    pub const LARGEST: usize = 100;

    /// A sheet's topics, each with its number, on one page or two.
    fn numbered_pages(&self) -> Vec<Vec<(usize, Topic)>> {
        let mut first = Vec::from_iter((1..).zip(self.topics.iter().copied()));
        let second = (first.len() > ON_A_PAGE).then(|| first.split_off(first.len() / 2));
        [first].into_iter().chain(second).collect()
    }

    fn total_marks(&self) -> u8 {
        self.topics.iter().map(|topic| topic.rubric().marks).sum()
    }
}

/// The worked example's room, for each sheet to refer to.
fn picture() -> Result<String, OptionError> {
    let options = Options::new().room(example_room()).theme(Theme::Zx81).size(120, 35);
    let svg = Svg(Picture::of(options.part(Part::Scene).screen()?.buffer()));
    Ok(format!("{svg}\n").replace("<svg ", "<svg id=\"room\" "))
}
