//! What the maps draw in place of a whole scene. Each has one size.

use super::Sprite;
use crate::art::paint::Paint::{self, *};

const fn icon(paints: &'static [(char, Paint)], drawing: &'static str) -> Sprite {
    Sprite { paints, small: drawing, medium: drawing, large: drawing, ascii: drawing }
}

pub const LADDER_ICON: Sprite = icon(
    &[('#', Log)],
    "
##      ##
##########
##      ##
##########
##      ##
##########
##      ##
##########
##      ##
##########
##      ##",
);

/// Beside a ladder whose tunnel leads somewhere.
pub const ARROW_ICON: Sprite = icon(
    &[('#', Glint)],
    "
       ##
       ####
##############
##############
       ####
       ##
",
);

/// Beside a ladder whose tunnel does not.
pub const WALL_ICON: Sprite = icon(
    &[('#', Mortar), ('.', Brick)],
    "
#############
#.....#.....#
#############
#..#.....#..#
#############
#.....#.....#
#############",
);

/// Somebody has been careless.
pub const QUICKSAND_ICON: Sprite = icon(
    &[('#', Skin)],
    "
    # # # #
    # # # #
 ## #######
  #########
    ######
     ####
     ####",
);

pub const CROCODILE_ICON: Sprite = icon(
    &[('#', Crocodile), ('.', Gold)],
    "
###
 #######    ####
  # # #######..##
         # ####### # # # #
  # # # #  ################
  ###########################
           #################
         ##################
            ##      ##
",
);

pub const MONEY_BAG_ICON: Sprite = icon(
    &[('#', Sack), ('%', Log), ('.', Gold)],
    "
     ### ## ###
       %%%%%%
     ##########
   #####....#####
  #####..#########
 #######....#######
 ##########..######
  ######....######
    ############",
);

// The rest are two rows high, for the map of every room.

pub const LADDER_MARK: Sprite = icon(
    &[('#', Log)],
    "
#    #
######
#    #
######",
);

pub const ARROW_MARK: Sprite = icon(
    &[('#', Glint)],
    "
   ##
######
   ##
",
);

pub const CROSS_MARK: Sprite = icon(
    &[('#', Brick)],
    "
 ## ##
  ###
 ## ##
",
);

pub const CROCODILE_MARK: Sprite = icon(
    &[('#', Crocodile), ('.', Gold)],
    "
######.# # #
 # # #########
###########",
);
