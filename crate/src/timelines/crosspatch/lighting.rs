//! From crosses to the red graph.

use super::picture;
use crate::draw::{Caption, Ink, Moment, Scene, Shot, Source, Timeline};
use crate::find::crosspatch::{Pattern, RedEdge};
use crate::model::geometry::{Move, Rect};
use crate::timelines::sources;
use crate::words::grouped;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The crosses light up one by one, and each lays its red edge.
pub struct Lighting {
    pattern: Arc<Pattern>,
    order: Vec<RedEdge>,
}

impl Lighting {
    pub fn new(pattern: Arc<Pattern>) -> Self {
        let pairs = pattern.red.cycles.iter().flat_map(|cycle| cycle.vertices.windows(2));
        let mut order: Vec<_> =
            pairs.map(|pair| RedEdge::between(pair[0], pair[1]).wrapped(&pattern.board)).collect();
        let ordered: BTreeSet<_> = order.iter().copied().collect();
        let others: Vec<_> =
            pattern.red.edges.iter().copied().filter(|edge| !ordered.contains(edge)).collect();
        order.extend(others);
        Self { pattern, order }
    }
}

impl Timeline for Lighting {
    fn source(&self, _: u64) -> Option<Source> {
        Some(sources::beluhov("Figure 3"))
    }

    fn last_step(&self) -> u64 {
        self.order.len() as u64
    }

    fn moment(&self, step: u64) -> Moment {
        let Some(&edge) = self.order.get(step as usize) else {
            let caption =
                Caption::plain(format!("The {} crosses give as many ", grouped(self.order.len())));
            let caption = caption
                .term("red edges", Ink::Bad)
                .say(".\nA point where grid lines meet is a ")
                .bold("vertex")
                .say(". Its ")
                .bold("degree")
                .say(" is the number of red edges there.");
            return Moment { caption, ..Moment::default() };
        };
        let board = &self.pattern.board;
        let name =
            |leap: Move| (board.move_name(Move(board.wrap(leap.0), board.wrap(leap.1))), Ink::Path);
        let caption = Caption::plain(format!(
            "Cross {} of {}: ",
            grouped(step + 1),
            grouped(self.order.len())
        ))
        .terms(&edge.cross().map(name))
        .say(" meet at their midpoints.\nThat point lies on an edge of the grid. Colour the edge ")
        .term("red", Ink::Bad)
        .say(".");
        Moment {
            caption,
            focus: Rect::around(edge.squares()),
            brisk: step > 1,
            ..Moment::default()
        }
    }

    /// Once two crosses have been seen, the rest are alike.
    fn end_of_run(&self, step: u64) -> u64 {
        if step == 0 { 0 } else { self.last_step() }
    }

    fn draw(&self, shot: &Shot, scene: &mut Scene) {
        let board = &self.pattern.board;
        let (lit, rest) = self.order.split_at(shot.step as usize);
        picture::crosses(scene, board, rest.iter().copied(), Ink::Path, 0.15);
        picture::crosses(scene, board, lit.iter().copied(), Ink::Path, 0.65);
        picture::red_edges(
            scene,
            board,
            lit.iter().copied(),
            if rest.is_empty() { 1.0 } else { 0.6 },
        );
        picture::dots(scene, lit.iter().copied(), 1.0);
        if let Some(&edge) = rest.first() {
            picture::stress(scene, board, edge, Ink::Loop(0), shot.progress(0.0, 0.4));
            picture::red_edges(scene, board, [edge], shot.progress(0.4, 0.9));
            picture::dots(scene, [edge], shot.progress(0.0, 0.4));
        }
    }
}
