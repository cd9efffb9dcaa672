//! What the threads that listen send to the loop.

use std::io;

use super::exit::Exit;
use crate::screens::Event;

#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Input {
    Event(Event),
    Resized,
    Continued,
    Stop(Exit),
    Failed(io::Error),
}
