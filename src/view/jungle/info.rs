//! The room-info pane.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout,
};

use crate::jungle::Direction;
use crate::{
    art::{Charset, Scene, Tone, font::Lettering},
    jungle::{Room, Walk},
    view::{pane::Pane, words},
};

pub fn draw(scene: &Scene, walk: &Walk, pane: Pane) {
    // As the pane grows, first the byte and then its bits are written large.
    let (margin, byte, bits) = match (pane.width(), pane.height()) {
        (26.., _) if pane.look().charset == Charset::Ascii => (1, None, None),
        (44.., 33..) => (3, Some(Lettering::Wide), Some(Lettering::Narrow)),
        (36.., 23..) => (2, Some(Lettering::Wide), None),
        (26.., 23..) => (1, Some(Lettering::Narrow), None),
        (26.., _) => (1, None, None),
        _ => (0, None, None),
    };
    let pane = &mut pane.padded(margin);
    let gap = u16::from(pane.height() >= 20);
    let rows = |lettering: Option<Lettering>| lettering.map_or(0, |_| Lettering::ROWS);
    let heights = [Length(rows(byte) + 1 + gap), Length(rows(bits).max(1) + 4), Fill(1), Length(2)];
    let [heading, fields, facts, tally] = pane.whole().layout(&Layout::vertical(heights));

    draw_heading(walk, byte, &mut pane.part(heading));
    draw_bits(walk.room(), bits, &mut pane.part(fields));
    pane.part(facts).facts(&words::facts(scene, walk));
    draw_tally(walk, &mut pane.part(tally));
}

/// The byte, between those that the arrows lead to.
fn draw_heading(walk: &Walk, lettering: Option<Lettering>, pane: &mut Pane) {
    let byte = walk.room().byte();
    let y = match lettering {
        Some(lettering) => {
            pane.centre_large(0, &byte.to_string(), lettering, Tone::Normal);
            Lettering::ROWS
        }
        None => {
            pane.centre(0, &byte.to_string(), Tone::Strong);
            0
        }
    };
    let [left, right] = [Direction::Left, Direction::Right].map(|way| {
        let next = walk.harry().after(way.into(), walk.jungle());
        next.map_or("wall".to_owned(), |harry| harry.room().byte().to_string())
    });
    pane.put(0, y, &format!("←{left}"), Tone::Faint);
    pane.right(y, &format!("{right}→"), Tone::Faint);
}

/// The byte in binary, each field over the name of what it selects.
fn draw_bits(room: Room, lettering: Option<Lettering>, pane: &mut Pane) {
    const GAP: u16 = 3;
    let (pitch, rows) = lettering.map_or((2, 1), |lettering| (lettering as u16, Lettering::ROWS));
    let mut x = (pane.width() - 8 * pitch - 2 * GAP) / 2;
    for field in words::fields(room) {
        let span = field.bits.len() as u16 * pitch;
        let name_x = (x + span / 2).saturating_sub((field.selects.len() as u16).div_ceil(2));
        pane.put(name_x, rows + 2, field.selects, Tone::Faint);
        // A bracket gathers the bits that count.
        let first = field.bits.iter().take_while(|bit| !field.deciding.contains(bit)).count();
        let bracket = match (field.deciding.len() - 1) * usize::from(pitch) {
            0 => "↑".to_owned(),
            span => format!("└{}┘", "─".repeat(span - 1)),
        };
        pane.put(x + first as u16 * pitch + (pitch - 1) / 2, rows + 1, &bracket, Tone::Faint);
        for bit in field.bits {
            let digit = room.byte().get(*bit).to_string();
            let tone = match (field.deciding.contains(bit), lettering) {
                (false, _) => Tone::Faint,
                (true, Some(_)) => Tone::Normal,
                (true, None) => Tone::Strong,
            };
            pane.put(x + (pitch - 1) / 2, 0, &bit.to_string(), Tone::Faint);
            pane.letter(x, 1, &digit, lettering, tone);
            x += pitch;
        }
        x += GAP;
    }
}

fn draw_tally(walk: &Walk, pane: &mut Pane) {
    let treasures = format!("{}/{}", walk.taken().len(), walk.jungle().treasures().len());
    let tally = [
        ("Screens", walk.screens().to_string(), "Climbs", walk.climbs().to_string()),
        ("Found", treasures, "Score", walk.score().to_string()),
    ];
    for (y, (label, value, other_label, other)) in (0..).zip(tally) {
        let x = pane.put(0, y, label, Tone::Faint);
        pane.put(x + 1, y, &value, Tone::Strong);
        pane.right(y, &format!("{other_label} {other}"), Tone::Faint);
        pane.right(y, &other, Tone::Strong);
    }
}
