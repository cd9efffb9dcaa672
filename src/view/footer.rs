//! The notice in the bottom rule, and the keys beneath it.

use ratatui::layout::Rect;

use super::{
    layout::Window,
    pane::{Pane, fitting, width_of},
    words,
};
use crate::{
    app::{App, Binding, Notice, Scope},
    art::Tone,
};

/// A narrow footer keeps this many keys from its end, as they include the help.
const WAYS_OUT: usize = 3;

pub fn draw(app: &App, window: Window, screen: &mut Pane) {
    screen.framed(window.notice, "");
    // A prompt or a question shows its own refusals, beside what was typed.
    if let (Some(notice), None) = (&app.notice, app.input()) {
        let (text, tone) = match notice {
            Notice::Info(text) => (text, Tone::Inverse),
            Notice::Refusal(text) => (text, Tone::Alert),
        };
        // A long notice grows upwards, so that none of it is lost.
        let lines = textwrap::wrap(text, usize::from(window.notice.width) - 2);
        for (y, line) in (0..=window.notice.y).rev().zip(lines.iter().rev()) {
            let line = format!(" {line} ");
            // Clear the whole row, or half a word of the pane would show beside the notice.
            if y < window.notice.y {
                screen.part(Rect { y, ..window.notice }).clear();
            }
            screen.centre(y, &line, tone);
        }
    }
    if app.notice.is_none() && app.is_at_the_start() {
        let welcome = words::welcome(app.walk().jungle());
        screen.centre(window.notice.y, fitting(&welcome, window.notice.width), Tone::Inverse);
    }
    draw_keys(app, &mut screen.part(window.keys));
}

fn draw_keys(app: &App, pane: &mut Pane) {
    let bindings = app.footer_bindings();
    let kept = bindings.iter().filter(|binding| binding.scope == Scope::Lesson).count().max(1);
    let offers_lesson = bindings.iter().any(|binding| binding.is_way_into_lesson());
    let ways_out = WAYS_OUT + usize::from(offers_lesson);
    let mut keys: Vec<(String, &str, &Binding)> = (bindings.into_iter())
        .map(|binding| (binding.short_label(), binding.footer.unwrap_or_default(), binding))
        .collect();
    let width = |(label, word, _): &(String, &str, &Binding)| width_of(label) + width_of(word) + 3;
    while keys.iter().map(width).sum::<u16>() > pane.width() + 2 {
        keys.remove(keys.len().saturating_sub(ways_out + 1).max(kept));
    }
    keys.into_iter().fold(0, |x, (label, word, binding)| {
        let after_label = pane.put(x, 0, &label, Tone::Strong);
        let end = pane.put(after_label + 1, 0, word, Tone::Faint);
        pane.on_click_keys(Rect::new(x, 0, end - x, 1), &label, binding, app);
        end + 2
    });
}
