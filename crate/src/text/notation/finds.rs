//! A stretch of text that may be a tour, and the evidence that it is one.

use super::reading::{Content, Naming};
use super::square_set::SquareSet;
use super::voids::Void;
use super::weights::*;
use crate::model::board::Board;
use crate::model::geometry::{Leaper, Move, Rect, Rules, Square, at};
use std::ops::Range;

/// The squares are not on their board yet. That matters only at a seam, where they may count from 0
/// or from 1, and have the row or the column first.
pub fn is_legal(rules: Rules, from: Square, to: Square) -> bool {
    let passes_seam = |(base, is_swapped): (i32, bool)| {
        let [from, to] = [from, to].map(|Square { row, column }| {
            (if is_swapped { at(column, row) } else { at(row, column) }) - at(base, base)
        });
        let frame = rules.wrapped_frame();
        frame.contains(from) && frame.contains(to) && rules.allows(Move(from, to))
    };
    Rules::flat(rules.leaper).allows(Move(from, to))
        || (!rules.is_flat()
            && [(0, false), (1, false), (0, true), (1, true)].into_iter().any(passes_seam))
}

/// What a find's rows and columns mean.
#[derive(Clone, Copy, Debug)]
pub enum Axes {
    /// They are places in a grid with this frame.
    Grid(Rect, Naming),
    /// They are ranks and files.
    Algebraic,
    /// They are two numbers as written, in either order and from 0 or 1.
    Pairs,
    /// They come from square indices.
    Indices { base: i32, width: i32 },
}

/// The board and the piece of a tour that names its own.
#[derive(Clone, Debug)]
pub struct Setting {
    pub board: Option<Board>,
    pub leaper: Leaper,
}

#[derive(Clone, Debug)]
pub struct Find {
    /// In bytes.
    pub span: Range<u32>,
    /// Its share of each line, if it stands beside something else.
    pub strips: Vec<Range<u32>>,
    /// What interrupts it.
    pub skipped: Vec<Range<u32>>,
    /// With [`Axes::Pairs`], the id and the description lack the order and the base.
    pub id: String,
    pub description: String,
    pub assumptions: Vec<String>,
    pub axes: Axes,
    pub content: Content,
    pub voids: Vec<Void>,
    pub setting: Option<Box<Setting>>,
    /// How many of its steps are moves to new squares.
    pub legal: usize,
    pub steps: usize,
    /// Whether one of many widths or columns was picked, so that some moves are legal by chance.
    pub is_guess: bool,
    /// Whether it is written as only a tour would be, whatever its moves.
    pub has_form: bool,
}

/// The finds for one stretch of the text. The first is the best.
pub type Rivals = Vec<Find>;

impl Find {
    pub fn new(
        span: Range<u32>,
        id: &str,
        description: &str,
        axes: Axes,
        content: Content,
        rules: Rules,
    ) -> Self {
        let (legal, steps) = evidence(&content, rules);
        Self {
            span,
            strips: Vec::new(),
            skipped: Vec::new(),
            id: id.into(),
            description: description.into(),
            assumptions: Vec::new(),
            axes,
            content,
            voids: Vec::new(),
            setting: None,
            legal,
            steps,
            is_guess: false,
            has_form: false,
        }
    }

    /// The bytes that are its own, in order.
    pub fn parts(&self) -> &[Range<u32>] {
        if self.strips.is_empty() { std::slice::from_ref(&self.span) } else { &self.strips }
    }

    /// How much of the text it explains.
    pub fn worth(&self) -> i64 {
        let marks_per_square = match self.axes {
            Axes::Algebraic | Axes::Pairs => MARKS_IN_A_PAIR,
            _ => 1,
        };
        let trust = if self.is_guess { TRUST_IN_A_GUESS } else { TRUST };
        let faults = self.steps - self.legal;
        (MOVE_EARNS * self.legal as i64 - FAULT_COSTS * faults as i64) * marks_per_square * trust
    }

    pub fn clears(&self, bar: Bar) -> bool {
        bar.is_cleared(self.legal, self.steps)
    }

    pub fn is_certain(&self) -> bool {
        self.clears(CERTAIN)
    }

    pub fn is_likely(&self) -> bool {
        self.clears(if self.is_guess { LIKELY_GUESS } else { LIKELY })
    }

    pub fn is_flawless(&self) -> bool {
        !self.is_guess && self.clears(FLAWLESS)
    }

    pub fn is_possible(&self) -> bool {
        self.has_form || self.clears(if self.is_guess { POSSIBLE_GUESS } else { POSSIBLE })
    }
}

/// The legal moves, and all the steps.
fn evidence(content: &Content, rules: Rules) -> (usize, usize) {
    match content {
        Content::Grid { cells, .. } => {
            let is_move = |pair: &&[(i32, Square)]| {
                pair[1].0 == pair[0].0 + 1 && is_legal(rules, pair[0].1, pair[1].1)
            };
            (cells.windows(2).filter(is_move).count(), cells.len().saturating_sub(1))
        }
        Content::Path { squares, .. } => {
            let mut seen: SquareSet = squares.iter().copied().take(1).collect();
            let is_move =
                |pair: &&[Square]| seen.insert(pair[1]) && is_legal(rules, pair[0], pair[1]);
            (squares.windows(2).filter(is_move).count(), squares.len().saturating_sub(1))
        }
        Content::Moves(moves) => {
            // A tour has no more moves than squares.
            let squares = content.squares().collect::<SquareSet>().len();
            let legal = moves.iter().filter(|&&leap| is_legal(rules, leap.0, leap.1)).count();
            (legal.min(squares), moves.len())
        }
    }
}
