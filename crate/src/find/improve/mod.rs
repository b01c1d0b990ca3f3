//! Making a tour better by an aim, one window of squares at a time.
//!
//! Each window is annealed with the rest of the tour held still, and takes the best single loop that
//! it met. A tour soon settles into a pattern that no window can leave, so a run that has stopped
//! gaining gives way to a new one from the start. The best tour of all the runs is kept. So there is a
//! whole tour at every moment, it never gets worse, and more effort goes on from where less stopped.

mod annealer;
mod history;
mod lines;
mod meetings;
mod placement;
mod published;
mod window;
mod wiring;

pub use history::History;
pub use lines::{has_room_for_lines, with_straight_lines};
pub use meetings::Meetings;
pub use published::published;

use super::search::Random;
use crate::model::aim::Aim;
use crate::model::geometry::Links;
use crate::model::symmetry::Fold;
use crate::model::task::Task;
use crate::work::Work;
use annealer::{Acceptance, Annealer};
use placement::WindowPlacer;
use std::cell::RefCell;
use std::convert::Infallible;
use window::{Setting, pair};
use wiring::{Cell, Wiring};

/// A board with up to this many vertices is one window. On a larger one, a window has about so many.
const LARGEST_WHOLE: u64 = 450;
const WINDOW_SIZE: i32 = 160;
/// The work that a window gets for each vertex: in the first pass, and at most. Each pass doubles it.
const FIRST_LENGTH: usize = 500;
const LONGEST: usize = 24_000;
/// A run ends after this many of the longest passes in a row have gained nothing.
const PATIENCE: usize = 2;
/// This many windows share one walk round the whole tour.
const BATCH: usize = 16;
/// The work between two changes of temperature, at most.
const STAGE: usize = 20_000;
const FEWEST_STAGES: usize = 16;
/// How far a try may rise above what it could be accepted at.
const SLACK: i32 = 2;
/// What setting up a window costs for each of its vertices.
const SETTING_UP: usize = 150;

/// How an aim is annealed. The figures were tuned on squares from 8×8 to 1000×1000.
struct Schedule {
    /// The odds of a rise by one, at the start and at the end of a window.
    odds: [f32; 2],
    loop_price: i32,
}

impl Schedule {
    fn of(aim: Aim) -> Self {
        match aim {
            Aim::FewestTurns | Aim::MostCrosses => Self { odds: [0.08, 0.01], loop_price: 1 },
            Aim::FewestCrossings => Self { odds: [0.35, 0.1], loop_price: 2 },
        }
    }

    /// With a symmetry every cost comes once for each image.
    fn acceptance(&self, progress: f32, images: usize) -> Acceptance {
        let [hot, cold] = self.odds;
        let mut odds = hot + (cold - hot) * progress;
        for _ in 0..images.ilog2() {
            odds = odds.sqrt();
        }
        let images = images as i32;
        Acceptance { odds, loop_price: self.loop_price * images, slack: SLACK * images }
    }
}

struct Improver<'a> {
    setting: Setting<'a>,
    wiring: Wiring,
    aim: Aim,
    random: Random,
    history: &'a RefCell<History>,
}

/// Improves `history`'s tour, which is `start`, for as long as the caller lets it.
pub async fn improve(
    task: &Task,
    aim: Aim,
    fold: Option<Fold>,
    start: &Links,
    history: &RefCell<History>,
    random: Random,
    work: &Work,
) -> Infallible {
    let board = &task.board;
    let wiring = Wiring::new(start);
    let moves = task.moves.iter().map(|leap| pair(wiring.cell(leap.0), wiring.cell(leap.1)));
    let ends = task.ends.iter().map(|&end| pair(wiring.cell(end), wiring.gap()));
    let setting = Setting {
        board,
        fold,
        meetings: Meetings::new(aim, board.rules()),
        pinned: moves.chain(ends).collect(),
        places: vec![None; wiring.gap() as usize + 1],
    };
    let mut improver = Improver { setting, wiring, aim, random, history };
    loop {
        improver.run(work).await;
        improver.wiring = Wiring::new(start);
        history.borrow_mut().restart();
        work.spend(board.size() as usize).await;
    }
}

impl Improver<'_> {
    /// Makes longer and longer passes, until they stop gaining.
    async fn run(&mut self, work: &Work) {
        let mut length = FIRST_LENGTH;
        let mut idle_passes = 0;
        while idle_passes < PATIENCE {
            let before = self.history.borrow().working_measure();
            self.pass(length, work).await;
            let is_idle = length == LONGEST && self.history.borrow().working_measure() == before;
            idle_passes = if is_idle { idle_passes + 1 } else { 0 };
            length = LONGEST.min(2 * length);
        }
    }

    /// Goes over the board once.
    async fn pass(&mut self, length: usize, work: &Work) {
        let Setting { board, fold, .. } = self.setting;
        let images = fold.map_or(1, |fold| fold.order as u64);
        if board.size() <= LARGEST_WHOLE * images {
            let whole = board.squares().map(|square| self.wiring.cell(square)).collect();
            return self.work_on(vec![whole], length, work).await;
        }
        let mut placer = WindowPlacer::new(board, self.aim, WINDOW_SIZE);
        loop {
            let windows = std::iter::from_fn(|| placer.next(&self.wiring, &mut self.random));
            let batch: Vec<_> = windows.take(BATCH).collect();
            let is_last = batch.len() < BATCH;
            self.work_on(batch, length, work).await;
            if is_last {
                return;
            }
        }
    }

    /// Gives each window `length` units of work for each of its vertices.
    async fn work_on(&mut self, mut windows: Vec<Vec<Cell>>, length: usize, work: &Work) {
        let gap = self.wiring.gap();
        let ends = self.wiring.partners(gap);
        for cells in &mut windows {
            let mut images = cells.iter().flat_map(|&cell| self.setting.orbit(&self.wiring, cell));
            if images.any(|cell| ends.contains(&cell)) {
                cells.push(gap);
            }
        }
        let all = windows.iter().flatten().flat_map(|&cell| self.setting.orbit(&self.wiring, cell));
        let all: Vec<_> = all.collect();
        self.wiring.pass_over_all_but(&all);
        work.spend(gap as usize).await;
        for cells in windows {
            self.anneal(&cells, length, work).await;
        }
    }

    async fn anneal(&mut self, cells: &[Cell], length: usize, work: &Work) {
        let (mut window, problem) = self.setting.open(&self.wiring, cells);
        work.spend(SETTING_UP * problem.vertices).await;
        if problem.vertices < 4 {
            return;
        }
        let effort = length * problem.vertices;
        let stages = (effort / STAGE).max(FEWEST_STAGES);
        let images = self.setting.fold.map_or(1, |fold| fold.order);
        let schedule = Schedule::of(self.aim);
        let before = self.history.borrow().working_measure();
        let sign = if self.aim == Aim::MostCrosses { -1 } else { 1 };
        let mut annealer = Annealer::new(problem);
        for stage in 0..stages {
            let acceptance = schedule.acceptance(stage as f32 / stages as f32, images);
            for record in annealer.run(acceptance, effort / stages, &mut self.random) {
                let changed = window.adopt(record.is_taken, &mut self.wiring);
                let measure = before.saturating_add_signed(i64::from(sign * record.cost));
                self.history.borrow_mut().note(&changed, measure);
            }
            work.spend(effort / stages).await;
        }
    }
}
