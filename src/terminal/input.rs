//! What the threads that listen send to the loop.

use std::io;

use super::exit::Exit;
use crate::screens::Event;

#[allow(dead_code, reason = "Unix sends bytes and signals, and other systems send events")]
pub enum Input {
    Bytes(Vec<u8>),
    Event(Event),
    Resized,
    Suspended,
    Continued,
    Stop(Exit),
    Failed(io::Error),
}
