//! From the options in a step's heading to the state that it shows.

use std::sync::{Arc, LazyLock};

use crate::{
    app::{App, Opening, State, View},
    lesson::{Figure, Lesson, Stage},
    notation::ParseError,
};

pub static BUILT_IN: LazyLock<Arc<Lesson>> = LazyLock::new(|| {
    read_lesson(include_str!("../../../docs/lesson-steps.md")).expect("a test reads every step")
});

pub fn read_lesson(text: &str) -> Result<Arc<Lesson>, ParseError> {
    Lesson::read(text, |figure, options| Ok(open(figure, options)?.stage()))
}

/// The result is a page too, and has the usual state.
pub fn state_of_page(lesson: &Lesson, page: usize) -> State {
    let Some(step) = lesson.steps.get(page - 1) else { return State::default() };
    open(step.figure, &step.options).expect("reading the lesson opened these options").state
}

fn open(figure: Figure, options: &str) -> Result<App, ParseError> {
    let mut opening = Opening::from_line(options)?;
    opening.view.get_or_insert(if figure == Figure::Scene { View::Jungle } else { View::Lfsr });
    Ok(opening.open()?.0)
}

impl App {
    pub(super) fn stage(&self) -> Stage {
        let (world, setup) = (self.world(), self.world().setup());
        Stage {
            setup,
            heading: (self.state.view == View::Lfsr).then(|| self.next_step().0),
            moves: self.state.history.moves_made(),
            has_stepped: world.trail().visits(setup.lfsr).len() > 1,
            is_room: world.room().is_some(),
        }
    }
}
