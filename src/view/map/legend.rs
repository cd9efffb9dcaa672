//! What the map's marks mean. It lists those that are on the map now.

use ratatui::layout::Rect;

use super::{
    grid::{self, CURSOR, Grid, TUNNEL},
    mark::{self, Mark},
};
use crate::{
    art::Tone,
    jungle::{Landmark, Treasure},
    view::pane::{Pane, width_of},
};

/// The rows that it takes with its rule, at the least and at most.
pub const ROWS: u16 = 2;
pub const MOST_ROWS: u16 = 4;

const TITLE: &str = "Key";
const GAP: u16 = 2;

enum Sample {
    Sign(Mark),
    Text(String, Tone),
}

pub fn draw(grid: &Grid, area: Rect, screen: &mut Pane) {
    if area.is_empty() {
        return;
    }
    // A treasure's name needs no explaining, so the samples are never wide enough for one.
    let width = grid::mark_width(area.width).min(mark::WITH_PITS);
    let entries = entries(grid, width);
    let sample_width = |sample: &Sample| match sample {
        Sample::Sign(mark) => width_of(&mark.sign(width)),
        Sample::Text(text, _) => width_of(text),
    };
    let widths = entries.iter().map(|(sample, name)| sample_width(sample) + 1 + width_of(name));
    let is_under_rule = screen.framed(area, TITLE).padded(1).flow(widths.clone()).is_some();
    // In a small pane, the first entries stand in the rule, after the title.
    let title = (!is_under_rule).then(|| width_of(TITLE) + 1);
    let top = u16::from(is_under_rule);
    let pane =
        &mut screen.part(Rect { y: area.y + top, height: area.height - top, ..area }).padded(1);
    let mut places = (0..=entries.len())
        .rev()
        .find_map(|count| pane.flow(title.into_iter().chain(widths.clone().take(count))))
        .unwrap_or_default()
        .into_iter()
        .skip(title.iter().len());
    for ((sample, name), place) in entries.iter().zip(&mut places) {
        let entry = &mut pane.part(Rect::new(
            place.x,
            place.y,
            sample_width(sample) + 1 + width_of(name) + GAP,
            1,
        ));
        entry.clear();
        let x = match sample {
            Sample::Sign(mark) => mark.draw_sign(0, width, entry),
            Sample::Text(text, tone) => entry.put(0, 0, text, *tone),
        };
        entry.put(x + 1, 0, name, Tone::Normal);
    }
}

fn entries(grid: &Grid, width: u16) -> Vec<(Sample, String)> {
    let taken = grid.walk.jungle().rooms().filter(|&room| grid.walk.taken().contains(room));
    let found = taken.map(|room| grid.mark(room)).find(|mark| matches!(mark, Mark::Found(_)));
    let text =
        |text: &str, tone, name: &str| (Sample::Text(text.to_owned(), tone), name.to_owned());
    let sign = |mark, name: &str| (Sample::Sign(mark), name.to_owned());
    let treasure = Mark::Room(Landmark::Treasure(Treasure::GoldBar));
    let mut entries = match grid.hits {
        Some(_) => vec![text(" 1 ", Tone::Inverse, "match"), sign(treasure, "treasure")],
        None => vec![text(&treasure.sign(width), Tone::Inverse, "treasure")],
    };
    entries.extend(found.map(|mark| sign(mark, "found")));
    entries.push(text(&String::from_iter(CURSOR), Tone::Alert, "cursor"));
    entries.extend(
        grid.cursor
            .has_ladder()
            .then(|| text(&TUNNEL.to_string(), Tone::Strong, "tunnel from cursor")),
    );
    let others = [
        Landmark::Ladder,
        Landmark::BlockedTunnel,
        Landmark::TarPit,
        Landmark::Quicksand,
        Landmark::Crocodiles,
    ];
    let others =
        others.into_iter().filter(|&landmark| !Mark::Room(landmark).sign(width).is_empty());
    entries.extend(others.map(|landmark| sign(Mark::Room(landmark), &landmark.to_string())));
    entries
}
