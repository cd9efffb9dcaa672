//! Why the browser stopped.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(u8),
}

impl Exit {
    pub const HANGUP: Self = Self::Signal(1);

    pub const fn code(self) -> u8 {
        match self {
            Self::Quit => 0,
            Self::Signal(number) => 128 + number,
        }
    }
}
