//! A lesson as it was read, for a link. It is written from the steps, so it holds nothing that the
//! file hid, and it is read without Markdown, so it gives the same screens.
//!
//! After the first line, each line is a name and its fields, parted by tabs. A carriage return
//! stands for a line break in a field.

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Expected, Figure, Lesson, LessonStep, Marking, Prose, Scheme, Style,
    file::MOST_STEPS,
    prose::{Block, Span},
    stage::{AnswerKind, OpenStage},
};
use crate::notation::{ParseError, printable};

pub const FIRST_LINE: &str = "pitfall81 lesson v1\n";
const MOST_BYTES: usize = 1 << 20;

impl Lesson {
    pub fn for_link(&self) -> String {
        let mut records = Vec::new();
        for steps in self.steps.chunk_by(|a, b| a.topic == b.topic) {
            records.push(vec!["topic", &steps[0].topic]);
            for step in steps {
                records.push(vec!["step", step.figure.name(), &step.options]);
                for Block { lead, spans } in &step.words.0 {
                    let spans = spans.iter().flat_map(|span| [span.style.name(), &span.text]);
                    records.push(["words", lead].into_iter().chain(spans).collect());
                }
                let cells = step.board.iter().map(|row| row.iter().map(String::as_str));
                records.extend(cells.map(|cells| ["row"].into_iter().chain(cells).collect()));
                records.extend(step.scheme.iter().flat_map(scheme_records));
            }
        }
        let field = |text: &&str| text.replace('\t', " ").replace('\n', "\r");
        let lines = records.iter().map(|record| record.iter().map(field).join("\t"));
        format!("{FIRST_LINE}{}", lines.format("\n"))
    }
}

fn scheme_records(scheme: &Scheme) -> Vec<Vec<&str>> {
    let kind = match scheme.expected {
        Expected::Bits(_) => AnswerKind::Bits,
        Expected::State { .. } => AnswerKind::State,
        Expected::Taps { .. } => AnswerKind::Taps,
        _ => AnswerKind::Words,
    };
    let groups = scheme.known.chunk_by(|a, b| a.mark == b.mark).map(|group| {
        let start = match &group[0].mark {
            Marking::Correct => vec!["answer", kind.name(), &scheme.unit],
            Marking::Wrong(reason) => vec!["slip", reason],
        };
        start.into_iter().chain(group.iter().map(|known| known.typed.as_str())).collect()
    });
    groups.chain(scheme.otherwise.iter().map(|reason| vec!["otherwise", reason])).collect()
}

/// Reads what follows the first line. `None` if [`Lesson::for_link`] could not have written it.
fn steps(records: &str, open: OpenStage) -> Option<Vec<LessonStep>> {
    let (mut steps, mut topic, mut stage) = (Vec::<LessonStep>::new(), String::new(), None);
    let reason = |text: &str| Arc::from(text.split('\r').map(printable).join("\n"));
    for record in records.split('\n') {
        let number = steps.len() + 1;
        match (&record.split('\t').collect_vec()[..], steps.last_mut()) {
            (["topic", name], _) => topic = printable(name),
            (["step", figure, options], _) if number <= MOST_STEPS => {
                let (figure, options) = (Figure::named(figure)?, options.to_string());
                stage =
                    Some(open(figure, &options).ok().filter(|stage| stage.check(figure).is_ok())?);
                let (topic, words, board) = (topic.clone(), Prose::default(), Vec::new());
                steps.push(LessonStep {
                    number,
                    topic,
                    figure,
                    options,
                    words,
                    board,
                    scheme: None,
                });
            }
            (["words", lead, spans @ ..], Some(step)) => {
                let span = |(style, text): (&&str, &&str)| {
                    Some(Span::new(&printable(text), Style::named(style)?))
                };
                let spans = spans.iter().tuples().map(span).collect::<Option<_>>()?;
                step.words.0.push(Block { lead: printable(lead), spans });
            }
            (["row", cells @ ..], Some(step)) => {
                step.board.push(cells.iter().copied().map(printable).collect())
            }
            (["answer", kind, unit, answers @ ..], Some(step)) => {
                let mut scheme =
                    Scheme::new(stage.as_ref()?.expected(kind, answers.first()?, step).ok()?);
                scheme.unit = unit.to_string();
                answers.iter().try_for_each(|answer| scheme.add(answer, Marking::Correct)).ok()?;
                step.scheme = Some(scheme);
            }
            (["slip", why, slips @ ..], Some(LessonStep { scheme: Some(scheme), .. })) => {
                let mark = Marking::Wrong(reason(why));
                slips.iter().try_for_each(|slip| scheme.add(slip, mark.clone())).ok()?;
            }
            (["otherwise", why], Some(step)) => step.scheme.as_mut()?.otherwise = Some(reason(why)),
            _ => return None,
        }
    }
    Some(steps).filter(|steps| !steps.is_empty())
}

pub fn read(text: &str, open: OpenStage) -> Result<Lesson, ParseError> {
    let records = text.strip_prefix(FIRST_LINE).filter(|_| text.len() <= MOST_BYTES);
    let steps = records.and_then(|records| steps(records, open));
    let steps =
        steps.ok_or(ParseError::unrecognised("this lesson is damaged, or larger than 1 MiB"))?;
    Ok(Lesson {
        text: text.to_owned(),
        steps: steps.into_iter().map(Arc::new).collect(),
        warnings: Vec::new(),
    })
}
