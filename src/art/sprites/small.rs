//! The sprites of the smallest scene.

use super::{Sprite, Sprites};
use crate::art::Paint::*;

#[rustfmt::skip]
pub const SMALL: Sprites = Sprites {
    harry: Sprite(&[
        ("▗█▄", Hair),
        (" ▛▘", Skin),
        ("▞█▀", Shirt),
        ("▟ ▙", Trousers),
    ]),
    still_log: Sprite(&[
        ("▞▜███▙", Log),
        ("▚▟LOG▛", Log),
    ]),
    rolling_log: Sprite(&[
        ("<<< ", Log),
        (" ▄▄ ", Log),
        ("▛▗▖▜", Log),
        ("▀▄▄▀", Log),
    ]),
    fire: Sprite(&[
        (" ▗ ▙ ▖ ", Flame),
        (" ▟▙▛▙█ ", Flame),
        (" ▜█ ▐▛ ", Ember),
        ("▗▄▛▀▜▄▖", Log),
    ]),
    snake: Sprite(&[
        ("▖▟▜█▖    ", Snake),
        ("▞▀▀█▌    ", Snake),
        ("  ▟▛▗█▜▙▐", Snake),
        ("  ▜▙▟▛▝█▞", Snake),
    ]),
    money_bag: Sprite(&[
        (" ▝▙█▟▘ ", Silver),
        (" ▗▟█▙▖ ", Silver),
        ("▟██$██▙", Silver),
        ("▜█████▛", Silver),
    ]),
    silver_bar: Sprite(&[
        (" ▗▄▄▄▄▄▄▖ ", Silver),
        ("▗█SILVER█▖", Silver),
        ("▟████████▙", Silver),
    ]),
    gold_bar: Sprite(&[
        (" ▗▄▄▄▄▖ ", Gold),
        ("▗█GOLD█▖", Gold),
        ("▟██████▙", Gold),
    ]),
    diamond_ring: Sprite(&[
        ("* ▝▜█▛▘ *", Diamond),
        ("  ▄▛▀▜▄  ", Gold),
        (" ▐▌   ▐▌ ", Gold),
        ("  ▀▙▄▟▀  ", Gold),
    ]),
    crocodile: Sprite(&[
        ("▙▄▄▟▜▖", Crocodile),
        ("VVV▜█▌", Crocodile),
        ("▄▄▄▟█▌", Crocodile),
    ]),
    scorpion: Sprite(&[
        ("    ▗▀▜▖", Scorpion),
        ("▀▙  ▝ ▗▛", Scorpion),
        ("▀▀▛▛▛▛▘ ", Scorpion),
    ]),
    bump: Sprite(&[
        ("*", Flame),
        ("*", Flame),
    ]),
    tree: None,
};
