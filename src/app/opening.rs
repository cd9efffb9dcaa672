//! From named options to the app that they open. The command line, links, the library and the
//! steps of a lesson all come through here.

use std::{collections::BTreeMap, mem};

use super::{
    App, CourseOption, Platform, State, StateOption, View, World,
    course::{read_lesson, state_of_page},
};
use crate::lesson::{Lesson, Marks};
use crate::notation::{
    Misread, MovesText, OptionLine, ParseError, Reading, Remedy, Setting, Settings, parse_choice,
    printable, tidy,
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
    pub course: BTreeMap<CourseOption, String>,
    pub lesson_text: Option<String>,
    pub platform: Platform,
}

/// What the options open.
#[derive(Clone, Copy)]
enum Mode {
    /// The browser, with no lesson on show.
    Browse,
    /// This page of the lesson, in its own room or in another.
    Slide(usize),
    /// The browser, as if `t` had been pressed at this page.
    Try(usize),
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
            return Err(ParseError::unrecognised("is not an option").about(lead));
        }
        let (mut opening, mut given) = (Self::default(), Vec::new());
        for (name, value) in options {
            let name = name.to_lowercase();
            let option = StateOption::named(&name);
            let fault = if given.contains(&name) {
                "is given twice"
            } else if name == LESSON_TEXT || CourseOption::named(&name).is_some() {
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
        match (name, StateOption::named(name), CourseOption::named(name), Setting::named(name)) {
            ("room", ..) => self.room = Some(text),
            ("moves", ..) => self.moves = text,
            ("view", ..) => {
                // A stored link may call the jungle `browse`.
                let value = if tidy(value) == "browse" { View::Jungle.name() } else { value };
                self.view = Some(parse_choice(value, View::NAMES).map_err(blame("view"))?);
            }
            (LESSON_TEXT, ..) => self.lesson_text = Some(text),
            (_, Some(option), ..) => _ = self.state.insert(option, text),
            (.., Some(option), _) => _ = self.course.insert(option, text),
            (.., Some(setting)) => _ = self.register.insert(setting, text),
            _ => return Err(OptionError::Unknown(printable(name).chars().take(40).collect())),
        }
        Ok(())
    }

    /// The app, and how its register was read.
    pub fn open(&self) -> Result<(App, Reading), OptionError> {
        let lesson = self.lesson_text.as_deref().map(read_lesson).transpose();
        let lesson = lesson.map_err(blame(LESSON_TEXT))?;
        let (mut app, reading) = self.start()?;
        app.course.lesson = lesson;
        let mode = self.set_state(&mut app)?;
        for (&option, text) in &self.course {
            app.set_course_option(mode, option, text).map_err(blame(option.name()))?;
        }
        app.mention_bookmark();
        app.warn(&reading.warnings);
        Ok((app, reading))
    }

    /// A page is a slide if the options leave its state as it is, and otherwise a try.
    fn set_state(&self, app: &mut App) -> Result<Mode, OptionError> {
        let Some(name) = self.page_name() else {
            return app.set_options(&self.state).map(|()| Mode::Browse);
        };
        let page = app.lesson().page_named(name).map_err(blame(CourseOption::Lesson.name()))?;
        let slide = self.slide_state(&app.lesson(), page)?;
        if !self.is_whole_state() {
            app.state = State { view: self.view.unwrap_or(slide.view), ..slide.clone() };
        }
        app.set_options(&self.state)?;
        let mode = if app.state == slide { Mode::Slide(page) } else { Mode::Try(page) };
        app.enter(mode);
        Ok(mode)
    }

    /// A teacher's lesson opens at its first step, unless it has a bookmark.
    fn page_name(&self) -> Option<&str> {
        let starts =
            self.lesson_text.is_some() && !self.course.contains_key(&CourseOption::Bookmark);
        self.course.get(&CourseOption::Lesson).map(String::as_str).or(starts.then_some(""))
    }

    pub(super) fn of(
        options: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Result<Self, OptionError> {
        let mut opening = Self::default();
        options.into_iter().try_for_each(|(name, value)| opening.set(name, &value))?;
        Ok(opening)
    }

    /// A page's own state, in another room if that is all that is given.
    fn slide_state(&self, lesson: &Lesson, page: usize) -> Result<State, OptionError> {
        let state = state_of_page(lesson, page);
        let Some(room) = self.room.clone().filter(|_| !self.is_whole_state()) else {
            return Ok(state);
        };
        Ok(Self::of(state.options().into_iter().chain([("room", room)]))?.open()?.0.state)
    }

    /// Whether these options replace a step's state, and do not just change a part of it.
    fn is_whole_state(&self) -> bool {
        !self.moves.is_empty()
            || !self.register.is_empty()
            || (self.room.is_some() && self.view.is_some())
    }

    fn start(&self) -> Result<(App, Reading), OptionError> {
        let text = MovesText::new(&self.moves).map_err(blame("moves"))?;
        let (world, reading) = self.world(&text)?;
        let mut app = App::new(world, self.view.unwrap_or_default());
        app.platform = self.platform;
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

impl App {
    fn enter(&mut self, mode: Mode) {
        let (Mode::Slide(page) | Mode::Try(page)) = mode else { return };
        let guess = self.question().and_then(|question| question.last_try.clone());
        let state = mem::take(&mut self.state);
        self.show_page(page, state);
        if matches!(mode, Mode::Try(_)) {
            self.take_up_step();
        } else if let Some(guess) = guess.filter(|_| self.prediction().is_some()) {
            _ = self.try_answer(&guess.typed);
        }
        self.refresh();
    }

    fn set_course_option(
        &mut self,
        mode: Mode,
        option: CourseOption,
        text: &str,
    ) -> Result<(), ParseError> {
        match (option, mode) {
            (CourseOption::Lesson, _) => return Ok(()),
            (CourseOption::Interrupted, Mode::Browse) => {
                return Err(ParseError::ambiguous("it works only with a lesson"));
            }
            (CourseOption::Interrupted, _) => {
                let state = Opening::from_line(text)?.open()?.0.state;
                match &mut self.course.showing {
                    Some(showing) => showing.interrupted = state,
                    None => self.state.history = state.history.then(&self.state.history),
                }
            }
            (CourseOption::Bookmark, Mode::Browse) => {
                self.course.page = Some(self.lesson().page_named(text)?);
            }
            (CourseOption::Bookmark, _) => {
                return Err(ParseError::ambiguous("the lesson is on show, so it has no bookmark"));
            }
            (CourseOption::Marks, _) => {
                self.course.marks = Marks::parse(text, &self.lesson())?;
                self.note_answer_seen();
            }
        }
        self.notice = None;
        Ok(())
    }
}

/// Options in a lesson's heading or in another option give their errors as part of that text.
impl From<OptionError> for ParseError {
    fn from(error: OptionError) -> Self {
        Self::unrecognised(format!("--{error}"))
    }
}

pub fn blame(option: &'static str) -> impl Fn(ParseError) -> OptionError {
    move |error| OptionError::Invalid { option, error }
}
