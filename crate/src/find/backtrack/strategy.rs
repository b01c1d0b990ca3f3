//! What a reader chooses about a search.

use super::score::Score;
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Direction, Square};
use crate::model::task::Task;
use crate::words::grouped;
use serde::{Deserialize, Serialize};

const LARGEST_FRAME: u64 = 1_000_000;
pub const USUAL_LIMIT: u64 = 100_000_000;
/// A square's count of entries must fit 32 bits.
const HIGHEST_LIMIT: u64 = 4_000_000_000;
/// The textbooks' order, as indices of directions: anticlockwise from two down and one right.
const USUAL_ORDER: [u8; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

/// Which of the free squares a search tries first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rule {
    /// It prefers none, so they all tie.
    None,
    /// The one with the fewest onward moves.
    Warnsdorff,
}

/// Which square a search tries first, of those that its rule likes equally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ties {
    /// The one that comes first in the order of moves.
    Order,
    /// Any, as the seed decides.
    Random,
    /// The one farthest from the centre, and then by the order.
    Outward,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strategy {
    pub board: Board,
    pub closed: bool,
    /// The board's first square, if it is left out.
    pub from: Option<Square>,
    pub rule: Rule,
    /// A formula that stands in for the rule. The square with the lowest score is tried first.
    pub score: Option<String>,
    pub ties: Ties,
    pub seed: u64,
    pub undo: bool,
    /// How many squares may be entered.
    pub limit: Option<u64>,
    /// The order of the moves, as rows down and columns to the right.
    pub directions: Option<Vec<Square>>,
}

impl Strategy {
    /// Plain backtracking for an open tour.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            closed: false,
            from: None,
            rule: Rule::None,
            score: None,
            ties: Ties::Order,
            seed: 0,
            undo: true,
            limit: None,
            directions: None,
        }
    }

    pub fn check(&self) -> Result<()> {
        self.check_frame(LARGEST_FRAME, "Backtracking is run")?;
        self.board.check_square(self.start(), "from")?;
        self.check_limit(HIGHEST_LIMIT)?;
        self.score.as_deref().map(Score::read).transpose()?;
        if self.score.is_some() && self.rule != Rule::None {
            let message = "A “score” stands in for the rule, so leave out one or the other.";
            return Err(Error::bad_option("score", message));
        }
        if self.directions.is_some() && self.given_order().is_none() {
            let moves: Vec<_> = (self.offsets(USUAL_ORDER).iter())
                .map(|step| format!("{},{}", step.row, step.column))
                .collect();
            let message = format!(
                "“directions” must have each of the {}’s {} moves once, in any order: {}.",
                self.board.leaper().name(),
                if moves.len() == 8 { "eight" } else { "four" },
                moves.join(" ")
            );
            return Err(Error::bad_option("directions", message));
        }
        Ok(())
    }

    /// `what` opens the refusal's sentence.
    pub fn check_frame(&self, largest: u64, what: &str) -> Result<()> {
        let area = self.board.frame().area();
        if area <= largest {
            return Ok(());
        }
        let [largest, area] = [largest, area].map(grouped);
        let message = format!(
            "{what} on up to {largest} squares and holes, and this board has {area}. Use a smaller one."
        );
        Err(Error::too_large("board", message))
    }

    pub fn check_limit(&self, highest: u64) -> Result<()> {
        if self.limit.is_none_or(|limit| (1..=highest).contains(&limit)) {
            return Ok(());
        }
        let message = format!("“limit” must be from 1 to {} here.", grouped(highest));
        Err(Error::bad_option("limit", message))
    }

    /// What a caption calls its rule, if it has one.
    pub fn name_of_rule(&self) -> Option<&'static str> {
        let is_warnsdorffs = self.rule == Rule::Warnsdorff;
        self.score.as_ref().map(|_| "your rule").or(is_warnsdorffs.then_some("Warnsdorff’s rule"))
    }

    pub fn start(&self) -> Square {
        self.from.or_else(|| self.board.first_square()).unwrap_or_default()
    }

    /// The tours that the search could end on.
    pub fn task(&self) -> Task {
        let board = self.board.clone();
        if self.closed { Task::closed(board) } else { Task::open(board, [self.start()]) }
    }

    pub fn limit(&self) -> u64 {
        self.limit.unwrap_or(USUAL_LIMIT)
    }

    /// The indices of the directions, as they are tried.
    pub fn order(&self) -> [u8; 8] {
        self.given_order().unwrap_or(USUAL_ORDER)
    }

    pub fn offsets(&self, order: [u8; 8]) -> Vec<Square> {
        let leaper = self.board.leaper();
        let directions =
            order.iter().filter_map(|index| Direction::lowest(1 << index & leaper.directions()));
        directions.map(|direction| leaper.offset(direction)).collect()
    }

    /// The directions that the piece lacks come last, and lead nowhere.
    fn given_order(&self) -> Option<[u8; 8]> {
        let leaper = self.board.leaper();
        let given = self.directions.as_ref()?.iter().map(|&offset| leaper.direction(offset));
        let all = given.chain(Direction::among(!leaper.directions()).map(Some));
        let order: [Direction; 8] = all.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let seen = order.iter().fold(0, |bits, direction| bits | direction.bit());
        (seen == u8::MAX).then(|| order.map(|direction| direction.index() as u8))
    }
}
