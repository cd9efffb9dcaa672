//! Tables, reports, text and pictures, written to any writer or safely to a file.

#[cfg(feature = "cli")]
pub mod file;
#[cfg(feature = "cli")]
mod png;
#[cfg(feature = "cli")]
pub mod registers;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
pub mod rooms;
#[cfg(feature = "cli")]
pub mod routes;
#[cfg(feature = "cli")]
mod screen;
mod svg;
#[cfg(feature = "cli")]
mod table;
pub mod worksheet;

#[cfg(feature = "cli")]
pub use report::ReportFormat;
#[cfg(feature = "cli")]
pub use screen::{ScreenFormat, write_screen};
#[cfg(feature = "cli")]
pub use table::TableFormat;
