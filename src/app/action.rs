//! Everything that a key can mean.

use super::Question;
use crate::jungle::Direction;
use crate::jungle::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    NextTreasure(Direction),
    NextLadder(Direction),
    Undo,
    Restart,
    ToggleHints,
    TakeHint,

    Predict,
    Pick(Direction),
    ToggleTap,
    ToggleNumberedTap(u8),
    FlipBit,
    Widen(i8),
    RestoreWiring,

    Cursor(Move),
    NextMatch(Direction),
    FollowTunnel,
    GoToCursor,

    Ask(Question),
    Type(char),
    Erase,
    Clear,
    Submit,

    NextView(Direction),
    NextTheme,
    Help,
    Close,
    Suspend,
    Quit,
}
