//! Character art: ZX81 cells, sprites, the scene, the font, and the themes that colour them.

mod ascii;
mod canopy;
mod canvas;
mod cell;
pub mod font;
mod ground;
pub mod haul;
mod layers;
mod look;
mod paint;
pub mod picture;
mod pit;
pub mod plan;
mod scene;
mod sprites;
mod stamp;
#[cfg(feature = "worksheets")]
pub mod svg;
#[cfg(test)]
mod tests;
pub mod thumbnail;
mod trees;
mod vine;

pub use canvas::Canvas;
pub use layers::Layers;
pub use look::{Charset, Depth, Look, Theme, Tone};
#[cfg(test)]
pub use paint::Paint;
pub use plan::Plan;
pub use scene::Scene;
