//! Beluhov's argument as a timeline on one pattern, and the pictures of the crosspatch lab.

mod degree;
mod jelliss;
mod lighting;
mod picture;
mod quadrants;
mod sketch;
mod strands;
mod two_ends;

pub use sketch::Sketch;

use super::chapters::Chapters;
use crate::draw::looks::{self, Finished};
use crate::draw::{Caption, Ink, Moment, Scene, Shot, Source, Timeline};
use crate::draw::{Colouring, Look, Ramp, crosses, seams};
use crate::find::crosspatch::Pattern;
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Square, at};
use crate::model::plan::TINTS;
use crate::timelines::sources;
use crate::words::{counted, grouped};
use std::sync::Arc;

/// `vertex` is the one that Lemma 1 is shown at, and `ends` are those of Theorem 3.
pub fn argument(
    pattern: Arc<Pattern>,
    vertex: Option<Square>,
    ends: Option<[Square; 2]>,
) -> impl Timeline {
    let board = &pattern.board;
    let red = &pattern.red;
    let middle = at(board.rows() / 2, board.columns() / 2);
    let distance =
        |vertex: &Square| (vertex.row - middle.row).abs() + (vertex.column - middle.column).abs();
    let telling =
        red.odd_vertices().min_by_key(distance).or(red.steps.keys().copied().min_by_key(distance));
    let vertex = vertex.or(telling).unwrap_or(middle);
    let mut chapters: Vec<(String, Box<dyn Timeline>)> = vec![
        (String::new(), Box::new(Opening(Portrait(Arc::clone(&pattern))))),
        ("Crosses and red edges".into(), Box::new(lighting::Lighting::new(Arc::clone(&pattern)))),
        (
            "Lemma 1: even degrees".into(),
            Box::new(quadrants::EvenDegree { pattern: Arc::clone(&pattern), vertex }),
        ),
    ];
    // The rest stands on Lemma 1, which needs the board to have edges.
    if board.wraps() == [false; 2] {
        chapters.push(("Lemma 2: no degree 4".into(), Box::new(degree::NoDegreeFour)));
        if let Some(strands) = strands::Strands::near(Arc::clone(&pattern), vertex) {
            chapters.push(("Lemma 3: four strands".into(), Box::new(strands.clone())));
            chapters
                .push(("Theorems 1 and 2: the loops".into(), Box::new(strands::Closing(strands))));
        }
        if board.size() == board.frame().area() {
            chapters.push((
                "Theorem 3: no open tour".into(),
                Box::new(two_ends::TwoEnds::new(board.clone(), ends)),
            ));
        }
        chapters
            .push(("Boards with holes (our own argument)".into(), Box::new(jelliss::OnlyTheRing)));
    }
    Chapters(chapters)
}

/// The whole pattern, with its red graph.
pub struct Portrait(pub Arc<Pattern>);

impl Portrait {
    /// On a board that wraps round, a loop need not have an inside.
    fn has_look(&self, shot: &Shot) -> bool {
        let is_plain = (shot.look, shot.palette, shot.line) == Default::default()
            && shot.colouring != Colouring::Order;
        !is_plain && !shot.camera.is_far() && self.0.board.rules().is_flat()
    }

    fn draw_in_look(&self, shot: &Shot, scene: &mut Scene) {
        let Pattern { board, links, loops, .. } = &*self.0;
        let frame = board.frame();
        let mut inks = vec![Ink::Path; frame.area() as usize];
        for (tint, squares) in (0..TINTS).cycle().zip(loops) {
            let ramp = Ramp::over(&Vec::from_iter(0..squares.len() as u64));
            for (place, &square) in (0..).zip(squares) {
                inks[frame.index(square)] = match (shot.colouring, shot.look) {
                    (Colouring::Order, _) => ramp.ink(place),
                    (_, Look::Mosaic) => Ink::Path,
                    _ => Ink::Loop(tint),
                };
            }
        }
        let ink = |leap: Move| inks[frame.index(leap.0)];
        looks::draw(
            scene,
            shot,
            &Finished {
                links: &|window| links.cropped(window),
                ends: None,
                ink: &ink,
                progress: None,
            },
        );
    }
}

impl Timeline for Portrait {
    fn source(&self, _: u64) -> Option<Source> {
        Some(sources::beluhov(if self.0.board.wraps() == [false; 2] {
            "Figure 3"
        } else {
            "Figure 4"
        }))
    }

    fn last_step(&self) -> u64 {
        0
    }

    fn pseudotour(&self, _: u64) -> Option<Links> {
        Some(self.0.links.clone())
    }

    fn moment(&self, _: u64) -> Moment {
        let pattern = &self.0;
        let loops = counted(pattern.loops.len(), "loop");
        if pattern.board.wraps() != [false; 2] {
            let mut caption =
                joined_sides(&pattern.board).say(format!("These crosses form {loops}."));
            let odd = pattern.red.odd_vertices().count();
            if odd > 0 {
                caption = caption
                    .say(format!("\nAt the {} numbered points an odd number of ", grouped(odd)))
                    .term("red edges", Ink::Bad)
                    .say(" meet, which cannot happen on a flat board.");
            }
            return Moment { caption, ..Moment::default() };
        }
        let caption = Caption::plain("A ")
            .term("cross", Ink::Bad)
            .say(" is two moves with one midpoint. Here every move is in a cross.\n");
        let caption = match pattern.loops.len() {
            1 => caption.say("They form a single loop, so this is a tour of nothing but crosses."),
            _ => caption
                .say(format!("But they form {loops}, not one tour. On a rectangle it is "))
                .bold("never one loop")
                .say("."),
        };
        Moment { caption, ..Moment::default() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        if self.has_look(shot) {
            return self.draw_in_look(shot, scene);
        }
        picture::crosses_over_red_edges(scene, &self.0);
        picture::odd_degrees(scene, &self.0);
    }
}

/// The start of the argument, which has one idea: every move is in a cross. On a board that wraps
/// round the point is the red graph, so there it is the portrait.
struct Opening(Portrait);

impl Timeline for Opening {
    fn source(&self, step: u64) -> Option<Source> {
        self.0.source(step)
    }

    fn last_step(&self) -> u64 {
        0
    }

    fn pseudotour(&self, step: u64) -> Option<Links> {
        self.0.pseudotour(step)
    }

    fn moment(&self, step: u64) -> Moment {
        self.0.moment(step)
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let Portrait(pattern) = &self.0;
        if self.0.has_look(shot) || shot.camera.is_far() || !pattern.board.rules().is_flat() {
            return self.0.draw(shot, scene);
        }
        crosses::highlight_among(
            &pattern.board,
            &pattern.links.cropped(scene.window()),
            shot,
            scene,
        );
    }
}

/// What the arrows on the sides of a wrapped board mean.
fn joined_sides(board: &Board) -> Caption {
    let [wraps_rows, wraps_columns] = board.wraps();
    if !wraps_columns {
        return Caption::default();
    }
    let mut caption =
        Caption::plain("The ").term("left and right sides", seams::INKS[0]).say(" are joined");
    if wraps_rows {
        caption = caption.say(", as are the ").term("top and bottom", seams::INKS[1]);
    }
    caption.say(" (see the arrows). ")
}
