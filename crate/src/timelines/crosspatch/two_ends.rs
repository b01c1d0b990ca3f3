//! Theorem 3: the two ends of an open tour would give one vertex both an odd and an even degree.

use super::picture;
use super::quadrants::{ODD, SHADE};
use crate::draw::{Caption, Ink, Moment, Pick, Role, Scene, Shot, Source, Timeline};
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use crate::timelines::sources;
use crate::words::grouped;

pub struct TwoEnds {
    board: Board,
    ends: [Square; 2],
    /// A vertex that parts the ends, with its quadrant that holds the first, and one that holds neither.
    vertex: Square,
    quadrants: [Rect; 2],
}

impl TwoEnds {
    /// The board is a full rectangle with sides of 3 or more, and the ends differ.
    pub fn new(board: Board, ends: Option<[Square; 2]>) -> Self {
        let frame = board.frame();
        let ends @ [one, other] = ends.unwrap_or([
            at(frame.rows() / 4, frame.columns() / 4),
            at(frame.rows() * 3 / 4, frame.columns() * 3 / 4),
        ]);
        let line = |one: i32, other: i32, length: i32| {
            if one == other { length / 2 } else { (one + other + 1) / 2 }
        };
        let vertex = at(
            line(one.row, other.row, frame.rows()),
            line(one.column, other.column, frame.columns()),
        );
        let halves = [Rect { bottom: vertex.row, ..frame }, Rect { top: vertex.row, ..frame }];
        let quadrants = halves.map(|half| {
            [Rect { right: vertex.column, ..half }, Rect { left: vertex.column, ..half }]
        });
        let holding = |held: [bool; 2]| {
            *quadrants
                .as_flattened()
                .iter()
                .find(|quadrant| ends.map(|end| quadrant.contains(end)) == held)
                .expect("the vertex parts the ends")
        };
        Self { board, ends, vertex, quadrants: [holding([true, false]), holding([false, false])] }
    }
}

impl Timeline for TwoEnds {
    fn source(&self, _: u64) -> Option<Source> {
        Some(sources::beluhov("Theorem 3"))
    }

    fn last_step(&self) -> u64 {
        2
    }

    fn moment(&self, step: u64) -> Moment {
        let [with_end, without] = self.quadrants.map(Rect::area);
        let caption = match step {
            0 => Caption::default().bold("Theorem 3: no open tour is made of crosses.").say(" Its two ")
                .term("ends", Ink::Good)
                .say(" would have only one move each.\nSome vertex has them in two different quadrants of its four."),
            1 => Caption::plain("This ")
                .term("quadrant", ODD)
                .say(" holds one end, so its squares have ")
                .bold(format!("2×{} − 1 = {}", grouped(with_end), grouped(2 * with_end - 1)))
                .say(" moves in all.\nThe shares of Lemma 1 add up to this odd total, so the marked vertex has ")
                .term("odd degree", ODD)
                .say("."),
            _ => Caption::plain("But this ")
                .term("quadrant", SHADE)
                .say(" holds no end: ")
                .bold(grouped(2 * without))
                .say(" moves in all, so the same vertex has ")
                .term("even degree", SHADE)
                .say(".\nIt cannot have both. ")
                .bold("No rectangle has an open crosspatch tour."),
        };
        Moment { caption, ..Moment::default() }
    }

    fn invitation(&self, step: u64) -> Option<&'static str> {
        (step == 0).then_some("Choose two squares to place them.")
    }

    fn key_steps(&self) -> Vec<u64> {
        vec![0, 1, 2]
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        for (&quadrant, ink) in self.quadrants.iter().zip([ODD, SHADE]).take(shot.step as usize) {
            let shaded = quadrant.intersection(scene.window());
            let is_legible = scene.scale() >= 20.0;
            scene.faded(Role::Region, ink, 0.22).cover(shaded);
            for square in
                shaded.squares().filter(|square| is_legible && !self.ends.contains(square))
            {
                let centre = scene.camera.centre(square);
                scene.layer(Role::Number, ink).text(centre, "2".into());
            }
        }
        let Square { row, column } = self.vertex;
        for line in [
            [at(row, 0), at(row, self.board.columns())],
            [at(0, column), at(self.board.rows(), column)],
        ] {
            let ends = line.map(|vertex| scene.camera.corner(vertex));
            scene.layer(Role::Seam, Ink::Muted).line(ends);
        }
        self.ends
            .iter()
            .for_each(|&end| scene.badge(scene.camera.centre(end), 1, Ink::Good, Ink::Paper));
        picture::vertex(scene, self.vertex, Ink::Path);
    }

    /// Each click moves the end that has waited longer.
    fn pick(&self, _: u64, [x, y]: [f64; 2]) -> Option<Pick> {
        let square = Some(at(y.floor() as i32, x.floor() as i32))
            .filter(|&square| self.board.contains(square) && square != self.ends[1])?;
        Some(Pick::Ends([self.ends[1], square]))
    }
}
