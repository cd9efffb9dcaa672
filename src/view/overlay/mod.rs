//! What opens on top of a view.

mod ending;
mod help;
mod prompt;
pub mod warnings;

pub use prompt::{draw_input, wording};

use ratatui::layout::{Rect, Size};

use super::pane::Pane;
use crate::app::{Action, App, Overlay, Scope};

pub fn draw(app: &App, frame: &mut Pane) {
    // A stray click closes the help or the ending, but never loses what is typed.
    match app.scope() {
        Scope::Help | Scope::Warnings | Scope::Ending => {
            frame.on_click(frame.whole(), Action::Close)
        }
        Scope::Prompt => frame.on_click(frame.whole(), None),
        _ => {}
    }
    match &app.overlay {
        Some(Overlay::Help) => help::draw(app, frame),
        Some(Overlay::Warnings(_)) => warnings::draw(app, frame),
        Some(Overlay::Ending) => ending::draw(app, frame),
        Some(Overlay::Prompt(wanted)) => prompt::draw(app, *wanted, frame),
        // A question is part of its step, or of the LFSR view.
        Some(Overlay::Question(_)) | None => {}
    }
}

/// The most that a popup can hold.
fn room_in(frame: &Pane) -> Size {
    Size::new(frame.width() - 4, frame.height() - 2)
}

/// The page that is open and its title, for a popup of this many rows. A click on that turns the page.
fn page_title(name: &str, turned: i32, pages: usize, rows: u16, frame: &Pane) -> (usize, String) {
    let index = turned.rem_euclid(pages as i32) as usize;
    if pages == 1 {
        return (index, name.to_owned());
    }
    let rule = (room_in(frame).height - rows).div_ceil(2);
    frame.on_click(Rect { height: rule + 1, ..frame.whole() }, Action::TurnPage(1));
    (index, format!("{name} {}/{pages}: ↓ for more", index + 1))
}

/// Clears a titled box in the middle of the frame, and gives its padded inside.
fn popup<'a>(frame: &'a mut Pane, title: &str, width: u16, height: u16) -> Pane<'a> {
    let area = centred(Size::new(width + 4, height + 2), frame.size());
    frame.boxed(area, title).padded(1)
}

fn centred(size: Size, room: Size) -> Rect {
    let (width, height) = (size.width.min(room.width), size.height.min(room.height));
    Rect::new((room.width - width).div_ceil(2), (room.height - height).div_ceil(2), width, height)
}
