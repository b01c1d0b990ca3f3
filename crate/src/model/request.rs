//! What a caller asks for, before anything about it has been checked.

use super::aim::Aim;
use super::board::Board;
use super::geometry::{Move, Square};
use super::symmetry::Symmetry;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub board: Board,
    /// If left out, the tour is closed unless it has a `to`.
    pub closed: Option<bool>,
    pub from: Option<Square>,
    pub to: Option<Square>,
    /// Moves that the tour must contain.
    pub moves: Vec<Move>,
    /// Numbers from 1, each with the square that must have it.
    pub numbers: Vec<(u64, Square)>,
    pub symmetry: Option<Symmetry>,
    pub aim: Option<Aim>,
    /// Whether squares may be left out, as few as possible.
    pub longest: bool,
    pub seed: u64,
    /// Whether to search even where there is a construction.
    pub search: bool,
    /// The search's budget, as a multiple of the usual one.
    pub effort: f64,
    /// The moves of a pseudotour for the search to start from.
    pub cover: Vec<Move>,
    /// The code of a tour that an earlier search found for this request.
    pub plan: Option<String>,
}

impl Request {
    /// Any closed tour of the board.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            closed: None,
            from: None,
            to: None,
            moves: Vec::new(),
            numbers: Vec::new(),
            symmetry: None,
            aim: None,
            longest: false,
            seed: 0,
            search: false,
            effort: 1.0,
            cover: Vec::new(),
            plan: None,
        }
    }

    pub fn open(board: Board, from: Option<Square>, to: Option<Square>) -> Self {
        Self { closed: Some(false), from, to, ..Self::new(board) }
    }

    pub fn is_closed(&self) -> bool {
        self.closed.unwrap_or(self.to.is_none())
    }

    /// The request less all that says how to find a tour.
    pub fn which_tours(&self) -> Self {
        Self {
            aim: None,
            longest: false,
            seed: 0,
            search: false,
            effort: 1.0,
            cover: Vec::new(),
            plan: None,
            ..self.clone()
        }
    }

    /// A tour that begins with a path, and has `last` as its last square.
    pub fn continuing(board: &Board, closed: bool, path: &[Square], last: Option<Square>) -> Self {
        let from = path.first().copied();
        let closing = last.zip(from).filter(|_| closed).map(|(last, first)| Move(last, first));
        Self {
            closed: Some(closed),
            moves: path.windows(2).map(|pair| Move(pair[0], pair[1])).chain(closing).collect(),
            ..Self::open(board.clone(), from, last.filter(|_| !closed))
        }
    }
}
