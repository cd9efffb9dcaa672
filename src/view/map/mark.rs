//! How the map marks a room: a sign beside its number, and in a wide window what lies on its path.

use crate::{
    art::{Paint, Tone},
    jungle::{Landmark, Treasure},
    view::pane::{Pane, width_of},
};

/// The columns for a number and its sign.
pub const NARROWEST: u16 = 4;
/// From this width, a mark has room to show a pit too.
pub const WITH_PITS: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Harry,
    Room(Landmark),
    Found(Treasure),
}

impl Mark {
    /// It follows the room's number. A narrow mark has none for a pit.
    pub fn sign(self, width: u16) -> String {
        let room = width.saturating_sub(NARROWEST - 1);
        let pit = |texture: &str| {
            if width >= WITH_PITS { texture.repeat(room.into()) } else { String::new() }
        };
        match self {
            Self::Harry => String::new(),
            Self::Room(Landmark::Treasure(treasure))
                if room > width_of(Treasure::SilverBar.brief()) =>
            {
                format!("${}", treasure.brief().to_uppercase())
            }
            Self::Room(Landmark::Treasure(_)) => "$".to_owned(),
            Self::Found(_) => "*".to_owned(),
            Self::Room(Landmark::Ladder) => "H".to_owned(),
            Self::Room(Landmark::BlockedTunnel) => "x".to_owned(),
            Self::Room(Landmark::TarPit) => pit("▄"),
            Self::Room(Landmark::Quicksand) => pit(":"),
            Self::Room(Landmark::Crocodiles) => pit("^"),
        }
    }

    /// Writes its sign, and gives the column after it.
    pub fn draw_sign(self, x: u16, width: u16, pane: &mut Pane) -> u16 {
        let sign = self.sign(width);
        match self {
            Self::Room(Landmark::TarPit) => pane.paint(x, 0, &sign, Paint::Gloss, Paint::Tar),
            Self::Room(Landmark::Quicksand) => pane.paint(x, 0, &sign, Paint::Grit, Paint::Sand),
            Self::Room(Landmark::Crocodiles) => pane.paint(x, 0, &sign, Paint::Tooth, Paint::Leaf),
            _ => (x..)
                .zip(sign.chars())
                .for_each(|(x, symbol)| pane.put_char(x, 0, symbol, Tone::Strong)),
        }
        x + width_of(&sign)
    }
}
