//! Where the parts of a scene lie in a given number of cells.
//!
//! The scene is symmetric. On each side, the firm ground between the pit and the edge holds one
//! trunk and two stands for figures, so that no figure ever hides a trunk.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::{
    figure::{Figure, Scale},
    look::Charset,
    sprites::{HARRY, STILL_LOG},
};
use crate::jungle::{Direction, Level, Side, geometry};

/// The least that a scene can be drawn in, with small, medium and large sprites.
pub const SMALLEST: Size = Size::new(54, 15);
const MEDIUM: Size = Size::new(86, 21);
const LARGE: Size = Size::new(112, 30);

/// The least that leaves the ground and the canopy their full depth.
pub const SMALL: Size = Size::new(54, 17);

/// The cartridge's columns that a scene spans: its screen, and a margin for Harry to stand in.
const SPAN: u16 = 176;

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
    /// The width of the widest object.
    stand: u16,
}

impl Plan {
    /// A scene of this size, or of [`SMALLEST`] where that is larger.
    pub fn new(size: Size, charset: Charset) -> Self {
        let (width, height) = (size.width.max(SMALLEST.width), size.height.max(SMALLEST.height));
        let times = |least: Size| (width / least.width).min(height / least.height);
        let scale = match (times(MEDIUM), times(LARGE), charset) {
            (_, 0, Charset::Ascii) => Scale::Ascii,
            (0, ..) => Scale::Small,
            (_, 0, _) => Scale::Medium,
            (_, zoom, _) => Scale::Large(zoom),
        };
        let harry = Figure::new(&HARRY, scale).area.as_size();
        let stand = Figure::new(&STILL_LOG, scale).area.width;
        let mut top = height;
        let mut next_up = |rows: u16| {
            top -= rows;
            Rect::new(0, top, width, rows)
        };
        let bedrock = next_up(height / 20);
        // His hat must not touch the roof. The small drawings leave room above it themselves.
        let headroom = harry.height + u16::from(harry.height > 5);
        let tunnel = next_up((height / 4 + 1).clamp(headroom, harry.height * 3 / 2));
        let ground =
            next_up((height / 5).clamp(3 + u16::from(height >= SMALL.height), harry.height));
        let trees = Rect::new(0, 0, width, ground.y);
        Self { scale, charset, trees, ground, tunnel, bedrock, harry, stand }
    }

    pub fn size(&self) -> Size {
        Size::new(self.bedrock.width, self.bedrock.bottom())
    }

    /// How far down the leaves hang. They stay above Harry's hat.
    pub fn canopy_rows(&self) -> u16 {
        ((self.trees.height * 2 + 1) / 5).min(self.trees.height - self.harry.height)
    }

    pub fn bough_rows(&self) -> u16 {
        if self.trees.height < 10 { 0 } else { (self.trees.height / 5).min(self.girth()) }
    }

    /// The four trunks of a tree pattern, from the left.
    pub fn trunks(&self, pattern: u8) -> [Rect; 4] {
        use Direction::*;
        let (inner, outer) = (self.inner_trunk(pattern), self.outer_trunk(pattern));
        [(Left, outer), (Left, inner), (Right, inner), (Right, outer)]
            .map(|(side, near)| self.beside(side, near..near + self.girth(), self.trees))
    }

    pub fn pit(&self) -> Rect {
        self.amid(self.pit_reach(), Rect { height: self.ground.height - 1, ..self.ground })
    }

    /// It fills the middle hole.
    pub fn ladder(&self) -> Rect {
        self.amid(self.shaft_reach(), self.ground.union(self.tunnel))
    }

    /// A side hole. It lies beyond the inner trunk, or before it if that stands at the pit's end.
    pub fn hole(&self, pattern: u8, side: Direction) -> Rect {
        let (trunk, width) = (self.inner_trunk(pattern), self.hole_width());
        let reach = match pattern {
            0 => trunk - 1 - width..trunk - 1,
            1 => trunk - width..trunk,
            _ => (self.pit_reach() - width).max(trunk + self.girth())..self.pit_reach(),
        };
        self.beside(side, reach, self.ground)
    }

    /// The three gaps between trunks where crocodiles of this width lie, from the left.
    pub fn pools(&self, pattern: u8, width: u16) -> [Rect; 3] {
        let (inner, outer) = (self.inner_trunk(pattern), self.outer_trunk(pattern));
        let beyond = outer + self.girth();
        let gap = match pattern {
            0 | 1 => inner + self.girth()..outer,
            _ => beyond..(beyond + width + 2).min(self.outer_stand_reach().start),
        };
        let [left, right] = [Direction::Left, Direction::Right]
            .map(|side| self.beside(side, gap.clone(), self.ground));
        [left, self.amid(inner, self.ground), right]
    }

    /// The stand nearer the pit, which is for objects alone.
    pub fn inner_stand(&self, pattern: u8, side: Direction) -> Rect {
        let trunk = self.outer_trunk(pattern);
        let gap = match pattern {
            0 | 1 => self.pit_reach()..trunk,
            _ => trunk + self.girth()..self.outer_stand_reach().start,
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
                self.beside(facing, near..near + self.stand, band)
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

    /// The trunks that stand behind the pit leave room for the holes and for a crocodile.
    fn inner_trunk(&self, pattern: u8) -> u16 {
        let least = match pattern {
            0 | 1 => self.shaft_reach() + 2 * self.hole_width() + 1 - u16::from(pattern),
            _ => self.stand * 3 / 4 + 3 - u16::from(pattern),
        };
        let most = self.pit_reach() - self.girth() - u16::from(pattern > 0);
        self.scaled(geometry::trunks(pattern).0).min(most).max(least)
    }

    /// The outer trunks stand between the two stands in patterns 0 and 1, and else before both.
    fn outer_trunk(&self, pattern: u8) -> u16 {
        let (first, last) = (self.pit_reach() + 1, self.outer_stand_reach().start - 1);
        let (least, most) = match pattern {
            0 | 1 => (first + self.stand + 1, last - self.girth()),
            _ => (first, last - self.stand - 1 - self.girth()),
        };
        self.scaled(geometry::trunks(pattern).1).min(most).max(least)
    }

    fn outer_stand_reach(&self) -> Range<u16> {
        let far = self.trees.width / 2 - 1;
        far - self.stand..far
    }

    fn pit_reach(&self) -> u16 {
        self.trees.width / 6
    }

    fn shaft_reach(&self) -> u16 {
        self.harry.width / 2
    }

    fn hole_width(&self) -> u16 {
        self.trees.width / 21
    }

    fn girth(&self) -> u16 {
        (self.trees.width / 37).max(2)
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
