//! Lemma 1: counting the moves in a quadrant in two ways shows that every degree is even.

use super::picture;
use crate::draw::{Caption, Ink, Moment, Pick, Role, Scene, Shot, Source, Timeline};
use crate::find::crosspatch::{Pattern, RedEdge};
use crate::model::board::Board;
use crate::model::geometry::{Rect, Square, at};
use crate::timelines::sources;
use crate::words::{counted, grouped};
use std::sync::Arc;

pub const SHADE: Ink = Ink::Loop(0);
pub const ODD: Ink = Ink::Loop(1);

/// The vertex nearest to a point, as the `vertex` attribute gives it.
pub fn pick_vertex(board: &Board, [x, y]: [f64; 2]) -> Pick {
    let row = (y.round() as i32).clamp(0, board.rows());
    let column = (x.round() as i32).clamp(0, board.columns());
    Pick::Vertex(at(row, column))
}

pub struct EvenDegree {
    pub pattern: Arc<Pattern>,
    pub vertex: Square,
}

impl EvenDegree {
    fn quadrant(&self) -> Rect {
        Rect::sized(self.vertex.row, self.vertex.column)
    }

    /// How many of a cross's four squares are in the quadrant.
    fn share(&self, edge: RedEdge) -> usize {
        edge.squares()
            .filter(|&square| self.quadrant().contains(self.pattern.board.wrap(square)))
            .count()
    }

    fn shares(&self) -> impl Iterator<Item = (RedEdge, usize)> + '_ {
        self.pattern
            .red
            .edges
            .iter()
            .map(|&edge| (edge, self.share(edge)))
            .filter(|&(_, share)| share > 0)
    }

    fn total(&self) -> u64 {
        let board = &self.pattern.board;
        2 * self.quadrant().squares().filter(|&square| board.contains(square)).count() as u64
    }

    /// A cross that a straight side of the shade cuts in half, as near the vertex as may be.
    fn halved(&self) -> Option<RedEdge> {
        let frame = self.pattern.board.frame();
        let is_whole = |edge: &RedEdge| edge.squares().all(|square| frame.contains(square));
        let distance = |edge: &RedEdge| {
            edge.vertex.row.abs_diff(self.vertex.row)
                + edge.vertex.column.abs_diff(self.vertex.column)
        };
        self.shares()
            .filter(|&(_, share)| share == 2)
            .map(|(edge, _)| edge)
            .filter(is_whole)
            .min_by_key(distance)
    }

    fn say_total(&self) -> Caption {
        let is_flat = self.pattern.board.wraps() == [false; 2];
        let claim = if is_flat {
            "Lemma 1: every degree is even."
        } else {
            "Is every degree even here too?"
        };
        Caption::default()
            .bold(claim)
            .say(" Take any vertex, and shade the ")
            .term("quadrant", SHADE)
            .say(" above and left of it.\nTwo moves for each of ")
            .say(counted(self.total() / 2, "shaded square"))
            .say(" make ")
            .bold(grouped(self.total()))
            .say(": an even total.")
    }

    fn say_shares(&self) -> Caption {
        let mut terms = Vec::new();
        for share in [4, 2, 1] {
            let count = self.shares().filter(|&(_, own)| own == share).count();
            if count > 0 {
                terms.push(format!("{}×{share}", grouped(count)));
            }
        }
        let sum = if terms.is_empty() { "0".into() } else { terms.join(" + ") };
        let example = if self.halved().is_some() { ", like the framed one" } else { "" };
        Caption::plain(format!(
            "Count again, by crosses. The four ends of a cross are the corners of a box{example}.\nThe number on it is its "
        ))
        .bold("share")
        .say(": how many of its ends are shaded. In all, ")
        .bold(format!("{sum} = {}", grouped(self.total())))
        .say(".")
    }

    fn say_conclusion(&self) -> Caption {
        let Pattern { board, red, .. } = &*self.pattern;
        let degree = red.degree(board.wrap(self.vertex));
        if board.wraps() == [false; 2] {
            return Caption::plain("A straight side of the shade takes ends in pairs, so just the red edges at the vertex have ")
                .term("odd shares", ODD)
                .say(".\nThe total is even, so their number is even too: here ")
                .term(degree.to_string(), SHADE)
                .say(". ")
                .bold("Every vertex has even degree.");
        }
        let caption = Caption::plain(
            "Here the shade has more corners, on the joined sides, and they can give ",
        )
        .term("odd shares", ODD)
        .say(" too.\n");
        match red.odd_vertices().count() {
            0 => caption.say(
                "So the argument fails, though in this pattern every degree happens to be even.",
            ),
            odd => caption.bold("So the answer is no").say(format!(
                ": this vertex has degree {degree}, and {} of the vertices have odd degree.",
                grouped(odd)
            )),
        }
    }

    /// A cross in its box, with a solid dot on each corner that is shaded.
    fn draw_box(&self, scene: &mut Scene, edge: RedEdge, ink: Ink) {
        let board = &self.pattern.board;
        picture::stress(scene, board, edge, ink, 1.0);
        for square in edge.squares().map(|square| board.wrap(square)) {
            if self.quadrant().contains(square) {
                scene.layer(Role::Mark, ink).dot(square);
            }
        }
        let Some(bounds) = Rect::around(edge.squares()) else { return };
        if bounds.intersection(board.frame()) == bounds {
            let Rect { top, left, bottom, right } = bounds;
            let corners = [(top, left), (top, right), (bottom, right), (bottom, left), (top, left)];
            let corners = corners.map(|(row, column)| scene.camera.corner(at(row, column)));
            scene.layer(Role::Seam, ink).line(corners);
        }
    }
}

impl Timeline for EvenDegree {
    fn source(&self, _: u64) -> Option<Source> {
        Some(sources::beluhov("Lemma 1"))
    }

    fn last_step(&self) -> u64 {
        2
    }

    fn moment(&self, step: u64) -> Moment {
        let caption = match step {
            0 => self.say_total(),
            1 => self.say_shares(),
            _ => self.say_conclusion(),
        };
        let focus =
            Rect::new(self.vertex - at(2, 2), 4, 4).intersection(self.pattern.board.frame());
        Moment { caption, focus: Some(focus), ..Moment::default() }
    }

    fn key_steps(&self) -> Vec<u64> {
        vec![0, 1, 2]
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        const LEGIBLE_FROM: f32 = 16.0;
        let board = &self.pattern.board;
        let edges = || self.pattern.red.edges.iter().copied();
        let shaded = self.quadrant().intersection(scene.window());
        scene.faded(Role::Region, SHADE, 0.18).cover(shaded);
        picture::vertex(scene, self.vertex, SHADE);
        if shot.step == 0 {
            picture::crosses(scene, board, edges(), Ink::Path, 0.6);
            picture::red_edges(scene, board, edges(), 0.3);
            return picture::clickable_vertices(scene);
        }
        picture::crosses(scene, board, edges(), Ink::Path, 0.15);
        picture::red_edges(scene, board, edges(), if shot.step == 1 { 0.7 } else { 0.4 });
        if scene.scale() < LEGIBLE_FROM {
            return;
        }
        for (edge, share) in self.shares() {
            let centre = picture::midpoint(scene, edge);
            if shot.step == 1 {
                scene.badge(centre, share, Ink::Paper, Ink::Path);
            } else if share % 2 == 1 {
                self.draw_box(scene, edge, ODD);
                scene.badge(centre, share, ODD, Ink::Paper);
            }
        }
        if shot.step == 2 {
            picture::degree(scene, &self.pattern, self.vertex, SHADE);
        } else if let Some(edge) = self.halved() {
            self.draw_box(scene, edge, SHADE);
        }
    }

    fn invitation(&self, step: u64) -> Option<&'static str> {
        (step == 0).then_some("Choose any vertex ○ to try it.")
    }

    fn pick(&self, _: u64, point: [f64; 2]) -> Option<Pick> {
        Some(pick_vertex(&self.pattern.board, point))
    }
}
