//! Steps Wikipedia's 16-bit Galois register, then recovers a register from 40 bits of its output.

use std::error::Error;

use pitfall81::{Recovery, ShiftRegister};

fn main() -> Result<(), Box<dyn Error>> {
    let register: ShiftRegister = "wikipedia galois x^16+x^14+x^13+x^11+1 seed 0xACE1".parse()?;
    for state in register.states().take(3) {
        println!("{state:#06X}");
    }
    println!("The period is {}.", register.period());

    let found = Recovery::of(register.output().take(40))?;
    let (taps, spare) = (found.register().feedback_polynomial(), found.spare_bits());
    println!("40 bits of output reveal {taps}, with {spare} to spare.");
    assert!(found.register().output().take(1000).eq(register.output().take(1000)));
    Ok(())
}
