//! Where moves lead: a leaper on a surface. A board has one set of rules, and nothing else says
//! where a move leads, which way leads back, how far it reaches, or what it alternates.

use super::{Direction, Leaper, Move, Rect, Square, Transform, at};
use serde::{Deserialize, Serialize};

/// Which sides of a frame are joined. The left and right sides are, unless it is flat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    Flat,
    Cylinder,
    /// The top and the bottom are joined too.
    Torus,
    /// A cylinder whose seam turns the rows upside down.
    Moebius,
    /// A torus whose left and right sides are joined like that.
    Klein,
}

impl Surface {
    /// As board text names them.
    pub const WRAPPED: [(&'static str, Self); 4] = [
        ("cylinder", Self::Cylinder),
        ("torus", Self::Torus),
        ("moebius", Self::Moebius),
        ("klein", Self::Klein),
    ];

    pub fn keyword(self) -> &'static str {
        Self::WRAPPED.iter().find(|(_, own)| *own == self).map_or("flat", |(word, _)| word)
    }

    /// As a sentence names it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat board",
            Self::Moebius => "Möbius strip",
            Self::Klein => "Klein bottle",
            Self::Cylinder | Self::Torus => self.keyword(),
        }
    }

    pub fn wraps_rows(self) -> bool {
        matches!(self, Self::Torus | Self::Klein)
    }

    pub fn is_twisted(self) -> bool {
        matches!(self, Self::Moebius | Self::Klein)
    }
}

/// A division of the squares into two *parities*, such that every move changes parity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternation {
    /// Light and dark.
    Colours,
    /// Odd and even rows.
    Rows,
    Columns,
    /// None of those, as on an odd torus. Every square then counts as of parity 0.
    Nothing,
}

impl Alternation {
    /// 0 or 1. The top-left square has 0.
    #[inline]
    pub fn parity(self, square: Square) -> usize {
        let number = match self {
            Self::Colours => square.row + square.column,
            Self::Rows => square.row,
            Self::Columns => square.column,
            Self::Nothing => 0,
        };
        (number & 1) as usize
    }
}

/// On a short wrapped side, several directions may lead to one square, or back to the start. Moves
/// with the same ends are one move, so only one of those directions is used: see
/// [`Self::direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub leaper: Leaper,
    pub surface: Surface,
    /// The frame's rows and columns. A flat board has no use for them.
    size: Square,
}

impl Rules {
    /// The knight on a flat board, to which the constructions and their plans belong.
    pub const KNIGHT: Self = Self::flat(Leaper::KNIGHT);

    pub const fn flat(leaper: Leaper) -> Self {
        Self { leaper, surface: Surface::Flat, size: at(0, 0) }
    }

    pub fn new(leaper: Leaper, surface: Surface, frame: Rect) -> Self {
        let is_flat = surface == Surface::Flat;
        let size = if is_flat { at(0, 0) } else { at(frame.rows(), frame.columns()) };
        Self { leaper, surface, size }
    }

    #[inline]
    pub fn is_flat(self) -> bool {
        matches!(self.surface, Surface::Flat)
    }

    /// The most rows or columns that a move passes. Over a seam it lands further off than that.
    pub fn reach(self) -> i32 {
        self.leaper.reach()
    }

    /// The frame that wraps round. It is empty on a flat board.
    pub fn wrapped_frame(self) -> Rect {
        Rect::sized(self.size.row, self.size.column)
    }

    /// The square that one past a seam stands for. Past an edge, it stays outside the frame.
    #[inline]
    pub fn wrap(self, square: Square) -> Square {
        let is_within = (square.row as u32) < self.size.row as u32
            && (square.column as u32) < self.size.column as u32;
        if self.is_flat() || is_within { square } else { self.bring_back(square) }
    }

    fn bring_back(self, square: Square) -> Square {
        let Square { row: rows, column: columns } = self.size;
        let row = if self.turns_over(square) { rows - 1 - square.row } else { square.row };
        let row = if self.surface.wraps_rows() { row.rem_euclid(rows) } else { row };
        at(row, square.column.rem_euclid(columns))
    }

    /// Whether the board lies upside down at a square past its seams.
    pub fn turns_over(self, square: Square) -> bool {
        self.surface.is_twisted() && square.column.div_euclid(self.size.column) & 1 == 1
    }

    /// Where a move leads. That may be a hole, or outside the frame.
    #[inline]
    pub fn step(self, from: Square, direction: Direction) -> Square {
        self.wrap(from + self.leaper.offset(direction))
    }

    /// The direction in which that move leads back, from where it lands.
    #[inline]
    pub fn back(self, from: Square, direction: Direction) -> Direction {
        let is_mirrored =
            self.surface.is_twisted() && self.turns_over(from + self.leaper.offset(direction));
        let back = direction.reversed();
        if !is_mirrored {
            return back;
        }
        Direction::lowest(self.leaper.image(Transform::flip(1), back.bit())).unwrap_or(back)
    }

    /// The direction of a move from its first end, unless it is no move. Where several would do, it
    /// is the first that leads from the upper end, or the way back along that.
    pub fn direction(self, leap: Move) -> Option<Direction> {
        if self.is_flat() {
            return self.leaper.direction(leap.1 - leap.0);
        }
        let Move(upper, lower) = leap.downwards();
        if upper == lower || self.wrap(upper) != upper {
            return None;
        }
        let down = Direction::all().find(|&direction| self.step(upper, direction) == lower)?;
        Some(if leap.0 == upper { down } else { self.back(upper, down) })
    }

    pub fn allows(self, leap: Move) -> bool {
        self.direction(leap).is_some()
    }

    /// A bit for each direction that is in use at a square: one for each square in reach.
    #[inline]
    pub fn directions(self, from: Square) -> u8 {
        let is_roomy = |side: i32| side > 2 * self.reach();
        let are_all_different = self.is_flat()
            || is_roomy(self.size.column)
                && (is_roomy(self.size.row) || !self.surface.wraps_rows());
        if are_all_different { self.leaper.directions() } else { self.different_directions(from) }
    }

    fn different_directions(self, from: Square) -> u8 {
        let moves = Direction::all().map(|direction| Move(from, self.step(from, direction)));
        moves.filter_map(|leap| self.direction(leap)).fold(0, |bits, own| bits | own.bit())
    }

    /// Each square in reach, once. Some may be holes, or outside the frame.
    pub fn neighbours(self, from: Square) -> impl Iterator<Item = Square> {
        Direction::among(self.directions(from)).map(move |direction| self.step(from, direction))
    }

    /// Whether a move passes a seam. It must be a move.
    pub fn passes_seam(self, leap: Move) -> bool {
        !self.is_flat()
            && self.direction(leap).is_some_and(|own| leap.0 + self.leaper.offset(own) != leap.1)
    }

    /// The rectangle to look at, for some squares that are a few moves apart. On a large board
    /// those that lie over a seam from the first are left out, since both sides cannot be in view.
    pub fn focus(self, squares: impl IntoIterator<Item = Square>) -> Option<Rect> {
        const FARTHEST: i32 = 40;
        let mut squares = squares.into_iter().peekable();
        let near = Rect::of(*squares.peek()?).grown(FARTHEST);
        Rect::around(squares.filter(|&square| self.is_flat() || near.contains(square)))
    }

    /// Where a symmetry of the board takes a square. On a wrapped board it may be a shift.
    pub fn image(self, symmetry: Transform, square: Square) -> Square {
        self.wrap(symmetry.square(square))
    }

    pub fn move_image(self, symmetry: Transform, leap: Move) -> Move {
        Move(self.image(symmetry, leap.0), self.image(symmetry, leap.1))
    }

    /// What changes at every move.
    pub fn alternation(self) -> Alternation {
        let candidates = [Alternation::Colours, Alternation::Rows, Alternation::Columns];
        let found = candidates.into_iter().find(|&candidate| self.always_changes_by(candidate, 1));
        found.unwrap_or(Alternation::Nothing)
    }

    /// Whether no move leads from light to dark, as with the camel.
    pub fn keeps_colour(self) -> bool {
        self.always_changes_by(Alternation::Colours, 0)
    }

    fn always_changes_by(self, pattern: Alternation, change: usize) -> bool {
        let past_the_seams = [at(self.size.row, 0), at(0, self.size.column)];
        self.leaper.offsets().all(|leap| pattern.parity(leap) == change)
            && past_the_seams
                .iter()
                .all(|&past| pattern.parity(past) == pattern.parity(self.wrap(past)))
    }
}
