//! The console's events, where there are no signals and no jobs.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event;
use ratatui::layout::Rect;

use super::input::Input;
use crate::screens::Event;

const EVERYWHERE: Rect = Rect::new(0, 0, u16::MAX, u16::MAX);

pub fn listen(sender: Sender<Input>) -> io::Result<()> {
    thread::Builder::new().spawn(move || forward(&sender)).map(drop)
}

fn forward(sender: &Sender<Input>) -> Option<()> {
    loop {
        let input = match event::read() {
            Ok(event::Event::Resize(..)) => Some(Input::Resized),
            Ok(other) => Event::from_crossterm(other, EVERYWHERE).map(Input::Event),
            Err(error) => return sender.send(Input::Failed(error)).ok(),
        };
        input.into_iter().try_for_each(|input| sender.send(input)).ok()?;
    }
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend_job() {}

pub fn stop() {}

pub fn is_foreground() -> bool {
    true
}
