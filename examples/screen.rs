//! Prints the screen after Harry climbs down and walks into a wall.
//!
//! `cargo run --example screen --no-default-features --features screens`

use pitfall81::screens::{OptionError, Options};

fn main() -> Result<(), OptionError> {
    print!("{}", Options::new().moves("D R").screen()?);
    Ok(())
}
