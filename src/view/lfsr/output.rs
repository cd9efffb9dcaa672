//! The output stream, with the state as a window on it, and the recent states.

use super::Step;
use crate::jungle::Direction;
use crate::{
    art::{Tone, font::Lettering},
    lfsr::Bits,
    view::pane::{Pane, width_of},
};

/// `secret` is the state that the class is guessing.
pub fn draw(step: &Step, secret: Option<Bits>, pane: &mut Pane) {
    stream(step, pane);
    // Going back and forth, or round a short cycle, puts the next state among the recent ones.
    let states = step.world.trail.iter().map(|&(state, _)| state).chain([step.world.state()]);
    let recent: Vec<Option<Bits>> =
        states.map(|state| Some(state).filter(|_| Some(state) != secret)).collect();
    match step.is_large {
        true => recent_table(step, &recent, &mut pane.from(5, Lettering::ROWS + 2)),
        false => recent_line(&recent, &mut pane.from(1, 1)),
    }
}

fn stream(step: &Step, pane: &mut Pane) {
    let (register, state) = (step.world.register(), step.world.state());
    let pitch = if step.is_large { Lettering::Narrow as u16 } else { 1 };
    let reach = usize::from((pane.width() - 2) / pitch - u16::from(state.width().get()) - 2) / 2;
    let beyond = |way: Direction| -> String {
        let is_hidden = step.next.is_none() && way == step.direction;
        let bits = register
            .states(state, way.time())
            .skip(1)
            .map(|state| state.get(register.entry(way.time())));
        bits.map(|bit| if is_hidden { '?' } else { char::from(b'0' + bit) }).take(reach).collect()
    };
    let before: String = beyond(Direction::Left).chars().rev().collect();
    let parts = [
        (format!("{before:>reach$}"), Tone::Faint),
        (format!("[{}]", state.binary()), Tone::Inverse),
        (beyond(Direction::Right), Tone::Faint),
    ];
    parts.into_iter().fold(1, |x, (bits, tone)| match step.is_large {
        true => pane.large(x, 1, &bits, Lettering::Narrow, tone),
        false => pane.put(x, 0, &bits, tone),
    });
}

fn recent_line(recent: &[Option<Bits>], pane: &mut Pane) {
    let names: Vec<String> = recent
        .iter()
        .map(|state| state.map_or("?".to_owned(), |state| state.to_string()))
        .collect();
    let mut x = pane.put(0, 0, "Recent", Tone::Faint) + 1;
    let fitting =
        (pane.width() - x) / (names.iter().map(|name| width_of(name)).max().unwrap_or(0) + 1);
    for (index, name) in names.iter().enumerate().skip(names.len().saturating_sub(fitting.into())) {
        x = pane.put(
            x + 1,
            0,
            name,
            if index + 1 == names.len() { Tone::Strong } else { Tone::Normal },
        );
    }
}

fn recent_table(step: &Step, recent: &[Option<Bits>], pane: &mut Pane) {
    pane.put(0, 0, "Recent", Tone::Faint);
    let shown = recent.iter().enumerate().skip(recent.len().saturating_sub(pane.height().into()));
    for (y, (index, state)) in (0..).zip(shown) {
        let text = state.map_or("?".to_owned(), |state| format!("{state}  {}", state.binary()));
        match step.world.trail.get(index) {
            Some((_, way)) => pane.put(9, y, &format!("{text}  then a step {way}"), Tone::Normal),
            None => pane.put(9, y, &format!("{text}  now"), Tone::Strong),
        };
    }
}
