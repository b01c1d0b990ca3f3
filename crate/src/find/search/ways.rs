//! The board's rules as a table, for the search's inner loops.

use super::graph::Vertex;
use crate::model::geometry::{Direction, Rect, Rules, Square};

/// For each direction from a square, what it adds to the square's index, and the direction back.
#[derive(Clone, Copy, PartialEq)]
struct Exits {
    strides: [i32; 8],
    backs: [u8; 8],
}

#[derive(Clone)]
pub struct Ways {
    /// Those of a square that is out of reach of any seam.
    plain: Exits,
    /// For each square of the frame, its place in `exits`. Empty on a flat board.
    kinds: Vec<u32>,
    exits: Vec<Exits>,
}

impl Exits {
    fn at(rules: Rules, frame: Rect, from: Square) -> Self {
        let mut exits = Self { strides: [0; 8], backs: [0; 8] };
        for direction in Direction::all() {
            let Square { row, column } = rules.step(from, direction) - from;
            exits.strides[direction.index()] = row.wrapping_mul(frame.columns()) + column;
            exits.backs[direction.index()] = rules.back(from, direction).index() as u8;
        }
        exits
    }
}

impl Ways {
    pub fn new(rules: Rules, frame: Rect) -> Self {
        let plain = Exits::at(Rules::flat(rules.leaper), frame, frame.corner());
        let mut ways = Self { plain, kinds: Vec::new(), exits: vec![plain] };
        if rules.is_flat() {
            return ways;
        }
        let interior = frame.grown(-rules.reach());
        for square in frame.squares() {
            let kind = match interior.contains(square) {
                true => 0,
                false => ways.kind_of(Exits::at(rules, frame, square), frame),
            };
            ways.kinds.push(kind);
        }
        ways
    }

    /// The next square's exits are mostly those of the one before it, or of the one above it.
    fn kind_of(&mut self, exits: Exits, frame: Rect) -> u32 {
        let earlier = [1, frame.columns() as usize].into_iter();
        let mut kinds = earlier.filter_map(|back| self.kinds.iter().nth_back(back - 1).copied());
        kinds.find(|&kind| self.exits[kind as usize] == exits).unwrap_or_else(|| {
            self.exits.push(exits);
            self.exits.len() as u32 - 1
        })
    }

    fn of(&self, cell: Vertex) -> &Exits {
        match self.kinds.get(cell as usize) {
            Some(&kind) => &self.exits[kind as usize],
            None => &self.plain,
        }
    }

    pub fn target(&self, cell: Vertex, way: u8) -> Vertex {
        cell.wrapping_add_signed(self.of(cell).strides[usize::from(way & 7)])
    }

    pub fn back(&self, cell: Vertex, way: u8) -> u8 {
        self.of(cell).backs[usize::from(way & 7)]
    }
}
