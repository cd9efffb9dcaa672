//! How a wrong answer differs from the right one, in words that do not give it away. Each function
//! gives `None` for the right answer.

use itertools::Itertools;

use crate::{
    lfsr::{Form, Heading, Lfsr, Setup, Word},
    notation::Spelling,
    words::listed,
};

pub fn cell_names(setup: Setup, cells: Word) -> String {
    listed(cells.ones().map(|cell| setup.name(cell)))
}

pub fn in_bits(right: &[u8], tried: &[u8]) -> Option<String> {
    Some(match right.iter().zip(tried).position(|(right, bit)| right != bit)? {
        0 => "Check the first bit.".to_owned(),
        1 => "The first bit is right. Check the second.".to_owned(),
        place => format!("The first {place} bits are right. Check the next one."),
    })
}

/// Says whether the shift is off, or a bit that the gates make.
pub fn in_step(start: Setup, heading: Heading, going: Lfsr, guess: Word) -> Option<String> {
    let right = going.next(start.state);
    let is_gated = |cell: u8| {
        cell == going.entry() || (going.kind.form == Form::Galois && going.taps.has(cell))
    };
    let mut wrong =
        right.width().cells().filter(|&cell| guess.get(cell) != right.get(cell)).peekable();
    wrong.peek()?;
    let [entry, exit] = [going.entry(), going.exit()].map(|cell| start.name(cell));
    Some(match (going.kind.form, heading) {
        _ if !wrong.all(is_gated) => format!(
            "The shift is off: each bit moves one cell {}, and {exit} falls out.",
            going.kind.shift.name()
        ),
        (Form::Fibonacci, Heading::Forwards) => format!(
            "The shift is fine, but the new {entry} is off. {} the taps before the shift.",
            going.kind.gate.capitals()
        ),
        (Form::Fibonacci, Heading::Back) => {
            format!("The shift is fine, but the lost {entry} is off. Step it forwards to check.")
        }
        (Form::Galois, _) => {
            format!("The shift is fine, but a tapped cell is off. Each is fed the old {exit}.")
        }
    })
}

/// Runs both wirings from the same state, up to the first new bit on which they differ.
pub fn in_taps(start: Setup, right: Word, tried: Word) -> Option<String> {
    let cells = usize::from(start.lfsr.width().get());
    let new_bits = |taps: Word| {
        let lfsr = Lfsr { taps, ..start.lfsr };
        lfsr.states(start.state).map(|state| lfsr.new_bit(state)).take(2 * cells).collect_vec()
    };
    let (wanted, made) = (new_bits(right), new_bits(tried));
    let Some(miss) = wanted.iter().zip(&made).position(|(wanted, made)| wanted != made) else {
        return (tried != right).then(|| {
            "They give the same bits from this state, but not from every state.".to_owned()
        });
    };
    let [goal, made, wanted] = [&wanted[..cells.max(miss + 1)], &made[..=miss], &wanted[..=miss]]
        .map(|bits| Spelling::Bits.spell(bits));
    let taps = match tried.ones().count() {
        0 => "a register with no taps misses".to_owned(),
        1 => format!("{} alone misses", cell_names(start, tried)),
        _ => format!("{} miss", cell_names(start, tried)),
    };
    Some(format!(
        "From {}, {taps} {goal} at step {}: the new bits start {made}, not {wanted}.",
        start.state.binary(),
        miss + 1,
    ))
}
