//! Character art: ZX81 cells, sprites, the scene, the font, and the themes that colour them.

mod backdrop;
mod canvas;
mod cell;
pub mod font;
mod ground;
mod look;
mod paint;
mod scene;
mod sprites;
mod stage;
#[cfg(test)]
mod tests;

pub use canvas::Canvas;
pub use look::{Charset, Depth, Look, Theme, Tone};
pub use paint::Paint;
pub use scene::{Scale, Scene};
pub use stage::Stage;
