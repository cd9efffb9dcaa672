//! The far plane: canopy, trunks and the undergrowth that they stand in.

use super::{
    Canvas, Charset, Paint, Scale,
    cell::{Cell, Glyph},
    scene::{CLEARING, GROUND},
    sprites::Sprites,
    stage::Figure,
};
use crate::jungle::geometry::{self, Span};

pub fn draw(canvas: &mut Canvas, trees: u8, scale: Scale, charset: Charset) {
    let across = 0..canvas.width();
    let horizon = scale.of(CLEARING);
    canvas.fill(across.clone(), 0..horizon, Cell::blank(Paint::Sky));
    canvas.fill(across.clone(), horizon..scale.of(GROUND), Cell::blank(Paint::Path));

    // Leaves hang lowest over each trunk, so the canopy's edge also tells the patterns apart.
    let trunks: Vec<Span> = geometry::trunks(trees).collect();
    for x in across.clone() {
        let offset = |trunk: &Span| (2 * x + 1).abs_diff(2 * scale.centre(*trunk));
        let nearest = trunks.iter().map(offset).min().unwrap_or(0);
        let droop = nearest.saturating_mul(nearest) / scale.of(50);
        let depth = scale.of(2).saturating_sub(droop).max(scale.get());
        canvas.fill(x..x + 1, 0..depth, Cell::new(Glyph::Grey, Paint::Leaves, Paint::Canopy));
    }

    let foot = 2 * horizon - 1;
    for x in across.filter(|x| !matches!(x % 7, 2 | 5)) {
        canvas.put(x, horizon - 1, Glyph::Letter('"'), Paint::Canopy);
    }
    let (art, zoom) = Sprites::at(scale, charset);
    for trunk in trunks {
        match art.tree {
            Some(sprite) => Figure::new(sprite, trunk, CLEARING).draw(canvas, scale, zoom),
            None => tree(canvas, 2 * scale.centre(trunk), scale.of(4)..foot, scale),
        }
    }
}

/// A trunk that forks under the leaves and spreads at the root. All in pixels.
fn tree(canvas: &mut Canvas, centre: u16, height: std::ops::Range<u16>, scale: Scale) {
    let half = scale.get() + scale.get() / 2;
    canvas.plot_box(centre - half..centre + half, height.clone(), Paint::Trunk);
    let fork = scale.of(2);
    for rise in 0..fork {
        let (y, reach) = (height.start + fork - 1 - rise, half + rise * 3 / 2);
        for x in [centre - reach - 2, centre + reach] {
            canvas.plot_box(x..x + 2, y..y + 1, Paint::Trunk);
        }
    }
    let root = half + 1;
    canvas.plot_box(centre - root..centre + root, height.end - 2..height.end, Paint::Trunk);
}
