//! A pseudo-terminal with a program in it, and the screen that a terminal would show.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use std::{
    ffi::OsStr,
    io::{Read, Write},
    os::fd::AsFd,
    process::{Child, Command, ExitStatus, Stdio},
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use pty_process::{
    Size,
    blocking::{self, Pty},
};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    process::{Pid, Signal, kill_process},
    termios::{LocalModes, tcgetattr},
};

pub const RIGHT: &str = "\x1B[C";
pub const LEFT: &str = "\x1B[D";
pub const UP: &str = "\x1B[A";
pub const DOWN: &str = "\x1B[B";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const GLANCE: Duration = Duration::from_millis(10);

/// Whether the terminal controls the program, and so sends it SIGHUP on closing.
#[derive(Clone, Copy)]
pub enum Control {
    Session,
    Detached,
}

pub struct Terminal {
    pty: Option<Pty>,
    child: Child,
    parser: vt100::Parser,
    /// All that the program has written.
    pub received: Vec<u8>,
    /// When the last of it came.
    pub heard_at: Instant,
}

/// A command with the environment of a plain 256-colour terminal.
pub fn command(program: impl AsRef<OsStr>, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).env("TERM", "xterm-256color");
    for name in
        "COLORTERM NO_COLOR LC_ALL LC_CTYPE LANG STY TMUX XTERM_VERSION COLUMNS LINES".split(' ')
    {
        command.env_remove(name);
    }
    command
}

impl Terminal {
    pub fn open(command: Command) -> Self {
        Self::open_with(command, Control::Session)
    }

    pub fn open_with(command: Command, control: Control) -> Self {
        Self::open_sized(command, control, (80, 24))
    }

    pub fn open_sized(mut command: Command, control: Control, size: (u16, u16)) -> Self {
        // A child forked meanwhile could inherit the new terminal, and keep it from closing.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let (pty, pts) = blocking::open().unwrap();
        pty.resize(Size::new(size.1, size.0)).unwrap();
        let mut parser = vt100::Parser::default();
        parser.screen_mut().set_size(size.1.try_into().unwrap(), size.0.try_into().unwrap());
        let end = || Stdio::from(pts.as_fd().try_clone_to_owned().unwrap());
        let child = match control {
            Control::Session => blocking::Command::from(command).spawn(pts).unwrap(),
            Control::Detached => command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap(),
        };
        Self { pty: Some(pty), child, parser, received: Vec::new(), heard_at: Instant::now() }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen as `show` would print it.
    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1.get());
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    pub fn send(&mut self, keys: &str) {
        self.pty().write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty().resize(Size::new(rows, columns)).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn close(&mut self) {
        self.pty = None;
    }

    /// Takes in what the program writes next, if it does within `wait`. Gives the byte count.
    pub fn read(&mut self, wait: Duration) -> usize {
        let Some(mut pty) = self.pty.as_ref() else { return 0 };
        let limit = Timespec::try_from(wait).unwrap();
        if poll(&mut [PollFd::new(pty, PollFlags::IN)], Some(&limit)).unwrap_or(0) == 0 {
            return 0;
        }
        let mut bytes = [0; 1 << 14];
        let count = pty.read(&mut bytes).unwrap_or(0);
        self.heard_at = Instant::now();
        self.received.extend(&bytes[..count]);
        self.parser.process(&bytes[..count]);
        count
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "gave up waiting, with this screen:\n{}",
                self.text()
            );
            if self.read(GLANCE) == 0 {
                thread::sleep(Duration::from_millis(1));
            }
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|terminal| terminal.text().contains(text));
    }

    /// Waits for the program to end, and reads its last words.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        self.wait_until(|terminal| terminal.child.try_wait().unwrap().is_some());
        while self.read(GLANCE) > 0 {}
        self.child.wait().unwrap()
    }

    /// Whether a shell could use it: cooked input, the main screen, a cursor, and its own mouse.
    pub fn is_restored(&self) -> bool {
        let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
        tcgetattr(self.pty()).unwrap().local_modes.contains(cooked)
            && !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
            && !self.screen().bracketed_paste()
            && self.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    fn pty(&self) -> &Pty {
        self.pty.as_ref().expect("the terminal is open")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
