//! Undo and redo.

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
}

impl History {
    pub fn new(world: World) -> Self {
        Self { changes: Vec::new(), done: 0, kept: vec![world.clone()], now: world }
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

    pub fn undo(&mut self) -> Option<Change> {
        self.done = self.done.checked_sub(1)?;
        self.now.clone_from(&self.kept[self.done / SPAN]);
        let since = &self.changes[self.done / SPAN * SPAN..self.done];
        since.iter().for_each(|change| self.now.apply(change));
        Some(self.changes[self.done].clone())
    }

    /// The present run, from its start.
    pub fn moves(&self) -> Moves {
        let latest = self.changes[..self.done].iter().rev().filter_map(|change| match change {
            Change::Harry(step) => Some(*step),
            _ => None,
        });
        let mut steps: Vec<_> = latest.take(self.now.run.length).collect();
        steps.reverse();
        Moves { start: self.now.run.start, steps }
    }
}
