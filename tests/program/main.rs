//! Tests that run the built program, as its users do.

#[cfg(unix)]
mod environment;
mod errors;
mod files;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod registers;
mod routines;
mod run;
mod screens;
mod stored;
mod tables;
#[cfg(unix)]
mod terminal;
mod textbooks;
mod worksheets;
