//! Holds the browser, gives it events, carries out its effects and shows its screen.

use std::{cell::RefCell, mem, time::Duration};

use pitfall81::screens::{
    Browser, Effect, Event, Key, LargePrint, Motion, Options, Platform, Screen,
    ratatui::layout::Size,
};
use wasm_bindgen::{JsCast, JsValue, prelude::Closure};

use crate::{
    address, buttons,
    canvas::Canvas,
    dom::{self, JsResult},
    link, notes, place,
};

/// At this size, the lesson's words are letters and not blocks.
const PLAIN_PRINT: Size = Size::new(80, 24);
const LONGER_THAN_A_SLIDE: Duration = Duration::from_secs(1);

pub struct Host {
    pub browser: Browser,
    pub canvas: Canvas,
    /// The size that a link has fixed.
    fixed: Option<Size>,
    /// Whether the visitor has been told that the site lets no place be kept.
    has_warned: bool,
    /// When the browser was last told the time, in milliseconds.
    told_at: f64,
    /// The request for a slide's next frame.
    frame: Option<i32>,
}

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host {
        browser: base_options().browser().expect("the default options are valid"),
        canvas: Canvas::default(),
        fixed: None,
        has_warned: false,
        told_at: 0.0,
        frame: None,
    });
}

pub fn with<T>(act: impl FnOnce(&mut Host) -> T) -> T {
    HOST.with_borrow_mut(act)
}

impl Host {
    /// Opens the place that was kept, or else the link in the address.
    pub fn resume(&mut self) -> JsResult {
        match place::resume().and_then(|kept| link::open(&kept, &base_options()).ok()) {
            Some(kept) => (self.browser, self.fixed) = kept,
            None => return self.follow_link(),
        }
        let _ = self.keep_place();
        self.fit()
    }

    /// A bad link leaves the present browser running.
    pub fn follow_link(&mut self) -> JsResult {
        notes::say("");
        match link::open(&address::fragment(), &base_options()) {
            Ok((opened, fixed)) => {
                self.browser.follow(opened);
                self.fixed = fixed;
            }
            Err(error) => notes::say(&format!("This link cannot be opened. {error}")),
        }
        // If this fails, so will the first change, and that is the time to say so.
        let _ = self.keep_place();
        self.fit()
    }

    pub fn link(&self) -> String {
        link::packed_fragment(self.browser.link(), self.fixed)
    }

    pub fn copy_link(&self) -> JsResult {
        let link = address::with_fragment(&self.link());
        if link.starts_with("about:") || link.starts_with("blob:") {
            let words = "Here the page has no address of its own. Add this to the address of pitfall81.html.";
            return notes::offer(words, &self.link());
        }
        if notes::copy("the link", &link)? {
            let is_result = self.browser.options().contains(&("lesson", "result".to_owned()));
            let what = if is_result { "A link to the lesson's start" } else { "The link" };
            let caveat = if link.starts_with("file:") {
                ", but it works only on this computer. Pupils need a link from the page on your class site"
            } else {
                ""
            };
            notes::say(&format!("{what} is copied{caveat}."));
        }
        Ok(())
    }

    pub fn keep_place(&self) -> JsResult {
        place::keep(&link::fragment(self.browser.options(), self.fixed))
    }

    pub fn handle(&mut self, event: Event) -> JsResult {
        match self.change(|browser| browser.handle(event))? {
            Some(Effect::Save { name, text }) => {
                let name = notes::download_name(&name);
                if notes::download(&name, &text)? {
                    self.browser.saved(&name, Ok(()));
                } else {
                    self.browser.handle(Event::Key(Key::Esc));
                }
                self.draw()
            }
            Some(Effect::CopyLink) => self.copy_link(),
            _ => Ok(()),
        }
    }

    /// Does something to the browser, and brings the place and the page up to date.
    pub fn change<T>(&mut self, act: impl FnOnce(&mut Browser) -> T) -> Result<T, JsValue> {
        notes::say("");
        self.pass_time();
        let result = act(&mut self.browser);
        let is_kept = self.keep_place().is_ok();
        // Nobody sees a frame's address, so it matters only where it is the one copy.
        if !is_kept || !dom::is_framed() {
            address::follow_place()?;
        }
        if !is_kept && dom::is_framed() && !mem::replace(&mut self.has_warned, true) {
            notes::say(
                "This site does not allow your place to be kept over a reload. Save keeps a run.",
            );
        }
        if self.has_popup() || self.browser.is_in_lesson() {
            address::add_spare_entry();
        }
        self.draw().map(|()| result)
    }

    /// Whether the help, a prompt or the like is open. A step's question is part of the step.
    pub fn has_popup(&self) -> bool {
        let is_asked = self.browser.is_at_question() && self.browser.is_in_lesson();
        self.browser.has_overlay() && !is_asked
    }

    /// Measures the window, and draws everything afresh.
    pub fn fit(&mut self) -> JsResult {
        self.canvas = Canvas::measured();
        self.draw()
    }

    pub fn draw(&mut self) -> JsResult {
        let grid = self.canvas.space.grid(&self.browser, self.fixed);
        self.canvas.arrange(grid)?;
        self.browser.handle(Event::Resize(grid.cells));
        let screen = if self.browser.is_moving() {
            // A slide is for the eye alone, so the text goes straight to where it ends.
            self.screen_after(Event::Elapsed(LONGER_THAN_A_SLIDE))
        } else {
            self.browser.screen()
        };
        if dom::is_shown("screen") && self.browser.large_print(grid.cells) > LargePrint::Nothing {
            dom::set_text("screen", &self.screen_after(Event::Resize(PLAIN_PRINT)).to_string());
        } else {
            dom::set_text("screen", &screen.to_string());
        }
        dom::set_text("summary", &self.browser.summary());
        buttons::show(&self.browser)?;
        // A slide paints itself before the next frame is shown.
        if self.browser.is_moving() { self.order_frame() } else { self.canvas.paint(screen) }
    }

    fn screen_after(&self, event: Event) -> Screen {
        let mut trial = self.browser.clone();
        trial.handle(event);
        trial.screen()
    }

    /// Tells the browser how much time has passed since it was last told.
    fn pass_time(&mut self) {
        let now = dom::window().performance().map_or(0.0, |clock| clock.now());
        let then = mem::replace(&mut self.told_at, now);
        self.browser
            .handle(Event::Elapsed(Duration::from_secs_f64((now - then).max(0.0) / 1000.0)));
    }

    fn order_frame(&mut self) -> JsResult {
        if self.browser.is_moving() && self.frame.is_none() {
            let next = Closure::once_into_js(|| {
                with(|host| {
                    host.frame = None;
                    host.pass_time();
                    host.canvas.paint(host.browser.screen()).and_then(|()| host.order_frame())
                })
            });
            self.frame = Some(dom::window().request_animation_frame(next.unchecked_ref())?);
        }
        Ok(())
    }
}

fn base_options() -> Options {
    let is_still = dom::matches("(prefers-reduced-motion: reduce)");
    let platform = if dom::matches("(pointer: coarse)") { Platform::Touch } else { Platform::Page };
    Options::new().platform(platform).motion(if is_still { Motion::Still } else { Motion::Slide })
}
