//! The exact number of tours of a small or narrow board.

use super::request::Request;
use crate::error::{Error, Result};
use crate::search::{self, State, exact};
use crate::task::Task;
use crate::work::Job;

/// For each narrowest side, the most squares that are counted. Wider boards have the last limit.
const LIMITS: [(i32, u64); 4] = [(3, 1_000), (4, 400), (5, 150), (i32::MAX, 48)];

/// The count in decimal digits. Tours count as sets of moves, unless the request fixes their start and so their direction.
pub fn count(request: &Request) -> Result<Job<'static, String>> {
    let reading = request.read()?;
    let task = reading.task;
    let directions = if task.closed && reading.start.is_some() { 2_u8 } else { 1 };
    if search::by_colours(&task).is_some() || super::theorems::forbidding(&task).is_some() {
        return Ok(Job::new(async |_| "0".into()));
    }
    check_countable(&task)?;
    Ok(Job::new(async move |work| {
        if task.board.size() == 1 {
            return "1".into();
        }
        let Some(state) = State::new(&task) else { return "0".into() };
        (exact::count(state, work).await * directions).to_string()
    }))
}

fn check_countable(task: &Task) -> Result<()> {
    let board = &task.board;
    let width = board.rows().min(board.columns());
    let fits = LIMITS.iter().any(|&(widest, most)| width <= widest && board.size() <= most);
    if fits && board.frame().area() <= search::MAX_FRAME {
        return Ok(());
    }
    let [three, four, five, any] = LIMITS.map(|limit| limit.1);
    Err(Error::too_large(format!(
        "This board has too many tours to count. Counting is limited to {any} squares, or to \
         {five} on a board 5 wide, {four} on one 4 wide and {three} on one 3 wide."
    )))
}
