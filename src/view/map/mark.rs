//! What stands for a room on the map of every room: a texture, or a picture two rows high.

use ratatui::layout::Size;

use crate::{
    art::{Charset, Paint, Tone, thumbnail},
    jungle::{Direction, Landmark, Move, Treasure},
    view::pane::{Pane, width_of},
};

/// The least size of each form.
pub const TEXTURE: Size = Size::new(2, 1);
pub const PICTURE: Size = thumbnail::MARK;
pub const HARRY: &str = "HARRY";

/// Fills a pane that is at least as large as a texture.
pub fn draw(landmark: Landmark, pane: &mut Pane) {
    let has_room = pane.height() >= PICTURE.height && pane.look().charset == Charset::Unicode;
    if has_room {
        pane.canvas(&thumbnail::mark(landmark));
    }
    let width = usize::from(pane.width());
    let ladder = |way: Direction, sign: char| match (way, width) {
        (Direction::Left, 2) => format!("{sign}┤"),
        (Direction::Right, 2) => format!("├{sign}"),
        (Direction::Left, _) => format!("{sign}├┤"),
        (Direction::Right, _) => format!("├┤{sign}"),
    };
    let (text, ink, paper) = match landmark {
        Landmark::Treasure(treasure) => return label(word(treasure, pane.width()), pane),
        _ if has_room => return,
        Landmark::Ladder(way) => (ladder(way, Move::from(way).arrow()), Paint::Tar, Paint::Sky),
        Landmark::DeadEnd(way) => (ladder(way, 'x'), Paint::Sky, Paint::Canopy),
        Landmark::TarPit => ("▄".repeat(width), Paint::Gloss, Paint::Tar),
        Landmark::Quicksand => (":".repeat(width), Paint::Sand, Paint::Grit),
        Landmark::Crocodiles => ("^".repeat(width), Paint::Tooth, Paint::Water),
    };
    pane.paint(0, 0, &format!("{text:^width$}"), ink, paper);
}

/// Harry's room, which stands out as a treasure does.
pub fn draw_harry(pane: &mut Pane) {
    pane.clear();
    pane.centre(0, if pane.width() < width_of(HARRY) { "@" } else { HARRY }, Tone::Strong);
}

fn label(word: &str, pane: &mut Pane) {
    let width = usize::from(pane.width());
    pane.put(0, 0, &format!("{word:^width$}"), Tone::Inverse);
}

/// A word of the treasure's name, if there is room for the longest.
fn word(treasure: Treasure, width: u16) -> &'static str {
    match treasure {
        _ if width < width_of("SILVER") => "$$",
        Treasure::MoneyBag => "MONEY",
        Treasure::SilverBar => "SILVER",
        Treasure::GoldBar => "GOLD",
        Treasure::DiamondRing => "RING",
    }
}
