//! The public face of the general register.

use std::iter;

use super::{Factoring, Heading, Kind, Orbit, Polynomial, RecoverError, Setup, Word, recover};

/// Any linear feedback shift register of 2 to 64 bits, in some state.
///
/// It is read from a line of the settings that `pitfall81 lfsr` takes, and prints as one. The line
/// may name a book's convention, a form, a shift, a gate, a `width`, the taps and a `seed`.
/// Whatever it leaves out is as in Pitfall's register.
///
/// ```
/// use pitfall81::ShiftRegister;
///
/// let register: ShiftRegister = "paar x^3+x+1 seed 100".parse()?;
/// assert_eq!(Vec::from_iter(register.states().take(3)), [0b100, 0b010, 0b101]);
/// assert_eq!(register.forwards().back(), Some(register));
/// assert_eq!(register.period(), 7);
/// # Ok::<(), pitfall81::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShiftRegister(pub(crate) Setup);

impl ShiftRegister {
    /// The shortest XOR register whose output starts with these bits, found by Berlekamp–Massey.
    /// It is a Fibonacci register that shifts left. To be sure of one of n bits, give 2n.
    pub fn recover(output: impl IntoIterator<Item = bool>) -> Result<Self, RecoverError> {
        let found = recover(&Vec::from_iter(output.into_iter().map(u8::from)), Kind::PLAIN)?;
        Ok(Self(Setup::plain(found.lfsr, found.seed)))
    }

    /// How many cells it has.
    pub const fn width(self) -> u8 {
        self.0.lfsr.width().get()
    }

    /// Its cells as a number, with the leftmost as the top bit.
    pub const fn state(self) -> u64 {
        self.0.state.value()
    }

    /// The same wiring in another state, or `None` if that has too many bits.
    pub fn with_state(self, state: u64) -> Option<Self> {
        Some(Self(self.0.at(Word::new(self.0.lfsr.width(), state.into())?)))
    }

    /// The register one step later.
    #[must_use]
    pub fn forwards(self) -> Self {
        Self(self.0.at(self.0.lfsr.next(self.0.state)))
    }

    /// The register one step earlier, or `None` if its wiring loses a bit on each step.
    pub fn back(self) -> Option<Self> {
        Some(Self(self.0.at(self.0.lfsr.going(Heading::Back)?.next(self.0.state))))
    }

    /// This state, then every state after it, without end.
    pub fn states(self) -> impl Iterator<Item = u64> {
        self.0.lfsr.states(self.0.state).map(Word::value)
    }

    /// The bit that each step puts out, without end.
    pub fn output(self) -> impl Iterator<Item = bool> {
        self.0.lfsr.stream(self.0.state).map(|bit| bit == 1)
    }

    /// The length of the cycle that its state is on, or falls into.
    pub fn period(self) -> u64 {
        Orbit::of(self.0.lfsr, self.0.state).period
    }

    /// Its polynomial, as its convention writes it.
    pub fn polynomial(self) -> Polynomial {
        self.0.convention.polynomial(self.0.lfsr)
    }

    /// That polynomial's irreducible factors, smallest first, each as often as it divides it.
    pub fn factors(self) -> Vec<Polynomial> {
        let factors = Factoring::of(&self.0).factors.into_iter();
        factors.flat_map(|factor| iter::repeat_n(factor.base, factor.times.into())).collect()
    }
}
