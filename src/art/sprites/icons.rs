//! What a room's small picture draws in place of the scene's own. Each has one size.

use super::{Sprite, TAR_BUBBLES};
use crate::art::paint::Paint::{self, *};

const fn icon(
    paints: &'static [(char, Paint)],
    blocks: &'static str,
    ascii: &'static str,
) -> Sprite {
    Sprite { paints, small: blocks, medium: blocks, large: blocks, ascii }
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
    "
   |
   /
 _/",
);

pub const BUBBLES_ICON: Sprite = icon(
    TAR_BUBBLES.paints,
    "
         ####
  ####  ##..##
 ##..##  ####",
    TAR_BUBBLES.ascii,
);

pub const LADDER_ICON: Sprite = icon(
    &[('#', Rung)],
    "
#    #
######
#    #
######
#    #
######",
    "
|-|
|-|
|-|",
);
