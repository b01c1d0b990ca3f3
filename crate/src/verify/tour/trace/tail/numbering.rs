//! Where each square comes along a tail.
//!
//! The strand runs out from end 0 through one lane of each middle block, through the last block,
//! and back to end 1 through the other lanes. Blocks are counted from 0, so with `middles` middle
//! blocks the last one has the number `middles`.

use super::super::fragment::{Fragment, Leg, Linear};
use super::{Lane, Tail};
use crate::model::geometry::{Square, Transform};

const OUT: usize = 0;
const BACK: usize = 1;

impl Tail {
    /// Following the strand inwards from one end of the tail, the end by which it enters a block.
    /// The lanes either keep their sides or swap them, so this repeats every two blocks.
    fn entrance(&self, end: usize, block: i64) -> usize {
        if block % 2 == 0 { end } else { self.lanes[end].leads_to }
    }

    fn lane(&self, end: usize, block: i64) -> Lane {
        self.lanes[self.entrance(end, block)]
    }

    /// How many squares the strand has between one end of the tail and a block.
    fn distance(&self, end: usize, block: i64) -> i64 {
        let (even, odd) = (self.lane(end, 0).length, self.lane(end, 1).length);
        block / 2 * (even + odd) + block % 2 * even
    }

    fn length(&self, middles: i64) -> i64 {
        self.distance(OUT, middles) + self.last_length + self.distance(BACK, middles)
    }

    /// The stretch of the strand through a block, on its way `OUT` or `BACK`.
    fn leg(&self, way: usize, block: i64, middles: i64) -> Leg {
        let lane = self.lane(way, block);
        let (child, strand, reversed, start) = if block == middles {
            (self.last, 0, self.entrance(OUT, block) == 1, self.distance(OUT, block))
        } else if way == OUT {
            (self.middle, lane.strand, lane.is_reversed, self.distance(OUT, block))
        } else {
            let start = self.length(middles) - self.distance(BACK, block + 1);
            (self.middle, lane.strand, !lane.is_reversed, start)
        };
        let child = child.within(Transform::shift(self.stride * block as i32));
        Leg { child, strand, reversed, start: Linear::fixed(start) }
    }

    /// The leg that holds the square which is `offset` squares from end 0.
    pub fn leg_at(&self, offset: i64, taper: i64) -> Leg {
        let middles = self.middles.at(taper);
        let (way, from_end) = if offset < self.distance(OUT, middles) + self.last_length {
            (OUT, offset)
        } else {
            (BACK, self.length(middles) - 1 - offset)
        };
        let (one_block, two_blocks) = (self.distance(way, 1), self.distance(way, 2));
        let block = from_end / two_blocks * 2 + i64::from(from_end % two_blocks >= one_block);
        self.leg(way, block.min(middles), middles)
    }

    /// The two legs through the block whose columns hold a square.
    pub fn legs_near(&self, fragment: &Fragment, square: Square, taper: i64) -> Option<[Leg; 2]> {
        let offset = square - fragment.bounds.corner();
        let block = i64::from(offset.column.checked_div_euclid(self.stride.column)?);
        let middles = self.middles.at(taper);
        (0..=middles).contains(&block).then(|| [OUT, BACK].map(|way| self.leg(way, block, middles)))
    }
}
