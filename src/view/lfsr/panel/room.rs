//! The room that the state is.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::{
    art::{Scene, Tone, plan},
    view::{lfsr::Step, pane::Pane, words},
};

pub fn title(step: &Step) -> String {
    step.setup.room().map_or("No room".to_owned(), |(jungle, room)| words::room_title(room, jungle))
}

pub fn draw(step: &Step, pane: &mut Pane) {
    let room = match step.setup.room() {
        Ok((_, room)) => room,
        Err(reason) => {
            pane.wrap(1, 0, &format!("Why: {reason}."), Tone::Normal);
            return;
        }
    };
    let mut top = 0;
    if pane.width() >= plan::SMALLEST.width && pane.height() >= 2 * plan::SMALLEST.height {
        top = (pane.width() * 2 / 7).min(pane.height() / 2).max(plan::SMALLEST.height);
        let scene = step.app.world().room().map_or(Scene::empty(room), |_| step.app.scene());
        pane.part(Rect { height: top, ..pane.whole() }).scene(&scene);
    }
    let pane = &mut pane.from(1, top);
    words::fields(room).iter().fold(0, |y, field| {
        let bits = field.bits.iter().map(|&bit| room.byte().get(bit)).join("");
        let (high, low) = (field.bits[0], field.bits[field.bits.len() - 1]);
        let x = pane.put(0, y, &format!("Bits {high}-{low} = "), Tone::Faint);
        let x = pane.put(x, y, &bits, Tone::Strong);
        pane.put(x, y, &format!(": {}", field.selects), Tone::Faint);
        pane.wrap(1, y + 1, &field.value, Tone::Normal)
    });
}
