//! Famous tours, and our own best finds. Each is verified again whenever it is shown.

use super::walk::Walk;
use crate::draw::{Caption, Extra, Ink, Moment, Role, Scene, Shot, Timeline, moves};
use crate::error::{Error, Result};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Rect, Square};
use crate::model::plan::{Plan, Weave};
use crate::text::numbers::Numbers;
use crate::verify::tour::Tour;
use crate::words::{listed, quoted};
use crate::work::Job;
use std::sync::Arc;

const TOURS: &str = include_str!("tours.txt");
const OUR_OWN: &str = "request: ";

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub name: &'static str,
    pub title: &'static str,
    pub detail: &'static str,
    sentence: &'static str,
    credit: &'static str,
    /// The numbers, a row to a line.
    pub grid: String,
}

pub fn entries() -> impl Iterator<Item = Entry> {
    entries_in(TOURS).into_iter()
}

/// Blank lines separate the entries, and the first paragraph is a comment.
fn entries_in(text: &'static str) -> Vec<Entry> {
    let lines: Vec<_> = text.lines().collect();
    let entry = |paragraph: &[&'static str]| {
        let &[name, title, detail, sentence, credit, ref rows @ ..] = paragraph else {
            return None;
        };
        Some(Entry { name, title, detail, sentence, credit, grid: rows.join("\n") })
    };
    lines.split(|line| line.is_empty()).skip(1).filter_map(entry).collect()
}

pub struct Exhibit {
    pub board: Board,
    caption: Caption,
    /// In order. Any others are left out.
    squares: Vec<Square>,
    /// Absent if a square is left out.
    tour: Option<Walk>,
}

impl Exhibit {
    pub fn named(name: &str) -> Result<Self> {
        let Some(entry) = entries().find(|entry| entry.name == name) else {
            let names = listed(&entries().map(|entry| entry.name).collect::<Vec<_>>());
            let message = format!("The gallery has no {}. It has {names}.", quoted(name));
            return Err(Error::bad_option("mode", message));
        };
        let numbers: Vec<usize> = entry.grid.split_whitespace().flat_map(str::parse).collect();
        let rows = entry.grid.lines().count();
        let board = Board::rectangle(rows as i32, (numbers.len() / rows) as i32);
        let numbered = |number| numbers.iter().position(|&own| own == number);
        let squares: Vec<_> =
            (1..).map_while(numbered).map(|index| board.frame().square(index)).collect();
        let is_whole = squares.len() == numbers.len();
        let tour = is_whole.then(|| verified(&board, &squares)).transpose()?;
        let credit = match entry.credit.starts_with(OUR_OWN) {
            true => "Found by Knightweave’s own search.",
            false => entry.credit,
        };
        let caption = Caption::default().bold(entry.title).say(format!(". {}\n", entry.sentence));
        Ok(Self { board, caption: caption.say(credit), squares, tour })
    }

    fn leaps(&self) -> impl Iterator<Item = Move> + '_ {
        self.squares.windows(2).map(|pair| Move(pair[0], pair[1]))
    }
}

fn verified(board: &Board, squares: &[Square]) -> Result<Walk> {
    let (first, last) = (squares[0], squares[squares.len() - 1]);
    let moves = squares.windows(2).map(|pair| Move(pair[0], pair[1])).chain([Move(last, first)]);
    // What is no move is passed over here. The verifier then misses it, unless it is the closing one.
    let links = Links::from_moves(board.rules(), board.frame(), moves);
    let plan = Plan::Woven(Weave::new(links, Vec::new()));
    let verifying =
        async |work: &_| Tour::verify(board.clone(), plan, Some(first), Some(last), work).await;
    let tour =
        Job::new(verifying).finish().map_err(|fault| Error::internal(fault.message(board)))?;
    Ok(Walk::finished(&Arc::new(tour), Caption::default()))
}

impl Timeline for Exhibit {
    fn last_step(&self) -> u64 {
        0
    }

    fn moment(&self, _: u64) -> Moment {
        Moment { caption: self.caption.clone(), ..Moment::default() }
    }

    fn shows_finished_tour(&self) -> bool {
        self.tour.is_some()
    }

    fn pseudotour(&self, step: u64) -> Option<Links> {
        self.tour.as_ref()?.pseudotour(step)
    }

    fn number(&self, square: Square) -> Option<u64> {
        Some(self.squares.iter().position(|&own| own == square)? as u64 + 1)
    }

    fn square(&self, number: u64) -> Option<Square> {
        self.squares.get((number as usize).checked_sub(1)?).copied()
    }

    fn moves(&self, step: u64, phase: f32, window: Rect) -> Option<Links> {
        match &self.tour {
            Some(tour) => tour.moves(step, phase, window),
            None => Some(Links::from_moves(self.board.rules(), window, self.leaps())),
        }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        if let Some(tour) = &self.tour {
            return tour.draw(shot, scene);
        }
        let links = Links::from_moves(scene.rules, scene.frame, self.leaps());
        moves::lines(scene, &links, &|_| (Ink::Path, 1.0));
        for leap in self.leaps().filter(|&leap| !self.board.allows(leap)) {
            scene.layer(Role::Cut, Ink::Bad).leap(leap);
        }
        for square in self.board.squares().filter(|&square| self.number(square).is_none()) {
            scene.faded(Role::Region, Ink::Bad, 0.2).cover(Rect::of(square));
        }
        if shot.shows(Extra::Numbers) {
            moves::numbers(scene, &Numbers::listed(scene.frame, |own| self.number(own)), u64::MAX);
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
