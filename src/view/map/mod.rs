//! The whole jungle at once: the map view, the text chart and the poster.

mod chart;
mod labels;
mod lines;
mod path;
mod poster;

use ratatui::layout::{Rect, Size};

pub use chart::chart;
pub use poster::poster;

use super::{
    frame::Title,
    layout::tallest_scene,
    pane::{Pane, lines_in},
    stack::{REST, exactly, split_off_right, stack},
    words,
};
use crate::{
    app::{Action, App, Platform},
    art::{Scene, Tone, plan},
    jungle::{Direction, Jungle, Tunnel},
    words::count,
};
use lines::Lines;

/// The rows for a room's words: at the least, with a row for each sentence, and where those wrap.
const FEW_WORDS: u16 = 2;
const WORDS: u16 = 4;
const WRAPPED_WORDS: u16 = 6;
/// The least scene that has a floor under its tunnel.
const SCENE: Size = Size::new(plan::SMALLEST.width, plan::SMALLEST.height + 1);
/// The least columns for the words beside a scene.
const BESIDE: u16 = 27;
const GAP: u16 = 3;

pub struct Layout {
    pub lines: Lines,
    pub path: Rect,
    pub key: Rect,
    pub picture: Rect,
    pub words: Rect,
}

impl Layout {
    /// There is a picture only if a whole scene fits, and still leaves air between the lines.
    pub fn new(body: Rect, jungle: Jungle) -> Self {
        let Size { width, height } = body.as_size();
        let is_beside = width >= SCENE.width + BESIDE;
        let words = if width >= super::USUAL.width { WORDS } else { WRAPPED_WORDS };
        let scene = SCENE.height + if is_beside { 0 } else { words };
        let over = |rows: u16| Lines::widest(jungle, width, height.checked_sub(rows + 1)?);
        let with_scene =
            over(scene.max(height * 2 / 5)).or(over(scene)).filter(|_| width >= SCENE.width);
        let lines = with_scene.or(over(words)).unwrap_or(Lines::fewest(jungle, width));
        let tallest =
            if is_beside { tallest_scene(width * 2 / 3) } else { tallest_scene(width) + words };
        let [path, key, room] = [0, 1, 2];
        let [path, key, room] = stack(
            body,
            [
                exactly(room, FEW_WORDS),
                (path, 0..=lines.least_rows()),
                exactly(key, 1),
                (room, 0..=words),
                exactly(path, lines.rows()),
                (room, 0..=if with_scene.is_some() { tallest } else { words + 1 }),
                (path, 0..=REST),
            ],
        );
        let (picture, words) = match with_scene {
            None => (Rect::ZERO, room),
            Some(_) if is_beside => split_off_right(
                room,
                width - (room.height * 4).min(width * 5 / 9).clamp(SCENE.width, width - BESIDE),
            ),
            Some(_) => stack(room, [exactly(1, words), (0, 0..=REST)]).into(),
        };
        Self { lines: lines.within(path.height), path, key, picture, words }
    }
}

pub fn title(app: &App) -> Title {
    let jungle = app.walk().jungle;
    let (map, rooms) = (words::title("Map", jungle), count(jungle.room_count().into(), "room"));
    let mut subject = vec![format!("{map}, one loop of {rooms}"), map, "Map".to_owned()];
    if jungle.is_original() {
        subject.insert(0, format!("Map: the jungle is one loop of {rooms}"));
    }
    let found = count(app.matches().len(), "room");
    let search = app.state.map.search.iter();
    let aside = search.flat_map(|search| [format!("{search}: {found}"), format!("Found {found}")]);
    Title { subject, aside: aside.collect() }
}

pub fn draw(app: &App, body: Rect, screen: &mut Pane) {
    let layout = Layout::new(body, app.walk().jungle);
    path::draw(app, layout.lines, &mut screen.part(layout.path));
    if !layout.key.is_empty() {
        path::draw_key(app, layout.lines, &mut screen.part(layout.key));
    }
    if !layout.picture.is_empty() {
        screen.part(layout.picture).scene(&scene(app));
    }
    draw_words(app, &mut screen.part(layout.words).padded(1 + u16::from(layout.words.x > 0)));
}

fn scene(app: &App) -> Scene {
    if app.cursor() == app.walk().room() { app.scene() } else { app.scene_of(app.cursor()) }
}

fn draw_words(app: &App, pane: &mut Pane) {
    let (heading, mut sentences) = (format!("Room {}", app.cursor().number()), describe(app));
    if app.platform == Platform::Touch {
        sentences.push("Touch a room twice to go there.".to_owned());
    }
    if pane.height() < WORDS {
        let texts = (1..=sentences.len())
            .rev()
            .map(|count| format!("{heading}: {}", sentences[..count].join(" ")));
        let text = texts.into_iter().find(|text| lines_in(text, pane.width()) <= pane.height());
        pane.wrap(0, 0, &text.unwrap_or(heading), Tone::Normal);
    } else {
        let rows = 1 + sentences.iter().map(|text| lines_in(text, pane.width())).sum::<u16>();
        let margin = u16::from(pane.height() > WRAPPED_WORDS.max(rows + 1));
        let x = pane.put(0, margin, &heading, Tone::Strong);
        pane.put(x + GAP, margin, &format!("byte {}", app.cursor().byte()), Tone::Faint);
        sentences.iter().fold(1 + 2 * margin, |y, text| pane.wrap(0, y, text, Tone::Normal));
    }
    if app.cursor().has_ladder() {
        pane.on_click(pane.whole(), Action::FollowTunnel);
    }
}

/// What the cursor's room holds, where its tunnel leads, and the nearest treasure.
pub fn describe(app: &App) -> Vec<String> {
    let (here, walk) = (app.cursor(), app.walk());
    let tunnel = Tunnel::below(here, walk.jungle).map(|tunnel| match tunnel.exit {
        Some(exit) => format!("Its tunnel comes up in room {}.", exit.number()),
        None => "Its tunnel ends at a wall.".to_owned(),
    });
    let found = here.treasure().filter(|_| walk.taken.contains(here));
    let found = found.map(|treasure| format!("Its {treasure} has been found."));
    [Some(words::contents(&scene(app))), tunnel, found, nearest_treasure(app)]
        .into_iter()
        .flatten()
        .collect()
}

fn nearest_treasure(app: &App) -> Option<String> {
    let (here, walk) = (app.cursor(), app.walk());
    let (jungle, left) = (walk.jungle, walk.remaining());
    if let Some(treasure) = here.treasure().filter(|_| left.contains(here)) {
        return Some(format!("The {treasure} is worth {} points.", treasure.points()));
    }
    let nearest = |way| Some((jungle.distance(here, jungle.seek(here, way, left)?, way), way));
    let ways = [Direction::Right, Direction::Left].into_iter().filter_map(nearest);
    let (rooms, way) = ways.min_by_key(|&(rooms, _)| rooms)?;
    Some(format!("The nearest treasure is {} to the {way}.", count(rooms, "room")))
}
