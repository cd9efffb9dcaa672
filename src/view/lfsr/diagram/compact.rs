//! A register too large for boxes: a column for each cell, in bands that fit the pane.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::{
    app::Action,
    art::Tone,
    lfsr::Shift,
    view::{
        lfsr::{Transition, digit},
        pane::Pane,
    },
};

const ROWS: u16 = 4;
const LEFT: u16 = 12;
/// Cells stand in groups of eight, with a gap after each.
const GROUP: u8 = 8;

/// `None` if it does not fit.
pub fn draw(step: &Transition, pane: &mut Pane) -> Option<()> {
    let lfsr = step.lfsr;
    let groups = u16::from(lfsr.width().get().div_ceil(GROUP));
    let bands = groups.div_ceil((pane.width() - LEFT - 2) / u16::from(GROUP + 1));
    let per_band = GROUP * groups.div_ceil(bands) as u8;
    if bands * ROWS > pane.height() {
        return None;
    }
    let arrow = if lfsr.kind.shift == Shift::Left { '←' } else { '→' };
    let gate = lfsr.kind.gate.sign();
    let [now, next] = step.row_names();
    let captions = ["Cell", &now, "Taps", &next];
    let mut y = (pane.height() - bands * ROWS) / 2;
    for (_, band) in &lfsr.width().cells().chunk_by(|cell| cell / per_band) {
        (y..).zip(captions).for_each(|(y, caption)| _ = pane.put(1, y, caption, Tone::Faint));
        pane.put_char(LEFT - 2, y + 1, arrow, Tone::Normal);
        let mut x = LEFT;
        for (_, group) in &band.chunk_by(|cell| cell / GROUP) {
            let group = group.collect_vec();
            // A short group's name would run into the next one's.
            let name = step.setup.name(group[0]);
            let gap = name.len().saturating_sub(group.len()) as u16 + 1;
            pane.put(x, y, &name, Tone::Faint);
            for cell in group {
                let tone = if step.app.state.picked_cell() == Some(cell) {
                    Tone::Inverse
                } else {
                    Tone::Strong
                };
                pane.put_char(x, y + 1, digit(step.bit(cell)), tone);
                pane.put_char(x, y + 2, if lfsr.taps.has(cell) { gate } else { '·' }, Tone::Normal);
                pane.put_char(x, y + 3, digit(step.next_bit(cell)), Tone::Normal);
                if step.app.takes_cells() {
                    pane.on_click(Rect::new(x, y, 1, ROWS), Action::FlipGuess(cell));
                } else if step.app.question().is_none() {
                    pane.on_click(Rect::new(x, y + 1, 1, 1), Action::FlipBit(cell));
                    pane.on_click(Rect::new(x, y + 2, 1, 1), Action::ToggleTap(cell));
                }
                x += 1;
            }
            x += gap;
        }
        pane.put_char(x, y + 1, arrow, Tone::Normal);
        y += ROWS;
    }
    Some(())
}
