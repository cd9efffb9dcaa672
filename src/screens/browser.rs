//! The whole browser, for any host: events in, effects and frames out.

use std::{io, iter::Peekable, mem, time::Duration};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    widgets::Widget,
};

use super::{Keyboard, LargePrint, Part, Screen, double_click::LastClick};
use crate::{
    Direction, Moves, ParseError, Walk,
    app::{Action, App, Effect, Key, Scope, View},
    art::Scene,
    view,
};

/// The browser that `pitfall81` opens, made by [`Options::browser`](super::Options::browser).
///
/// A host gives it each [`Event`], carries out any [`Effect`], and draws it: `&Browser` is a
/// ratatui widget that stays inside its area. It does no I/O, and reads no clock.
///
/// Drawing cannot change it, so give it [`Event::Resize`] whenever its area changes. It finds what
/// a click means at the last size that it was given, which at first is 80×24.
/// `examples/embed.rs` is a whole host.
///
/// ```
/// use pitfall81::{Move, screens::{Effect, Event, Key, Options, ratatui::layout::Size}};
///
/// let mut browser = Options::new().browser()?;
/// browser.handle(Event::Resize(Size::new(120, 35)));
/// browser.handle(Event::Key(Key::Arrow(Move::Right)));
/// assert_eq!(browser.walk().harry().room().number(), 2);
/// assert_eq!(browser.handle(Event::Key(Key::Char('q'))), Some(Effect::Quit));
/// # Ok::<(), pitfall81::screens::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Browser {
    pub(crate) app: App,
    pub(crate) size: Size,
    pub(super) last_click: Option<LastClick>,
}

/// The largest screen that it draws for itself.
pub(super) const LARGEST: Size = Size::new(500, 200);

/// Something that happened in the host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Event {
    /// A key was pressed.
    Key(Key),
    /// Text was pasted. It goes into a prompt whole, and is never taken for keys.
    Paste(String),
    /// A cell was clicked or tapped, counted from 0 at the browser's top left corner.
    Click(Position),
    /// The wheel turned a notch: up is left, and down is right.
    Wheel(Direction),
    /// The area that the browser is drawn in has this size.
    Resize(Size),
    /// This much time has passed since the last such event.
    Elapsed(Duration),
}

impl Browser {
    /// Takes one event.
    pub fn handle(&mut self, event: Event) -> Option<Effect> {
        if self.app.state.view == View::Map {
            self.app.map_line = view::map_line(&self.app, self.size);
        }
        match event {
            Event::Resize(size) => {
                self.size =
                    Size::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height));
            }
            Event::Elapsed(time) => {
                self.app.animator.elapse(time);
                if let Some(click) = &mut self.last_click {
                    click.age = click.age.saturating_add(time);
                }
            }
            Event::Key(key) => {
                self.last_click = None;
                return self.app.press(key);
            }
            Event::Paste(text) => self.app.paste(&text),
            Event::Click(at) => return self.click(at),
            Event::Wheel(_)
                if self.app.input().is_some() || self.is_at_question() || self.is_in_lesson() => {}
            Event::Wheel(direction) => return self.app.press(Key::Arrow(direction.into())),
        }
        None
    }

    fn click(&mut self, at: Position) -> Option<Effect> {
        let meaning = |at| view::action_at(&self.app, self.size, at);
        let last = self.last_click.filter(|last| last.is_doubled_by(at));
        if last.is_some_and(|last| meaning(last.at) != Some(last.action)) {
            return None;
        }
        let action = meaning(at)?;
        self.last_click = Some(LastClick { at, action, age: Duration::ZERO });
        self.app.click(action)
    }

    /// The next of some events. Letters for a prompt come as one paste, since each edit copies
    /// the whole line.
    pub(crate) fn gather(
        &self,
        events: &mut Peekable<impl Iterator<Item = Event>>,
    ) -> Option<Event> {
        let mut text = String::new();
        while let Some(&Event::Key(Key::Char(c))) = events.peek()
            && self.app.scope() == Scope::Prompt
            && !c.is_control()
        {
            text.push(c);
            events.next();
        }
        if text.is_empty() { events.next() } else { Some(Event::Paste(text)) }
    }

    /// Takes the result of an [`Effect::Save`].
    pub fn saved(&mut self, name: &str, result: io::Result<()>) {
        self.app.saved(name, result);
    }

    /// Opens the text of a MOVES file where it ended, as a new run. One undo brings back the present
    /// run, and one redo the file's. An error changes nothing.
    pub fn open_run(&mut self, text: &str) -> Result<(), ParseError> {
        self.app.open_run(text)
    }

    /// Gives the lesson in the text of a lesson file, from its first step. Leaving the lesson gives
    /// back the present run. An error changes nothing.
    pub fn open_lesson(&mut self, text: &str) -> Result<(), ParseError> {
        self.app.open_lesson(Some(text))
    }

    /// Gives the lesson that is built in, in place of any from a file.
    pub fn open_built_in_lesson(&mut self) {
        self.app.open_lesson(None).expect("only a file can be at fault");
    }

    /// Goes back to the lesson that another took the place of, with its page and its marks.
    pub fn open_last_lesson(&mut self) {
        self.app.open_last_lesson();
    }

    /// Whether there is such a lesson.
    pub fn has_last_lesson(&self) -> bool {
        self.app.has_last_lesson()
    }

    /// Becomes `other`, as when a link is followed. Undo brings back the present run.
    pub fn follow(&mut self, other: Self) {
        let last = mem::replace(&mut self.app, other.app);
        self.app.follow(last);
    }

    /// Whether a step of the lesson, or its result, is on show.
    pub fn is_in_lesson(&self) -> bool {
        self.app.is_in_lesson()
    }

    /// Whether the picture changes with time alone, so that the host should draw again soon.
    pub fn is_moving(&self) -> bool {
        self.app.animator.frame().is_some()
    }

    /// Where Harry is, and his score.
    pub fn walk(&self) -> &Walk {
        self.app.walk()
    }

    /// The run so far. It prints as a file that `--file` reopens.
    pub fn moves(&self) -> Moves {
        self.app.moves()
    }

    /// The names and values that [`Options::set`](super::Options::set) takes to open it as it is now.
    /// They leave out a notice, the help, and a prompt or guess that is half typed.
    pub fn options(&self) -> Vec<(&'static str, String)> {
        self.app.options()
    }

    /// Those of the options that are fit to hand out. They give what is on show, with nobody's
    /// answers, marks or earlier runs, and no teacher's notes.
    pub fn link(&self) -> Vec<(&'static str, String)> {
        self.app.link()
    }

    /// What is on show, in plain sentences for a screen reader. It hides what the screen hides.
    pub fn summary(&self) -> String {
        view::summary(&self.app)
    }

    /// The line that is being typed, if a prompt or a question is open.
    pub fn typed(&self) -> Option<&str> {
        self.app.input().map(|input| input.value())
    }

    /// What that line answers, to label a text field with.
    pub fn question(&self) -> Option<String> {
        view::question(&self.app)
    }

    /// The keys that a phone should offer for that line.
    pub fn keyboard(&self) -> Keyboard {
        self.app.question().map_or(Keyboard::Text, |question| question.scheme.keyboard())
    }

    /// Whether this key would do something other than edit the line that is being typed.
    pub fn takes(&self, key: Key) -> bool {
        self.app.action_for(key).is_some_and(|action| !matches!(action, Action::Edit(_)))
    }

    /// Whether a step of the lesson or a prediction holds the keys, for an answer or to go on from it.
    pub fn is_at_question(&self) -> bool {
        self.app.question().is_some()
    }

    /// The view that is open.
    pub fn view(&self) -> View {
        self.app.state.view
    }

    /// Whether a prompt, the help or the like is open, for Esc to close.
    pub fn has_overlay(&self) -> bool {
        self.app.overlay.is_some()
    }

    /// Whether a prompt, the help or the like is open. A step's own question does not count.
    pub fn has_popup(&self) -> bool {
        self.app.has_popup()
    }

    /// How much of the lesson's step would be in large print at this size. A host that chooses its
    /// own number of cells can try a few.
    pub fn large_print(&self, size: Size) -> LargePrint {
        view::large_print(&self.app, size)
    }

    /// Whether the lesson's step would have its whole figure at this size, in any print.
    pub fn has_whole_figure(&self, size: Size) -> bool {
        view::is_whole(&self.app, size)
    }

    /// What it shows now, at the size that it was last given.
    pub fn screen(&self) -> Screen {
        view::screen(&self.app, self.size).into()
    }

    pub(crate) fn screen_of(&self, part: Part) -> Screen {
        let scene = match part {
            Part::Whole => return self.screen(),
            Part::Scene => self.app.scene(),
            Part::RoomAlone => Scene::empty(self.walk().room()),
        };
        view::scene(&scene, self.app.look, view::scene_size(self.size)).into()
    }
}

impl Widget for &Browser {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        view::draw(&self.app, area.intersection(buffer.area), buffer);
    }
}
