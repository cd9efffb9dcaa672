//! Everything that a key or a click can mean.

use tui_input::InputRequest;

use super::Wanted;
use crate::jungle::{Direction, Move, Room};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    Visit(Room),
    NextTreasure(Direction),
    NextLadder(Direction),
    Undo,
    Redo,
    Restart,
    ToggleHints,
    ChooseRoute,
    TakeHint,

    ToggleAnswers,
    Predict,
    Pick(Direction),
    TogglePickedTap,
    ToggleTap(u8),
    ToggleNumberedTap(u8),
    FlipPickedBit,
    FlipBit(u8),
    Widen(i8),
    RestoreWiring,
    NextPanel,

    Cursor(Move),
    NextMatch(Direction),
    FollowTunnel,
    GoToCursor,

    Ask(Wanted),
    Edit(InputRequest),
    Submit,

    Check,
    Choose(usize),
    FlipGuess(u8),
    GoOn,

    TurnLessonPage(Direction),
    TryStep,
    /// From the result, opens this question, or else the first that is left.
    Review(Option<usize>),
    NextView(Direction),
    NextTheme,
    ToggleAscii,
    Help,
    TurnPage(i8),
    Close,
    CopyLink,
    Redraw,
    Suspend,
    Quit,
}
