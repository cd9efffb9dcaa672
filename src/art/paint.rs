//! What the scene is made of, and each material's colour.

/// From the back of the picture to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    /// Lets the plane behind show through.
    Clear,
    Sky,
    Bush,
    Path,
    Tunnel,
    Soil,
    Clay,
    Trunk,
    Bark,
    Canopy,
    Leaf,
    Water,
    Ripple,
    Sand,
    Grit,
    Tar,
    Gloss,
    Mortar,
    Brick,
    Rung,
    Vine,
    Crocodile,
    Tooth,
    Snake,
    Scorpion,
    Log,
    Wood,
    Flame,
    Sack,
    Steel,
    Silver,
    Amber,
    Gold,
    Diamond,
    Glint,
    Trousers,
    Shirt,
    Skin,
    Hat,
}

/// A colour, and the one that stands in for it among a terminal's 256. Those were picked by
/// eye, because the nearest would make leaves, trunks and logs all one olive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    pub rgb: u32,
    pub index: u8,
}

impl Colour {
    pub const BLACK: Self = Self::new(0x000000, 16);
    pub const WHITE: Self = Self::new(0xFFFFFF, 231);

    pub const fn new(rgb: u32, index: u8) -> Self {
        Self { rgb, index }
    }
}

impl Paint {
    /// The cartridge's colour where it has one for this material.
    pub const fn colour(self) -> Colour {
        match self {
            Self::Clear | Self::Tunnel | Self::Tar | Self::Snake => Colour::BLACK,
            Self::Sky => Colour::new(0x6E9C42, 107),
            Self::Path => Colour::new(0xBBBB35, 185),
            Self::Soil => Colour::new(0x86861D, 136),
            Self::Clay => Colour::new(0x747414, 94),
            Self::Bush => Colour::new(0x5F8D37, 64),
            Self::Trunk => Colour::new(0x484800, 58),
            Self::Bark => Colour::new(0x3A3400, 236),
            Self::Canopy => Colour::new(0x355F18, 22),
            Self::Leaf => Colour::new(0x4C8424, 28),
            Self::Water | Self::Sand => Colour::new(0x2D6D98, 31),
            Self::Ripple | Self::Grit => Colour::new(0x9CCCEC, 153),
            Self::Gloss => Colour::new(0x585868, 240),
            Self::Mortar => Colour::new(0xB0A898, 249),
            Self::Brick => Colour::new(0xA71A1A, 124),
            Self::Rung => Colour::new(0xC8A048, 179),
            Self::Vine => Colour::new(0x1C2C00, 234),
            Self::Crocodile => Colour::new(0x143C00, 22),
            Self::Log => Colour::new(0x6B4410, 94),
            Self::Wood => Colour::new(0xECD088, 223),
            Self::Flame => Colour::new(0xD84010, 202),
            Self::Sack => Colour::new(0x6F6F6F, 241),
            Self::Steel => Colour::new(0x484850, 239),
            Self::Silver => Colour::new(0xC0C0C8, 250),
            Self::Amber => Colour::new(0xE8B020, 214),
            Self::Gold => Colour::new(0xFCFC54, 226),
            Self::Diamond => Colour::new(0x3C8CD8, 33),
            Self::Tooth | Self::Scorpion | Self::Glint => Colour::new(0xECECEC, 255),
            Self::Trousers => Colour::new(0x3858A8, 25),
            Self::Shirt => Colour::new(0xF4F0DC, 230),
            Self::Skin => Colour::new(0xE46F6F, 210),
            Self::Hat => Colour::new(0x8C4C18, 130),
        }
    }

    /// What shows against it in grey.
    pub const fn grain(self) -> Self {
        if matches!(self, Self::Soil) { Self::Clay } else { self }
    }
}
