use super::{Direction, Move, Rect, Rules, Square, Transform, at};
use serde::{Deserialize, Serialize};

/// An unchecked set of moves seen through a window: a byte for each square, with a bit for each
/// [`Direction`]. Moves may lead out of the window.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Links {
    rules: Rules,
    window: Rect,
    bits: Vec<u8>,
}

/// A loop, or a path as far as the window shows it.
#[derive(Clone, Debug)]
pub struct Strand {
    pub squares: Vec<Square>,
    pub closed: bool,
}

impl Links {
    pub fn empty(rules: Rules, window: Rect) -> Self {
        Self { rules, window, bits: vec![0; window.area() as usize] }
    }

    pub fn from_bits(rules: Rules, window: Rect, bits: Vec<u8>) -> Self {
        assert_eq!(bits.len() as u64, window.area());
        Self { rules, window, bits }
    }

    pub fn from_moves(rules: Rules, window: Rect, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut links = Self::empty(rules, window);
        moves.into_iter().for_each(|leap| links.toggle(leap));
        links
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    pub fn bits(&self) -> &[u8] {
        &self.bits
    }

    pub fn get(&self, square: Square) -> u8 {
        if self.window.contains(square) { self.bits[self.window.index(square)] } else { 0 }
    }

    /// The bits of a square that may lie past a seam, as if the board were laid out again there.
    pub fn unrolled(&self, square: Square) -> u8 {
        let bits = self.get(self.rules.wrap(square));
        let is_flipped = self.rules.turns_over(square);
        if is_flipped { self.rules.leaper.image(Transform::flip(1), bits) } else { bits }
    }

    /// Flips bits of one square only. Squares outside the window are ignored.
    pub fn flip(&mut self, square: Square, bits: u8) {
        if self.window.contains(square) {
            self.bits[self.window.index(square)] ^= bits;
        }
    }

    /// Forgets the moves of every other square. Moves that lead there from a kept one stay.
    pub fn keep_only(&mut self, is_kept: &dyn Fn(Square) -> bool) {
        for (square, bits) in self.window.squares().zip(&mut self.bits) {
            *bits = if is_kept(square) { *bits } else { 0 };
        }
    }

    /// Flips all the bits of another set, moved by `offset`, as far as the window shows them.
    pub fn overlay(&mut self, other: &Self, offset: Square) {
        let placed = other.window.shifted(offset);
        let shared = placed.intersection(self.window);
        let length = shared.columns() as usize;
        if length == 0 {
            return;
        }
        for row in shared.top..shared.bottom {
            let first = at(row, shared.left);
            let from = &other.bits[placed.index(first)..][..length];
            let to = &mut self.bits[self.window.index(first)..][..length];
            to.iter_mut().zip(from).for_each(|(to, from)| *to ^= from);
        }
    }

    /// Flips all the bits of another set, put in place.
    pub fn lay(&mut self, other: &Self, place: Transform) {
        for (square, &bits) in other.window.squares().zip(&other.bits) {
            self.flip(place.square(square), self.rules.leaper.image(place, bits));
        }
    }

    /// Adds a move that is absent, or removes one that is present.
    pub fn toggle(&mut self, leap: Move) {
        if let Some(direction) = self.rules.direction(leap) {
            self.flip(leap.0, direction.bit());
            self.flip(leap.1, self.rules.back(leap.0, direction).bit());
        }
    }

    pub fn has(&self, leap: Move) -> bool {
        self.rules.direction(leap).is_some_and(|direction| self.get(leap.0) & direction.bit() != 0)
    }

    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let rules = self.rules;
        Direction::among(self.get(square)).map(move |direction| rules.step(square, direction))
    }

    /// The squares that have a move.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.window.squares().zip(&self.bits).filter(|(_, bits)| **bits != 0).map(|pair| pair.0)
    }

    /// Each move whose upper end is in the window, from that end, and those that come into it over
    /// a seam.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.squares().flat_map(|from| {
            let leaps = self.neighbours(from).map(move |to| Move(from, to));
            let comes_in =
                |leap: Move| !self.window.contains(leap.1) && self.rules.passes_seam(leap);
            leaps.filter(move |&leap| leap.1 > leap.0 || comes_in(leap)).map(Move::downwards)
        })
    }

    pub fn cropped(&self, window: Rect) -> Self {
        let mut links = Self::empty(self.rules, window);
        links.overlay(self, at(0, 0));
        links
    }

    /// Splits the squares that have moves into loops and paths, following only moves that stay
    /// among them. A square with more than two moves ends up in one strand, like any other.
    pub fn strands(&self) -> Vec<Strand> {
        let mut seen = vec![false; self.bits.len()];
        let mut claim = |square: Square| {
            self.get(square) != 0 && !std::mem::replace(&mut seen[self.window.index(square)], true)
        };
        let mut strands = Vec::new();
        for start in self.squares() {
            if !claim(start) {
                continue;
            }
            let mut squares = vec![start];
            for _each_way in 0..2 {
                squares.reverse();
                let mut here = start;
                while let Some(next) = self.neighbours(here).find(|&next| claim(next)) {
                    squares.push(next);
                    here = next;
                }
            }
            let closed =
                squares.len() > 2 && self.has(Move(squares[0], squares[squares.len() - 1]));
            if closed {
                // The first pass went all the way round, so the start came last.
                squares.reverse();
            }
            strands.push(Strand { squares, closed });
        }
        strands
    }
}

impl Strand {
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let closing =
            self.closed.then(|| Move(self.squares[self.squares.len() - 1], self.squares[0]));
        self.squares.windows(2).map(|pair| Move(pair[0], pair[1])).chain(closing)
    }
}
