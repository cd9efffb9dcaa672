//! The state as named options: written for a link or a command, and read back.

use super::{
    App, Asker, Goal, LESSON_TEXT, Notice, Overlay, Panel, View, lfsr::Answers, world::Change,
};
use crate::{
    art::{Charset, Look, Theme},
    jungle::{Move, Step},
    lfsr::Heading,
    named::named,
    notation::{
        MovesText, ParseError, Remedy, Search, Settings, Start, is_on, parse_choice, parse_room,
        spell_options, spell_steps,
    },
};

/// A part of the state that Harry's moves do not give. They are set in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StateOption {
    Register,
    Steps,
    Direction,
    Cell,
    Panel,
    HideAnswers,
    Predict,
    Guess,
    Hints,
    Cursor,
    Search,
    NoEnding,
    Lesson,
    Interrupted,
    Bookmark,
}

named!(StateOption {
    Register: "register",
    Steps: "steps",
    Direction: "direction",
    Cell: "cell",
    Panel: "panel",
    HideAnswers: "hide-answers",
    Predict: "predict",
    Guess: "guess",
    Hints: "hints",
    Cursor: "cursor",
    Search: "search",
    NoEnding: "no-ending",
    Lesson: "lesson",
    Interrupted: "interrupted",
    Bookmark: "bookmark",
});

const EVERY_TREASURE: &str = "treasure";

impl StateOption {
    pub const fn is_switch(self) -> bool {
        matches!(self, Self::HideAnswers | Self::Predict | Self::NoEnding)
    }

    pub(super) const fn is_about_the_lesson(self) -> bool {
        matches!(self, Self::Lesson | Self::Interrupted | Self::Bookmark)
    }

    /// The view that it needs, if it would not outlast a change of view.
    const fn view(self) -> Option<View> {
        match self {
            Self::Direction | Self::Predict | Self::Guess => Some(View::Lfsr),
            Self::Cursor => Some(View::Map),
            _ => None,
        }
    }
}

impl App {
    /// The options that open it as it is now, leaving out any that have their usual value.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        let mut options = if self.is_as_written() { Vec::new() } else { self.state_options() };
        // A room and a view mark a detour. Otherwise the options would apply to the step's state.
        if self.lesson_step().is_some() && !self.is_as_written() {
            options.retain(|(name, _)| !["room", "view"].contains(name));
            let room = self.world().run.start.room.number().to_string();
            options.splice(..0, [("room", room), ("view", self.view.name().to_owned())]);
        }
        let Look { theme, charset, .. } = self.look;
        let rest = [
            (StateOption::Guess.name(), self.guess_by(Asker::Lesson)),
            (StateOption::Lesson.name(), self.lesson_step().map(|step| step.number.to_string())),
            (StateOption::Interrupted.name(), self.interrupted().and_then(Self::state_line)),
            (StateOption::Bookmark.name(), self.bookmark().map(|step| step.number.to_string())),
            ("theme", (theme != Theme::default()).then(|| theme.name().to_owned())),
            ("ascii", switch(charset == Charset::Ascii)),
            (LESSON_TEXT, self.course.lesson.as_ref().map(|lesson| lesson.text.clone())),
        ];
        options.extend(rest.into_iter().filter_map(|(name, value)| Some((name, value?))));
        options
    }

    /// Those of the options that a step of the lesson sets.
    pub(super) fn state_options(&self) -> Vec<(&'static str, String)> {
        let (moves, usual) = (self.moves(), Start::default());
        let Start { jungle, room } = moves.start;
        let run = [
            ("view", (self.view != View::default()).then(|| self.view.name().to_owned())),
            ("taps", (jungle != usual.jungle).then(|| jungle.register().taps().to_string())),
            ("room", (room != usual.room).then(|| room.number().to_string())),
            ("moves", spelled(moves.steps.into_iter())),
        ];
        let state = StateOption::ALL.map(|option| (option.name(), self.option(option)));
        run.into_iter().chain(state).filter_map(|(name, value)| Some((name, value?))).collect()
    }

    fn state_line(&self) -> Option<String> {
        Some(spell_options(&self.state_options())).filter(|line| !line.is_empty())
    }

    /// The last try at the next state.
    fn guess_by(&self, asker: Asker) -> Option<String> {
        let question = self.prediction().filter(|question| question.asker == asker)?;
        Some(question.last_try.as_ref()?.typed.clone())
    }

    fn option(&self, option: StateOption) -> Option<String> {
        let (world, lfsr) = (self.world(), self.lfsr);
        let (setup, lone_trail) = (world.setup(), world.room().is_none().then(|| world.trail()));
        match option {
            StateOption::Lesson | StateOption::Interrupted | StateOption::Bookmark => None,
            StateOption::Register => Some(Settings::of(setup.at(lone_trail?.seed)).to_string()),
            StateOption::Steps => spelled(lone_trail?.steps().map(|heading| {
                Step::Move(if heading == Heading::Back { Move::Left } else { Move::Right })
            })),
            StateOption::Direction => {
                (lfsr.heading == Heading::Back).then(|| lfsr.heading.to_string())
            }
            StateOption::Cell => self.picked_cell().map(|cell| setup.number(cell).to_string()),
            StateOption::Panel => {
                (lfsr.panel != Panel::Pictures).then(|| lfsr.panel.name().to_owned())
            }
            StateOption::HideAnswers => switch(lfsr.answers == Answers::Hidden),
            StateOption::Predict => {
                let question = self.question()?;
                switch(question.asker == Asker::Prediction && question.last_try.is_none())
            }
            StateOption::Guess => self.guess_by(Asker::Prediction),
            StateOption::Hints => Some(match self.goal? {
                Goal::EveryTreasure => EVERY_TREASURE.to_owned(),
                Goal::Room(room) => room.number().to_string(),
            }),
            StateOption::Cursor => Some(self.map.cursor?.number().to_string()),
            StateOption::Search => Some(self.map.search.as_ref()?.to_string()),
            StateOption::NoEnding => switch(
                world.run.has_just_finished() && !matches!(self.overlay, Some(Overlay::Ending)),
            ),
        }
    }

    pub fn set_option(&mut self, option: StateOption, text: &str) -> Result<(), ParseError> {
        if let Some(view) = option.view().filter(|&view| view != self.view) {
            let fault = ParseError::ambiguous(format!("it works only {}", view.place()));
            return Err(fault.remedied_by([Remedy::set("view", view.name())]));
        }
        let jungle = self.walk().jungle();
        match option {
            StateOption::Lesson => self.set_step(text)?,
            StateOption::Interrupted => self.set_interrupted(text)?,
            StateOption::Bookmark => self.set_bookmark(text)?,
            StateOption::Register => {
                let reading = Settings::from_line(text)?.read_over(self.world().setup())?;
                self.record(Change::Set(reading.setup.into()));
            }
            StateOption::Steps => {
                for step in MovesText::new(text)?.lone_steps()? {
                    if let Step::Move(step) = step {
                        self.step_alone(step);
                    }
                }
            }
            StateOption::Direction => self.lfsr.heading = parse_choice(text, Heading::NAMES)?,
            StateOption::Cell => {
                self.lfsr.cell = Some(self.cell_numbered(text.trim().parse().unwrap_or(u8::MAX))?);
            }
            StateOption::Panel => self.lfsr.panel = parse_choice(text, Panel::NAMES)?,
            StateOption::HideAnswers if is_on(text) => self.lfsr.answers = Answers::Hidden,
            StateOption::Predict if is_on(text) => self.ask_prediction(),
            StateOption::Guess => {
                self.ask_prediction();
                self.try_answer(text)?;
            }
            StateOption::Hints if text.trim().eq_ignore_ascii_case(EVERY_TREASURE) => {
                self.goal = Some(Goal::EveryTreasure);
            }
            StateOption::Hints => self.goal = Some(Goal::Room(parse_room(text, jungle)?)),
            StateOption::Cursor => self.map.cursor = Some(parse_room(text, jungle)?),
            StateOption::Search => self.map.search = Some(Search::parse(text, jungle)?),
            StateOption::NoEnding if is_on(text) => self.close_ending(),
            StateOption::HideAnswers | StateOption::Predict | StateOption::NoEnding => {}
        }
        // The last move's notice could give away what is now hidden.
        self.notice.take_if(|notice| matches!(notice, Notice::Info(_)));
        self.refresh();
        Ok(())
    }
}

fn switch(is_on: bool) -> Option<String> {
    is_on.then(|| "1".to_owned())
}

fn spelled(steps: impl Iterator<Item = Step>) -> Option<String> {
    Some(spell_steps(steps)).filter(|text| !text.is_empty())
}
