//! Exercises: a class set in HTML for the printer, or one sheet in Markdown.

mod class_set;
mod dealer;
mod diagram;
pub mod markdown;
mod topics;

pub use class_set::{ClassSet, Pages};
pub use topics::Topic;
