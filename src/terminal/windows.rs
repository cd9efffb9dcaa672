//! The console's events, where there are no signals and no jobs.

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::{self, Event};

use super::{events, input::Input};

pub fn listen(sender: Sender<Input>) -> io::Result<()> {
    thread::Builder::new().spawn(move || forward(&sender)).map(drop)
}

fn forward(sender: &Sender<Input>) -> Option<()> {
    loop {
        let input = match event::read() {
            Ok(Event::Resize(..)) => Some(Input::Resized),
            Ok(other) => terminput_crossterm::to_terminput(other)
                .ok()
                .and_then(events::event)
                .map(Input::Event),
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
