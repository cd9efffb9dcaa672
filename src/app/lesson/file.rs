//! Reading a lesson file. `docs/lesson-files.md` gives the format.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Figure, Lesson, LessonStep,
    answers::{self, Item},
    prose::prose,
};
use crate::{
    app::{App, Opening, View},
    notation::{ParseError, is_blank, lines, parse_choice, printable, quoted},
};

const MOST_BYTES: usize = 64 << 10;
const MOST_STEPS: usize = 200;
const MOST_MOVES: usize = 1000;

const INDENTS: [&str; 2] = ["    ", "\t"];
const FENCE: &str = "```";

/// A step's lines, sorted but not yet read.
struct Draft<'a> {
    line: usize,
    topic: &'a str,
    heading: &'a str,
    words: String,
    rows: Vec<&'a str>,
    items: Vec<Item>,
}

impl Lesson {
    /// Checks all of it. A mistake names its line.
    pub fn read(text: &str) -> Result<Arc<Self>, ParseError> {
        if text.len() > MOST_BYTES {
            return Err(ParseError::too_long(
                "larger than 64 KiB, which is the limit for a lesson",
            ));
        }
        let drafts = drafts(text)?;
        if drafts.is_empty() {
            let advice = "it holds no steps; each starts with a line such as: ### 1. scene";
            return Err(ParseError::unrecognised(advice));
        }
        let steps = (1..).zip(drafts).map(|(number, draft)| draft.read(number).map(Arc::new));
        Ok(Arc::new(Self { steps: steps.try_collect()?, text: text.to_owned() }))
    }
}

/// Whatever stands before the first topic or step is a note for the teacher.
fn drafts(text: &str) -> Result<Vec<Draft<'_>>, ParseError> {
    let mut drafts: Vec<Draft> = Vec::new();
    let (mut topic, mut fence, mut is_in_step, mut is_in_item) = (None, None, false, false);
    for (line, raw) in lines(text) {
        let fault = |text: &str| Err(ParseError::unrecognised(text).on_line(line));
        let text = raw.trim_matches(is_blank);
        let level = text.len() - text.trim_start_matches('#').len();
        let title = text.trim_matches('#').trim_matches(is_blank);
        let is_indented = INDENTS.iter().any(|indent| raw.starts_with(indent));
        let draft = if is_in_step { drafts.last_mut() } else { None };
        match draft {
            _ if text.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
                return fault("this is not UTF-8; save the file as UTF-8 text");
            }
            _ if text.is_empty() => is_in_item = false,
            _ if text.starts_with(FENCE) => fence = fence.xor(Some(line)),
            Some(draft) if fence.is_some() => draft.rows.push(text),
            None if fence.is_some() && topic.is_none() => {}
            _ if level == 2 && !is_indented => (topic, is_in_step) = (Some(title), false),
            _ if level == 3 && !is_indented => {
                drafts.push(Draft::new(line, topic.unwrap_or_default(), title));
                (is_in_step, is_in_item) = (true, false);
            }
            Some(_) if level > 0 && !is_indented => {
                return fault("a topic's heading starts with ##, and a step's with ###");
            }
            Some(draft) => is_in_item = draft.add(line, text, is_indented, is_in_item)?,
            None if topic.is_none() => {}
            None => {
                return fault("this is in no step; start one with a line such as: ### 1. scene");
            }
        }
    }
    match fence {
        Some(line) => Err(ParseError::unrecognised("this ``` is never closed").on_line(line)),
        None => Ok(drafts),
    }
}

impl<'a> Draft<'a> {
    fn new(line: usize, topic: &'a str, heading: &'a str) -> Self {
        Self { line, topic, heading, words: String::new(), rows: Vec::new(), items: Vec::new() }
    }

    /// Gives whether the line is part of an item, which the next line may continue.
    fn add(
        &mut self,
        line: usize,
        text: &'a str,
        is_indented: bool,
        is_in_item: bool,
    ) -> Result<bool, ParseError> {
        if let Some(item) = Item::starting(line, text)? {
            self.items.push(item);
            return Ok(true);
        }
        match self.items.last_mut() {
            Some(item) if is_in_item => item.text += &format!(" {text}"),
            _ if is_indented => self.rows.push(text),
            _ => self.words += &format!(" {text}"),
        }
        Ok(is_in_item)
    }

    fn read(self, number: usize) -> Result<LessonStep, ParseError> {
        let on_heading = |error: ParseError| error.on_line(self.line);
        let (figure, opening) = heading(self.heading, number).map_err(on_heading)?;
        let (staged, _) = opening.open().map_err(|error| on_heading(error.into()))?;
        if let Some(fault) = self.fault(figure, &staged) {
            return Err(on_heading(ParseError::unrecognised(fault)));
        }
        Ok(LessonStep {
            number,
            topic: printable(self.topic),
            figure,
            words: prose(&self.words).map_err(on_heading)?,
            board: self.rows.iter().map(|row| cells(row)).collect(),
            scheme: answers::read(&self.items, figure, &staged)?,
            opening,
        })
    }

    fn fault(&self, figure: Figure, staged: &App) -> Option<String> {
        let (world, name) = (staged.world(), figure.name());
        let visits = world.trail().visits(world.setup().lfsr);
        Some(match figure {
            _ if self.words.is_empty() => "this step has no words".to_owned(),
            _ if staged.history.length() > MOST_MOVES => {
                format!("a step can make at most {MOST_MOVES} moves")
            }
            Figure::Board => return None,
            _ if !self.rows.is_empty() => {
                format!("this step has indented rows, which only a board shows, not a {name}")
            }
            Figure::States if visits.len() < 2 => {
                "there are no states to list; add some, as in --steps 15R".to_owned()
            }
            Figure::Cycles if world.setup().lfsr.rings().is_none() => {
                "this register has too many states to list".to_owned()
            }
            Figure::Hazards if world.room().is_none() => {
                "only a room has a hazard; give one, as in --room 4".to_owned()
            }
            _ => return None,
        })
    }
}

/// Reads ``7. diagram `--room 2` ``.
fn heading(text: &str, number: usize) -> Result<(Figure, Opening), ParseError> {
    if number > MOST_STEPS {
        return Err(ParseError::too_long(format!("a lesson has at most {MOST_STEPS} steps")));
    }
    let Some(rest) = text.strip_prefix(&format!("{number}.")) else {
        let advice = format!("this is step {number}, so its heading must start ### {number}.");
        return Err(ParseError::unrecognised(advice));
    };
    let (name, options) = match rest.split('`').collect_vec()[..] {
        [name] => (name, ""),
        [name, options, ""] => (name, options),
        _ => {
            let advice = "should be a figure, and then options between two backticks";
            return Err(ParseError::unrecognised(format!("{} {advice}", quoted(rest.trim()))));
        }
    };
    let figure = parse_choice(name.trim(), Figure::NAMES)?;
    let mut opening = Opening::from_line(options)?;
    opening.view.get_or_insert(if figure == Figure::Scene { View::Jungle } else { View::Lfsr });
    Ok((figure, opening))
}

/// Two spaces or a tab part one cell from the next.
fn cells(row: &str) -> Vec<String> {
    let cells = row.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
    cells.filter(|cell| !cell.is_empty()).map(printable).collect()
}
