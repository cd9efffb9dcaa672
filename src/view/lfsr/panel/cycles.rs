//! Every cycle as a ring of states: down its left side, and up its right.

use itertools::iproduct;
use ratatui::layout::{Position, Rect, Size};

use crate::{
    app::Analysis,
    art::{Tone, font::Lettering},
    lfsr::Word,
    view::{lfsr::Transition, pane::Pane},
    words::count,
};

#[derive(Clone, Copy)]
struct Style {
    lettering: Lettering,
    spell: fn(Word) -> String,
    /// A longer side leaves out its lowest states.
    longest_side: usize,
}

const WHOLE: Style =
    Style { lettering: Lettering::Plain, spell: Word::binary, longest_side: usize::MAX };
const HEX: Style = Style { spell: |state| state.to_string(), ..WHOLE };
/// From the fullest to the briefest.
const STYLES: [Style; 7] = [
    Style { lettering: Lettering::Narrow, ..WHOLE },
    WHOLE,
    HEX,
    Style { longest_side: 32, ..HEX },
    Style { longest_side: 12, ..HEX },
    Style { longest_side: 4, ..HEX },
    Style { longest_side: 2, ..HEX },
];

pub fn draw(step: &Transition, pane: &mut Pane) {
    let Some((analysis, rings)) =
        step.analysis.and_then(|analysis| Some((analysis, analysis.rings.as_ref()?)))
    else {
        let list = |analysis: &Analysis| format!("Too many states to draw: {}.", analysis.cycles);
        let text = step.analysis.map_or("Hidden.".to_owned(), list);
        return pane.from(0, 0).padded(1).abridge(&text, "... lfsr info lists all", Tone::Normal);
    };
    let room = Size::new(pane.width(), pane.height() - 1);
    let mut layouts = STYLES
        .iter()
        .filter(|style| style.lettering == Lettering::Plain || pane.has_large_print())
        .map(|style| (style, pack(rings.iter().map(|ring| style.size(ring)), room)));
    let whole = layouts.clone().find(|(_, places)| places.len() == rings.len());
    let Some((style, places)) = whole.or_else(|| layouts.next_back()) else { return };
    for (ring, &place) in rings.iter().zip(&places) {
        style.draw(ring, step.setup.state, &mut pane.part(place));
    }
    let rest = match (rings.len() - places.len(), analysis.cycles.lead_in_states) {
        (0, 0) => format!("{} in all", count(rings.len() as u32, "cycle")),
        (0, states) => format!("{states} states only lead in"),
        (more, _) => format!("and {more} more"),
    };
    pane.put(1, room.height, &rest, Tone::Normal);
}

/// Each in the highest free place, for as long as there is one.
fn pack(sizes: impl Iterator<Item = Size>, room: Size) -> Vec<Rect> {
    let mut places: Vec<Rect> = Vec::new();
    for size in sizes {
        let edges = |edge: fn(Rect) -> u16| places.iter().copied().map(edge).chain([0]);
        let corners = iproduct!(edges(Rect::right), edges(Rect::bottom));
        let is_free = |place: &Rect| {
            let is_inside = place.right() <= room.width && place.bottom() <= room.height;
            is_inside && !places.iter().any(|other| other.intersects(*place))
        };
        let free = corners.map(|corner| Rect::from((Position::from(corner), size))).filter(is_free);
        let Some(place) = free.min_by_key(|place| (place.y, place.x)) else { break };
        places.push(place);
    }
    places
}

impl Style {
    /// The size of one state.
    fn entry(self, state: Word) -> Size {
        Size::new(self.lettering.width(&(self.spell)(state)), self.lettering.rows())
    }

    fn side(self, ring: &[Word]) -> usize {
        ring.len().div_ceil(2).min(self.longest_side)
    }

    fn size(self, ring: &[Word]) -> Size {
        let entry = self.entry(ring[0]);
        let right = if ring.len() > 1 { entry.width + entry.height.min(3) } else { 0 };
        Size::new(entry.width + right + 2, self.side(ring) as u16 * entry.height + 2)
    }

    fn draw(self, ring: &[Word], now: Word, pane: &mut Pane) {
        let (entry, side) = (self.entry(ring[0]), self.side(ring));
        let [left, right] = [1, pane.width() - 1 - entry.width];
        let (east, span) = (pane.width() - 1, usize::from(pane.width() - 2));
        pane.put(0, 0, &format!("┌{:─^span$}┐", ring.len()), Tone::Strong);
        pane.put(0, pane.height() - 1, &format!("└{:─^span$}┘", '→'), Tone::Strong);
        for y in 1..pane.height() - 1 {
            let [down, up] = if y % 4 == 1 { ['↓', '↑'] } else { ['│'; 2] };
            pane.put_char(0, y, down, Tone::Strong);
            pane.put_char(east, y, up, Tone::Strong);
        }

        let (down, up) = ring.split_at(ring.len().div_ceil(2));
        for (x, states) in [(left, down.to_vec()), (right, up.iter().rev().copied().collect())] {
            for (row, &state) in states.iter().take(side).enumerate() {
                let y = 1 + row as u16 * entry.height;
                if row + 1 == side && down.len() > side {
                    pane.put(x, y, &format!("{:^1$}", ':', entry.width.into()), Tone::Faint)
                } else {
                    let tone = if state == now { Tone::Inverse } else { Tone::Normal };
                    pane.letter(x, y, &(self.spell)(state), self.lettering, tone)
                };
            }
        }
    }
}
