//! The browser's state, and what each key does to it. No drawing and no I/O.

mod action;
mod atlas;
mod key;
mod keymap;
mod lab;
mod prompt;
mod run;
#[cfg(test)]
mod tests;
mod update;
mod world;

pub use atlas::Atlas;
pub use key::{Key, Keys};
pub use keymap::{Binding, Scope, bindings};
pub use lab::Quiz;
pub use prompt::{Prompt, Question};
pub use world::World;

use crate::{
    art::{Look, Stage},
    jungle::{Move, Outcome, Route, Walk},
    lfsr::Direction,
    notation::Origin,
};
use world::History;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Browse,
    Lfsr,
    Map,
}

/// What is open on top of the view, and takes the keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help,
    Ending,
    Prompt(Prompt),
    Quiz(Quiz),
}

/// A line about the last key, gone with the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Refusal(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hints {
    Off,
    On,
}

/// What a key asks of whoever runs the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    /// Harry left this scene, going that way.
    Slide(Stage, Direction),
    /// Write a new file, then report to [`App::saved`].
    Save {
        name: String,
        text: String,
    },
}

#[derive(Clone, Debug)]
pub struct App {
    pub view: View,
    pub look: Look,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub hints: Hints,
    pub atlas: Atlas,
    /// The way that the LFSR view's diagram is about to step.
    pub heading: Direction,
    /// The cell that the rewiring keys act on.
    cell: u8,
    bump: Option<Outcome>,
    history: History,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Browse, Self::Lfsr, Self::Map];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Browse => "browse",
            Self::Lfsr => "lfsr",
            Self::Map => "map",
        }
    }
}

impl App {
    /// Starts at `origin` and makes `moves`, just as if they had been keyed in.
    pub fn new(origin: Origin, moves: &[Move], view: View, look: Look) -> Self {
        let mut app = Self {
            view,
            look,
            overlay: None,
            notice: None,
            hints: Hints::Off,
            atlas: Atlas::at(origin.room),
            heading: Direction::Right,
            cell: origin.jungle.register().width().top(),
            bump: None,
            history: History::new(World::new(origin)),
        };
        app.play(moves);
        app.atlas.cursor = app.walk().room();
        app
    }

    pub fn world(&self) -> &World {
        self.history.now()
    }

    pub fn walk(&self) -> &Walk {
        &self.world().run.walk
    }

    pub fn cell(&self) -> u8 {
        self.cell.min(self.world().register.width().top())
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        if let Some(Overlay::Quiz(quiz)) = &self.overlay { Some(quiz) } else { None }
    }

    /// The best route to the treasures that remain, while hints are on.
    pub fn hint(&self) -> Option<&Route> {
        (self.hints == Hints::On).then(|| self.world().run.best_route())
    }

    pub fn stage(&self, hint: Option<&Route>) -> Stage {
        let (walk, room) = (self.walk(), self.walk().room());
        Stage {
            room,
            harry: Some(walk.harry()),
            bump: self.bump,
            taken: walk.taken().contains(room) && walk.found().is_none(),
            hint: hint.and_then(|route| route.moves.first().copied()),
        }
    }
}
