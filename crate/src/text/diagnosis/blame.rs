//! A cell or a step that holds something else, which is one fault and not the many that follow from it.

use super::{Fault, FaultKind, MOST_FAULTS, Report, Verdict};
use crate::model::geometry::{Move, Square};
use crate::text::notation::{BadCell, BadStep};
use crate::words::quoted;

/// The squares of a list with their numbers. Each bad step keeps a number for itself.
pub fn numbered_round(squares: Vec<Square>, first: i32, bad: &[BadStep]) -> Vec<(i32, Square)> {
    let number =
        |place: usize| first + (place + bad.partition_point(|step| step.place <= place)) as i32;
    squares.into_iter().enumerate().map(|(place, square)| (number(place), square)).collect()
}

impl Report {
    /// The rest of the grid has been examined as if the bad cell held its number.
    pub(super) fn blame_cell(&mut self, BadCell { square, text, number }: &BadCell) {
        let name = self.name(*square);
        let is_only_fault = self.faults.is_empty();
        let message = match is_only_fault {
            true => format!("{name} holds {} in place of {number}.", quoted(text)),
            false => format!("{name} holds {}, which is no step of the tour.", quoted(text)),
        };
        self.mend = is_only_fault.then(|| (format!("{name} should be {number}"), vec![*square]));
        self.faults.insert(0, Fault { kind: FaultKind::BadCell, message, squares: vec![*square] });
        self.verdict = Verdict::Invalid;
    }

    /// The rest of the list has been examined as if the numbers of the bad steps were missing.
    pub(super) fn blame_steps(&mut self, bad: &[BadStep]) {
        self.faults.retain(|fault| fault.kind != FaultKind::MissingNumber);
        let beside = |step: &BadStep| {
            let steps = self.steps.iter().take(step.place + 1).skip(step.place.saturating_sub(1));
            steps.map(|step| step.1).collect::<Vec<_>>()
        };
        let missing = match (bad, &self.faults[..]) {
            ([step], [Fault { kind: FaultKind::UnvisitedSquare, squares, .. }]) => {
                let fits = |&other: &Square| self.board.allows(Move(squares[0], other));
                (squares.len() == 1 && beside(step).iter().all(fits)).then(|| squares[0])
            }
            _ => None,
        };
        let number = |earlier: usize| self.first_number + (bad[earlier].place + earlier) as i32;
        let fault = |(earlier, step): (usize, &BadStep)| {
            let holds = format!("Step {} holds {}", number(earlier), quoted(&step.text));
            let (message, squares) = match missing {
                Some(square) => {
                    (format!("{holds} in place of {}.", self.name(square)), vec![square])
                }
                None => (format!("{holds}, which is no square."), beside(step)),
            };
            Fault { kind: FaultKind::BadCell, message, squares }
        };
        let room = MOST_FAULTS.saturating_sub(self.faults.len());
        let faults: Vec<_> = bad.iter().enumerate().take(room).map(fault).collect();
        let mend = missing.map(|square| {
            (format!("step {} should be {}", number(0), self.name(square)), vec![square])
        });
        // A mend accounts for the unvisited square too.
        self.faults.splice(..usize::from(mend.is_some()), faults);
        self.mend = mend;
        self.verdict = Verdict::Invalid;
    }
}
