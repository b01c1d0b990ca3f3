//! Which counts are within reach, so that the rest can be refused at once.

use crate::error::{Error, Result};
use crate::find::search::{self, Outcome, State};
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::work::Job;

/// No board with more squares than this is counted.
const MOST_SQUARES: u64 = 1_000;
/// The page asks whether a board can be counted, so finding its forced moves must be quick.
const LARGEST_FRAME: u64 = 100_000;

/// The work of a count grows exponentially with its *spare moves*: how many more moves there are
/// than squares. A narrow board is the exception.
struct Limits {
    /// Each narrow width, and the most squares that a knight's board so wide may have.
    narrow: [(i32, u64); 3],
    spare_for_knight: u64,
    /// For other rules, spare moves are counted once the forced moves are made. A seam doubles the
    /// sweep's frontier.
    spare_if_wrapped: u64,
    /// A camel on its colour is much like a knight.
    spare_on_one_colour: u64,
    /// A longer leaper has fewer tours to a move.
    spare_for_other_leapers: u64,
}

/// 6×8 has 68 spare moves.
const CLOSED: Limits = Limits {
    narrow: [(3, MOST_SQUARES), (4, 400), (5, 150)],
    spare_for_knight: 68,
    spare_if_wrapped: 36,
    spare_on_one_colour: 56,
    spare_for_other_leapers: 100,
};
/// 6×6 has 44.
const OPEN: Limits = Limits {
    narrow: [(3, 600), (4, 200), (5, 45)],
    spare_for_knight: 50,
    spare_if_wrapped: 26,
    spare_on_one_colour: 40,
    spare_for_other_leapers: 64,
};

fn limits(task: &Task) -> Limits {
    if task.closed { CLOSED } else { OPEN }
}

pub fn is_small(task: &Task) -> bool {
    task.board.size() <= MOST_SQUARES && task.board.frame().area() <= LARGEST_FRAME
}

/// No theorem covers other rules, so a short search stands in for one.
pub fn is_refuted_at_once(task: &Task) -> bool {
    const BUDGET: u64 = 300_000;
    let mut job = Job::new(async |work| search::decide(task, 0, None, work).await);
    !task.board.is_flat_knight()
        && is_small(task)
        && matches!(job.run_until(BUDGET), Some(Outcome::Proof(_)))
}

/// How many spare moves can be counted through, where so many could without a symmetry. With one,
/// each choice settles its images too, but the frontier is longer.
fn allowance(task: &Task, spare: u64) -> u64 {
    match task.symmetry {
        None => spare,
        Some(Symmetry::QuarterTurn) => spare * 3,
        Some(Symmetry::HalfTurn | Symmetry::Mirror) => spare * 8 / 5,
    }
}

fn check_countable_by_other_rules(task: &Task) -> Result<()> {
    let (rules, limits) = (task.board.rules(), limits(task));
    let (spare, [if_closed, if_open]) = if !rules.is_flat() {
        (limits.spare_if_wrapped, ["torus:4x4 or cylinder:3x10", "torus:3x4 or cylinder:3x8"])
    } else if rules.keeps_colour() {
        (limits.spare_on_one_colour, ["8x8-light for a camel"; 2])
    } else {
        (limits.spare_for_other_leapers, ["10x10 for a zebra", "8x8 for a zebra"])
    };
    let most = allowance(task, spare);
    if is_small(task) && State::new(task).is_none_or(|state| most >= state.spare_moves().into()) {
        return Ok(());
    }
    let example = if task.closed { if_closed } else { if_open };
    let message = format!(
        "This board has too many moves for its tours to be counted. Such tours are counted on boards up to about {example}."
    );
    Err(Error::too_large("board", message))
}

pub fn check_countable(task: &Task) -> Result<()> {
    if !task.board.is_flat_knight() {
        return check_countable_by_other_rules(task);
    }

    let (board, limits) = (&task.board, limits(task));
    let width = board.rows().min(board.columns());
    let is_narrow =
        limits.narrow.iter().any(|&(widest, most)| width <= widest && board.size() <= most);
    let is_small = board.size() <= MOST_SQUARES && board.frame().area() <= search::MAX_FRAME;
    let moves = || {
        board.squares().map(|square| u64::from(board.moves_from(square).count_ones())).sum::<u64>()
            / 2
    };
    if is_small && (is_narrow || moves() <= board.size() + allowance(task, limits.spare_for_knight))
    {
        return Ok(());
    }
    if is_small && task.symmetry.is_some() {
        let message = "This board has too many such tours to count. Symmetric tours are counted on boards up to about 8×8, or 10×10 with a quarter-turn.";
        return Err(Error::too_large("board", message));
    }
    let [three, four, five] = limits.narrow.map(|(width, most)| most / width as u64);
    let (name, largest) = if task.closed { ("Closed", "6×8") } else { ("Open", "6×6") };
    Err(Error::too_large(
        "board",
        format!(
            "This board has too many tours to count. {name} tours are counted on boards up to about \
         {largest}, 5×{five}, 4×{four} or 3×{three}."
        ),
    ))
}
