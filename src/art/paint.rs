//! What the scene is made of, and each material's colour.

macro_rules! paints {
    ($($(#[$doc:meta])* $paint:ident = ($rgb:literal, $index:literal),)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Paint { $($(#[$doc])* $paint),+ }

        impl Paint {
            pub const fn colour(self) -> Colour {
                match self { $(Self::$paint => Colour::new($rgb, $index)),+ }
            }
        }
    };
}

// From the back of the picture to the front, in the cartridge's colour where it has one.
paints! {
    /// Lets the plane behind show through.
    Clear = (0x000000, 16),
    Sky = (0x6E9C42, 107),
    Bush = (0x5F8D37, 64),
    Path = (0xBBBB35, 185),
    Tunnel = (0x000000, 16),
    Soil = (0x86861D, 136),
    Clay = (0x747414, 94),
    Trunk = (0x484800, 58),
    Bark = (0x3A3400, 236),
    Canopy = (0x355F18, 22),
    Leaf = (0x4C8424, 28),
    Water = (0x2D6D98, 31),
    Ripple = (0x9CCCEC, 153),
    Sand = (0x2D6D98, 31),
    Grit = (0x9CCCEC, 153),
    Tar = (0x000000, 16),
    Gloss = (0x585868, 240),
    Mortar = (0xB0A898, 249),
    Brick = (0xA71A1A, 124),
    Rung = (0xC8A048, 179),
    Vine = (0x1C2C00, 234),
    Crocodile = (0x143C00, 22),
    Tooth = (0xECECEC, 255),
    Snake = (0x000000, 16),
    Scorpion = (0xECECEC, 255),
    Log = (0x6B4410, 94),
    Wood = (0xECD088, 223),
    Flame = (0xD84010, 202),
    Sack = (0x6F6F6F, 241),
    Steel = (0x484850, 239),
    Silver = (0xC0C0C8, 250),
    Amber = (0xE8B020, 214),
    Gold = (0xFCFC54, 226),
    Diamond = (0x3C8CD8, 33),
    Glint = (0xECECEC, 255),
    Trousers = (0x3858A8, 25),
    Shirt = (0xF4F0DC, 230),
    Skin = (0xE46F6F, 210),
    Hat = (0x8C4C18, 130),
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
    /// What shows against it in grey.
    pub const fn grain(self) -> Self {
        if matches!(self, Self::Soil) { Self::Clay } else { self }
    }
}
