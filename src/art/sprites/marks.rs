//! Marks that are no part of the jungle.

use super::Sprite;
use crate::art::paint::Paint::*;

/// Over the ladder to climb.
pub const DOWN_ARROW: Sprite = Sprite {
    paints: &[('#', Flame)],
    small: "
  ####
  ####
########
 ######
   ##",
    medium: "
    ####
    ####
    ####
############
  ########
    ####",
    large: "
     ######
     ######
     ######
     ######
     ######
################
  ############
    ########
      ####",
    ascii: r"
 ||
 ||
\  /
 \/",
};
