//! The one key table. It feeds dispatch, the footer, the help and the messages that name a key.

use tui_input::InputRequest::*;

use super::{Binding, Scope, bind};
use crate::{
    app::{
        Action::{self, *},
        Key::{self, *},
        View, Wanted,
    },
    jungle::{
        Direction::{Left as Back, Right as On},
        Move::{Down, Left, Right, Up},
    },
};

const JUNGLE: Scope = Scope::View(View::Jungle);
const LFSR: Scope = Scope::View(View::Lfsr);
const MAP: Scope = Scope::View(View::Map);

const DIGITS: [(Key, Action); 10] = {
    let mut keys = [(Char('0'), ToggleNumberedTap(0)); 10];
    let mut digit = 1;
    while digit < 10 {
        keys[digit as usize] = (Char((b'0' + digit) as char), ToggleNumberedTap(digit));
        digit += 1;
    }
    keys
};

#[rustfmt::skip]
pub static TABLE: &[Binding] = &[
    bind(Scope::Result, &[(Enter, Review(None))], "to the first that is left").in_footer("try those left"),
    bind(Scope::AnyPage, PAGE_BACK, "the step before; so is ←").in_footer("back").naming(1),
    bind(Scope::Slide, PAGE_ON, "the next step; so are →, Space").in_footer("next").naming(1),
    bind(Scope::Slide, &[(Char('t'), TryStep)], "try this step in the browser").in_footer("try this"),
    bind(Scope::AnyPage, CLOSE, "leave the lesson").in_footer("leave"),

    bind(JUNGLE, WALK, "walk left, right").in_footer("walk").naming(2),
    bind(JUNGLE, CLIMB, "climb up, down").in_footer("climb").naming(2),
    bind(JUNGLE, &[(Char(' '), TakeHint)], "take the hinted move").in_footer("take hint"),
    bind(JUNGLE, ZX81_CURSOR, "left, down, up, right"),
    bind(JUNGLE, &[(Char('g'), Ask(Wanted::Room))], "go to a room"),
    bind(JUNGLE, &[(Char('t'), NextTreasure(On)), (Char('T'), NextTreasure(Back))], "next, previous treasure"),
    bind(JUNGLE, &[(Char('d'), NextLadder(On)), (Char('D'), NextLadder(Back))], "next, previous ladder"),
    bind(JUNGLE, &[(Char('i'), ToggleHints)], "hints on or off"),
    bind(JUNGLE, &[(Char('s'), ChooseRoute)], "shortest route to a room"),
    bind(JUNGLE, &[(Char(':'), Ask(Wanted::Moves))], "type some moves"),
    bind(JUNGLE, &[(Char('/'), Ask(Wanted::Search))], "search by contents"),

    bind(LFSR, WALK, "step back, forwards").in_footer("step").naming(2),
    bind(LFSR, CLIMB, "climb up, down").naming(2),
    bind(LFSR, &[(Char('a'), ToggleAnswers)], "hide or show the answers"),
    bind(LFSR, &[(Char('p'), Predict)], "guess the next state").in_footer("guess the next"),
    bind(LFSR, &[(Char('v'), NextPanel)], "next panel beside the diagram").in_footer(""),
    bind(LFSR, &[(Char(','), Pick(Back)), (Char('.'), Pick(On))], "pick a cell"),
    bind(LFSR, &[(Char('t'), TogglePickedTap), (Char(' '), TogglePickedTap)], "toggle its tap").naming(1),
    bind(LFSR, &[(Char('b'), FlipPickedBit)], "flip its bit"),
    bind(LFSR, &DIGITS, "toggle that tap"),
    bind(LFSR, &[(Char('+'), Widen(1)), (Char('-'), Widen(-1)), (Char('='), Widen(1))], "wider, narrower").naming(2),
    bind(LFSR, &[(Char('w'), Ask(Wanted::Register))], "type any book's register"),
    bind(LFSR, &[(Char('s'), Ask(Wanted::Seed))], "type a seed"),
    bind(LFSR, &[(Char('o'), RestoreWiring)], "Pitfall's wiring again"),
    bind(LFSR, &[(Char('g'), Ask(Wanted::Room))], "go to a room"),

    bind(MAP, &[(Arrow(Left), Cursor(Left)), (Arrow(Right), Cursor(Right)), (Arrow(Up), Cursor(Up)), (Arrow(Down), Cursor(Down)),
        (Char('h'), Cursor(Left)), (Char('l'), Cursor(Right)), (Char('k'), Cursor(Up)), (Char('j'), Cursor(Down))],
        "move the cursor").in_footer("look").naming(4),
    bind(MAP, &[(Enter, GoToCursor)], "go there").in_footer("go there"),
    bind(MAP, &[(Char('/'), Ask(Wanted::Search))], "search by contents").in_footer("search"),
    bind(MAP, &[(Char('n'), NextMatch(On)), (Char('N'), NextMatch(Back))], "next, previous match").in_footer("next"),
    bind(MAP, &[(Char('t'), NextTreasure(On)), (Char('T'), NextTreasure(Back))], "next, previous treasure"),
    bind(MAP, &[(Char('d'), NextLadder(On)), (Char('D'), NextLadder(Back))], "next, previous ladder"),
    bind(MAP, &[(Char('e'), FollowTunnel)], "to the tunnel's end"),
    bind(MAP, &[(Char('g'), Ask(Wanted::Room))], "cursor to a room"),
    bind(MAP, &[(Char('s'), ChooseRoute)], "shortest route there"),
    bind(MAP, &[(Char('i'), ToggleHints)], "hints on or off"),

    bind(Scope::AnyView, UNDO, "undo").naming(1),
    bind(Scope::AnyView, REDO, "redo").naming(1),
    bind(Scope::AnyView, RESTART, "back to the start").naming(1),
    bind(Scope::AnyView, SAVE, "show and save moves"),
    bind(Scope::AnyScreen, &[(Char('c'), NextTheme)], "change theme"),
    bind(Scope::AnyScreen, &[(Char('f'), ToggleAscii)], "ASCII on or off"),
    bind(Scope::AnyView, &[(PageDown, TurnLessonPage(On)), (PageUp, TurnLessonPage(Back))], "the lesson on LFSRs").in_footer("lesson").naming(1),
    bind(Scope::AnyView, &[(Tab, NextView(On)), (BackTab, NextView(Back))], "next view").in_footer("next view").naming(1),
    bind(Scope::AnyView, CLOSE, "close what is open").in_footer("clear"),
    bind(Scope::AnyScreen, &[(Char('?'), Help)], "this help").in_footer("help"),
    bind(Scope::AnyScreen, &[(Char('y'), CopyLink)], "copy a link to here"),
    bind(Scope::AnyScreen, QUIT, "quit").in_footer("quit"),

    bind(Scope::Asked, &[(Enter, Check)], "").in_footer("check"),
    bind(Scope::Asked, &[(PageUp, TurnLessonPage(Back))], "").in_footer("back"),
    bind(Scope::Asked, &[(PageDown, TurnLessonPage(On))], "").in_footer("skip"),
    bind(Scope::Asked, EDIT, "").in_footer("clear").naming(1),
    bind(Scope::Asked, CLOSE, "").in_footer("leave"),

    bind(Scope::Answered, &[(Enter, GoOn)], "").in_footer("go on"),
    bind(Scope::Answered, PAGE_BACK, "").in_footer("back").naming(1),
    bind(Scope::Answered, PAGE_ON, "").in_footer("next").naming(1),
    bind(Scope::Answered, CLOSE, "").in_footer("leave"),
    bind(Scope::Answered, QUIT, ""),

    bind(Scope::Predicting, &[(Enter, Check)], "").in_footer("check"),
    bind(Scope::Predicting, &[(PageDown, GoOn)], "").in_footer("skip"),
    bind(Scope::Predicting, STOP_PREDICTING, "").in_footer("close").naming(1),
    bind(Scope::Predicting, EDIT, ""),
    bind(Scope::Predicting, QUIT, "").in_footer("quit"),

    bind(Scope::Predicted, &[(Enter, GoOn), (PageDown, GoOn)], "").in_footer("go on").naming(1),
    bind(Scope::Predicted, WALK, "").in_footer("step").naming(2),
    bind(Scope::Predicted, STOP_PREDICTING, "").in_footer("close").naming(1),
    bind(Scope::Predicted, QUIT, "").in_footer("quit"),

    bind(Scope::Prompt, &[(Enter, Submit)], "").in_footer("accept"),
    bind(Scope::Prompt, EDIT, "").in_footer("clear").naming(1),
    bind(Scope::Prompt, CLOSE, "").in_footer("close"),

    bind(Scope::Help, &[(Esc, Close), (Char('?'), Close), (Enter, Close)], "").in_footer("close").naming(1),
    bind(Scope::Help, &[(Arrow(Down), TurnPage(1)), (Arrow(Right), TurnPage(1)), (Char(' '), TurnPage(1)), (PageDown, TurnPage(1)), (PageUp, TurnPage(-1)), (Arrow(Up), TurnPage(-1)), (Arrow(Left), TurnPage(-1))], ""),
    bind(Scope::Help, QUIT, "").in_footer("quit"),

    bind(Scope::Warnings, &[(Enter, Close), (Esc, Close), (PageDown, Close), (Arrow(Right), Close), (Char(' '), Close)], "").in_footer("go on").naming(1),
    bind(Scope::Warnings, &[(Arrow(Down), TurnPage(1)), (Arrow(Up), TurnPage(-1))], ""),
    bind(Scope::Warnings, QUIT, "").in_footer("quit"),

    bind(Scope::Ending, &[(Esc, Close), (Enter, Close)], "").in_footer("close").naming(1),
    bind(Scope::Ending, WALK, "").in_footer("walk on").naming(2),
    bind(Scope::Ending, CLIMB, ""),
    bind(Scope::Ending, ZX81_CURSOR, ""),
    bind(Scope::Ending, SAVE, "").in_footer("save moves"),
    bind(Scope::Ending, UNDO, "").in_footer("undo").naming(1),
    bind(Scope::Ending, REDO, ""),
    bind(Scope::Ending, RESTART, "").in_footer("start again").naming(1),
    bind(Scope::Ending, &[(Char('?'), Help)], ""),
    bind(Scope::Ending, &[(Char('y'), CopyLink)], ""),
    bind(Scope::Ending, QUIT, "").in_footer("quit"),

    bind(Scope::Always, &[(Ctrl('c'), Quit)], "quit from anywhere"),
    bind(Scope::Always, &[(Ctrl('l'), Redraw)], "redraw"),
    bind(Scope::Always, &[(Ctrl('z'), Suspend)], "suspend; fg resumes"),
];

type Meanings = &'static [(Key, Action)];

const WALK: Meanings = &[
    (Arrow(Left), Move(Left)),
    (Arrow(Right), Move(Right)),
    (Char('h'), Move(Left)),
    (Char('l'), Move(Right)),
];
const CLIMB: Meanings = &[
    (Arrow(Up), Move(Up)),
    (Arrow(Down), Move(Down)),
    (Char('k'), Move(Up)),
    (Char('j'), Move(Down)),
];
/// The ZX81 printed its arrows on these.
const ZX81_CURSOR: Meanings = &[
    (Char('5'), Move(Left)),
    (Char('6'), Move(Down)),
    (Char('7'), Move(Up)),
    (Char('8'), Move(Right)),
];
const UNDO: Meanings = &[(Char('u'), Undo), (Backspace, Undo), (Ctrl('h'), Undo)];
const REDO: Meanings = &[(Char('U'), Redo), (Ctrl('r'), Redo), (Ctrl('y'), Redo)];
const RESTART: Meanings = &[(Char('r'), Restart), (Home, Restart)];
const SAVE: Meanings = &[(Char('m'), Ask(Wanted::FileName))];
const EDIT: Meanings = &[
    (Ctrl('u'), Edit(DeleteLine)),
    (Backspace, Edit(DeletePrevChar)),
    (Ctrl('h'), Edit(DeletePrevChar)),
    (Delete, Edit(DeleteNextChar)),
    (Ctrl('d'), Edit(DeleteNextChar)),
    (Ctrl('w'), Edit(DeletePrevWord)),
    (Alt('d'), Edit(DeleteNextWord)),
    (Ctrl('k'), Edit(DeleteTillEnd)),
    (Arrow(Left), Edit(GoToPrevChar)),
    (Arrow(Right), Edit(GoToNextChar)),
    (Home, Edit(GoToStart)),
    (Ctrl('a'), Edit(GoToStart)),
    (End, Edit(GoToEnd)),
    (Ctrl('e'), Edit(GoToEnd)),
    (CtrlArrow(Left), Edit(GoToPrevWord)),
    (Alt('b'), Edit(GoToPrevWord)),
    (CtrlArrow(Right), Edit(GoToNextWord)),
    (Alt('f'), Edit(GoToNextWord)),
];
const PAGE_BACK: Meanings = &[(PageUp, TurnLessonPage(Back)), (Arrow(Left), TurnLessonPage(Back))];
const PAGE_ON: Meanings = &[
    (PageDown, TurnLessonPage(On)),
    (Arrow(Right), TurnLessonPage(On)),
    (Char(' '), TurnLessonPage(On)),
];
const CLOSE: Meanings = &[(Esc, Close)];
const STOP_PREDICTING: Meanings = &[(Esc, Close), (Char('p'), Close)];
const QUIT: Meanings = &[(Char('q'), Quit)];
