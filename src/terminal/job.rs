//! Signals and job control, which only Unix has.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::{io, process, sync::mpsc::Sender, thread, time::Duration};

    use rustix::{
        process::{Signal, getpgrp, kill_process_group},
        termios::tcgetpgrp,
    };
    use signal_hook::{consts::signal::*, iterator::Signals};

    use crate::terminal::{exit::Exit, input::Input};

    pub fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                if signal == SIGCONT {
                    let _ = sender.send(Input::Continued);
                    continue;
                }
                let exit = Exit::Signal(signal as u8);
                let _ = sender.send(Input::Stop(exit));
                // The loop leaves at once, unless it is stuck writing to a frozen terminal.
                thread::sleep(Duration::from_secs(2));
                let _ = crossterm::terminal::disable_raw_mode();
                process::exit(exit.code().into());
            }
        })?;
        Ok(())
    }

    /// Does what the terminal would for Ctrl-Z outside raw mode. Returns when continued.
    pub fn suspend() {
        if let Ok(job) = tcgetpgrp(io::stdout()) {
            let _ = kill_process_group(job, Signal::TSTP);
        }
    }

    /// A background job that touched the terminal's modes would be stopped for it.
    pub fn is_foreground() -> bool {
        tcgetpgrp(io::stdout()).map_or(true, |job| job == getpgrp())
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::{io, sync::mpsc::Sender};

    use crate::terminal::input::Input;

    pub fn forward_signals(_: Sender<Input>) -> io::Result<()> {
        Ok(())
    }

    pub fn suspend() {}

    pub fn is_foreground() -> bool {
        true
    }
}
