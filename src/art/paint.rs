//! What the scene is made of, and each material's colour.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Canopy,
    Leaves,
    Sky,
    Trunk,
    Path,
    Verge,
    Soil,
    Tunnel,
    Tar,
    Water,
    Ripple,
    Crocodile,
    Brick,
    Mortar,
    Log,
    Flame,
    Ember,
    Snake,
    Scorpion,
    Gold,
    Silver,
    Diamond,
    Hair,
    Skin,
    Shirt,
    Trousers,
}

impl Paint {
    /// The cartridge's colour where it has one for this material.
    pub const fn colour(self) -> Color {
        Color::from_u32(match self {
            Self::Canopy => 0x355F18,
            Self::Leaves => 0x1C5408,
            Self::Sky => 0x6E9C42,
            Self::Trunk => 0x484800,
            Self::Path => 0xBBBB35,
            Self::Verge => 0xA2A22A,
            Self::Soil => 0x86861D,
            Self::Tunnel | Self::Tar | Self::Snake => 0x000000,
            Self::Water => 0x2D6D98,
            Self::Ripple => 0x9CCCEC,
            Self::Crocodile => 0x143C00,
            Self::Brick => 0xA71A1A,
            Self::Mortar | Self::Silver => 0x8E8E8E,
            Self::Log | Self::Hair => 0x69690F,
            Self::Flame => 0xD84010,
            Self::Ember => 0xB82808,
            Self::Scorpion | Self::Diamond => 0xECECEC,
            Self::Gold => 0xFCFC54,
            Self::Skin => 0xE46F6F,
            Self::Shirt => 0x2E8B2E,
            Self::Trousers => 0x3C6418,
        })
    }
}
