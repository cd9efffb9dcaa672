//! The minimap: the rooms either side of one, over a tunnel.

pub mod tile;
mod tunnel;

use itertools::Itertools;
use ratatui::layout::Rect;

use super::pane::Pane;
use crate::{
    app::Action,
    art::{Scene, Tone, thumbnail},
    jungle::{Direction, Walk},
};

// The rows that it takes in words, and in pictures.
pub const WORDS: u16 = 3;
pub const PICTURES: u16 = tile::PICTURE + 1;
/// The columns that three pictures take.
pub const NARROWEST: u16 = 3 * (thumbnail::SMALLEST.width + 1);

/// Tiles widen while there are this many, until they are this far apart.
const USUAL_TILES: u16 = 7;
const WIDEST_PITCH: u16 = 23;

/// The most rows that it can use at this width.
pub fn most_rows(width: u16) -> u16 {
    if width >= NARROWEST { PICTURES } else { WORDS + 1 }
}

pub struct Minimap<'a> {
    pub walk: &'a Walk,
    pub centre: Scene,
}

/// A room of the minimap, and the cells that it has.
struct Place {
    scene: Scene,
    /// Rooms to the right of the centre.
    offset: i32,
    tile: Rect,
    /// The column that its ladder would stand in.
    ladder: u16,
}

impl Minimap<'_> {
    pub fn draw(&self, pane: &mut Pane) {
        let tiles = Rect { height: pane.height() - 1, ..pane.whole() };
        let places = self.places(tiles, tile::Detail::fitting(tiles.height, pane.look()));
        for Place { scene, offset, tile, .. } in &places {
            let draw = if *offset == 0 { tile::draw_chosen } else { tile::draw };
            draw(scene, self.walk.jungle(), &mut pane.part(*tile));
            (0..tile.height).for_each(|y| pane.put_char(tile.right(), y, '│', Tone::Faint));
            pane.on_click(*tile, Action::Visit(scene.room));
        }
        tunnel::draw(&places, self.walk.jungle(), &mut pane.from(0, tiles.height));
    }

    fn places(&self, area: Rect, detail: tile::Detail) -> Vec<Place> {
        // A wide window has larger tiles, as well as more of them.
        let pitch = (detail.least_width() + 1).max((area.width / USUAL_TILES).min(WIDEST_PITCH));
        let reach = ((area.width + 1) / pitch - 1) / 2;
        // Each has an equal share, to the nearest column, and a rule parts it from the next.
        let (count, shared) = (u32::from(2 * reach + 1), u32::from(area.width) + 1);
        let edges = (0..=count).map(|index| ((index * shared + count / 2) / count) as u16);
        let tiles = edges.tuple_windows().map(|(x, next)| Rect { x, width: next - x - 1, ..area });

        let jungle = self.walk.jungle();
        let leftmost = jungle.advance(self.centre.room, Direction::Left, reach.into());
        let rooms = (-i32::from(reach)..).zip(jungle.rooms_from(leftmost, Direction::Right));
        let place = |((offset, room), tile): ((i32, _), Rect)| {
            let plain = Scene { taken: self.walk.taken().contains(room), ..Scene::empty(room) };
            let scene = if offset == 0 { self.centre } else { plain };
            Place { scene, offset, tile, ladder: tile.x + detail.ladder_column(&scene, tile.width) }
        };
        rooms.zip(tiles).map(place).collect()
    }
}
