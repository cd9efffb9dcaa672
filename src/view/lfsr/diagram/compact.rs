//! A register too large for boxes: a column for each cell, in bands that fit the pane.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::{
    app::Action,
    art::Tone,
    lfsr::{Gate, Shift},
    view::{
        lfsr::{Step, digit},
        pane::Pane,
    },
};

const CAPTIONS: [&str; 5] = ["cell", "state", "taps", "next", "guess"];
const LEFT: u16 = 9;
/// Cells stand in groups of eight, with a gap after each.
const GROUP: u8 = 8;

/// Gives the number of rows that it took, or `None` if it does not fit.
pub fn draw(step: &Step, pane: &mut Pane) -> Option<u16> {
    let (lfsr, state) = (step.lfsr, step.setup.state);
    let groups = u16::from(lfsr.width().get().div_ceil(GROUP));
    let bands = groups.div_ceil((pane.width() - LEFT - 2) / u16::from(GROUP + 1));
    let per_band = GROUP * groups.div_ceil(bands) as u8;
    if bands * CAPTIONS.len() as u16 > pane.height() {
        return None;
    }
    let arrow = if lfsr.kind.shift == Shift::Left { '←' } else { '→' };
    let gate = if lfsr.kind.gate == Gate::Xor { '⊕' } else { '⊙' };
    let guess = step.app.prediction().map(|prediction| prediction.digits(lfsr.width()));
    let captions = &CAPTIONS[..CAPTIONS.len() - usize::from(guess.is_none())];
    let mut y = 0;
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
                let tone = if cell == step.app.cell() { Tone::Inverse } else { Tone::Strong };
                pane.put_char(x, y + 1, digit(Some(state.get(cell))), tone);
                pane.put_char(x, y + 2, if lfsr.taps.has(cell) { gate } else { '·' }, Tone::Normal);
                pane.put_char(x, y + 3, digit(step.next.map(|next| next.get(cell))), Tone::Normal);
                if let Some(guess) = &guess {
                    let bit = guess.get(usize::from(lfsr.width().top() - cell)).copied();
                    let is_wrong = step.next.is_some_and(|next| Some(next.get(cell)) != bit);
                    let tone = if is_wrong { Tone::Alert } else { Tone::Strong };
                    pane.put_char(x, y + 4, bit.map_or('_', |_| digit(bit)), tone);
                    pane.on_click(
                        Rect::new(x, y, 1, 5),
                        step.next.is_none().then_some(Action::FlipGuess(cell)),
                    );
                } else {
                    pane.on_click(Rect::new(x, y + 1, 1, 1), Action::FlipBit(cell));
                    pane.on_click(Rect::new(x, y + 2, 1, 1), Action::ToggleTap(cell));
                }
                x += 1;
            }
            x += gap;
        }
        pane.put_char(x, y + 1, arrow, Tone::Normal);
        y += captions.len() as u16;
    }
    Some(y + u16::from(pane.height() > y + 4))
}
