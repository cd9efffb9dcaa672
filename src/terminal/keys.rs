//! Reads keys, on a thread of their own.
//!
//! The reader may never return once the terminal has closed. The loop stays free to notice that,
//! and to leave.

use std::sync::mpsc::Sender;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::input::Input;
use crate::{
    jungle::Move,
    screens::{self, Key},
};

pub fn forward(sender: &Sender<Input>) -> Option<()> {
    loop {
        match event::read() {
            Ok(Event::Key(event)) => keys(event)
                .try_for_each(|key| sender.send(Input::Event(screens::Event::Key(key))))
                .ok()?,
            Ok(Event::Resize(..)) => sender.send(Input::Resized).ok()?,
            Ok(_) => {}
            Err(error) => return sender.send(Input::Failed(error)).ok(),
        }
    }
}

fn keys(event: KeyEvent) -> impl Iterator<Item = Key> {
    // Control with Alt is how Windows reports AltGr, which types an ordinary character.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some(Key::Enter),
        KeyCode::Char(c) if held == KeyModifiers::CONTROL => {
            Some(Key::Ctrl(c.to_ascii_lowercase()))
        }
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::Left => Some(Key::Arrow(Move::Left)),
        KeyCode::Right => Some(Key::Arrow(Move::Right)),
        KeyCode::Up => Some(Key::Arrow(Move::Up)),
        KeyCode::Down => Some(Key::Arrow(Move::Down)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::BackTab => Some(Key::BackTab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Home => Some(Key::Home),
        _ => None,
    };
    // Esc and a quick second key arrive as that key with Alt.
    let escape = (held == KeyModifiers::ALT).then_some(Key::Esc);
    escape.into_iter().chain(key).filter(move |_| event.kind != KeyEventKind::Release)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(code: KeyCode, modifiers: KeyModifiers, kind: KeyEventKind) -> Vec<Key> {
        keys(KeyEvent::new_with_kind(code, modifiers, kind)).collect()
    }

    #[test]
    fn a_release_is_not_a_second_press() {
        assert_eq!(read(KeyCode::Tab, KeyModifiers::NONE, KeyEventKind::Press), [Key::Tab]);
        assert_eq!(read(KeyCode::Tab, KeyModifiers::NONE, KeyEventKind::Release), []);
    }

    #[test]
    fn alt_is_escape_but_altgr_types() {
        let dollar = |modifiers| read(KeyCode::Char('$'), modifiers, KeyEventKind::Press);
        assert_eq!(dollar(KeyModifiers::ALT), [Key::Esc, Key::Char('$')]);
        assert_eq!(dollar(KeyModifiers::ALT | KeyModifiers::CONTROL), [Key::Char('$')]);
    }
}
