//! What the system and the environment say about the terminal.

use std::{
    env,
    io::{self, IsTerminal},
};

use ratatui::layout::Rect;

use crate::{
    art::{Charset, Depth, Look},
    view::USUAL,
};

pub fn can_draw() -> bool {
    io::stdout().is_terminal() && !is_named("dumb")
}

/// The nearest look that the terminal can show.
pub fn fit(mut look: Look) -> Look {
    // The Linux console's fonts lack the 2x2 blocks.
    if is_named("linux") || !takes_utf8() {
        look.charset = Charset::Ascii;
    }
    // GNU screen passes on COLORTERM, but takes a 24-bit colour for some other attributes.
    if look.depth == Depth::Rgb && is_gnu_screen() {
        look.depth = Depth::Indexed;
    }
    look
}

/// A serial line has no size of its own.
pub(super) fn window() -> Rect {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let side = |reported: u16, name: &str, usual: u16| {
        if reported > 0 {
            return reported;
        }
        let stated = variable(name).and_then(|text| text.parse().ok());
        stated.filter(|&cells| cells > 0).unwrap_or(usual)
    };
    Rect::new(0, 0, side(columns, "COLUMNS", USUAL.width), side(rows, "LINES", USUAL.height))
}

pub(super) fn is_xterm() -> bool {
    variable("XTERM_VERSION").is_some()
}

/// If the locale names no encoding, as in a container or `en_IN`, the terminal almost surely does.
fn takes_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
    let names_another = locale.contains(['.', '@']) || ["C", "POSIX"].contains(&locale.as_str());
    !cfg!(unix) || !names_another || locale.to_lowercase().replace('-', "").contains("utf8")
}

/// tmux may also call itself `screen`.
fn is_gnu_screen() -> bool {
    let says_so = variable("TERM").is_some_and(|name| name.starts_with("screen"));
    variable("STY").is_some() || (says_so && variable("TMUX").is_none())
}

fn is_named(name: &str) -> bool {
    variable("TERM").as_deref() == Some(name)
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}
