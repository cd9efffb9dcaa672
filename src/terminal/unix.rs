//! Bytes, signals and job control, on Unix.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    process,
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use rustix::{
    process::{Signal, getpgrp, getsid, kill_process_group},
    termios::tcgetpgrp,
};
use signal_hook::{consts::signal::*, iterator::Signals, low_level};

use super::input::{HANGUP, Input, SIGNALLED};

/// A read may never return once the terminal has closed, so it has a thread of its own.
pub fn listen(sender: Sender<Input>) -> io::Result<()> {
    let signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let keyboard: Box<dyn Read + Send> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(File::open("/dev/tty")?)
    };
    let other = sender.clone();
    thread::Builder::new().spawn(move || forward_signals(signals, &other))?;
    thread::Builder::new().spawn(move || forward_bytes(keyboard, &sender))?;
    Ok(())
}

fn forward_bytes(mut keyboard: impl Read, sender: &Sender<Input>) -> Option<()> {
    let mut bytes = [0; 4096];
    loop {
        match keyboard.read(&mut bytes) {
            Ok(0) => return sender.send(Input::Stop(HANGUP.into())).ok(),
            Ok(count) => sender.send(Input::Bytes(bytes[..count].to_vec(), Instant::now())).ok()?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return sender.send(Input::Failed(error)).ok(),
        }
    }
}

fn forward_signals(mut signals: Signals, sender: &Sender<Input>) {
    for signal in &mut signals {
        let _ = sender.send(match signal {
            SIGWINCH => Input::Resized,
            SIGTSTP => Input::Suspended,
            SIGCONT => Input::Continued,
            _ => {
                let code = SIGNALLED + signal as u8;
                let _ = sender.send(Input::Stop(code.into()));
                // The loop leaves at once, unless it is stuck writing to a frozen terminal.
                thread::sleep(Duration::from_secs(2));
                let _ = crossterm::terminal::disable_raw_mode();
                process::exit(code.into());
            }
        });
    }
}

/// Whether a shell is there to continue us. The group that leads a session has none above it.
pub fn can_suspend() -> bool {
    getsid(None).is_ok_and(|leader| leader != getpgrp())
}

/// Does what the terminal would for Ctrl-Z outside raw mode.
pub fn suspend_job() {
    let _ = kill_process_group(getpgrp(), Signal::TSTP);
}

/// Returns when continued.
pub fn stop() {
    let _ = low_level::emulate_default_handler(SIGTSTP);
}

/// A background job that touched the terminal's modes would be stopped for it.
pub fn is_foreground() -> bool {
    tcgetpgrp(io::stdout()).map_or(true, |job| job == getpgrp())
}
