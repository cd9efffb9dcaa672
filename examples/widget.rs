//! Embeds a room's scene among other ratatui widgets, and prints the result.
//!
//! `cargo run --example widget --no-default-features --features screens`

use pitfall81::{
    ParseError, Room,
    screens::{SceneWidget, Screen},
};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::{Block, Paragraph, Widget},
};

/// In a program with a terminal, call this with `frame.area()` and `frame.buffer_mut()`.
fn draw(room: Room, area: Rect, buffer: &mut Buffer) {
    let [left, right] =
        area.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(20)]));
    let frame = Block::bordered().title("Room of the day");
    SceneWidget::new(room).render(frame.inner(left), buffer);
    frame.render(left, buffer);

    let notes = format!("Room {}\nByte {}\n{}", room.number(), room.byte(), room.hazard());
    Paragraph::new(notes).block(Block::bordered().title("Notes")).render(right, buffer);
}

fn main() -> Result<(), ParseError> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 20));
    draw("4".parse()?, buffer.area, &mut buffer);
    print!("{}", Screen::from(buffer));
    Ok(())
}
