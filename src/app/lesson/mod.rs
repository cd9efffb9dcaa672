//! Giving a lesson: turning its pages, taking detours, and leaving it.

mod file;
mod prose;
mod step;
#[cfg(test)]
mod tests;

use std::{mem, sync::Arc};

pub use prose::{Prose, Style};
pub use step::{Figure, LONGEST_QUOTE, Lesson, LessonStep};

use super::{
    Action, App, Opening, Overlay, View, World,
    question::{Asker, Scheme},
};
use crate::{
    jungle::Direction,
    notation::{ParseError, Start},
};

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// A teacher's own lesson. Without one, it is the lesson that is built in.
    pub(super) lesson: Option<Arc<Lesson>>,
    progress: Progress,
}

#[derive(Clone, Debug, Default)]
enum Progress {
    #[default]
    NotBegun,
    OnShow(Showing),
    /// The place is kept, as a presenter's clicker has a button that sends Esc.
    LeftAt(Arc<LessonStep>),
}

#[derive(Clone, Debug)]
struct Showing {
    step: Arc<LessonStep>,
    /// The step's state, before any detour.
    written: Box<App>,
    /// The state that leaving the lesson gives back.
    interrupted: Box<App>,
}

impl App {
    pub fn lesson(&self) -> Arc<Lesson> {
        self.course.lesson.clone().unwrap_or_else(Lesson::built_in)
    }

    /// The step whose words are on show.
    pub fn lesson_step(&self) -> Option<&LessonStep> {
        Some(&self.showing()?.step)
    }

    /// The step at which the lesson was left.
    pub(super) fn bookmark(&self) -> Option<&LessonStep> {
        if let Progress::LeftAt(step) = &self.course.progress { Some(step) } else { None }
    }

    pub(super) fn interrupted(&self) -> Option<&Self> {
        Some(&self.showing()?.interrupted)
    }

    /// `None` during a detour that the figure cannot follow, which shows the whole view.
    pub fn figure(&self) -> Option<Figure> {
        let Showing { step, written, .. } = self.showing()?;
        let holds = match self.question().map(|question| question.asker) {
            Some(Asker::Lesson) => true,
            Some(Asker::Prediction) => false,
            None if step.figure.is_live() => {
                (self.view, self.lfsr.panel) == (written.view, written.lfsr.panel)
            }
            None => self.is_as_written(),
        };
        holds.then_some(step.figure)
    }

    pub(super) fn is_as_written(&self) -> bool {
        self.showing()
            .is_some_and(|showing| showing.written.state_options() == self.state_options())
    }

    /// Gives a teacher's lesson from its first step, or else changes nothing.
    pub fn open_lesson(&mut self, text: &str) -> Result<(), ParseError> {
        let lesson = Lesson::read(text)?;
        self.leave_lesson();
        self.course.lesson = Some(lesson.clone());
        self.say(format!("The lesson has {lesson}."));
        self.open_step(lesson.steps[0].clone());
        self.warn(&lesson.warnings);
        Ok(())
    }

    /// Coming back to the lesson shows the step at which it was left.
    pub(super) fn turn_lesson_page(&mut self, direction: Direction) {
        let number = match (&self.course.progress, direction) {
            (Progress::NotBegun, _) => 1,
            (Progress::LeftAt(step), _) => step.number,
            (Progress::OnShow(showing), Direction::Right) => showing.step.number + 1,
            (Progress::OnShow(showing), Direction::Left) => showing.step.number - 1,
        };
        match self.lesson().steps.get(number.max(1) - 1) {
            Some(step) => self.open_step(step.clone()),
            None => {
                self.say(format!(
                    "That was the last step. {} leaves the lesson.",
                    Action::Close.key()
                ));
            }
        }
    }

    pub(super) fn leave_lesson(&mut self) {
        self.course.progress = match mem::take(&mut self.course.progress) {
            Progress::OnShow(mut showing) => {
                self.swap_state(&mut showing.interrupted);
                Progress::LeftAt(showing.step)
            }
            other => other,
        };
        self.mention_bookmark();
    }

    pub(super) fn mention_bookmark(&mut self) {
        if self.bookmark().is_some() {
            let key = Action::TurnLessonPage(Direction::Right).key();
            self.say(format!("{key} goes back to the lesson."));
        }
    }

    /// Shows a step's words over the present state, and asks its question if that still applies.
    pub(super) fn set_step(&mut self, number: &str) -> Result<(), ParseError> {
        let step = self.lesson().step_numbered(number)?.clone();
        let (written, interrupted) = (step.staged().into(), Self::fresh().into());
        self.course.progress = Progress::OnShow(Showing { step, written, interrupted });
        self.ask_steps_question();
        Ok(())
    }

    pub(super) fn set_bookmark(&mut self, number: &str) -> Result<(), ParseError> {
        if self.showing().is_some() {
            return Err(ParseError::ambiguous("the lesson is on show, so it has no bookmark"));
        }
        self.course.progress = Progress::LeftAt(self.lesson().step_numbered(number)?.clone());
        Ok(())
    }

    pub(super) fn set_interrupted(&mut self, line: &str) -> Result<(), ParseError> {
        let Progress::OnShow(showing) = &mut self.course.progress else {
            return Err(ParseError::ambiguous("it works only while a lesson is on show"));
        };
        *showing.interrupted = Opening::from_line(line)?.open()?.0;
        Ok(())
    }

    fn open_step(&mut self, step: Arc<LessonStep>) {
        let written = Box::new(step.staged());
        let mut last = written.clone();
        self.swap_state(&mut last);
        let interrupted = match mem::take(&mut self.course.progress) {
            Progress::OnShow(showing) => showing.interrupted,
            Progress::NotBegun | Progress::LeftAt(_) => {
                self.fresh_starts += 1;
                last.overlay.take_if(|overlay| !matches!(overlay, Overlay::Ending));
                last
            }
        };
        self.course.progress = Progress::OnShow(Showing { step, written, interrupted });
        self.ask_steps_question();
        self.refresh();
    }

    /// A question about the diagram's step can be asked of any state. Others need their own.
    fn ask_steps_question(&mut self) {
        let Some(Showing { step, written, .. }) = self.showing() else { return };
        let Some(scheme) = &step.scheme else { return };
        let is_predicting = self.question().is_some();
        let scheme = if !scheme.asks_for_state() {
            self.is_as_written().then(|| scheme.clone())
        } else if self.view != View::Lfsr || (is_predicting && step.figure != Figure::Diagram) {
            None
        } else if (self.world().setup(), self.next_step())
            == (written.world().setup(), written.next_step())
        {
            Some(scheme.clone())
        } else {
            file::hidden_state(step.figure, self).map(Scheme::new)
        };
        if let Some(scheme) = scheme {
            self.ask_question(Asker::Lesson, scheme);
        }
    }

    /// Everything but the look, the notice and the lesson itself.
    fn swap_state(&mut self, other: &mut Self) {
        mem::swap(&mut self.view, &mut other.view);
        mem::swap(&mut self.overlay, &mut other.overlay);
        mem::swap(&mut self.map, &mut other.map);
        mem::swap(&mut self.lfsr, &mut other.lfsr);
        mem::swap(&mut self.goal, &mut other.goal);
        mem::swap(&mut self.history, &mut other.history);
    }

    fn fresh() -> Self {
        Self::new(World::new(Start::default()), View::default())
    }

    fn showing(&self) -> Option<&Showing> {
        if let Progress::OnShow(showing) = &self.course.progress { Some(showing) } else { None }
    }
}
