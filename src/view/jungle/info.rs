//! The room-info pane.

use itertools::izip;
use ratatui::layout::{Rect, Size};

use crate::{
    art::{Scene, Tone, font::Lettering},
    jungle::{Room, Walk},
    view::{
        facts,
        frame::inside,
        pane::Pane,
        stack::{REST, exactly, split_off_right, stack},
        words,
    },
};

// Under a scene, the rows that it takes for the main facts, for everything, and in large print.
pub const BRIEF: u16 = 3;
pub const WHOLE: u16 = 11;
pub const LARGE: u16 = 13;

/// The least rows for the facts, before anything else has any.
const FACTS: u16 = 7;
const TALLY: u16 = 3;
const FACTS_WIDTH: u16 = 28;
/// The least width with the byte beside the facts.
const TWO_COLUMNS: u16 = 54;

/// Any wider, and a number would be far from its label.
const TALLY_WIDTH: u16 = 30;

/// How the byte and its bits are written.
#[derive(Clone, Copy)]
struct BytePrint {
    byte: Option<Lettering>,
    bits: Option<Lettering>,
    size: Size,
}

/// Largest first.
const PRINTS: [BytePrint; 4] = [
    BytePrint {
        byte: Some(Lettering::Wide),
        bits: Some(Lettering::Narrow),
        size: Size::new(38, 14),
    },
    BytePrint { byte: Some(Lettering::Wide), bits: None, size: Size::new(32, 11) },
    BytePrint { byte: Some(Lettering::Narrow), bits: None, size: Size::new(24, 11) },
    BytePrint { byte: None, bits: None, size: Size::new(24, 6) },
];

/// A `hint` stands in its rule. So does the tally, in brief, if there is no room for it inside.
pub fn draw(scene: &Scene, walk: &Walk, hint: Option<Vec<String>>, area: Rect, screen: &mut Pane) {
    let margin = if area.x > 0 { (area.width - 17) / 10 } else { 1 };
    let whole = Rect::new(0, 0, inside(area).width - 2 * margin, inside(area).height);
    let has_large_print = screen.has_large_print();
    let mut prints = PRINTS.into_iter().filter(|print| has_large_print || print.byte.is_none());
    let placed = prints.find_map(|print| Some((print, place(print, whole)?)));

    let mut title = words::room_title(walk.room(), walk.jungle());
    if placed.is_none() {
        title += &format!(": byte {}", walk.room().byte());
    }
    let pane = &mut screen.framed(area, &title).padded(margin);
    if let Some((print, (byte, _))) = placed {
        let pane = &mut pane.part(byte);
        draw_heading(walk.room(), print.byte, pane);
        let y = print.byte.map_or(1, |_| Lettering::ROWS + 2);
        draw_bits(walk.room(), print.bits, &mut pane.from(0, y));
    }
    let rest = placed.map_or(whole, |(_, (_, rest))| rest);
    let [facts, tally] = stack(rest, [(0, 0..=FACTS), exactly(1, TALLY), (0, 0..=REST)]);
    facts::draw(words::facts(scene, walk), &mut pane.part(facts));
    if !tally.is_empty() {
        draw_tally(walk, &mut pane.part(Rect { width: tally.width.min(TALLY_WIDTH), ..tally }));
    }
    match hint {
        Some(hint) => screen.caption(area, &hint, Tone::Inverse),
        None if tally.is_empty() => screen.caption(area, &brief_tally(walk), Tone::Normal),
        None => {}
    }
}

/// The byte's part of a pane and the rest of it, if the byte leaves room for the facts.
fn place(print: BytePrint, whole: Rect) -> Option<(Rect, Rect)> {
    let Size { width, height } = print.size;
    if whole.width >= TWO_COLUMNS {
        let (byte, rest) = split_off_right(whole, whole.width - width - 2);
        return (rest.width >= FACTS_WIDTH && whole.height >= height)
            .then_some((Rect { width, ..byte }, rest));
    }

    let fits = whole.width >= width && whole.height >= height + FACTS + TALLY;
    fits.then(|| stack(whole, [exactly(0, height), (1, 0..=REST)]).into())
}

fn draw_heading(room: Room, lettering: Option<Lettering>, pane: &mut Pane) {
    const LABEL: &str = "This room's byte";
    let byte = room.byte().to_string();
    if let Some(lettering) = lettering {
        pane.centre(0, LABEL, Tone::Faint);
        pane.centre_large(1, &byte, lettering, Tone::Normal);
    } else {
        let x = pane.put(0, 0, LABEL, Tone::Faint);
        pane.put(x + 1, 0, &byte, Tone::Strong);
    }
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

/// From the longest wording to the shortest.
fn brief_tally(walk: &Walk) -> [String; 3] {
    let [treasures, screens, score] = tally(walk);
    [
        format!(" Treasures {treasures}  Screens {screens}  Score {score} "),
        format!(" Treasures {treasures}  Screens {screens} "),
        format!(" Treasures {treasures} "),
    ]
}

fn draw_tally(walk: &Walk, pane: &mut Pane) {
    for (y, label, number) in
        izip!(0.., ["Treasures found", "Screens walked", "Score"], tally(walk))
    {
        pane.put(0, y, label, Tone::Faint);
        pane.right(y, &number, Tone::Strong);
    }
}

fn tally(walk: &Walk) -> [String; 3] {
    let treasures = format!("{}/{}", walk.taken().len(), walk.jungle().treasures().len());
    [treasures, walk.screens().to_string(), walk.score().to_string()]
}
