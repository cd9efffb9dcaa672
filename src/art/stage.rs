//! What a scene shows, and where its sprites stand.

use super::{
    Canvas, Charset, Paint, Scale,
    cell::Glyph,
    scene::{FLOOR, GROUND},
    sprites::{Sprite, Sprites},
};
use crate::{
    jungle::{
        Harry, Hazard, Level, Move, Objects, Outcome, Room, Treasure,
        geometry::{self, CLOSE_LOG, FIRST_LOG, OBJECT, SPACED_LOG, Span, WRAPPED_LOG},
    },
    lfsr::Direction,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub room: Room,
    pub harry: Option<Harry>,
    /// The move that was just refused, and why.
    pub bump: Option<(Move, Outcome)>,
    /// Whether the treasure went on an earlier visit.
    pub taken: bool,
    /// Whether the hinted route climbs this room's ladder.
    pub on_route: bool,
}

/// A sprite, centred in some columns with its feet on a row of the smallest scene.
pub(super) struct Figure {
    sprite: Sprite,
    span: Span,
    floor: u16,
    facing: Direction,
}

impl Stage {
    pub fn empty(room: Room) -> Self {
        Self { room, harry: None, bump: None, taken: false, on_route: false }
    }

    pub(super) fn draw_figures(&self, canvas: &mut Canvas, scale: Scale, charset: Charset) {
        let (art, zoom) = Sprites::at(scale, charset);
        self.figures(art).iter().for_each(|figure| figure.draw(canvas, scale, zoom));
        if self.taken {
            let left = scale.centre(OBJECT) - 3;
            for (x, letter) in (left..).zip("-TAKEN-".chars()) {
                canvas.put(x, scale.of(GROUND), Glyph::Inverse(letter), Paint::Tar);
            }
        }
    }

    pub(super) fn figures(&self, art: &Sprites) -> Vec<Figure> {
        let mut figures = Vec::new();
        let mut place = |sprite: Sprite, spans: &[Span], floor: u16| {
            figures.extend(spans.iter().map(|&span| Figure::new(sprite, span, floor)));
        };
        if let Some(objects) = self.room.objects() {
            let (sprite, spans): (Sprite, &[Span]) = match objects {
                Objects::OneRollingLog => (art.rolling_log, &[FIRST_LOG]),
                Objects::TwoCloseRollingLogs => (art.rolling_log, &[FIRST_LOG, CLOSE_LOG]),
                Objects::TwoSpacedRollingLogs => (art.rolling_log, &[FIRST_LOG, SPACED_LOG]),
                Objects::ThreeRollingLogs => {
                    (art.rolling_log, &[FIRST_LOG, SPACED_LOG, WRAPPED_LOG])
                }
                Objects::OneStillLog => (art.still_log, &[FIRST_LOG]),
                Objects::ThreeStillLogs => (art.still_log, &[FIRST_LOG, SPACED_LOG, WRAPPED_LOG]),
                Objects::Fire => (art.fire, &[OBJECT]),
                Objects::Snake => (art.snake, &[OBJECT]),
            };
            place(sprite, spans, GROUND);
        }
        if let Some(treasure) = self.room.treasure() {
            let sprite = match treasure {
                Treasure::MoneyBag => art.money_bag,
                Treasure::SilverBar => art.silver_bar,
                Treasure::GoldBar => art.gold_bar,
                Treasure::DiamondRing => art.diamond_ring,
            };
            place(sprite, &[OBJECT], GROUND);
        }
        if self.room.hazard() == Hazard::Crocodiles {
            place(art.crocodile, &geometry::CROCODILES, GROUND);
        }
        if !self.room.has_ladder() {
            place(art.scorpion, &[geometry::PIT], FLOOR);
        }
        figures.extend(self.harry.into_iter().flat_map(|harry| self.harry_figures(harry, art)));
        figures
    }

    /// Harry; and if he was stopped, the stars that he sees.
    fn harry_figures(&self, harry: Harry, art: &Sprites) -> Vec<Figure> {
        let floor = if harry.level() == Level::Surface { GROUND } else { FLOOR };
        let standing = geometry::standing(harry.side(), harry.facing());
        let (span, facing) = match (self.bump, geometry::wall(self.room)) {
            (Some((_, Outcome::Wall)), Some(wall)) => {
                let side =
                    if standing.start < wall.start { Direction::Left } else { Direction::Right };
                (wall.gap(side).beside(side), side.opposite())
            }
            _ => (standing, harry.facing()),
        };
        let mut figures = vec![Figure { facing, ..Figure::new(art.harry, span, floor) }];
        figures.extend(self.bump.map(|_| Figure::new(art.bump, span.gap(facing), floor - 2)));
        figures
    }
}

impl Figure {
    pub(super) fn new(sprite: Sprite, span: Span, floor: u16) -> Self {
        Self { sprite, span, floor, facing: Direction::Right }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, scale: Scale, zoom: u16) {
        let left = (scale.of(self.span.start + self.span.end) - self.sprite.width() * zoom) / 2;
        let top = scale.of(self.floor) - self.sprite.height() * zoom;
        self.sprite.draw(canvas, (left, top), zoom, self.facing);
    }
}
