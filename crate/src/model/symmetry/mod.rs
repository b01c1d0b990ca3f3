//! The symmetries that a tour can be asked to have.

mod images;

pub use images::Images;

use super::board::Board;
use super::geometry::{Links, Move, Rect, Rules, Square, Surface, Transform, at};
use serde::{Deserialize, Serialize};

/// A turn or reflection of the board that is to leave a tour's moves as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Symmetry {
    /// The tour looks the same upside down.
    HalfTurn,
    /// It looks the same from all four sides.
    QuarterTurn,
    /// It is its own reflection, from left to right or from top to bottom.
    Mirror,
}

/// A symmetry about one centre or axis of a board. Applying it `order` times gives every square back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub symmetry: Symmetry,
    /// What it does to the plane. The rules then bring a square back over the seams.
    pub transform: Transform,
    pub order: usize,
    rules: Rules,
}

impl Symmetry {
    pub(crate) const NAMED: [(&'static str, Self); 3] = [
        ("half-turn", Self::HalfTurn),
        ("quarter-turn", Self::QuarterTurn),
        ("mirror", Self::Mirror),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub(crate) fn placed(self, transform: Transform, rules: Rules) -> Fold {
        let order = if self == Self::QuarterTurn { 4 } else { 2 };
        Fold { symmetry: self, transform, order, rules }
    }

    /// What it may mean about the middle of a board, whether or not the board has it. A mirror may
    /// stand either way.
    pub(crate) fn central_folds(self, board: &Board) -> Vec<Fold> {
        let bounds = board.bounds();
        let (rows, columns) = (bounds.rows(), bounds.columns());
        let mirror = Transform::mirror(columns);
        let flip = Transform::flip(rows);
        let surface = board.rules().surface;
        let about_origin = match self {
            Self::HalfTurn => vec![mirror.then(flip)],
            Self::Mirror => vec![mirror, flip],
            Self::QuarterTurn
                if surface == Surface::Flat || (surface == Surface::Torus && rows == columns) =>
            {
                let centring = at(rows - columns, columns - rows);
                let turn = Transform::TRANSPOSE.then(Transform::mirror(rows));
                vec![turn.shifted(at(centring.row / 2, centring.column / 2))]
            }
            // It would take a seam to where there is none.
            Self::QuarterTurn => Vec::new(),
        };
        let corner = bounds.corner();
        let in_place = |turn| Transform::shift(corner * -1).then(turn).shifted(corner);
        about_origin.into_iter().map(|turn| self.placed(in_place(turn), board.rules())).collect()
    }

    /// The same about every centre or axis that the board's surface has.
    pub(crate) fn folds(self, board: &Board) -> impl Iterator<Item = Fold> {
        self.central_folds(board).into_iter().flat_map(move |central| {
            central.offsets(board).map(move |offset| central.shifted(offset, board.periods()))
        })
    }

    /// The first of those that leaves a set of moves as it is. `links` must show the whole board.
    pub(crate) fn fold_of(self, board: &Board, links: &Links) -> Option<Fold> {
        // A square at which one fold fails is likely to dismiss the next at once.
        let mut landmarks = Vec::new();
        self.folds(board).find(|&fold| {
            let fails_at = |square: &Square| !fold.keeps_moves_at(*square, links);
            if landmarks.iter().any(fails_at) {
                return false;
            }
            let failure = links.squares().find(fails_at);
            landmarks.extend(failure.iter().flat_map(|&square| [square, fold.image(square)]));
            failure.is_none() && !fold.is_idle_on(board)
        })
    }
}

impl Fold {
    /// The highest symmetry that a set of moves happens to have, if it has one.
    pub fn highest_of(board: &Board, links: &Links) -> Option<Self> {
        let symmetries = [Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::Mirror];
        symmetries.into_iter().find_map(|symmetry| symmetry.fold_of(board, links))
    }

    pub fn image(self, square: Square) -> Square {
        self.rules.image(self.transform, square)
    }

    /// The shifts that give this fold's other centres or axes when they follow it. A shift along a
    /// mirror is left out, since it would make a glide.
    pub fn offsets(self, board: &Board) -> impl Iterator<Item = Square> + use<> {
        board.shifts().filter(move |&shift| {
            self.symmetry != Symmetry::Mirror || self.transform.offset(shift) == shift * -1
        })
    }

    /// The fold followed by a shift. That goes the short way round, to keep the centre in the frame.
    pub fn shifted(self, offset: Square, periods: Rect) -> Self {
        let short_way = |by: i32, period: i32| if 2 * by > period { by - period } else { by };
        let offset =
            at(short_way(offset.row, periods.rows()), short_way(offset.column, periods.columns()));
        Self { transform: self.transform.shifted(offset), ..self }
    }

    /// Twice the centre of the turn, or twice the point of the mirror that is level with a square.
    pub fn doubled_centre(self, level_with: Square) -> Square {
        let opposite = (0..self.order / 2).fold(level_with, |own, _| self.transform.square(own));
        level_with + opposite
    }

    pub fn reverses_columns(self) -> bool {
        self.transform.offset(at(0, 1)).column < 0
    }

    /// Whether a square comes back before the fold has been applied `order` times.
    pub fn returns_early(self, square: Square) -> bool {
        self.orbit(square).nth(self.order / 2) == Some(square)
    }

    /// Whether every square does, as when a single row is reflected in itself. That would ask too
    /// little of a tour to count as this symmetry. A lone square has every symmetry.
    pub fn is_idle_on(self, board: &Board) -> bool {
        board.size() > 1 && board.squares().all(|square| self.returns_early(square))
    }

    /// The square itself, and then its images.
    pub fn orbit(self, square: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(square), move |&own| Some(self.image(own))).take(self.order)
    }

    pub fn move_orbit(self, leap: Move) -> impl Iterator<Item = Move> {
        self.orbit(leap.0).zip(self.orbit(leap.1)).map(|(from, to)| Move(from, to))
    }

    /// `links` must show the whole board.
    pub fn keeps(self, links: &Links) -> bool {
        links.squares().all(|square| self.keeps_moves_at(square, links))
    }

    fn keeps_moves_at(self, square: Square, links: &Links) -> bool {
        let image = self.image(square);
        links.get(square).count_ones() == links.get(image).count_ones()
            && links.neighbours(square).all(|next| {
                let next_image = self.image(next);
                links.neighbours(image).any(|own| own == next_image)
            })
    }
}
