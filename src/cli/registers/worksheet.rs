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
    lfsr::Convention,
    named::named,
    worksheet::{ClassSet, ClassWord, Homework, Pages, Topic, markdown, write_html},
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
    #[arg(long, ignore_case = true, value_parser = one_of(Format::NAMES))]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputArg,
}

named! {
    enum Format {
        Markdown = "markdown",
        Html = "html",
    }
}

#[derive(Clone, Debug)]
struct Variants(Vec<u32>);

impl WorksheetArgs {
    fn is_set(&self) -> bool {
        let is_chosen =
            !self.topics.is_empty() || self.convention.is_some() || self.class.is_some();
        self.variants.is_some() || self.key || self.homework || is_chosen
    }
}

pub fn run(args: WorksheetArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (output, is_set) = (&args.output, args.is_set());
    let mut formats = Format::NAMES;
    formats.rotate_left(is_set.into());
    match output.format(args.format, &formats)? {
        Format::Markdown if is_set => Err(Failure::Usage(
            "--variants, --homework, --class, --topics, --convention and --key make a class set, which takes --format html".to_owned(),
        )),
        Format::Markdown => output.write(out, |out| {
            markdown::write_sheet(args.variant, out)?;
            if args.answers { markdown::write_answers(args.variant, out) } else { Ok(()) }
        }),
        Format::Html => {
            let variants = args.variants.map_or(vec![args.variant], |list| list.0);
            let pages = match (args.key, args.answers) {
                (true, _) => Pages::Key,
                (_, true) => Pages::Both,
                _ => Pages::Sheets,
            };
            let class = args.class.unwrap_or_default();
            if args.homework {
                let topics = chosen(&args.topics, &Homework::TOPICS)?;
                return output.write(out, |out| write_html(&Homework { variants, class, topics, pages }, out));
            }
            let topics = chosen(&args.topics, &Topic::ALL)?;
            let convention = args.convention.unwrap_or(&Convention::PITFALL);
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
        let names = all.iter().join(", ");
        return Err(Failure::Usage(format!(
            "--topics: the homework has no {other}; it has {names}"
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
