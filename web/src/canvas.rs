//! The screen on the canvas. Only the rows that change are drawn again.

use pitfall81::screens::{
    Screen,
    ratatui::{
        buffer::Buffer,
        layout::{Position, Rect},
    },
};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

use crate::{
    dom::{self, JsResult},
    grid::{Grid, Space},
    letters,
};

const CELL: u16 = Screen::CELL_PIXELS;
/// A monospace letter is about this wide, for its font's size.
const LETTER_WIDTH: f64 = 0.6;

#[derive(Default)]
pub struct Canvas {
    pub space: Space,
    grid: Grid,
    shown: Option<Screen>,
}

impl Canvas {
    /// Measures the window, and forgets what has been drawn.
    pub fn measured() -> Self {
        let density = dom::window().device_pixel_ratio();
        let [stage, app] =
            ["stage", "app"].map(|id| dom::element::<HtmlElement>(id).get_bounding_client_rect());
        let space = Space {
            stage: [stage.width(), stage.height()].map(|side| (side * density).round()),
            window_height: (app.height() * density).round(),
            density,
            is_desktop: dom::matches("(orientation: landscape)")
                && !dom::matches("(pointer: coarse)"),
        };
        Self { space, ..Self::default() }
    }

    /// Lays out this grid in the middle of the stage, unless it is there already.
    pub fn arrange(&mut self, grid: Grid) -> JsResult {
        if grid == self.grid {
            return Ok(());
        }
        let (Grid { cells, cell }, Space { stage: room, density, .. }) = (grid, self.space);
        let canvas: HtmlCanvasElement = dom::element("picture");
        let letters: HtmlElement = dom::element("letters");
        canvas.set_width(u32::from(cells.width * CELL));
        canvas.set_height(u32::from(cells.height * CELL));
        let [width, height] = [cell[0] * f64::from(cells.width), cell[1] * f64::from(cells.height)];
        let [left, top] = [room[0] - width, room[1] - height].map(|spare| (spare / 2.0).floor());
        for (side, pixels) in [("left", left), ("top", top), ("width", width), ("height", height)] {
            for layer in [&*canvas, &letters] {
                layer.style().set_property(side, &format!("{}px", pixels / density))?;
            }
        }
        let font_size = (cell[0] / LETTER_WIDTH).min(cell[1]) / density;
        letters.style().set_property("font-size", &format!("{font_size}px"))?;
        // Shrinking by whole pixels would drop strokes.
        let is_shrunk = cell.iter().any(|&side| side < f64::from(CELL));
        canvas
            .style()
            .set_property("image-rendering", if is_shrunk { "auto" } else { "pixelated" })?;
        (self.grid, self.shown) = (grid, None);
        Ok(())
    }

    /// The cell at a point of the window.
    pub fn cell_at(&self, x: i32, y: i32) -> Position {
        let place = dom::element::<HtmlElement>("picture").get_bounding_client_rect();
        let cell = |at: i32, start: f64, length: f64, cells: u16| {
            ((f64::from(at) - start) / length * f64::from(cells)) as u16
        };
        Position::new(
            cell(x, place.left(), place.width(), self.grid.cells.width),
            cell(y, place.top(), place.height(), self.grid.cells.height),
        )
    }

    pub fn paint(&mut self, screen: Screen) -> JsResult {
        // An opaque canvas is quicker to show.
        let options = js_sys::JSON::parse(r#"{ "alpha": false }"#)?;
        let context = dom::element::<HtmlCanvasElement>("picture")
            .get_context_with_context_options("2d", &options)?;
        let context: CanvasRenderingContext2d = context.ok_or("no canvas")?.unchecked_into();
        let (new, width) = (screen.buffer(), usize::from(self.grid.cells.width));
        let mut old = self.shown.iter().flat_map(|shown| shown.buffer().content.chunks(width));
        for (y, row) in (0..).zip(new.content.chunks(width)) {
            if old.next() == Some(row) {
                continue;
            }
            let area = Rect::new(0, y, self.grid.cells.width, 1);
            let pixels = Screen::from(Buffer { area, content: row.to_vec() }).rgba();
            let image =
                ImageData::new_with_u8_clamped_array(Clamped(&pixels), (area.width * CELL).into())?;
            context.put_image_data(&image, 0.0, (y * CELL).into())?;
            if area.bottom() == self.grid.cells.height
                && let [.., r, g, b, _] = pixels[..]
            {
                let margins = dom::element::<HtmlElement>("stage").style();
                margins.set_property("background", &format!("rgb({r} {g} {b})"))?;
            }
        }
        letters::show(new)?;
        self.shown = Some(screen);
        Ok(())
    }
}
