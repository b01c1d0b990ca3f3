//! Settling a tour's board, where the text leaves squares blank.

use super::{Report, numbered};
use crate::model::board::{Board, Drawing, Shape};
use crate::model::geometry::{Leaper, Move, Rect};
use crate::text::notation::{Blanks, Content, Reading};
use crate::words::counted;
use serde::{Deserialize, Serialize};

/// No board with fewer squares has a closed tour, so fewer are hardly a finished one.
const FEWEST_SQUARES: usize = 8;

/// Blank squares that could as well be holes as unvisited.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Doubt {
    /// How many there are.
    pub count: usize,
    /// What the verdict takes them for.
    pub read_as: Blanks,
    /// False once the reading that was asked for has settled it.
    pub is_guess: bool,
}

/// Rows and columns that are all holes may have left no trace in a grid.
pub fn fit_to(board: &Board, reading: &mut Reading) {
    let frame = reading.frame;
    if matches!(reading.content, Content::Grid { .. })
        && frame != board.frame()
        && frame.area() <= board.frame().area()
        && let Some(wanted) = Rect::around(board.squares())
        && let Some(found) = Rect::around(reading.content.squares())
    {
        reading.content.transform(|square| square + wanted.corner() - found.corner());
    }
}

/// The reading's frame, with its blanks as holes if they are `said` to be, or else if the tour
/// looks finished. A guess is added to the assumptions.
pub fn board_of(
    reading: &mut Reading,
    said: Option<Blanks>,
    leaper: Leaper,
) -> (Board, Option<Doubt>) {
    let frame = reading.frame;
    let mut mask = vec![false; frame.area() as usize];
    for square in reading.content.squares().filter(|&square| frame.contains(square)) {
        mask[frame.index(square)] = true;
    }
    let count = mask.iter().filter(|&&visited| !visited).count();
    let rectangle = Board::rectangle(frame.rows(), frame.columns()).with_leaper(leaper);
    if count == 0 {
        return (rectangle, None);
    }
    let (could_be_finished, looks_finished) = match &reading.content {
        Content::Grid { cells, zeros_are_blank, .. } => {
            let has_no_gap = cells.last().is_some_and(|last| last.0 as usize <= cells.len());
            (has_no_gap && cells.len() >= FEWEST_SQUARES, !zeros_are_blank)
        }
        Content::Path { squares, .. } => {
            let is_loop = rectangle.allows(Move(squares[0], squares[squares.len() - 1]));
            let lacks_many = 10 * (squares.len() as u64) < 9 * frame.area();
            (squares.len() >= FEWEST_SQUARES, is_loop && lacks_many)
        }
        Content::Moves(_) => (true, true),
    };
    let said = said.filter(|_| could_be_finished);
    let guess = if could_be_finished && looks_finished { Blanks::Holes } else { Blanks::Unvisited };
    let read_as = said.unwrap_or(guess);
    if said.is_none() {
        reading.assumptions.push(owned_up(count, guess));
    }
    let board = match read_as {
        Blanks::Holes if count < mask.len() => {
            Board::new(Shape::Drawn(Drawing::new(frame, mask))).with_leaper(leaper)
        }
        _ => rectangle,
    };
    (board, could_be_finished.then_some(Doubt { count, read_as, is_guess: said.is_none() }))
}

impl Report {
    /// Takes back the guess that a path's blanks are holes.
    pub(super) fn take_blanks_for_unvisited(&mut self) {
        let Some(doubt) = &mut self.doubt else { return };
        doubt.read_as = Blanks::Unvisited;
        let taken_back = owned_up(doubt.count, Blanks::Holes);
        self.assumptions.retain(|assumption| *assumption != taken_back);
        self.assumptions.push(owned_up(doubt.count, Blanks::Unvisited));
        self.board = Board::rectangle(self.board.rows(), self.board.columns())
            .with_leaper(self.board.leaper());
        self.holes_are_guessed = false;
        self.faults.clear();
        numbered::examine(self);
    }
}

fn owned_up(count: usize, guess: Blanks) -> String {
    let (verb, holes) = if count == 1 { ("was", "a hole") } else { ("were", "holes") };
    let (how, other) = match guess {
        Blanks::Holes => (holes, "unvisited"),
        Blanks::Unvisited => ("unvisited", holes),
    };
    let blanks = counted(count, "blank square");
    format!("{blanks} {verb} read as {how}, not {other}. Give the board to settle it.")
}
