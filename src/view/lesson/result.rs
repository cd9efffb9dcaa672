//! The page after the last step: how each question went, and the total.

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use crate::{
    app::{Action, App},
    art::{Tone, font::Lettering},
    lesson::{LessonStep, Mark},
    view::{
        pane::{Pane, fitting},
        stack::{exactly, stack},
    },
};

/// The least that holds a question's box and its mark, and the most that looks well.
const SMALLEST_TILE: Size = Size::new(13, 3);
const TALLEST_TILE: u16 = 10;

pub fn draw(app: &App, pane: &mut Pane) {
    let lesson = app.lesson();
    let (questions, [score, detail]) = (lesson.questions().count() as u16, total(app));
    // Use the fewest columns that keep a tile tall enough for a finger.
    let is_squat =
        |columns: &u16| pane.width() / columns > 4 * pane.height() / questions.div_ceil(*columns);
    let most = (pane.width() / SMALLEST_TILE.width).min(questions);
    let columns = (1..most).find(|columns| !is_squat(columns)).unwrap_or(most);
    let rows = questions.div_ceil(columns);
    let is_large = pane.has_large_print() && Lettering::Narrow.width(&score) < pane.width();
    let [headline, summary, tiles] = [0, 1, 2];
    let [headline, summary, tiles] = stack(
        pane.whole(),
        [
            exactly(headline, 1),
            exactly(summary, 1),
            (tiles, 0..=rows * SMALLEST_TILE.height),
            exactly(headline, if is_large { Lettering::ROWS } else { 0 }),
            exactly(summary, 2),
            (tiles, 0..=rows * TALLEST_TILE),
        ],
    );
    let lettering = if headline.height > 1 { Lettering::Narrow } else { Lettering::Plain };
    pane.letter(1, 0, &score, lettering, Tone::Strong);
    pane.put(1, summary.y, &detail, Tone::Normal);
    let (width, height) = (tiles.width / columns, tiles.height / rows);
    if height < SMALLEST_TILE.height {
        return pane.part(tiles).padded(1).abridge(&by_mark(app).join("\n"), "...", Tone::Normal);
    }
    for (index, step) in (0..).zip(lesson.questions()) {
        let tile =
            Rect::new(index % columns * width, tiles.y + index / columns * height, width, height);
        draw_question(
            step,
            app.mark_at(step),
            &mut pane.boxed(tile, &format!("Step {}", step.number)),
        );
        pane.on_click(tile, Action::Review(Some(step.number)));
    }
}

fn draw_question(step: &LessonStep, mark: Mark, pane: &mut Pane) {
    let is_large = pane.has_large_print() && pane.height() > Lettering::ROWS + 1;
    let rows = if is_large { Lettering::ROWS + 2 } else { pane.height().min(2) };
    let mut y = (pane.height() - rows) / 2;
    if is_large {
        pane.centre_large(y, &step.number.to_string(), Lettering::Narrow, Tone::Normal);
        y += Lettering::ROWS;
    }
    let words = [format!(" {} ", name(mark)), name(mark).replace("right ", "")];
    pane.centre(
        y,
        fitting(&words, pane.width()),
        if mark == Mark::NotYet { Tone::Inverse } else { Tone::Strong },
    );
    if rows > 1 {
        pane.centre(y + 1, fitting(&[&step.topic], pane.width()), Tone::Faint);
    }
}

pub fn describe(app: &App) -> Vec<String> {
    [format!("Your result: {}", total(app).join(": "))].into_iter().chain(by_mark(app)).collect()
}

/// The score, and how it is made up.
fn total(app: &App) -> [String; 2] {
    let [first, later, left] = Mark::ALL.map(|mark| steps_with(app, mark).len());
    let right = first + later;
    [format!("{right} of {} right", right + left), format!("{first} first time and {later} later.")]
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
