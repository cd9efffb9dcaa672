//! One room's art, as a widget.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    Harry, Room,
    art::{Charset, Depth, Look, Scene, Theme},
    view,
};

/// A room's scene, drawn to fill its area. An area under 54×17 shows the middle of it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct SceneWidget {
    scene: Scene,
    look: Look,
}

impl SceneWidget {
    /// A room with nobody in it.
    pub fn new(room: Room) -> Self {
        Self { scene: Scene::empty(room), look: Look::default() }
    }

    /// Harry, in the room that he is in.
    pub fn with_harry(harry: Harry) -> Self {
        let scene = Scene { harry: Some(harry), ..Scene::empty(harry.room()) };
        Self { scene, look: Look::default() }
    }

    /// Sets the colours to draw in.
    pub fn theme(self, theme: Theme) -> Self {
        Self { look: Look { theme, ..self.look }, ..self }
    }

    /// Sets the characters to draw with.
    pub fn charset(self, charset: Charset) -> Self {
        Self { look: Look { charset, ..self.look }, ..self }
    }

    /// Sets the colours that the terminal can show.
    pub fn depth(self, depth: Depth) -> Self {
        Self { look: Look { depth, ..self.look }, ..self }
    }
}

impl Widget for SceneWidget {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let whole = view::scene(&self.scene, self.look, area.as_size());
        let (left, top) =
            ((whole.area.width - area.width) / 2, (whole.area.height - area.height) / 2);
        let middle = Rect::new(left, top, area.width, area.height);
        for (to, from) in area.positions().zip(middle.positions()) {
            buffer[to].clone_from(&whole[from]);
        }
    }
}
