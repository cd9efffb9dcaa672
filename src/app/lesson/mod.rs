//! Giving a lesson: turning its pages, trying a step, and leaving it.

mod file;
mod marks;
mod prose;
mod step;
#[cfg(test)]
mod tests;

use std::{mem, sync::Arc};

use tui_input::Input;

pub use marks::{Mark, Marks};
pub use prose::{Prose, Style};
pub use step::{Figure, LONGEST_QUOTE, Lesson, LessonStep};

use super::{Action, App, Asker, State, question::Scheme};
use crate::{jungle::Direction, notation::ParseError};

/// The lesson's pages are its steps, from 1, and then the result.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// A teacher's own lesson. Without one, it is the lesson that is built in.
    pub(super) lesson: Option<Arc<Lesson>>,
    /// The page that is on show, or else the one that PageDown opens.
    pub(super) page: Option<usize>,
    pub(super) showing: Option<Showing>,
    pub(super) marks: Marks,
    /// What was typed at a question when it was left. A presenter's clicker can send Esc.
    half_typed: Option<(usize, Input)>,
}

#[derive(Clone, Debug)]
pub(super) struct Showing {
    /// `None` for the result.
    step: Option<Arc<LessonStep>>,
    /// The page that comes next.
    onward: usize,
    /// The state that leaving the lesson gives back.
    pub(super) own: State,
}

impl App {
    pub fn lesson(&self) -> Arc<Lesson> {
        self.course.lesson.clone().unwrap_or_else(Lesson::built_in)
    }

    pub const fn is_in_lesson(&self) -> bool {
        self.course.showing.is_some()
    }

    /// The step that is on show.
    pub fn lesson_step(&self) -> Option<&LessonStep> {
        self.course.showing.as_ref()?.step.as_deref()
    }

    pub fn figure(&self) -> Option<Figure> {
        Some(self.lesson_step()?.figure)
    }

    pub fn mark_at(&self, step: &LessonStep) -> Mark {
        self.course.marks.of(step.number)
    }

    /// Gives a teacher's lesson, or else the one that is built in. An error changes nothing.
    pub fn open_lesson(&mut self, text: Option<&str>) -> Result<(), ParseError> {
        let lesson = text.map(Lesson::read).transpose()?;
        self.leave_lesson();
        self.course = Course { lesson, ..Course::default() };
        self.open_page(1);
        self.say(format!("The lesson has {}.", self.lesson()));
        self.warn(&self.lesson().warnings);
        Ok(())
    }

    pub(super) fn turn_lesson_page(&mut self, direction: Direction) {
        let page = match (&self.course.showing, self.course.page, direction) {
            (_, None, _) => 1,
            (_, Some(page), Direction::Left) => (page - 1).max(1),
            (None, Some(bookmark), Direction::Right) => bookmark,
            (Some(showing), _, Direction::Right) => showing.onward,
        };
        if direction == Direction::Right {
            self.note_try(Marks::missed);
        }
        if page <= self.lesson().pages() {
            self.open_page(page);
        } else {
            self.say(format!("That is the end. {} leaves the lesson.", Action::Close.key()));
        }
    }

    /// Goes from the result to a question, or to the first that is left. It leads back to the result.
    pub(super) fn review(&mut self, step: Option<usize>) {
        let lesson = self.lesson();
        let left = lesson.questions().find(|step| self.mark_at(step) == Mark::NotYet);
        let Some(step) = step.or(left.map(|step| step.number)) else { return };
        self.open_page(step);
        self.course.showing.iter_mut().for_each(|showing| showing.onward = lesson.pages());
    }

    /// Leaves the lesson for the browser in the step's state, with the next page to come.
    pub(super) fn try_step(&mut self) {
        let state = self.state.clone();
        self.leave_lesson();
        self.course.page = self.course.page.map(|page| self.lesson().pages().min(page + 1));
        let [on, undo] = [Action::TurnLessonPage(Direction::Right), Action::Undo].map(Action::key);
        let has_run = self.world().run.length > 0;
        let own_run =
            if has_run { format!(" {undo} gives back your own run.") } else { String::new() };
        self.say(format!("{on} goes on with the lesson.{own_run}"));
        self.state.take_up(state);
    }

    pub(super) fn leave_lesson(&mut self) {
        self.put_question_aside();
        if let Some(showing) = self.course.showing.take() {
            self.state = showing.own;
        }
        self.mention_bookmark();
    }

    pub(super) fn mention_bookmark(&mut self) {
        if self.course.page.is_some() && !self.is_in_lesson() {
            let key = Action::TurnLessonPage(Direction::Right).key();
            self.say(format!("{key} goes back to the lesson."));
        }
    }

    /// Counts a try at the step's own question towards the result.
    pub(super) fn note_try(&mut self, note: fn(&mut Marks, usize)) {
        let step = self.lesson_step().filter(|step| step.is_question() && step.state == self.state);
        if let Some(number) = step.map(|step| step.number) {
            note(&mut self.course.marks, number);
        }
    }

    pub(super) fn open_page(&mut self, page: usize) {
        self.put_question_aside();
        let step = self.lesson().steps.get(page - 1).cloned();
        let state = step.as_ref().map(|step| step.state.clone()).unwrap_or_default();
        let last = mem::replace(&mut self.state, state);
        let own = self.course.showing.take().map_or(last, |showing| showing.own);
        self.course.showing = Some(Showing { step, onward: page + 1, own });
        self.course.page = Some(page);
        self.ask_steps_question();
        if let Some((_, typed)) = self.course.half_typed.take_if(|(left, _)| *left == page) {
            self.change_input(|input| *input = typed);
        }
        self.refresh();
    }

    /// A question about the diagram's step can be asked in any room. Others need their own.
    pub(super) fn ask_steps_question(&mut self) {
        self.overlay = None;
        let Some(step) = self.lesson_step() else { return };
        let scheme = match &step.scheme {
            Some(scheme) if step.state == self.state => Some(scheme.clone()),
            Some(scheme) if scheme.asks_for_state() => {
                file::hidden_state(step.figure, self).map(Scheme::new)
            }
            _ => None,
        };
        scheme.into_iter().for_each(|scheme| self.ask_question(Asker::Lesson, scheme));
    }

    fn put_question_aside(&mut self) {
        if let Some(page) = self.course.page.filter(|_| self.is_in_lesson()) {
            let typed = self.input().filter(|input| !input.value().is_empty());
            if let Some(typed) = typed.cloned() {
                self.course.half_typed = Some((page, typed));
            }
            self.overlay = None;
        }
    }
}
