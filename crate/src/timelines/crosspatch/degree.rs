//! Lemma 2: no vertex has degree 4. No pattern can show one, so this is a picture of its own.

use super::picture;
use crate::draw::{Caption, Ink, Moment, Role, Scene, Shot, Source, Timeline};
use crate::find::crosspatch::{Pattern, RedEdge};
use crate::model::board::Board;
use crate::model::geometry::{Move, Rect, Square, at};
use crate::timelines::sources;

/// The ink of the cross that is being tried.
const NEW: Ink = Ink::Loop(0);
const CENTRE: Square = at(3, 2);
const ABOVE: Square = at(2, 2);
/// The ways on from the vertex above the centre.
const WAYS: [(Square, &str); 3] =
    [(at(0, -1), "to the left"), (at(0, 1), "to the right"), (at(-1, 0), "upwards")];

pub struct NoDegreeFour;

/// The four edges at the centre, and for steps 1 to 3 one more.
fn supposed(step: u64) -> (Pattern, Option<RedEdge>) {
    let star = [at(0, 1), at(1, 0), at(0, -1), at(-1, 0)]
        .map(|way| RedEdge::between(CENTRE, CENTRE + way));
    let tried = step
        .checked_sub(1)
        .and_then(|index| WAYS.get(index as usize))
        .map(|way| RedEdge::between(ABOVE, ABOVE + way.0));
    (Pattern::new(&Board::rectangle(5, 4), star.into_iter().chain(tried).collect()), tried)
}

/// A square that the tried edge gives a third move.
fn overloaded(pattern: &Pattern) -> Option<Square> {
    pattern.board.squares().find(|&square| pattern.move_count(square) > 2)
}

impl Timeline for NoDegreeFour {
    fn source(&self, _: u64) -> Option<Source> {
        Some(sources::beluhov("Lemma 2"))
    }

    fn last_step(&self) -> u64 {
        4
    }

    fn moment(&self, step: u64) -> Moment {
        let caption = match step {
            0 => Caption::default()
                .bold("Lemma 2: no vertex has degree 4.")
                .say(" In this close-up of any board, suppose that ")
                .bold("v")
                .say(" has.\nIts crosses give four squares their 2 moves. By Lemma 1, the vertex ")
                .bold("u")
                .say(" needs a second red edge."),
            4 => Caption::plain("All three ways fail, so ")
                .bold("u")
                .say(" has degree 1, which Lemma 1 forbids.\n")
                .bold("Every degree is 0 or 2")
                .say(", and the ")
                .term("red edges", Ink::Bad)
                .say(" close into separate cycles."),
            _ => Caption::plain("Try an edge from ")
                .bold("u")
                .say(format!(" {}.\nThe marked square already has ", WAYS[step as usize - 1].1))
                .bold("two moves")
                .say(", and the new cross gives it ")
                .term("a third", NEW)
                .say(". So that fails."),
        };
        Moment { caption, ..Moment::default() }
    }

    fn key_steps(&self) -> Vec<u64> {
        vec![0, 1, 4]
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let (pattern, tried) = supposed(shot.step);
        let board = &pattern.board;
        let edges = || pattern.red.edges.iter().copied();
        picture::inset(scene, board, shot);
        picture::crosses(scene, board, edges(), Ink::Path, if shot.step == 0 { 0.6 } else { 0.15 });
        picture::red_edges(scene, board, edges(), if tried.is_some() { 0.45 } else { 1.0 });
        if let (Some(edge), Some(square)) = (tried, overloaded(&pattern)) {
            let shown = shot.progress(0.0, 0.5);
            picture::crosses(scene, board, [edge], NEW, shown);
            for leap in pattern.links.neighbours(square).map(|to| Move(square, to)) {
                let (ink, opacity) =
                    if RedEdge::under(leap) == edge { (NEW, shown) } else { (Ink::Path, 1.0) };
                scene.faded(Role::Stress, ink, opacity).leap(leap);
            }
            scene.faded(Role::Region, Ink::Bad, 0.25).cover(Rect::of(square));
            scene.badge(
                scene.camera.centre(square),
                pattern.move_count(square),
                Ink::Bad,
                Ink::Paper,
            );
        } else if shot.step == 0 {
            for square in board.squares().filter(|&square| pattern.move_count(square) == 2) {
                scene.badge(scene.camera.centre(square), 2, Ink::Paper, Ink::Path);
            }
        } else {
            for (way, _) in WAYS {
                let ends = [ABOVE, ABOVE + way].map(|vertex| scene.camera.corner(vertex));
                scene.layer(Role::RuledOut, Ink::Bad).line(ends);
            }
        }
        for (vertex, name) in [(CENTRE, "v"), (ABOVE, "u")] {
            scene.badge(scene.camera.corner(vertex), name, Ink::Path, Ink::Paper);
        }
    }
}
