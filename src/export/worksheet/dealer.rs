//! The choices that make one variant differ from the next.

use itertools::Itertools;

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
