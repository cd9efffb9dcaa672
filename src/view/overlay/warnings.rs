//! The lines of a lesson file that the teacher should look at. The step stays hidden behind them.

use itertools::Itertools;

use super::{page_title, popup, room_in};
use crate::{app::App, art::Tone, view::pane::Pane};

const TITLE: &str = "Check the file";
const WIDTH: u16 = 72;

pub fn draw(app: &App, frame: &mut Pane) {
    let (text, room) = (describe(app).join("\n\n"), room_in(frame));
    let lines = textwrap::wrap(&text, usize::from(room.width.min(WIDTH)));
    let pages = lines.chunks(room.height.into()).collect_vec();
    frame.clear();
    let (index, title) =
        page_title(TITLE, app.pages_turned, pages.len(), pages[0].len() as u16, frame);
    let pane = &mut popup(frame, &title, room.width.min(WIDTH), pages[0].len() as u16);
    (0..).zip(pages[index]).for_each(|(y, line)| _ = pane.put(0, y, line, Tone::Normal));
}

/// One sentence for each cause, with the numbers of the lines that have it.
pub fn describe(app: &App) -> Vec<String> {
    let warnings = app.lesson().warnings.clone();
    let mut lines = warnings.iter().map(|warning| (&warning.cause, warning.line)).into_group_map();
    let sentence = |cause: &String| {
        let lines = lines.remove(cause)?;
        Some(format!(
            "Line{} {}: {cause}.",
            if lines.len() > 1 { "s" } else { "" },
            lines.iter().join(", ")
        ))
    };
    warnings.iter().map(|warning| &warning.cause).filter_map(sentence).collect()
}
