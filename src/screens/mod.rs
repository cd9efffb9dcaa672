//! Every screen that the program draws, with no terminal. Needs the `screens` feature.
//!
//! [`Options`] are the options of `pitfall81 show`. They give a [`Screen`] to print or to
//! snapshot, or a [`Browser`] to run in a program of your own. A [`SceneWidget`] is one room's art.
//!
//! ```
//! use pitfall81::screens::Options;
//!
//! let screen = Options::new().moves("D R").screen()?;
//! assert!(screen.to_string().contains("A brick wall blocks the way right."));
//! # Ok::<(), pitfall81::screens::OptionError>(())
//! ```

mod browser;
mod double_click;
mod keys;
mod options;
mod scene;
mod screen;
#[cfg(feature = "crossterm")]
mod terminal_events;
#[cfg(test)]
mod tests;

pub use browser::{Browser, Event};
pub use options::{Options, Part};
/// The version of ratatui that the widgets and buffers here belong to.
pub use ratatui;
pub use scene::SceneWidget;
pub use screen::Screen;

pub(crate) use options::parse_size;

pub use crate::{
    app::{Effect, Key, Motion, OptionError, Platform, View},
    art::{Charset, Depth, Theme},
    lesson::Keyboard,
    view::LargePrint,
};
