//! Where the parts of a scene lie in a given number of cells.
//!
//! The scene is symmetric. The pit or the holes fill a clearing in the middle. On each side, the
//! firm ground holds two trunks and two stands for figures, so that nothing hides a trunk and no
//! trunk stands in a pit.
//!
//! ```text
//! █████████████████████████████████████████████████
//!         █       █               █       █          trees
//!   outer █ inner █               █ inner █ outer
//!   stand █ stand █               █ stand █ stand
//! ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒     pit    ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  ground
//!                                                    tunnel
//! ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒  bedrock
//! ```

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::{
    look::Charset,
    sprites::{FIRE, HARRY, STILL_LOG},
    stamp::{Scale, Stamp},
};
use crate::jungle::{Direction, Hazard, Level, Room, Side, geometry};

/// The least that a scene can be drawn in, with small, medium and large sprites.
pub const SMALLEST: Size = Size::new(54, 15);
const MEDIUM: Size = Size::new(86, 21);
const LARGE: Size = Size::new(112, 30);

/// The least that gives the canopy its leaves.
pub const SMALL: Size = Size::new(54, 17);

/// The cartridge's columns that a scene spans: its screen, and a margin for Harry to stand in.
const SPAN: u16 = 176;

// A scene has this many columns for each column of a trunk's girth, of the gap between two close
// trunks, and of the step by which a pattern draws the trunks in.
const COLUMNS_PER_GIRTH: u16 = 37;
const COLUMNS_PER_GAP: u16 = 17;
const COLUMNS_PER_STEP: u16 = 44;
/// The gap widens this many columns late, since the smallest scenes have none to spare.
const GAP_LAG: u16 = 5;

// It has this many rows for each row of a band, and the trees have this many for each of a bough.
const ROWS_PER_GROUND: u16 = 6;
const ROWS_PER_TUNNEL: u16 = 4;
const ROWS_PER_BEDROCK: u16 = 20;
const ROWS_PER_BOUGH: u16 = 5;
/// A pit needs a surface, a depth and a floor.
const LEAST_GROUND: u16 = 3;
/// Harry's rows in the small drawings.
const SMALL_HARRY: u16 = 5;

/// The bands are as wide as the scene, and follow one another down it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub scale: Scale,
    pub charset: Charset,
    pub trees: Rect,
    pub ground: Rect,
    pub tunnel: Rect,
    pub bedrock: Rect,
    harry: Size,
    /// The widths of a log, and of the widest object.
    log: u16,
    object: u16,
}

impl Plan {
    /// A scene of this size, or of [`SMALLEST`] where that is larger.
    pub fn new(size: Size, charset: Charset) -> Self {
        let (width, height) = (size.width.max(SMALLEST.width), size.height.max(SMALLEST.height));
        let times = |least: Size| (width / least.width).min(height / least.height);
        let scale = match (times(MEDIUM), times(LARGE), charset) {
            (.., Charset::Ascii) => Scale::Ascii,
            (0, ..) => Scale::Small,
            (_, 0, _) => Scale::Medium,
            (_, zoom, _) => Scale::Large(zoom),
        };
        let harry = Stamp::new(&HARRY, scale).area.as_size();
        let [log, fire] = [STILL_LOG, FIRE].map(|sprite| Stamp::new(&sprite, scale).area.width);
        let mut top = height;
        let mut next_up = |rows: u16| {
            top -= rows;
            Rect::new(0, top, width, rows)
        };
        let bedrock = next_up((height / ROWS_PER_BEDROCK).max(u16::from(height > SMALLEST.height)));
        // His hat must not touch the roof. The small drawings leave room above it themselves.
        let headroom = harry.height + u16::from(harry.height > SMALL_HARRY);
        let tunnel = next_up((height / ROWS_PER_TUNNEL + 1).clamp(headroom, harry.height * 3 / 2));
        let ground = next_up(((height + 1) / ROWS_PER_GROUND).clamp(LEAST_GROUND, harry.height));
        let trees = Rect::new(0, 0, width, ground.y);
        Self { scale, charset, trees, ground, tunnel, bedrock, harry, log, object: log.max(fire) }
    }

    pub fn size(&self) -> Size {
        Size::new(self.bedrock.width, self.bedrock.bottom())
    }

    /// How far down the leaves hang. They stay above Harry's hat.
    pub fn canopy_rows(&self) -> u16 {
        ((self.trees.height * 2 + 1) / 5).min(self.trees.height - self.harry.height)
    }

    pub fn bough_rows(&self) -> u16 {
        (self.trees.height / ROWS_PER_BOUGH).min(self.girth())
    }

    /// From the left.
    pub fn trunks(&self, room: Room) -> [Rect; 4] {
        use Direction::*;
        let (inner, outer) = self.trunk_reaches(room);
        [(Left, outer), (Left, inner), (Right, inner), (Right, outer)]
            .map(|(side, near)| self.beside(side, near..near + self.girth(), self.trees))
    }

    pub fn pit(&self, room: Room) -> Rect {
        self.amid(self.pit_reach(room), Rect { height: self.ground.height - 1, ..self.ground })
    }

    /// It fills the middle hole.
    pub fn ladder(&self) -> Rect {
        self.amid(self.shaft_reach(), self.ground.union(self.tunnel))
    }

    /// A side hole lies where a pit would end, so that no tree stands between the holes.
    pub fn hole(&self, room: Room, side: Direction) -> Rect {
        let far = self.pit_reach(room);
        let width = (far - self.shaft_reach()).div_ceil(2).min(self.scaled(geometry::HOLE));
        self.beside(side, far - width..far, self.ground)
    }

    /// The stand nearer the pit, which is for objects alone.
    pub fn inner_stand(&self, room: Room, side: Direction) -> Rect {
        let (inner, outer) = self.trunk_reaches(room);
        let gap = match room.trees() {
            0 | 1 => inner + self.girth()..outer,
            _ => outer + self.girth() + self.margin()..self.outer_stand_reach().start - 1,
        };
        self.beside(side, gap, self.trees)
    }

    /// The stand at the edge, for Harry or a log.
    pub fn outer_stand(&self, side: Direction) -> Rect {
        self.beside(side, self.outer_stand_reach(), self.trees)
    }

    /// It leaves Harry room behind it, and is wide enough to show its bricks.
    pub fn wall(&self, side: Direction) -> Rect {
        let far = self.outer_stand_reach().start - 1;
        self.beside(side, far - self.harry.width - 2..far, self.tunnel)
    }

    /// Where he stands: at an edge, on top of the ladder, or beside its foot.
    pub fn harry(&self, level: Level, side: Side, facing: Direction) -> Rect {
        let band = if level == Level::Surface { self.trees } else { self.tunnel };
        match (side, level) {
            (Side::Left, _) => self.beside(Direction::Left, self.outer_stand_reach(), band),
            (Side::Right, _) => self.beside(Direction::Right, self.outer_stand_reach(), band),
            (Side::Ladder, Level::Surface) => self.amid(self.shaft_reach(), band),
            (Side::Ladder, Level::Tunnel) => {
                let near = self.shaft_reach();
                self.beside(facing, near..near + self.object, band)
            }
        }
    }

    /// Where he stands when he has walked up to a wall, facing this way.
    pub fn against_wall(&self, wall: Direction, facing: Direction) -> Rect {
        let (wall, width) = (self.wall(wall), self.harry.width + 2);
        let x = if facing == Direction::Right { wall.x - width } else { wall.right() };
        Rect { x, width, ..wall }
    }

    // From here on, a number is a distance in columns from the middle of the scene.

    /// Where the inner and the outer trunk begin. Each pattern draws them nearer the middle.
    fn trunk_reaches(&self, room: Room) -> (u16, u16) {
        let (pattern, girth, step) =
            (u16::from(room.trees()), self.girth(), self.trees.width / COLUMNS_PER_STEP);
        let close = girth + (self.trees.width - GAP_LAG) / COLUMNS_PER_GAP;
        let furthest = self.outer_stand_reach().start - 1 - girth;
        if room.hazard() == Hazard::Crocodiles {
            // Three crocodiles need a wide pond, and no object needs a stand beside it.
            let outer = self.scaled(2 * geometry::PIT).min(furthest);
            return (outer - close - pattern.div_ceil(2), outer - pattern / 2);
        }
        // The inner stand lies between the trunks in patterns 0 and 1, and else beyond both.
        let stand = self.object + self.margin();
        let (apart, furthest) = match pattern {
            0 | 1 => (girth + stand + self.margin(), furthest),
            _ => (close, furthest - stand),
        };
        let inner = self.scaled(geometry::PIT) + 1 - pattern * step;
        let outer = self.scaled(geometry::outer_trunk(room.trees())).max(inner + apart);
        let outer = outer.min(furthest - pattern % 2 * step);
        (inner.min(outer - apart), outer)
    }

    /// What keeps an object from seeming to touch a trunk.
    fn margin(&self) -> u16 {
        self.girth().min(2)
    }

    fn outer_stand_reach(&self) -> Range<u16> {
        let far = self.trees.width / 2 - self.girth().div_ceil(2);
        far - self.log..far
    }

    /// It leaves the inner trunks a bank to stand on.
    fn pit_reach(&self, room: Room) -> u16 {
        self.trunk_reaches(room).0 - 1
    }

    fn shaft_reach(&self) -> u16 {
        self.harry.width / 2
    }

    fn girth(&self) -> u16 {
        self.trees.width / COLUMNS_PER_GIRTH
    }

    fn scaled(&self, columns: u8) -> u16 {
        ((u32::from(columns) * u32::from(self.trees.width) + u32::from(SPAN / 2)) / u32::from(SPAN))
            as u16
    }

    /// The part of a band that lies these distances to one side.
    fn beside(&self, side: Direction, reach: Range<u16>, band: Rect) -> Rect {
        let x = match side {
            Direction::Left => band.width / 2 - reach.end,
            Direction::Right => band.width.div_ceil(2) + reach.start,
        };
        Rect { x, width: reach.len() as u16, ..band }
    }

    /// The part of a band that lies within this distance of the middle.
    fn amid(&self, reach: u16, band: Rect) -> Rect {
        self.beside(Direction::Left, 0..reach, band).union(self.beside(
            Direction::Right,
            0..reach,
            band,
        ))
    }
}
