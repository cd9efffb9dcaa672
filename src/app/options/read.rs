//! Reads named options back into the state.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{BETWEEN_RUNS, EVERY_TREASURE, StateOption};
use crate::{
    app::{
        App, Goal, Notice, Opening, OptionError, Panel, State, blame, history::History,
        lfsr::Answers, world::Change,
    },
    jungle::Step,
    lfsr::Heading,
    notation::{MovesText, ParseError, Remedy, Search, Settings, is_on, parse_choice},
};

impl App {
    /// Goes on from `last`, whose run undo brings back, and whose marks stand if the lesson is the same.
    pub fn follow(&mut self, mut last: Self) {
        last.leave_lesson();
        self.course.take_over(last.course);
        self.note_answer_seen();
        let state = self
            .course
            .showing
            .as_mut()
            .map_or(&mut self.state, |showing| &mut showing.interrupted);
        if *state != State::default() || self.course.page.is_none() {
            last.state.take_up(state.clone());
        }
        *state = last.state;
        self.refresh();
    }

    pub(in crate::app) fn set_options(
        &mut self,
        options: &BTreeMap<StateOption, String>,
    ) -> Result<(), OptionError> {
        options.iter().try_for_each(|(&option, text)| {
            self.set_option(option, text).map_err(blame(option.name()))
        })
    }

    fn set_option(&mut self, option: StateOption, text: &str) -> Result<(), ParseError> {
        if let Some(view) = option.view().filter(|&view| view != self.state.view) {
            let fault = ParseError::ambiguous(format!("it works only {}", view.place()));
            return Err(fault.remedied_by([Remedy::set("view", view.name())]));
        }
        let jungle = self.walk().jungle;
        match option {
            StateOption::Earlier => {
                let runs: Vec<History> =
                    text.split(BETWEEN_RUNS.trim()).map(earlier_run).try_collect()?;
                let first = State::default().history;
                self.state.history =
                    runs.iter().chain([&self.state.history]).fold(first, History::then);
            }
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
            StateOption::Direction => self.state.lfsr.heading = parse_choice(text, Heading::NAMES)?,
            StateOption::Cell => {
                self.state.lfsr.cell =
                    Some(self.cell_numbered(text.trim().parse().unwrap_or(u8::MAX))?);
            }
            StateOption::Panel => self.state.lfsr.panel = parse_choice(text, Panel::NAMES)?,
            StateOption::HideAnswers if is_on(text) => self.state.lfsr.answers = Answers::Hidden,
            StateOption::Predict if is_on(text) => self.ask_prediction(),
            StateOption::Guess => {
                self.ask_prediction();
                self.try_answer(text)?;
            }
            StateOption::Hints if text.trim().eq_ignore_ascii_case(EVERY_TREASURE) => {
                self.state.goal = Some(Goal::EveryTreasure);
            }
            StateOption::Hints => self.state.goal = Some(Goal::Room(jungle.parse_room(text)?)),
            StateOption::Cursor => self.state.map.cursor = Some(jungle.parse_room(text)?),
            StateOption::Search => {
                self.state.map.search = Some(Search::parse(text, jungle, self.walk().taken)?)
            }
            StateOption::NoEnding if is_on(text) => self.close_ending(),
            StateOption::HideAnswers | StateOption::Predict | StateOption::NoEnding => {}
        }
        // The last move's notice could give away what is now hidden.
        self.notice.take_if(|notice| matches!(notice, Notice::Info(_)));
        self.refresh();
        Ok(())
    }
}

fn earlier_run(text: &str) -> Result<History, OptionError> {
    let parts = text.trim().splitn(3, ' ').map(str::to_owned);
    Ok(Opening::of(["taps", "room", "moves"].into_iter().zip(parts))?.open()?.0.state.history)
}
