//! The browser's state, and what each key does to it. No drawing and no I/O.

mod action;
mod animation;
mod course;
mod findings;
mod hints;
mod history;
mod key;
mod keymap;
mod lfsr;
mod map;
mod opening;
mod options;
mod prompt;
mod question;
mod run;
mod save;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trail;
mod update;
mod walking;
mod world;

pub use action::Action;
pub use animation::{Animation, Animator, Motion};
pub use findings::{Analysis, Findings};
pub use hints::{Goal, Hint};
pub use key::Key;
pub use keymap::{Binding, Scope};
pub use lfsr::{LfsrState, Panel};
pub use map::MapState;
pub use opening::{LESSON_TEXT, Opening, OptionError, blame};
pub use options::{CourseOption, StateOption};
pub use prompt::Wanted;
pub use question::{Question, Try};
pub use state::State;
pub use trail::Visit;
pub use world::World;

use crate::{
    art::{Look, Scene},
    jungle::{Refusal, Room, Walk},
    named::named,
};

named! {
    /// One of the browser's three screens.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum View {
        /// A room's scene and facts, over the minimap.
        #[default]
        Jungle = "jungle",
        /// The register's next step.
        Lfsr = "lfsr",
        /// Every room at once.
        Map = "map",
    }
}

/// Where the browser runs. That decides its keys for leaving, and how it words its advice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Platform {
    /// A terminal, with a shell to go back to.
    #[default]
    Terminal,
    /// A web page. It cannot quit or suspend, and has a key for [`Effect::CopyLink`].
    Page,
    /// A web page on a touch screen. Messages name the page's buttons in place of keys.
    Touch,
}

/// What is open on top of the view, and takes the keys.
#[derive(Clone, Debug)]
pub enum Overlay {
    Help,
    /// What a teacher must know of a lesson file. Any question waits under it.
    Warnings(Option<Box<Overlay>>),
    Ending,
    /// It stays open, with its text, until the answer is accepted.
    Prompt(Wanted),
    Question(Box<Question>),
}

/// A line about the last key, gone with the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Refusal(String),
}

/// What an event asks of the host.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Stop.
    Quit,
    /// Draw the whole screen afresh, as something else may have written on it.
    Redraw,
    /// Hand the terminal back to the shell until continued.
    Suspend,
    /// Copy a link to the present state. Only a web page asks for this.
    CopyLink,
    /// Write a new file, then say how that went to [`Browser::saved`](crate::screens::Browser::saved).
    Save {
        /// The file's name, as the user typed it.
        name: String,
        /// Its contents, in the MOVES format.
        text: String,
    },
}

#[derive(Clone, Debug)]
pub struct App {
    pub state: State,
    pub look: Look,
    pub platform: Platform,
    pub overlay: Option<Overlay>,
    /// What is typed at a prompt or a question.
    field: tui_input::Input,
    /// A small window shows the help or the warnings a page at a time, and the pages go round.
    pub pages_turned: i32,
    pub notice: Option<Notice>,
    /// The rooms on a line of the map, which depends on the window.
    pub map_line: u16,
    pub findings: Findings,
    pub animator: Animator,
    course: course::Course,
    /// How many of the file names on offer are known to be in use.
    names_taken: u32,
    bump: Option<Refusal>,
    pieces: Option<lfsr::Pieces>,
}

impl View {
    /// Where a key works, as in "Press p in the LFSR view".
    pub(crate) const fn place(self) -> &'static str {
        match self {
            Self::Jungle => "in the jungle",
            Self::Lfsr => "in the LFSR view",
            Self::Map => "on the map",
        }
    }
}

impl App {
    pub fn new(world: World, view: View) -> Self {
        let mut app = Self {
            look: Look::default(),
            platform: Platform::default(),
            overlay: world.run.finish.map(|_| Overlay::Ending),
            field: tui_input::Input::default(),
            pages_turned: 0,
            notice: None,
            map_line: 1,
            findings: Findings::default(),
            animator: Animator::new(Motion::Still),
            course: course::Course::default(),
            names_taken: 0,
            bump: None,
            pieces: None,
            state: State::new(world, view),
        };
        app.refresh();
        app
    }

    pub fn world(&self) -> &World {
        self.state.history.now()
    }

    pub fn walk(&self) -> &Walk {
        &self.world().run.walk
    }

    pub fn scene(&self) -> Scene {
        let (walk, room) = (self.walk(), self.walk().room());
        Scene {
            room,
            harry: Some(walk.harry()),
            bump: self.bump,
            taken: walk.taken.contains(room) && walk.found.is_none(),
            hint: self.hint().and_then(|hint| hint.route.moves.first().copied()),
        }
    }

    /// A room without Harry in it, as his run has left it.
    pub fn scene_of(&self, room: Room) -> Scene {
        Scene { taken: self.walk().taken.contains(room), ..Scene::empty(room) }
    }
}
