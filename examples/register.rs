//! Steps Wikipedia's 16-bit Galois register, then recovers a register from 32 bits of its output.

use std::error::Error;

use pitfall81::ShiftRegister;

fn main() -> Result<(), Box<dyn Error>> {
    let register: ShiftRegister = "wikipedia galois x^16+x^14+x^13+x^11+1 seed 0xACE1".parse()?;
    for state in register.states().take(3) {
        println!("{state:#06X}");
    }
    println!("The period is {}.", register.period());

    let found = ShiftRegister::recover(register.output().take(32))?;
    println!("32 bits of output reveal {}.", found.polynomial());
    assert!(found.output().take(1000).eq(register.output().take(1000)));
    Ok(())
}
