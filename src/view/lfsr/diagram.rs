//! The wiring diagram: the cells, the XORs, the bit that leaves and the bit that enters.

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use super::Step;
use crate::jungle::Direction;
use crate::{
    app::{Action, Prediction},
    art::{Tone, font::Lettering},
    lfsr::{Bits, Width},
    view::pane::Pane,
};

/// The least height of a pane with large digits.
const LARGE_HEIGHT: u16 = 21;

/// Where the cells lie in the pane.
struct Cells {
    width: Width,
    left: u16,
    pitch: u16,
    lettering: Option<Lettering>,
}

/// Gives the number of rows that it took.
pub fn draw(step: &Step, picked: u8, prediction: Option<&Prediction>, pane: &mut Pane) -> u16 {
    let state = step.world.state();
    let cells = Cells::new(step, pane.size());
    let sources = step.world.register().sum(state, step.direction).cells;
    let top = 2 + u16::from(cells.lettering.is_some());
    let bottom = top + cells.rows() + 1;

    if prediction.is_none() {
        pane.put_char(cells.centre(picked), top - 2, '▼', Tone::Strong);
    }
    for bit in cells.bits() {
        let tone = if sources.has(bit) { Tone::Strong } else { Tone::Faint };
        pane.put(cells.centre(bit) - u16::from(bit > 9), top - 1, &bit.to_string(), tone);
    }
    cells.boxes(top, pane);
    cells.digits(top + 1, |bit| state.get(bit).to_string(), pane);
    let middle = top + cells.rows().div_ceil(2);
    cells.wires(step, sources, middle, bottom, pane);
    cells.ends(step, middle, pane);
    for bit in cells.bits().filter(|_| prediction.is_none()) {
        let column =
            Rect::new(cells.centre(bit) - cells.pitch / 2, top - 1, cells.pitch, bottom - top + 1);
        pane.on_click(column, Action::FlipBit(bit));
        pane.on_click(Rect { y: bottom, height: 2, ..column }, Action::ToggleTap(bit));
    }

    let mut y = bottom + 2;
    cells.caption(y + cells.rows() / 2, "next", pane);
    cells.digits(y, |bit| step.next.map_or("?".to_owned(), |next| next.get(bit).to_string()), pane);
    y += cells.rows();
    if let (Some(Prediction::Marked(guess)), Some(next)) = (prediction, step.next) {
        cells.caption(y, "guess", pane);
        for bit in cells.bits() {
            let is_wrong = guess.get(bit) != next.get(bit);
            let (mark, tone) = if is_wrong { ("x", Tone::Alert) } else { ("", Tone::Normal) };
            pane.put(cells.centre(bit), y, &format!("{}{mark}", guess.get(bit)), tone);
        }
        y += 1;
    }
    y + u16::from(cells.lettering.is_some())
}

impl Cells {
    /// The largest cells that leave room for the wires, and for the words under them.
    fn new(step: &Step, room: Size) -> Self {
        let width = step.world.register().width();
        let sizes = [(10, Some(Lettering::Wide)), (6, Some(Lettering::Narrow)), (4, None)];
        let fits = |&(pitch, lettering): &(u16, Option<Lettering>)| {
            let is_tall_enough = lettering.is_none() || room.height >= LARGE_HEIGHT;
            is_tall_enough && u16::from(width.get()) * pitch + 8 <= room.width
        };
        let (pitch, lettering) = sizes.into_iter().find(fits).unwrap_or((3, None));
        // Going left, the wire and its arrow both come in by the left margin.
        let least = if step.direction == Direction::Left { 2 } else { 1 };
        let left = ((room.width - 1 - u16::from(width.get()) * pitch) / 2).max(least);
        Self { width, left, pitch, lettering }
    }

    fn bits(&self) -> impl Iterator<Item = u8> + use<> {
        (0..self.width.get()).rev()
    }

    fn rows(&self) -> u16 {
        self.lettering.map_or(1, |_| Lettering::ROWS)
    }

    fn centre(&self, bit: u8) -> u16 {
        self.left + u16::from(self.width.top() - bit) * self.pitch + self.pitch.div_ceil(2)
    }

    fn right(&self) -> u16 {
        self.left + u16::from(self.width.get()) * self.pitch
    }

    /// A word in the left margin, if the margin can hold it.
    fn caption(&self, y: u16, word: &str, pane: &mut Pane) {
        if let Some(x) = self.left.checked_sub(word.len() as u16 + 1) {
            pane.put(x, y, word, Tone::Faint);
        }
    }

    fn boxes(&self, top: u16, pane: &mut Pane) {
        let row = |[left, fill, joint, right]: [&str; 4]| {
            let cell = fill.repeat(usize::from(self.pitch) - 1);
            format!("{left}{}{right}", self.bits().map(|_| &cell).join(joint))
        };
        pane.put(self.left, top, &row(["┌", "─", "┬", "┐"]), Tone::Normal);
        for y in 1..=self.rows() {
            pane.put(self.left, top + y, &row(["│", " ", "│", "│"]), Tone::Normal);
        }
        pane.put(self.left, top + self.rows() + 1, &row(["└", "─", "┴", "┘"]), Tone::Normal);
    }

    fn digits(&self, y: u16, digit: impl Fn(u8) -> String, pane: &mut Pane) {
        for bit in self.bits() {
            let x = self.centre(bit);
            match self.lettering {
                Some(lettering) => {
                    pane.large(x - lettering as u16 / 2, y, &digit(bit), lettering, Tone::Normal)
                }
                None => pane.put(x, y, &digit(bit), Tone::Strong),
            };
        }
    }

    /// The taps drop from `bottom` to a wire, which climbs back to enter on row `middle`.
    fn wires(&self, step: &Step, sources: Bits, middle: u16, bottom: u16, pane: &mut Pane) {
        let (left, right) = (self.left - 1, self.right() + 1);
        let (exit, entry, riser, [arrow, first, turn, corner]) = match step.direction {
            Direction::Right => (left, right, right + 1, ['←', '└', '┘', '┐']),
            Direction::Left => (right, left, left - 1, ['→', '┘', '└', '┌']),
        };
        let mut line = |x: u16, y: u16, symbol: char| pane.put_char(x, y, symbol, Tone::Normal);
        line(exit, middle, arrow);
        line(entry, middle, arrow);

        let taps: Vec<u16> = sources.ones().map(|bit| self.centre(bit)).collect();
        if let Some(&farthest) = taps.iter().max_by_key(|tap| tap.abs_diff(riser)) {
            (farthest.min(riser)..farthest.max(riser)).for_each(|x| line(x, bottom + 1, '─'));
            for &tap in &taps {
                line(tap, bottom, '┬');
                line(tap, bottom + 1, if tap == farthest { first } else { '⊕' });
            }
            (middle..=bottom).for_each(|y| line(riser, y, if y == middle { corner } else { '│' }));
            line(riser, bottom + 1, turn);
            for &tap in taps.iter().filter(|&&tap| self.lettering.is_some() && tap != farthest) {
                pane.put(tap - 1, bottom + 1, "XOR", Tone::Inverse);
            }
        }
    }

    /// Names the bit that enters and the bit that leaves, if the margins can hold the words.
    fn ends(&self, step: &Step, middle: u16, pane: &mut Pane) {
        let Some(left) = self.left.checked_sub(8) else { return };
        let (register, state) = (step.world.register(), step.world.state());
        let entering =
            step.next.map(|next| next.get(register.entry(step.direction.time())).to_string());
        let entering = format!("in {}", entering.as_deref().unwrap_or("?"));
        let leaving =
            format!("out {}", state.get(register.entry(step.direction.opposite().time())));
        let (on_left, on_right, gap) = match step.direction {
            Direction::Right => (leaving, entering, 4),
            Direction::Left => (entering, leaving, 3),
        };
        pane.put(left, middle, &on_left, Tone::Strong);
        pane.put(self.right() + gap, middle, &on_right, Tone::Strong);
    }
}
