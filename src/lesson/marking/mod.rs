//! Marking a reply. All of it is read as the one kind that the question takes, and only then are
//! two values compared. No word or sign is skipped.

mod expected;
mod reasons;
mod scheme;
mod spelling;

pub use expected::{Expected, Keyboard};
pub use scheme::{Marking, Scheme};
pub(super) use spelling::{folded, unspaced};
