use super::{Answer, Board, Square, Tour, inner, outer};
use crate::error::Result;
use crate::find::backtrack::{self as search, Rule, RunStatus, Strategy, Ties};
use crate::model::geometry::{Leaper, at};

/// Depth-first search as it is taught. Unless it is told otherwise, it looks for an open tour from
/// the board's first square, tries the moves in a fixed order, and undoes dead ends.
///
/// ```
/// use knightweave::{Backtracking, Rule, RunStatus};
///
/// let plain = Backtracking::on(&"5x5".parse()?);
/// let run = plain.run()?;
/// assert_eq!((run.status, run.entered), (RunStatus::Found, 8_840));
/// assert_eq!(plain.rule(Rule::Warnsdorff).run()?.entered, 25);
/// # Ok::<(), knightweave::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Backtracking(Strategy);

/// How a [`Backtracking`] went.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub status: RunStatus,
    /// How often a square was entered, the start included.
    pub entered: u64,
    /// The tour that it found, verified.
    pub tour: Option<Tour>,
    /// The squares of the path where it ended, whatever its status.
    pub path: Vec<Square>,
}

impl Backtracking {
    /// Plain backtracking on a board.
    pub fn on(board: &Board) -> Self {
        Self(Strategy::new(board.0.clone()))
    }

    /// Searches for another piece than the knight.
    pub fn leaper(self, leaper: Leaper) -> Self {
        Self(Strategy { board: self.0.board.with_leaper(leaper), ..self.0 })
    }

    /// Accepts only a closed tour.
    pub fn closed(self) -> Self {
        Self(Strategy { closed: true, ..self.0 })
    }

    /// Starts on this square.
    pub fn starting_on(self, square: Square) -> Self {
        Self(Strategy { from: Some(inner(square)), ..self.0 })
    }

    /// Gives the order of the piece's eight moves, as rows down and columns to the right.
    pub fn directions(self, steps: [(i32, i32); 8]) -> Self {
        let directions = steps.map(|(rows, columns)| at(rows, columns)).into();
        Self(Strategy { directions: Some(directions), ..self.0 })
    }

    /// Chooses the square to try first by a rule.
    pub fn rule(self, rule: Rule) -> Self {
        Self(Strategy { rule, ..self.0 })
    }

    /// Tries first the square to which a formula, such as `onward - centre / 100`, gives the lowest score.
    pub fn score(self, formula: impl Into<String>) -> Self {
        Self(Strategy { score: Some(formula.into()), ..self.0 })
    }

    /// Breaks the rule's ties in this way.
    pub fn ties(self, ties: Ties) -> Self {
        Self(Strategy { ties, ..self.0 })
    }

    /// Sets the seed of [`Ties::Random`].
    pub fn seed(self, seed: u64) -> Self {
        Self(Strategy { seed, ..self.0 })
    }

    /// Stops at the first dead end.
    pub fn without_undo(self) -> Self {
        Self(Strategy { undo: false, ..self.0 })
    }

    /// Enters at most this many squares, and not the usual 100,000,000.
    pub fn limit(self, limit: u64) -> Self {
        Self(Strategy { limit: Some(limit), ..self.0 })
    }

    /// Runs the search to its end.
    ///
    /// # Errors
    ///
    /// If the choices do not fit the board, or the board is too large.
    pub fn run(&self) -> Result<Run> {
        let outcome = search::backtrack(self.0.clone(), None)?.finish();
        let tour = outcome.claim.map(Answer::tour_of).transpose()?;
        let path = outcome.path.into_iter().map(outer).collect();
        Ok(Run { status: outcome.status, entered: outcome.entered, tour, path })
    }
}
