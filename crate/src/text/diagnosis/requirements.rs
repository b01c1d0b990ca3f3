//! What an exercise asks of a tour, beyond being one.

use super::puzzles::MOST_SQUARES;
use super::{FaultKind, Report, Verdict, examine};
use crate::error::Result;
use crate::model::board::{Board, MAX_SIDE};
use crate::model::geometry::{Leaper, Move, Square};
use crate::model::request::Request;
use crate::work::Work;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default)]
pub struct Requirements {
    /// Any tour will do for an open one, as it does when solving.
    pub closed: bool,
    /// If left out, a saved tour may name it. Otherwise it is the knight.
    pub leaper: Option<Leaper>,
    pub from: Option<End>,
    pub to: Option<End>,
}

#[derive(Clone, Debug)]
pub enum End {
    At(Square),
    /// As it was typed, since `a1` is in another row on each board.
    Named(String),
}

impl End {
    fn on(&self, board: &Board, field: &str) -> Result<Square> {
        match self {
            Self::At(square) => board.check_square(*square, field).map(|()| *square),
            Self::Named(name) => board.parse_square(name, field),
        }
    }

    fn name(&self) -> String {
        match self {
            Self::At(square) => format!("{},{}", square.row + 1, square.column + 1),
            Self::Named(name) => name.trim().into(),
        }
    }
}

/// What the requirements ask of a tour that is still to be finished.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Goal {
    pub closed: bool,
    first: Option<Square>,
    pub last: Option<Square>,
}

/// Examines every tour in a text, and holds it to some requirements.
pub async fn mark(
    text: &str,
    board: Option<Board>,
    reading: Option<&str>,
    requirements: &Requirements,
    work: &Work,
) -> Result<Vec<Report>> {
    let largest = Board::rectangle(MAX_SIDE, MAX_SIDE);
    for (field, end) in [("from", &requirements.from), ("to", &requirements.to)] {
        if let Some(end) = end {
            end.on(board.as_ref().unwrap_or(&largest), field)?;
        }
    }
    let mut reports = examine(text, board, requirements.leaper, reading, work).await?;
    for report in &mut reports {
        report.require(requirements);
    }
    Ok(reports)
}

impl Report {
    /// Adds a fault for each requirement that a valid tour misses, or that an unfinished one can
    /// no longer meet. Its verdict stays, unless it was a tour only by a guess.
    pub fn require(&mut self, requirements: &Requirements) {
        if self.is_tour() {
            self.require_of_tour(requirements);
        }
        // Holes would not make it right, so it is likelier to be unfinished.
        if self.is_tour() && self.holes_are_guessed && !self.faults.is_empty() {
            self.take_blanks_for_unvisited();
        }
        if self.is_unfinished_path() || self.clues().is_some() {
            self.require_of_part(requirements);
        }
    }

    pub fn missed_requirement(&self) -> Option<&str> {
        let fault = self.faults.iter().find(|fault| fault.kind == FaultKind::Requirement)?;
        Some(&fault.message)
    }

    /// The request for a tour that has this one's numbers and meets its requirements. `None` unless
    /// it is a puzzle or an unfinished path that still could.
    pub fn finishing(&self) -> Option<Request> {
        if self.missed_requirement().is_some() {
            return None;
        }
        let Goal { closed, first, last } = self.goal;
        let mut request = Request { closed: Some(closed), ..Request::new(self.board.clone()) };
        if let Some(clues) = self.clues() {
            let ends = [(1, first), (self.board.size(), last)];
            let ends = ends.into_iter().filter_map(|(number, end)| Some((number, end?)));
            request.numbers = ends.filter(|end| !clues.contains(end)).collect();
            request.numbers.splice(0..0, clues);
            return Some(request);
        }
        let path: Vec<_> =
            self.is_unfinished_path().then(|| self.steps.iter().map(|step| step.1).collect())?;
        request = Request::continuing(&self.board, closed, &path, last);
        // Moves alone leave a loop free to be numbered against the path.
        if closed && self.board.size() <= MOST_SQUARES {
            request.numbers = (1..).zip(path).collect();
        }
        Some(request)
    }

    fn require_of_part(&mut self, Requirements { closed, from, to, .. }: &Requirements) {
        let on_board = |end: &Option<End>| end.as_ref()?.on(&self.board, "from").ok();
        let start =
            self.steps.first().filter(|step| step.0 == self.first_number).map(|step| step.1);
        let (first, last) = (start.or(on_board(from)), on_board(to));
        let returns = last.is_some() && last == first;
        self.goal = Goal { closed: *closed || returns, first, last: last.filter(|_| !returns) };
        if let (Some(start), Some(from)) = (start, from) {
            self.require_end("start", start, from);
        }
        let Some(to) = to.as_ref().filter(|_| !returns) else { return };
        let last_number = i64::from(self.first_number) + self.board.size() as i64 - 1;
        let visit =
            self.steps.iter().find(|step| Some(step.1) == last && i64::from(step.0) != last_number);
        let message = match (first, last, visit) {
            (_, None, _) => format!("It should end on {}, which is not on its board.", to.name()),
            (.., Some(&(number, square))) => {
                format!("It should end on {}, but that is step {number}.", self.name(square))
            }
            (Some(first), Some(last), _) if *closed && !self.board.allows(Move(first, last)) => {
                format!(
                    "It should be closed and end on {}, but that is not a move from {}.",
                    self.name(last),
                    self.name(first)
                )
            }
            _ => return,
        };
        self.add(FaultKind::Requirement, Vec::from_iter(last), |_| message);
    }

    fn require_of_tour(&mut self, requirements: &Requirements) {
        let (first, last) = (self.steps[0].1, self.steps[self.steps.len() - 1].1);
        if requirements.closed && self.verdict == Verdict::Open {
            self.add(FaultKind::Requirement, vec![first, last], |report| {
                let (first, last) = (report.name(first), report.name(last));
                format!(
                    "It should be closed, but its ends, {first} and {last}, are not a move apart."
                )
            });
        }
        if let Some(end) = &requirements.from {
            self.require_end("start", first, end);
        }
        // A closed tour may be said to end where it began, as it does on its last move.
        if let Some(end) = &requirements.to {
            let returns = self.verdict == Verdict::Closed && end.on(&self.board, "to") == Ok(first);
            self.require_end("end", if returns { first } else { last }, end);
        }
    }

    fn require_end(&mut self, verb: &str, end: Square, required: &End) {
        let wanted = required.on(&self.board, "from").ok();
        if wanted == Some(end) {
            return;
        }
        let squares = [end].into_iter().chain(wanted).collect();
        self.add(FaultKind::Requirement, squares, |report| {
            let off_board = || format!("{}, which is not on its board", required.name());
            let wanted = wanted.map_or_else(off_board, |square| report.name(square));
            format!("It should {verb} on {wanted}, but it {verb}s on {}.", report.name(end))
        });
    }
}
