//! The log of somebody's search, in whatever way their program prints it.
//!
//! 1. `lines` takes each line apart into its values, its indentation and a hash of its words.
//! 2. `styles` lists the ways in which those lines might tell of a search, and `follow` turns them
//!    into steps in and out by one of those ways. The way that makes most sense of the first lines
//!    is then used for all. No word is understood.
//! 3. `audit` replays the steps on a board and finds the first fault, and `habit` the order in which
//!    the moves were tried.

mod audit;
mod follow;
mod habit;
mod lines;
mod styles;

pub use audit::{Finding, Log, Script, SearchCounts, Slip};

use crate::model::board::Board;
use crate::model::geometry::Leaper;
use crate::work::Work;
use follow::Follower;
use lines::Line;

/// The style is chosen from this much of a text.
const SAMPLE_LINES: usize = 3_000;
const SAMPLE_VALUES: usize = 200_000;

/// How sure it must be that a text is a log.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// It may as well be a list of squares, so it must be seen to go back and try again.
    Any,
    /// It is said to be one, though it may have met no dead end.
    None,
}

/// Each log in a text, in order. They must all be in one style.
pub async fn find(
    text: &str,
    board: Option<&Board>,
    leaper: Leaper,
    doubt: Doubt,
    work: &Work,
) -> Vec<Log> {
    let numbered = || (1..).zip(text.lines());
    let mut values = 0;
    let sample = numbered().map(|(number, text)| Line::of(number, text)).take(SAMPLE_LINES);
    let sample: Vec<_> = sample
        .take_while(|line| {
            values += line.values.len();
            values < SAMPLE_VALUES
        })
        .collect();
    let judge = styles::Judge { board, leaper, doubt };
    let Some(style) = judge.best_style(&sample, work).await else { return Vec::new() };
    let mut follower = Follower::new(style, judge);
    let mut line = Line::default();
    for (number, text) in numbered() {
        work.spend(text.len() + 1).await;
        line.read(number, text);
        follower.take(&line);
    }
    let mut logs = Vec::new();
    for trail in follower.finish().into_iter().filter(|trail| judge.merit(trail, style).is_some()) {
        logs.extend(Log::of(trail, style, board, leaper, work).await);
    }
    logs
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
