//! The choices that make one variant differ from the next.

use itertools::Itertools;

/// The word that makes a class's sheets its own. With none, they are the sheets that anyone gets.
#[derive(Clone, Debug, Default)]
pub struct ClassWord(String);

impl ClassWord {
    /// Neither case nor spacing counts, since a teacher must type it again for the key.
    pub fn new(typed: &str) -> Self {
        Self(typed.to_lowercase().split_whitespace().join(" "))
    }

    /// Each question is moved on by its own amount, so a sheet matches no sheet of another class.
    pub(super) fn dealer(&self, variant: u32, question: &str) -> Dealer {
        Dealer(Dealer::new(variant).0 + u128::from(self.digest(question).unwrap_or(0)))
    }

    /// The sheets and their key both bear it, to show that they were made with the same word.
    pub(super) fn set_number(&self) -> Option<u64> {
        Some(100 + self.digest("set")? % 900)
    }

    /// FNV-1a, written out because no release of a crate may change a sheet.
    fn digest(&self, purpose: &str) -> Option<u64> {
        const BASIS: u64 = 0xCBF2_9CE4_8422_2325;
        const PRIME: u64 = 0x100_0000_01B3;
        let add = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(PRIME);
        (!self.0.is_empty()).then(|| self.0.bytes().chain(purpose.bytes()).fold(BASIS, add))
    }
}

/// Deals choices as the digits of one number in a mixed base.
///
/// That number is the variant times a constant that shares no factor with any count of choices,
/// so no two variants are dealt the same hand, and no release of a crate can change a sheet.
pub struct Dealer(u128);

impl Dealer {
    pub fn new(variant: u32) -> Self {
        Self((u128::from(variant) + 1) * 0x9E37_79B9_7F4A_7C1B)
    }

    pub fn deal<T>(&mut self, choices: impl Iterator<Item = T>) -> T {
        let mut choices = choices.collect_vec();
        let count = choices.len() as u128;
        let index = self.0 % count;
        self.0 /= count;
        choices.swap_remove(index as usize)
    }
}
