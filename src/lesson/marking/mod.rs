//! Marking a reply.

mod expected;
mod reasons;
mod scheme;
mod sentence;
mod tokens;
mod values;

pub use expected::Expected;
pub use scheme::{Marking, Scheme};
pub use tokens::folded;
