//! Left and right, as Harry knows them.

use crate::{lfsr::Heading, named::named};

named! {
    /// A way through the jungle. Going right steps the register forwards. Prints as `left` or `right`.
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub enum Direction {
        /// Back to the previous state.
        Left = "left",
        /// On to the next state.
        Right = "right",
    }
}

impl Direction {
    pub(crate) const fn heading(self) -> Heading {
        match self {
            Self::Left => Heading::Back,
            Self::Right => Heading::Forwards,
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        self.next()
    }
}
