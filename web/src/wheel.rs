//! A notch of a wheel is one room, and so is a flick of a trackpad.

use pitfall81::{Direction, screens::Event};
use web_sys::WheelEvent;

use crate::{
    dom::{self, JsResult},
    focus,
    place::Act,
};

/// A pause of this many milliseconds ends a gesture.
const PAUSE: f64 = 100.0;
/// The least pixels in a notch of a wheel that reports each one alike. A Mac's reports as few as 4,
/// but only when it turns so slowly that each notch is a gesture of its own.
const LEAST_NOTCH: f64 = 40.0;

#[derive(Clone, Copy)]
struct Gesture {
    /// The pixels of its first event, and the time of its latest.
    first: f64,
    latest: f64,
}

impl Gesture {
    fn goes_on(self, pixels: f64, time: f64) -> bool {
        time - self.latest < PAUSE && pixels.signum() == self.first.signum()
    }

    /// A trackpad's events are of every size.
    fn is_notch(self, pixels: f64) -> bool {
        self.first.abs() >= LEAST_NOTCH && pixels % self.first == 0.0
    }
}

pub fn listen() -> JsResult {
    let mut gesture: Option<Gesture> = None;
    dom::on(&dom::element("picture"), "wheel", move |event: WheelEvent| {
        // With Ctrl, it zooms. Until a frame is clicked, it scrolls the site.
        if event.ctrl_key() || focus::is_asleep() || event.delta_y() == 0.0 {
            return Ok(());
        }
        event.prevent_default();
        // Firefox chooses the unit when the distance is first read, so this comes after that.
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let (pixels, time) = (event.delta_y(), event.time_stamp());
        let going = gesture.filter(|gesture| gesture.goes_on(pixels, time));
        gesture = Some(Gesture { first: going.map_or(pixels, |going| going.first), latest: time });
        if is_in_pixels && going.is_some_and(|going| !going.is_notch(pixels)) {
            return Ok(());
        }
        let way = if pixels < 0.0 { Direction::Left } else { Direction::Right };
        focus::send(Act::Event(Event::Wheel(way)))
    })
}
