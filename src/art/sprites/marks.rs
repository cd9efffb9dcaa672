//! Marks that are no part of the jungle.

use super::Sprite;
use crate::art::paint::Paint::*;

/// Beside a pit that opens and closes.
pub const LEFT_ARROW: Sprite = Sprite {
    paints: &[('#', Glint)],
    tiny: "
 #
####
 #",
    small: "
   ##
 ##
##########
 ##
   ##",
    medium: "
    ##
  ##
##############
  ##
    ##",
    large: "
      ###
    ###
  ###
####################
  ###
    ###
      ###",
    ascii: "
<--",
};

/// Over the ladder to climb.
pub const DOWN_ARROW: Sprite = Sprite {
    paints: &[('#', Flame)],
    tiny: "",
    small: "
    ####
    ####
    ####
############
  ########
    ####",
    medium: "
     ####
     ####
     ####
##############
  ##########
    ######
      ##",
    large: "
      ######
      ######
      ######
      ######
      ######
##################
  ##############
    ##########
      ######
        ##",
    ascii: r"
 ||
 ||
\  /
 \/",
};

/// What Harry sees when a move is refused.
pub const STARS: Sprite = Sprite {
    paints: &[('*', Flame)],
    tiny: "",
    small: "
*
",
    medium: "
*

*
",
    large: "
*

*

*
",
    ascii: "
*",
};
