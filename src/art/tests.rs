use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
};

use super::{cell::Glyph, font::Bitmap, ground::Ground, sprites::Sprites, *};
use crate::{
    jungle::{Harry, Jungle, Move, Room, geometry},
    lfsr::Direction,
};

const JUNGLE: Jungle = Jungle::PITFALL;

fn scale(steps: u16) -> Scale {
    let least = Scale::SMALLEST.size();
    Scale::within(Size::new(least.width * steps, least.height * steps)).unwrap()
}

/// Every set of sprites, and the largest at twice its size.
fn sizes() -> [(Scale, Charset); 4] {
    let unicode = |steps| (scale(steps), Charset::Unicode);
    [unicode(1), (scale(1), Charset::Ascii), unicode(2), unicode(4)]
}

fn rows(scene: &Scene, scale: Scale) -> Vec<Vec<char>> {
    let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, scale.size())));
    scene.draw(&mut buffer, Position::ORIGIN, Look::default());
    let symbols = buffer.content.iter().flat_map(|cell| cell.symbol().chars()).collect_vec();
    symbols.chunks(scale.size().width.into()).map(<[char]>::to_vec).collect()
}

fn picture(stage: &Stage, scale: Scale, charset: Charset) -> Vec<Vec<char>> {
    rows(&Scene::new(stage, scale, charset), scale)
}

/// Every place that Harry can walk to, with and without each blocked move.
fn every_stage() -> Vec<Stage> {
    let mut reached = HashSet::from([Harry::starting_in(JUNGLE.first_room())]);
    let mut open = Vec::from_iter(reached.clone());
    let mut stages = Vec::new();
    while let Some(harry) = open.pop() {
        let stage = Stage { harry: Some(harry), ..Stage::empty(harry.room()) };
        stages.push(stage);
        for step in Move::ALL {
            match harry.after(step, JUNGLE) {
                Ok(next) => open.extend(reached.insert(next).then_some(next)),
                Err(outcome) => stages.push(Stage { bump: Some((step, outcome)), ..stage }),
            }
        }
    }
    stages
}

fn inked_cells(scale: Scale, draw: impl FnOnce(&mut Canvas)) -> HashSet<(usize, usize)> {
    let mut canvas = Canvas::new(scale.size().width, scale.size().height);
    draw(&mut canvas);
    let cells = canvas.rows().enumerate().flat_map(|(y, row)| {
        row.iter().positions(|cell| cell.glyph != Glyph::BLANK).map(move |x| (x, y))
    });
    cells.collect()
}

#[test]
fn rooms_look_alike_only_if_they_hold_the_same() {
    let contents = |room: Room| (room.trees(), room.inventory());
    for (scale, charset) in sizes() {
        let scenes =
            JUNGLE.rooms().into_group_map_by(|&room| picture(&Stage::empty(room), scale, charset));
        assert_eq!(scenes.len(), 215);
        assert!(scenes.values().all(|rooms| rooms.iter().copied().map(contents).all_equal()));
    }
}

#[test]
fn every_kind_of_room_can_be_drawn_at_every_scale() {
    let kinds = JUNGLE.rooms().unique_by(|room| (room.hazard(), room.trees()));
    for (room, steps) in iproduct!(kinds, 1..=10) {
        let canopy = &picture(&Stage::empty(room), scale(steps), Charset::Unicode)[0];
        assert_eq!(*canopy, vec!['▒'; usize::from(steps * geometry::WIDTH)]);
    }
}

#[test]
fn scenes_use_only_what_a_zx81_could_show() {
    let zx81 = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█▒\"£$:?()><=+-*/;,.";
    for (stage, steps) in iproduct!(every_stage(), [1, 2]) {
        let room = stage.room;
        let stage =
            Stage { taken: room.treasure().is_some(), on_route: room.has_ladder(), ..stage };
        for symbol in picture(&stage, scale(steps), Charset::Unicode).concat() {
            let is_plain = symbol.is_ascii_uppercase() || symbol.is_ascii_digit();
            assert!(is_plain || zx81.contains(symbol), "{symbol} in {stage:?}");
        }
    }
}

#[test]
fn no_figure_shares_a_cell_with_anything_else() {
    let stages = every_stage();
    for (scale, charset) in sizes().into_iter().take(3) {
        let (art, zoom) = Sprites::at(scale, charset);
        for stage in stages.iter().unique_by(|stage| {
            (
                stage.room.inventory(),
                stage.harry.map(|harry| (harry.level(), harry.side(), harry.facing())),
                stage.bump,
            )
        }) {
            let mut used = inked_cells(scale, |canvas| {
                backdrop::draw(canvas, stage.room.trees(), scale, charset);
                Ground { canvas, scale, charset }.draw(stage);
            });
            for figure in stage.figures(art) {
                let cells = inked_cells(scale, |canvas| figure.draw(canvas, scale, zoom));
                assert!(
                    !cells.is_empty() && cells.is_disjoint(&used),
                    "{scale:?} {charset:?} {stage:?}"
                );
                used.extend(cells);
            }
        }
    }
}

#[test]
fn the_wall_is_drawn_in_exactly_the_columns_that_block() {
    for room in JUNGLE.rooms().filter(|room| room.has_ladder()) {
        let tunnel =
            &picture(&Stage::empty(room), scale(1), Charset::Unicode)[usize::from(scene::TUNNEL)];
        for (x, &symbol) in (0..).zip(tunnel) {
            let column = geometry::Span::at(x, 1).columns();
            let is_wall = symbol != ' ' && !column.meets(geometry::LADDER.columns());
            assert_eq!(is_wall, column.meets(geometry::solid(room)), "{room:?} column {x}");
        }
    }
}

#[test]
fn a_slide_moves_the_trees_half_as_far_as_the_ground() {
    let scene = |number| {
        Scene::new(&Stage::empty(JUNGLE.room(number).unwrap()), scale(1), Charset::Unicode)
    };
    let at =
        |from, to, way, progress| rows(&scene(from).sliding(scene(to), way, progress), scale(1));
    let (first, second) = (rows(&scene(1), scale(1)), rows(&scene(2), scale(1)));
    assert_eq!(at(1, 2, Direction::Right, 0.0), first);
    assert_eq!(at(1, 2, Direction::Right, 1.0), second);
    assert_eq!(at(2, 1, Direction::Left, 1.0), first);

    let (trunks, tunnel) = (3, usize::from(scene::TUNNEL));
    let partway = at(1, 2, Direction::Right, 8.0 / 52.0);
    assert_eq!(partway[tunnel][..44], first[tunnel][8..]);
    assert_eq!(partway[trunks][..44], first[trunks][4..48]);
}

#[test]
fn the_font_tells_all_of_ascii_apart() {
    assert!((' '..='~').chain([char::REPLACEMENT_CHARACTER]).map(Bitmap::of).all_unique());
}
