//! Holds the browser, gives it events, carries out its effects and shows its screen.

use std::{cell::RefCell, time::Duration};

use pitfall81::screens::{
    Browser, Effect, Event, Key, Motion, Options, Platform, ratatui::layout::Size,
};
use wasm_bindgen::{JsCast, JsValue, prelude::Closure};

use crate::{
    address::Address,
    canvas::Canvas,
    controls,
    dom::{self, JsResult},
    files, link, notes,
};

pub struct Host {
    pub browser: Browser,
    pub address: Address,
    pub canvas: Canvas,
    /// The size that a link has fixed.
    fixed: Option<Size>,
    /// When the browser was last told the time, in milliseconds.
    told_at: f64,
    /// The request for a slide's next frame.
    frame: Option<i32>,
}

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host {
        browser: base_options().browser().expect("the default options are valid"),
        address: Address::default(),
        canvas: Canvas::default(),
        fixed: None,
        told_at: 0.0,
        frame: None,
    });
}

pub fn with<T>(act: impl FnOnce(&mut Host) -> T) -> T {
    HOST.with_borrow_mut(act)
}

impl Host {
    /// Opens the address, coming from `old`. A bad link leaves the present browser running.
    pub fn follow_link(&mut self, old: String) -> JsResult {
        notes::say("");
        match link::open(&self.address.arrive(old)?, base_options()) {
            Ok(opened) => (self.browser, self.fixed) = opened,
            Err(error) => notes::say(&format!("This link cannot be opened. {error}")),
        }
        self.address.remember(link::fragment(&self.browser, self.fixed));
        self.fit()
    }

    pub fn handle(&mut self, event: Event) -> JsResult {
        match self.change(|browser| browser.handle(event))? {
            Some(Effect::Save { name, text }) => {
                let name = files::download_name(&name);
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

    /// Does something to the browser, and brings the address and the page up to date.
    pub fn change<T>(&mut self, act: impl FnOnce(&mut Browser) -> T) -> Result<T, JsValue> {
        notes::say("");
        self.pass_time();
        let starts = self.browser.fresh_starts();
        let result = act(&mut self.browser);
        let fragment = link::fragment(&self.browser, self.fixed);
        if self.browser.fresh_starts() != starts && fragment != self.address.fragment() {
            self.address.push(fragment);
        } else {
            self.address.replace(fragment)?;
        }
        self.draw().map(|()| result)
    }

    pub fn copy_link(&self) -> JsResult {
        let link = self.address.link()?;
        if link.starts_with("about:") || link.starts_with("blob:") {
            let words = "Here the page has no address of its own. Add this to the address of pitfall81.html.";
            return notes::offer(words, self.address.fragment());
        }
        if notes::copy("the link", &link)? {
            notes::say(match link.starts_with("file:") {
                true => {
                    "The link is copied, but it works only on this computer. Pupils need a link from the page on your class site."
                }
                false => "The link is copied.",
            });
        }
        Ok(())
    }

    pub fn fit(&mut self) -> JsResult {
        let cells = self.canvas.fit(self.fixed)?;
        self.browser.handle(Event::Resize(cells));
        self.draw()
    }

    fn draw(&mut self) -> JsResult {
        let screen = if self.browser.is_moving() {
            // A slide is for the eye alone, so the text goes straight to where it ends.
            let mut settled = self.browser.clone();
            settled.handle(Event::Elapsed(Duration::from_secs(1)));
            settled.screen()
        } else {
            self.browser.screen()
        };
        dom::set_text("screen", &screen.to_string());
        dom::set_text("summary", &self.browser.summary());
        controls::show(&self.browser)?;
        // A slide paints itself before the next frame is shown.
        if self.browser.is_moving() { self.order_frame() } else { self.canvas.paint(screen) }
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
    Options::new().platform(Platform::Page).motion(if is_still {
        Motion::Still
    } else {
        Motion::Slide
    })
}
