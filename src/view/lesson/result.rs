//! The page after the last step: how each question went, and the total.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::{
    app::{Action, App},
    art::{Tone, font::Lettering},
    lesson::Mark,
    view::{
        pane::{Pane, fitting},
        stack::{REST, exactly, stack},
    },
};

/// The columns where a question's mark and its topic start.
const MARK: u16 = 10;
const TOPIC: u16 = 29;

pub fn draw(app: &App, pane: &mut Pane) {
    let (lesson, pane) = (app.lesson(), &mut pane.from(0, 0).padded(1));
    let (questions, (score, total)) = (lesson.questions().count() as u16, total(app));
    let is_large = pane.has_large_print() && Lettering::Narrow.width(&score) <= pane.width();
    let [top, headline, summary, list] = [0, 1, 2, 3];
    let [_, headline, summary, list] = stack(
        pane.whole(),
        [
            exactly(summary, 1),
            exactly(list, questions),
            exactly(summary, 2),
            exactly(headline, if is_large { Lettering::ROWS } else { 0 }),
            exactly(top, 1),
            (list, 0..=REST),
        ],
    );
    if !headline.is_empty() {
        pane.large(0, headline.y, &score, Lettering::Narrow, Tone::Strong);
    }
    pane.put(0, summary.y, fitting(&[total, score], pane.width()), Tone::Strong);
    let pane = &mut pane.part(list);
    if questions > pane.height() {
        return pane.abridge(&by_mark(app).join("\n"), "...", Tone::Normal);
    }
    for (y, step) in (0..).zip(lesson.questions()) {
        let mark = app.mark_at(step);
        pane.put(0, y, &format!("Step {}", step.number), Tone::Normal);
        pane.put(
            MARK,
            y,
            name(mark),
            if mark == Mark::NotYet { Tone::Strong } else { Tone::Normal },
        );
        pane.put(TOPIC, y, fitting(&[&step.topic], pane.width() - TOPIC), Tone::Faint);
        pane.on_click(Rect::new(0, y, pane.width(), 1), Action::Review(Some(step.number)));
    }
}

pub fn describe(app: &App) -> Vec<String> {
    [format!("Your result: {}", total(app).1)].into_iter().chain(by_mark(app)).collect()
}

/// In brief, and in full.
fn total(app: &App) -> (String, String) {
    let [first, later, left] = Mark::ALL.map(|mark| steps_with(app, mark).len());
    let score = format!("{} of {} right", first + later, first + later + left);
    let whole = format!("{score}: {first} first time and {later} later.");
    (score, whole)
}

fn by_mark(app: &App) -> Vec<String> {
    let line = |mark| {
        let steps = steps_with(app, mark);
        (!steps.is_empty()).then(|| format!("Step {}: {}.", steps.iter().join(", "), name(mark)))
    };
    Mark::ALL.into_iter().filter_map(line).collect()
}

fn steps_with(app: &App, mark: Mark) -> Vec<usize> {
    app.lesson()
        .questions()
        .filter(|step| app.mark_at(step) == mark)
        .map(|step| step.number)
        .collect()
}

const fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::First => "right first time",
        Mark::Later => "right later",
        Mark::NotYet => "not yet",
    }
}
