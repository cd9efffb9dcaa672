//! Berlekamp–Massey: the shortest register that gives some observed output.

use super::{Gate, Kind, Lfsr, Output, Polynomial, Setup, ShiftRegister, Word, WordWidth};

/// The shortest register that gives some output, and how far it can be trusted.
///
/// ```
/// use pitfall81::{Recovery, ShiftRegister};
///
/// let secret: ShiftRegister = "x^16+x^14+x^13+x^11+1 seed 0xACE1".parse()?;
/// let found = Recovery::of(secret.output().take(40))?;
/// assert_eq!((found.linear_complexity(), found.spare_bits()), (16, 8));
/// assert_eq!(found.register(), secret);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub(crate) lfsr: Lfsr,
    pub(crate) seed: Word,
    linear_complexity: u8,
    pub(crate) bits_seen: usize,
    spare_bits: usize,
    /// With XNOR, the search took in both gates, and the choice between them costs one bit.
    pub(crate) gates: Gate,
}

/// Why some bits reveal no register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecoverError {
    /// There are fewer than two.
    #[error("too few bits to be sure of anything: give twice as many as the register is wide")]
    TooFew,
    /// They are all 0.
    #[error("the bits are all 0, which every register gives from seed 0, so they reveal no taps")]
    AllZero,
    /// No register of up to 64 bits gets past this bit, counting from 1.
    #[error("no register of up to 64 bits fits: the last one fails at bit {0}, counting from 1")]
    NoFit(usize),
}

/// The algorithm's variables, once it has read a bit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub bits_read: usize,
    pub bit: u8,
    /// 1 if the register so far predicted the other bit.
    pub discrepancy: u8,
    pub length: usize,
    pub feedback: Polynomial,
    /// The polynomial from before the register last grew.
    pub fallback: Polynomial,
}

impl Recovery {
    /// Runs Berlekamp–Massey on the bits, oldest first.
    pub fn of(output: impl IntoIterator<Item = bool>) -> Result<Self, RecoverError> {
        recover(&Vec::from_iter(output.into_iter().map(u8::from)), Kind::PLAIN)
    }

    /// A Fibonacci register that shifts left, in the state whose output starts with the bits.
    pub fn register(self) -> ShiftRegister {
        ShiftRegister(Setup::plain(self.lfsr, self.seed))
    }

    /// The length of the shortest XOR register that fits. It may be 1, though a register has 2 cells.
    pub const fn linear_complexity(self) -> u8 {
        self.linear_complexity
    }

    /// How many bits checked the answer. Any bits at all fit a register about half as long as they
    /// are, so with few to spare the true register may well be longer.
    pub const fn spare_bits(self) -> usize {
        self.spare_bits
    }

    /// How many bits rule out every other register as narrow as this one.
    pub(crate) fn bits_needed(self) -> usize {
        2 * usize::from(self.lfsr.width().get()) + usize::from(self.gates == Gate::Xnor)
    }

    pub(crate) fn is_sure(self) -> bool {
        self.bits_seen >= self.bits_needed()
    }

    /// No register up to this width fits the bits and then goes on differently.
    pub(crate) fn sure_up_to(self) -> usize {
        (self.bits_seen + usize::from(self.lfsr.width().get())).saturating_sub(self.bits_needed())
    }
}

/// `output` holds one bit in each element, oldest first. The register is of the kind asked for,
/// but for a gate or an output with which the shortest one cannot give these bits.
pub(crate) fn recover(output: &[u8], kind: Kind) -> Result<Recovery, RecoverError> {
    let last = |bits: &[u8]| berlekamp_massey(bits).last();
    let direct = last(output).filter(|round| round.bits_read > 1).ok_or(RecoverError::TooFew)?;
    if direct.length == 0 {
        return Err(RecoverError::AllZero);
    }
    let gates = kind.gate;
    let fit = |round: Round, kind: Kind| {
        let width = WordWidth::new(round.length.max(2))?;
        let lfsr = kind.wired(width, round.feedback.reciprocal(width));
        Some(Recovery {
            lfsr,
            seed: lfsr.state_giving(output)?,
            linear_complexity: direct.length as u8,
            bits_seen: output.len(),
            spare_bits: output
                .len()
                .saturating_sub(2 * round.length + usize::from(gates == Gate::Xnor)),
            gates,
        })
    };
    let xor = Kind { gate: Gate::Xor, ..kind };
    let mut tries = vec![(direct, xor), (direct, Kind { output: Output::Leaving, ..xor })];
    if gates == Gate::Xnor {
        // XNOR adds 1 on each step, which cancels out of the changes from one bit to the next.
        let changes = Vec::from_iter(output.windows(2).map(|pair| pair[0] ^ pair[1]));
        let complement = Vec::from_iter(output.iter().map(|bit| bit ^ 1));
        let rounds = [complement, changes].into_iter().filter_map(|bits| last(&bits));
        tries.splice(..0, rounds.flat_map(|round| [(round, kind), (round, xor)]));
    }
    let fits = tries.into_iter().filter_map(|(round, kind)| fit(round, kind));
    fits.min_by_key(|found| (found.lfsr.width(), found.lfsr.kind.gate != gates)).ok_or_else(|| {
        let is_too_long = |round: &Round| round.length > WordWidth::MAX.get().into();
        RecoverError::NoFit(berlekamp_massey(output).find(is_too_long).unwrap_or(direct).bits_read)
    })
}

/// A round for each bit, until the register outgrows even an XNOR one of 64 bits.
pub(crate) fn berlekamp_massey(output: &[u8]) -> impl Iterator<Item = Round> {
    let (mut length, mut feedback, mut fallback) = (0, 1_u128, 1_u128);
    // The latest bits, and how many have been read since the register last grew.
    let (mut latest, mut age) = (0_u128, 0_u32);
    (1..).zip(output).map_while(move |(bits_read, &bit)| {
        if length > usize::from(WordWidth::MAX.get()) + 1 {
            return None;
        }
        (latest, age) = (latest << 1 | u128::from(bit), age + 1);
        let discrepancy = ((latest & feedback).count_ones() % 2) as u8;
        if discrepancy == 1 {
            let corrected = feedback ^ fallback.unbounded_shl(age);
            if bits_read > 2 * length {
                (length, fallback, age) = (bits_read - length, feedback, 0);
            }
            feedback = corrected;
        }
        let (feedback, fallback) = (Polynomial(feedback), Polynomial(fallback));
        Some(Round { bits_read, bit, discrepancy, length, feedback, fallback })
    })
}
