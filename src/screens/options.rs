//! The options of `show`, and the browser or the screen that they make.

use ratatui::layout::Size;

use super::{Browser, Screen};
use crate::{
    app::{App, Effect, Motion, Slider, View},
    art::{Charset, Depth, Look, Scene, Theme},
    notation::{
        Misread, MovesText, ParseError, Reading, Setting, Settings, parse_choice, printable,
    },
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
    register: Settings,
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
    #[error("--keys: {0} would quit, suspend or save, which only a person at the browser can")]
    NeedsHost(String),
    /// No option has this name.
    #[error("--{0} is not an option")]
    Unknown(String),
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
        self.setting(Setting::Taps, taps)
    }

    /// Reads the taps and the seed as this book does: `"paar"`, `"xilinx"`. A register that makes
    /// no jungle needs [`View::Lfsr`].
    pub fn convention(self, name: impl ToString) -> Self {
        self.setting(Setting::Convention, name)
    }

    /// Sets the register's width, from 2 to 64 bits.
    pub fn width(self, bits: impl ToString) -> Self {
        self.setting(Setting::Width, bits)
    }

    /// Sets the register's first state.
    pub fn seed(self, seed: impl ToString) -> Self {
        self.setting(Setting::Seed, seed)
    }

    /// Sets the register's form: `"fibonacci"` or `"galois"`.
    pub fn form(self, form: impl ToString) -> Self {
        self.setting(Setting::Form, form)
    }

    /// Sets the way that the bits move: `"left"` or `"right"`.
    pub fn shift(self, way: impl ToString) -> Self {
        self.setting(Setting::Shift, way)
    }

    /// Sets the kind of gate: `"xor"` or `"xnor"`.
    pub fn gate(self, gate: impl ToString) -> Self {
        self.setting(Setting::Gate, gate)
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

    /// Sets an option by its name on the command line, without the dashes. `ascii` and `no-motion`
    /// are on unless their value is `0` or `false`.
    pub fn set(self, name: &str, value: &str) -> Result<Self, OptionError> {
        let is_on = !matches!(value, "0" | "false");
        Ok(match name {
            "room" => self.room(value),
            "moves" => self.moves(value),
            "keys" => self.keys(value),
            "view" => self.view(parse_choice(value, View::CHOICES).map_err(blame("view"))?),
            "theme" => self.theme(parse_choice(value, Theme::NAMES).map_err(blame("theme"))?),
            "ascii" => self.charset(if is_on { Charset::Ascii } else { Charset::Unicode }),
            "no-motion" => self.motion(if is_on { Motion::Still } else { Motion::Slide }),
            "size" => Self { size: Some(parse_size(value).map_err(blame("size"))?), ..self },
            _ => {
                let unknown = || OptionError::Unknown(printable(name).chars().take(40).collect());
                self.setting(Setting::named(name).ok_or_else(unknown)?, value)
            }
        })
    }

    /// The browser, once it has made the moves and taken the keys.
    pub fn browser(&self) -> Result<Browser, OptionError> {
        let size = checked(self.size.unwrap_or(view::USUAL)).map_err(blame("size"))?;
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

    pub(crate) fn register(self, register: Settings) -> Self {
        Self { register, ..self }
    }

    fn setting(self, setting: Setting, value: impl ToString) -> Self {
        Self { register: self.register.with(setting, value), ..self }
    }

    fn app(&self) -> Result<App, OptionError> {
        let text = MovesText::new(&self.moves).map_err(blame("moves"))?;
        let misread = |Misread { setting, error }| blame(setting.name())(error);
        let Reading { setup, warnings } = self.register.read().map_err(misread)?;
        let is_given = |setting| self.register.get(setting).is_some();
        if is_given(Setting::Seed) && self.room.is_some() {
            return Err(blame("seed")(ParseError::ambiguous(
                "--room sets the first state too; give one of them",
            )));
        }
        let jungle = setup.jungle().ok().filter(|_| is_given(Setting::Taps));
        let (room, alone) = match setup.room() {
            Ok((_, room)) if is_given(Setting::Seed) => (Some(room.byte().to_string()), None),
            Ok(_) => (self.room.clone(), None),
            Err(_) if self.view == View::Lfsr => (self.room.clone(), Some(setup)),
            Err(reason) => {
                let option = self.register.0.keys().next().filter(|_| !is_given(Setting::Taps));
                let fault =
                    format!("this register cannot be walked: {reason}; --view lfsr steps it alone");
                return Err(blame(option.unwrap_or(&Setting::Taps).name())(ParseError::no_jungle(
                    fault,
                )));
            }
        };
        let blamed = if self.room.is_some() { "room" } else { "taps" };
        let start = text.start(jungle, room.as_deref()).map_err(blame(blamed))?;
        let mut app = App::new(start, alone, self.view, self.look);
        app.play(&text.moves(start).map_err(blame("moves"))?.steps, &text);
        app.warn(warnings);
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
