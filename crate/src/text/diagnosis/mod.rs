//! What is wrong with a tour that someone else wrote, in their own numbering.

mod blame;
mod blanks;
mod features;
mod logs;
mod mend;
mod moves;
mod numbered;
mod puzzles;
mod requirements;

pub use blanks::Doubt;
pub use features::Features;
pub use requirements::{End, Goal, Requirements, mark};

use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Square};
use crate::text::log;
use crate::text::notation::{self, Blanks, Choice, Content, MAX_FRAME, Naming, Place, Reading};
use crate::words::{counted, grouped};
use crate::work::Work;
use serde::{Deserialize, Serialize};

/// The frames of all the tours in one text. A short list may span a great one.
const MAX_FRAMES: u64 = 2 * MAX_FRAME;
/// Faults past this many are counted, not listed.
const MOST_FAULTS: usize = 1_000;

/// What a supposed tour turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// A tour whose ends are a move apart.
    Closed,
    /// Any other tour.
    Open,
    /// Every square has two moves, but they form several loops.
    Pseudotour,
    /// Every move is legal, but some squares are missed.
    Incomplete,
    /// Anything else.
    Invalid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FaultKind {
    IllegalMove,
    RepeatedNumber,
    MissingNumber,
    RepeatedSquare,
    OffBoard,
    UnvisitedSquare,
    SeparateLoops,
    WrongUndo,
    BadCell,
    Requirement,
    Unlisted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
    pub squares: Vec<Square>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub board: Board,
    pub verdict: Verdict,
    pub line: usize,
    pub place: Place,
    pub reading: String,
    pub notation: String,
    pub readings: Vec<(String, String)>,
    pub assumptions: Vec<String>,
    /// Whether the board has holes only because blanks were taken for them.
    pub holes_are_guessed: bool,
    pub doubt: Option<Doubt>,
    pub faults: Vec<Fault>,
    /// One change that makes the tour valid, and the squares that it touches.
    pub mend: Option<(String, Vec<Square>)>,
    /// The squares with their numbers, in order. Empty for moves that are not one path.
    pub steps: Vec<(i32, Square)>,
    /// 0 or 1, as the text counts.
    pub first_number: i32,
    /// The moves as written, if there are no steps to give them.
    unordered_moves: Vec<Move>,
    pub naming: Naming,
    pub goal: Goal,
    pub search: Option<logs::Search>,
}

/// Reads and examines every tour in a text, and every log of a search.
pub async fn examine(
    text: &str,
    board: Option<Board>,
    leaper: Option<Leaper>,
    reading: Option<&str>,
    work: &Work,
) -> Result<Vec<Report>> {
    if board.as_ref().is_some_and(|board| board.frame().area() > MAX_FRAME) {
        return Err(Error::too_large(
            "board",
            format!(
                "A tour is checked on a frame of up to {} squares. Give a smaller board.",
                grouped(MAX_FRAME)
            ),
        ));
    }
    work.begin("Reading");
    let (text, piece) = (&*notation::cleaned(text)?, leaper.unwrap_or(Leaper::KNIGHT));
    let given = board.clone().map(|board| board.with_leaper(piece));
    let mut found = Vec::new();
    if reading.is_none_or(|id| id == logs::AS_LOG) {
        found = log::find(text, given.as_ref(), piece, log::Doubt::Any, work).await;
    }
    if found.is_empty() {
        let reading = reading.filter(|&id| id != logs::AS_TOURS);
        return examine_tours(text, board, leaper, reading, work).await;
    }
    let (rest, spans) = logs::without(&found, text);
    let tours = match examine_tours(&rest, board, leaper, None, work).await {
        Err(error) if error.code() == "bad-text" => Vec::new(),
        tours => tours?,
    };
    Ok(logs::among(tours, found, spans, given.as_ref()))
}

async fn examine_tours(
    text: &str,
    board: Option<Board>,
    leaper: Option<Leaper>,
    reading: Option<&str>,
    work: &Work,
) -> Result<Vec<Report>> {
    let choices = notation::read(text, board, leaper, reading, work).await?;
    let area =
        |choice: &Choice| choice.board.as_ref().map_or(choice.reading.frame, Board::frame).area();
    if choices.iter().map(area).sum::<u64>() > MAX_FRAMES {
        let limit = grouped(MAX_FRAMES);
        let message =
            format!("The tours’ boards have over {limit} squares in all. Check them in parts.");
        return Err(Error::too_large("text", message));
    }
    work.begin("Checking");
    let mut reports = Vec::new();
    let count = choices.len();
    for choice in choices {
        work.report(reports.len(), count);
        work.spend(4 * area(&choice) as usize).await;
        reports.push(Report::of(choice));
    }
    Ok(reports)
}

impl Report {
    pub fn of(Choice { mut reading, others, board, leaper, blanks, place }: Choice) -> Self {
        let (board, doubt) = match board {
            Some(board) => {
                blanks::fit_to(&board, &mut reading);
                (board, None)
            }
            None => blanks::board_of(&mut reading, blanks, leaper),
        };
        let Reading { id, description, assumptions, content, bad_steps, naming, frame } = reading;
        let is_grid = matches!(content, Content::Grid { .. });
        let has_holes = board.size() < board.frame().area();
        let mut report = Self {
            board,
            verdict: Verdict::Invalid,
            line: place.lines[0],
            place,
            reading: id,
            notation: description,
            readings: others,
            assumptions,
            holes_are_guessed: has_holes && doubt.is_some_and(|doubt| doubt.is_guess),
            doubt,
            faults: Vec::new(),
            mend: None,
            steps: Vec::new(),
            first_number: content.first_number(),
            unordered_moves: Vec::new(),
            naming,
            goal: Goal::default(),
            search: None,
        };
        let mut bad = None;
        match content {
            Content::Grid { cells, bad_cell, .. } => (report.steps, bad) = (cells, bad_cell),
            Content::Path { squares, first, .. } => {
                report.steps = blame::numbered_round(squares, first, &bad_steps);
            }
            Content::Moves(moves) => moves::examine(&mut report, moves),
        }
        if !report.steps.is_empty() {
            numbered::examine(&mut report);
            report.mend = mend::find(&report, is_grid);
        }
        if is_grid && report.is_unfinished_path() && report.steps.len() as u64 == frame.area() {
            let sides = format!("The grid is only {}×{}. ", frame.rows(), frame.columns());
            report.faults[0].message.insert_str(0, &sides);
        }
        if let Some(cell) = bad {
            report.blame_cell(&cell);
        }
        if !bad_steps.is_empty() {
            report.blame_steps(&bad_steps);
        }
        // Whatever its blanks are, a broken tour stays broken.
        if report.verdict == Verdict::Invalid {
            report.doubt = None;
        }
        report
    }

    /// The moves as written, legal or not.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let numbered = numbered::moves(&self.board, &self.steps).map(|(_, leap)| leap);
        numbered.chain(self.unordered_moves.iter().copied())
    }

    pub fn reading_with(&self, blanks: Blanks) -> String {
        format!("{}{}", self.reading, blanks.suffix())
    }

    pub fn is_tour(&self) -> bool {
        matches!(self.verdict, Verdict::Closed | Verdict::Open)
    }

    fn add(
        &mut self,
        kind: FaultKind,
        squares: Vec<Square>,
        message: impl FnOnce(&Self) -> String,
    ) {
        match self.faults.len() {
            ..MOST_FAULTS => self.faults.push(Fault { kind, message: message(self), squares }),
            MOST_FAULTS => self.faults.push(Fault {
                kind: FaultKind::Unlisted,
                message: "There are more faults than these.".into(),
                squares: Vec::new(),
            }),
            _ => {}
        }
    }

    /// A square as the text would name it.
    pub fn name(&self, square: Square) -> String {
        self.naming.name(square, self.board.rows())
    }

    fn names(&self, squares: &[Square]) -> String {
        const NAMED: usize = 4;
        let mut names: Vec<_> =
            squares.iter().take(NAMED).map(|&square| self.name(square)).collect();
        names.extend((squares.len() > NAMED).then(|| counted(squares.len() - NAMED, "other")));
        crate::words::listed(&names)
    }

    fn add_unvisited(&mut self, visited: impl Fn(Square) -> bool) {
        let unvisited: Vec<_> = self.board.squares().filter(|&square| !visited(square)).collect();
        if !unvisited.is_empty() {
            let message = format!(
                "{} {} never visited.",
                self.names(&unvisited),
                if unvisited.len() == 1 { "is" } else { "are" }
            );
            self.add(
                FaultKind::UnvisitedSquare,
                unvisited.into_iter().take(MOST_FAULTS).collect(),
                |_| message,
            );
        }
    }

    /// Whether the squares so far are the unbroken start of a tour.
    pub fn is_unfinished_path(&self) -> bool {
        self.verdict == Verdict::Incomplete
            && !self.steps.is_empty()
            && self.faults.iter().all(|fault| fault.kind == FaultKind::UnvisitedSquare)
    }
}
