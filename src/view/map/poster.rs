//! The poster: every room's scene, labelled, over a legend. Each column is one tunnel lane.

use std::collections::HashMap;

use itertools::Itertools;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use crate::{
    art::{Look, Scene, Theme, Tone, font::Lettering, plan},
    jungle::{Jungle, Level, Move, Objects, Room, Route, Tunnel},
    lfsr::Lfsr,
    view::{pane::Pane, words},
};

/// A multiple of three, so that each column is one tunnel lane.
const COLUMNS: u16 = 15;
const MARGIN: u16 = 12;
const LINE: u16 = Lettering::ROWS;
const SCENE: Size = plan::SMALL;
/// A tile is a label, the scene, a caption, a strip for the tour, and a gap.
const TILE: Rect = Rect::new(0, 0, SCENE.width + 4, SCENE.height + 3 * LINE + 2);
const HEADING: u16 = 4 * LINE;

/// The moves by which the tour comes into each room, numbered by screen.
type Visits = HashMap<Room, Vec<(u32, Move, Level)>>;

pub fn poster(jungle: Jungle, route: Option<&Route>, look: Look) -> Buffer {
    let tile_height = TILE.height - if route.is_some() { 0 } else { LINE };
    let rows = u16::from(jungle.room_count()).div_ceil(COLUMNS);
    let legend_top = HEADING + rows * tile_height + LINE;
    let width = 2 * MARGIN + COLUMNS * TILE.width;
    let area = Rect::new(0, 0, width, legend_top + TILE.height + 4 * LINE);
    let mut buffer = Buffer::empty(area);
    let page = &mut Pane::covering(&mut buffer, area, look).padded(MARGIN);

    let name = words::title("The jungle", jungle);
    let title = format!("Pitfall! {name}, {} rooms from one byte", jungle.room_count());
    page.letter(0, LINE, &title.to_uppercase(), Lettering::Wide, Tone::Strong);
    let subtitle = match route {
        Some(route) => format!("A shortest tour, {}: {route}", route.cost()),
        None => format!(
            "Shift left and feed in the XOR of bits {} to get the next room.",
            Lfsr::from(jungle.register()).tap_list(0)
        ),
    };
    page.letter(0, 2 * LINE + 1, &subtitle, Lettering::Narrow, Tone::Normal);

    let visits = route.map(visits).unwrap_or_default();
    let climbs = route.map(Route::ladders).unwrap_or_default();
    for (index, room) in (0..).zip(jungle.rooms()) {
        let place = Rect {
            x: index % COLUMNS * TILE.width,
            y: HEADING + index / COLUMNS * tile_height,
            width: SCENE.width,
            ..TILE
        };
        let tile = &mut page.part(place);
        draw_room(Scene { hint: climbs.get(&room).copied(), ..Scene::empty(room) }, jungle, tile);
        draw_visits(
            visits.get(&room).map_or(&[], Vec::as_slice),
            &mut tile.from(0, SCENE.height + 2 * LINE),
        );
    }
    draw_legend(route.is_some(), &mut page.from(0, legend_top));
    look.finish(area, &mut buffer);
    buffer
}

fn draw_room(scene: Scene, jungle: Jungle, tile: &mut Pane) {
    let room = scene.room;
    tile.letter(0, 0, &room.number().to_string(), Lettering::Wide, Tone::Strong);
    tile.letter(SCENE.width - 16, 0, &room.byte().to_string(), Lettering::Narrow, Tone::Normal);
    tile.part(Rect::new(0, LINE, SCENE.width, SCENE.height)).scene(&scene);

    let (caption, tone) = match (room.treasure(), Tunnel::below(room, jungle)) {
        (Some(treasure), _) => (format!("$ {}", treasure.points()), Tone::Strong),
        (_, Some(Tunnel { exit: Some(exit), direction, .. })) => {
            (format!("{} EXIT {}", Move::from(direction).arrow(), exit.number()), Tone::Strong)
        }
        (_, Some(_)) => ("no exit".to_owned(), Tone::Faint),
        (None, None) => return,
    };
    tile.centre_large(LINE + SCENE.height, &caption, Lettering::Narrow, tone);
}

fn visits(route: &Route) -> Visits {
    let across = route.steps().filter(|(step, _)| step.direction().is_some());
    (1..)
        .zip(across)
        .map(|(screen, (step, harry))| (harry.room(), (screen, step, harry.level())))
        .into_group_map()
}

/// A band under the room: solid where the tour walks on the surface, hatched where it tunnels.
fn draw_visits(visits: &[(u32, Move, Level)], strip: &mut Pane) {
    let share = strip.width() / (visits.len() as u16).max(1);
    for (x, &(screen, step, level)) in (0..).step_by(share.into()).zip(visits) {
        let band = &mut strip.part(Rect::new(x, 0, share, LINE));
        let (fill, tone) =
            if level == Level::Surface { (" ", Tone::Alert) } else { ("▒", Tone::Strong) };
        (0..LINE).for_each(|y| _ = band.put(0, y, &fill.repeat(share.into()), tone));
        band.centre_large(0, &format!("{}{screen}", step.arrow()), Lettering::Narrow, tone);
    }
}

fn draw_legend(has_route: bool, pane: &mut Pane) {
    let hazards = Jungle::PITFALL
        .rooms()
        .unique_by(|room| room.hazard())
        .map(|room| (room, room.hazard().brief()));
    let things = Jungle::PITFALL.rooms().filter_map(|room| {
        let objects = room.objects().and_then(object_name).map(str::to_owned);
        Some((room, objects.or(room.treasure().map(|treasure| treasure.to_string()))?))
    });
    let samples = hazards.chain(things.unique_by(|(_, name)| name.clone()));
    pane.letter(0, 0, "LEGEND", Lettering::Wide, Tone::Strong);
    for (x, (room, name)) in (0..).step_by(TILE.width.into()).zip(samples) {
        let tile = &mut pane.part(Rect { x, y: LINE, width: SCENE.width, ..TILE });
        tile.part(Rect::new(0, 0, SCENE.width, SCENE.height)).scene(&Scene::empty(room));
        tile.centre_large(SCENE.height, &name, Lettering::Narrow, Tone::Normal);
    }
    let (solid, hatched) = match pane.look().shown_theme() {
        Theme::Atari => ("red", "yellow"),
        Theme::Zx81 | Theme::Plain => ("black", "grey"),
    };
    let tour = format!(
        "The tour's bands count screens: {solid} on the surface, {hatched} in a tunnel. It climbs where an arrow stands over a ladder."
    );
    let notes = [
        "Read like a book; the last room leads back to the first. A tunnel move skips two rooms. EXIT names the room where a ladder's tunnel comes up. Bubbles mark a pit that opens and closes.",
        if has_route { &tour } else { "" },
        "An unofficial study of Pitfall! by David Crane (Activision, 1982), drawn by pitfall81.",
    ];
    for (y, note) in (SCENE.height + 3 * LINE..)
        .step_by(usize::from(LINE) + 1)
        .zip(notes.into_iter().filter(|note| !note.is_empty()))
    {
        pane.letter(0, y, note, Lettering::Narrow, Tone::Normal);
    }
}

fn object_name(objects: Objects) -> Option<&'static str> {
    match objects {
        Objects::ThreeRollingLogs => Some("rolling logs"),
        Objects::ThreeStillLogs => Some("still logs"),
        Objects::Fire => Some("fire"),
        Objects::Snake => Some("snake"),
        _ => None,
    }
}
