//! Holds the browser, gives it events, carries out its effects and shows its screen.

use std::{cell::RefCell, mem, time::Duration};

use pitfall81::screens::{
    Browser, Effect, Event, Key, LargePrint, Motion, Options, Platform, Screen,
    ratatui::layout::Size,
};
use wasm_bindgen::{JsCast, prelude::Closure};

use crate::{
    address, buttons,
    canvas::Canvas,
    dom::{self, JsResult},
    link, notes,
    place::{Act, File, Place},
};

/// At this size, the lesson's words are letters and not blocks.
const PLAIN_PRINT: Size = Size::new(80, 24);
const LONGER_THAN_A_SLIDE: Duration = Duration::from_secs(1);

pub struct Host {
    /// Only [`Host::perform`] may change what it shows, or a reload would not give the same again.
    pub browser: Browser,
    pub canvas: Canvas,
    pub place: Place,
    /// The size that a link has fixed.
    fixed: Option<Size>,
    /// The size that the browser was last given.
    size: Size,
    /// Whether the visitor has been told that the place is not being kept.
    has_warned: bool,
    /// When the browser was last told the time, in milliseconds.
    told_at: u64,
    /// The milliseconds that it has been told of since the last act.
    waited: u64,
    /// The request for a slide's next frame.
    frame: Option<i32>,
}

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host::new());
}

pub fn with<T>(act: impl FnOnce(&mut Host) -> T) -> T {
    HOST.with_borrow_mut(act)
}

impl Host {
    fn new() -> Self {
        Self {
            browser: base_options(platform()).browser().expect("the default options are valid"),
            canvas: Canvas::default(),
            place: Place::find(),
            fixed: None,
            size: Size::ZERO,
            has_warned: false,
            told_at: 0,
            waited: 0,
            frame: None,
        }
    }

    /// Starts again, because another copy of the page may have moved the place on.
    pub fn restart(&mut self) -> JsResult {
        *self = Self::new();
        self.resume()
    }

    /// Goes on from the place that was kept, or else opens the link in the address.
    pub fn resume(&mut self) -> JsResult {
        let entries = self.place.take_entries();
        if entries.is_empty() {
            notes::say(&self.perform(addressed()).err().unwrap_or_default());
        } else {
            address::follow_place()?;
        }
        for (waited, act) in entries {
            self.wait(waited);
            let _ = self.perform(act);
        }
        // The last move has been seen to slide already.
        self.wait(LONGER_THAN_A_SLIDE.as_millis() as u64);
        address::claim_entry(&self.place);
        self.fit()
    }

    /// A bad link leaves the present browser running.
    pub fn follow_link(&mut self) -> JsResult {
        address::claim_entry(&self.place);
        self.change(addressed())
    }

    pub fn link(&self) -> String {
        link::fragment(self.browser.link(), self.fixed)
    }

    pub fn copy_link(&self) -> JsResult {
        let Some(link) = address::lasting().map(|address| address + &self.link()) else {
            let words = "Here the page has no address of its own. Add this to the address of pitfall81.html.";
            return notes::offer(words, &self.link());
        };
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

    /// Tells the browser of an act, and brings the place and the page up to date.
    pub fn change(&mut self, act: Act) -> JsResult {
        self.pass_time();
        let outcome = self.perform(act);
        notes::say(outcome.as_ref().err().map_or("", String::as_str));
        self.keep_place()?;
        self.draw()?;
        match outcome {
            Ok(Some(Effect::Save { name, text })) => {
                let name = notes::download_name(&name);
                // A frame is never told whether its download is blocked.
                let is_sure = !dom::is_framed();
                self.change(if is_sure { Act::Saved(name.clone()) } else { key(Key::Esc) })?;
                notes::download(&name, &text)
            }
            Ok(Some(Effect::CopyLink)) => self.copy_link(),
            _ => Ok(()),
        }
    }

    /// Tells the browser of an act, and logs it. An act that is refused changes nothing.
    fn perform(&mut self, act: Act) -> Result<Option<Effect>, String> {
        let refusal = |file: &File, error| format!("{} cannot be opened: {error}", file.name);
        let mut effect = None;
        match &act {
            Act::Event(event) => effect = self.browser.handle(event.clone()),
            Act::Typed(line) => {
                self.browser.handle(Event::Key(Key::Ctrl('u')));
                self.browser.handle(Event::Paste(line.clone()));
            }
            Act::Link(fragment, platform) => {
                let (opened, fixed) = link::open(fragment, &base_options(*platform))
                    .map_err(|error| format!("This link cannot be opened. {error}"))?;
                self.browser.follow(opened);
                self.fixed = fixed;
            }
            Act::Run(file) => self.browser.open_run(&file.text).map_err(|e| refusal(file, e))?,
            Act::Lesson(file) => {
                self.browser.open_lesson(&file.text).map_err(|e| refusal(file, e))?;
            }
            Act::BuiltInLesson => self.browser.open_built_in_lesson(),
            Act::LastLesson => self.browser.open_last_lesson(),
            Act::Saved(name) => self.browser.saved(name, Ok(())),
        }
        self.place.add(&(mem::take(&mut self.waited), act));
        Ok(effect)
    }

    pub fn keep_place(&mut self) -> JsResult {
        let is_kept = self.place.keep().is_ok();
        if !is_kept {
            address::write_place(&self.place, &self.link());
        }
        if !is_kept && !self.has_warned {
            notes::say(
                "Your place cannot be kept here, so a reload may lose it. Save keeps a run.",
            );
        }
        self.has_warned = !is_kept;
        if self.browser.has_popup() || self.browser.is_in_lesson() {
            address::add_popup_entry();
        }
        address::follow_place()
    }

    /// Measures the window, and draws everything afresh.
    pub fn fit(&mut self) -> JsResult {
        self.canvas = Canvas::measured();
        self.draw()
    }

    pub fn draw(&mut self) -> JsResult {
        let grid = self.canvas.space.grid(&self.browser, self.fixed);
        self.canvas.arrange(grid)?;
        if mem::replace(&mut self.size, grid.cells) != grid.cells {
            self.perform(Act::Event(Event::Resize(grid.cells)))?;
        }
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
        let now = dom::window().performance().map_or(0.0, |clock| clock.now()) as u64;
        let then = mem::replace(&mut self.told_at, now);
        self.wait(now.saturating_sub(then));
    }

    fn wait(&mut self, milliseconds: u64) {
        self.browser.handle(Event::Elapsed(Duration::from_millis(milliseconds)));
        self.waited += milliseconds;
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

pub const fn key(key: Key) -> Act {
    Act::Event(Event::Key(key))
}

fn addressed() -> Act {
    Act::Link(address::fragment(), platform())
}

fn platform() -> Platform {
    if dom::matches("(pointer: coarse)") { Platform::Touch } else { Platform::Page }
}

fn base_options(platform: Platform) -> Options {
    let is_still = dom::matches("(prefers-reduced-motion: reduce)");
    Options::new().platform(platform).motion(if is_still { Motion::Still } else { Motion::Slide })
}
