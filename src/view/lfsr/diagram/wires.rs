//! The feedback: its wires and gates, and the bits that leave and enter.

use std::iter;

use itertools::{Itertools, iproduct};

use super::cells::{Cells, rows};
use crate::{
    app::Figure,
    art::{Charset, Tone, font::Lettering},
    lfsr::{Form, Gate, Heading, Output, Shift},
    view::{
        lfsr::{Transition, digit},
        pane::Pane,
    },
};

struct Wires<'a> {
    step: &'a Transition<'a>,
    cells: &'a Cells,
    /// The rows of the cells' middle, of their lower edge, and of the wire under them.
    middle: u16,
    bottom: u16,
    wire: u16,
}

/// `top` is the row of the cells' upper edge. Gives the row after the wire.
pub fn draw(step: &Transition, cells: &Cells, top: u16, pane: &mut Pane) -> u16 {
    let height = rows(cells.lettering);
    let (middle, bottom) = (top + height.div_ceil(2), top + height + 1);
    let gates = rows(cells.gate_lettering);
    let wires = Wires { step, cells, middle, bottom, wire: bottom + gates / 2 + 1 };
    match (step.figure, step.lfsr.kind.form) {
        (Some(Figure::Shift), _) => wires.moves(pane),
        (_, Form::Fibonacci) => wires.fibonacci(pane),
        (_, Form::Galois) => wires.galois(pane),
    }
    wires.ends(pane);
    bottom + gates + 1
}

impl Wires<'_> {
    /// A pair: first for the side where bits leave, then for the side where they enter.
    fn exit_first<T>(&self, [left, right]: [T; 2]) -> [T; 2] {
        if self.step.lfsr.kind.shift == Shift::Left { [left, right] } else { [right, left] }
    }

    fn arrow(&self) -> char {
        self.exit_first(['←', '→'])[0]
    }

    /// The columns this far beyond the two ends.
    fn beyond(&self, columns: u16) -> [u16; 2] {
        self.exit_first([self.cells.left - columns, self.cells.right() + columns])
    }

    fn run(&self, from: u16, to: u16, pane: &mut Pane) {
        (from.min(to)..=from.max(to)).for_each(|x| pane.put_char(x, self.wire, '─', Tone::Normal));
    }

    /// Joins the wire to the cells' middle row, beyond one end.
    fn riser(&self, x: u16, pane: &mut Pane) {
        let [upper, lower] = if x < self.cells.left { ['┌', '└'] } else { ['┐', '┘'] };
        (self.middle..self.wire).for_each(|y| pane.put_char(x, y, '│', Tone::Normal));
        pane.put_char(x, self.middle, upper, Tone::Normal);
        pane.put_char(x, self.wire, lower, Tone::Normal);
    }

    fn gate(&self, x: u16, y: u16, gate: Gate, pane: &mut Pane) {
        let sign = if gate == Gate::Xor { "⊕" } else { "⊙" };
        let has_room =
            self.cells.pitch >= if self.step.lfsr.kind.form == Form::Galois { 8 } else { 4 };
        match (pane.look().charset, self.cells.gate_lettering) {
            (Charset::Ascii, _) if has_room => pane.put(x - 1, y, &gate.to_string(), Tone::Inverse),
            (_, Some(_)) => {
                // The sign's blank top and side would cut the wires.
                pane.large(x - 3, y - 2, sign, Lettering::Narrow, Tone::Strong);
                pane.put_char(x, y - 2, '█', Tone::Strong);
                pane.put(x + 4, y, "─", Tone::Normal)
            }
            _ => pane.put(x, y, sign, Tone::Strong),
        };
    }

    /// In place of the wires, an arrow from each cell to where its bit goes.
    fn moves(&self, pane: &mut Pane) {
        let lfsr = self.step.lfsr;
        let columns = lfsr.width().cells().map(|cell| self.cells.centre(cell));
        for (left, right) in columns.tuple_windows() {
            let [to, from] = self.exit_first([left, right]);
            let [[head, corner], _] = self.exit_first([['┌', '┘'], ['┐', '└']]);
            let foot = if from > to { from - 1 } else { from + 1 };
            self.run(foot, to, pane);
            pane.put_char(foot, self.wire, corner, Tone::Normal);
            pane.put_char(foot, self.bottom, '┬', Tone::Normal);
            (self.bottom + 1..self.wire).for_each(|y| pane.put_char(foot, y, '│', Tone::Normal));
            let below = self.wire + 1..self.bottom + rows(self.cells.gate_lettering) + 1;
            pane.put_char(to, self.wire, if below.is_empty() { '↓' } else { head }, Tone::Normal);
            below.for_each(|y| pane.put_char(to, y, '↓', Tone::Normal));
        }
    }

    /// The taps drop to a chain of gates. With XNOR, only the last one inverts.
    fn fibonacci(&self, pane: &mut Pane) {
        let (lfsr, [_, riser]) = (self.step.lfsr, self.beyond(2));
        let mut taps: Vec<u16> = lfsr.taps.ones().map(|cell| self.cells.centre(cell)).collect();
        taps.sort_by_key(|tap| tap.abs_diff(riser));
        for (&tap, y) in iproduct!(&taps, self.bottom..self.wire) {
            pane.put_char(tap, y, if y == self.bottom { '┬' } else { '│' }, Tone::Normal);
        }
        let Some(farthest) = taps.pop() else { return };
        self.run(farthest, riser, pane);
        self.riser(riser, pane);
        pane.put_char(farthest, self.wire, self.exit_first(['└', '┘'])[0], Tone::Normal);
        let gates = [lfsr.kind.gate].into_iter().chain(iter::repeat(Gate::Xor));
        taps.iter().zip(gates).for_each(|(&tap, gate)| self.gate(tap, self.wire, gate, pane));
        if taps.is_empty() && lfsr.kind.gate == Gate::Xnor {
            self.gate(farthest.midpoint(riser), self.wire, Gate::Xnor, pane);
        }
    }

    /// The bit that falls out runs back under the cells, and up to a gate before each tapped one.
    fn galois(&self, pane: &mut Pane) {
        let (lfsr, [exit, entry]) = (self.step.lfsr, self.beyond(2));
        let gap = self.cells.sides(0)[0] - self.cells.sides(1)[1];
        let before = |cell: u8| {
            let [left, right] = self.cells.sides(cell);
            self.exit_first([left.saturating_sub(gap / 2), right + gap / 2])[1]
        };
        let inner = || lfsr.width().cells().filter(|&cell| cell != lfsr.entry());
        if gap > 0 {
            for cell in inner() {
                pane.put_char(before(cell), self.middle, self.arrow(), Tone::Normal);
            }
        }
        let gates = || inner().filter(|&cell| lfsr.taps.has(cell)).map(before);
        let ends = gates().chain(lfsr.is_reversible().then_some(entry));
        let Some(farthest) = ends.max_by_key(|x| x.abs_diff(exit)) else { return };
        self.run(exit, farthest, pane);
        self.riser(exit, pane);
        if lfsr.is_reversible() {
            self.riser(entry, pane);
        }
        for x in gates() {
            let foot = if x == farthest { self.exit_first(['└', '┘'])[1] } else { '┴' };
            (self.middle..self.wire).for_each(|y| pane.put_char(x, y, '│', Tone::Normal));
            pane.put_char(x, self.bottom, if gap == 0 { '┼' } else { '↑' }, Tone::Normal);
            pane.put_char(x, self.wire, foot, Tone::Normal);
            self.gate(x, self.middle, lfsr.kind.gate, pane);
        }
    }

    /// Names the bit that leaves and the bit that enters, if the margins can hold the words.
    fn ends(&self, pane: &mut Pane) {
        let lfsr = self.step.lfsr;
        self.beyond(1)
            .into_iter()
            .for_each(|x| pane.put_char(x, self.middle, self.arrow(), Tone::Normal));
        let Some(left) = self.cells.left.checked_sub(8) else { return };
        let [exit, entry] = self.exit_first([left, self.cells.right() + 4]);
        let entering = self.step.next.and(self.step.next_bit(lfsr.entry()));
        pane.put(entry, self.middle, &format!("in {}", digit(entering)), Tone::Strong);
        // Only a step forwards has an output. Going back, it is just the bit that falls out.
        let output =
            if self.step.heading == Heading::Forwards { lfsr.kind.output } else { Output::Leaving };
        let (x, y, bit) = if output.is_entering() {
            (entry, self.middle + 1, entering)
        } else {
            (exit, self.middle, self.step.bit(lfsr.exit()))
        };
        pane.put(
            x,
            y,
            &format!("out {}", digit(bit.map(|bit| bit ^ output.inversion()))),
            Tone::Strong,
        );
        if output.inversion() == 1 {
            pane.put(x, y + 1, "(NOT)", Tone::Faint);
        }
    }
}
