//! Draws the app into a buffer, one file a pane. Reads state and changes none.
//!
//! The terminal, `show`, the pictures and the snapshots all come from these functions.

mod footer;
mod frame;
mod jungle;
mod layout;
mod lfsr;
mod map;
mod minimap;
mod overlay;
mod pane;
mod summary;
#[cfg(test)]
mod tests;
mod words;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

pub use layout::SMALLEST;
pub use map::{chart, poster};
pub use summary::summary;

use crate::{
    app::{Action, App, View},
    art::{Look, Plan, Scene, Tone, plan},
};
use layout::Window;
use pane::{Click, Pane};

/// Fills `area`, which lies in the buffer, and touches nothing outside it.
pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    draw_panes(app, Pane::covering(buffer, area, app.look));
    app.look.finish(area, buffer);
}

/// What a click means in a window of this size.
pub fn action_at(app: &App, size: Size, at: Position) -> Option<Action> {
    let click = Click { at, action: None.into() };
    let area = Rect::from((Position::ORIGIN, size));
    draw_panes(
        app,
        Pane::covering(&mut Buffer::empty(area), area, app.look).listening(Some(&click)),
    );
    click.action.get()
}

pub fn fits(size: Size) -> bool {
    Window::fitting(size).is_some()
}

fn draw_panes(app: &App, mut screen: Pane) {
    match Window::fitting(screen.size()) {
        None => too_small(&mut screen),
        Some(window) => {
            match app.view {
                View::Jungle => jungle::draw(app, window.jungle(), &mut screen),
                View::Lfsr => lfsr::draw(app, window.lfsr(), &mut screen),
                View::Map => map::draw(app, window.map(), &mut screen),
            }
            footer::draw(app, window, &mut screen);
            overlay::draw(app, &mut screen.part(window.body.union(window.notice)));
        }
    }
}

/// The whole screen of a terminal of this size.
pub fn screen(app: &App, size: Size) -> Buffer {
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
    draw(app, buffer.area, &mut buffer);
    buffer
}

/// The size of the scene in a window of this size.
pub fn scene_size(window: Size) -> Size {
    let pane = Window::fitting(window).map(|window| layout::inside(window.jungle().scene));
    pane.map_or(plan::SMALLEST, Rect::as_size)
}

/// The art alone. It is never smaller than [`plan::SMALLEST`].
pub fn scene(scene: &Scene, look: Look, size: Size) -> Buffer {
    let size = Plan::new(size, look.charset).size();
    let area = Rect::from((Position::ORIGIN, size));
    let mut buffer = Buffer::empty(area);
    Pane::covering(&mut buffer, area, look).scene(scene);
    buffer
}

fn too_small(screen: &mut Pane) {
    let text = format!(
        "Needs {}x{}. This window is {}x{}: make it larger, or press {} to quit.",
        SMALLEST.width,
        SMALLEST.height,
        screen.width(),
        screen.height(),
        Action::Quit.key()
    );
    screen.wrap(0, 0, &text, Tone::Normal);
}
