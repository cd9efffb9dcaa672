//! The options of `show`, and the browser or the screen that they make.

use ratatui::layout::Size;

use super::{Browser, Screen};
use crate::{
    app::{App, Effect, Motion, Slider, View},
    art::{Charset, Depth, Look, Scene, Theme},
    notation::{MovesText, ParseError, parse_jungle, printable},
    view,
};

const LARGEST: Size = Size::new(500, 200);

/// The options of `pitfall81 show`, under the same names, and with text in the same notation.
/// Nothing here depends on the environment.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    room: Option<String>,
    moves: String,
    taps: Option<String>,
    view: View,
    look: Look,
    motion: Motion,
    keys: String,
    size: Option<Size>,
    part: Part,
}

/// How much of the browser a [`Screen`] holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// All of it.
    #[default]
    Whole,
    /// The art alone, as `--scene` draws it.
    Scene,
    /// The art without Harry, as `--scene --no-harry` draws it.
    RoomAlone,
}

/// Why some [`Options`] make no screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// An option's text could not be read.
    #[error("--{option}: {error}")]
    Invalid {
        /// Its name, such as `moves`.
        option: &'static str,
        /// What is wrong, and where.
        error: ParseError,
    },
    /// This word of the keys asks for something that only a host can do.
    #[error("--keys: {0} would quit, suspend or save, and show only draws")]
    NeedsHost(String),
}

impl Options {
    /// Room 1 of the game's jungle, at 80×24 in the `zx81` theme.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts in this ROOM: a number, or a byte such as `"0xC4"`.
    pub fn room(self, room: impl ToString) -> Self {
        Self { room: Some(room.to_string()), ..self }
    }

    /// Makes these MOVES first. The text of a saved run will do.
    pub fn moves(self, moves: impl ToString) -> Self {
        Self { moves: moves.to_string(), ..self }
    }

    /// Uses these TAPS.
    pub fn taps(self, taps: impl ToString) -> Self {
        Self { taps: Some(taps.to_string()), ..self }
    }

    /// Opens this view.
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// Sets the colours to draw in.
    pub fn theme(self, theme: Theme) -> Self {
        Self { look: Look { theme, ..self.look }, ..self }
    }

    /// Sets the characters to draw with.
    pub fn charset(self, charset: Charset) -> Self {
        Self { look: Look { charset, ..self.look }, ..self }
    }

    /// Sets the colours that the output can take.
    pub fn depth(self, depth: Depth) -> Self {
        Self { look: Look { depth, ..self.look }, ..self }
    }

    /// Sets whether a [`Browser`] slides from room to room.
    pub fn motion(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    /// Presses these KEYS after the moves: `"Tab p 89 Enter"`.
    pub fn keys(self, keys: impl ToString) -> Self {
        Self { keys: keys.to_string(), ..self }
    }

    /// Sets the window's size, from 1×1 to 500×200.
    pub fn size(self, columns: u16, rows: u16) -> Self {
        Self { size: Some(Size::new(columns, rows)), ..self }
    }

    /// Sets how much [`screen`](Self::screen) draws.
    pub fn part(self, part: Part) -> Self {
        Self { part, ..self }
    }

    /// The browser, once it has made the moves and taken the keys.
    pub fn browser(&self) -> Result<Browser, OptionError> {
        let size = checked(self.size.unwrap_or(view::SMALLEST)).map_err(blame("size"))?;
        let mut browser = Browser { app: self.app()?, size };
        for word in self.keys.split_whitespace() {
            let effects = browser.take_word(word).map_err(blame("keys"))?;
            if effects.iter().any(|effect| *effect != Effect::Redraw) {
                return Err(OptionError::NeedsHost(printable(word)));
            }
        }
        browser.app.slider = Slider::new(self.motion);
        Ok(browser)
    }

    /// What `show` prints.
    pub fn screen(&self) -> Result<Screen, OptionError> {
        let browser = self.browser()?;
        let app = &browser.app;
        let scene = match self.part {
            Part::Whole => return Ok(browser.screen()),
            Part::Scene => app.scene(),
            Part::RoomAlone => Scene::empty(app.walk().room()),
        };
        Ok(view::scene(&scene, app.look, view::scene_size(browser.size)).into())
    }

    fn app(&self) -> Result<App, OptionError> {
        let text = MovesText::new(&self.moves).map_err(blame("moves"))?;
        let jungle = self.taps.as_deref().map(parse_jungle).transpose().map_err(blame("taps"))?;
        let blamed = if self.room.is_some() { "room" } else { "taps" };
        let start = text.start(jungle, self.room.as_deref()).map_err(blame(blamed))?;
        let mut app = App::new(start, self.view, self.look);
        app.play(&text.moves(start).map_err(blame("moves"))?.steps, &text);
        Ok(app)
    }
}

fn blame(option: &'static str) -> impl Fn(ParseError) -> OptionError {
    move |error| OptionError::Invalid { option, error }
}

pub fn parse_size(typed: &str) -> Result<Size, ParseError> {
    let (columns, rows) = typed.split_once(['x', 'X', '×']).unwrap_or_default();
    let side = |text: &str| text.trim().parse().unwrap_or(0);
    checked(Size::new(side(columns), side(rows)))
}

fn checked(size: Size) -> Result<Size, ParseError> {
    let fits =
        (1..=LARGEST.width).contains(&size.width) && (1..=LARGEST.height).contains(&size.height);
    let advice = format!("give columns and rows such as 80x24, from 1x1 to {LARGEST}");
    fits.then_some(size).ok_or(ParseError::out_of_range(advice))
}
