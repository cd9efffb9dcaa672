//! Stand-ins from ASCII, for fonts that lack the blocks.

use super::{
    cell::{GREY, Glyph},
    paint::Paint,
};

/// The scenery has a texture for each material. The figures are letters already.
pub fn textured(glyph: Glyph) -> Glyph {
    use Paint::*;
    let (symbol, ink) = match (glyph.symbol, glyph.ink, glyph.paper) {
        (GREY, _, Path) => ('=', Clay),
        (GREY, ink, _) => (':', ink),
        (_, Water | Ripple, _) => ('~', Ripple),
        (' ', ink, _) => (' ', ink),
        ('▀' | '▘' | '▝', Canopy, _) => ('"', Canopy),
        (_, Canopy, _) | (_, _, Canopy) => ('&', Leaf),
        ('█', Trunk, _) => ('|', Bark),
        ('▀' | '▘' | '▝', Sand | Grit, _) => ('.', Grit),
        ('█', Tar | Gloss, _) => ('#', Gloss),
        // A thin letter is lost against the scenery unless it is black.
        (symbol, _, Sky | Bush | Path) => (stand_in(symbol), Tar),
        (symbol, ink, _) => (stand_in(symbol), ink),
    };
    Glyph { symbol, ink, ..glyph }
}

pub fn stand_in(symbol: char) -> char {
    match symbol {
        ' '..='~' => symbol,
        '▀'..='▟' => '#',
        '·' => '.',
        '─' | '−' => '-',
        '═' => '=',
        '│' | '║' | '├' | '┤' => '|',
        '╔' | '╗' | '╚' | '╝' | '┌' | '┐' | '└' | '┘' | '┬' | '┴' | '┼' => {
            '+'
        }
        '╱' | '↙' => '/',
        '╲' | '↘' => '\\',
        '⊕' => 'X',
        '⊙' => 'N',
        '←' => '<',
        '→' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        _ => '?',
    }
}
