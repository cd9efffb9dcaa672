//! The state table: a row for each step since the seed, and a mark where the seed comes back.

use itertools::Itertools;

use crate::{
    app::Visit,
    art::{
        Tone,
        font::Lettering::{self, Narrow, Plain},
    },
    lfsr::Word,
    view::{
        lfsr::Transition,
        pane::{Pane, fitting, width_of},
    },
    words::count,
};

/// The least height of a pane with large print.
const TALL: u16 = 30;
/// How many states a screen reader is told: a whole lap of four bits.
const SPOKEN: usize = 16;
/// The rows under the table, for when the seed comes back.
const FOOTER: u16 = 2;
const MARK: &str = " ← start";

type Spelling = fn(Word) -> String;

pub fn draw(step: &Transition, pane: &mut Pane) {
    let visits = step.app.world().trail().visits(step.setup.lfsr);
    let digits = visits.iter().map(|visit| visit.position.to_string().len()).fold(2, usize::max);
    let (lettering, spell) = style(step, digits, pane);
    let (letter, line) = (lettering as u16, lettering.rows());
    let row_width = (digits + 1 + spell(step.setup.state).len()) as u16 * letter;
    let pitch = row_width + width_of(MARK);
    let (columns, rows) = ((pane.width() / pitch).max(1), (pane.height() - FOOTER) / line);

    let seed = step.app.world().trail().seed;
    let secret = secret(step, &visits);
    let shown = &visits[visits.len().saturating_sub(usize::from(columns * rows))..];
    for (index, visit) in (0..).zip(shown) {
        let (x, y) = (index / rows * pitch, index % rows * line);
        let is_now = usize::from(index) + 1 == shown.len();
        let is_secret = Some(visit.state) == secret && !is_now;
        let is_seed = visit.state == seed && !is_secret;
        let tone = match is_now {
            _ if is_seed && visit.position != 0 => Tone::Inverse,
            true => Tone::Strong,
            false => Tone::Normal,
        };
        let state = if is_secret { "?".to_owned() } else { spell(visit.state) };
        let x = pane.letter(x, y, &format!("{:digits$}", visit.position), lettering, Tone::Faint);
        // Half a space, so that a number is nearer its own state than the last column's.
        let x = pane.letter(x + letter.div_ceil(2), y, &state, lettering, tone);
        if lettering != Plain && !is_secret {
            pane.put(
                x + 1,
                y + 1,
                fitting(&[visit.state.to_string()], width_of(MARK) - 1),
                Tone::Faint,
            );
        }
        if is_seed {
            pane.put(x, y + line / 2, fitting(&[MARK, " ←"], pane.width() - x), Tone::Strong);
        }
    }

    let is_back = |now: &&Visit| now.state == seed && now.position != 0;
    if let Some(now) = visits.last().filter(is_back).filter(|_| step.shows_working()) {
        let text =
            format!("Back at the start after {}.", count(now.position.unsigned_abs(), "step"));
        pane.from(0, pane.height() - FOOTER).padded(1).wrap(0, 0, &text, Tone::Strong);
    }
}

pub fn describe(step: &Transition) -> String {
    let visits = step.app.world().trail().visits(step.setup.lfsr);
    let secret = secret(step, &visits);
    let latest = visits.iter().tail(SPOKEN).map(|visit| {
        if Some(visit.state) == secret { "hidden".to_owned() } else { visit.state.binary() }
    });
    format!("The latest states: {}", latest.format(", "))
}

/// The largest and fullest way of writing a state that fits.
fn style(step: &Transition, digits: usize, pane: &Pane) -> (Lettering, Spelling) {
    let [binary, hex, both]: [Spelling; 3] =
        [Word::binary, |state| state.to_string(), |state| format!("{} {state}", state.binary())];
    let has_large = pane.has_large_print() && pane.height() >= TALL;
    let fits = |&(lettering, spell): &(Lettering, Spelling)| {
        let row = "0".repeat(digits + 1) + &spell(step.setup.state);
        (lettering == Plain || has_large) && lettering.width(&row) + width_of(MARK) <= pane.width()
    };
    [(Narrow, binary), (Plain, both), (Plain, binary)]
        .into_iter()
        .find(fits)
        .unwrap_or((Plain, hex))
}

/// The hidden next state, if the table has it beside the present one from an earlier pass.
fn secret(step: &Transition, visits: &[Visit]) -> Option<Word> {
    let (now, next) = (step.setup.state, step.lfsr.next(step.setup.state));
    let mut pairs = visits.iter().map(|visit| visit.state).tuple_windows();
    (step.next.is_none() && pairs.any(|pair: (_, _)| pair == (now, next) || pair == (next, now)))
        .then_some(next)
}
