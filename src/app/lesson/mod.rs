//! The lesson: going from step to step, and what is left of a step during a detour.

mod steps;

pub use steps::{Figure, LessonStep, STEPS};

use super::{Action, App, Panel, StateOption, View, World, world::Change};
use crate::{
    art::Look,
    jungle::Direction,
    notation::{Start, parse_room},
};

#[derive(Clone, Debug)]
pub struct Place {
    step: &'static LessonStep,
    /// The step's state, before any detour.
    written: Box<App>,
    is_on_show: bool,
}

impl LessonStep {
    /// `None` if its options are wrong.
    fn staged(&self) -> Option<App> {
        let mut app = App::new(World::new(Start::default()), View::Jungle, Look::default());
        for option in self.options.split("--").skip(1).map(str::trim) {
            let (name, value) = option.split_once(' ').unwrap_or((option, "1"));
            match name {
                "view" => app.view = View::named(value)?,
                "room" => {
                    let room = parse_room(value, app.walk().jungle()).ok()?;
                    app.record(Change::NewRun(
                        World::new(Start { room, ..Start::default() }).into(),
                    ));
                }
                _ => app.set_option(StateOption::named(name)?, value.trim_matches('\'')).ok()?,
            }
        }
        Some(app)
    }
}

impl App {
    /// The step whose words are on show.
    pub fn lesson_step(&self) -> Option<&'static LessonStep> {
        Some(self.place()?.step)
    }

    /// The scene and the diagram follow a detour. Otherwise a detour shows the whole view.
    pub fn figure(&self) -> Option<Figure> {
        let Place { step, written, .. } = self.place()?;
        let showing = |app: &App| -> (View, Panel) { (app.view, app.lfsr.panel) };
        let holds = match step.figure {
            Figure::Scene | Figure::Diagram => showing(self) == showing(written),
            _ => self.is_as_written(),
        };
        holds.then_some(step.figure)
    }

    pub(super) fn is_as_written(&self) -> bool {
        self.place().is_some_and(|place| place.written.state_options() == self.state_options())
    }

    /// It is one change, so undo brings back the run that the lesson interrupts.
    pub fn open_step(&mut self, step: &'static LessonStep) {
        let written = self.show_words_of(step).clone();
        self.record(Change::NewRun(written.world().clone().into()));
        let App { view, overlay, map, lfsr, goal, .. } = written;
        (self.view, self.overlay, self.map, self.lfsr, self.goal) =
            (view, overlay, map, lfsr, goal);
        self.refresh();
    }

    /// Gives the step's state, and leaves the present one as it is.
    pub(super) fn show_words_of(&mut self, step: &'static LessonStep) -> &App {
        let written = step.staged().expect("a test opens every step").into();
        &self.lesson.insert(Place { step, written, is_on_show: true }).written
    }

    pub(super) fn next_lesson_step(&mut self, direction: Direction) {
        let number = self.lesson.as_ref().map_or(0, |place| place.step.number);
        let was_on_a_run = self.lesson.is_none() && self.world().run.length > 0;
        let number = if direction == Direction::Right { number + 1 } else { number - 1 };
        self.open_step(&STEPS[number.clamp(1, STEPS.len()) - 1]);
        let [close, undo] = [Action::Close, Action::Undo].map(Action::key);
        if was_on_a_run {
            self.say(format!("To go back to your run, press {close} and then {undo}."));
        } else if number > STEPS.len() {
            self.say(format!("That was the last step. {close} closes the lesson."));
        }
    }

    /// The place is kept, as a presenter's clicker has a button that sends Esc.
    pub(super) fn hide_lesson(&mut self) {
        if let Some(place) = self.lesson.as_mut().filter(|place| place.is_on_show) {
            place.is_on_show = false;
            self.say(format!(
                "{} goes on with the lesson.",
                Action::NextStep(Direction::Right).key()
            ));
        }
    }

    fn place(&self) -> Option<&Place> {
        self.lesson.as_ref().filter(|place| place.is_on_show)
    }
}
