//! Where the parts of a scene lie in a given number of cells.

use ratatui::layout::{Position, Rect, Size};

use super::{
    figure::{Figure, Scale},
    look::Charset,
    sprites::HARRY,
};
use crate::jungle::Direction;
use crate::jungle::{
    Level, Side,
    geometry::{self, SCREEN, Span},
};

/// The least that a scene can be drawn in, with small, medium and large sprites.
pub const SMALLEST: Size = Size::new(54, 17);
const MEDIUM: Size = Size::new(72, 20);
const LARGE: Size = Size::new(106, 30);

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
        let mut top = height;
        let mut next_up = |rows: u16| {
            top -= rows;
            Rect::new(0, top, width, rows)
        };
        let bedrock = next_up((height / 20).max(1));
        let tunnel = next_up((height * 3 / 10).clamp(harry.height, harry.height * 3 / 2));
        let ground = next_up(((height + 1) / 6).max(3));
        let trees = Rect::new(0, 0, width, ground.y);
        Self { scale, charset, trees, ground, tunnel, bedrock, harry }
    }

    pub fn size(&self) -> Size {
        Size::new(self.bedrock.width, self.bedrock.bottom())
    }

    /// The row whose top edge things stand on.
    pub fn floor(&self, level: Level) -> u16 {
        match level {
            Level::Surface => self.ground.y,
            Level::Tunnel => self.tunnel.bottom(),
        }
    }

    /// The part of a band that lies in some of the cartridge's columns.
    pub fn across(&self, span: Span, band: Rect) -> Rect {
        let scaled = |length: u8| {
            let whole = u32::from(SCREEN.end - SCREEN.start);
            ((u32::from(length) * u32::from(band.width) + whole / 2) / whole) as u16
        };
        Rect { x: scaled(span.start - SCREEN.start), width: scaled(span.end - span.start), ..band }
    }

    /// The top of the ground, which pits are sunk in.
    pub fn path(&self) -> Rect {
        Rect { height: self.ground.height - self.ground.height / 4, ..self.ground }
    }

    pub fn pit(&self) -> Rect {
        self.across(geometry::PIT, self.path())
    }

    /// The shaft of a side hole.
    pub fn hole(&self, side: Direction) -> Rect {
        let (pit, width) = (self.pit(), self.across(geometry::SIDE_HOLES[0], self.ground).width);
        let x = if side == Direction::Left { pit.x } else { pit.right() - width };
        Rect { x, width, ..self.shaft() }
    }

    /// The middle hole, which is widened if a ladder would not fit it.
    pub fn shaft(&self) -> Rect {
        let least = self.harry.width + (self.harry.width / 4).max(2);
        let width = self.across(geometry::MIDDLE_HOLE, self.ground).width.max(least);
        let pit = self.pit();
        Rect { x: pit.x + (pit.width - width) / 2, width, ..self.ground }
    }

    pub fn ladder(&self) -> Rect {
        let shaft = self.shaft();
        let width = self.across(geometry::LADDER, self.ground).width.max(self.harry.width);
        let margin = (shaft.width - width) / 2;
        let height = self.tunnel.bottom() - shaft.y;
        Rect { x: shaft.x + margin, width: shaft.width - 2 * margin, height, ..shaft }
    }

    /// The wall grows inwards until it shows its bricks, and Harry has room behind it.
    pub fn wall(&self, side: Direction) -> Rect {
        let true_place = self.across(geometry::wall(side), self.tunnel);
        let width = true_place.width.max(self.harry.width + 2);
        let edge = self.harry(Level::Tunnel, Side::edge(side), side);
        let x = match side {
            Direction::Left => true_place.x.max(edge.right() + 1),
            Direction::Right => true_place.right().min(edge.x - 1) - width,
        };
        Rect { x, width, ..true_place }
    }

    /// Where he stands. By a ladder, that is on the side that he faces.
    pub fn harry(&self, level: Level, side: Side, facing: Direction) -> Rect {
        let (width, margin) = (self.harry.width, self.harry.width / 5);
        let x = match (side, facing) {
            (Side::Left, _) => margin,
            (Side::Ladder, Direction::Left) => self.shaft().x - width,
            (Side::Ladder, Direction::Right) => self.shaft().right(),
            (Side::Right, _) => self.ground.width - margin - width,
        };
        Rect::from((Position::new(x, self.floor(level) - self.harry.height), self.harry))
    }
}
