//! One room's art, as a widget.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    Harry, Room,
    art::{Charset, Depth, Look, Scene, Theme},
    jungle::{Level, Side},
    view,
};

/// A room's scene, drawn to fill its area. An area under 54×15 shows the part where Harry is.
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
        // The edge where Harry stands stays in view, and so does his level.
        let (left, top) = (whole.area.width - area.width, whole.area.height - area.height);
        let left = match self.scene.harry.map(Harry::side) {
            Some(Side::Left) => 0,
            Some(Side::Right) => left,
            Some(Side::Ladder) | None => left / 2,
        };
        let is_below = self.scene.harry.is_some_and(|harry| harry.level() == Level::Tunnel);
        view::copy(&whole, (left, if is_below { top } else { top / 4 }).into(), area, buffer);
    }
}
