//! Left and right, as Harry knows them.

use std::fmt;

use crate::lfsr::Heading;

/// A way through the jungle. Going right steps the register forwards. Prints as `left` or `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Back to the previous state.
    Left,
    /// On to the next state.
    Right,
}

impl Direction {
    pub(crate) const fn heading(self) -> Heading {
        match self {
            Self::Left => Heading::Back,
            Self::Right => Heading::Forwards,
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}
