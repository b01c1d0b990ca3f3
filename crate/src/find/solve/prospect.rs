//! Whether the start of a tour can be finished, and if not, where it went wrong.

use super::Solving;
use crate::error::Result;
use crate::model::board::Board;
use crate::model::geometry::Square;
use crate::model::request::Request;
use crate::verify::claim::Conclusion;
use crate::words::grouped;
use crate::work::Work;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// The path is a whole tour already.
    Finished,
    /// A verified tour begins with the path, and goes on to `next`.
    Finishable {
        next: Option<Square>,
    },
    /// No tour begins with the path. One begins with its first `last_good` squares, and no more.
    Doomed {
        last_good: usize,
    },
    /// No tour begins with the path, and the search could not tell from where on.
    DoomedSomewhere,
    /// The board has no tour of this kind.
    Hopeless {
        closed: bool,
    },
    Undecided,
}

/// `last` is the square on which the tour must end.
pub async fn prospect(
    board: &Board,
    closed: bool,
    path: &[Square],
    last: Option<Square>,
    work: &Work,
) -> Result<Prospect> {
    match finish(board, closed, path, last, work).await? {
        Conclusion::Found(tour, _) if tour.length() == path.len() as u64 => {
            return Ok(Prospect::Finished);
        }
        Conclusion::Found(tour, _) => {
            // A loop may be numbered against the path.
            let is_backwards = path.len() > 1 && tour.square(2) != Some(path[1]);
            let made = path.len() as u64;
            let number = if is_backwards { tour.length() + 1 - made } else { made + 1 };
            return Ok(Prospect::Finishable { next: tour.square(number) });
        }
        Conclusion::Undecided => return Ok(Prospect::Undecided),
        Conclusion::Proved(_) | Conclusion::Asymmetry(_) | Conclusion::Exhausted => {}
    }
    // Every start of a path that can be finished can be finished too, so halving finds the last.
    let mut untried = 0..path.len();
    while !untried.is_empty() {
        let length = untried.start.midpoint(untried.end - 1);
        match finish(board, closed, &path[..length], last, work).await? {
            Conclusion::Found(..) => untried.start = length + 1,
            Conclusion::Proved(_) | Conclusion::Asymmetry(_) | Conclusion::Exhausted => {
                untried.end = length
            }
            Conclusion::Undecided => return Ok(Prospect::DoomedSomewhere),
        }
    }
    Ok(match untried.start.checked_sub(1) {
        Some(last_good) => Prospect::Doomed { last_good },
        None => Prospect::Hopeless { closed },
    })
}

async fn finish(
    board: &Board,
    closed: bool,
    path: &[Square],
    last: Option<Square>,
    work: &Work,
) -> Result<Conclusion> {
    let request = Request::continuing(board, closed, path, last);
    Ok(Solving::start(&request)?.finish_within(request.effort, work).await?.conclusion)
}

impl Prospect {
    /// Whether it is certain that no tour begins with the path.
    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Doomed { .. } | Self::DoomedSomewhere | Self::Hopeless { .. })
    }

    pub fn last_good(&self) -> Option<usize> {
        if let Self::Doomed { last_good } = *self { Some(last_good) } else { None }
    }

    /// As [`Self::sentence`], for a tour that must end on `last`.
    pub fn sentence_ending_on(
        &self,
        last: Square,
        path: &[Square],
        name: impl Fn(Square) -> String,
        first_number: usize,
    ) -> String {
        match self {
            Self::Hopeless { .. } | Self::Doomed { last_good: 0 } => {
                format!(
                    "No tour that is asked for starts on {} and ends on {}.",
                    name(path[0]),
                    name(last)
                )
            }
            _ => format!(
                "It must end on {}. {}",
                name(last),
                self.sentence(path, &name, first_number)
            ),
        }
    }

    pub fn sentence(
        &self,
        path: &[Square],
        name: impl Fn(Square) -> String,
        first_number: usize,
    ) -> String {
        match *self {
            Self::Finished => "It is a whole tour already.".into(),
            Self::Finishable { .. } => "It can be finished.".into(),
            Self::Doomed { last_good: 0 } => {
                format!("No tour starts on {}.", name(path[0]))
            }
            Self::Doomed { last_good } => format!(
                "It cannot be finished. The last square from which it could was {}, number {}.",
                name(path[last_good - 1]),
                grouped(first_number + last_good - 1)
            ),
            Self::DoomedSomewhere => {
                "It cannot be finished. Where it went wrong is undecided.".into()
            }
            Self::Hopeless { closed: true } => "This board has no closed tour.".into(),
            Self::Hopeless { closed: false } => "This board has no tour at all.".into(),
            Self::Undecided => "Whether it can be finished is undecided.".into(),
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::work::Job;

    fn of(board: &str, path: &str) -> Prospect {
        of_kind(board, false, path)
    }

    fn of_kind(board: &str, closed: bool, path: &str) -> Prospect {
        let board: Board = board.parse().unwrap();
        let square = |name| board.parse_square(name, "path").unwrap();
        let path: Vec<_> = path.split_whitespace().map(square).collect();
        Job::new(async |work| prospect(&board, closed, &path, None, work).await).finish().unwrap()
    }

    #[test]
    fn a_path_is_traced_back_to_the_last_square_from_which_it_could_be_finished() {
        let whole = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1";
        assert_eq!(of("3x4", whole), Prospect::Finished);
        let last = Square::counted(3, 4);
        assert_eq!(of("3x4", &whole[..whole.len() - 3]), Prospect::Finishable { next: Some(last) });
        assert_eq!(of("3x4", "a3 c2 a1 b3 c1"), Prospect::Doomed { last_good: 4 });
        assert_eq!(of("5x5", "b1 c3 e4"), Prospect::Doomed { last_good: 0 });
        assert_eq!(of("4x4", "a1 b3"), Prospect::Hopeless { closed: false });
        assert_eq!(of("4x4", ""), Prospect::Hopeless { closed: false });
    }

    #[test]
    fn a_required_end_can_doom_a_path() {
        let board: Board = "3x4".parse().unwrap();
        let square = |name| board.parse_square(name, "path").unwrap();
        let path = ["a3", "c2", "a1", "b3", "d2", "b1", "c3", "a2"].map(square);
        let ending_on = |last| {
            let last = Some(square(last));
            Job::new(async |work| prospect(&board, false, &path, last, work).await)
                .finish()
                .unwrap()
        };
        assert_eq!(ending_on("d1"), Prospect::Finishable { next: Some(square("c1")) });
        assert!(matches!(ending_on("d3"), Prospect::Doomed { .. }));
    }

    #[test]
    fn a_board_with_only_open_tours_is_not_said_to_have_none() {
        for (board, path) in
            [("5x5", "a5 b3"), ("3x4", "a3"), ("1x1", "a1"), ("torus:1x2", "a1 b1")]
        {
            let sentence = of_kind(board, true, path).sentence(&[], |_| String::new(), 1);
            assert_eq!(sentence, "This board has no closed tour.");
        }
    }

    #[test]
    fn a_loop_goes_on_in_the_direction_of_the_path() {
        let next = |row, column| Prospect::Finishable { next: Some(Square::counted(row, column)) };
        assert_eq!(of_kind("3x3-b2", true, "a1 b3"), next(3, 3));
        assert_eq!(of_kind("3x3-b2", true, "a1 c2"), next(1, 1));
        assert_eq!(of_kind("3x3-b2", true, "a1 b3 c1 a2 c3 b1 a3 c2"), Prospect::Finished);
    }
}
