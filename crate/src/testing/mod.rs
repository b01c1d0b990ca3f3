//! Helpers shared by the native tests.

mod brute_force;
mod contact_sheet;
mod symmetries;
mod tasks;

pub use brute_force::{brute_force, is_move, moves_along};
pub use contact_sheet::contact_sheet;
pub use symmetries::{maps_of, symmetric_tours};
pub use tasks::{
    random_board, random_sparse_board, random_symmetric_task, random_task, random_task_on,
    request_for,
};

use crate::find::solve::Solving;
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Rect, Square};
use crate::model::request::Request;
use crate::verify::claim::{Conclusion, Decision};
use crate::verify::tour::{SequenceCheck, Tour};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2006), failure_persistence: None, ..Config::default() }
}

pub fn closed(board: impl ToString) -> Request {
    Request::new(board.to_string().parse().unwrap())
}

pub fn open(board: impl ToString, from: Option<Square>, to: Option<Square>) -> Request {
    Request::open(closed(board).board, from, to)
}

pub fn text(square: Square) -> String {
    format!("{},{}", square.row + 1, square.column + 1)
}

pub fn drawn(frame: Rect, has: impl FnMut(Square) -> bool) -> Board {
    Board::new(Shape::Drawn(Drawing::new(frame, frame.squares().map(has).collect())))
}

pub fn solve(request: &Request, effort: f64) -> crate::error::Result<Decision> {
    Solving::start(request)?.finish(effort)
}

pub fn answer(request: &Request) -> Decision {
    solve(request, 1.0).unwrap_or_else(|error| panic!("{request:?}: {error}"))
}

/// Whether there is a tour. Fails if the answer is "undecided".
pub fn has_tour(request: &Request) -> bool {
    match answer(request).conclusion {
        Conclusion::Found(..) => true,
        Conclusion::Proved(_) | Conclusion::Asymmetry(_) | Conclusion::Exhausted => false,
        Conclusion::Undecided => panic!("{request:?} is undecided"),
    }
}

pub fn tour(request: &Request) -> Tour {
    match answer(request).conclusion {
        Conclusion::Found(tour, _) => std::sync::Arc::into_inner(tour).unwrap(),
        _ => panic!("no tour for {request:?}"),
    }
}

/// Checks the numbering square by square, and that numbers and squares are inverse to each other.
pub fn assert_numbering(tour: &Tour) {
    let mut check = SequenceCheck::new(tour.board());
    for (number, square) in (1..).zip(tour.batches(1, tour.length()).flatten()) {
        check.visit(&[square]);
        assert_eq!(
            (tour.square(number), tour.number(square)),
            (Some(square), Some(number)),
            "{}",
            tour.board()
        );
    }
    let ends_meet = check.finish().unwrap_or_else(|faults| panic!("{}: {faults:?}", tour.board()));
    assert!(ends_meet || !tour.is_closed());
}

/// Each drawn board of the reference data as a request, and whether it has a tour.
pub fn reference_requests() -> impl Iterator<Item = (Request, bool)> {
    fixture(include_str!("../../../tests/fixtures/boards.tsv")).map(|row| {
        let board: Board = row[5].parse().unwrap();
        let end = |text: &str| (text != "-").then(|| board.parse_square(text, "from").unwrap());
        let request = Request {
            closed: Some(row[1] == "closed"),
            from: end(row[2]),
            to: end(row[3]),
            ..Request::new(board)
        };
        (request, row[4] == "found")
    })
}

/// The rows of a tab-separated fixture, without its header.
pub fn fixture(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}
