//! Letters that the project's font lacks, as in a translated lesson. They are set over the canvas
//! in the visitor's own font.

use pitfall81::screens::{
    Screen,
    ratatui::{
        buffer::{Buffer, CellWidth},
        style::{Color, Modifier},
    },
};
use web_sys::Element;

use crate::dom::{self, JsResult};

pub fn show(buffer: &Buffer) -> JsResult {
    let layer: Element = dom::element("letters");
    layer.set_text_content(None);
    let share = |cells: u16, all: u16| 100.0 * f64::from(cells) / f64::from(all);
    let css = |colour: Color, unset: &str| {
        if colour == Color::Reset { unset.to_owned() } else { colour.to_string() }
    };
    for (at, cell) in buffer.area.positions().zip(&buffer.content) {
        if cell.symbol().is_ascii() || Screen::can_draw(cell.symbol()) {
            continue;
        }
        let [left, width] = [at.x, cell.cell_width()].map(|cells| share(cells, buffer.area.width));
        let [top, height] = [at.y, 1].map(|cells| share(cells, buffer.area.height));
        let (ink, paper) = (css(cell.fg, "black"), css(cell.bg, "white"));
        let (ink, paper) =
            if cell.modifier.contains(Modifier::REVERSED) { (paper, ink) } else { (ink, paper) };
        let letter = dom::document().create_element("span")?;
        letter.set_text_content(Some(cell.symbol()));
        letter.set_attribute(
            "style",
            &format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%;color:{ink};background:{paper}"),
        )?;
        layer.append_child(&letter)?;
    }
    Ok(())
}
