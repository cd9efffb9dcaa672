//! Undo and redo.

use std::{mem, ops::Range};

use super::world::{Change, World};
use crate::notation::Moves;

/// The changes between one kept world and the next, which is the most that an undo replays.
const SPAN: usize = 32;

/// A list of small changes takes far less memory than a world for each.
#[derive(Clone, Debug)]
pub struct History {
    changes: Vec<Change>,
    /// How many of them are in force. The rest can be redone.
    done: usize,
    /// The world after every [`SPAN`] changes, from none.
    kept: Vec<World>,
    now: World,
    /// The changes that came from each file or link, which are undone and redone together.
    opened: Vec<Range<usize>>,
}

/// What has been undone does not count.
impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.now == other.now && self.runs() == other.runs()
    }
}

impl History {
    pub fn new(world: World) -> Self {
        Self {
            changes: Vec::new(),
            done: 0,
            kept: vec![world.clone()],
            now: world,
            opened: Vec::new(),
        }
    }

    pub fn now(&self) -> &World {
        &self.now
    }

    /// How many moves of Harry or the register are in force.
    pub fn moves_made(&self) -> usize {
        let is_move = |change: &&Change| matches!(change, Change::Harry(_) | Change::Register(_));
        self.changes[..self.done].iter().filter(is_move).count()
    }

    /// Makes `change` the one to do next, in place of any that were undone.
    pub fn plan(&mut self, change: Change) {
        self.changes.truncate(self.done);
        self.kept.truncate(self.done / SPAN + 1);
        self.opened.retain(|opened| opened.end <= self.done);
        self.changes.push(change);
    }

    /// Does the next change, if there is one.
    pub fn advance(&mut self) -> Option<Change> {
        let change = self.changes.get(self.done)?.clone();
        self.now.apply(&change);
        self.done += 1;
        if self.done == self.kept.len() * SPAN {
            self.kept.push(self.now.clone());
        }
        Some(change)
    }

    /// How many changes the next redo makes.
    pub fn redo_length(&self) -> usize {
        self.opened.iter().find(|opened| opened.start == self.done).map_or(1, Range::len)
    }

    /// Gives the earliest of the changes that it takes back.
    pub fn undo(&mut self) -> Option<Change> {
        let opened = self.opened.iter().find(|opened| opened.end == self.done);
        self.done = opened.map(|opened| opened.start).or(self.done.checked_sub(1))?;
        self.now.clone_from(&self.kept[self.done / SPAN]);
        let since = &self.changes[self.done / SPAN * SPAN..self.done];
        since.iter().for_each(|change| self.now.apply(change));
        Some(self.changes[self.done].clone())
    }

    /// Goes on with a new run, and all that `later` has done since its start.
    pub fn then(mut self, later: &Self) -> Self {
        let start = Change::NewRun(later.kept[0].clone().into());
        for change in [start].iter().chain(&later.changes[..later.done]) {
            self.plan(change.clone());
            self.advance();
        }
        self
    }

    /// Like [`Self::then`], but one undo takes the whole run back.
    pub fn then_at_once(self, later: &Self) -> Self {
        let start = self.done;
        let mut whole = self.then(later);
        whole.opened.push(start..whole.done);
        whole
    }

    /// The runs that were set aside with some moves in them, oldest first, and the present run.
    pub fn runs(&self) -> (Vec<Moves>, Moves) {
        let empty = |world: &World| Moves { start: world.run.start, steps: Vec::new() };
        let (mut earlier, mut run) = (Vec::new(), empty(&self.kept[0]));
        for change in &self.changes[..self.done] {
            match change {
                Change::Harry(step) => run.steps.push(*step),
                Change::NewRun(world) => earlier.push(mem::replace(&mut run, empty(world))),
                Change::Register(_) | Change::Set(_) => {}
            }
        }
        earlier.retain(|run| !run.steps.is_empty());
        (earlier, run)
    }
}
