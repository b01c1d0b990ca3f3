//! Confirming that no tour has one given turn or mirror.

use super::Checker;
use crate::model::geometry::{Alternation, Move, Square, Transform};
use crate::model::proof::{Obstacle, Turnabouts};
use crate::verify::proof::confirmed_alternation;

impl Checker<'_> {
    pub(super) fn confirms(&self, turn: Transform, obstacle: &Obstacle) -> bool {
        let (task, board) = (self.task, self.board);
        let image = |square| self.image(turn, square);
        // A quarter-turn slides a loop, so its double does too, and may fix no square either.
        let is_fixed = |square| match self.is_quarter_turn {
            true => image(image(square)) == square,
            false => image(square) == square,
        };
        let turnabouts_of_a_tour = match (self.is_quarter_turn, task.closed) {
            (true, _) => 0,
            (false, true) => 2,
            (false, false) => 1,
        };
        match *obstacle {
            Obstacle::NoImage(square) => self.has(square) && !self.has(image(square)),
            // The other arguments need a tour with at least one move.
            _ if board.size() == 1 => false,
            Obstacle::Idle => board.squares().all(is_fixed),
            Obstacle::FourEnds => self.is_quarter_turn && !task.closed,
            Obstacle::UnlikeEnds => match task.ends[..] {
                [end] => image(end) == end,
                [one, other] => image(one) != other,
                _ => false,
            },
            Obstacle::TooManyFixed(ref squares) => {
                squares.is_sorted_by(|one, next| one < next)
                    && squares.iter().all(|&square| self.has(square) && is_fixed(square))
                    && squares.len() > turnabouts_of_a_tour
            }
            Obstacle::TooFewTurnabouts(ref places) => {
                let must_be_reversed = !task.closed || !places.squares.is_empty();
                must_be_reversed
                    && *places == self.turnabouts(turn)
                    && places.count() < turnabouts_of_a_tour
            }
            Obstacle::Colours { slide, square } => {
                let images = if self.is_quarter_turn { 4 } else { 2 };
                let must_slide = task.closed
                    && (self.is_quarter_turn
                        || self.turnabouts(turn).count() < turnabouts_of_a_tour);
                // A quarter-turn may slide the loop backwards, which takes as many moves.
                must_slide
                    && slide.checked_mul(images) == Some(board.size())
                    && self.has(square)
                    && !self.may_be_apart(square, image(square), slide)
            }
        }
    }

    fn turnabouts(&self, turn: Transform) -> Turnabouts {
        let pairs = || self.board.squares().map(|square| Move(square, self.image(turn, square)));
        Turnabouts {
            squares: pairs().filter(|pair| pair.0 == pair.1).map(|pair| pair.0).collect(),
            moves: pairs().filter(|&pair| pair.0 < pair.1 && self.board.allows(pair)).collect(),
        }
    }

    fn may_be_apart(&self, one: Square, other: Square, moves: u64) -> bool {
        let alternation = confirmed_alternation(self.board);
        let changes_parity = alternation.parity(one) != alternation.parity(other);
        alternation == Alternation::Nothing || changes_parity == (moves % 2 == 1)
    }
}
