//! Writes the state as named options, for a link or a command.

use itertools::Itertools;

use super::{BETWEEN_RUNS, CourseOption, EVERY_TREASURE, StateOption};
use crate::{
    app::{App, Goal, LESSON_TEXT, LfsrState, Overlay, State, View, lfsr::Answers},
    art::{Charset, Look, Theme},
    jungle::{Move, Step},
    lesson::RESULT,
    lfsr::Heading,
    notation::{Moves, Search, Settings, Start, spell_options, spell_steps},
};

type Named = Vec<(&'static str, String)>;

impl State {
    /// The options that open it, leaving out any that have their usual value.
    pub(in crate::app) fn options(&self) -> Named {
        let (world, lfsr, usual) = (self.history.now(), self.lfsr, Start::default());
        let (setup, trail) = (world.setup(), world.room().is_none().then(|| world.trail()));
        let (earlier, Moves { start: Start { jungle, room }, steps }) = self.history.runs();
        let step =
            |heading| Step::Move(if heading == Heading::Back { Move::Left } else { Move::Right });
        let goal = |goal| match goal {
            Goal::EveryTreasure => EVERY_TREASURE.to_owned(),
            Goal::Room(room) => room.to_string(),
        };
        let run = |Moves { start: Start { jungle, room }, steps }: &Moves| {
            format!("{} {room} {}", jungle.register().taps(), spell_steps(steps.clone()))
        };
        let value = |option| match option {
            StateOption::Register => Some(Settings::of(setup.at(trail?.seed)).to_string()),
            StateOption::Steps => Some(spell_steps(trail?.steps().map(step))),
            StateOption::Direction => unusual(lfsr.heading, LfsrState::default().heading),
            StateOption::Cell => Some(setup.number(self.picked_cell()?).to_string()),
            StateOption::Panel => unusual(lfsr.panel, LfsrState::default().panel),
            StateOption::HideAnswers => switch(lfsr.answers == Answers::Hidden),
            StateOption::Hints => self.goal.map(goal),
            StateOption::Cursor => Some(self.map.cursor?.to_string()),
            StateOption::Search => self.map.search.as_ref().map(Search::to_string),
            StateOption::Earlier => Some(earlier.iter().map(run).join(BETWEEN_RUNS)),
            // These three are overlays, which the app holds.
            StateOption::Predict | StateOption::Guess | StateOption::NoEnding => None,
        };
        let start = [
            ("view", unusual(self.view, View::default())),
            ("taps", unusual(jungle.register().taps(), usual.jungle.register().taps())),
            ("room", unusual(room, usual.room)),
            ("moves", Some(spell_steps(steps))),
        ];
        given(
            start.into_iter().chain(StateOption::ALL.map(|option| (option.name(), value(option)))),
        )
    }
}

impl App {
    /// The options that open it as it is now.
    pub fn options(&self) -> Named {
        let (course, Look { theme, charset, .. }) = (&self.course, self.look);
        let page = course.page.map(|page| self.lesson().page_name(page));
        let guess =
            self.prediction().and_then(|question| Some(question.last_try.as_ref()?.typed.clone()));
        let place = if let Some(showing) = &course.showing {
            given([
                ("room", showing.is_moved.then(|| self.world().run.start.room.to_string())),
                (StateOption::Guess.name(), guess),
                (CourseOption::Lesson.name(), page),
                (
                    CourseOption::Interrupted.name(),
                    Some(spell_options(&showing.interrupted.options())),
                ),
            ])
        } else {
            let has_no_ending = self.world().run.has_just_finished()
                && !matches!(self.overlay, Some(Overlay::Ending));
            let overlay = given([
                (StateOption::Predict.name(), switch(self.question().is_some() && guess.is_none())),
                (StateOption::Guess.name(), guess),
                (StateOption::NoEnding.name(), switch(has_no_ending)),
                (CourseOption::Bookmark.name(), page),
            ]);
            [self.state.options(), overlay].concat()
        };
        let rest = given([
            (CourseOption::Marks.name(), Some(course.marks.to_string())),
            ("theme", unusual(theme, Theme::default())),
            ("ascii", switch(charset == Charset::Ascii)),
            (LESSON_TEXT, course.lesson.as_ref().map(|lesson| lesson.text.clone())),
        ]);
        [place, rest].concat()
    }

    /// The options for what is on show, and for no more: no answers, marks, notes or other runs.
    pub fn link(&self) -> Named {
        let teachers = self.course.lesson.as_ref();
        let public = |(name, value)| match (StateOption::named(name), CourseOption::named(name)) {
            (Some(StateOption::Guess), _) if !self.is_in_lesson() => {
                Some((StateOption::Predict.name(), switch(true)?))
            }
            (Some(StateOption::Guess | StateOption::Earlier), _)
            | (_, Some(CourseOption::Marks | CourseOption::Interrupted)) => None,
            (_, Some(CourseOption::Bookmark)) if teachers.is_some() => None,
            // A result without its marks is no use to anyone.
            (_, Some(CourseOption::Lesson | CourseOption::Bookmark)) if value == RESULT => {
                Some((name, "1".to_owned()))
            }
            _ if name == LESSON_TEXT => {
                Some((name, teachers.filter(|_| self.is_in_lesson())?.for_link()))
            }
            _ => Some((name, value)),
        };
        self.options().into_iter().filter_map(public).collect()
    }
}

fn unusual<T: PartialEq + ToString>(value: T, usual: T) -> Option<String> {
    (value != usual).then(|| value.to_string())
}

fn switch(is_on: bool) -> Option<String> {
    is_on.then(|| "1".to_owned())
}

/// Leaves out those that have no value.
fn given(options: impl IntoIterator<Item = (&'static str, Option<String>)>) -> Named {
    let given =
        |(name, value): (_, Option<String>)| Some((name, value.filter(|value| !value.is_empty())?));
    options.into_iter().filter_map(given).collect()
}
