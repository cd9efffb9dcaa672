//! PNG, with a palette, encoded a line at a time.

use std::{
    io::{self, Write},
    iter,
};

use itertools::Itertools;

use crate::art::font;
use crate::art::picture::{PIXEL_HEIGHT, Picture, Rgb};

pub fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let colours = picture.tiles.iter().flat_map(|tile| [tile.ink, tile.paper]);
    let palette: Vec<Rgb> = colours.unique().collect();
    let index = |colour: Rgb| palette.iter().take_while(|&&other| other != colour).count() as u8;

    // Encoding into memory keeps a closed pipe's error from being rewrapped by the encoder.
    let mut encoded = Vec::new();
    let (width, height) = picture.size();
    let mut encoder = png::Encoder::new(&mut encoded, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::Up);
    encoder.set_palette(palette.concat());
    let mut writer = encoder.write_header()?;
    let mut pixels = writer.stream_writer()?;
    for row in picture.rows() {
        for y in 0..font::SIZE {
            let mut line = Vec::with_capacity(width);
            for pixel in row.iter().flat_map(|tile| tile.line(y, index)) {
                line.extend(iter::repeat_n(pixel, picture.zoom()));
            }
            (0..PIXEL_HEIGHT * picture.zoom()).try_for_each(|_| pixels.write_all(&line))?;
        }
    }
    pixels.finish()?;
    writer.finish()?;
    out.write_all(&encoded)
}
