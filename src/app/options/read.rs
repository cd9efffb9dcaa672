//! Reads named options back into the state.

use std::{collections::BTreeMap, mem};

use itertools::Itertools;

use super::{BETWEEN_RUNS, EVERY_TREASURE, StateOption};
use crate::{
    app::{
        App, Goal, Notice, Opening, OptionError, Panel, State, blame, history::History,
        lesson::Marks, lfsr::Answers, world::Change,
    },
    jungle::Step,
    lfsr::Heading,
    notation::{MovesText, ParseError, Remedy, Search, Settings, is_on, parse_choice, parse_room},
};

impl App {
    /// Goes on from `last`, whose run undo brings back, and whose marks stand if the lesson is the same.
    pub fn follow(&mut self, mut last: Self) {
        last.leave_lesson();
        if self.course.lesson.as_ref().map(|own| &own.public_text)
            == last.course.lesson.as_ref().map(|own| &own.public_text)
        {
            self.course.marks = last.course.marks;
        }
        let own = self.course.showing.as_mut().map_or(&mut self.state, |showing| &mut showing.own);
        if *own != State::default() || self.course.page.is_none() {
            last.state.take_up(own.clone());
        }
        *own = last.state;
        self.refresh();
    }

    /// Shows a page if the present state is that slide's. Any other state is a try of it.
    pub(in crate::app) fn set_page(&mut self, page: usize, slide: &State) {
        let guess = self.question().and_then(|question| question.last_try.clone());
        let state = mem::take(&mut self.state);
        self.open_page(page);
        self.state = state;
        if self.state != *slide {
            self.try_step();
            return self.refresh();
        }
        self.ask_steps_question();
        if let Some(guess) = guess.filter(|_| self.prediction().is_some()) {
            _ = self.try_answer(&guess.typed);
        }
        self.refresh();
    }

    pub(in crate::app) fn set_options(
        &mut self,
        options: BTreeMap<StateOption, String>,
    ) -> Result<(), OptionError> {
        options.into_iter().try_for_each(|(option, text)| {
            self.set_option(option, &text).map_err(blame(option.name()))
        })
    }

    fn set_option(&mut self, option: StateOption, text: &str) -> Result<(), ParseError> {
        if let Some(view) = option.view().filter(|&view| view != self.state.view) {
            let fault = ParseError::ambiguous(format!("it works only {}", view.place()));
            return Err(fault.remedied_by([Remedy::set("view", view.name())]));
        }
        let jungle = self.walk().jungle();
        match option {
            StateOption::Earlier => {
                let runs: Vec<History> =
                    text.split(BETWEEN_RUNS.trim()).map(earlier_run).try_collect()?;
                let first = State::default().history;
                self.state.history =
                    runs.iter().chain([&self.state.history]).fold(first, History::then);
            }
            // Its page gives the state that the others change, so `Opening` takes it out first.
            StateOption::Lesson => {}
            StateOption::Interrupted => {
                let own = Opening::from_line(text)?.open()?.0.state;
                match (&mut self.course.showing, self.course.page) {
                    (Some(showing), _) => showing.own = own,
                    (None, Some(_)) => self.state.history = own.history.then(&self.state.history),
                    (None, None) => {
                        return Err(ParseError::ambiguous("it works only with a lesson"));
                    }
                }
            }
            StateOption::Bookmark if self.course.page.is_some() => {
                return Err(ParseError::ambiguous("the lesson is on show, so it has no bookmark"));
            }
            StateOption::Bookmark => self.course.page = Some(self.lesson().page_named(text)?),
            StateOption::Marks => self.course.marks = Marks::parse(text, &self.lesson())?,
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
            StateOption::Hints => self.state.goal = Some(Goal::Room(parse_room(text, jungle)?)),
            StateOption::Cursor => self.state.map.cursor = Some(parse_room(text, jungle)?),
            StateOption::Search => self.state.map.search = Some(Search::parse(text, jungle)?),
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
