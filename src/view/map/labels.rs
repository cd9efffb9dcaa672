//! The numbers beside a line of the map. Each stands straight over or under its own mark.

use itertools::{Itertools, iproduct};
use ratatui::layout::Rect;

use crate::{art::Tone, jungle::Room, view::pane::width_of};

pub struct Tag {
    pub room: Room,
    /// The column of its mark.
    pub x: u16,
    pub text: String,
    pub tone: Tone,
}

/// Places as many tags as it can by the line in row `y`. Harry's and the cursor's come first.
pub fn place(mut tags: Vec<Tag>, y: u16, width: u16) -> Vec<(Tag, Rect)> {
    tags.sort_by_key(|tag| (tag.tone != Tone::Inverse, tag.tone != Tone::Strong));
    let Some((first, rest)) = tags.split_first() else { return Vec::new() };
    // A wide tag looks best where it hides the fewest other marks.
    let hidden = |place: &Rect| rest.iter().filter(|tag| is_near(*place, tag.x, 1)).count();
    let mut starts = first.places(y, width);
    starts.sort_by_key(|place| (place.y, hidden(place)));
    let mut best = Vec::new();
    // Tags look best centred, but more of them fit if each keeps to the left.
    for (is_packed, &start) in iproduct!([false, true], &starts) {
        let mut taken = vec![Some(start)];
        for tag in rest {
            let is_free = |place: &Rect| {
                !taken
                    .iter()
                    .flatten()
                    .any(|other| other.y == place.y && is_near(*other, place.x, place.width))
            };
            let mut free = tag.places(y, width).into_iter().filter(is_free);
            taken.push(if is_packed { free.min_by_key(|place| place.x) } else { free.next() });
        }
        if taken.iter().flatten().count() > best.iter().flatten().count() {
            best = taken;
        }
        if best.iter().all(Option::is_some) {
            break;
        }
    }
    tags.into_iter().zip(best).filter_map(|(tag, place)| Some((tag, place?))).collect()
}

impl Tag {
    /// Where it would cover its mark's column, with the best centred first.
    fn places(&self, y: u16, room: u16) -> Vec<Rect> {
        let width = width_of(&self.text);
        let starts = (self.x + 1).saturating_sub(width)..=self.x.min(room - width);
        let places = iproduct!(starts, [y - 1, y + 1]).map(|(x, y)| Rect::new(x, y, width, 1));
        places
            .sorted_by_key(|place| ((place.x + (width - 1) / 2).abs_diff(self.x), place.y))
            .collect()
    }
}

/// Whether some columns overlap a place's, or touch them.
fn is_near(place: Rect, x: u16, width: u16) -> bool {
    x <= place.right() && place.x <= x + width
}
