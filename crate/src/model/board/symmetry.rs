//! The turns and reflections that leave a board as it is.

use super::Board;
use crate::model::geometry::{Rect, Rules, Square, Surface, Transform, at};

impl Board {
    /// Whether the rows, and the columns, wrap round.
    pub(crate) fn wraps(&self) -> [bool; 2] {
        [self.rules.surface.wraps_rows(), !self.rules.is_flat()]
    }

    /// The square that one past the edge stands for. A flat board leaves it where it is.
    pub(crate) fn wrap(&self, square: Square) -> Square {
        self.rules.wrap(square)
    }

    /// The same squares, with the sides of their frame joined in another way.
    pub(crate) fn on_surface(self, surface: Surface) -> Self {
        Self { rules: Rules::new(self.leaper(), surface, self.frame), ..self }
    }

    /// What a symmetry turns or reflects: the frame, less any empty margins that no seam meets.
    pub(crate) fn bounds(&self) -> Rect {
        let frame = self.frame;
        let tight = || Rect::around(self.squares()).unwrap_or(frame);
        match self.rules.surface {
            _ if self.size() == frame.area() => frame,
            Surface::Flat => tight(),
            Surface::Cylinder => Rect { left: frame.left, right: frame.right, ..tight() },
            Surface::Torus | Surface::Moebius | Surface::Klein => frame,
        }
    }

    /// As high and as wide as a shift must be to bring every square back, or 1 where nothing wraps.
    /// Once round a twisted seam leaves the board upside down, so there it takes twice.
    pub(crate) fn periods(&self) -> Rect {
        let [wraps_rows, wraps_columns] = self.wraps();
        let laps = if self.rules.surface.is_twisted() { 2 } else { 1 };
        Rect::sized(
            if wraps_rows { self.rows() } else { 1 },
            if wraps_columns { laps * self.columns() } else { 1 },
        )
    }

    /// Each way of sliding the surface along itself, within its periods. No shift comes first.
    pub(crate) fn shifts(&self) -> impl Iterator<Item = Square> + use<> {
        let (is_twisted, rows) = (self.rules.surface.is_twisted(), self.rows());
        // A twisted seam turns a shift down into a shift up, so the two must be the same.
        self.periods().squares().filter(move |shift| !is_twisted || 2 * shift.row % rows == 0)
    }

    /// The identity comes first. On a wrapped board they include the shifts round it, so use
    /// `Rules::image` to apply them.
    pub(crate) fn symmetries(&self) -> Vec<Transform> {
        // Over a twisted seam, a second lap gives the reflections of the first.
        let first_lap = self.shifts().filter(|shift| shift.column < self.columns());
        self.symmetries_with(&first_lap.collect::<Vec<_>>())
    }

    /// Those that can be seen in the picture: no shifts.
    pub(crate) fn symmetries_of_frame(&self) -> Vec<Transform> {
        self.symmetries_with(&[at(0, 0)])
    }

    fn symmetries_with(&self, shifts: &[Square]) -> Vec<Transform> {
        let squares: Vec<_> = self.squares().collect();
        let [wraps_rows, wraps_columns] = self.wraps();
        let bounds = self.bounds();
        let mirror = Transform::mirror(bounds.columns());
        let flip = Transform::flip(bounds.rows());
        let can_transpose = bounds.rows() == bounds.columns()
            && wraps_rows == wraps_columns
            && !self.rules.surface.is_twisted();
        let turns = [Transform::IDENTITY, Transform::TRANSPOSE]
            .into_iter()
            .take(1 + usize::from(can_transpose));
        let about_origin = turns.flat_map(|turn| {
            [Transform::IDENTITY, mirror, flip, mirror.then(flip)]
                .map(|reflection| turn.then(reflection))
        });
        let in_place = about_origin
            .map(|turn| Transform::shift(bounds.corner() * -1).then(turn).shifted(bounds.corner()));
        let all = in_place.flat_map(|turn| shifts.iter().map(move |&shift| turn.shifted(shift)));
        all.filter(|symmetry| {
            squares.iter().all(|&square| self.contains(self.wrap(symmetry.square(square))))
        })
        .collect()
    }
}

/// Names the symmetry of a figure, given all the transforms that leave it as it is.
pub fn symmetry_name(symmetries: &[Transform]) -> &'static str {
    let has = |swaps: bool, reflects: bool| {
        symmetries.iter().any(|symmetry| {
            let diagonal = symmetry.offset(at(1, 1));
            let is_shift = diagonal == at(1, 1) && !symmetry.swaps_axes();
            !is_shift
                && symmetry.swaps_axes() == swaps
                && ((diagonal.row != diagonal.column) != swaps) == reflects
        })
    };
    match (has(true, false), has(false, false), has(false, true), has(true, true)) {
        (true, _, true, _) => "full",
        (true, ..) => "quarter turn",
        (_, true, true, _) => "two mirrors",
        (_, true, _, true) => "two diagonals",
        (_, true, ..) => "half turn",
        (_, _, true, _) => "one mirror",
        (.., true) => "one diagonal",
        _ => "none",
    }
}
