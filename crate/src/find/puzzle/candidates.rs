//! The numbers that each square may still have, and the rules that narrow them.
//!
//! 1. A square can have a number only if two different neighbours can have those on either side.
//! 2. A number with one square left goes there, and a square with one number left takes it.
//! 3. A square with two moves left uses both, and one that uses two has no other.

use super::Clue;
use super::layout::Layout;
use super::set::Set;
use crate::model::geometry::{Move, Square};

/// What went wrong, once the rules have shown that nothing fits.
#[derive(Clone, Copy)]
pub enum Contradiction {
    /// The place of a square that can have no number.
    Square(usize),
    /// A number, from 0, that has no square.
    Number(usize),
}

pub type Narrowed = Result<(), Contradiction>;

/// A square's moves are bits, by their order among its exits.
#[derive(Clone, Copy)]
pub struct Cell<const WORDS: usize> {
    pub numbers: Set<WORDS>,
    pub possible: u8,
    pub used: u8,
    /// Whether rules 1 and 3 may have something new to say about it.
    is_stale: bool,
}

#[derive(Clone)]
pub struct Candidates<'a, const WORDS: usize> {
    pub layout: &'a Layout,
    pub cells: Vec<Cell<WORDS>>,
    /// Whether rule 3 applies.
    pub forces_moves: bool,
    /// How many cells have been looked at since this was last taken.
    pub cost: usize,
    closed: bool,
    all: Set<WORDS>,
    first: Set<WORDS>,
    last: Set<WORDS>,
}

impl<'a, const WORDS: usize> Candidates<'a, WORDS> {
    /// The board must have two squares or more.
    pub fn new(layout: &'a Layout, closed: bool, clues: &[Clue]) -> Self {
        let all = Set::below(layout.size());
        let given = clues.iter().fold(Set::EMPTY, |set, clue| set | Set::of(clue.0 as usize - 1));
        let cell = |exits: &Vec<_>| Cell {
            numbers: all & !given,
            possible: ((1_u16 << exits.len()) - 1) as u8,
            used: 0,
            is_stale: true,
        };
        let mut cells: Vec<_> = layout.exits.iter().map(cell).collect();
        for &(number, square) in clues {
            cells[layout.place(square)].numbers = Set::of(number as usize - 1);
        }
        let [first, last] = [0, layout.size() - 1].map(Set::of);
        Self { layout, cells, forces_moves: true, cost: 0, closed, all, first, last }
    }

    /// Makes the tour use a move.
    pub fn require(&mut self, Move(from, to): Move) {
        let [from, to] = [from, to].map(|square| self.layout.place(square));
        let exit = self.layout.exits[from].iter().position(|exit| exit.to == to);
        let Cell { possible, used, .. } = self.cells[from];
        self.set_moves(from, possible, used | 1 << exit.expect("the move was checked"));
    }

    /// Leaves a square only those of its numbers that are in a set.
    pub fn keep(&mut self, square: usize, numbers: Set<WORDS>) {
        if self.cells[square].numbers.meets(!numbers) {
            self.cells[square].numbers = self.cells[square].numbers & numbers;
            self.cells[square].is_stale = true;
            for exit in &self.layout.exits[square] {
                self.cells[exit.to].is_stale = true;
            }
        }
    }

    /// Changes moves at both their ends.
    pub fn set_moves(&mut self, square: usize, possible: u8, used: u8) {
        let cell = &mut self.cells[square];
        let dropped = cell.possible & !possible;
        let taken = used & !cell.used;
        *cell = Cell { possible, used, is_stale: true, ..*cell };
        for (index, exit) in self.layout.exits[square].iter().enumerate() {
            let other = &mut self.cells[exit.to];
            if dropped >> index & 1 == 1 {
                other.possible &= !exit.back;
                other.is_stale = true;
            }
            if taken >> index & 1 == 1 {
                other.used |= exit.back;
                other.is_stale = true;
            }
        }
    }

    /// Applies every rule until none has more to say.
    pub fn settle(&mut self) -> Narrowed {
        loop {
            self.revise_stale()?;
            if !self.place_singles()? && !self.cells.iter().any(|cell| cell.is_stale) {
                return Ok(());
            }
        }
    }

    /// The same without rule 2, so that no number is placed on the strength of another.
    pub fn follow_routes(&mut self) -> Narrowed {
        while self.cells.iter().any(|cell| cell.is_stale) {
            self.revise_stale()?;
        }
        Ok(())
    }

    fn revise_stale(&mut self) -> Narrowed {
        for square in 0..self.cells.len() {
            if self.cells[square].is_stale {
                self.cells[square].is_stale = false;
                self.cost += 1;
                self.revise(square)?;
            }
        }
        Ok(())
    }

    /// Rules 1 and 3, at one square.
    fn revise(&mut self, square: usize) -> Narrowed {
        let cell = self.cells[square];
        let exits = &self.layout.exits[square][..];
        // The numbers here that have a neighbour to come from, one to go on to, and one of each.
        let mut entered = Set::EMPTY;
        let mut left = Set::EMPTY;
        let mut passed = Set::EMPTY;
        let mut numbers = cell.numbers;
        let mut possible = 0;
        let mut untried = cell.possible;
        while untried != 0 {
            let index = untried.trailing_zeros();
            untried &= untried - 1;
            let theirs = self.cells[exits[index as usize].to].numbers;
            let after = self.after(theirs) & cell.numbers;
            let before = self.before(theirs) & cell.numbers;
            passed = passed | (entered & before) | (left & after);
            entered = entered | after;
            left = left | before;
            possible |= u8::from(!(after | before).is_empty()) << index;
            if cell.used >> index & 1 == 1 {
                numbers = numbers & (after | before);
            }
        }
        let ends = if self.closed { Set::EMPTY } else { self.first | self.last };
        let may_end = cell.used.count_ones() < 2;
        let as_end =
            if may_end { ends & ((left & self.first) | (entered & self.last)) } else { Set::EMPTY };
        numbers = numbers & (passed | as_end);
        let most = if numbers.meets(!ends) { 2 } else { 1 };
        if numbers.is_empty() || cell.used.count_ones() > most || cell.used & !possible != 0 {
            return Err(Contradiction::Square(square));
        }
        self.keep(square, numbers);
        let mut used = cell.used;
        if self.forces_moves {
            let least = if numbers.meets(ends) { 1 } else { 2 };
            if used.count_ones() == most {
                possible = used;
            } else if possible.count_ones() == least {
                used = possible;
            }
        }
        if possible != cell.possible || used != cell.used {
            self.set_moves(square, possible, used);
        }
        Ok(())
    }

    fn after(&self, numbers: Set<WORDS>) -> Set<WORDS> {
        let wraps = self.closed && numbers.meets(self.last);
        if wraps { numbers.raised() | self.first } else { numbers.raised() }
    }

    fn before(&self, numbers: Set<WORDS>) -> Set<WORDS> {
        let wraps = self.closed && numbers.meets(self.first);
        if wraps { numbers.lowered() | self.last } else { numbers.lowered() }
    }

    /// Rule 2. Says whether anything changed.
    fn place_singles(&mut self) -> Result<bool, Contradiction> {
        let mut once = Set::EMPTY;
        let mut twice = Set::EMPTY;
        let mut placed = Set::EMPTY;
        for square in 0..self.cells.len() {
            let numbers = self.cells[square].numbers;
            twice = twice | (once & numbers);
            once = once | numbers;
            if numbers.count() == 1 {
                if placed.meets(numbers) {
                    return Err(Contradiction::Square(square));
                }
                placed = placed | numbers;
            }
        }
        if let Some(number) = (self.all & !once).lowest() {
            return Err(Contradiction::Number(number));
        }
        self.cost += self.cells.len() / 4;
        let mut has_changed = false;
        for square in 0..self.cells.len() {
            let numbers = self.cells[square].numbers;
            if numbers.count() > 1 && numbers.meets(placed | !twice) {
                let only_here = numbers & !twice;
                let kept = only_here.lowest().map_or(!placed, Set::of);
                self.keep(square, kept);
                has_changed = true;
            }
        }
        Ok(has_changed)
    }

    /// The numbers that have exactly one square left, exactly two, and so on up to `MOST`.
    pub fn by_choice<const MOST: usize>(&self) -> [Set<WORDS>; MOST] {
        let mut at_least = [Set::EMPTY; MOST];
        let mut more = Set::EMPTY;
        for cell in &self.cells {
            let mut carried = cell.numbers;
            for level in &mut at_least {
                (*level, carried) = (*level | carried, *level & carried);
            }
            more = more | carried;
        }
        for level in at_least.iter_mut().rev() {
            (*level, more) = (*level & !more, *level);
        }
        at_least
    }

    pub fn squares_for(&self, number: usize) -> Vec<usize> {
        let number = Set::of(number);
        (0..self.cells.len()).filter(|&square| self.cells[square].numbers.meets(number)).collect()
    }

    /// The squares in order, if each has one number. The rules must have settled.
    pub fn route(&self) -> Option<Vec<Square>> {
        let mut route = vec![Square::default(); self.cells.len()];
        for (cell, &square) in self.cells.iter().zip(&self.layout.squares) {
            route[cell.numbers.lowest().filter(|_| cell.numbers.count() == 1)?] = square;
        }
        Some(route)
    }
}
