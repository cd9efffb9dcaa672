//! The numbers over a line of the map. Each stands over its own mark, or else points up at it.

use ratatui::layout::Rect;

use super::lines::Lines;
use crate::{
    app::Action,
    art::Tone,
    jungle::Room,
    view::pane::{Pane, width_of},
};

pub struct Tag {
    pub room: Room,
    /// The column of its mark.
    pub x: u16,
    pub text: String,
    pub tone: Tone,
}

/// Writes the labels of the line in row `y`. Those that are not plain choose their places first.
pub fn draw(labels: Vec<Tag>, y: u16, lines: Lines, pane: &mut Pane) {
    let marks: Vec<u16> = labels.iter().map(|label| label.x).collect();
    let (plain, mut first): (Vec<_>, Vec<_>) =
        labels.into_iter().partition(|label| label.tone == Tone::Normal);
    first.sort_by_key(|label| label.tone != Tone::Inverse);
    for label in &first {
        let width = width_of(&label.text);
        let covered = |start: u16| {
            marks
                .iter()
                .filter(|&&x| (start.saturating_sub(1)..=start + width).contains(&x))
                .count()
        };
        let best =
            label.starts(y - 1, pane).min_by_key(|&start| (covered(start), label.skew(start)));
        label.draw(best, y, lines, pane);
    }

    // Packed to the left, as many as possible fit. Then each moves back towards its own mark.
    let mut next = 0;
    let mut packed = Vec::new();
    for label in &plain {
        let start = label.starts(y - 1, pane).find(|&start| start >= next);
        next = start.map_or(next, |start| start + width_of(&label.text) + 1);
        packed.push(start);
    }
    for (label, least) in plain.iter().zip(packed).rev() {
        let starts =
            label.starts(y - 1, pane).filter(|&start| least.is_some_and(|least| start >= least));
        let best = starts.min_by_key(|&start| label.skew(start));
        label.draw(best, y, lines, pane);
    }
}

impl Tag {
    /// The columns where it could start, and stand over its mark and clear of all else.
    fn starts(&self, y: u16, pane: &Pane) -> impl Iterator<Item = u16> {
        let width = width_of(&self.text);
        let starts = (self.x + 1).saturating_sub(width).max(1)..=self.x;
        starts.filter(move |&x| is_free(Rect::new(x, y, width, 1), pane))
    }

    fn skew(&self, start: u16) -> u16 {
        (start + width_of(&self.text) / 2).abs_diff(self.x)
    }

    /// With no place over the line it goes under it, if that is free.
    fn draw(&self, start: Option<u16>, y: u16, lines: Lines, pane: &mut Pane) {
        let (x, y, text) = match start {
            Some(x) => (x, y - 1, self.text.clone()),
            None if lines.is_crowded() && self.tone == Tone::Normal => return,
            None => (self.x, y + 1, format!("↑{}", self.text)),
        };
        let place = Rect::new(x, y, width_of(&text), 1);
        if is_free(place, pane) {
            pane.put(x, y, &text, self.tone);
            pane.on_click(place, Action::Visit(self.room));
        }
    }
}

/// With a column to spare on each side.
fn is_free(place: Rect, pane: &Pane) -> bool {
    (place.x - 1..=place.right()).all(|x| pane.is_blank(x, place.y))
}
