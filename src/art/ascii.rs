//! Stand-ins from ASCII, for fonts that lack the blocks.

use super::{
    cell::{GREY, Glyph},
    paint::Paint,
};

/// The scenery has a texture for each material, and the figures keep their shapes.
pub fn textured(glyph: Glyph) -> Glyph {
    let (symbol, ink) = match (glyph.symbol, glyph.ink, glyph.paper) {
        (GREY, ink, Paint::Trunk) => ('|', ink),
        (GREY, ink, Paint::Water) => (':', ink),
        (' ', ink, _) => (' ', ink),
        ('█' | '▛' | '▜' | '▙' | '▟', Paint::Canopy, _) | (_, _, Paint::Canopy) => {
            ('&', Paint::Leaf)
        }
        ('▀', ink @ Paint::Verge, _) => ('"', ink),
        (_, ink @ Paint::Verge, _) => ('.', ink),
        (_, ink @ Paint::Ripple, _) => ('~', ink),
        (_, ink @ Paint::Sand, _) => ('.', ink),
        (_, ink, Paint::Tar) => ('#', ink),
        ('▌' | '▐', ink, _) => ('#', ink),
        // A thin letter is lost against green unless it is black.
        (symbol, _, Paint::Sky | Paint::Bush | Paint::Trunk) => (stand_in(symbol), Paint::Tar),
        (symbol, ink, _) => (stand_in(symbol), ink),
    };
    Glyph { symbol, ink, ..glyph }
}

pub fn stand_in(symbol: char) -> char {
    match symbol {
        ' '..='~' => symbol,
        '█' => '#',
        '▒' => '%',
        '▀' => '"',
        '▄' => 'm',
        '▘' => '\'',
        '▝' => '`',
        '▖' | '·' => '.',
        '▗' => ',',
        '▚' => '\\',
        '▞' => '/',
        '▛' => 'P',
        '▜' => 'Y',
        '▙' => 'b',
        '▟' => 'd',
        '─' => '-',
        '═' => '=',
        '│' | '▌' | '▐' | '├' | '┤' => '|',
        '┌' | '┐' | '└' | '┘' | '┬' | '┴' | '┼' => '+',
        '⊕' => 'X',
        '⊙' => 'N',
        '←' => '<',
        '→' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        _ => '?',
    }
}
