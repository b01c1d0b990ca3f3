//! The parts of a board, of which a loop or a path can be in only one.

use crate::model::board::Board;
use crate::model::geometry::{Direction, Rect, Rules, Square};
use crate::work::Work;
use std::cmp::Reverse;

const SQUARE_COST: usize = 8;

/// Some squares of a frame.
pub struct SquareSet {
    frame: Rect,
    rules: Rules,
    has: Vec<bool>,
}

impl SquareSet {
    pub fn empty(board: &Board) -> Self {
        let frame = board.frame();
        Self { frame, rules: board.rules(), has: vec![false; frame.area() as usize] }
    }

    pub fn insert(&mut self, squares: &[Square]) {
        squares.iter().for_each(|&square| self.has[self.frame.index(square)] = true);
    }

    /// Says whether it had the square.
    pub fn take(&mut self, square: Square) -> bool {
        self.frame.contains(square) && std::mem::take(&mut self.has[self.frame.index(square)])
    }

    /// Takes out all that moves within the set lead to from each of some squares, an island at a time.
    /// The largest island comes first.
    pub async fn take_islands(&mut self, seeds: &[Square], work: &Work) -> Vec<Vec<Square>> {
        let mut islands = Vec::new();
        for &seed in seeds {
            let mut island = Vec::from_iter(self.take(seed).then_some(seed));
            let mut next = 0;
            while let Some(&from) = island.get(next) {
                island.extend(self.rules.neighbours(from).filter(|&to| self.take(to)));
                next += 1;
                work.spend(SQUARE_COST).await;
            }
            islands.extend((next > 0).then_some(island));
        }
        islands.sort_by_key(|island| Reverse(island.len()));
        islands
    }
}

/// The parts that can hold a route through a square, or any route. The largest comes first.
pub async fn parts_of(
    board: &Board,
    closed: bool,
    through: Option<Square>,
    work: &Work,
) -> Vec<Vec<Square>> {
    let squares: Vec<_> = board.squares().collect();
    let mut parts = if closed {
        blocks(board, &squares, work).await
    } else {
        let mut all = SquareSet::empty(board);
        all.insert(&squares);
        all.take_islands(&squares, work).await
    };
    parts.retain(|part| through.is_none_or(|square| part.contains(&square)));
    parts.sort_by_key(|part| Reverse(part.len()));
    parts
}

/// A square on the path of a depth-first search.
struct Visit {
    square: Square,
    untried: u8,
    /// The earliest arrival that a move reaches, from this square or any that was found from it.
    earliest: u32,
    /// How many squares were waiting for their block before this one.
    waiting_before: usize,
}

/// The largest sets of three or more squares that no single square cuts in two. A loop never passes
/// a square twice, so it lies within one. This is Hopcroft and Tarjan's method.
async fn blocks(board: &Board, squares: &[Square], work: &Work) -> Vec<Vec<Square>> {
    const NOT_YET: u32 = 0;
    let (frame, rules) = (board.frame(), board.rules());
    let is_on_board = board.mask(frame);
    let mut arrivals = vec![NOT_YET; is_on_board.len()];
    let (mut blocks, mut waiting, mut path) = (Vec::new(), Vec::new(), Vec::<Visit>::new());
    let mut clock = NOT_YET;
    for &root in squares {
        let mut next = Some(root);
        loop {
            if let Some(square) =
                next.filter(|&own| frame.contains(own) && is_on_board[frame.index(own)])
            {
                let arrival = &mut arrivals[frame.index(square)];
                if *arrival == NOT_YET {
                    clock += 1;
                    *arrival = clock;
                    let (untried, waiting_before) = (rules.directions(square), waiting.len());
                    path.push(Visit { square, untried, earliest: clock, waiting_before });
                    waiting.push(square);
                    work.spend(2 * SQUARE_COST).await;
                } else if let Some(visit) = path.last_mut() {
                    visit.earliest = visit.earliest.min(*arrival);
                }
            }
            let Some(visit) = path.last_mut() else { break };
            next = Direction::lowest(visit.untried).map(|own| rules.step(visit.square, own));
            visit.untried &= visit.untried.wrapping_sub(1);
            if next.is_none()
                && let Some(done) = path.pop()
                && let Some(parent) = path.last_mut()
            {
                parent.earliest = parent.earliest.min(done.earliest);
                // Nothing that was found from there leads back past the parent, which so cuts it off.
                if done.earliest >= arrivals[frame.index(parent.square)] {
                    let mut block = waiting.split_off(done.waiting_before);
                    block.push(parent.square);
                    blocks.extend((block.len() > 2).then_some(block));
                }
            }
        }
    }
    blocks
}
