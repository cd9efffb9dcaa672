//! The public face of the general register.

use std::iter;

use super::{
    Factoring, Heading, Kind, Lfsr, Orbit, Polynomial, RecoverError, Recovery, Register, Setup,
    Word, WordWidth,
};

/// Any linear feedback shift register of 2 to 64 bits, in some state.
///
/// ```
/// use pitfall81::ShiftRegister;
///
/// let mut register = ShiftRegister::new(8, 0b1011_1000).unwrap().with_state(0xC4).unwrap();
/// assert!(register.is_maximal());
/// assert_eq!(register.skip(255), register);
/// assert_eq!(register.next_byte(), 0xC4);
/// assert_eq!(register.state(), 0xB8);
/// ```
///
/// # Text
///
/// Every other kind is read from a line of the settings that `pitfall81 lfsr` takes, and any
/// register prints as such a line. What the line leaves out is as its convention says.
///
/// | setting | written as |
/// |---|---|
/// | convention | one of the names below; `pitfall` if there is none |
/// | taps | a polynomial `x^4+x+1`, a list `7,5,4,3`, a mask `0xB8` or a recurrence |
/// | width | `width 16`, where the taps do not give it |
/// | state | `seed 0xACE1`, or every cell from the left: `seed 100` |
/// | form | `fibonacci` or `galois` |
/// | shift | `left` or `right`: the way that the bits move |
/// | gate | `xor` or `xnor` |
/// | output | `emit` and `leaving`, `entering`, `not-leaving` or `not-entering` |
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
///
/// # Conventions
///
/// Books mean different registers by one polynomial. Unless the table says otherwise, the form is
/// Fibonacci, the gate is XOR, and the output is the bit that leaves.
///
/// | convention | shifts | its polynomial | a list of taps names |
/// |---|---|---|---|
/// | `pitfall` | left | feedback | cells, from 0 at the right |
/// | `code` | left | feedback | the cells that are read or toggled, whatever the shift and form |
/// | `paar` | right | characteristic | exponents |
/// | `handbook`, `wikipedia` | right | feedback | exponents |
/// | `xilinx` | left, with XNOR | feedback | exponents |
/// | `princeton`, `princeton-old` | left, and puts out what enters | feedback | places in the seed, from 1 or from 0 |
/// | `scrambler` | left, in Galois form | characteristic | exponents |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShiftRegister(pub(crate) Setup);

impl ShiftRegister {
    /// A register in state 1 that shifts left, and feeds bit 0 the XOR of the cells where `taps`
    /// has a 1. `None` if the width is not 2 to 64, or the taps do not fit it.
    pub fn new(width: u8, taps: u64) -> Option<Self> {
        let taps = Word::new(WordWidth::new(width)?, taps.into())?;
        Some(Self::in_state_one(Lfsr { kind: Kind::PLAIN, taps }))
    }

    /// The shortest XOR register whose output starts with these bits. To be sure of one of n bits,
    /// give 2n. Fewer bits also give a register, and [`Recovery`] says how well it was checked.
    pub fn recover(output: impl IntoIterator<Item = bool>) -> Result<Self, RecoverError> {
        Recovery::of(output).map(Recovery::register)
    }

    /// How many cells it has.
    pub const fn width(self) -> u8 {
        self.0.lfsr.width().get()
    }

    /// A 1 for each cell that is read, or in Galois form toggled, with the leftmost as the top bit.
    pub const fn taps(self) -> u64 {
        self.0.lfsr.taps.value()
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
        Self(self.0.stepped())
    }

    /// The register one step earlier, or `None` if its wiring loses a bit on each step.
    pub fn back(self) -> Option<Self> {
        Some(Self(self.0.at(self.0.lfsr.going(Heading::Back)?.next(self.0.state))))
    }

    /// The register this many steps later. The time grows with the logarithm of `steps`.
    #[must_use]
    pub fn skip(self, steps: u64) -> Self {
        Self(self.0.at(self.0.lfsr.skip(self.0.state, steps)))
    }

    /// The register this many steps earlier, or `None` if its wiring loses a bit on each step.
    pub fn skip_back(self, steps: u64) -> Option<Self> {
        Some(Self(self.0.at(self.0.lfsr.going(Heading::Back)?.skip(self.0.state, steps))))
    }

    /// Takes one step, and gives the bit that it puts out.
    pub fn next_bit(&mut self) -> bool {
        let bit = self.0.lfsr.out(self.0.state);
        *self = self.forwards();
        bit == 1
    }

    /// Takes eight steps, and gives their bits with the first on top. For a standard that puts
    /// the first bit lowest, call [`u8::reverse_bits`] on the result.
    pub fn next_byte(&mut self) -> u8 {
        (0..u8::BITS).fold(0, |byte, _| byte << 1 | u8::from(self.next_bit()))
    }

    /// This state, then every state after it, without end.
    pub fn states(self) -> impl Iterator<Item = u64> + Clone {
        self.0.lfsr.states(self.0.state).map(Word::value)
    }

    /// The bit that each step puts out, without end.
    pub fn output(self) -> impl Iterator<Item = bool> + Clone {
        self.0.lfsr.stream(self.0.state).map(|bit| bit == 1)
    }

    /// The length of the cycle that its state is on, or falls into.
    pub fn period(self) -> u64 {
        Orbit::of(self.0.lfsr, self.0.state).period
    }

    /// Whether its wiring has a cycle through every state but one.
    pub fn is_maximal(self) -> bool {
        self.0.lfsr.is_maximal()
    }

    /// The polynomial whose term x^k is the bit that was put out k steps ago.
    pub fn feedback_polynomial(self) -> Polynomial {
        self.0.lfsr.feedback()
    }

    /// The polynomial whose term x^k is `s[i+k]` in the output's recurrence.
    pub fn characteristic_polynomial(self) -> Polynomial {
        self.0.lfsr.characteristic()
    }

    /// Whichever of those two its convention writes.
    pub fn polynomial(self) -> Polynomial {
        self.0.convention.polynomial(self.0.lfsr)
    }

    /// That polynomial's irreducible factors, smallest first, each as often as it divides it.
    pub fn factors(self) -> Vec<Polynomial> {
        let factors = Factoring::of(&self.0).factors.into_iter();
        factors.flat_map(|factor| iter::repeat_n(factor.base, factor.times.into())).collect()
    }

    fn in_state_one(lfsr: Lfsr) -> Self {
        Self(Setup::plain(lfsr, Word::truncate(lfsr.width(), 1)))
    }
}

/// The same wiring, in state 1.
impl From<Register> for ShiftRegister {
    fn from(register: Register) -> Self {
        Self::in_state_one(register.into())
    }
}
