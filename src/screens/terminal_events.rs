//! From a terminal's events to the browser's.

use ratatui::layout::Rect;
use terminput::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
    ScrollDirection,
};

use super::{Event, Key};
use crate::jungle::{Direction, Move};

impl Event {
    /// What crossterm's event means to a browser that is drawn in `area`. `None` if it has no use
    /// for it, as for a click elsewhere. A new size is also left out, since only the host knows
    /// the new area. Needs the `crossterm` feature.
    pub fn from_crossterm(event: crossterm::event::Event, area: Rect) -> Option<Self> {
        let mut raw = terminput_crossterm::to_terminput(event).ok()?;
        if let Raw::Mouse(mouse) = &mut raw {
            if !area.contains((mouse.column, mouse.row).into()) {
                return None;
            }
            (mouse.column, mouse.row) = (mouse.column - area.x, mouse.row - area.y);
        }
        Self::from_terminal(raw)
    }

    pub(crate) fn from_terminal(raw: Raw) -> Option<Self> {
        match raw {
            Raw::Key(event) if event.kind != KeyEventKind::Release => key(event).map(Event::Key),
            Raw::Paste(text) => Some(Event::Paste(text)),
            Raw::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Event::Click((mouse.column, mouse.row).into()))
                }
                MouseEventKind::Scroll(ScrollDirection::Up | ScrollDirection::Left) => {
                    Some(Event::Wheel(Direction::Left))
                }
                MouseEventKind::Scroll(_) => Some(Event::Wheel(Direction::Right)),
                _ => None,
            },
            _ => None,
        }
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    const CTRL: KeyModifiers = KeyModifiers::CTRL;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    let plain = match event.code {
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Left => Key::Arrow(Move::Left),
        KeyCode::Right => Key::Arrow(Move::Right),
        KeyCode::Up => Key::Arrow(Move::Up),
        KeyCode::Down => Key::Arrow(Move::Down),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if event.modifiers.contains(KeyModifiers::SHIFT) => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    match (event.modifiers - KeyModifiers::SHIFT, plain) {
        (KeyModifiers::NONE, _) => Some(plain),
        (CTRL, Key::Char('j')) => Some(Key::Enter),
        (CTRL, Key::Char(c)) => Some(Key::Ctrl(c.to_ascii_lowercase())),
        (CTRL, Key::Arrow(step)) => Some(Key::CtrlArrow(step)),
        (CTRL | ALT, Key::Backspace) => Some(Key::Ctrl('w')),
        (CTRL, _) => Some(plain),
        (ALT, Key::Char(c)) => Some(Key::Alt(c)),
        (ALT, Key::Arrow(Move::Left)) => Some(Key::Alt('b')),
        (ALT, Key::Arrow(Move::Right)) => Some(Key::Alt('f')),
        // Control with Alt is how Windows reports AltGr, which types signs and accents.
        (held, Key::Char(c))
            if held == CTRL | ALT && cfg!(windows) && !c.is_ascii_alphanumeric() =>
        {
            Some(plain)
        }
        // Alt-Backspace, where Backspace is sent as Ctrl-H.
        (held, Key::Char('h')) if held == CTRL | ALT => Some(Key::Ctrl('w')),
        _ => None,
    }
}
