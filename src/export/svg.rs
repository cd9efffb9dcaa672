//! SVG made of shapes alone, so it needs no font and holds no text of the user's.

use std::io::{self, Write};

use itertools::Itertools;
use quick_xml::Writer;

use crate::art::font::{self, Bitmap};
use crate::art::picture::{PIXEL_HEIGHT, Picture, Rgb, TILE, Tile};

type Xml<'a> = Writer<&'a mut dyn Write>;

const TALL: usize = TILE * PIXEL_HEIGHT;
/// A longer run of one tile is filled with a pattern rather than placed tile by tile.
const LONGEST_PLACED: usize = 2;

/// Equal tiles side by side, placed in the picture's units.
struct Stretch {
    x: usize,
    y: usize,
    count: usize,
    tile: Tile,
}

pub fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = picture.size();
    let view = format!("0 0 {} {}", width / picture.zoom(), height / picture.zoom());
    Xml::new(&mut *out)
        .create_element("svg")
        .with_attributes([
            ("xmlns", "http://www.w3.org/2000/svg"),
            ("xmlns:xlink", "http://www.w3.org/1999/xlink"),
            ("width", &width.to_string()),
            ("height", &height.to_string()),
            ("viewBox", &view),
            ("shape-rendering", "crispEdges"),
        ])
        .write_inner_content(|xml| write_shapes(picture, xml))?;
    writeln!(out)
}

fn write_shapes(picture: &Picture, xml: &mut Xml) -> io::Result<()> {
    let paper_only = |tile: Tile| Tile { bitmap: Bitmap::default(), ink: tile.paper, ..tile };
    let papers = runs(picture, paper_only).into_group_map_by(|run| run.tile.paper);
    for (paper, runs) in papers.into_iter().sorted_by_key(|(paper, _)| *paper) {
        empty(
            xml,
            "path",
            [("fill", hex(paper)), ("d", runs.iter().map(Stretch::outline).join(""))],
        )?;
    }

    let ink_only = |tile: Tile| Tile { paper: tile.ink, ..tile };
    let inked = runs(picture, ink_only).filter(|run| run.tile.bitmap != Bitmap::default());
    let shapes = inked.into_group_map_by(|run| (run.tile.ink, run.tile.bitmap.0));
    for (id, ((ink, rows), runs)) in shapes.into_iter().sorted_by_key(|(key, _)| *key).enumerate() {
        let (pattern, size) = (format!("p{id}"), [TILE, TALL].map(|side| side.to_string()));
        xml.create_element("pattern")
            .with_attributes([("id", &*pattern), ("width", &size[0]), ("height", &size[1])])
            .with_attribute(("patternUnits", "userSpaceOnUse"))
            .write_inner_content(|xml| {
                empty(
                    xml,
                    "path",
                    [("id", format!("g{id}")), ("fill", hex(ink)), ("d", glyph(Bitmap(rows)))],
                )
            })?;
        let (placed, filled): (Vec<Stretch>, Vec<Stretch>) =
            runs.into_iter().partition(|run| run.count <= LONGEST_PLACED);
        for (x, y) in
            placed.iter().flat_map(|run| (0..run.count).map(|n| (run.x + n * TILE, run.y)))
        {
            empty(
                xml,
                "use",
                [("xlink:href", format!("#g{id}")), ("x", x.to_string()), ("y", y.to_string())],
            )?;
        }
        if !filled.is_empty() {
            let outlines = filled.iter().map(Stretch::outline).join("");
            empty(xml, "path", [("fill", format!("url(#{pattern})")), ("d", outlines)])?;
        }
    }
    Ok(())
}

fn runs(picture: &Picture, simplify: fn(Tile) -> Tile) -> impl Iterator<Item = Stretch> {
    picture.rows().enumerate().flat_map(move |(row, tiles)| {
        tiles.iter().copied().map(simplify).dedup_with_count().scan(0, move |x, (count, tile)| {
            let run = Stretch { x: *x, y: row * TALL, count, tile };
            *x += count * TILE;
            Some(run)
        })
    })
}

impl Stretch {
    fn outline(&self) -> String {
        rectangle(self.x, self.y, self.count * TILE, TALL)
    }
}

fn glyph(bitmap: Bitmap) -> String {
    let mut path = String::new();
    for y in 0..font::SIZE {
        let mut x = 0;
        for (length, inked) in (0..font::SIZE).map(|x| bitmap.has_ink(x, y)).dedup_with_count() {
            if inked {
                path += &rectangle(x, usize::from(y) * PIXEL_HEIGHT, length, PIXEL_HEIGHT);
            }
            x += length;
        }
    }
    path
}

fn rectangle(x: usize, y: usize, width: usize, height: usize) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

fn hex([r, g, b]: Rgb) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

fn empty<const N: usize>(
    xml: &mut Xml,
    name: &str,
    attributes: [(&str, String); N],
) -> io::Result<()> {
    let attributes = attributes.iter().map(|(key, value)| (*key, value.as_str()));
    xml.create_element(name).with_attributes(attributes).write_empty().map(drop)
}
