//! The one key table. It feeds dispatch, the footer and the help.

use itertools::Itertools;

use super::{
    App, Overlay, Question, View,
    action::Action::{self, *},
    key::Key::{self, *},
};
use crate::{
    jungle::Direction::{Left as Back, Right as On},
    jungle::Move::{Down, Left, Right, Up},
};

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    View(View),
    AnyView,
    Prompt,
    Prediction,
    Help,
    Ending,
    Always,
}

pub struct Binding {
    pub scope: Scope,
    keys: &'static [(Key, Action)],
    /// How many of the keys to name on screen; the rest are their stand-ins.
    named: usize,
    /// The word beside it in the footer, if it earns a place there.
    pub footer: Option<&'static str>,
    pub help: &'static str,
}

const fn bind(scope: Scope, keys: &'static [(Key, Action)], help: &'static str) -> Binding {
    Binding { scope, keys, named: keys.len(), footer: None, help }
}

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
static TABLE: &[Binding] = &[
    bind(JUNGLE, WALK, "move left, right").in_footer("move").naming(2),
    bind(JUNGLE, CLIMB, "climb up, down").in_footer("climb").naming(2),
    bind(JUNGLE, ZX81_CURSOR, "left, down, up, right"),
    bind(JUNGLE, &[(Char('g'), Ask(Question::Room))], "go to a room").in_footer("go to"),
    bind(JUNGLE, &[(Char('t'), NextTreasure(On)), (Char('T'), NextTreasure(Back))], "next, previous treasure"),
    bind(JUNGLE, &[(Char('d'), NextLadder(On)), (Char('D'), NextLadder(Back))], "next, previous ladder"),
    bind(JUNGLE, &[(Char('i'), ToggleHints)], "hints on or off").in_footer("hints"),
    bind(JUNGLE, &[(Char(' '), TakeHint)], "take the hinted move"),
    bind(JUNGLE, &[(Char(':'), Ask(Question::Moves))], "type some moves"),

    bind(LFSR, WALK, "step left, right").in_footer("step").naming(2),
    bind(LFSR, CLIMB, "climb up, down").naming(2),
    bind(LFSR, &[(Char('p'), Predict)], "predict the next state").in_footer("predict"),
    bind(LFSR, &[(Char(','), Pick(Back)), (Char('.'), Pick(On))], "pick a cell").in_footer("pick"),
    bind(LFSR, &[(Char('t'), ToggleTap), (Char(' '), ToggleTap)], "toggle its tap").in_footer("tap").naming(1),
    bind(LFSR, &[(Char('b'), FlipBit)], "flip its bit").in_footer("bit"),
    bind(LFSR, &DIGITS, "toggle that tap"),
    bind(LFSR, &[(Char('+'), Widen(1)), (Char('-'), Widen(-1)), (Char('='), Widen(1))], "wider, narrower").in_footer("width").naming(2),
    bind(LFSR, &[(Char('w'), Ask(Question::Taps))], "type the taps"),
    bind(LFSR, &[(Char('o'), RestoreWiring)], "Pitfall's wiring again").in_footer("original"),
    bind(LFSR, &[(Char('g'), Ask(Question::Room))], "go to a room"),

    bind(MAP, &[(Arrow(Left), Cursor(Left)), (Arrow(Right), Cursor(Right)), (Arrow(Up), Cursor(Up)), (Arrow(Down), Cursor(Down)),
        (Char('h'), Cursor(Left)), (Char('l'), Cursor(Right)), (Char('k'), Cursor(Up)), (Char('j'), Cursor(Down))],
        "move the cursor").in_footer("cursor").naming(4),
    bind(MAP, &[(Enter, GoToCursor)], "go there").in_footer("go"),
    bind(MAP, &[(Char('/'), Ask(Question::Search))], "search by contents").in_footer("search"),
    bind(MAP, &[(Char('n'), NextMatch(On)), (Char('N'), NextMatch(Back))], "next, previous match"),
    bind(MAP, &[(Char('t'), NextTreasure(On)), (Char('T'), NextTreasure(Back))], "next, previous treasure"),
    bind(MAP, &[(Char('d'), NextLadder(On)), (Char('D'), NextLadder(Back))], "next, previous ladder"),
    bind(MAP, &[(Char('e'), FollowTunnel)], "to the tunnel's end"),
    bind(MAP, &[(Char('g'), Ask(Question::Room))], "cursor to a room"),
    bind(MAP, &[(Char('i'), ToggleHints)], "hints on or off"),

    bind(Scope::AnyView, UNDO, "undo").in_footer("undo").naming(1),
    bind(Scope::AnyView, RESTART, "back to the start").naming(1),
    bind(Scope::AnyView, SAVE, "show and save moves").in_footer("save"),
    bind(Scope::AnyView, &[(Char('c'), NextTheme)], "change theme").in_footer("theme"),
    bind(Scope::AnyView, &[(Tab, NextView(On)), (BackTab, NextView(Back))], "next view").in_footer("view").naming(1),
    bind(Scope::AnyView, &[(Esc, Close)], "close what is open"),
    bind(Scope::AnyView, &[(Char('?'), Help)], "this help").in_footer("help"),
    bind(Scope::AnyView, QUIT, "quit").in_footer("quit"),

    bind(Scope::Prediction, &[(Enter, Submit)], "").in_footer("check, then step on"),
    bind(Scope::Prediction, &[(Arrow(Left), Move(Left)), (Arrow(Right), Move(Right))], "").in_footer("skip"),
    bind(Scope::Prediction, EDIT, ""),
    bind(Scope::Prediction, &[(Esc, Close), (Char('p'), Close)], "").in_footer("stop predicting").naming(1),
    bind(Scope::Prediction, QUIT, "").in_footer("quit"),

    bind(Scope::Prompt, &[(Enter, Submit)], "").in_footer("accept"),
    bind(Scope::Prompt, EDIT, "").in_footer("clear").naming(1),
    bind(Scope::Prompt, &[(Esc, Close)], "").in_footer("close"),

    bind(Scope::Help, &[(Esc, Close), (Char('?'), Close), (Enter, Close)], "").in_footer("close").naming(1),
    bind(Scope::Help, QUIT, "").in_footer("quit"),

    bind(Scope::Ending, &[(Esc, Close), (Enter, Close)], "").in_footer("close").naming(1),
    bind(Scope::Ending, WALK, "").in_footer("walk on").naming(2),
    bind(Scope::Ending, CLIMB, ""),
    bind(Scope::Ending, ZX81_CURSOR, ""),
    bind(Scope::Ending, SAVE, "").in_footer("save moves"),
    bind(Scope::Ending, UNDO, "").in_footer("undo").naming(1),
    bind(Scope::Ending, RESTART, "").in_footer("start again").naming(1),
    bind(Scope::Ending, QUIT, "").in_footer("quit"),

    bind(Scope::Always, &[(Ctrl('c'), Quit)], "quit from anywhere"),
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
const UNDO: Meanings = &[(Char('u'), Undo), (Backspace, Undo)];
const RESTART: Meanings = &[(Char('r'), Restart), (Home, Restart)];
const SAVE: Meanings = &[(Char('m'), Ask(Question::FileName))];
const EDIT: Meanings = &[(Ctrl('u'), Clear), (Backspace, Erase), (Ctrl('h'), Erase)];
const QUIT: Meanings = &[(Char('q'), Quit)];

/// The bindings that hold in `scope`, which is a view or an overlay.
pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    TABLE.iter().filter(move |binding| match binding.scope {
        Scope::Always => true,
        Scope::AnyView => matches!(scope, Scope::View(_)),
        own => own == scope,
    })
}

impl Action {
    /// The key that messages name for it.
    pub fn key(self) -> String {
        let mut keys = TABLE.iter().flat_map(|binding| binding.keys);
        keys.find(|(_, action)| *action == self).map(|(key, _)| key.to_string()).unwrap_or_default()
    }
}

impl Binding {
    const fn in_footer(self, word: &'static str) -> Self {
        Self { footer: Some(word), ..self }
    }

    const fn naming(self, named: usize) -> Self {
        Self { named, ..self }
    }

    /// Its main keys, run together: `←→`.
    pub fn short_label(&self) -> String {
        self.keys[..self.named].iter().map(|(key, _)| key).join("")
    }

    /// Its main keys, and the stand-ins that are a single character: `←→ hl`.
    pub fn label(&self) -> String {
        let (main, rest) = self.keys.split_at(self.named);
        let brief =
            rest.iter().map(|(key, _)| key.to_string()).filter(|name| name.len() == 1).join("");
        match main {
            [(first, _), _, _, _, _, .., (last, _)] => format!("{first}-{last}"),
            _ if brief.is_empty() => main.iter().map(|(key, _)| key).join(" "),
            _ => format!("{} {brief}", self.short_label()),
        }
    }
}

impl App {
    pub fn scope(&self) -> Scope {
        match self.overlay {
            None => Scope::View(self.view),
            Some(Overlay::Help) => Scope::Help,
            Some(Overlay::Ending) => Scope::Ending,
            Some(Overlay::Prompt(_)) => Scope::Prompt,
            Some(Overlay::Prediction(_)) => Scope::Prediction,
        }
    }

    pub(super) fn action_for(&self, key: Key) -> Option<Action> {
        let bound =
            bindings(self.scope()).flat_map(|binding| binding.keys).find(|(k, _)| *k == key);
        match (bound, self.scope(), key) {
            (Some(&(_, action)), ..) => Some(action),
            (None, Scope::Prompt | Scope::Prediction, Char(c)) if !c.is_control() => Some(Type(c)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_at_once() {
        let overlays = [Scope::Prompt, Scope::Prediction, Scope::Help, Scope::Ending];
        for scope in View::ALL.map(Scope::View).into_iter().chain(overlays) {
            let keys =
                bindings(scope).flat_map(|binding| binding.keys).map(|(key, _)| key.to_string());
            assert_eq!(keys.duplicates().collect_vec(), [""; 0], "{scope:?}");
        }
    }
}
