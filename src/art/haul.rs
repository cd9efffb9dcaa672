//! The ending's picture: Harry with one of each treasure.

use ratatui::layout::{Rect, Size};

use super::{
    canvas::Canvas,
    cell::Cell,
    ground,
    look::Charset,
    paint::Paint,
    sprites::{DIAMOND_RING, GOLD_BAR, HARRY, MONEY_BAG, SILVER_BAR},
    stamp::{Scale, Stamp},
};

pub const ROWS: u16 = 8;
pub const NARROWEST: u16 = 44;

pub fn draw(width: u16, charset: Charset) -> Canvas {
    let mut canvas = Canvas::new(Size::new(width, ROWS), Cell::of(Paint::Sky.paper()));
    let floor = ROWS - 1;
    canvas.fill(Rect::new(0, floor, width, 1), ground::PATH);
    let scale = match (charset, width) {
        (Charset::Ascii, _) => Scale::Ascii,
        (_, ..54) => Scale::Small,
        _ => Scale::Medium,
    };
    let figures = [SILVER_BAR, MONEY_BAG, HARRY, DIAMOND_RING, GOLD_BAR]
        .map(|sprite| Stamp::new(&sprite, scale));
    let spare = width.saturating_sub(figures.iter().map(|figure| figure.area.width).sum());
    let (gap, mut x) = (spare / 6, spare / 6 + spare % 6 / 2);
    for figure in figures {
        let figure = figure.at(x, floor);
        figure.draw(&mut canvas);
        x = figure.area.right() + gap;
    }
    canvas
}
