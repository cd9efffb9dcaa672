//! What opens on top of a view.

mod ending;
mod help;
mod prompt;

pub use prompt::draw_input;

use ratatui::layout::Constraint;

use super::pane::Pane;
use crate::app::{App, Overlay};

pub fn draw(app: &App, frame: &mut Pane) {
    match &app.overlay {
        Some(Overlay::Help) => help::draw(app.view, frame),
        Some(Overlay::Ending) => ending::draw(app, frame),
        Some(Overlay::Prompt(open)) => prompt::draw(app, open, frame),
        // The prediction is part of the LFSR view.
        Some(Overlay::Prediction(_)) | None => {}
    }
}

/// Clears a titled box in the middle of the frame, and gives its padded inside.
fn popup<'a>(frame: &'a mut Pane, title: &str, width: u16, height: u16) -> Pane<'a> {
    let area =
        frame.whole().centered(Constraint::Length(width + 4), Constraint::Length(height + 2));
    frame.boxed(area, title).padded(1)
}
