//! A class set and its marking grid, filled into the templates beside this file.

use std::io::{self, Write};

use itertools::Itertools;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, value::Serde};
use serde_json::json;

use super::{Topic, topics::example_room};
use crate::{
    export::{ScreenFormat, write_screen},
    lfsr::Convention,
    screens::{Options, Part, Theme},
};

const TEMPLATES: [(&str, &str); 4] = [
    ("set", include_str!("templates/set.html")),
    ("style", include_str!("templates/style.css")),
    ("topics", include_str!("templates/topics.html")),
    ("diagram", include_str!("templates/diagram.html")),
];

/// This many topics of any kind fit one page.
const ON_A_PAGE: usize = 3;

pub struct ClassSet {
    pub variants: Vec<u32>,
    pub topics: Vec<Topic>,
    pub convention: &'static Convention,
    pub pages: Pages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pages {
    Sheets,
    Key,
    Both,
}

impl ClassSet {
    /// The most variants whose key fits three pages.
    pub const LARGEST: usize = 100;

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let pupils = self.variants.iter().map(|&variant| {
            let exercises = (1..).zip(&self.topics).map(|(number, topic)| {
                let mut exercise = topic.exercise(variant, self.convention);
                (exercise["topic"], exercise["number"]) = (topic.name().into(), json!(number));
                exercise
            });
            json!({"variant": variant, "exercises": exercises.collect_vec()})
        });
        let count = self.topics.len();
        let context = json!({
            "pupils": pupils.collect_vec(),
            "page_break": if count > ON_A_PAGE { count / 2 } else { count },
            "convention": self.convention.name,
            "sheets": self.pages != Pages::Key,
            "key": self.pages != Pages::Sheets,
            "picture": self.topics.contains(&Topic::Decoding).then(picture).transpose()?,
        });
        let page = render(&context).map_err(io::Error::other)?;
        writeln!(
            out,
            "{}",
            page.lines().map(str::trim).filter(|line| !line.is_empty()).format("\n")
        )
    }
}

fn render(context: &serde_json::Value) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.set_auto_escape_callback(|_| AutoEscape::Html);
    TEMPLATES.into_iter().try_for_each(|(name, text)| templates.add_template(name, text))?;
    templates.get_template("set")?.render(Serde(context))
}

fn picture() -> io::Result<String> {
    let options = Options::new().room(example_room().number()).theme(Theme::Zx81).size(120, 35);
    let mut svg = Vec::new();
    write_screen(
        &options.part(Part::Scene).screen().map_err(io::Error::other)?,
        ScreenFormat::Svg,
        &mut svg,
    )?;
    String::from_utf8(svg).map_err(io::Error::other)
}
