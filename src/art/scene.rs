//! What a scene shows, and where its figures stand.

use ratatui::layout::Rect;

use super::{
    plan::Plan,
    sprites::{self, Sprite},
    stamp::Stamp,
};
use crate::jungle::{Direction, Harry, Level, Move, Objects, Refusal, Room, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub room: Room,
    pub harry: Option<Harry>,
    /// Why the last move was refused, if it was.
    pub bump: Option<Refusal>,
    /// Whether the treasure went on an earlier visit.
    pub taken: bool,
    /// The move to make here. A climb is marked over the ladder.
    pub hint: Option<Move>,
}

impl Scene {
    pub fn empty(room: Room) -> Self {
        Self { room, harry: None, bump: None, taken: false, hint: None }
    }

    /// The log, fire, snake or treasure.
    pub(super) fn object(&self) -> Option<&'static Sprite> {
        let treasure = if self.taken { None } else { self.room.treasure().map(sprites::treasure) };
        treasure.or(self.room.objects().map(sprites::object))
    }

    pub(super) fn figures(&self, plan: &Plan) -> Vec<Stamp> {
        let figure = |sprite: &Sprite| Stamp::new(sprite, plan.scale);
        let objects = self.object().into_iter().flat_map(|sprite| {
            self.stands(plan).into_iter().map(|stand| figure(sprite).within(stand))
        });
        let scorpion =
            (!self.room.has_ladder()).then(|| figure(&sprites::SCORPION).within(plan.tunnel));
        let harry = self.harry.map(|harry| {
            let (place, facing) = self.pose(harry, plan);
            figure(&sprites::HARRY).facing(facing).within(place)
        });
        objects.chain(scorpion).chain(harry).chain(self.arrow(plan)).collect()
    }

    /// Harry stands where he came in, unless he has just walked into the wall.
    fn pose(&self, harry: Harry, plan: &Plan) -> (Rect, Direction) {
        let bumped = if self.bump == Some(Refusal::Wall) { self.room.wall() } else { None };
        match bumped {
            None => (plan.harry(harry.level(), harry.side(), harry.facing), harry.facing),
            Some(wall) => {
                let facing = if harry.is_behind_wall() { wall.opposite() } else { wall };
                (plan.against_wall(wall, facing), facing)
            }
        }
    }

    /// Where the objects stand. Logs that would be in Harry's way change sides.
    fn stands(&self, plan: &Plan) -> Vec<Rect> {
        use Objects::*;
        let inner = |side| plan.inner_stand(self.room, side);
        let near = if self.has_harry_at(Side::Right) { Direction::Left } else { Direction::Right };
        let (outer, far) = (plan.outer_stand(near), near.opposite());
        match self.room.objects() {
            Some(TwoCloseRollingLogs) => vec![inner(near), outer],
            Some(TwoSpacedRollingLogs) => vec![inner(far), outer],
            Some(ThreeRollingLogs | ThreeStillLogs) => vec![inner(far), inner(near), outer],
            _ => vec![inner(Direction::Right)],
        }
    }

    /// A hinted climb is marked over the ladder, or by its foot if Harry is on top of it.
    fn arrow(&self, plan: &Plan) -> Option<Stamp> {
        let arrow = || Stamp::new(&sprites::DOWN_ARROW, plan.scale);
        let place = if self.has_harry_at(Side::Ladder) {
            plan.harry(Level::Tunnel, Side::Ladder, self.room.wall()?.opposite())
        } else {
            plan.harry(Level::Surface, Side::Ladder, Direction::Right)
        };
        let place = Rect { height: place.height - 1, ..place };
        match self.hint? {
            Move::Down => Some(arrow().within(place)),
            Move::Up => Some(arrow().upside_down().within(place)),
            Move::Left | Move::Right => None,
        }
    }

    fn has_harry_at(&self, side: Side) -> bool {
        self.harry.is_some_and(|harry| (harry.level(), harry.side()) == (Level::Surface, side))
    }
}
