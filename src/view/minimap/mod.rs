//! The minimap: the rooms either side of one, over the tunnels that run under them.

mod lanes;
pub mod tile;

use ratatui::layout::{
    Constraint::{self, Fill, Length},
    Layout, Rect,
};

use super::pane::Pane;
use crate::jungle::Direction;
use crate::{
    app::Action,
    art::{Scene, thumbnail},
    jungle::{TUNNEL_STRIDE, Walk},
};

// The rows that it takes in words, in pictures, and in pictures over all three lanes.
pub const WORDS: u16 = 3;
pub const PICTURES: u16 = tile::PICTURE + 1;
pub const LANES: u16 = tile::PICTURE + TUNNEL_STRIDE as u16;
/// The columns that three pictures take.
pub const NARROWEST: u16 = 3 * (thumbnail::SMALLEST.width + 2) + thumbnail::HARRY_WIDTH;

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
    middle: u16,
}

impl Minimap<'_> {
    pub fn draw(&self, pane: &mut Pane) {
        let form = tile::Form::fitting(pane.height() - 1, pane.look());
        let needed = if form == tile::Form::Picture { LANES } else { PICTURES };
        let lanes = if pane.height() >= needed { TUNNEL_STRIDE as u16 } else { 1 };
        let [above, below] = pane.whole().layout(&Layout::vertical([Fill(1), Length(lanes)]));
        let places = self.places(above, form);
        for place in &places {
            tile::draw(&place.scene, place.offset == 0, &mut pane.part(place.tile));
            pane.on_click(place.tile, Action::Visit(place.scene.room));
        }
        lanes::draw(&places, self.walk.jungle(), &mut pane.part(below));
    }

    fn places(&self, area: Rect, form: tile::Form) -> Vec<Place> {
        let (least, extra) = match form {
            tile::Form::Words => (tile::WORD + 1, 0),
            tile::Form::Picture => (thumbnail::SMALLEST.width + 1, thumbnail::HARRY_WIDTH),
        };
        // A wide window has larger tiles, as well as more of them.
        let least = least.max((area.width / 9).min(20));
        let reach = i32::from(((area.width + 1 - extra) / least - 1) / 2);
        let even = (area.width + 1 - extra) / (2 * reach as u16 + 1) - 1;
        let width = |offset: i32| if offset == 0 { Fill(1) } else { Length(even) };
        let widths: Vec<Constraint> = (-reach..=reach).map(width).collect();
        let tiles = Layout::horizontal(widths).spacing(1).split(area);

        let jungle = self.walk.jungle();
        let leftmost = jungle.advance(self.centre.room, Direction::Left, reach as usize);
        let rooms = (-reach..).zip(jungle.rooms_from(leftmost, Direction::Right));
        let place = |((offset, room), &tile): ((i32, _), &Rect)| {
            let plain = Scene { taken: self.walk.taken().contains(room), ..Scene::empty(room) };
            let scene = if offset == 0 { self.centre } else { plain };
            Place { scene, offset, tile, middle: tile.x + form.middle(&scene, tile.width) }
        };
        rooms.zip(tiles.iter()).map(place).collect()
    }
}
