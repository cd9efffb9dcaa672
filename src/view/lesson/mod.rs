//! A step of the lesson: its words, the one figure that they are about, and any answer.

mod figure;
mod print;
pub mod result;

use ratatui::layout::{Rect, Size};
use tui_input::Input;

pub use figure::describe;

use super::{
    frame::Title,
    layout::Window,
    overlay::draw_input,
    pane::Pane,
    reply,
    stack::{REST, exactly, stack},
};
use crate::{
    app::{App, Question},
    art::{Tone, font::Lettering},
    lesson::{LessonStep, Prose},
    notation::printable,
};
use print::{Paragraph, Print};

const LABEL: &str = "Answer ";
/// In fewer cells, only the shortest steps would fit large print, and it would come and go.
const LARGE_AREA: u32 = 2600;
/// A phone has fewer, but this many rows.
const UPRIGHT: u16 = 36;
/// A reason takes the question's place in large print, so a short question leaves room for one.
const LARGE_REASON: u16 = 3 * Lettering::ROWS;

/// In a small window, a reason has this many rows before the figure has any.
const FEW_ROWS: u16 = 2;
/// With this many rows, a whole reason comes before the figure.
const ROOMY: u16 = 21;
const COLUMNS_PER_MARGIN: u16 = 50;

/// How much of a step of the lesson is in large print, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LargePrint {
    /// Its words are plain, or no step is on show.
    Nothing,
    /// Its words, but not all of its figure.
    Words,
    /// Its words and its figure.
    Everything,
}

struct StepLayout {
    words: Rect,
    figure: Rect,
    answer: Rect,
    note: Rect,
}

pub fn draw(app: &App, body: Rect, screen: &mut Pane) {
    let Some(step) = app.lesson_step() else { return result::draw(app, &mut screen.part(body)) };
    let (charset, margin) = (app.look.charset, margin(body));
    let (layout, columns) = (StepLayout::new(app, step, body), (body.width - 2 * margin).into());
    let large = |text: &Prose| layout.large_words(app, text);
    let complaint = Prose::from(&*reply::complaint(app).unwrap_or_default());
    let choices = app.question().filter(|open| !open.is_answered()).map(Question::choices);
    let choices = choices.unwrap_or_default();

    // Whichever is newer, the question or a reason, gets the large print. Choices stay where they are.
    let (words, note) = match (large(&step.words), large(&complaint)) {
        (Some(_), Some(reason)) if !complaint.0.is_empty() && choices.is_empty() => {
            (Some(reason), &step.words)
        }
        // A reason that is too long for both places has the question's, in plain print.
        (Some(_), None) if complaint.rows(columns) > layout.note.height.into() => {
            (paragraph(app, &complaint, Print::Plain, body), &step.words)
        }
        (words, _) => (words.or(paragraph(app, &step.words, Print::Plain, body)), &complaint),
    };
    figure::draw(app, step.figure, layout.figure, screen);
    if !app.takes_cells() {
        screen.on_click(body, None);
    }
    words.inspect(|words| words.draw(choices, &mut screen.part(layout.words).padded(margin)));
    if app.question().is_some() {
        draw_answer(app, &mut screen.part(layout.answer).padded(margin));
        screen.part(layout.note).padded(margin).abridge(
            &charset.spell(&note.to_string()),
            "...",
            Tone::Strong,
        );
    }
}

pub fn large_print(app: &App, window: Size) -> LargePrint {
    let Some(step) = app.lesson_step() else {
        return LargePrint::Nothing;
    };
    let layout = StepLayout::new(app, step, body(app, Window::new(window)));
    if layout.large_words(app, &step.words).is_none() {
        LargePrint::Nothing
    } else if let Some((_, Print::Large)) =
        figure::fullest(app, step.figure, layout.figure.as_size())
    {
        LargePrint::Everything
    } else {
        LargePrint::Words
    }
}

pub fn is_whole(app: &App, window: Size) -> bool {
    app.lesson_step().is_none_or(|step| {
        let layout = StepLayout::new(app, step, body(app, Window::new(window)));
        figure::fullest(app, step.figure, layout.figure.as_size()).is_some()
    })
}

/// A question needs every row, and its answer's line parts it from the footer as well as a rule would.
pub fn body(app: &App, window: Window) -> Rect {
    if app.question().is_some() { window.body.union(window.rule) } else { window.body }
}

impl StepLayout {
    /// The layout does not depend on the reply or its mark, so the figure stays where it is.
    fn new(app: &App, step: &LessonStep, body: Rect) -> Self {
        let rows = |print| Some(paragraph(app, &step.words, print, body)?.rows());
        let [margin, words, figure, answer, note] = [0, 1, 2, 3, 4];
        let if_asked = |pane, rows| exactly(pane, if app.question().is_some() { rows } else { 0 });
        let least = figure::least_rows(app, step.figure, body.width);
        let whole = figure::whole_rows(app, step.figure, body.width);
        let reason = step.reason_rows((body.width - 2 * self::margin(body)).into()) as u16;
        let large_words = if body.area() >= LARGE_AREA || body.height >= UPRIGHT {
            rows(Print::Large)
        } else {
            None
        };
        // A reason in large print takes the question's place, and the question moves to the note.
        let has_choices = app.question().is_some_and(|question| !question.choices().is_empty());
        let swapped =
            rows(Print::Plain).filter(|_| large_words >= Some(LARGE_REASON) && !has_choices);
        let least_note = swapped.unwrap_or(reason).min(reason);
        let reply = if app.question().is_some() { 1 + least_note } else { 0 };
        let large_words =
            large_words.filter(|rows| rows.saturating_add(whole + reply) <= body.height);
        let least_note = if large_words.is_some() { least_note } else { reason };
        let beside_words = body.height.saturating_sub(large_words.unwrap_or(0) + reply);
        let fullest = figure::fullest(app, step.figure, Size::new(body.width, beside_words));
        let [_, words, figure, answer, note] = stack(
            body,
            [
                if_asked(answer, 1),
                (words, 0..=rows(Print::Plain).unwrap_or(0)),
                if_asked(note, if body.height >= ROOMY { least_note } else { FEW_ROWS }),
                exactly(figure, least),
                if_asked(note, least_note),
                exactly(words, large_words.unwrap_or(0)),
                exactly(figure, fullest.map_or(0, |(rows, _)| rows)),
                if_asked(note, reason),
                if_asked(words, large_words.map_or(0, |_| LARGE_REASON)),
                if_asked(answer, large_words.map_or(0, |_| Lettering::ROWS)),
                exactly(margin, 1),
                (figure, 0..=REST),
            ],
        );
        Self { words, figure, answer, note }
    }

    /// `None` if they do not fit the place of the step's words.
    fn large_words(&self, app: &App, text: &Prose) -> Option<Paragraph> {
        let room = self.words.height;
        paragraph(app, text, Print::Large, self.words).filter(|large| large.rows() <= room)
    }
}

fn paragraph(app: &App, text: &Prose, print: Print, area: Rect) -> Option<Paragraph> {
    Paragraph::new(text, print, app.look.charset, area.width - 2 * margin(area))
}

/// In large print, the kind of reply that is wanted gives way to a long reply.
fn draw_answer(app: &App, pane: &mut Pane) {
    let wanted = app.question().map(|question| question.scheme.expected.name()).unwrap_or_default();
    let lines = match app.input().map(with_caret) {
        Some(line) if app.reply().is_none() => vec![format!("{line} ({wanted})")],
        Some(line) => vec![format!("{line} ({wanted})"), line],
        None => Vec::from_iter(reply::praise(app)),
    };
    let large = lines.iter().find_map(|line| {
        let large =
            Paragraph::new(&Prose::from(&**line), Print::Large, app.look.charset, pane.width());
        large.filter(|large| large.rows() <= pane.height())
    });
    let middle = pane.height() / 2;
    match (large, app.input()) {
        (Some(large), _) => large.draw(&[], pane),
        (None, Some(_)) => {
            let x = pane.put(0, middle, &format!("{LABEL}({wanted}) "), Tone::Normal);
            draw_input(app, &mut pane.from(x, middle));
        }
        (None, None) => _ = pane.put(0, middle, &format!(" {} ", lines.concat()), Tone::Inverse),
    }
}

/// Large print has no inverse video to show the caret with.
fn with_caret(input: &Input) -> String {
    let mut typed = input.value().chars();
    let before: String = typed.by_ref().take(input.cursor()).collect();
    let caret = if typed.as_str().is_empty() { '_' } else { '|' };
    printable(&format!("{LABEL}> {before}{caret}{}", typed.as_str()))
}

pub fn title(app: &App) -> Title {
    let Some(step) = app.lesson_step() else {
        return Title { subject: vec!["Lesson: your result".to_owned()], aside: Vec::new() };
    };
    let place = format!("Lesson {}/{}", step.number, app.lesson().steps.len());
    let whole = (!step.topic.is_empty()).then(|| format!("{place}: {}", step.topic));
    Title { subject: whole.into_iter().chain([place]).collect(), aside: Vec::new() }
}

fn margin(body: Rect) -> u16 {
    (body.width / COLUMNS_PER_MARGIN).max(1)
}
