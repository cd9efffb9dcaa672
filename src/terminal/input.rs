//! What the threads that listen send to the loop.

use std::{io, time::Instant};

use super::exit::Exit;
use crate::screens::Event;

#[allow(dead_code, reason = "Unix sends bytes and signals, and other systems send events")]
pub enum Input {
    /// One read, and when it came.
    Bytes(Vec<u8>, Instant),
    Event(Event),
    Resized,
    Suspended,
    Continued,
    Stop(Exit),
    Failed(io::Error),
}
