//! Giving a lesson: turning its pages, trying a step, and leaving it.

#[cfg(test)]
mod file_tests;
mod staging;
#[cfg(test)]
mod tests;

use std::{mem, sync::Arc};

use tui_input::Input;

pub use staging::{BUILT_IN, read_lesson, state_of_page};

use super::{Action, App, Overlay, State, lfsr::Answers};
use crate::{
    jungle::Direction,
    lesson::{Expected, Figure, Lesson, LessonStep, Mark, Marking, Marks, Scheme},
    notation::ParseError,
};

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
    /// The other lessons that were begun, with the latest last.
    shelf: Vec<Self>,
}

#[derive(Clone, Debug)]
pub(super) struct Showing {
    /// `None` for the result.
    step: Option<Arc<LessonStep>>,
    /// The page that comes next.
    onward: usize,
    /// Whether the step is shown in a room other than its own.
    pub(super) is_moved: bool,
    /// The state that leaving the lesson gives back.
    pub(super) interrupted: State,
}

impl Course {
    /// Shelves the lesson of `last`, and takes back any marks that this one has had before.
    pub(super) fn take_over(&mut self, mut last: Self) {
        let mut shelf = mem::take(&mut last.shelf);
        shelf.extend(last.page.is_some().then_some(last));
        let text = |lesson: &Option<Arc<Lesson>>| Some(lesson.as_ref()?.for_link());
        for same in shelf.extract_if(.., |other| text(&other.lesson) == text(&self.lesson)) {
            self.marks = same.marks;
        }
        self.shelf = shelf;
    }
}

impl App {
    pub fn lesson(&self) -> Arc<Lesson> {
        self.course.lesson.clone().unwrap_or_else(|| BUILT_IN.clone())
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
        self.change_lesson(text.map(read_lesson).transpose()?, 1);
        self.say(format!("The lesson has {}.", self.lesson()));
        self.show_warnings();
        Ok(())
    }

    /// Shows the file's warnings to whoever opened it. A pupil's link never calls this.
    pub fn show_warnings(&mut self) {
        if self.course.lesson.as_ref().is_some_and(|lesson| !lesson.warnings.is_empty()) {
            let under = self.overlay.take().map(Box::new);
            (self.overlay, self.pages_turned) = (Some(Overlay::Warnings(under)), 0);
        }
    }

    /// Goes back to the lesson that another took the place of, at the page where it was left.
    pub fn open_last_lesson(&mut self) {
        if let Some(Course { lesson, page: Some(page), .. }) = self.course.shelf.last() {
            self.change_lesson(lesson.clone(), *page);
        }
    }

    fn change_lesson(&mut self, lesson: Option<Arc<Lesson>>, page: usize) {
        self.leave_lesson();
        let last = mem::replace(&mut self.course, Course { lesson, ..Course::default() });
        self.course.take_over(last);
        self.open_page(page);
    }

    pub fn has_last_lesson(&self) -> bool {
        !self.course.shelf.is_empty()
    }

    pub(super) fn turn_lesson_page(&mut self, direction: Direction) {
        let page = match (&self.course.showing, self.course.page, direction) {
            (_, None, _) => 1,
            (_, Some(page), Direction::Left) => (page - 1).max(1),
            (None, Some(bookmark), Direction::Right) => bookmark,
            (Some(showing), _, Direction::Right) => showing.onward,
        };
        // A reply that is still in the field is marked on the way.
        match (direction == Direction::Right).then(|| self.mark_reply()).flatten() {
            Some(Ok(Marking::Correct)) => self.say("Your answer was correct."),
            Some(Ok(Marking::Wrong(_))) => self.refuse("Your answer was not right."),
            Some(Err(_)) | None => {}
        }
        if page <= self.lesson().pages() {
            self.open_page(page);
        } else {
            self.say(format!(
                "That is the end. {} leaves the lesson.",
                self.name_of(Action::Close)
            ));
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

    /// Tries the step, with the answers hidden if the next one asks for any.
    pub(super) fn try_step(&mut self) {
        let next = self.course.page.and_then(|page| self.lesson().steps.get(page).cloned());
        if next.is_some_and(|next| next.is_question()) {
            self.state.lfsr.answers = Answers::Hidden;
        }
        self.take_up_step();
    }

    /// Leaves the lesson for the browser in the present state, with the next page to come.
    pub(super) fn take_up_step(&mut self) {
        let state = self.state.clone();
        self.leave_lesson();
        self.course.page = self.course.page.map(|page| self.lesson().pages().min(page + 1));
        let [on, undo] = [Action::TurnLessonPage(Direction::Right), Action::Undo]
            .map(|action| self.name_of(action));
        let has_run = self.world().run.length > 0;
        let advice =
            if has_run { format!(" {undo} gives back your own run.") } else { String::new() };
        self.say(format!("Press {on} to go on with the lesson.{advice}"));
        self.state.take_up(state);
    }

    pub(super) fn leave_lesson(&mut self) {
        self.put_question_aside();
        if let Some(showing) = self.course.showing.take() {
            self.state = showing.interrupted;
        }
        self.mention_bookmark();
    }

    pub(super) fn mention_bookmark(&mut self) {
        if self.course.page.is_some() && !self.is_in_lesson() {
            let key = self.name_of(Action::TurnLessonPage(Direction::Right));
            self.say(format!("Press {key} to go back to the lesson."));
        }
    }

    /// Counts a try at the step's own question towards the result.
    pub(super) fn note_try(&mut self, mark: &Marking) {
        let showing = self.course.showing.as_ref().filter(|showing| !showing.is_moved);
        let step =
            showing.and_then(|showing| showing.step.as_ref()).filter(|step| step.is_question());
        if let Some(number) = step.map(|step| step.number) {
            match mark {
                Marking::Correct => self.course.marks.right(number),
                Marking::Wrong(_) => self.course.marks.missed(number),
            }
        }
    }

    fn open_page(&mut self, page: usize) {
        self.show_page(page, state_of_page(&self.lesson(), page));
    }

    /// Shows a page in its own state, or in another room.
    pub(super) fn show_page(&mut self, page: usize, state: State) {
        self.put_question_aside();
        let step = self.lesson().steps.get(page - 1).cloned();
        let is_moved = step.is_some() && state != state_of_page(&self.lesson(), page);
        let last = mem::replace(&mut self.state, state);
        let interrupted = self.course.showing.take().map_or(last, |showing| showing.interrupted);
        self.course.showing = Some(Showing { step, onward: page + 1, is_moved, interrupted });
        self.course.page = Some(page);
        self.note_answer_seen();
        self.ask_steps_question(is_moved);
        if let Some((_, typed)) = self.course.half_typed.take_if(|(left, _)| *left == page) {
            self.field = typed;
        }
        self.refresh();
    }

    /// The page after a question gives its answer, which can then be right only later.
    pub(super) fn note_answer_seen(&mut self) {
        let (lesson, page) = (self.lesson(), self.course.page.filter(|_| self.is_in_lesson()));
        let asked = lesson.questions().find(|step| Some(step.number + 1) == page);
        asked.inspect(|step| self.course.marks.missed(step.number));
    }

    /// A question about the diagram's step can be asked in any room. Others need their own.
    fn ask_steps_question(&mut self, is_moved: bool) {
        self.overlay = None;
        let Some(step) = self.lesson_step() else { return };
        let scheme = match &step.scheme {
            Some(scheme) if !is_moved => Some(scheme.clone()),
            Some(scheme) if matches!(scheme.expected, Expected::State { .. }) => {
                self.stage().hidden_state(step.figure).map(Scheme::new)
            }
            _ => None,
        };
        scheme.into_iter().for_each(|scheme| self.ask_question(scheme));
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
