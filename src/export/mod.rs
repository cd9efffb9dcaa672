//! Tables, reports, text and pictures, written to any writer or safely to a file.

pub mod file;
mod png;
pub mod registers;
mod report;
pub mod rooms;
pub mod routes;
mod screen;
mod table;

pub use report::ReportFormat;
pub use screen::{ScreenFormat, write_screen};
pub use table::TableFormat;
