//! Which counts are within reach, so that the rest can be refused at once.

use super::by_halves::Halves;
use super::{Counting, published};
use crate::error::{Error, Result};
use crate::find::search::{self, Outcome, State};
use crate::model::symmetry::Symmetry;
use crate::model::task::Task;
use crate::words::grouped;
use crate::work::Job;

/// No board with more squares than this is counted.
const MOST_SQUARES: u64 = 1_000;
/// The page asks whether a board can be counted, so finding its forced moves must be quick.
const LARGEST_FRAME: u64 = 100_000;

/// Work that takes about a second.
const QUICK_BY_HALVES: f64 = 1e8;

/// The exact search's work grows exponentially with the *spare moves*: how many more moves there are
/// than squares. A narrow board is the exception.
struct Limits {
    /// Each narrow width, and the most squares that a knight's board so wide may have.
    narrow: [(i32, u64); 3],
    spare_for_knight: u64,
    /// For other rules, spare moves are counted once the forced moves are made. A seam doubles the
    /// search's frontier, and a piece with straight moves has as many choices.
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
fn allowance(symmetry: Option<Symmetry>, spare: u64) -> u64 {
    match symmetry {
        None => spare,
        Some(Symmetry::QuarterTurn) => spare * 3,
        Some(Symmetry::HalfTurn | Symmetry::Mirror) => spare * 8 / 5,
    }
}

/// Whether the exact search can count those of a small task's tours that have a symmetry, or all of them.
fn suits_exact_search(task: &Task, state: &State, symmetry: Option<Symmetry>) -> bool {
    let (board, rules, limits) = (&task.board, task.board.rules(), limits(task));
    if !board.is_flat_knight() {
        let spare = if !rules.is_flat() || !rules.leaper.is_oblique() {
            limits.spare_if_wrapped
        } else if rules.keeps_colour() {
            limits.spare_on_one_colour
        } else {
            limits.spare_for_other_leapers
        };
        return u64::from(state.spare_moves()) <= allowance(symmetry, spare);
    }
    let width = board.rows().min(board.columns());
    let is_narrow =
        limits.narrow.iter().any(|&(widest, most)| width <= widest && board.size() <= most);
    let ways = board.squares().map(|square| u64::from(board.moves_from(square).count_ones()));
    is_narrow
        || ways.sum::<u64>() / 2 <= board.size() + allowance(symmetry, limits.spare_for_knight)
}

/// How a task's tours are to be counted: by halves, or if that gives `None` by the exact search.
pub fn choose_counter(task: &Task, counting: Counting) -> Result<Option<Halves>> {
    if !is_small(task) {
        return Err(out_of_reach(task));
    }
    let Some(state) = State::new(task) else { return Ok(None) };
    let suits_search = suits_exact_search(task, &state, task.symmetry);
    if task.symmetry.is_some() {
        let message = "This board has too many such tours to count. Symmetric tours are counted on boards up to about 8×8, or 10×10 with a quarter-turn.";
        return if suits_search { Ok(None) } else { Err(Error::too_large("board", message)) };
    }
    match Halves::plan(&task.board, &state, counting.memory) {
        // The search follows forced moves, which is quicker where a wide frontier has few choices.
        Some(halves) if suits_search && halves.forecast_work() > QUICK_BY_HALVES => Ok(None),
        Some(_)
            if counting.classes && !suits_exact_search(task, &state, Some(Symmetry::HalfTurn)) =>
        {
            let message = "Classes need the symmetric tours, which are counted on boards up to about 8×8. Leave out “classes”.";
            Err(Error::too_large("classes", message))
        }
        None if !suits_search => Err(out_of_reach(task)),
        halves => Ok(halves),
    }
}

fn out_of_reach(task: &Task) -> Error {
    let reach = match (task.board.is_flat_knight(), task.closed) {
        (true, true) => "Closed tours are counted on boards up to about 8×8, 7×16 or 6×80.",
        (true, false) => "Open tours are counted on boards up to about 7×8, 6×30 or 5×200.",
        (false, _) => "Try a narrower board.",
    };
    let published = published::count_of(task).map(|(count, sequence)| {
        format!(
            " The published number is {}, with a tour and its reverse as one (OEIS {sequence}). \
             We have not counted it here.",
            grouped(count)
        )
    });
    let published = published.unwrap_or_default();
    Error::too_large("board", format!("This board has too many tours to count. {reach}{published}"))
}
