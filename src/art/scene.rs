//! What a scene shows, and where its figures stand.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{
    figure::Figure,
    plan::Plan,
    sprites::{self, Sprite},
};
use crate::jungle::Direction;
use crate::jungle::{
    Harry, Hazard, Level, Move, Objects, Refusal, Room, Side,
    geometry::{OBJECT, SPACED_LOG, Span, WRAPPED_LOG},
};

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
        let treasure = self.room.treasure().filter(|_| !self.taken).map(sprites::treasure);
        treasure.or(self.room.objects().map(sprites::object))
    }

    pub(super) fn figures(&self, plan: &Plan) -> Vec<Figure> {
        let figure = |sprite: &Sprite| Figure::new(sprite, plan.scale);
        let mut figures = self.objects(plan);
        if self.room.hazard() == Hazard::Crocodiles {
            figures.extend(crocodiles(plan));
        }
        if matches!(self.room.hazard(), Hazard::ShiftingTarPit | Hazard::ShiftingQuicksand) {
            let (pit, arrow) = (plan.pit(), figure(&sprites::LEFT_ARROW));
            figures.push(arrow.clone().mirrored().at(pit.right() - arrow.area.width, pit.y));
            figures.push(arrow.at(pit.x, pit.y));
        }
        if !self.room.has_ladder() {
            figures.push(figure(&sprites::SCORPION).amid(plan.pit(), plan.floor(Level::Tunnel)));
        }
        let arrow = || figure(&sprites::DOWN_ARROW).amid(plan.shaft(), plan.ground.y - 1);
        match self.hint {
            Some(Move::Down) => figures.push(arrow()),
            Some(Move::Up) => figures.push(arrow().upside_down()),
            _ => {}
        }
        if let Some(harry) = self.harry {
            let (place, facing) = self.pose(harry, plan);
            figures.push(figure(&sprites::HARRY).facing(facing).at(place.x, place.bottom()));
            figures.extend((self.bump == Some(Refusal::Wall)).then(|| {
                let stars = figure(&sprites::STARS);
                let Rect { width, height, .. } = stars.area;
                let is_left = facing == Direction::Left;
                stars.at(if is_left { place.x - width } else { place.right() }, place.y + height)
            }));
        }
        figures
    }

    /// Harry stands where he came in, unless he has just walked into the wall.
    fn pose(&self, harry: Harry, plan: &Plan) -> (Rect, Direction) {
        let place = plan.harry(harry.level(), harry.side(), harry.facing());
        let wall = self.room.wall().filter(|_| self.bump == Some(Refusal::Wall));
        let gap = Figure::new(&sprites::STARS, plan.scale).area.width;
        match wall.map(|side| plan.wall(side)) {
            None => (place, harry.facing()),
            Some(wall) if place.x < wall.x => {
                (Rect { x: wall.x - gap - place.width, ..place }, Direction::Right)
            }
            Some(wall) => (Rect { x: wall.right() + gap, ..place }, Direction::Left),
        }
    }

    /// These keep to the firm ground between the pit and Harry, and logs are cut to fit it.
    pub(super) fn objects(&self, plan: &Plan) -> Vec<Figure> {
        use Objects::*;
        let Some(sprite) = self.object() else { return Vec::new() };
        let [left, right] = [Side::Left, Side::Right]
            .map(|side| plan.harry(Level::Surface, side, Direction::Right));
        let is_at_right =
            |harry: Harry| (harry.level(), harry.side()) == (Level::Surface, Side::Right);
        let start = plan.pit().right() + 1;
        let end =
            if self.harry.is_some_and(is_at_right) { right.x - left.x } else { plan.ground.width };
        let near = |true_place: Span, figure: &Figure, ground: Range<u16>| {
            let ideal = figure.clone().amid(plan.across(true_place, plan.ground), 0).area;
            let x = ideal.x.min(ground.end - ideal.width).max(ground.start);
            figure.clone().at(x, plan.ground.y)
        };
        let (least_gap, next, third) = match self.room.objects() {
            Some(TwoCloseRollingLogs) => (1, OBJECT, None),
            Some(TwoSpacedRollingLogs) => ((end - start) / 4, SPACED_LOG, None),
            Some(ThreeRollingLogs | ThreeStillLogs) => (1, SPACED_LOG, Some(WRAPPED_LOG)),
            _ => return vec![near(OBJECT, &Figure::new(sprite, plan.scale), start..end)],
        };
        let left_ground = left.right() + 1..plan.pit().x - 1;
        let length = ((end - start - least_gap) / 2).min(left_ground.len() as u16);
        let log = Figure::log(sprite, plan.scale, length);
        let first = near(OBJECT, &log, start..end - log.area.width - least_gap);
        let second = near(next, &log, first.area.right() + least_gap..end);
        let third = third.map(|place| near(place, &log, left_ground));
        [first, second].into_iter().chain(third).collect()
    }
}

/// The pit, widened if three crocodiles would not fit it nose to tail.
pub(super) fn pond(plan: &Plan) -> Rect {
    let (pit, crocodile) = (plan.pit(), Figure::new(&sprites::CROCODILE, plan.scale).area);
    let wider = (3 * (crocodile.width + 1) + 3).saturating_sub(pit.width).div_ceil(2);
    Rect { x: pit.x - wider, width: pit.width + 2 * wider, ..pit }
}

fn crocodiles(plan: &Plan) -> [Figure; 3] {
    let (pond, crocodile) = (pond(plan), Figure::new(&sprites::CROCODILE, plan.scale));
    let pitch = (crocodile.area.width + 1).max(pond.width / 4);
    let middle = crocodile.amid(pond, pond.y + 1);
    let Rect { x, .. } = middle.area;
    [x - pitch, x, x + pitch].map(|x| middle.clone().at(x, middle.area.bottom()))
}
