//! An atlas: the verdict on each board of a family, up to a largest one.

use super::{BASE_BUDGET, Solving, check_effort};
use crate::error::{Error, Result};
use crate::find::crosspatch::Census;
use crate::model::board::{Board, Shape};
use crate::model::geometry::{Rect, Square, at};
use crate::model::request::Request;
use crate::verify::claim::Conclusion;
use crate::work::{Job, Work};
use serde::{Deserialize, Serialize};

const LONGEST_SIDE: i32 = 40;
const LONGEST_PATTERN_SIDE: i32 = 14;
/// The effort that one board gets, as a share of the atlas's.
const SHARE_OF_EFFORT: f64 = 0.1;
/// A batch ends with the first board that takes it past this much work.
const BATCH: u64 = 3_000_000;
/// Building and checking a tour report no work of their own.
const WORK_PER_SQUARE: usize = 100;

/// The verdicts that are not the kind of a proof.
pub const FOUND: &str = "found";
pub const EXHAUSTED: &str = "search";
pub const UNDECIDED: &str = "undecided";

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Closed,
    Open,
    Crosspatch,
}

impl Question {
    pub fn longest_side(self) -> i32 {
        if self == Self::Crosspatch { LONGEST_PATTERN_SIDE } else { LONGEST_SIDE }
    }
}

pub struct Atlas {
    pub largest: Board,
    pub question: Question,
    effort: f64,
    /// The rows and columns of every board, as a square's. Small boards come first.
    pub sizes: Vec<Square>,
    /// For the first so many sizes.
    pub verdicts: Vec<String>,
}

impl Atlas {
    pub fn new(
        largest: Board,
        question: Question,
        effort: f64,
        known: Vec<String>,
    ) -> Result<Self> {
        check_effort(effort)?;
        let least = match *largest.shape() {
            _ if !largest.is_whole() => None,
            Shape::Rectangle { .. } => Some(1),
            Shape::Ring { width, .. } => Some(2 * width + 1),
            Shape::Ell { width, .. } => Some(width + 1),
            _ => None,
        };
        let least = least.ok_or_else(|| {
            Error::bad_board(
                "An atlas is of rectangles, rings or L-boards. Give its largest board, such as \
                 12x12, ring:16x16:2 or L:12x12:3.",
            )
        })?;
        let (rows, columns) = (largest.rows(), largest.columns());
        let most = question.longest_side();
        if rows.max(columns) > most {
            let message = format!("This atlas goes up to sides of {most}. Give a smaller board.");
            return Err(Error::too_large("board", message));
        }
        if question == Question::Crosspatch {
            Census::check_size(&largest)?;
        }
        let all = Rect::new(at(least, least), rows - least + 1, columns - least + 1);
        let with_longer_side =
            |side| all.squares().filter(move |size| size.row.max(size.column) == side);
        let sizes: Vec<_> = (least..=rows.max(columns)).flat_map(with_longer_side).collect();
        let mut verdicts = known;
        verdicts.truncate(sizes.len());
        Ok(Self { largest, question, effort, sizes, verdicts })
    }

    /// The board of the family that has this size.
    pub fn board(&self, Square { row: rows, column: columns }: Square) -> Board {
        let shape = match *self.largest.shape() {
            Shape::Ring { width, .. } => Shape::Ring { rows, columns, width },
            Shape::Ell { width, .. } => Shape::Ell { rows, columns, width },
            _ => Shape::Rectangle { rows, columns },
        };
        Board::new(shape).with_leaper(self.largest.leaper())
    }

    /// Decides some more boards, and gives all the verdicts so far.
    pub fn go_on(mut self) -> Job<'static, Result<Vec<String>>> {
        Job::new(async move |work| {
            while let Some(&size) = self.sizes.get(self.verdicts.len())
                && work.spent() < BATCH
            {
                let board = self.board(size);
                work.spend(WORK_PER_SQUARE * board.size() as usize).await;
                let verdict = self.decide(board, work).await?;
                self.verdicts.push(verdict.into());
            }
            Ok(self.verdicts)
        })
    }

    async fn decide(&self, board: Board, work: &Work) -> Result<&'static str> {
        let effort = SHARE_OF_EFFORT * self.effort;
        if self.question == Question::Crosspatch {
            let mut counting = Job::new(async |work| Census::take(board, work).await);
            return Ok(match counting.take_turn((effort * BASE_BUDGET) as u64, work).await {
                Some(census) if census.has_patterns() => FOUND,
                Some(census) if census.count().is_some() => EXHAUSTED,
                _ => UNDECIDED,
            });
        }
        let request =
            Request { closed: Some(self.question == Question::Closed), ..Request::new(board) };
        Ok(match Solving::start(&request)?.finish_within(effort, work).await?.conclusion {
            Conclusion::Found(..) => FOUND,
            Conclusion::Proved(refutation) => refutation.kind(),
            Conclusion::Asymmetry(_) | Conclusion::Exhausted => EXHAUSTED,
            Conclusion::Undecided => UNDECIDED,
        })
    }

    /// A line for each board that has been tried, row by row.
    pub fn csv(&self) -> String {
        let question = match self.question {
            Question::Closed => "closed tour",
            Question::Open => "open tour",
            Question::Crosspatch => "crosspatch pseudotour",
        };
        // A leaper may go by two numbers with a comma between them.
        let question = format!("{question}{}", self.largest.setting()).replace(',', " ");
        let mut text = String::from("board,rows,columns,question,verdict,reason\r\n");
        for size in self.largest.frame().shifted(at(1, 1)).squares() {
            let (status, reason) = match self.verdict(size) {
                None => continue,
                Some(status @ (FOUND | UNDECIDED)) => (status, ""),
                Some(reason) => ("impossible", reason),
            };
            let (board, Square { row, column }) = (self.board(size), size);
            text += &format!("{board},{row},{column},{question},{status},{reason}\r\n");
        }
        text
    }

    pub fn verdict(&self, size: Square) -> Option<&str> {
        Some(self.verdicts.get(self.sizes.iter().position(|&own| own == size)?)?)
    }
}
