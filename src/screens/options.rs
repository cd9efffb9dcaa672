//! The options of `show`, and the browser or the screen that they make.

use ratatui::layout::Size;

use super::{Browser, Screen, browser::LARGEST};
use crate::{
    app::{Animator, Effect, Motion, Opening, OptionError, Platform, View, blame},
    art::{Charset, Depth, Look, Theme},
    notation::{ParseError, Reading, Setting, is_on, printable},
    view,
};

/// The options of `pitfall81 show`, under the same names, and with text in the same notation.
/// Nothing here depends on the environment.
///
/// Each method takes text, or a value of this crate that prints as that text:
///
/// ```
/// use pitfall81::{Jungle, Moves, Route, screens::Options};
///
/// let (jungle, gold) = (Jungle::PITFALL, "7".parse()?);
/// let route = Route::between(jungle, jungle.first_room(), gold);
/// let walked = Options::new().taps(jungle.register()).moves(Moves::from(&route)).browser()?;
/// let placed = Options::new().room(gold).browser()?;
/// assert_eq!(walked.walk().score(), placed.walk().score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    opening: Opening,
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

impl Options {
    /// Room 1 of the game's jungle, at 80×24 in the `zx81` theme.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts in this ROOM: a number, or a byte such as `"0xC4"`.
    ///
    /// Take care: `.room(0xC4)` passes the number 196, and so means room 196. For the byte, write
    /// `.room("0xC4")` or `.room(Bits::byte(0xC4))`.
    pub fn room(mut self, room: impl ToString) -> Self {
        self.opening.room = Some(room.to_string());
        self
    }

    /// Makes these MOVES first. The text of a saved run will do.
    pub fn moves(mut self, moves: impl ToString) -> Self {
        self.opening.moves = moves.to_string();
        self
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

    /// Sets the bit that counts as output: `"leaving"` or `"entering"`, or either after `"not-"`.
    pub fn emit(self, bit: impl ToString) -> Self {
        self.setting(Setting::Emit, bit)
    }

    /// Opens this view.
    pub fn view(mut self, view: View) -> Self {
        self.opening.view = Some(view);
        self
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

    /// Sets where a [`Browser`] runs.
    pub fn platform(mut self, platform: Platform) -> Self {
        self.opening.platform = platform;
        self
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

    /// Sets an option by its name on the command line, without the dashes. This is the way to the
    /// rest of the state, such as `set("panel", "cycles")`; `pitfall81 --help` lists the names.
    /// A switch such as `ascii` is on unless its value is `0`, `false`, `no` or `off`.
    /// Nothing here reads a file, so `--lesson-file` is `lesson-text`, which takes its contents.
    pub fn set(mut self, name: &str, value: &str) -> Result<Self, OptionError> {
        let (is_on, part) = (is_on(value), self.part);
        Ok(match name {
            "keys" => self.keys(value),
            "theme" => self.theme(value.parse().map_err(blame("theme"))?),
            "ascii" => self.charset(if is_on { Charset::Ascii } else { Charset::Unicode }),
            "no-motion" => self.motion(if is_on { Motion::Still } else { Motion::Slide }),
            "scene" if !is_on => self.part(Part::Whole),
            "no-harry" if is_on => self.part(Part::RoomAlone),
            "scene" if part == Part::Whole => self.part(Part::Scene),
            "no-harry" if part == Part::RoomAlone => self.part(Part::Scene),
            "scene" | "no-harry" => self,
            "size" => Self { size: Some(parse_size(value).map_err(blame("size"))?), ..self },
            _ => {
                self.opening.set(name, value)?;
                self
            }
        })
    }

    /// The browser, once it has made the moves and taken the keys.
    pub fn browser(&self) -> Result<Browser, OptionError> {
        Ok(self.open()?.0)
    }

    /// What `show` prints.
    pub fn screen(&self) -> Result<Screen, OptionError> {
        Ok(self.browser()?.screen_of(self.part))
    }

    /// The browser, and how its register was read.
    pub(crate) fn open(&self) -> Result<(Browser, Reading), OptionError> {
        let size = checked(self.size.unwrap_or(view::USUAL)).map_err(blame("size"))?;
        let (mut app, reading) = self.opening.open()?;
        app.look = self.look;
        let mut browser = Browser { app, size, last_click: None };
        for word in self.keys.split_whitespace() {
            let effects = browser.take_word(word).map_err(blame("keys"))?;
            if effects.iter().any(|effect| *effect != Effect::Redraw) {
                return Err(OptionError::NeedsHost(printable(word)));
            }
        }
        browser.app.animator = Animator::new(self.motion);
        Ok((browser, reading))
    }

    fn setting(mut self, setting: Setting, value: impl ToString) -> Self {
        self.opening.register.insert(setting, value.to_string());
        self
    }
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
