//! The measures and symmetries of a valid tour.

use super::{Report, Verdict};
use crate::model::board::symmetry_name;
use crate::model::geometry::{Links, Move, Rect, Square, Transform};
use crate::model::statistics::Statistics;
use crate::model::symmetry::Fold;

/// What is notable about a valid tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Features {
    /// Pairs of moves with the same midpoint.
    pub crosses: u64,
    /// Pairs of moves that intersect. Every cross is one.
    pub crossings: u64,
    /// Squares where the knight changes direction.
    pub turns: u64,
    /// In words, such as `"none"` or `"half turn"`.
    pub symmetry: &'static str,
    /// Whether all rows have the same sum of step numbers.
    pub magic_rows: bool,
    /// Whether all columns have.
    pub magic_columns: bool,
}

impl Report {
    /// The moves of a valid tour, with the one that closes it if there is one.
    pub fn tour_links(&self) -> Option<Links> {
        let closing = (self.verdict == Verdict::Closed)
            .then(|| Move(self.steps[0].1, self.steps[self.steps.len() - 1].1));
        let moves = self.moves().chain(closing);
        self.is_tour().then(|| Links::from_moves(self.board.rules(), self.board.frame(), moves))
    }

    /// A 128-bit hash of a valid tour's moves that no turn, reflection, change of direction or
    /// change of a closed tour's start alters.
    pub fn fingerprint(&self) -> Option<u128> {
        const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let links = self.tour_links()?;
        let bounds = Rect::around(self.steps.iter().map(|step| step.1))?;
        let quarter_turn = Transform::TRANSPOSE.then(Transform::mirror(1));
        let turns =
            std::iter::successors(Some(Transform::IDENTITY), |turn| Some(turn.then(quarter_turn)));
        let transforms = turns.take(4).flat_map(|turn| [turn, turn.then(Transform::TRANSPOSE)]);
        let hash = |transform: Transform| {
            let image = transform.rect(bounds);
            let of_square = |square: Square| {
                let Square { row, column } = transform.square(square) - image.corner();
                let moves = self.board.leaper().image(transform, links.get(square));
                let key = (row as u128) << 40 | (column as u128) << 8 | u128::from(moves);
                (0..3).fold(key, |hash, _| (hash ^ hash >> 61).wrapping_mul(ODD))
            };
            self.steps.iter().fold(0_u128, |sum, step| sum.wrapping_add(of_square(step.1)))
        };
        transforms.map(hash).min()
    }

    pub fn features(&self) -> Option<Features> {
        let links = self.tour_links()?;
        let Statistics { crosses, crossings, turns } = Statistics::of(&links);
        let keeps =
            |symmetry: &Transform| links.moves().all(|leap| links.has(symmetry.of_move(leap)));
        let mut symmetries: Vec<_> =
            self.board.symmetries_of_frame().into_iter().filter(keeps).collect();
        if symmetries.len() == 1 && !self.board.rules().is_flat() {
            symmetries.extend(Fold::highest_of(&self.board, &links).map(|fold| fold.transform));
        }
        let mut sums =
            [self.board.rows(), self.board.columns()].map(|lines| vec![0_u64; lines as usize]);
        for (number, (_, square)) in (1..).zip(&self.steps) {
            sums[0][square.row as usize] += number;
            sums[1][square.column as usize] += number;
        }
        let [magic_rows, magic_columns] = sums.map(|sums| sums.iter().all(|&sum| sum == sums[0]));
        Some(Features {
            crosses,
            crossings,
            turns,
            symmetry: symmetry_name(&symmetries),
            magic_rows,
            magic_columns,
        })
    }
}
