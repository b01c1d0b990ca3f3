//! Finding the n-th step or piece of a tiling by arithmetic.

use super::assembly::Assembly;
use super::{Group, Node, Part, Tiling};
use crate::model::geometry::{Strand, Transform};
use crate::model::plan::{Chapter, Step, StepKind};
use crate::words::grouped;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul};

/// What a node, or a stretch of it, amounts to.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub pieces: i64,
    /// The loops and paths in the pieces.
    pub strands: i64,
    pub steps: i64,
    /// The sum of the steps' gains.
    pub gain: i64,
    pub squares: i64,
    /// The pieces' moves, and those that the steps add, less those that they cut.
    pub moves: i64,
}

impl Add for Tally {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            pieces: self.pieces + other.pieces,
            strands: self.strands + other.strands,
            steps: self.steps + other.steps,
            gain: self.gain + other.gain,
            squares: self.squares + other.squares,
            moves: self.moves + other.moves,
        }
    }
}

impl Mul<i64> for Tally {
    type Output = Self;
    fn mul(self, times: i64) -> Self {
        Self {
            pieces: self.pieces * times,
            strands: self.strands * times,
            steps: self.steps * times,
            gain: self.gain * times,
            squares: self.squares * times,
            moves: self.moves * times,
        }
    }
}

impl Tally {
    pub(super) fn of(step: &Step) -> Self {
        let moves = step.added.len() as i64 - step.removed.len() as i64;
        Self { steps: 1, gain: step.gain.into(), moves, ..Self::default() }
    }
}

pub struct FoundStep {
    pub step: Step,
    pub chapter: Option<Chapter>,
    pub remark: String,
    gain_before: i64,
}

/// A position in the tree, and the tally of everything that comes before it.
struct Cursor<'a> {
    node: &'a Node,
    taper: i32,
    place: Transform,
    before: Tally,
    chapter: Option<Chapter>,
    remark: &'a str,
}

impl Cursor<'_> {
    fn enter_chapter(&mut self, title: &str, steps: i64) {
        if title.is_empty() {
            return;
        }
        let title = match &self.chapter {
            Some(outer) => format!("{}: {}", outer.title, title.to_ascii_lowercase()),
            None => title.to_owned(),
        };
        let first = self.before.steps as u64;
        self.chapter = Some(Chapter { title, steps: first..first + steps as u64 });
    }
}

impl Tiling {
    pub fn tally(&self) -> Tally {
        self.entries[self.root()].tally
    }

    pub(super) fn count_up(&self, node: &Node) -> Tally {
        match node {
            Node::Piece(piece) => Tally {
                pieces: 1,
                strands: piece.links.strands().len() as i64,
                squares: piece.links.squares().count() as i64,
                moves: piece.links.moves().count() as i64,
                ..Tally::default()
            },
            Node::Group(group) => group.parts.iter().fold(Tally::default(), |sum, part| {
                sum + self.inside(part, part.count(0)) + own_steps(part, 0)
            }),
        }
    }

    /// All that is inside the first `count` copies of a part.
    pub(super) fn inside(&self, part: &Part, count: i32) -> Tally {
        let count = i64::from(count);
        let untapered = self.entries[part.node].tally * count;
        if !part.tapers() {
            return untapered;
        }
        match self.lone_run(part.node) {
            Some(inner @ Part { run: Some(run), .. }) => {
                let one_copy = self.entries[inner.node].tally + Tally::of(&run.seam);
                untapered + one_copy * -(count * (count - 1) / 2)
            }
            _ => untapered,
        }
    }

    /// Descends as far as the item numbered `index` by `measure` lies inside a copy.
    fn descend(&self, index: i64, measure: fn(Tally) -> i64) -> Cursor<'_> {
        let node = self.node(self.root());
        let mut cursor = Cursor {
            node,
            taper: 0,
            place: Transform::IDENTITY,
            before: Tally::default(),
            chapter: None,
            remark: "",
        };
        'deeper: while let Node::Group(group) = cursor.node {
            let mut copies_before = 0;
            for part in &group.parts {
                let count = part.count(cursor.taper);
                let ends_after =
                    |copies| measure(cursor.before + self.inside(part, copies)) > index;
                if !ends_after(count) {
                    cursor.before = cursor.before + self.inside(part, count);
                    copies_before += count;
                    continue;
                }
                let copy = first_where(count, |copy| ends_after(copy + 1));
                let skipped = self.inside(part, copy);
                cursor.before = cursor.before + skipped;
                let title = numbered(&part.title, copies_before + copy, group, cursor.taper);
                let steps = self.inside(part, copy + 1).steps - skipped.steps;
                cursor.enter_chapter(&title, steps);
                if index + 1 == cursor.before.steps + steps && !part.remarks[0].is_empty() {
                    cursor.remark = &part.remarks[0];
                }
                cursor.node = self.node(part.node);
                cursor.taper = part.taper_of(copy);
                cursor.place = part.place_of(copy).then(cursor.place);
                continue 'deeper;
            }
            break;
        }
        cursor
    }

    pub fn find_piece(&self, index: u64) -> Vec<Strand> {
        let cursor = self.descend(index as i64, |tally| tally.pieces);
        let Node::Piece(piece) = cursor.node else { panic!("there is no piece {index}") };
        let mut strands = piece.links.strands();
        for square in strands.iter_mut().flat_map(|strand| &mut strand.squares) {
            *square = cursor.place.square(*square);
        }
        strands
    }

    pub fn find_step(&self, index: u64) -> FoundStep {
        let mut cursor = self.descend(index as i64, |tally| tally.steps);
        let Node::Group(group) = cursor.node else { unreachable!("a piece has no steps") };
        let own = group.parts.iter().map(|part| own_steps(part, cursor.taper).steps).sum();
        cursor.enter_chapter(&group.title, own);
        for part in &group.parts {
            let seams = part.run.iter().map(|run| (&run.seam, part.count(cursor.taper) - 1));
            for (step, repeats) in part.joins.iter().map(|join| (join, 1)).chain(seams) {
                let repeat = index as i64 - cursor.before.steps;
                if repeat < repeats.into() {
                    let place = Transform::shift(part.stride() * repeat as i32).then(cursor.place);
                    return FoundStep {
                        step: step.transformed(place),
                        chapter: cursor.chapter,
                        remark: if part.remarks[1].is_empty() {
                            cursor.remark
                        } else {
                            &part.remarks[1]
                        }
                        .into(),
                        gain_before: cursor.before.gain + repeat * i64::from(step.gain),
                    };
                }
                cursor.before = cursor.before + Tally::of(step) * repeats.into();
            }
        }
        panic!("there is no step {index}")
    }

    /// What is joined together once the step with this index is made, and where its group lies.
    pub(super) fn assembly_of(&self, index: u64) -> (Assembly<'_>, Transform) {
        let cursor = self.descend(index as i64, |tally| tally.steps);
        let Node::Group(group) = cursor.node else { unreachable!("a piece has no steps") };
        let made = index as i64 + 1 - cursor.before.steps;
        (Assembly { group, taper: cursor.taper, made }, cursor.place)
    }

    /// For each kind of step, the index of the first. A step with a remark is of a kind of its own.
    pub fn firsts_of_their_kinds(&self) -> Vec<u64> {
        type Kind = (StepKind, i32, bool);
        let mut firsts_in: Vec<Vec<(Kind, i64)>> = Vec::new();
        for entry in &self.entries {
            let parts = if let Node::Group(group) = &entry.node { &group.parts[..] } else { &[] };
            let (mut firsts, mut before) = (Vec::<(Kind, i64)>::new(), 0);
            let mut note = |kind, index| {
                if firsts.iter().all(|first| first.0 != kind) {
                    firsts.push((kind, index));
                }
            };
            for part in parts {
                for &((kind, gain, has_remark), index) in &firsts_in[part.node] {
                    note((kind.transformed(part.place), gain, has_remark), before + index);
                }
                before += self.inside(part, part.count(0)).steps;
            }
            for part in parts {
                let steps = part.joins.iter().chain(part.run.iter().map(|run| &run.seam));
                for (index, step) in (before..).zip(steps) {
                    let has_remark = !part.remarks[1].is_empty();
                    let kind = if has_remark { step.kind.without_axis() } else { step.kind };
                    note((kind, step.gain, has_remark), index);
                }
                before += own_steps(part, 0).steps;
            }
            firsts_in.push(firsts);
        }
        firsts_in[self.root()].iter().map(|first| first.1 as u64).collect()
    }

    pub fn strands_after(&self, applied: u64) -> u64 {
        let gain = applied.checked_sub(1).map_or(0, |last| {
            let found = self.find_step(last);
            found.gain_before + i64::from(found.step.gain)
        });
        (self.tally().strands - gain) as u64
    }
}

/// A part's joins and seams.
fn own_steps(part: &Part, taper: i32) -> Tally {
    let seams = part.run.iter().map(|run| Tally::of(&run.seam) * (part.count(taper) - 1).into());
    part.joins.iter().map(Tally::of).chain(seams).fold(Tally::default(), Add::add)
}

fn numbered(title: &str, copy: i32, group: &Group, taper: i32) -> String {
    if !title.contains('#') {
        return title.to_owned();
    }
    match group.parts.iter().map(|part| part.count(taper)).sum::<i32>() {
        1 => String::new(),
        all => title.replace('#', &format!("{} of {}", grouped(copy + 1), grouped(all))),
    }
}

/// The first number below `count` for which a test that never turns false again holds.
fn first_where(count: i32, holds: impl Fn(i32) -> bool) -> i32 {
    let (mut low, mut high) = (0, count - 1);
    while low < high {
        let middle = (low + high) / 2;
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
