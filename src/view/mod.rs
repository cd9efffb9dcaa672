//! Draws the app into a buffer, one file a pane. Reads state and changes none.
//!
//! The terminal, `show`, the pictures and the snapshots all come from these functions.

mod footer;
mod frame;
mod jungle;
mod layout;
mod lesson;
mod lfsr;
mod map;
mod overlay;
mod pane;
mod reply;
mod stack;
mod summary;
#[cfg(test)]
mod tests;
mod tile;
mod words;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

pub use lesson::{LargePrint, is_whole, large_print};
pub use map::{chart, poster};
pub use summary::{question, summary};

use crate::{
    app::{Action, App, View},
    art::{Look, Plan, Scene, plan},
};
use layout::Window;
use pane::{Click, Pane};

/// The size of a window whose size is not given.
pub const USUAL: Size = Size::new(80, 24);

/// Fills `area`, which lies in the buffer, and touches nothing outside it.
pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let whole = Window::new(area.as_size()).whole().as_size();
    if whole == area.as_size() {
        draw_panes(app, Pane::covering(buffer, area, app.look));
        return app.look.finish(area, buffer);
    }
    copy(&screen(app, whole), Position::ORIGIN, area, buffer);
}

/// Fills `area` with the part of `source` that starts at `corner`.
pub fn copy(source: &Buffer, corner: Position, area: Rect, buffer: &mut Buffer) {
    for (to, from) in area.positions().zip(Rect::from((corner, area.as_size())).positions()) {
        buffer[to].clone_from(&source[from]);
    }
}

/// What a click means in a window of this size.
pub fn action_at(app: &App, size: Size, at: Position) -> Option<Action> {
    let click = Click { at, action: None.into() };
    let area = Window::new(size).whole();
    draw_panes(
        app,
        Pane::covering(&mut Buffer::empty(area), area, app.look).listening(Some(&click)),
    );
    click.action.get()
}

fn draw_panes(app: &App, mut screen: Pane) {
    let window = Window::new(screen.size());
    let (title, draw): (_, fn(&App, Rect, &mut Pane)) = match app.state.view {
        _ if app.is_in_lesson() => (lesson::title(app), lesson::draw),
        View::Jungle => (jungle::title(app.walk()), jungle::draw),
        View::Lfsr => (lfsr::title(app), lfsr::draw),
        View::Map => (map::title(app), map::draw),
    };
    screen.part(window.title).title_bar(&title);
    let body = if app.is_in_lesson() { lesson::body(app, window) } else { window.body };
    draw(app, body, &mut screen);
    if body == window.body {
        screen.part(window.rule).rule();
    }
    footer::draw(app, window, &mut screen);
    overlay::draw(app, &mut screen.part(Rect { height: window.keys.y, ..window.whole() }));
}

/// The rooms on a line of the map, in a window of this size.
pub fn map_line(app: &App, window: Size) -> u16 {
    map::Layout::new(Window::new(window).body, app.walk().jungle).lines.length
}

/// The whole screen of a terminal of this size.
pub fn screen(app: &App, size: Size) -> Buffer {
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
    draw(app, buffer.area, &mut buffer);
    buffer
}

/// The size of the scene in a window of this size, or of a small one if it has none.
pub fn scene_size(window: Size) -> Size {
    let pane = jungle::Layout::new(Window::new(window).body).scene;
    if pane.is_empty() { plan::SMALL } else { pane.as_size() }
}

/// The art alone. It is never smaller than [`plan::SMALLEST`].
pub fn scene(scene: &Scene, look: Look, size: Size) -> Buffer {
    let size = Plan::new(size, look.charset).size();
    let area = Rect::from((Position::ORIGIN, size));
    let mut buffer = Buffer::empty(area);
    Pane::covering(&mut buffer, area, look).scene(scene);
    buffer
}
