//! Draws the app into a buffer, one file a pane. Reads state and changes none.
//!
//! The terminal, `show`, the pictures and the snapshots all come from these functions.

mod browse;
mod footer;
mod lab;
mod layout;
mod map;
mod overlay;
mod pane;
mod symbols;
#[cfg(test)]
mod tests;
mod words;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

pub use layout::SMALLEST;
pub use map::{chart, poster};

use crate::{
    app::{App, View},
    art::{Scale, Stage, Tone},
    lfsr::Direction,
};
use layout::Layout;
use pane::Pane;

/// A change of room, caught partway.
#[derive(Clone, Copy, Debug)]
pub struct Slide {
    pub from: Stage,
    pub direction: Direction,
    /// From 0 to 1.
    pub progress: f32,
}

pub fn draw(app: &App, slide: Option<Slide>, buffer: &mut Buffer) {
    let layout = Layout::fitting(buffer.area.as_size());
    let mut screen = Pane::covering(buffer, app.look);
    match layout {
        None => too_small(&mut screen),
        Some(layout) => {
            match app.view {
                View::Browse => browse::draw(app, slide, &layout, &mut screen),
                View::Lfsr => lab::draw(app, &layout, &mut screen),
                View::Map => map::draw(app, &layout, &mut screen),
            }
            overlay::draw(app, &mut screen.part(layout.frame));
            footer::draw(app, &mut screen.part(layout.footer));
        }
    }
    app.look.finish(buffer);
}

/// The whole screen of a terminal of this size.
pub fn screen(app: &App, size: Size) -> Buffer {
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
    draw(app, None, &mut buffer);
    buffer
}

/// The art alone, as large as it is on a screen of this size.
pub fn scene(app: &App, size: Size) -> Buffer {
    let scale = Layout::fitting(size).map_or(Scale::SMALLEST, |layout| layout.scale);
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, scale.size())));
    Pane::covering(&mut buffer, app.look).stage(&app.stage(app.hint()), scale);
    app.look.finish(&mut buffer);
    buffer
}

fn too_small(screen: &mut Pane) {
    let text = format!(
        "Needs {}x{}. This window is {}x{}: make it larger, or press q to quit.",
        SMALLEST.width,
        SMALLEST.height,
        screen.width(),
        screen.height()
    );
    screen.wrap(0, 0, &text, Tone::Normal);
}
