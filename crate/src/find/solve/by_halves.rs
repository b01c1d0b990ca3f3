//! A task as the counter by halves sees it, and what that counter's results mean on the board.

use crate::error::{Error, Result};
use crate::find::halves::{Counter, Degrees, Edge, Network, Overrun, image_of};
use crate::find::search::State;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Square, Transform};
use crate::words::grouped;
use crate::work::Work;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::cell::Cell;

/// The work that a count may take, for each byte of memory that it is allowed.
const WORK_FOR_A_BYTE: f64 = 2.5;
/// A smaller count leaves too little memory behind to be worth giving back.
const LARGE_COUNT_BYTES: f64 = 30e6;

thread_local! {
    static HAS_MADE_LARGE_COUNT: Cell<bool> = const { Cell::new(false) };
}

/// WebAssembly's memory never shrinks, so after such a count the shell starts the core afresh.
pub fn has_made_large_count() -> bool {
    HAS_MADE_LARGE_COUNT.get()
}

pub struct Halves {
    counter: Counter,
    board: Board,
    squares: Vec<Square>,
    memory: u64,
}

impl Halves {
    /// `None` if the count is forecast to need more bytes than `memory`, or more work than goes with them.
    pub fn plan(board: &Board, state: &State, memory: u64) -> Option<Self> {
        let squares: Vec<_> = board.squares().collect();
        let counter = Counter::new(&network(board, &squares, state), memory)?;
        let is_in_reach = counter.forecast.work() <= WORK_FOR_A_BYTE * memory as f64;
        is_in_reach.then(|| Self { counter, board: board.clone(), squares, memory })
    }

    pub fn forecast_work(&self) -> f64 {
        self.counter.forecast.work()
    }

    /// `on_class` is as for [`Counter::count`].
    pub async fn count(
        &self,
        on_class: impl FnMut(Degrees, &BigUint),
        work: &Work,
    ) -> Result<BigUint> {
        if self.counter.forecast.bytes > LARGE_COUNT_BYTES {
            HAS_MADE_LARGE_COUNT.set(true);
        }
        self.counter.count(on_class, work).await.map_err(|overrun| self.explained(overrun))
    }

    /// One of the `tours` of a class, by its index among them.
    pub async fn pick(
        &self,
        class: Degrees,
        tours: &BigUint,
        index: &BigUint,
        work: &Work,
    ) -> Result<Links> {
        let edges = self.counter.pick(class, tours, index, work).await;
        let edges = edges.map_err(|overrun| self.explained(overrun))?;
        let as_move =
            |[from, to]: [usize; 2]| Some(Move(*self.squares.get(from)?, *self.squares.get(to)?));
        let moves = edges.into_iter().filter_map(as_move);
        Ok(Links::from_moves(self.board.rules(), self.board.frame(), moves))
    }

    fn explained(&self, overrun: Overrun) -> Error {
        let megabytes = |bytes: f64| grouped((bytes / 1e6).ceil());
        let message = match overrun {
            Overrun::Device => format!(
                "This device has too little free memory for this count, which takes about {} MB. \
                 Close some tabs or programs, or count a smaller board.",
                megabytes(self.counter.forecast.bytes)
            ),
            Overrun::Allowance => format!(
                "This count needs more than the {} MB of memory that it may take. Count a smaller board.",
                megabytes(self.memory as f64)
            ),
            Overrun::Frontier => "This board is too wide for its tours to be counted.".into(),
        };
        Error::too_large("board", message)
    }
}

/// The moves that are left once the forced ones have been followed up.
fn network(board: &Board, squares: &[Square], state: &State) -> Network {
    let graph = state.graph();
    let numbers: FxHashMap<Square, usize> = squares.iter().copied().zip(0..).collect();
    let outside = squares.len();
    let mut edges = Vec::new();
    for (number, &square) in squares.iter().enumerate() {
        for (edge, target) in graph.live_edges(graph.cell(square)) {
            let other =
                if graph.is_square(target) { numbers[&graph.square(target)] } else { outside };
            let is_required = !graph.is_free(edge);
            edges.extend((number < other).then_some(Edge { ends: [number, other], is_required }));
        }
    }
    let required: FxHashMap<_, _> =
        edges.iter().map(|edge| (edge.ends, edge.is_required)).collect();
    let as_map = |symmetry: &Transform| -> Vec<usize> {
        squares.iter().map(|&square| numbers[&board.rules().image(*symmetry, square)]).collect()
    };
    let mut symmetries: Vec<_> = board.symmetries_of_frame()[1..].iter().map(as_map).collect();
    symmetries.retain(|map| {
        edges.iter().all(|edge| required.get(&image_of(edge.ends, map)) == Some(&edge.is_required))
    });
    let sign =
        |&square: &Square| i32::from(graph.is_bipartite()) * (1 - 2 * graph.parity(square) as i32);
    Network {
        positions: squares.iter().map(|&square| position(board, square)).collect(),
        is_open: edges.iter().any(|edge| edge.ends[1] == outside),
        edges,
        signs: squares.iter().map(sign).collect(),
        symmetries,
    }
}

/// Lines that wrap round are taken in pairs, from both sides of the seam, so that no move passes many.
fn position(board: &Board, Square { row, column }: Square) -> [(i32, i32); 2] {
    let folded = |line: i32, lines: i32, along: i32, wraps: bool| match wraps && 2 * line >= lines {
        true => (lines - 1 - line, 2 * along + 1),
        false => (line, 2 * along),
    };
    let [wraps_rows, wraps_columns] = board.wraps();
    [
        folded(row, board.rows(), column, wraps_rows),
        folded(column, board.columns(), row, wraps_columns),
    ]
}
