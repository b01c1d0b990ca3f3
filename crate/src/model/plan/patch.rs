use crate::model::geometry::{Links, Move, Square};

/// Loops come in two palettes, each of this many colours.
pub const PALETTE: u8 = 6;
pub const TINTS: u8 = 2 * PALETTE;

/// A colour that is some places further round its palette. Adding [`PALETTE`] changes the palette.
pub(super) fn shifted_tint(tint: u8, shift: u8) -> u8 {
    (tint / PALETTE + shift / PALETTE) % 2 * PALETTE + (tint + shift) % PALETTE
}

/// A whole loop or path, between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole {
    /// No other loop or path has it at the same step.
    pub id: u64,
    pub length: u64,
    pub is_loop: bool,
}

/// What some squares of a patch have in common.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Belonging {
    /// As [`Whole::id`].
    pub strand: u64,
    pub tint: u8,
    /// A number for their block, and one for their region, such as a quadrant or the side of a
    /// ring. Both are 0 where the plan has none.
    pub block: u32,
    pub region: u32,
}

/// A window of the board between two steps.
pub struct Patch {
    pub links: Links,
    belongings: Vec<Belonging>,
    /// For each square, its place in `belongings`. A hole's is past the end.
    places: Vec<u32>,
    /// The moves that make the blocks structured, whether or not they have been cut since.
    pub corner_moves: Vec<Move>,
}

impl Patch {
    /// These moves, with nothing known about them yet.
    pub(super) fn of(links: Links) -> Self {
        let places = vec![u32::MAX; links.window().area() as usize];
        Self { links, belongings: Vec::new(), places, corner_moves: Vec::new() }
    }

    /// Squares outside the window are ignored.
    pub(super) fn assign(&mut self, squares: impl IntoIterator<Item = Square>, to: Belonging) {
        if self.belongings.last() != Some(&to) {
            self.belongings.push(to);
        }
        let window = self.links.window();
        for square in squares.into_iter().filter(|&square| window.contains(square)) {
            self.places[window.index(square)] = self.belongings.len() as u32 - 1;
        }
    }

    /// The [`Whole::id`] of the loop or path through a square.
    pub fn strand(&self, square: Square) -> Option<u64> {
        Some(self.belonging(square)?.strand)
    }

    pub fn tint(&self, square: Square) -> Option<u8> {
        Some(self.belonging(square)?.tint)
    }

    pub fn block(&self, square: Square) -> Option<u32> {
        Some(self.belonging(square)?.block).filter(|&block| block != 0)
    }

    pub fn region(&self, square: Square) -> Option<u32> {
        Some(self.belonging(square)?.region).filter(|&region| region != 0)
    }

    fn belonging(&self, square: Square) -> Option<&Belonging> {
        let window = self.links.window();
        let place = window.contains(square).then(|| self.places[window.index(square)])?;
        self.belongings.get(place as usize)
    }
}
