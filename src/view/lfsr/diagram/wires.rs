//! What joins the state before a step to the state after it: the shift, and the feedback.

use std::iter;

use itertools::{Itertools, iproduct};

use super::cells::Cells;
use crate::{
    art::{Charset, Tone},
    lesson::Figure,
    lfsr::{Form, Gate, Shift},
    view::{
        lfsr::Transition,
        pane::{Pane, fitting, width_of},
    },
};

struct Wires<'a> {
    step: &'a Transition<'a>,
    cells: &'a Cells,
}

pub fn draw(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let wires = Wires { step, cells };
    match (step.figure, step.lfsr.kind.form) {
        (Some(Figure::Shift), _) => wires.shift(pane),
        (_, Form::Fibonacci) => {
            wires.shift(pane);
            wires.fibonacci(pane);
        }
        (_, Form::Galois) => wires.galois(pane),
    }
}

impl Wires<'_> {
    /// The first if the bits shift left, and the second if they shift right.
    fn either<T>(&self, left: T, right: T) -> T {
        if self.step.lfsr.kind.shift == Shift::Left { left } else { right }
    }

    /// The column of the slanting line from a cell, in one of the shift's rows.
    fn slant(&self, cell: u8, y: u16) -> u16 {
        let Cells { pitch, shift, .. } = *self.cells;
        let along = (pitch - shift.height).div_ceil(2) + y - shift.y;
        let centre = self.cells.centre(cell);
        self.either(centre.saturating_sub(along), centre + along)
    }

    /// A line from each cell to the one where its bit goes. The first of them leads nowhere.
    fn shift(&self, pane: &mut Pane) {
        let (rows, exit) = (self.cells.shift, self.step.lfsr.exit());
        if rows.is_empty() {
            return;
        }
        let last = rows.bottom() - 1;
        for (cell, y) in iproduct!(self.cells.width.cells(), rows.top()..=last) {
            let line =
                if y == last { self.either('↙', '↘') } else { self.either('╱', '╲') };
            pane.put_char(self.slant(cell, y), y, line, Tone::Faint);
        }
        let (words, tip) = (["falls out", "out"], self.slant(exit, last));
        let words = fitting(&words, self.either(tip, pane.width() - tip - 1).saturating_sub(1));
        let x = self.either(tip.saturating_sub(width_of(words) + 1), tip + 2);
        pane.put(x, last, words, Tone::Normal);
    }

    /// The taps rise to a chain of gates, and its wire runs round to the new bit. With XNOR, only
    /// the last gate inverts.
    fn fibonacci(&self, pane: &mut Pane) {
        let (lfsr, cells, y) = (self.step.lfsr, self.cells, self.cells.wire.y);
        let side = self.either(cells.right() + 2, cells.left.saturating_sub(2));
        let mut taps: Vec<u16> = lfsr.taps.ones().map(|cell| cells.centre(cell)).collect();
        taps.sort_by_key(|tap| tap.abs_diff(side));
        for (&x, y) in iproduct!(&taps, y + 1..=cells.before.y) {
            pane.put_char(x, y, if y == cells.before.y { '┴' } else { '│' }, Tone::Normal);
        }
        let Some(farthest) = taps.pop() else { return };
        run(farthest, side, y, pane);
        pane.put_char(farthest, y, self.either('┌', '┐'), Tone::Normal);
        let gates = [lfsr.kind.gate].into_iter().chain(iter::repeat(Gate::Xor));
        taps.iter().zip(gates).for_each(|(&x, gate)| self.gate(x, y, gate, pane));
        if taps.is_empty() && lfsr.kind.gate == Gate::Xnor {
            self.gate(farthest.midpoint(side), y, Gate::Xnor, pane);
        }

        let (_, end) =
            cells.digit_rows(if cells.after.is_empty() { cells.before } else { cells.after });
        pane.put_char(side, y, self.either('┐', '┌'), Tone::Normal);
        (y + 1..end).for_each(|y| pane.put_char(side, y, '│', Tone::Normal));
        pane.put(side - self.either(1, 0), end, self.either("←┘", "└→"), Tone::Normal);
        if !cells.sum.is_empty() {
            self.sum(pane);
        }
    }

    /// Each tap's bit over its own wire, and then what they make.
    fn sum(&self, pane: &mut Pane) {
        let (step, cells, y) = (self.step, self.cells, self.cells.sum.y);
        let taps =
            step.lfsr.taps.ones().map(|cell| (cells.centre(cell), step.setup.state.get(cell)));
        let taps = taps.collect_vec();
        taps.iter().for_each(|&(x, bit)| _ = pane.put(x, y, &bit.to_string(), Tone::Strong));
        for ((left, _), (right, _)) in taps.iter().tuple_windows() {
            pane.put_char(left.midpoint(*right), y, '+', Tone::Normal);
        }
        let (x, value) = (taps[taps.len() - 1].0 + 2, step.lfsr.new_bit(step.setup.state));
        let results = [
            format!("is {}, so {value}", step.parity()),
            format!("→ {value}"),
            format!("→{value}"),
        ];
        pane.put(x, y, fitting(&results, pane.width() - x), Tone::Strong);
    }

    /// The bit that falls out runs back across the other lines, to a gate on each that is tapped.
    fn galois(&self, pane: &mut Pane) {
        let (lfsr, cells) = (self.step.lfsr, self.cells);
        let y = cells.shift.y + (cells.shift.height - 1) / 2;
        let source = |cell: u8| self.either(cell.wrapping_sub(1), cell + 1);
        let gated = lfsr.taps.ones().filter(|&cell| cell != lfsr.entry());
        let gates: Vec<u16> = gated.map(|cell| self.slant(source(cell), y)).collect();
        let (start, entry) = (self.slant(lfsr.exit(), y), cells.centre(lfsr.entry()));
        let ends = gates.iter().copied().chain(lfsr.is_reversible().then_some(entry));
        if let Some(farthest) = ends.max_by_key(|x| x.abs_diff(start)) {
            run(start, farthest, y, pane);
        }
        self.shift(pane);
        gates.iter().for_each(|&x| self.gate(x, y, lfsr.kind.gate, pane));
        if lfsr.is_reversible() {
            (y..cells.shift.bottom()).for_each(|y| pane.put_char(entry, y, '│', Tone::Normal));
            pane.put_char(entry, y, self.either('┐', '┌'), Tone::Normal);
            pane.put_char(entry, cells.shift.bottom() - 1, '↓', Tone::Normal);
        }
    }

    fn gate(&self, x: u16, y: u16, gate: Gate, pane: &mut Pane) {
        if pane.look().charset == Charset::Ascii && gate == Gate::Xor && self.cells.pitch > 3 {
            pane.put(x - 1, y, "XOR", Tone::Inverse);
        } else {
            pane.put_char(x, y, gate.sign(), Tone::Strong);
        }
    }
}

fn run(from: u16, to: u16, y: u16, pane: &mut Pane) {
    (from.min(to)..=from.max(to)).for_each(|x| pane.put_char(x, y, '─', Tone::Normal));
}
