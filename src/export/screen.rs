//! A drawn screen as text, ANSI, PNG or SVG.

use std::io::{self, Write};

use super::png;
use crate::{
    art::{picture::Picture, svg::Svg},
    named::named,
    screens::Screen,
};

named! {
    pub enum ScreenFormat {
        Text = "text",
        Ansi = "ansi",
        Png = "png",
        Svg = "svg",
    }
}

pub fn write_screen(screen: &Screen, format: ScreenFormat, out: &mut dyn Write) -> io::Result<()> {
    match format {
        ScreenFormat::Text => write!(out, "{screen}"),
        ScreenFormat::Ansi => out.write_all(screen.ansi().as_bytes()),
        ScreenFormat::Png => png::write(&Picture::of(screen.buffer()), out),
        ScreenFormat::Svg => writeln!(out, "{}", Svg(Picture::of(screen.buffer()))),
    }
}
