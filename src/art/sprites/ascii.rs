//! The smallest scene's sprites for `--ascii`, where blocks swapped for letters would be a blur.

use super::{Sprite, Sprites};
use crate::art::Paint::*;

#[rustfmt::skip]
pub const ASCII: Sprites = Sprites {
    harry: Sprite(&[
        (r"_n_", Hair),
        (r" O ", Skin),
        (r"/|>", Shirt),
        (r"/ \", Trousers),
    ]),
    still_log: Sprite(&[
        (r" ____ ", Log),
        (r"(@LOG)", Log),
    ]),
    rolling_log: Sprite(&[
        (r"<<< ", Log),
        (r" __ ", Log),
        (r"(@@)", Log),
    ]),
    fire: Sprite(&[
        (r"   (   ", Flame),
        (r"  ) )( ", Flame),
        (r" ((^ ))", Ember),
        (r" =X=X= ", Log),
    ]),
    snake: Sprite(&[
        (r"   __     ", Snake),
        (r">-(o \    ", Snake),
        (r"   ) /__ ,", Snake),
        (r"  (_____)/", Snake),
    ]),
    money_bag: Sprite(&[
        (r" \~~/ ", Silver),
        (r" /~~\ ", Silver),
        (r"( $$ )", Silver),
        (r"(____)", Silver),
    ]),
    silver_bar: Sprite(&[
        (r"  ______  ", Silver),
        (r" /SILVER\ ", Silver),
        (r"/________\", Silver),
    ]),
    gold_bar: Sprite(&[
        (r"  ____  ", Gold),
        (r" /GOLD\ ", Gold),
        (r"/______\", Gold),
    ]),
    diamond_ring: Sprite(&[
        (r"* <#> *", Diamond),
        (r" .-^-. ", Gold),
        (r"(     )", Gold),
        (r" `---' ", Gold),
    ]),
    crocodile: Sprite(&[
        (r"o__@  ", Crocodile),
        (r"VVV \ ", Crocodile),
        (r"^^^_/ ", Crocodile),
    ]),
    scorpion: Sprite(&[
        (r"       ,-.", Scorpion),
        (r"(\     v |", Scorpion),
        (r"  >o####-'", Scorpion),
        (r"(/  ////  ", Scorpion),
    ]),
    bump: Sprite(&[
        (r"*", Flame),
        (r"*", Flame),
    ]),
    tree: Some(Sprite(&[
        (r"\||/", Trunk),
        (r" || ", Trunk),
        (r" || ", Trunk),
        (r" /\ ", Trunk),
    ])),
};
