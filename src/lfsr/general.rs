//! Any register: shifting either way, in either form, with either gate, forwards or back.

use std::iter;

use itertools::Itertools;

use super::{Polynomial, Word, WordWidth, modulus::Modulus};
use crate::named::named;

named! {
    /// A way along the sequence of states.
    #[derive(Default)]
    pub(crate) enum Heading {
        Back = "back",
        #[default]
        Forwards = "forwards",
    }

    /// The way that the bits move on a step forwards.
    pub(crate) enum Shift {
        Left = "left",
        Right = "right",
    }

    pub(crate) enum Form {
        /// The sum of the tapped cells enters the end that the shift has emptied.
        Fibonacci = "fibonacci",
        /// After the shift, the tapped cells toggle if a 1 fell out.
        Galois = "galois",
    }

    pub(crate) enum Gate {
        Xor = "xor",
        /// Inverts a Fibonacci register's sum, or each gate between a Galois register's cells.
        Xnor = "xnor",
    }

    /// Which bit counts as a step's output.
    pub(crate) enum Output {
        Leaving = "leaving",
        Entering = "entering",
        NotLeaving = "not-leaving",
        NotEntering = "not-entering",
    }
}

/// All of a wiring but its taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kind {
    pub shift: Shift,
    pub form: Form,
    pub gate: Gate,
    pub output: Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lfsr {
    pub kind: Kind,
    /// The cells that are read, or toggled.
    pub taps: Word,
}

impl Output {
    pub const fn is_entering(self) -> bool {
        matches!(self, Self::Entering | Self::NotEntering)
    }

    /// 1 if the bit is inverted on its way out.
    pub const fn inversion(self) -> u8 {
        matches!(self, Self::NotLeaving | Self::NotEntering) as u8
    }
}

impl Kind {
    /// The kind of the public [`Register`](super::Register).
    pub const PLAIN: Self = Self {
        shift: Shift::Left,
        form: Form::Fibonacci,
        gate: Gate::Xor,
        output: Output::Leaving,
    };

    /// The register of this kind whose characteristic polynomial is x^width and these terms.
    pub fn wired(self, width: WordWidth, terms: Polynomial) -> Lfsr {
        Lfsr { kind: self, taps: self.in_term_order(Word::truncate(width, terms.0 as u64)) }
    }

    /// Swaps cells for the terms of the characteristic polynomial that they stand for, or back.
    pub fn in_term_order(self, cells: Word) -> Word {
        match (self.form, self.shift) {
            (Form::Fibonacci, Shift::Left) | (Form::Galois, Shift::Right) => cells.mirrored(),
            (Form::Fibonacci, Shift::Right) | (Form::Galois, Shift::Left) => cells,
        }
    }
}

impl Lfsr {
    pub const fn width(self) -> WordWidth {
        self.taps.width()
    }

    /// Its term x^j is the term `s[i+j]` of the output's recurrence.
    pub fn characteristic(self) -> Polynomial {
        Polynomial(1 << self.width().get() | u128::from(self.kind.in_term_order(self.taps).value()))
    }

    /// Its term x^k is the bit that was put out k steps ago.
    pub fn feedback(self) -> Polynomial {
        self.characteristic().reciprocal(self.width())
    }

    /// The register of another kind that has the same polynomials.
    pub fn twin(self, kind: Kind) -> Self {
        kind.wired(self.width(), self.characteristic())
    }

    /// The cell that a shift empties.
    pub const fn entry(self) -> u8 {
        self.width().top() - self.exit()
    }

    /// The cell whose bit falls out.
    pub const fn exit(self) -> u8 {
        match self.kind.shift {
            Shift::Left => self.width().top(),
            Shift::Right => 0,
        }
    }

    /// The cell that must be tapped for every state to have one predecessor.
    pub const fn reversing_tap(self) -> u8 {
        match self.kind.form {
            Form::Fibonacci => self.exit(),
            Form::Galois => self.entry(),
        }
    }

    pub const fn is_reversible(self) -> bool {
        self.taps.has(self.reversing_tap())
    }

    pub fn next(self, state: Word) -> Word {
        let (bits, taps, entry) = (state.value(), self.taps.value(), 1 << self.entry());
        let shifted = match self.kind.shift {
            Shift::Left => bits << 1,
            Shift::Right => bits >> 1,
        };
        let (toggled, inverted) = match self.kind.form {
            Form::Fibonacci => (entry * u64::from((bits & taps).count_ones() % 2), entry),
            Form::Galois => (taps * u64::from(state.get(self.exit())), taps & !entry),
        };
        let inverted = if self.kind.gate == Gate::Xnor { inverted } else { 0 };
        Word::truncate(self.width(), shifted ^ toggled ^ inverted)
    }

    /// The state some steps later, which is this one plus the change that each step makes. The
    /// changes obey the characteristic polynomial, with either gate, so the first few stand for all.
    pub fn skip(self, state: Word, steps: u64) -> Word {
        let changes = self.states(state).map(Word::value).tuple_windows().map(|(a, b)| a ^ b);
        let needed = Polynomial(Modulus::new(self.characteristic()).sum_of_powers(steps).into());
        Word::truncate(self.width(), needed.pick(changes).fold(state.value(), |sum, by| sum ^ by))
    }

    /// The register whose steps go this way in time. Going back is going forwards in the one
    /// that shifts the other way and has the reciprocal polynomial.
    pub fn going(self, heading: Heading) -> Option<Self> {
        let mirrored = Kind { shift: self.kind.shift.next(), ..self.kind };
        match heading {
            Heading::Forwards => Some(self),
            Heading::Back => {
                self.is_reversible().then(|| mirrored.wired(self.width(), self.feedback()))
            }
        }
    }

    /// Another state with the same next state, which only a register with no way back has.
    pub fn colliding_state(self, state: Word) -> Option<Word> {
        let cancelling = match (self.kind.form, self.kind.shift) {
            (Form::Fibonacci, _) => 0,
            (Form::Galois, Shift::Left) => self.taps.value() >> 1,
            (Form::Galois, Shift::Right) => self.taps.value() << 1,
        };
        let other = Word::truncate(self.width(), state.flip(self.exit()).value() ^ cancelling);
        (!self.is_reversible()).then_some(other)
    }

    /// `seed`, then every state after it.
    pub fn states(self, seed: Word) -> impl Iterator<Item = Word> + Clone {
        iter::successors(Some(seed), move |&state| Some(self.next(state)))
    }

    /// The bit that the step from `state` puts in the cell that it empties.
    pub fn new_bit(self, state: Word) -> u8 {
        self.next(state).get(self.entry())
    }

    /// The bit that the step from `state` puts out.
    pub fn out(self, state: Word) -> u8 {
        let bit = if self.kind.output.is_entering() {
            self.new_bit(state)
        } else {
            state.get(self.exit())
        };
        bit ^ self.kind.output.inversion()
    }

    pub fn stream(self, seed: Word) -> impl Iterator<Item = u8> + Clone {
        self.states(seed).map(move |state| self.out(state))
    }

    /// Whether the output's recurrence ends in `^ 1`.
    pub fn inverts(self) -> bool {
        let has_odd_terms = self.characteristic().0.count_ones() % 2 == 1;
        self.gates_invert() != (has_odd_terms && self.kind.output.inversion() == 1)
    }

    /// Whether the recurrence of the bits that leave ends in `^ 1`, before any inverted output.
    pub fn gates_invert(self) -> bool {
        let bits = self.states(Word::truncate(self.width(), 0)).map(|state| state.get(self.exit()));
        self.characteristic().pick(bits).fold(0, |sum, bit| sum ^ bit) == 1
    }

    /// The state whose output starts with these bits, at least a width of them, if there is one.
    pub fn state_giving(self, output: &[u8]) -> Option<Word> {
        let cells = usize::from(self.width().get());
        // The cell k places from the exit decides the bit that leaves k steps on, and none before.
        let mut state = Word::truncate(self.width(), 0);
        for (step, &bit) in (0..).zip(output.get(..cells)?) {
            if self.states(state).nth(step.into())?.get(self.exit())
                != bit ^ self.kind.output.inversion()
            {
                state = state.flip(self.exit().abs_diff(step));
            }
        }
        if self.kind.output.is_entering() && self.kind.form == Form::Fibonacci {
            state = self.going(Heading::Back)?.states(state).nth(cells)?;
        }
        self.stream(state).zip(output).all(|(made, &seen)| made == seen).then_some(state)
    }
}
