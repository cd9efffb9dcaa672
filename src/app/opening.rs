//! From named options to the app that they open. The command line, links, the library and the
//! steps of a lesson all come through here.

use std::collections::BTreeMap;

use super::{App, Lesson, State, StateOption, View, World};
use crate::notation::{
    Misread, MovesText, OptionLine, ParseError, Reading, Remedy, Setting, Settings, parse_choice,
    printable, quoted, tidy,
};

/// The name of the option that holds the whole text of a lesson file.
pub const LESSON_TEXT: &str = "lesson-text";

#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub room: Option<String>,
    pub moves: String,
    pub view: Option<View>,
    pub register: BTreeMap<Setting, String>,
    pub state: BTreeMap<StateOption, String>,
    pub lesson_text: Option<String>,
}

/// Why some [`Options`](crate::screens::Options) make no screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// An option's text could not be read.
    #[error("{option}: {error}")]
    Invalid {
        /// Its name, such as `moves`.
        option: &'static str,
        /// What is wrong, and where.
        error: ParseError,
    },
    /// This word of the keys asks for something that only a host can do.
    #[error("keys: {0} would quit, suspend or save, which only a person at the browser can")]
    NeedsHost(String),
    /// No option has this name.
    #[error("{0} is not an option")]
    Unknown(String),
}

impl Opening {
    /// From a line such as `--room 6 --hide-answers`, which may not name a lesson.
    pub(super) fn from_line(line: &str) -> Result<Self, ParseError> {
        let OptionLine { lead, options } = OptionLine::split(line)?;
        if !lead.is_empty() {
            return Err(ParseError::unrecognised(format!("{} is not an option", quoted(lead))));
        }
        let (mut opening, mut given) = (Self::default(), Vec::new());
        for (name, value) in options {
            let name = name.to_lowercase();
            let option = StateOption::named(&name);
            let fault = if given.contains(&name) {
                "is given twice"
            } else if name == LESSON_TEXT || option >= Some(StateOption::Lesson) {
                "cannot be used here"
            } else if option.is_some_and(StateOption::is_switch) && !["", "1"].contains(&value) {
                "takes no value"
            } else {
                opening.set(&name, value)?;
                given.push(name);
                continue;
            };
            return Err(ParseError::unrecognised(format!("--{name} {fault}")));
        }
        Ok(opening)
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        let text = value.to_owned();
        match (name, StateOption::named(name), Setting::named(name)) {
            ("room", ..) => self.room = Some(text),
            ("moves", ..) => self.moves = text,
            ("view", ..) => {
                // A stored link may call the jungle `browse`.
                let value = if tidy(value) == "browse" { View::Jungle.name() } else { value };
                self.view = Some(parse_choice(value, View::NAMES).map_err(blame("view"))?);
            }
            (LESSON_TEXT, ..) => self.lesson_text = Some(text),
            (_, Some(option), _) => _ = self.state.insert(option, text),
            (.., Some(setting)) => _ = self.register.insert(setting, text),
            _ => return Err(OptionError::Unknown(printable(name).chars().take(40).collect())),
        }
        Ok(())
    }

    /// The app, and how its register was read.
    pub fn open(&self) -> Result<(App, Reading), OptionError> {
        let own = self.lesson_text.as_deref().map(Lesson::read).transpose();
        let own = own.map_err(blame(LESSON_TEXT))?;
        let mut options = self.state.clone();
        if own.is_some() && !options.contains_key(&StateOption::Bookmark) {
            options.entry(StateOption::Lesson).or_default();
        }
        let (mut app, reading) = self.start()?;
        app.course.lesson = own;
        let page = options.remove(&StateOption::Lesson).map(|name| app.lesson().page_named(&name));
        let page = page.transpose().map_err(blame("lesson"))?;
        let slide = page.map(|page| self.slide(&app.lesson(), page)).transpose()?;
        if let Some(slide) = slide.clone().filter(|_| !self.is_whole_state()) {
            app.state = State { view: self.view.unwrap_or(slide.view), ..slide };
        }
        let last = options.split_off(&StateOption::Lesson);
        app.set_options(options)?;
        if let Some((page, slide)) = page.zip(slide) {
            app.set_page(page, &slide);
        }
        app.set_options(last)?;
        app.mention_bookmark();
        app.warn(&reading.warnings);
        Ok((app, reading))
    }

    pub(super) fn of(
        options: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Result<Self, OptionError> {
        let mut opening = Self::default();
        options.into_iter().try_for_each(|(name, value)| opening.set(name, &value))?;
        Ok(opening)
    }

    /// A page's own state, in another room if that is all that is given.
    fn slide(&self, lesson: &Lesson, page: usize) -> Result<State, OptionError> {
        let state = lesson.steps.get(page - 1).map(|step| step.state.clone()).unwrap_or_default();
        let Some(room) = self.room.clone().filter(|_| !self.is_whole_state()) else {
            return Ok(state);
        };
        Ok(Self::of(state.options().into_iter().chain([("room", room)]))?.open()?.0.state)
    }

    /// Whether it replaces a step's state, and does not just change a part of it.
    fn is_whole_state(&self) -> bool {
        !self.moves.is_empty()
            || !self.register.is_empty()
            || (self.room.is_some() && self.view.is_some())
    }

    fn start(&self) -> Result<(App, Reading), OptionError> {
        let text = MovesText::new(&self.moves).map_err(blame("moves"))?;
        let (world, reading) = self.world(&text)?;
        let mut app = App::new(world, self.view.unwrap_or_default());
        app.play(&text).map_err(blame("moves"))?;
        Ok((app, reading))
    }

    /// Where Harry and the register start.
    fn world(&self, text: &MovesText) -> Result<(World, Reading), OptionError> {
        let misread = |Misread { setting, error }| blame(setting.name())(error);
        let settings = Settings::parse(self.register.clone()).map_err(misread)?;
        let reading = settings.read().map_err(misread)?;
        let setup = reading.setup;
        if settings.seed.is_some() && self.room.is_some() {
            let fault = "a room sets the first state too; give one of them";
            return Err(blame("seed")(ParseError::ambiguous(fault)));
        }
        let (room, alone) = match setup.room() {
            Ok((_, room)) if settings.seed.is_some() => (Some(room.byte().to_string()), None),
            Ok(_) => (self.room.clone(), None),
            Err(_) if self.view == Some(View::Lfsr) => (self.room.clone(), Some(setup)),
            Err(reason) => {
                let blamed = match self.register.keys().next() {
                    Some(first) if settings.taps.is_none() => *first,
                    _ => Setting::Taps,
                };
                let fault =
                    ParseError::no_jungle(format!("this register cannot be walked: {reason}"));
                let fault = fault.remedied_by([Remedy::set("view", View::Lfsr.name())]);
                return Err(blame(blamed.name())(fault));
            }
        };
        let jungle = settings.taps.and(setup.jungle().ok());
        let blamed = if self.room.is_some() { "room" } else { "taps" };
        let world = World::new(text.start(jungle, room.as_deref()).map_err(blame(blamed))?);
        Ok((alone.into_iter().fold(world, World::with_register), reading))
    }
}

/// For options that are themselves part of a larger text.
impl From<OptionError> for ParseError {
    fn from(error: OptionError) -> Self {
        Self::unrecognised(format!("--{error}"))
    }
}

pub fn blame(option: &'static str) -> impl Fn(ParseError) -> OptionError {
    move |error| OptionError::Invalid { option, error }
}
