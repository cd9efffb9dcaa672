//! The screen for the last treasure: this run against the shortest possible.

use super::popup;
use crate::words::count;
use crate::{
    app::App,
    art::{Tone, font::Lettering, haul},
    view::pane::Pane,
};

pub fn draw(app: &App, frame: &mut Pane) {
    let run = &app.world().run;
    let yours = run.finish.unwrap_or_default();
    let best = app.findings.best_tour.unwrap_or_default();
    let pane = &mut popup(frame, "The end", 60, haul::ROWS + 11);

    pane.centre_large(0, "ALL FOUND", Lettering::Narrow, Tone::Strong);
    let picture = haul::draw(pane.width(), pane.look().charset);
    pane.from(0, Lettering::ROWS).canvas(&picture);
    let pane = &mut pane.from(0, Lettering::ROWS + haul::ROWS);
    let haul = format!(
        "{}, and a score of {}",
        count(run.walk.taken().len(), "treasure"),
        run.walk.score()
    );
    pane.centre(1, &haul, Tone::Normal);
    let shortest = format!("Shortest from room {}", run.start.room.number());
    for (y, label, cost) in [(3, "Your run", yours), (4, shortest.as_str(), best)] {
        pane.put(5, y, label, Tone::Faint);
        pane.put(29, y, &cost.to_string(), Tone::Strong);
    }
    let verdict = match (
        yours.screens.saturating_sub(best.screens),
        yours.climbs.saturating_sub(best.climbs),
    ) {
        _ if run.used_go_to => "This run used go-to, so it does not compare.".to_owned(),
        (0, 0) => "A perfect run. There is no shorter way.".to_owned(),
        (0, climbs) => format!("The fewest screens, with {} to spare.", count(climbs, "climb")),
        (screens, _) => format!("The shortest way saves {}.", count(screens, "screen")),
    };
    pane.centre(6, &format!(" {verdict} "), Tone::Inverse);
}
