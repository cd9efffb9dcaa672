//! The screen for the last treasure: this run against the shortest possible.

use ratatui::layout::{Position, Rect};

use super::{popup, room_in};
use crate::{
    app::App,
    art::{Tone, font::Lettering, haul},
    view::{
        pane::{Pane, width_of},
        stack::{exactly, stack},
    },
    words::count,
};

pub fn draw(app: &App, frame: &mut Pane) {
    let run = &app.world().run;
    let yours = run.finish.unwrap_or_default();
    let best = app.findings.best_tour.get().copied().unwrap_or_default();
    let verdict = match (
        yours.screens.saturating_sub(best.screens),
        yours.climbs.saturating_sub(best.climbs),
    ) {
        _ if run.used_go_to => "This run used go-to, so it does not compare.".to_owned(),
        (0, 0) => "A perfect run. There is no shorter way.".to_owned(),
        (0, climbs) => format!("The fewest screens, with {} to spare.", count(climbs, "climb")),
        (screens, _) => format!("The shortest way saves {}.", count(screens, "screen")),
    };

    let room = Rect::from((Position::ORIGIN, room_in(frame)));
    let [headline, picture, words] = [0, 1, 2];
    let picture_rows = if room.width >= haul::NARROWEST { haul::ROWS } else { 0 };
    let [headline, picture, words] = stack(
        room,
        [exactly(words, 7), exactly(picture, picture_rows), exactly(headline, Lettering::ROWS)],
    );
    let pane = &mut popup(frame, "The end", room.width.min(60), words.bottom());
    if !headline.is_empty() {
        pane.centre_large(0, "ALL FOUND", Lettering::Narrow, Tone::Strong);
    }
    let haul = haul::draw(pane.width(), pane.look().charset);
    pane.part(picture).canvas(&haul);

    let pane = &mut pane.part(words);
    let verdict = textwrap::wrap(&verdict, usize::from(pane.width() - 2));
    let y = 2 - verdict.len() as u16;
    let (found, score) = (count(run.walk.taken.len(), "treasure"), run.walk.score());
    pane.centre(y, &format!("{found}, and a score of {score}"), Tone::Normal);
    let from = if pane.width() >= 52 {
        format!(" from room {}", run.start.room.number())
    } else {
        String::new()
    };
    let shortest = format!("Shortest{from}");
    let indent = width_of(&shortest) + 2;
    let x = pane.width().saturating_sub(indent + width_of(&yours.to_string())) / 2;
    for (y, label, cost) in [(y + 2, "Your run", yours), (y + 3, shortest.as_str(), best)] {
        pane.put(x, y, label, Tone::Faint);
        pane.wrap(x + indent, y, &cost.to_string(), Tone::Strong);
    }
    for (y, line) in (y + 5..).zip(&verdict) {
        pane.centre(y, &format!(" {line} "), Tone::Inverse);
    }
}
