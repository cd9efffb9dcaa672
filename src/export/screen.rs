//! A drawn screen as text, ANSI, PNG or SVG.

use std::io::{self, Write};

use super::{png, svg};
use crate::{art::picture::Picture, screens::Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenFormat {
    Text,
    Ansi,
    Png,
    Svg,
}

pub fn write_screen(screen: &Screen, format: ScreenFormat, out: &mut dyn Write) -> io::Result<()> {
    match format {
        ScreenFormat::Text => write!(out, "{screen}"),
        ScreenFormat::Ansi => out.write_all(screen.ansi().as_bytes()),
        ScreenFormat::Png => png::write(&Picture::of(screen.buffer()), out),
        ScreenFormat::Svg => svg::write(&Picture::of(screen.buffer()), out),
    }
}
