//! The notice in the bottom border, and the keys beneath it.

use super::pane::{Pane, width_of};
use crate::{
    app::{App, Notice, Overlay, bindings},
    art::Tone,
};

/// The keys at the end of the row, which lead to all the others, are never left out.
const ALWAYS_SHOWN: usize = 3;

pub fn draw(app: &App, pane: &mut Pane) {
    // A prompt shows its own refusals, where there is room for a long one.
    let notice = app.notice.as_ref().filter(|_| !matches!(app.overlay, Some(Overlay::Prompt(_))));
    if let Some(notice) = notice {
        let (text, tone) = match notice {
            Notice::Info(text) => (text, Tone::Inverse),
            Notice::Refusal(text) => (text, Tone::Alert),
        };
        pane.from(0, 0).padded(1).centre(0, &format!(" {text} "), tone);
    }
    let mut keys: Vec<(String, &str)> = bindings(app.scope())
        .filter_map(|binding| Some((binding.short_label(), binding.footer?)))
        .collect();
    let width = |(label, word): &(String, &str)| width_of(label) + width_of(word) + 3;
    while keys.len() > ALWAYS_SHOWN && keys.iter().map(width).sum::<u16>() > pane.width() + 1 {
        keys.remove(keys.len() - ALWAYS_SHOWN - 1);
    }
    pane.from(1, 1).legend(0, &keys);
}
