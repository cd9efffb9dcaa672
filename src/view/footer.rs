//! The notice in the bottom rule, and the keys beneath it.

use super::{
    layout::Window,
    pane::{Pane, width_of},
};
use crate::{
    app::{App, Notice, Overlay, bindings},
    art::Tone,
};

/// The keys at the end of the row, which lead to all the others, are never left out.
const ALWAYS_SHOWN: usize = 3;

pub fn draw(app: &App, window: Window, screen: &mut Pane) {
    screen.framed(window.notice, "");
    // A prompt shows its own refusals, where there is room for a long one.
    let notice = app.notice.as_ref().filter(|_| !matches!(app.overlay, Some(Overlay::Prompt(_))));
    if let Some(notice) = notice {
        let (text, tone) = match notice {
            Notice::Info(text) => (text, Tone::Inverse),
            Notice::Refusal(text) => (text, Tone::Alert),
        };
        screen.part(window.notice).centre(0, &format!(" {text} "), tone);
    }
    let mut keys: Vec<(String, &str)> = bindings(app.scope())
        .filter_map(|binding| Some((binding.short_label(), binding.footer?)))
        .collect();
    let width = |(label, word): &(String, &str)| width_of(label) + width_of(word) + 3;
    while keys.len() > ALWAYS_SHOWN && keys.iter().map(width).sum::<u16>() > window.keys.width + 2 {
        keys.remove(keys.len() - ALWAYS_SHOWN - 1);
    }
    screen.part(window.keys).flow(&keys, [Tone::Strong, Tone::Faint]);
}
