//! `lfsr worksheet`.

use std::io::Write;

use clap::Args;
use itertools::Itertools;

use crate::{
    cli::{
        Failure,
        output::OutputArg,
        values::{conventions, one_of},
    },
    export::worksheet::{ClassSet, ClassWord, Homework, Pages, Topic, markdown, write_html},
    lfsr::Convention,
};

#[derive(Debug, Args)]
pub struct WorksheetArgs {
    /// Each number gives its own sheet, and always the same one
    #[arg(long, value_name = "N", default_value = "1")]
    variant: u32,
    /// A class set, such as 1-30 or 1-12,20; at most 100
    #[arg(long, value_name = "LIST", conflicts_with = "variant", value_parser = variants)]
    variants: Option<Variants>,
    /// The lesson's homework: one page that asks only what the lesson taught
    #[arg(long, conflicts_with = "convention")]
    homework: bool,
    /// A word of your own. It chooses the questions, is needed for the key, and is not printed
    #[arg(long, value_name = "WORD", value_parser = class_word)]
    class: Option<ClassWord>,
    /// Only these, parted by commas [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Topic::NAMES))]
    topics: Vec<Topic>,
    /// The book whose way of writing a register to follow [default: pitfall]
    #[arg(long, value_name = "C", ignore_case = true, value_parser = conventions())]
    convention: Option<&'static Convention>,
    /// Print the set's marking grid, and no sheets
    #[arg(long, conflicts_with = "answers")]
    key: bool,
    /// Add the answers after the sheets
    #[arg(long)]
    answers: bool,
    /// Markdown is one sheet, with other questions [default: the file's extension; html for a class set]
    #[arg(long, ignore_case = true, value_parser = one_of(FORMATS))]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Markdown,
    Html,
}

const FORMATS: [(&str, Format); 2] = [("markdown", Format::Markdown), ("html", Format::Html)];

#[derive(Clone, Debug)]
struct Variants(Vec<u32>);

pub fn run(args: WorksheetArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let WorksheetArgs {
        variant,
        variants,
        homework,
        class,
        topics,
        convention,
        key,
        answers,
        format,
        output,
    } = args;
    let is_set = variants.is_some()
        || !topics.is_empty()
        || convention.is_some()
        || key
        || homework
        || class.is_some();
    let mut formats = FORMATS;
    formats.rotate_left(is_set.into());
    match output.format(format, &formats)? {
        Format::Markdown if is_set => Err(Failure::Usage(
            "--variants, --homework, --class, --topics, --convention and --key make a class set, which takes --format html".to_owned(),
        )),
        Format::Markdown => output.write(out, |out| {
            markdown::write_sheet(variant, out)?;
            if answers { markdown::write_answers(variant, out) } else { Ok(()) }
        }),
        Format::Html => {
            let variants = variants.map_or(vec![variant], |list| list.0);
            let pages = match (key, answers) {
                (true, _) => Pages::Key,
                (_, true) => Pages::Both,
                _ => Pages::Sheets,
            };
            let class = class.unwrap_or_default();
            if homework {
                let topics = chosen(&topics, &Homework::TOPICS)?;
                return output.write(out, |out| write_html(&Homework { variants, class, topics, pages }, out));
            }
            let topics = chosen(&topics, &Topic::ALL)?;
            let convention = convention.unwrap_or(&Convention::PITFALL);
            output.write(out, |out| write_html(&ClassSet { variants, class, topics, convention, pages }, out))
        }
    }
}

/// An empty word is more likely a slip in a script than a wish for the sheets that anyone gets.
fn class_word(typed: &str) -> Result<ClassWord, &'static str> {
    if typed.trim().is_empty() {
        Err("give a word, or leave --class out")
    } else {
        Ok(ClassWord::new(typed))
    }
}

/// Those of `all` that are asked for, in their own order.
fn chosen(asked: &[Topic], all: &[Topic]) -> Result<Vec<Topic>, Failure> {
    if let Some(other) = asked.iter().find(|topic| !all.contains(topic)) {
        let names = all.iter().map(|topic| topic.name()).join(", ");
        return Err(Failure::Usage(format!(
            "--topics: the homework has no {}; it has {names}",
            other.name()
        )));
    }
    Ok(all.iter().copied().filter(|topic| asked.is_empty() || asked.contains(topic)).collect())
}

fn variants(typed: &str) -> Result<Variants, String> {
    let range = |part: &str| {
        let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
        Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
            .filter(|range| !range.is_empty())
    };
    let ranges: Option<Vec<_>> = typed.split(',').map(range).collect();
    let ranges = ranges.ok_or("give numbers and rising ranges, such as 1-30 or 1-12,20")?;
    match ranges.into_iter().flatten().unique().take(ClassSet::LARGEST + 1).collect_vec() {
        list if list.len() > ClassSet::LARGEST => {
            Err(format!("a set has at most {} variants", ClassSet::LARGEST))
        }
        list => Ok(Variants(list)),
    }
}
