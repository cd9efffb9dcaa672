use std::{collections::HashSet, sync::LazyLock};

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect, Size},
};

use super::{
    cell::{Cell, Shade},
    font::Bitmap,
    stamp::{Scale, Stamp},
    *,
};
use crate::jungle::Direction;
use crate::{
    jungle::{Harry, Hazard, Jungle, Move, Room},
    testing::seeded,
};

const JUNGLE: Jungle = Jungle::PITFALL;
/// The least scene for each size of sprite, and for the largest at twice its size.
const SIZES: [Size; 5] =
    [plan::SMALLEST, plan::SMALL, Size::new(86, 21), Size::new(112, 30), Size::new(224, 60)];

static SCENES: LazyLock<Vec<Scene>> = LazyLock::new(every_scene);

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
        let harry = scene.harry.map(|harry| (harry.level(), harry.side(), harry.facing));
        (scene.room.trees(), scene.room.inventory(), harry, scene.bump, scene.hint)
    };
    scenes.into_iter().unique_by(look).collect()
}

/// The pixels that a drawing covers. A letter covers its whole cell.
fn drawn(plan: &Plan, draw: impl Fn(&mut Canvas)) -> HashSet<(i32, i32)> {
    let mut canvas = Canvas::new(plan.size(), Cell::CLEAR);
    draw(&mut canvas);
    let mut covered = HashSet::new();
    for (y, row) in (0..).zip(canvas.rows()) {
        for (x, cell) in (0..).zip(row) {
            for (corner, pixel) in (0..).zip(cell.pixels) {
                if cell.letter.is_some() || pixel.paint != Paint::Clear {
                    covered.insert((2 * x + corner % 2, 2 * y + corner / 2));
                }
            }
        }
    }
    covered
}

fn vine_of(room: Room, plan: &Plan) -> HashSet<(i32, i32)> {
    drawn(plan, |canvas| vine::draw(canvas, room, &canopy::edge(room, plan), plan))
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
    fn harry_and_the_objects_stand_on_firm_ground(plan in any_plan()) {
        for scene in SCENES.iter() {
            let room = scene.room;
            let gaps = match room.hazard() {
                Hazard::OneHole => vec![],
                Hazard::ThreeHoles => vec![plan.hole(room, Direction::Left), plan.hole(room, Direction::Right)],
                _ => vec![plan.pit(room)],
            };
            let areas = scene.figures(&plan).into_iter().map(|figure| figure.area);
            for (area, gap) in iproduct!(areas.filter(|area| area.bottom() == plan.ground.y), gaps) {
                prop_assert!(area.right() <= gap.x || gap.right() <= area.x, "{area} over {gap}");
            }
        }
    }

    #[test]
    fn harry_stands_clear_of_the_edges_and_the_bricks(plan in any_plan()) {
        for scene in SCENES.iter() {
            let scene = Scene { hint: None, ..*scene };
            let reach = scene.figures(&plan).last().unwrap().area;
            prop_assert!(reach.x > 0 && reach.right() < plan.size().width, "{scene:?}");
            let wall = scene.room.wall().map(|side| plan.wall(side)).unwrap_or_default();
            prop_assert!(!reach.outer(Margin::new(1, 0)).intersects(wall), "{scene:?}");
        }
    }

    #[test]
    fn the_vine_never_touches_a_trunk_a_bubble_or_a_crocodile(plan in any_plan()) {
        for room in JUNGLE.rooms().filter(|room| room.has_vine()).unique_by(|room| (room.trees(), room.hazard())) {
            let vine = vine_of(room, &plan);
            let others = drawn(&plan, |canvas| {
                pit::draw(canvas, room, &plan);
                plan.trunks(room).into_iter().for_each(|trunk| canvas.fill(trunk, ground::PATH));
            });
            prop_assert!(!vine.is_empty());
            if room.hazard() == Hazard::Crocodiles {
                for crocodile in pit::crocodiles(room, &plan) {
                    let (across, down) = canvas::pixels(crocodile.area);
                    prop_assert!(!vine.iter().any(|(x, y)| across.contains(x) && down.contains(y)));
                    prop_assert!(vine.iter().all(|&(_, y)| y < crocodile.top()));
                }
            }
            // Letters in neighbouring cells do not touch.
            let gap = i32::from(plan.charset == Charset::Unicode);
            for ((x, y), right, down) in iproduct!(vine, -gap..=gap, -gap..=gap) {
                prop_assert!(!others.contains(&(x + right, y + down)), "{x},{y} {room:?}");
            }
        }
    }
}

#[test]
fn three_holes_are_open_from_top_to_bottom_with_no_tree_between() {
    let rooms = JUNGLE.rooms().filter(|room| room.hazard() == Hazard::ThreeHoles);
    for (room, plan) in iproduct!(rooms.unique_by(|room| room.trees()), SIZES.map(plan_of)) {
        let rows = picture(&Scene::empty(room), &plan);
        let [left, right] = [Direction::Left, Direction::Right].map(|side| plan.hole(room, side));
        for cell in left.union(right).positions().filter(|&cell| !plan.ladder().contains(cell)) {
            let expected = if left.contains(cell) || right.contains(cell) { ' ' } else { '▒' };
            assert_eq!(rows[usize::from(cell.y)][usize::from(cell.x)], expected, "{cell} {plan:?}");
        }
        let between = left.x..right.right();
        assert!(plan.trunks(room).iter().all(|trunk| !between.contains(&trunk.x)), "{plan:?}");
    }
}

#[test]
fn the_vine_hangs_as_low_over_crocodiles_as_anywhere() {
    for plan in SIZES.map(plan_of) {
        let end = |room| vine_of(room, &plan).iter().map(|&(_, y)| y).max();
        let rooms = JUNGLE.rooms().filter(|room| room.has_vine()).collect_vec();
        let lowest = rooms.iter().copied().map(end).max().unwrap();
        let mut ponds = rooms.into_iter().filter(|room| room.hazard() == Hazard::Crocodiles);
        assert!(ponds.all(|room| end(room) == lowest), "{plan:?}");
    }
}

#[test]
fn a_wall_reaches_the_roof_and_the_floor_at_any_height() {
    let room = JUNGLE.first_room();
    for plan in (15..=70).map(|height| plan_of(Size::new(120, height))) {
        let canvas = Layers::new(&Scene::empty(room), &plan).flattened();
        let (rows, wall) = (canvas.rows().collect_vec(), plan.wall(room.wall().unwrap()));
        let corner = |y: u16| rows[usize::from(y)][usize::from(wall.x)].pixels;
        assert_eq!(
            [corner(wall.y)[0], corner(wall.bottom() - 1)[2]],
            [Paint::Brick.ink(); 2],
            "{plan:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_vine_hangs_from_the_leaves(plan in any_plan()) {
        for room in JUNGLE.rooms().filter(|room| room.has_vine()).unique_by(|room| (room.trees(), room.hazard())) {
            let vine = vine_of(room, &plan);
            let (x, y) = vine.into_iter().min_by_key(|&(x, y)| (y, -x)).unwrap();
            prop_assert!(y <= canopy::edge(room, &plan)[x as usize] + i32::from(plan.charset == Charset::Ascii), "{room:?}");
        }
    }

    #[test]
    fn bubbles_stay_over_their_pit(plan in any_plan()) {
        for room in JUNGLE.rooms() {
            let width = pit::bubbles(room).map_or(0, |bubbles| Stamp::new(bubbles, plan.scale).area.width);
            prop_assert!(width <= plan.pit(room).width, "{room:?}");
        }
    }

    #[test]
    fn no_leaf_chips_the_edge_of_the_canopy(plan in any_plan()) {
        for room in JUNGLE.rooms().unique_by(|room| (room.trees(), room.hazard())) {
            let (trees, edge) = (trees::draw(room, &plan), canopy::edge(room, &plan));
            for (y, row) in (0..).step_by(2).zip(trees.rows()) {
                for ((x, cell), corner) in iproduct!((0..).step_by(2).zip(row), 0..4) {
                    if cell.pixels[corner].paint == Paint::Leaf {
                        let (x, y) = (x + corner % 2, y + corner as i32 / 2);
                        prop_assert!(edge[x - 3..=x + 3].iter().all(|&end| end > y + 1), "{x},{y} {room:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn every_bough_ends_in_the_leaves(plan in any_plan()) {
        for room in JUNGLE.rooms().unique_by(|room| (room.trees(), room.hazard())) {
            let (edge, depth) = (canopy::edge(room, &plan), 2 * i32::from(plan.canopy_rows()));
            for crown in plan.trunks(room).map(|trunk| trunk.outer(Margin::new(plan.bough_rows(), 0))) {
                let mut across = canvas::pixels(crown).0;
                prop_assert!(across.all(|x| edge[x as usize] == depth), "{crown} {room:?}");
            }
        }
    }
}

/// Each trunk is unbroken ink from the leaves down to the path, with clear sky beside its foot.
fn assert_trunks_are_whole(scene: &Scene, plan: &Plan) {
    let canvas = Layers::new(scene, plan).flattened();
    let rows = canvas.rows().collect_vec();
    let trunks = plan.trunks(scene.room);
    let (top, foot) = (usize::from(plan.canopy_rows()), usize::from(plan.ground.y));
    for x in trunks.into_iter().flat_map(Rect::columns).map(|column| usize::from(column.x)) {
        assert_eq!(rows[top - 1][x], Cell::of(Paint::Canopy.ink()), "{scene:?} {plan:?}");
        assert_eq!(rows[foot][x], ground::PATH, "{scene:?} {plan:?}");
        for row in &rows[top..foot] {
            assert_eq!(row[x], Cell::of(Paint::Trunk.ink()), "column {x} {scene:?} {plan:?}");
        }
    }
    // With sky on both sides of each, they cut it into five patches.
    for x in trunks.into_iter().flat_map(|trunk| [trunk.x - 1, trunk.right()]).map(usize::from) {
        let is_sky = rows[foot - 1][x].pixels.iter().all(|pixel| pixel.shade == Shade::Paper);
        assert!(is_sky, "column {x} {scene:?} {plan:?}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn trunks_are_whole_in_every_room_wherever_harry_stands(plan in any_plan()) {
        SCENES.iter().for_each(|scene| assert_trunks_are_whole(scene, &plan));
    }
}

#[test]
fn nothing_touches_at_any_width() {
    let rooms = JUNGLE.rooms().unique_by(|room| (room.trees(), room.hazard())).collect_vec();
    let sides = [Direction::Left, Direction::Right];
    for (width, height, charset) in
        iproduct!(54..=400, [17, 21, 30, 60], [Charset::Unicode, Charset::Ascii])
    {
        let plan = Plan::new(Size::new(width, height), charset);
        let standing = |sprite, stand| Stamp::new(sprite, plan.scale).within(stand).area;
        for &room in &rooms {
            let mut things = plan.trunks(room).to_vec();
            things.extend(sides.map(|side| standing(&sprites::STILL_LOG, plan.outer_stand(side))));
            if room.hazard() == Hazard::Crocodiles {
                things.extend(pit::crocodiles(room, &plan).map(|crocodile| crocodile.area));
            } else {
                things.extend(
                    sides.map(|side| standing(&sprites::FIRE, plan.inner_stand(room, side))),
                );
                things.extend(sides.map(|side| plan.hole(room, side)));
                things.push(plan.ladder());
            }
            things.sort_by_key(|thing| thing.x);
            let is_clear =
                things.iter().tuple_windows().all(|(a, b)| !a.is_empty() && a.right() < b.x);
            assert!(is_clear, "{room:?} {plan:?}");
        }
        let patterns = rooms.iter().map(|&room| (room.hazard(), plan.trunks(room)));
        assert!(patterns.collect_vec().iter().all_unique(), "{plan:?}");
    }
}

#[test]
fn scenes_use_only_what_a_zx81_could_show_and_no_words() {
    let zx81 = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█▒";
    for (scene, size, theme) in iproduct!(every_scene(), &SIZES[..3], [Theme::Zx81, Theme::Atari]) {
        let picture = rows(Layers::new(&scene, &plan_of(*size)), Look { theme, ..Look::default() });
        assert_eq!(picture.concat().into_iter().find(|&c| !zx81.contains(c)), None, "{scene:?}");
    }
}

#[test]
fn the_ring_is_smaller_than_the_man() {
    for scale in [Scale::Ascii, Scale::Small, Scale::Medium, Scale::Large(1)] {
        let [ring, man] =
            [sprites::DIAMOND_RING, sprites::HARRY].map(|sprite| Stamp::new(&sprite, scale));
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
    let plan = plan_of(plan::SMALL);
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
    for y in 0..3 {
        assert_eq!(partway[y], [&first[y][4..50], &second[y][23..31]].concat(), "row {y}");
    }
}

#[test]
fn the_font_tells_all_of_ascii_apart() {
    assert!((' '..='~').chain([char::REPLACEMENT_CHARACTER]).map(Bitmap::of).all_unique());
}
