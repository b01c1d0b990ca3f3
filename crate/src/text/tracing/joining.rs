//! Finding the parts of a drawing that one line cannot take in, and joining them on.

use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use crate::verify::ceiling::{SquareSet, parts_of};
use crate::work::Job;
use std::collections::VecDeque;

/// A smaller part is a speck, and is simply left out.
const SMALLEST_PART: usize = 6;
const MOST_BRIDGES: usize = 40;
const SIDES: [Square; 4] = [at(0, 1), at(1, 0), at(0, -1), at(-1, 0)];

/// The largest part that a route can have, and the others.
fn parts(board: &Board, closed: bool) -> (Vec<Square>, Vec<Vec<Square>>) {
    let job = Job::new(async |work| {
        let main = parts_of(board, closed, None, work).await.into_iter().next().unwrap_or_default();
        let (all, mut rest) = (Vec::from_iter(board.squares()), SquareSet::empty(board));
        rest.insert(&all);
        main.iter().for_each(|&square| _ = rest.take(square));
        let mut others = rest.take_islands(&all, work).await;
        others.retain(|part| part.len() >= SMALLEST_PART);
        (main, others)
    });
    job.finish()
}

/// How many parts a route would miss.
pub fn parts_apart(board: &Board, closed: bool) -> usize {
    parts(board, closed).1.len()
}

/// Adds a bar three squares wide to each of them, the shortest way.
pub fn join_parts(mut board: Board, closed: bool) -> Board {
    for _ in 0..MOST_BRIDGES {
        let (main, others) = parts(&board, closed);
        let Some(way) = shortest_way(board.frame(), &main, &others.concat()) else { break };
        let bar = way
            .into_iter()
            .flat_map(|own| Rect::of(own).grown(1).intersection(board.frame()).squares());
        let joined = board.with_only(board.squares().chain(bar));
        if joined.size() == board.size() {
            break;
        }
        board = joined;
    }
    board
}

fn shortest_way(frame: Rect, from: &[Square], to: &[Square]) -> Option<Vec<Square>> {
    let mut came_from = vec![None; frame.area() as usize];
    let mut is_goal = vec![false; came_from.len()];
    from.iter().for_each(|&square| came_from[frame.index(square)] = Some(square));
    to.iter().for_each(|&square| is_goal[frame.index(square)] = true);
    let mut pending = VecDeque::from_iter(from.iter().copied());
    while let Some(here) = pending.pop_front() {
        if is_goal[frame.index(here)] {
            let back =
                |&own: &Square| came_from[frame.index(own)].filter(|&earlier| earlier != own);
            return Some(std::iter::successors(Some(here), back).collect());
        }
        for next in SIDES.map(|side| here + side) {
            if frame.contains(next) && came_from[frame.index(next)].is_none() {
                came_from[frame.index(next)] = Some(here);
                pending.push_back(next);
            }
        }
    }
    None
}
