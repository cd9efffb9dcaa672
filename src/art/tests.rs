use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::{
    cell::Cell,
    figure::{Figure, Scale},
    font::Bitmap,
    paint::Paint,
    *,
};
use crate::jungle::Direction;
use crate::{
    jungle::{Harry, Hazard, Jungle, Level, Move, Room, Side},
    testing::seeded,
};

const JUNGLE: Jungle = Jungle::PITFALL;
/// The least scene for each size of sprite, and for the largest at twice its size.
const SIZES: [Size; 4] =
    [plan::SMALLEST, Size::new(72, 20), Size::new(106, 30), Size::new(212, 60)];

fn plan_of(size: Size) -> Plan {
    Plan::new(size, Charset::Unicode)
}

fn rows(layers: Layers, look: Look) -> Vec<Vec<char>> {
    let canvas = layers.flattened();
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, canvas.size())));
    look.show(&canvas, buffer.area, &mut buffer);
    let symbols = buffer.content.iter().flat_map(|cell| cell.symbol().chars()).collect_vec();
    symbols.chunks(canvas.size().width.into()).map(<[char]>::to_vec).collect()
}

fn picture(scene: &Scene, plan: &Plan) -> Vec<Vec<char>> {
    rows(Layers::new(scene, plan), Look { charset: plan.charset, ..Look::default() })
}

/// Every place that Harry can walk to, with each blocked move and each hinted climb.
fn every_scene() -> Vec<Scene> {
    let mut reached = HashSet::from([Harry::starting_in(JUNGLE.first_room())]);
    let mut open = Vec::from_iter(reached.clone());
    let mut scenes = Vec::new();
    while let Some(harry) = open.pop() {
        let scene = Scene { harry: Some(harry), ..Scene::empty(harry.room()) };
        for step in Move::ALL {
            match harry.after(step, JUNGLE) {
                Ok(next) => {
                    scenes
                        .push(Scene { hint: step.direction().is_none().then_some(step), ..scene });
                    open.extend(reached.insert(next).then_some(next));
                }
                Err(outcome) => scenes.push(Scene { bump: Some(outcome), ..scene }),
            }
        }
    }
    let look = |scene: &Scene| {
        let harry = scene.harry.map(|harry| (harry.level(), harry.side(), harry.facing()));
        (scene.room.inventory(), harry, scene.bump, scene.hint)
    };
    scenes.into_iter().unique_by(look).collect()
}

fn cells_where(canvas: &Canvas, test: impl Fn(&Cell) -> bool) -> HashSet<(usize, usize)> {
    let rows = canvas.rows().enumerate();
    rows.flat_map(|(y, row)| row.iter().positions(&test).map(move |x| (x, y))).collect()
}

fn any_plan() -> impl Strategy<Value = Plan> {
    let everyday = (54..=130_u16, 17..=36_u16).prop_map(Size::from);
    let any = (54..=460_u16, 17..=190_u16).prop_map(Size::from);
    let size = prop_oneof![2 => prop::sample::select(&SIZES), 6 => everyday, 1 => any];
    let charset = prop::sample::select(&[Charset::Unicode, Charset::Unicode, Charset::Ascii]);
    (size, charset).prop_map(|(size, charset)| Plan::new(size, charset))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn rooms_look_alike_only_if_they_hold_the_same(plan in any_plan()) {
        let contents = |room: Room| (room.trees(), room.inventory());
        let scenes = JUNGLE.rooms().into_group_map_by(|&room| picture(&Scene::empty(room), &plan));
        prop_assert_eq!(scenes.len(), 215);
        prop_assert!(scenes.values().all(|rooms| rooms.iter().copied().map(contents).all_equal()));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_figure_hides_another_or_leaves_the_scene(plan in any_plan()) {
        static SCENES: std::sync::LazyLock<Vec<Scene>> = std::sync::LazyLock::new(every_scene);
        let whole = Rect::from((Position::ORIGIN, plan.size()));
        for scene in SCENES.iter() {
            let mut areas = scene.figures(&plan).iter().map(|figure| figure.area).collect_vec();
            areas.extend(scene.room.wall().into_iter().flat_map(|side| [plan.wall(side), plan.ladder()]));
            prop_assert!(areas.iter().all(|area| !area.is_empty() && whole.union(*area) == whole), "{scene:?}");
            for (a, b) in areas.iter().tuple_combinations() {
                prop_assert!(!a.intersects(*b), "{a} {b} {scene:?}");
            }
        }
    }

    #[test]
    fn harry_and_the_objects_stand_on_firm_ground(plan in any_plan(), room in 1..=255_u8) {
        let room = JUNGLE.room(room).unwrap();
        let gaps = match room.hazard() {
            Hazard::OneHole => vec![plan.shaft()],
            Hazard::ThreeHoles => vec![plan.hole(Direction::Left), plan.shaft(), plan.hole(Direction::Right)],
            Hazard::Crocodiles => vec![scene::pond(&plan)],
            _ => vec![plan.pit()],
        };
        let from_the_right = Harry::starting_in(JUNGLE.next(room, Direction::Right)).after(Move::Left, JUNGLE);
        let sides = [Side::Left, Side::Right].into_iter().chain(room.has_ladder().then_some(Side::Ladder));
        let harrys = iproduct!(sides, [Direction::Left, Direction::Right]);
        let mut areas = harrys.map(|(side, facing)| plan.harry(Level::Surface, side, facing)).collect_vec();
        for harry in [None, from_the_right.ok()] {
            areas.extend(Scene { harry, ..Scene::empty(room) }.objects(&plan).iter().map(|object| object.area));
        }
        for (area, gap) in iproduct!(areas, gaps) {
            prop_assert!(area.right() <= gap.x || gap.right() <= area.x, "{area} over {gap}");
        }
    }

    #[test]
    fn the_vine_never_touches_a_trunk(plan in any_plan(), pattern in 0..4_u8) {
        let mut alone = Canvas::new(plan.size(), Cell::CLEAR);
        vine::draw(&mut alone, pattern, &plan);
        let vine = cells_where(&alone, |cell| *cell != Cell::CLEAR);
        let is_wood = |cell: &Cell| cell.pixels.iter().any(|pixel| pixel.paint == Paint::Trunk);
        let wood = cells_where(&trees::draw(pattern, &plan), is_wood);
        prop_assert!(!vine.is_empty() && vine.is_disjoint(&wood));
    }
}

#[test]
fn scenes_use_only_what_a_zx81_could_show_and_no_words() {
    let zx81 = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█▒$<*";
    for (scene, size, theme) in iproduct!(every_scene(), &SIZES[..3], [Theme::Zx81, Theme::Atari]) {
        let picture = rows(Layers::new(&scene, &plan_of(*size)), Look { theme, ..Look::default() });
        assert_eq!(picture.concat().into_iter().find(|&c| !zx81.contains(c)), None, "{scene:?}");
    }
}

#[test]
fn the_ring_is_smaller_than_the_man() {
    for scale in [Scale::Ascii, Scale::Small, Scale::Medium, Scale::Large(1)] {
        let [ring, man] =
            [sprites::DIAMOND_RING, sprites::HARRY].map(|sprite| Figure::new(&sprite, scale));
        assert!(ring.area.height < man.area.height, "{scale:?}");
    }
}

#[test]
fn leaves_trunks_and_logs_differ_in_256_colours() {
    use Paint::*;
    assert!(
        [Canopy, Sky, Bush, Trunk, Path, Soil, Log]
            .map(|paint| paint.colour().index)
            .iter()
            .all_unique()
    );
}

#[test]
fn a_slide_moves_the_trees_half_as_far_as_the_ground() {
    let plan = plan_of(plan::SMALLEST);
    let layers = |number| Layers::new(&Scene::empty(JUNGLE.room(number).unwrap()), &plan);
    let at = |from, to, way, progress| {
        rows(layers(from).sliding(layers(to), way, progress), Look::default())
    };
    let (first, second) = (rows(layers(1), Look::default()), rows(layers(2), Look::default()));
    assert_eq!(at(1, 2, Direction::Right, 0.0), first);
    assert_eq!(at(1, 2, Direction::Right, 1.0), second);
    assert_eq!(at(2, 1, Direction::Left, 1.0), first);

    let partway = at(1, 2, Direction::Right, 8.0 / 54.0);
    for y in usize::from(plan.ground.y)..17 {
        assert_eq!(partway[y], [&first[y][8..], &second[y][..8]].concat(), "row {y}");
    }
    // Above the logs there is nothing but trees.
    for y in 0..4 {
        assert_eq!(partway[y], [&first[y][4..50], &second[y][23..31]].concat(), "row {y}");
    }
}

#[test]
fn the_font_tells_all_of_ascii_apart() {
    assert!((' '..='~').chain([char::REPLACEMENT_CHARACTER]).map(Bitmap::of).all_unique());
}
