//! Help for a player: the first number that is wrong, or else the next that can be placed.

use super::{Clue, complete, deduce};
use crate::model::board::Board;
use crate::model::task::Task;
use crate::work::Work;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Place(Clue),
    /// No numbering fits this entry with the clues and the entries before it.
    Wrong(Clue),
    /// None fits the clues themselves.
    Hopeless,
    Solved,
}

/// `entries` are the player's numbers, in the order in which they were written.
pub async fn hint(board: &Board, clues: &[Clue], entries: &[Clue], work: &Work) -> Hint {
    let task = Task::open(board.clone(), []);
    let Some(mut route) = complete(&task, clues, 0, work).await else { return Hint::Hopeless };
    let mut known = clues.to_vec();
    for &entry in entries {
        known.push(entry);
        if route[entry.0 as usize - 1] != entry.1 {
            let Some(other) = complete(&task, &known, 0, work).await else {
                return Hint::Wrong(entry);
            };
            route = other;
        }
    }
    let missing = (1..).zip(route).find(|clue| !known.contains(clue));
    let next = deduce(board, &known).map(|deduction| deduction.clue).or(missing);
    next.map_or(Hint::Solved, Hint::Place)
}
