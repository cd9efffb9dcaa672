//! What a step's options set up. The browser opens them, and a lesson needs only these facts.

use super::{Expected, Figure};
use crate::{
    lfsr::{Heading, Setup},
    notation::ParseError,
};

/// Opens the options in a step's heading.
pub type OpenStage = fn(Figure, &str) -> Result<Stage, ParseError>;

pub struct Stage {
    pub setup: Setup,
    /// The way that the diagram steps. `None` outside the LFSR view.
    pub heading: Option<Heading>,
    /// How many moves the options made.
    pub moves: usize,
    /// Whether the register has left its seed.
    pub has_stepped: bool,
    /// Whether the register's state is Harry's room.
    pub is_room: bool,
}

impl Stage {
    /// The state that this figure hides, if it hides one.
    pub fn hidden_state(&self, figure: Figure) -> Option<Expected> {
        let Setup { lfsr, state, .. } = self.setup;
        match (figure, self.heading?) {
            (Figure::Diagram, heading) => Expected::state(self.setup, heading),
            (Figure::LostBit, Heading::Forwards) => {
                Expected::state(self.setup.at(lfsr.next(state)), Heading::Back)
            }
            _ => None,
        }
    }
}
