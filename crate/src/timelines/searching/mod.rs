//! A search, step by step: each step enters a square or undoes one.

mod doom;
mod listing;
pub mod panel;
mod picture;
mod plot;
mod race;
mod starts;
mod words;

pub use doom::Doom;
pub use listing::Listing;
pub use plot::Plot;
pub use race::Lanes;
pub use starts::StartMap;

use crate::draw::landmarks::MOST_BETWEEN;
use crate::draw::{Caption, Extra, Moment, Scene, Shot, Timeline};
use crate::error::Result;
use crate::find::backtrack::{Recording, RunStatus, Searcher, Strategy};
use crate::model::geometry::{Rect, Square};
use std::iter::successors;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Searching {
    recording: Recording,
    /// Where the latest question left it, since the next is mostly about a step close by.
    searcher: Mutex<Searcher>,
    pub status: RunStatus,
}

impl Searching {
    /// A tour that the search ends on is verified here.
    pub fn new(recording: Recording) -> Result<Self> {
        let mut searcher = recording.searcher();
        recording.seek(&mut searcher, recording.end().step());
        searcher.claim().map(|claim| claim.check()).transpose()?;
        let status = searcher.status().unwrap_or(RunStatus::Stopped);
        Ok(Self { recording, searcher: Mutex::new(searcher), status })
    }

    pub fn strategy(&self) -> &Strategy {
        &self.recording.strategy
    }

    pub fn entered(&self) -> u64 {
        self.recording.end().entered
    }

    fn at(&self, step: u64) -> MutexGuard<'_, Searcher> {
        let mut searcher = self.searcher.lock().unwrap_or_else(PoisonError::into_inner);
        self.recording.seek(&mut searcher, step);
        searcher
    }

    pub fn path(&self, step: u64) -> Vec<Square> {
        self.at(step).path()
    }

    /// For a search that is replayed from a log, from 1.
    pub fn line_of(&self, step: u64) -> Option<usize> {
        Some(*self.recording.script.as_ref()?.lines.get(step as usize)? as usize)
    }

    /// For such a search, whether the log goes wrong after its last step.
    pub fn has_fault(&self) -> Option<bool> {
        Some(self.recording.script.as_ref()?.fault.is_some())
    }

    pub fn listing(&self, step: u64) -> Listing {
        Listing::of(&self.at(step))
    }

    /// It is never further off than twice the board's size.
    pub fn next_dead_end(&self, step: u64) -> Option<u64> {
        let mut searcher = self.at(step);
        (step + 1..=self.last_step()).find(|&next| {
            searcher.run_to(next);
            searcher.is_dead_end()
        })
    }

    pub fn will_go_deeper(&self, step: u64) -> bool {
        self.at(step).position.deepest < self.recording.end().deepest
    }

    /// Where the next descent that passes the greatest depth so far comes to an end.
    pub fn next_greatest_depth(&self, step: u64) -> u64 {
        let mut searcher = self.at(step);
        let deepest = searcher.position.deepest;
        self.recording.seek_first(&mut searcher, &|position| position.deepest > deepest);
        while searcher.status().is_none() && !searcher.is_dead_end() {
            let next = searcher.step() + 1;
            searcher.run_to(next);
        }
        searcher.step()
    }
}

impl Timeline for Searching {
    fn last_step(&self) -> u64 {
        self.recording.end().step()
    }

    fn moment(&self, step: u64) -> Moment {
        let searcher = self.at(step);
        let board = &self.strategy().board;
        let reach = Rect::of(searcher.knight()).grown(board.rules().reach());
        let focus = Some(reach.intersection(board.frame()));
        Moment { caption: words::caption(&searcher), focus, ..Moment::default() }
    }

    fn caption_of_layers(&self, shot: &Shot) -> Option<Caption> {
        shot.shows(Extra::Heat).then(|| words::with_heat(&self.at(shot.step)))
    }

    fn detail(&self, _: u64) -> Option<Rect> {
        None
    }

    /// The first dead ends, the step back from the very first, and then each new greatest depth.
    fn turning_points(&self, after: u64) -> Vec<u64> {
        const DEAD_ENDS: usize = 3;
        let dead_end = |&step: &u64| self.next_dead_end(step);
        let mut steps: Vec<_> = successors(dead_end(&after), dead_end).take(DEAD_ENDS).collect();
        let deeper =
            |&step: &u64| self.will_go_deeper(step).then(|| self.next_greatest_depth(step));
        steps.extend(successors(steps.last().and_then(deeper), deeper).take(MOST_BETWEEN));
        steps.extend(steps.first().map(|first| first + 1));
        steps
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        picture::draw(&self.at(shot.step), shot, scene);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
