//! What a room's small picture draws in place of the scene's own. Each has one size.

use super::{SAND_BUBBLES, Sprite};
use crate::art::paint::Paint::{self, *};

const fn icon(paints: &'static [(char, Paint)], drawing: &'static str) -> Sprite {
    Sprite { paints, small: drawing, medium: drawing, large: drawing, ascii: drawing }
}

pub const VINE_ICON: Sprite = icon(
    &[('#', Vine)],
    "
        ##
        ##
       ##
     ###
 #####
",
);

pub const TAR_BUBBLES_ICON: Sprite = icon(
    &[('#', Tar), ('.', Gloss)],
    "
         ####
  ####  ##..##
 ##..##  ####",
);

pub const SAND_BUBBLES_ICON: Sprite = Sprite { paints: SAND_BUBBLES.paints, ..TAR_BUBBLES_ICON };

pub const LADDER_ICON: Sprite = icon(
    &[('#', Rung)],
    "
#    #
######
#    #
######
#    #
######
#    #
######",
);

pub const WALL_ICON: Sprite = icon(
    &[('#', Brick), ('%', Mortar)],
    "
###%##
%%%%%%
#%####
#%####",
);
