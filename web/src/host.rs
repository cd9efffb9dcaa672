//! Holds the browser, gives it events, carries out its effects and shows its screen.

use std::{cell::RefCell, time::Duration};

use pitfall81::screens::{
    Browser, Effect, Event, Motion, OptionError, Options, Screen,
    ratatui::layout::{Position, Size},
};
use wasm_bindgen::{Clamped, JsCast, JsValue, prelude::Closure};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, HtmlInputElement, ImageData,
};

use crate::{
    dom::{self, JsResult},
    grid::Grid,
    link,
};

pub struct Host {
    pub browser: Browser,
    /// The size that a link has fixed.
    fixed: Option<Size>,
    cells: Size,
    /// When the browser was last told the time, in milliseconds.
    told_at: f64,
    /// The request for a slide's next frame.
    frame: Option<i32>,
}

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host {
        browser: Options::new().browser().expect("the default options are valid"),
        fixed: None,
        cells: Size::ZERO,
        told_at: 0.0,
        frame: None,
    });
}

pub fn with<T>(act: impl FnOnce(&mut Host) -> T) -> T {
    HOST.with_borrow_mut(act)
}

/// Shows a line over the screen until the next event.
pub fn say(text: &str) {
    dom::set_text("message", text);
}

impl Host {
    /// A bad link leaves the present browser running.
    pub fn follow_link(&mut self) -> JsResult {
        say("");
        match link::open(&dom::window().location().hash()?, base_options()) {
            Ok(opened) => (self.browser, self.fixed) = opened,
            Err(error) => say(&format!("error: {error}")),
        }
        self.fit()
    }

    /// Opens a MOVES file where it ended, in the present theme.
    pub fn open_run(&mut self, text: &str) -> Result<(), OptionError> {
        let mut look = self
            .browser
            .options()
            .into_iter()
            .filter(|(name, _)| ["theme", "ascii"].contains(name));
        self.browser = look
            .try_fold(base_options(), |options, (name, value)| options.set(name, &value))?
            .moves(text)
            .browser()?;
        Ok(())
    }

    pub fn handle(&mut self, event: Event) -> JsResult {
        say("");
        self.pass_time();
        match self.browser.handle(event) {
            Some(Effect::Save { name, text }) => {
                dom::download(&name, &text)?;
                self.browser.saved(&name, Ok(()));
            }
            Some(Effect::Quit) => {
                say("To quit, close this tab. Its link reopens the program here.")
            }
            _ => {}
        }
        self.draw()
    }

    /// Puts the present state in the address bar, and gives the whole link.
    pub fn keep_link(&self) -> Result<String, JsValue> {
        let (window, fragment) = (dom::window(), link::fragment(&self.browser, self.fixed));
        if window.location().hash()?.trim_start_matches('#') != &fragment[1..] {
            window.history()?.replace_state_with_url(&JsValue::NULL, "", Some(&fragment))?;
        }
        window.location().href()
    }

    /// The cell at a point of the window.
    pub fn cell_at(&self, x: i32, y: i32) -> Position {
        let place = dom::element::<HtmlElement>("picture").get_bounding_client_rect();
        let cell = |at: i32, start: f64, length: f64, cells: u16| {
            ((f64::from(at) - start) / length * f64::from(cells)) as u16
        };
        Position::new(
            cell(x, place.left(), place.width(), self.cells.width),
            cell(y, place.top(), place.height(), self.cells.height),
        )
    }

    pub fn fit(&mut self) -> JsResult {
        let density = dom::window().device_pixel_ratio();
        let stage = dom::element::<HtmlElement>("stage").get_bounding_client_rect();
        let room = [stage.width(), stage.height()].map(|side| side * density);
        let Grid { cells, cell } = Grid::fitting(room, density, self.fixed);
        let canvas: HtmlCanvasElement = dom::element("picture");
        canvas.set_width(u32::from(cells.width * Screen::CELL_PIXELS));
        canvas.set_height(u32::from(cells.height * Screen::CELL_PIXELS));
        let [width, height] = [cell[0] * f64::from(cells.width), cell[1] * f64::from(cells.height)];
        let [left, top] = [room[0] - width, room[1] - height].map(|spare| (spare / 2.0).floor());
        for (side, pixels) in [("left", left), ("top", top), ("width", width), ("height", height)] {
            canvas.style().set_property(side, &format!("{}px", pixels / density))?;
        }
        self.cells = cells;
        self.browser.handle(Event::Resize(cells));
        self.draw()
    }

    fn draw(&mut self) -> JsResult {
        let mut screen = self.paint()?;
        // A slide is for the eye alone, so the text goes straight to where it ends.
        if self.browser.is_moving() {
            let mut settled = self.browser.clone();
            settled.handle(Event::Elapsed(Duration::from_secs(1)));
            screen = settled.screen();
        }
        dom::set_text("screen", &screen.to_string());
        dom::set_text("summary", &self.browser.summary());
        self.show_line();
        Ok(())
    }

    fn paint(&mut self) -> Result<Screen, JsValue> {
        let (screen, canvas) =
            (self.browser.screen(), dom::element::<HtmlCanvasElement>("picture"));
        let pixels = screen.rgba();
        if let (Some(context), [.., r, g, b, _]) = (canvas.get_context("2d")?, &pixels[..]) {
            let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), canvas.width())?;
            context
                .unchecked_into::<CanvasRenderingContext2d>()
                .put_image_data(&image, 0.0, 0.0)?;
            dom::element::<HtmlElement>("stage")
                .style()
                .set_property("background", &format!("rgb({r} {g} {b})"))?;
        }
        self.order_frame()?;
        Ok(screen)
    }

    /// A touch screen's keyboard needs a real field to type into.
    fn show_line(&self) {
        let (line, typed) = (dom::element::<HtmlInputElement>("line"), self.browser.typed());
        dom::element::<HtmlElement>("typing").set_hidden(typed.is_none());
        if line.value() != typed.unwrap_or_default() {
            line.set_value(typed.unwrap_or_default());
        }
    }

    /// Tells the browser how much time has passed since it was last told.
    fn pass_time(&mut self) {
        let now = dom::window().performance().map_or(0.0, |clock| clock.now());
        let then = std::mem::replace(&mut self.told_at, now);
        self.browser
            .handle(Event::Elapsed(Duration::from_secs_f64((now - then).max(0.0) / 1000.0)));
    }

    fn order_frame(&mut self) -> JsResult {
        if self.browser.is_moving() && self.frame.is_none() {
            let next = Closure::once_into_js(|| {
                with(|host| {
                    host.frame = None;
                    host.pass_time();
                    host.paint().map(drop)
                })
            });
            self.frame = Some(dom::window().request_animation_frame(next.unchecked_ref())?);
        }
        Ok(())
    }
}

fn base_options() -> Options {
    let is_still = dom::matches("(prefers-reduced-motion: reduce)");
    Options::new().motion(if is_still { Motion::Still } else { Motion::Slide })
}
