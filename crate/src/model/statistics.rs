//! Crosses, crossings and turns.

use crate::model::geometry::{Direction, Links, Move, Rect, Rules, Square, at};
use crate::work::Work;

/// The crosses whose first move starts in `window`. `links` must show a move's reach more all round.
///
/// Two moves form a cross when their midpoints coincide. For the knight, they are the diagonals of
/// one 2×3 box.
pub fn crosses(links: &Links, window: Rect) -> impl Iterator<Item = [Move; 2]> + '_ {
    let rules = links.rules();
    let partners = later_moves(rules, |ours, theirs| {
        ours.0 + ours.1 == theirs.0 + theirs.1 && straddles(ours, theirs)
    });
    let mut crosses = Vec::new();
    for from in window.squares() {
        for direction in Direction::among(links.get(from)) {
            for &(offset, other) in &partners[direction.index()] {
                let start = from + offset;
                if links.unrolled(start) & other.bit() != 0 {
                    let theirs = Move(rules.wrap(start), rules.step(start, other));
                    crosses.push([Move(from, rules.step(from, direction)), theirs]);
                }
            }
        }
    }
    crosses.into_iter()
}

/// How tangled a tour is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Statistics {
    /// Pairs of moves with the same midpoint.
    pub crosses: u64,
    /// Pairs of moves that intersect away from a square's centre. Every cross is one.
    pub crossings: u64,
    /// Squares where the piece changes direction.
    pub turns: u64,
}

impl Statistics {
    /// Counts what starts in `window`. `links` must show twice a move's reach more all round.
    pub(crate) fn add(&mut self, links: &Links, window: Rect) {
        let crossers = later_moves(links.rules(), |ours, theirs| {
            straddles(ours, theirs) && straddles(theirs, ours)
        });
        self.crosses += crosses(links, window).count() as u64;
        for square in window.squares() {
            let bits = links.get(square);
            self.turns += u64::from(bits.count_ones() == 2 && bits.rotate_left(4) != bits);
            for direction in Direction::among(bits) {
                for &(offset, other) in &crossers[direction.index()] {
                    self.crossings += u64::from(links.unrolled(square + offset) & other.bit() != 0);
                }
            }
        }
    }

    /// The same as `of`, with pauses.
    pub(crate) async fn in_slices(links: &Links, work: &Work) -> Self {
        const SQUARES_AT_A_TIME: i32 = 1 << 15;
        const SQUARE_COST: usize = 12;
        let mut statistics = Self::default();
        for strip in links.window().strips(SQUARES_AT_A_TIME) {
            statistics.add(links, strip);
            work.spend(SQUARE_COST * strip.area() as usize).await;
        }
        statistics
    }

    pub(crate) fn of(links: &Links) -> Self {
        let mut statistics = Self::default();
        statistics.add(links, links.window());
        statistics
    }
}

/// For a move from the origin in each direction, the starts and directions of the moves that meet
/// it. Only those that start later count, and only from their earlier ends, so each pair comes once.
fn later_moves(rules: Rules, meet: fn(Move, Move) -> bool) -> Vec<Vec<(Square, Direction)>> {
    // A twisted seam keeps the order of the columns, but not of the rows.
    let is_twisted = rules.surface.is_twisted();
    let rank = |square: Square| if is_twisted { at(square.column, square.row) } else { square };
    let origin = at(0, 0);
    let is_later = |square: Square| rank(square) > origin;
    let offset = |direction| rules.leaper.offset(direction);
    let meeting = |direction| {
        let mut found = Vec::new();
        if !is_later(offset(direction)) {
            return found;
        }
        for start in
            Rect::of(origin).grown(2 * rules.reach()).squares().filter(|&own| is_later(own))
        {
            for other in Direction::all().filter(|&other| is_later(offset(other))) {
                if meet(Move(origin, offset(direction)), Move(start, start + offset(other))) {
                    found.push((start, other));
                }
            }
        }
        found
    };
    Direction::all().map(meeting).collect()
}

/// Whether the ends of `leap` lie strictly on opposite sides of the line through `line`.
fn straddles(line: Move, leap: Move) -> bool {
    let along = line.1 - line.0;
    let [first, second] = leap.ends().map(|end| {
        let offset = end - line.0;
        along.row * offset.column - along.column * offset.row
    });
    first * second < 0
}
