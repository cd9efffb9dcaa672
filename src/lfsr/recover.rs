//! Berlekamp–Massey: the shortest register that gives some observed output.

use super::{Bits, Register, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recovery {
    pub register: Register,
    pub seed: Bits,
    /// No register up to this width fits the bits and then goes on differently.
    pub sure_up_to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecoverError {
    #[error("too few bits to be sure of anything: give twice as many as the register is wide")]
    TooFew,
    #[error("the bits are all 0, which every register gives from seed 0, so they reveal no taps")]
    AllZero,
    #[error("no register of up to 16 bits fits: the last one fails at bit {0}, counting from 1")]
    NoFit(usize),
}

impl Recovery {
    /// Whether the bits rule out every other register as narrow as this one.
    pub fn is_sure(self) -> bool {
        self.sure_up_to >= self.register.width().get().into()
    }
}

/// `output` holds one bit in each element, oldest first.
pub(crate) fn recover(output: &[u8]) -> Result<Recovery, RecoverError> {
    if output.len() < Width::MIN.get().into() {
        return Err(RecoverError::TooFew);
    }
    let (length, feedback) = berlekamp_massey(output)?;
    if length == 0 {
        return Err(RecoverError::AllZero);
    }
    let width = Width::new(length as u8).unwrap_or(Width::MIN);
    let cells = usize::from(width.get());
    let seed = output[..cells].iter().fold(0, |seed, &bit| seed << 1 | u32::from(bit));
    Ok(Recovery {
        register: Register::new(Bits::truncate(width, feedback >> 1)),
        seed: Bits::truncate(width, seed),
        sure_up_to: (output.len() - cells).min(Width::MAX.get().into()),
    })
}

/// The shortest register's length and feedback polynomial.
fn berlekamp_massey(output: &[u8]) -> Result<(usize, u32), RecoverError> {
    let (mut length, mut feedback) = (0, 1_u32);
    // The polynomial from before the register last grew, and the bits read since.
    let (mut fallback, mut age) = (1_u32, 0);
    let mut latest = 0_u32;
    for (index, &bit) in output.iter().enumerate() {
        latest = latest << 1 | u32::from(bit);
        age += 1;
        if (latest & feedback).count_ones().is_multiple_of(2) {
            continue;
        }
        let needed = length.max(index + 1 - length);
        if needed > Width::MAX.get().into() {
            return Err(RecoverError::NoFit(index + 1));
        }
        let corrected = feedback ^ fallback << age;
        if needed > length {
            (length, fallback, age) = (needed, feedback, 0);
        }
        feedback = corrected;
    }
    Ok((length, feedback))
}
