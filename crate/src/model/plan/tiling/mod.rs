//! Plans with repetition: a tree of groups whose leaves are pieces, with shared branches.
//!
//! A group's steps are those of its parts, in order, and then its own: for each part, the joins
//! that attach it, followed by the seams between its copies.

mod assembly;
mod stamps;
mod timeline;
mod window;

use super::Step;
use crate::model::geometry::{Links, Move, Rect, Square, Transform, at};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use timeline::Tally;

pub type NodeId = usize;

/// Nodes refer only to earlier ones, and the last is the whole board.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tiling {
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    node: Node,
    bounds: Rect,
    tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Piece(Piece),
    Group(Group),
}

/// Loops or paths on a few squares. Its squares are those that have a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub links: Links,
    pub corner_moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub parts: Vec<Part>,
    /// The chapter title of the group's own steps. If empty, they stay in the enclosing chapter.
    pub title: String,
    /// Until they are attached, the copies after the first are this many colours further on, in
    /// rotation. Chosen so that loops that touch, even at a corner, never share a colour.
    pub tints: Vec<u8>,
}

/// A node put in place, perhaps several times in a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub node: NodeId,
    pub place: Transform,
    /// The chapter title of the steps inside a copy. `#` stands for "3 of 7".
    pub title: String,
    /// What to say when the steps inside are all made, and what to say of the joins. May be empty.
    pub remarks: [String; 2],
    /// The steps that attach the first copy to the parts before it.
    pub joins: Vec<Step>,
    pub run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub count: i32,
    /// From one copy to the next, along a row or a column.
    pub stride: Square,
    /// The step that attaches the second copy to the first. It repeats with the copies.
    pub seam: Step,
    /// Whether each copy is one shorter than the one before, which makes a triangle. The repeated
    /// node must then be a group of one plain run. Such a node's *taper* is how many it has lost.
    pub tapers: bool,
}

impl Part {
    pub fn new(node: NodeId, place: Transform) -> Self {
        Self {
            node,
            place,
            title: String::new(),
            remarks: Default::default(),
            joins: Vec::new(),
            run: None,
        }
    }

    /// How many copies there are when the group has this taper.
    pub fn count(&self, taper: i32) -> i32 {
        self.run.as_ref().map_or(1, |run| run.count - taper)
    }

    /// Whether the part has a name of its own, not just a number.
    fn is_region(&self) -> bool {
        !self.title.is_empty() && !self.title.ends_with('#')
    }

    pub fn stride(&self) -> Square {
        self.run.as_ref().map_or(at(0, 0), |run| run.stride)
    }

    pub fn tapers(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.tapers)
    }

    pub fn taper_of(&self, copy: i32) -> i32 {
        if self.tapers() { copy } else { 0 }
    }

    pub fn place_of(&self, copy: i32) -> Transform {
        self.place.shifted(self.stride() * copy)
    }
}

impl Entry {
    fn of(node: Node, tiling: &Tiling) -> Self {
        let bounds = match &node {
            Node::Piece(piece) => piece.links.window(),
            Node::Group(group) => {
                let ends = |part: &Part| {
                    [0, part.count(0) - 1]
                        .map(|copy| part.place_of(copy).rect(tiling.bounds(part.node)))
                };
                group.parts.iter().flat_map(ends).reduce(Rect::union).unwrap_or_default()
            }
        };
        Self { tally: tiling.count_up(&node), node, bounds }
    }
}

impl Tiling {
    /// Adds a node, or finds an equal one. The root must be new, so that it comes last.
    pub fn add(&mut self, node: Node) -> NodeId {
        if let Some(known) = self.entries.iter().position(|entry| entry.node == node) {
            return known;
        }
        self.entries.push(Entry::of(node, self));
        self.root()
    }

    pub fn root(&self) -> NodeId {
        self.entries.len() - 1
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.entries[id].node
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.entries.iter().filter_map(|entry| match &entry.node {
            Node::Piece(piece) => Some(piece),
            Node::Group(_) => None,
        })
    }

    /// A rectangle round the node, in its own coordinates.
    pub fn bounds(&self, id: NodeId) -> Rect {
        self.entries[id].bounds
    }

    /// The one plain run that a node consists of, if it can taper.
    pub fn lone_run(&self, id: NodeId) -> Option<&Part> {
        match self.node(id) {
            Node::Group(Group { parts, .. }) => match &parts[..] {
                [part] if part.run.is_some() && !part.tapers() && part.joins.is_empty() => {
                    Some(part)
                }
                _ => None,
            },
            Node::Piece(_) => None,
        }
    }

    /// Which of the first `count` copies of a part may reach into a window.
    pub fn copies_in(&self, part: &Part, count: i32, window: Rect) -> Range<i32> {
        let first = part.place.rect(self.bounds(part.node));
        let along = |start: i32, end: i32, window: Range<i32>, stride: i32| match stride {
            0 if start < window.end && window.start < end => 0..count,
            0 => 0..0,
            1.. => {
                (window.start - end).div_euclid(stride) + 1
                    ..(window.end - start - 1).div_euclid(stride) + 1
            }
            _ => {
                (start - window.end).div_euclid(-stride) + 1
                    ..(end - window.start - 1).div_euclid(-stride) + 1
            }
        };
        let rows = along(first.top, first.bottom, window.top..window.bottom, part.stride().row);
        let columns =
            along(first.left, first.right, window.left..window.right, part.stride().column);
        rows.start.max(columns.start).max(0)..rows.end.min(columns.end).min(count)
    }

    /// Which of the first `count` copies of a part has a square.
    pub fn copy_holding(&self, part: &Part, count: i32, square: Square) -> Option<i32> {
        self.copies_in(part, count, Rect::of(square)).find(|&copy| {
            let square = part.place_of(copy).inverse().square(square);
            match self.node(part.node) {
                Node::Piece(piece) => piece.links.get(square) != 0,
                Node::Group(group) => group.parts.iter().any(|inner| {
                    self.copy_holding(inner, inner.count(part.taper_of(copy)), square).is_some()
                }),
            }
        })
    }
}
