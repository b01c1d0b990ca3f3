//! From positions to squares and back, by descending the fragments.

use super::Trace;
use super::fragment::{Child, Leg, Makeup, Traced};
use crate::model::geometry::{Square, Transform};

const LONGEST_FLATTENED: i64 = 1024;
const WORTH_FLATTENING: usize = 64;

/// One strand of one copy of a fragment.
#[derive(Clone, Copy)]
struct PlacedStrand {
    fragment: usize,
    strand: usize,
    taper: i64,
    place: Transform,
}

impl Trace {
    pub fn fill(&self, first: u64, squares: &mut [Square]) {
        let Child { fragment, place, taper } = self.root;
        self.write(
            PlacedStrand { fragment, strand: 0, taper: taper.at(0), place },
            first as i64,
            squares,
            false,
        );
    }

    pub fn position(&self, square: Square) -> Option<u64> {
        self.locate(self.root, 0, square).map(|(_, offset)| offset as u64)
    }

    fn length(&self, leg: &Leg, taper: i64) -> i64 {
        self.fragments[leg.child.fragment].strands[leg.strand].length.at(leg.child.taper.at(taper))
    }

    /// The strands of a small fragment written out, so that long lists need not descend into it.
    fn flattened(&self, fragment: usize) -> Option<&[Vec<Square>]> {
        let strands = &self.fragments[fragment].strands;
        let flatten = || {
            let list = |(strand, traced): (usize, &Traced)| {
                let mut squares = vec![Square::default(); traced.length.constant as usize];
                let whole = PlacedStrand { fragment, strand, taper: 0, place: Transform::IDENTITY };
                self.write_legs(whole, 0, &mut squares, false);
                squares
            };
            strands.iter().enumerate().map(list).collect()
        };
        let is_small = |traced: &Traced| {
            traced.length.slope == 0 && traced.length.constant <= LONGEST_FLATTENED
        };
        strands.iter().all(is_small).then(|| &self.flat[fragment].get_or_init(flatten)[..])
    }

    /// Writes a strand's squares from `offset` on, into `out` from its front or from its back.
    fn write(&self, this: PlacedStrand, offset: i64, out: &mut [Square], from_back: bool) {
        let listed = match &self.fragments[this.fragment].makeup {
            Makeup::Leaf(strands) => Some(&strands[..]),
            _ if out.len() >= WORTH_FLATTENING => self.flattened(this.fragment),
            _ => None,
        };
        let Some(strands) = listed else { return self.write_legs(this, offset, out, from_back) };
        let squares = &strands[this.strand][offset as usize..];
        let put = |(slot, &square): (&mut Square, _)| *slot = this.place.square(square);
        match from_back {
            true => out.iter_mut().rev().zip(squares).for_each(put),
            false => out.iter_mut().zip(squares).for_each(put),
        }
    }

    fn write_legs(
        &self,
        this: PlacedStrand,
        mut offset: i64,
        mut out: &mut [Square],
        from_back: bool,
    ) {
        while !out.is_empty() {
            let leg = match &self.fragments[this.fragment].makeup {
                Makeup::Leaf(_) => unreachable!("a leaf is already written out"),
                Makeup::Stitched { legs, .. } => {
                    let legs = &legs[this.strand];
                    legs[legs.partition_point(|leg| leg.start.at(this.taper) <= offset) - 1]
                }
                Makeup::Tail(tail) => tail.leg_at(offset, this.taper),
            };
            let skipped = offset - leg.start.at(this.taper);
            let left = self.length(&leg, this.taper) - skipped;
            let count = left.min(out.len() as i64);
            let cut = if from_back { out.len() - count as usize } else { count as usize };
            let (front, back) = out.split_at_mut(cut);
            let (share, rest) = if from_back { (back, front) } else { (front, back) };
            let inner = PlacedStrand {
                fragment: leg.child.fragment,
                strand: leg.strand,
                taper: leg.child.taper.at(this.taper),
                place: leg.child.place.then(this.place),
            };
            self.write(
                inner,
                if leg.reversed { left - count } else { skipped },
                share,
                from_back != leg.reversed,
            );
            offset += count;
            out = rest;
        }
    }

    /// Which of a child's strands passes through a square, and how far along.
    fn locate(&self, child: Child, parent_taper: i64, square: Square) -> Option<(usize, i64)> {
        let fragment = &self.fragments[child.fragment];
        let square = child.place.inverse().square(square);
        if !fragment.bounds.contains(square) {
            return None;
        }
        let taper = child.taper.at(parent_taper);
        let along = |leg: &Leg, offset: i64| {
            leg.start.at(taper)
                + if leg.reversed { self.length(leg, taper) - 1 - offset } else { offset }
        };
        match &fragment.makeup {
            Makeup::Leaf(strands) => strands.iter().enumerate().find_map(|(strand, squares)| {
                Some((strand, squares.iter().position(|&own| own == square)? as i64))
            }),
            Makeup::Stitched { children, legs, homes } => {
                children.iter().zip(homes).find_map(|(&inner, homes)| {
                    let (inner_strand, offset) = self.locate(inner, taper, square)?;
                    let (strand, leg) = homes[inner_strand];
                    Some((strand, along(&legs[strand][leg], offset)))
                })
            }
            Makeup::Tail(tail) => {
                let legs = tail.legs_near(fragment, square, taper)?;
                let (strand, offset) = self.locate(legs[0].child, taper, square)?;
                Some((0, along(legs.iter().find(|leg| leg.strand == strand)?, offset)))
            }
        }
    }
}
