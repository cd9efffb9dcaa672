//! Draws the app into a buffer, one file a pane. Reads state and changes none.
//!
//! The terminal, `show`, the pictures and the snapshots all come from these functions.

mod browse;
mod footer;
mod frame;
mod lab;
mod layout;
mod map;
mod overlay;
mod pane;
mod strip;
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
    art::{Look, Stage, Tone, plan},
    lfsr::Direction,
};
use layout::Window;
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
    let mut screen = Pane::covering(buffer, app.look);
    match Window::fitting(screen.size()) {
        None => too_small(&mut screen),
        Some(window) => {
            match app.view {
                View::Browse => browse::draw(app, slide, window.browse(), &mut screen),
                View::Lfsr => lab::draw(app, window.lfsr(), &mut screen),
                View::Map => map::draw(app, window.map(), &mut screen),
            }
            footer::draw(app, window, &mut screen);
            overlay::draw(app, &mut screen.part(window.body.union(window.notice)));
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
pub fn scene(stage: &Stage, look: Look, size: Size) -> Buffer {
    let pane = Window::fitting(size).map(|window| layout::inside(window.browse().scene));
    let size = pane.map_or(plan::SMALLEST, Rect::as_size);
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
    Pane::covering(&mut buffer, look).stage(stage);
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
