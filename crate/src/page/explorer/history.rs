//! The states that Undo and Redo lead to on one tab.

use crate::page::fields::Fields;
use crate::page::snapshot::Snapshot;
use crate::page::style::read_step;
use crate::page::view::State;

const MOST_UNDOS: usize = 200;
/// A text can be 32 MB long, so the oldest states go once there are this many bytes.
const MOST_BYTES: usize = 100_000_000;

#[derive(Default)]
pub struct History {
    past: Vec<Past>,
    future: Vec<Undone>,
}

struct Past {
    snapshot: Snapshot,
    /// How many moves of a game came through the change that followed it.
    moves_kept: u64,
}

struct Undone {
    snapshot: Snapshot,
    /// Whether it was left by a game's own record, and so is not to be put among the past.
    is_move: bool,
}

impl History {
    pub fn record(&mut self, before: Snapshot) {
        self.past.push(Past { snapshot: before, moves_kept: 0 });
        self.future.clear();
        let bytes =
            |past: &[Past]| past.iter().map(|own| own.snapshot.fields.length()).sum::<usize>();
        while self.past.len() > MOST_UNDOS
            || (self.past.len() > 1 && bytes(&self.past) > MOST_BYTES)
        {
            self.past.remove(0);
        }
    }

    pub fn note_moves_kept(&mut self, moves: u64) {
        self.past.last_mut().into_iter().for_each(|latest| latest.moves_kept = moves);
    }

    /// The game has gone on in another way from this step.
    pub fn note_branch(&mut self, step: u64) {
        self.past
            .last_mut()
            .into_iter()
            .for_each(|latest| latest.moves_kept = latest.moves_kept.min(step));
    }

    /// Whether the latest change is newer than any of a game's moves.
    pub fn is_newer_than(&self, moves_made: u64) -> bool {
        self.past.last().is_some_and(|latest| moves_made <= latest.moves_kept)
    }

    /// Whether the latest change, such as a note, was made in this state and left it as it is.
    pub fn was_last_made_in(&self, state: &State) -> bool {
        self.past.last().is_some_and(|latest| latest.snapshot.state.is_same_as(&**state))
    }

    /// A game has gone on in another way, so what was undone no longer follows.
    pub fn drop_future(&mut self) {
        self.future.clear();
    }

    pub fn has_moves_undone(&self) -> bool {
        self.future.iter().any(|undone| undone.is_move)
    }

    /// The latest state, before or after the present one, that has the same request and work as these fields.
    pub fn state_like(&self, fields: &Fields) -> Option<&Snapshot> {
        let past = self.past.iter().rev().map(|own| &own.snapshot);
        let mut all = past.chain(self.future.iter().rev().map(|own| &own.snapshot));
        all.find(|own| !own.has_other_work_than(fields))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: Snapshot) -> Option<Snapshot> {
        let earlier = self.past.pop()?;
        self.future.push(Undone { snapshot: present, is_move: false });
        Some(earlier.snapshot)
    }

    pub fn note_move_undone(&mut self, present: Snapshot) {
        self.future.push(Undone { snapshot: present, is_move: true });
    }

    pub fn redo(&mut self, present: Snapshot) -> Option<Snapshot> {
        let Undone { snapshot, is_move } = self.future.pop()?;
        if !is_move {
            let moves_kept = read_step(&snapshot.fields).ok().flatten().unwrap_or(0);
            self.past.push(Past { snapshot: present, moves_kept });
        }
        Some(snapshot)
    }
}
