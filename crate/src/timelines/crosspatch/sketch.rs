//! Drawing red edges by hand.

use super::picture;
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Timeline};
use crate::find::crosspatch::{Pattern, RedEdge};
use crate::model::geometry::{Rect, at};
use crate::words::counted;
use std::sync::Arc;

const TOO_FEW: Ink = Ink::Loop(0);

pub struct Sketch(pub Arc<Pattern>);

impl Sketch {
    /// The code of the pattern with the edge nearest to a point switched on or off.
    pub fn toggled_at(&self, [x, y]: [f64; 2]) -> Option<String> {
        let upright = (x - x.round()).abs() < (y - y.round()).abs();
        let vertex = if upright {
            at(y.floor() as i32, x.round() as i32)
        } else {
            at(y.round() as i32, x.floor() as i32)
        };
        let edge = Some(RedEdge { vertex, upright }.wrapped(&self.0.board))
            .filter(|edge| edge.fits(&self.0.board))?;
        Some(self.0.code_with_toggled(edge))
    }
}

impl Timeline for Sketch {
    fn last_step(&self) -> u64 {
        0
    }

    fn moment(&self, _: u64) -> Moment {
        let pattern = &self.0;
        let squares = |test: fn(u32) -> bool| {
            pattern.board.squares().filter(|&square| test(pattern.move_count(square))).count()
        };
        let caption = Caption::plain("Choose an edge of the grid to turn it ")
            .term("red", Ink::Bad)
            .say(", or back. Every square needs two moves.\n");
        let loops = counted(pattern.loops.len(), "loop");
        let caption = match pattern.is_pseudotour() {
            true => caption
                .term("Every square has two", Ink::Good)
                .say(": a crosspatch pseudotour of ")
                .bold(loops)
                .say("."),
            false => caption
                .term(format!("{} □", counted(squares(|moves| moves < 2), "square")), TOO_FEW)
                .say(" with too few, ")
                .term(format!("{} shaded", squares(|moves| moves > 2)), Ink::Bad)
                .say(" with too many, and ")
                .bold(loops)
                .say(" so far."),
        };
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, _: &Shot, scene: &mut Scene) {
        let pattern = &self.0;
        picture::crosses_over_red_edges(scene, pattern);
        if scene.camera.is_far() {
            return;
        }
        for square in scene.window().squares().filter(|&square| pattern.board.contains(square)) {
            match pattern.move_count(square) {
                2 => {}
                0 | 1 => scene.faded(Role::MarkOutline, TOO_FEW, 0.55).frame(square, 0.2),
                _ => scene.faded(Role::Region, Ink::Bad, 0.3).cover(Rect::of(square)),
            }
        }
        // A dot marks each edge that can be turned red.
        let edges = scene
            .window()
            .squares()
            .flat_map(|vertex| [false, true].map(|upright| RedEdge { vertex, upright }));
        for edge in edges.filter(|edge| edge.fits(&pattern.board)) {
            let centre = picture::midpoint(scene, edge);
            scene.layer(Role::Hole, Ink::Edge).points.extend(centre);
        }
    }
}
