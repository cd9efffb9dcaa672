//! What the threads that listen send to the loop.

use std::{io, process::ExitCode, time::Instant};

use crate::screens::Event;

/// The exit code for a signal is this plus its number.
pub const SIGNALLED: u8 = 128;
pub const HANGUP: u8 = SIGNALLED + 1;

#[allow(dead_code, reason = "Unix sends bytes and signals, and other systems send events")]
pub enum Input {
    /// One read, and when it came.
    Bytes(Vec<u8>, Instant),
    Event(Event),
    Resized,
    Suspended,
    Continued,
    Stop(ExitCode),
    Failed(io::Error),
}
