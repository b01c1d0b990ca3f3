//! The search itself, with its recursion as a stack, so that it can stop after any step.

use super::{Rule, Strategy, Ties};
use crate::find::search::Random;
use crate::model::board::Board;
use crate::model::geometry::{Direction, Move, Square};
use crate::model::task::Task;
use crate::verify::claim::Claim;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RunStatus {
    /// It found a tour.
    Found,
    /// It tried every path, so no such tour starts on its square.
    Exhausted,
    /// It met a dead end, and may not undo.
    Stuck,
    /// It reached its limit. That says nothing of whether there is a tour.
    Stopped,
}

/// For each square of the frame, the square in each direction. A move that leaves the board leads
/// to one more square, which is never free.
type Table = Vec<[u32; 8]>;

/// One call of the recursion.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Level {
    square: u32,
    /// Four bits for each direction still to try, the next lowest: [`PRESENT`] and its index.
    untried: u32,
}

const PRESENT: u32 = 8;

/// All that changes as a search goes on.
#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    stack: Vec<Level>,
    /// 1 for a square of the board that is not on the path.
    free: Vec<u8>,
    /// How often each square has been entered.
    heat: Vec<u32>,
    pub entered: u64,
    /// How often the moves of a square have been looked over.
    pub visits: u64,
    pub deepest: usize,
    /// The square that the latest step left, if that was an undo.
    undone: Option<u32>,
}

impl Position {
    pub const BYTES_PER_SQUARE: u64 = 13;

    /// A step enters a square or undoes one. The start is step 0.
    pub fn step(&self) -> u64 {
        2 * self.entered - self.stack.len() as u64 - 1
    }
}

#[derive(Clone)]
pub struct Searcher {
    strategy: Arc<Strategy>,
    table: Arc<Table>,
    order: [u8; 8],
    size: usize,
    pub position: Position,
}

impl Searcher {
    /// The strategy must have been checked.
    pub fn new(strategy: Strategy) -> Self {
        let table = Arc::new(table_of(&strategy.board));
        Self::on(table, strategy)
    }

    /// Another search of the same board, which saves finding its moves again.
    pub fn again(&self, strategy: Strategy) -> Self {
        Self::on(Arc::clone(&self.table), strategy)
    }

    fn on(table: Arc<Table>, strategy: Strategy) -> Self {
        let frame = strategy.board.frame();
        let mut free: Vec<u8> = strategy.board.mask(frame).into_iter().map(u8::from).collect();
        free.push(0);
        let start = frame.index(strategy.start());
        let position = Position {
            stack: Vec::new(),
            heat: vec![0; free.len()],
            free,
            entered: 0,
            visits: 0,
            deepest: 0,
            undone: None,
        };
        let mut searcher = Self {
            order: strategy.order(),
            size: strategy.board.size() as usize,
            strategy: Arc::new(strategy),
            table,
            position,
        };
        searcher.enter(start as u32, false);
        searcher
    }

    /// Goes on to a later step, or to the end.
    pub fn run_to(&mut self, step: u64) {
        let Strategy { rule, ties, undo, .. } = *self.strategy;
        let is_plain = rule == Rule::None && ties == Ties::Order;
        let limit = self.strategy.limit();
        for _ in self.step()..step {
            let position = &mut self.position;
            let depth = position.stack.len();
            let Some(level) = position.stack.last_mut() else { return };
            let Level { square, untried } = *level;
            if untried != 0 {
                if position.entered == limit {
                    return;
                }
                level.untried >>= 4;
                self.enter(self.table[square as usize][untried as usize & 7], is_plain);
            } else if !undo || depth == 1 || (depth == self.size && self.is_tour()) {
                return;
            } else {
                self.position.stack.pop();
                self.position.free[square as usize] = 1;
                self.position.undone = Some(square);
            }
        }
    }

    fn enter(&mut self, square: u32, is_plain: bool) {
        let position = &mut self.position;
        position.free[square as usize] = 0;
        position.heat[square as usize] += 1;
        position.entered += 1;
        position.visits += 1;
        position.undone = None;
        let untried = if is_plain { self.in_order(square) } else { self.by_preference(square) };
        let position = &mut self.position;
        position.stack.push(Level { square, untried });
        position.deepest = position.deepest.max(position.stack.len());
    }

    /// It has no branch, since which squares are free cannot be predicted.
    fn in_order(&self, square: u32) -> u32 {
        let next = &self.table[square as usize];
        let free = &self.position.free[..];
        self.order.iter().rev().fold(0, |untried, &direction| {
            let is_free = u32::from(free[next[usize::from(direction & 7)] as usize]);
            (untried << (4 * is_free)) | ((PRESENT | u32::from(direction)) * is_free)
        })
    }

    fn by_preference(&mut self, square: u32) -> u32 {
        let Strategy { rule, ties, seed, .. } = *self.strategy;
        // Drawn afresh for each entry, so that a position needs no generator of its own.
        let mut random = Random::new(Random::new(seed).next() ^ self.position.entered);
        // Each rank ends in the four bits of its direction. The least is tried first.
        let mut ranks = [0_u64; 8];
        let mut count = 0;
        let mut candidates = self.in_order(square);
        while candidates != 0 {
            let next = self.table[square as usize][candidates as usize & 7];
            let onward = if rule == Rule::Warnsdorff { self.onward_from(next) } else { 0 };
            let tie = match ties {
                Ties::Order => 0,
                Ties::Random => random.next() >> 16,
                Ties::Outward => (1 << 47) - self.remoteness(next),
            };
            ranks[count] =
                onward << 56 | tie << 8 | (count as u64) << 4 | u64::from(candidates & 15);
            count += 1;
            candidates >>= 4;
        }
        if rule == Rule::Warnsdorff {
            self.position.visits += count as u64;
        }
        ranks[..count].sort_unstable();
        ranks[..count].iter().rev().fold(0, |untried, rank| untried << 4 | (rank & 15) as u32)
    }

    fn onward_from(&self, square: u32) -> u64 {
        let is_free = |&next: &u32| u64::from(self.position.free[next as usize]);
        self.table[square as usize].iter().map(is_free).sum()
    }

    /// The square of twice the distance from the frame's centre.
    fn remoteness(&self, square: u32) -> u64 {
        let last = self.strategy.board.frame().last();
        let offset = self.square(square) * 2 - last;
        (i64::from(offset.row).pow(2) + i64::from(offset.column).pow(2)) as u64
    }

    fn square(&self, index: u32) -> Square {
        self.strategy.board.frame().square(index as usize)
    }

    fn top(&self) -> Level {
        self.position.stack[self.depth() - 1]
    }

    fn is_tour(&self) -> bool {
        let home = self.position.stack[0].square;
        let closes = self.size > 2 && self.table[self.top().square as usize].contains(&home);
        self.depth() == self.size && (closes || !self.strategy.closed)
    }

    /// `None` while there is a next step.
    pub fn status(&self) -> Option<RunStatus> {
        if self.is_tour() {
            Some(RunStatus::Found)
        } else if self.top().untried != 0 {
            (self.entered() == self.strategy.limit()).then_some(RunStatus::Stopped)
        } else if !self.strategy.undo {
            Some(RunStatus::Stuck)
        } else {
            (self.depth() == 1).then_some(RunStatus::Exhausted)
        }
    }

    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub fn step(&self) -> u64 {
        self.position.step()
    }

    pub fn entered(&self) -> u64 {
        self.position.entered
    }

    pub fn visits(&self) -> u64 {
        self.position.visits
    }

    /// How many squares the path has.
    pub fn depth(&self) -> usize {
        self.position.stack.len()
    }

    pub fn path(&self) -> Vec<Square> {
        self.position.stack.iter().map(|level| self.square(level.square)).collect()
    }

    pub fn knight(&self) -> Square {
        self.square(self.top().square)
    }

    /// The latest step: a move onwards, or back. At the start it goes nowhere.
    pub fn latest(&self) -> Move {
        let before = self.position.stack[self.depth().saturating_sub(2)].square;
        Move(self.square(self.position.undone.unwrap_or(before)), self.knight())
    }

    pub fn has_just_undone(&self) -> bool {
        self.position.undone.is_some()
    }

    /// Whether the square that was just entered leads nowhere.
    pub fn is_dead_end(&self) -> bool {
        !self.has_just_undone() && self.top().untried == 0 && !self.is_tour()
    }

    /// The squares still to be tried from the knight's, in turn, each with its onward moves.
    pub fn candidates(&self) -> Vec<(Square, u64)> {
        let Level { square, mut untried } = self.top();
        let mut candidates = Vec::new();
        while untried != 0 {
            let next = self.table[square as usize][untried as usize & 7];
            candidates.push((self.square(next), self.onward_from(next)));
            untried >>= 4;
        }
        candidates
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.position.free[self.strategy.board.frame().index(square)] == 1
    }

    /// How often each square of the frame has been entered, row by row.
    pub fn heat(&self) -> &[u32] {
        &self.position.heat[..self.table.len()]
    }

    /// The path, if it is a tour.
    pub fn claim(&self) -> Option<Claim> {
        let Strategy { board, closed, .. } = self.strategy();
        let task = Task { closed: *closed, ..Task::closed(board.clone()) };
        self.is_tour().then(|| super::route::claim(task, &self.path(), "Backtracking"))
    }
}

fn table_of(board: &Board) -> Table {
    let frame = board.frame();
    let rules = board.rules();
    let mask = board.mask(frame);
    let mut table = vec![[mask.len() as u32; 8]; mask.len()];
    for (index, next) in table.iter_mut().enumerate() {
        let from = frame.square(index);
        for direction in Direction::among(rules.directions(from)) {
            let to = rules.step(from, direction);
            if frame.contains(to) && mask[frame.index(to)] {
                next[direction.index()] = frame.index(to) as u32;
            }
        }
    }
    table
}
