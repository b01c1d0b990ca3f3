//! A puzzle played by hand. A step is a number written or rubbed out, so going back undoes.

mod entries;
pub mod grid;
mod misfit;
mod reasons;

pub use entries::{Entry, read as read_entries};
pub use misfit::Misfit;

use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::error::Result;
use crate::find::puzzle::{self, Clash, Clue, Difficulty, MOST_PLAYED, check_clues};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square};
use crate::verify::tour::SequenceCheck;
use crate::words::grouped;
use grid::Grid;
use reasons::Explanation;

pub struct PuzzleGame {
    board: Board,
    clues: Vec<Clue>,
    entries: Vec<Entry>,
    /// The number that the player has chosen to write next.
    pen: Option<u64>,
    difficulty: Option<Difficulty>,
}

/// What a player does next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Entry(Entry),
    /// Takes up this number, to be written next.
    Pen(u64),
}

impl PuzzleGame {
    pub fn new(board: Board, clues: &[Clue], path: &str, pen: Option<u64>) -> Result<Self> {
        puzzle::check_size(&board, MOST_PLAYED, "A puzzle is played")?;
        let clues = check_clues(&board, clues)?;
        let entries = entries::read(&board, &clues, path)?;
        Ok(Self { difficulty: puzzle::grade(&board, &clues), board, clues, entries, pen })
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The player's numbers that stand after a step, in the order in which they were written.
    pub fn written(&self, step: u64) -> Vec<Clue> {
        let mut written: Vec<Clue> = Vec::new();
        for &Entry { number, square, .. } in &self.entries[..step as usize] {
            written.retain(|&(other, place)| place != square && Some(other) != number);
            written.extend(number.map(|number| (number, square)));
        }
        written
    }

    /// With the clues, in order.
    fn known(&self, step: u64) -> Vec<Clue> {
        let mut known = [self.written(step), self.clues.clone()].concat();
        known.sort_by_key(|&(number, _)| number);
        known
    }

    pub fn missing(&self, step: u64) -> Vec<u64> {
        let known = self.known(step);
        (1..=self.board.size())
            .filter(|&number| known.iter().all(|clue| clue.0 != number))
            .collect()
    }

    /// The number that a tap writes. Unless the player has chosen one, it is the one that was just
    /// rubbed out, or else it goes on from the latest, upwards or downwards.
    pub fn pen(&self, step: u64) -> Option<u64> {
        let missing = self.missing(step);
        let before = step.saturating_sub(1);
        let latest = self.entries[before as usize..step as usize].first().and_then(|entry| {
            let rubbed_out = self.written(before).into_iter().find(|clue| clue.1 == entry.square);
            entry.number.or(rubbed_out.map(|clue| clue.0))
        });
        let latest = latest.unwrap_or(0);
        let nearby = [self.pen, Some(latest), Some(latest + 1), latest.checked_sub(1)];
        let nearby = nearby.into_iter().flatten().find(|number| missing.contains(number));
        let later = missing.iter().find(|&&number| number > latest);
        nearby.or(later.or(missing.first()).copied())
    }

    pub fn is_solved(&self, step: u64) -> bool {
        let mut check = SequenceCheck::new(&self.board);
        check.visit(&self.known(step).iter().map(|clue| clue.1).collect::<Vec<_>>());
        check.finish().is_ok()
    }

    fn clashes(&self, step: u64) -> Vec<Clash> {
        puzzle::clashes(&self.board, false, &self.known(step))
    }

    /// One that the latest number has made, if there is such a one.
    fn newest_clash(&self, step: u64) -> Option<Clash> {
        let latest = self.written(step).pop();
        let is_old = |clash: &Clash| latest.is_none_or(|latest| !clash.clues.contains(&latest));
        self.clashes(step).into_iter().min_by_key(is_old)
    }

    /// The reason for a step that a hint made.
    fn explanation(&self, step: u64) -> Option<Explanation> {
        let entry = self.entries.get((step as usize).checked_sub(1)?).filter(|own| own.is_hint)?;
        Some(reasons::explain(&self.board, &self.known(step - 1), (entry.number?, entry.square)))
    }

    /// An empty square takes the pen's number, and a written one loses its own. A clue moves the pen
    /// to the number after it, and then to the one before.
    pub fn choose(&self, step: u64, square: Square) -> Option<Choice> {
        let square = Some(square).filter(|&own| self.board.contains(own))?;
        let pen = self.pen(step);
        if let Some(clue) = self.number(square) {
            let missing = self.missing(step);
            let is_other = |number: &u64| missing.contains(number) && Some(*number) != pen;
            return [clue + 1, clue - 1].into_iter().find(is_other).map(Choice::Pen);
        }
        let is_written = self.written(step).iter().any(|clue| clue.1 == square);
        let number = if is_written { None } else { Some(pen?) };
        Some(Choice::Entry(Entry { number, square, is_hint: false }))
    }

    fn opening(&self) -> Caption {
        let kind = match self.difficulty {
            Some(Difficulty::Easy) => "An easy puzzle. ",
            Some(Difficulty::Medium) => "A medium puzzle. ",
            Some(Difficulty::Hard) => "A hard puzzle. ",
            None => "",
        };
        let (last, piece) = (grouped(self.board.size()), self.board.leaper().one());
        Caption::plain(format!(
            "{kind}Number the squares 1 to {last}, each {piece}’s move from the last."
        ))
    }

    fn caption(&self, step: u64) -> Caption {
        if self.is_solved(step) {
            let piece = self.board.leaper().one();
            let rest = format!(
                ". Each number is {piece}’s move from the one before, so they make a tour."
            );
            return Caption::default().term("Solved", Ink::Good).say(rest);
        }
        let news = match (self.newest_clash(step), self.explanation(step)) {
            (Some(clash), _) => {
                Caption::default().term("A conflict", Ink::Bad).say(format!(": {}", clash.message))
            }
            (None, Some(explanation)) => explanation.caption,
            (None, None) if step == 0 => self.opening(),
            (None, None) => {
                let [known, all] = [self.known(step).len() as u64, self.board.size()];
                Caption::plain(format!("{known} of {all} squares are numbered."))
            }
        };
        match self.pen(step) {
            Some(pen) => news.say("\nNext to write: ").term(pen.to_string(), Ink::Loop(0)).say("."),
            None => news,
        }
    }
}

impl Timeline for PuzzleGame {
    fn last_step(&self) -> u64 {
        self.entries.len() as u64
    }

    fn moment(&self, step: u64) -> Moment {
        Moment { caption: self.caption(step), ..Moment::default() }
    }

    fn number(&self, square: Square) -> Option<u64> {
        self.clues.iter().find(|clue| clue.1 == square).map(|clue| clue.0)
    }

    fn invitation(&self, step: u64) -> Option<&'static str> {
        if !self.written(step).is_empty() && !self.clashes(step).is_empty() {
            return Some("Choose a number to rub it out.");
        }
        (step < 2 && self.pen(step).is_some())
            .then_some("Choose its square, or a clue to go on from.")
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let clashes = self.clashes(shot.step);
        let wrong: Vec<_> =
            clashes.iter().flat_map(|clash| clash.clues).map(|clue| clue.1).collect();
        let grid = Grid { clues: self.clues.clone(), written: self.written(shot.step), wrong };
        grid.draw_moves(if self.is_solved(shot.step) { 0.6 } else { 0.3 }, scene);
        grid.draw_numbers(scene);
        for Clash { clues: [from, to], .. } in clashes {
            grid::between_numbers(scene, Role::RuledOut, Ink::Bad, 1.0, Move(from.1, to.1));
        }
        let Some(pen) = self.pen(shot.step) else { return };
        if let Some(Explanation { squares, moves, .. }) = self.explanation(shot.step) {
            for (square, ink) in squares {
                scene.faded(Role::Region, ink, 0.22).cover(Rect::of(square));
            }
            for leap in moves {
                grid::between_numbers(scene, Role::Thread, Ink::Good, 1.0, leap);
            }
        }
        for (_, square) in
            self.known(shot.step).into_iter().filter(|clue| clue.0.abs_diff(pen) == 1)
        {
            scene.layer(Role::MarkOutline, Ink::Loop(0)).frame(square, 0.8);
        }
    }

    fn objection(&self, _: u64, square: Square) -> Option<String> {
        Some(format!("{} is a clue, and stays where it is.", self.number(square)?))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
