//! The state as named options: written for a link or a command, and read back.

use super::{
    App, Goal, LessonStep, Notice, Overlay, Panel, Prediction, View, lfsr::Answers, world::Change,
};
use crate::{
    art::{Charset, Theme},
    jungle::{Move, Step},
    lfsr::Heading,
    named::named,
    notation::{
        MovesText, ParseError, Remedy, Search, Settings, Start, is_on, parse_choice, parse_guess,
        parse_room, spell_steps,
    },
};

/// A part of the state that Harry's moves do not give. They are set in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StateOption {
    Lesson,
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
}

named!(StateOption {
    Lesson: "lesson",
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
});

const EVERY_TREASURE: &str = "treasure";

impl StateOption {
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
        // A room marks a detour: without one, the other options would apply to the step's state.
        if self.lesson_step().is_some() && !self.is_as_written() {
            options.retain(|(name, _)| *name != "room");
            options.insert(0, ("room", self.world().run.start.room.number().to_string()));
        }
        let look = [
            ("lesson", self.lesson_step().map(|step| step.number.to_string())),
            (
                "theme",
                (self.look.theme != Theme::default()).then(|| self.look.theme.name().to_owned()),
            ),
            ("ascii", switch(self.look.charset == Charset::Ascii)),
        ];
        options.extend(look.into_iter().filter_map(|(name, value)| Some((name, value?))));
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

    fn option(&self, option: StateOption) -> Option<String> {
        let (world, lfsr) = (self.world(), self.lfsr);
        let (setup, lone_trail) = (world.setup(), world.room().is_none().then(|| world.trail()));
        match option {
            StateOption::Lesson => None,
            StateOption::Register => Some(Settings::of(setup.at(lone_trail?.seed)).to_string()),
            StateOption::Steps => spelled(lone_trail?.steps().map(|heading| {
                Step::Move(if heading == Heading::Back { Move::Left } else { Move::Right })
            })),
            StateOption::Direction => {
                (lfsr.heading == Heading::Back).then(|| lfsr.heading.to_string())
            }
            StateOption::Cell => (self.cell() != setup.lfsr.width().top())
                .then(|| setup.number(self.cell()).to_string()),
            StateOption::Panel => {
                (lfsr.panel != Panel::States).then(|| lfsr.panel.name().to_owned())
            }
            StateOption::HideAnswers => switch(lfsr.answers == Answers::Hidden),
            StateOption::Predict => switch(matches!(self.prediction()?, Prediction::Asking(_))),
            StateOption::Guess => match self.prediction()? {
                Prediction::Marked(guess) => Some(guess.binary()),
                Prediction::Asking(_) => None,
            },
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
        let (jungle, width) = (self.walk().jungle(), self.world().setup().lfsr.width());
        match option {
            StateOption::Lesson => _ = self.show_words_of(LessonStep::numbered(text)?),
            StateOption::Register => {
                self.record(Change::Set(Settings::from_line(text)?.read()?.setup.into()));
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
            StateOption::Guess => self.predict(Prediction::Marked(parse_guess(text, width)?)),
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
