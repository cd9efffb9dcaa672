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
    stack::{REST, exactly, stack},
    words,
};
use crate::{
    app::{Action, App},
    art::{Scene, Tone, plan, thumbnail},
    jungle::{Direction, Jungle},
    words::count,
};
use lines::Lines;

/// The rows for a room's words alone, at the least and with some space.
const FEW_WORDS: u16 = 3;
const WORDS: u16 = 6;
/// The least columns for those words beside a picture.
const BESIDE: u16 = 22;
const GAP: u16 = 3;

pub struct Layout {
    pub lines: Lines,
    pub path: Rect,
    key: Rect,
    picture: Rect,
    pub words: Rect,
}

impl Layout {
    /// The path has its least room first. Then come a picture, a wider scale and a larger picture.
    pub fn new(body: Rect, jungle: Jungle) -> Self {
        let Size { width, height } = body.as_size();
        let is_beside = width >= plan::SMALLEST.width + GAP + BESIDE + 2;
        let scene = plan::SMALLEST.height + if is_beside { 0 } else { WORDS };
        let has_scene = width >= plan::SMALLEST.width;
        let has_thumbnail = width > thumbnail::FAITHFUL.width + GAP + BESIDE;
        let least = Lines::new(jungle, width, 1);
        let [path, key, room] = [0, 1, 2];
        let mut wishes = vec![
            exactly(room, FEW_WORDS),
            (path, 0..=least.crowded_rows()),
            exactly(key, 1),
            exactly(path, least.rows()),
            (room, 0..=WORDS),
            exactly(room, if has_thumbnail { thumbnail::FAITHFUL.height } else { 0 }),
            exactly(room, if has_scene { scene } else { 0 }),
        ];
        let [.., reserved] = stack::<3>(body, wishes.clone());
        let free = (height - reserved.height - 1).min(height * 3 / 5);
        let lines = Lines::widest(jungle, width, free).unwrap_or(least);
        let tallest = tallest_scene(if is_beside { width * 2 / 3 } else { width });
        wishes.extend([
            exactly(path, lines.rows()),
            (
                room,
                0..=if reserved.height >= scene {
                    tallest + WORDS
                } else {
                    thumbnail::USUAL.height + 1
                },
            ),
            (path, 0..=REST),
        ]);
        let [path, key, room] = stack(body, wishes);
        let (picture, words) = match room.height {
            rows if rows >= scene && has_scene && !is_beside => {
                stack(room, [exactly(1, WORDS), (0, 0..=REST)]).into()
            }
            rows if rows >= scene && has_scene => {
                let widest = width - GAP - BESIDE - 2;
                beside(room, (rows * 4).min(width * 3 / 5).clamp(plan::SMALLEST.width, widest))
            }
            rows if rows >= thumbnail::FAITHFUL.height && has_thumbnail => {
                beside(room, thumbnail::FAITHFUL.width)
            }
            _ => (Rect::ZERO, room),
        };
        Self { lines: lines.within(path.height), path, key, picture, words }
    }
}

/// A picture of this width inside the margin, and the rest of the area.
fn beside(area: Rect, width: u16) -> (Rect, Rect) {
    let x = width + GAP - 1;
    (Rect { x: 1, width, ..area }, Rect { x, width: area.width - x, ..area })
}

pub fn title(app: &App) -> Title {
    let jungle = app.walk().jungle();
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
    let layout = Layout::new(body, app.walk().jungle());
    path::draw(app, layout.lines, &mut screen.part(layout.path));
    if !layout.key.is_empty() {
        path::draw_key(app, layout.lines, &mut screen.part(layout.key));
    }
    if !layout.picture.is_empty() {
        screen.part(layout.picture).picture(&scene(app));
    }
    draw_words(app, &mut screen.part(layout.words).padded(1));
}

fn scene(app: &App) -> Scene {
    if app.cursor() == app.walk().room() { app.scene() } else { app.scene_of(app.cursor()) }
}

fn draw_words(app: &App, pane: &mut Pane) {
    let sentences = describe(app);
    let rows = 1 + sentences.iter().map(|text| lines_in(text, pane.width())).sum::<u16>();
    let top = u16::from(pane.height() > WORDS.max(rows));
    let gap = u16::from(pane.height() > top + rows.max(WORDS - 1));
    let x = pane.put(0, top, &format!("Room {}", app.cursor().number()), Tone::Strong);
    pane.put(x + GAP, top, &format!("byte {}", app.cursor().byte()), Tone::Faint);
    sentences.iter().fold(top + 1 + gap, |y, text| pane.wrap(0, y, text, Tone::Normal));
    if app.cursor().has_ladder() {
        pane.on_click(pane.whole(), Action::FollowTunnel);
    }
}

/// What the cursor's room holds, where its tunnel leads, and the nearest treasure.
pub fn describe(app: &App) -> Vec<String> {
    let tunnel = words::tunnel(app.cursor(), app.walk().jungle());
    [Some(words::contents(&scene(app))), tunnel, nearest_treasure(app)]
        .into_iter()
        .flatten()
        .collect()
}

fn nearest_treasure(app: &App) -> Option<String> {
    let (here, walk) = (app.cursor(), app.walk());
    let (jungle, left) = (walk.jungle(), walk.remaining());
    if let Some(treasure) = here.treasure().filter(|_| left.contains(here)) {
        return Some(format!("The {treasure} is worth {} points.", treasure.points()));
    }
    let nearest = |way| Some((jungle.distance(here, jungle.seek(here, way, left)?, way), way));
    let ways = [Direction::Right, Direction::Left].into_iter().filter_map(nearest);
    let (rooms, way) = ways.min_by_key(|&(rooms, _)| rooms)?;
    Some(format!("The nearest treasure is {} to the {way}.", count(rooms, "room")))
}
