//! The search itself, with its recursion as a stack, so that it can stop after any step.

use super::score::{Measure, Score};
use super::{Rule, Strategy, Ties};
use crate::find::search::Random;
use crate::model::board::Board;
use crate::model::geometry::{Direction, Move, Square};
use crate::model::task::Task;
use crate::text::log::Script;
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
    score: Option<Arc<Score>>,
    /// With this it makes no choices of its own.
    script: Option<Arc<Script>>,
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
            score: strategy.score.as_deref().and_then(|text| Score::read(text).ok()).map(Arc::new),
            script: None,
            size: strategy.board.size() as usize,
            strategy: Arc::new(strategy),
            table,
            position,
        };
        searcher.enter(start as u32, false);
        searcher
    }

    /// The script must start on the strategy's own start.
    pub fn following(self, script: Option<Arc<Script>>) -> Self {
        Self { script, ..self }
    }

    pub fn script(&self) -> Option<&Script> {
        self.script.as_deref()
    }

    fn follow_to(&mut self, script: &Script, step: u64) {
        let last = (step as usize).min(script.steps.len() - 1);
        for &entry in script.steps.get(self.step() as usize + 1..=last).unwrap_or_default() {
            let Some(square) = entry else {
                self.undo();
                continue;
            };
            let Level { square: here, untried } = self.top();
            let all = (0..8).map(|place| untried >> (4 * place) & 15);
            let is_left =
                |own: &u32| *own != 0 && self.table[here as usize][*own as usize & 7] != square;
            let left = all.rev().filter(is_left).fold(0, |left, own| left << 4 | own);
            self.position.stack.last_mut().into_iter().for_each(|level| level.untried = left);
            self.enter(square, true);
        }
    }

    /// The path must have more than its start.
    pub(super) fn undo(&mut self) {
        let position = &mut self.position;
        position.undone = position.stack.pop().map(|level| level.square);
        position.undone.into_iter().for_each(|square| position.free[square as usize] = 1);
    }

    /// Goes on to a later step, or to the end.
    pub fn run_to(&mut self, step: u64) {
        if let Some(script) = self.script.clone() {
            return self.follow_to(&script, step.min(u32::MAX.into()));
        }
        let Strategy { rule, ties, undo, .. } = *self.strategy;
        let is_plain = rule == Rule::None && ties == Ties::Order && self.score.is_none();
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
                self.undo();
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
        let mut scores = [0.0; 8];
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
            if let Some(score) = &self.score {
                scores[count] = score.of(|own| self.measure(own, next, self.depth() + 2));
            }
            count += 1;
            candidates >>= 4;
        }
        if rule == Rule::Warnsdorff || self.score.is_some() {
            self.position.visits += count as u64;
        }
        // How many score lower takes the place of the onward moves.
        for (rank, own) in ranks.iter_mut().zip(&scores[..count]).filter(|_| self.score.is_some()) {
            *rank |= (scores[..count].iter().filter(|&other| other < own).count() as u64) << 56;
        }
        ranks[..count].sort_unstable();
        ranks[..count].iter().rev().fold(0, |untried, rank| untried << 4 | (rank & 15) as u32)
    }

    fn onward_from(&self, square: u32) -> u64 {
        let is_free = |&next: &u32| u64::from(self.position.free[next as usize]);
        self.table[square as usize].iter().map(is_free).sum()
    }

    /// Of a free square that would get the number `depth`.
    fn measure(&self, measure: Measure, index: u32, depth: usize) -> f64 {
        let frame = || self.strategy.board.frame();
        let neighbours = || self.table[index as usize].into_iter();
        match measure {
            Measure::Onward => self.onward_from(index) as f64,
            // Each of them would lose its move back to this square.
            Measure::Ahead => {
                let free = neighbours().filter(|&next| self.position.free[next as usize] == 1);
                free.map(|next| self.onward_from(next) - 1).sum::<u64>() as f64
            }
            Measure::Degree => {
                neighbours().filter(|&next| (next as usize) < self.table.len()).count() as f64
            }
            Measure::Centre => (self.remoteness(index) as f64).sqrt() / 2.0,
            Measure::Edge => {
                let (square, last) = (self.square(index), frame().last());
                f64::from(
                    square
                        .row
                        .min(square.column)
                        .min(last.row - square.row)
                        .min(last.column - square.column),
                )
            }
            Measure::Row => f64::from(self.square(index).row + 1),
            Measure::Column => f64::from(self.square(index).column + 1),
            Measure::Depth => depth as f64,
            Measure::Rows => f64::from(frame().rows()),
            Measure::Columns => f64::from(frame().columns()),
        }
    }

    /// That of a square which could be entered next, if the strategy has a formula.
    pub fn score(&self, square: Square) -> Option<f64> {
        let index = self.strategy.board.frame().index(square) as u32;
        Some(self.score.as_ref()?.of(|own| self.measure(own, index, self.depth() + 1)))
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

    pub fn is_tour(&self) -> bool {
        let home = self.position.stack[0].square;
        let closes = self.size > 2 && self.table[self.top().square as usize].contains(&home);
        self.depth() == self.size && (closes || !self.strategy.closed)
    }

    /// `None` while there is a next step.
    pub fn status(&self) -> Option<RunStatus> {
        if let Some(script) = &self.script {
            let is_found = self.is_tour() && script.fault.is_none();
            let is_over = self.step() + 1 == script.steps.len() as u64;
            is_over.then_some(if is_found { RunStatus::Found } else { RunStatus::Stopped })
        } else if self.is_tour() {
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
        let next = self.scripted_entry();
        candidates.sort_by_key(|candidate| Some(candidate.0) != next);
        candidates
    }

    /// The square that the script enters next, if that is what it does.
    pub fn scripted_entry(&self) -> Option<Square> {
        Some(self.square((*self.script()?.steps.get(self.step() as usize + 1)?)?))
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
