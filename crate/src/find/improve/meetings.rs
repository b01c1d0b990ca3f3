//! Each aim as a sum over pairs of moves. This shares nothing with `Statistics`, which checks it.

use crate::model::aim::Aim;
use crate::model::geometry::{Direction, Move, Rect, Rules, Square, Transform, at};

pub struct Meetings {
    rules: Rules,
    /// What a pair that meets adds to the cost. A straight pair is a turn saved.
    pub cost: i32,
    /// For a move from the origin in each direction, where those that meet it start and head.
    others: Vec<Vec<(Square, Direction)>>,
}

impl Meetings {
    pub fn new(aim: Aim, rules: Rules) -> Self {
        let offset = |direction| rules.leaper.offset(direction);
        let starts = Rect::of(at(0, 0)).grown(2 * rules.reach());
        let others = |own| {
            let mut others = Vec::new();
            let all = Direction::among(rules.leaper.directions());
            for other in all.filter(|&other| offset(other) > at(0, 0)) {
                let meeting =
                    starts.squares().filter(|&start| meet(aim, offset(own), start, offset(other)));
                others.extend(meeting.map(|start| (start, other)));
            }
            others
        };
        let cost = if aim == Aim::FewestCrossings { 1 } else { -1 };
        Self { rules, cost, others: Direction::all().map(others).collect() }
    }

    /// The moves that meet one. They may leave the board.
    pub fn of(&self, leap: Move) -> impl Iterator<Item = Move> + '_ {
        let rules = self.rules;
        let own = rules.direction(leap).map_or(&[][..], |own| &self.others[own.index()]);
        own.iter().filter_map(move |&(offset, direction)| {
            let unrolled = leap.0 + offset;
            let start = rules.wrap(unrolled);
            let is_flipped = rules.turns_over(unrolled);
            let bit = direction.bit();
            let bit = if is_flipped { rules.leaper.image(Transform::flip(1), bit) } else { bit };
            // On a short wrapped side, the move between those squares may go another way round.
            let direction = Direction::lowest(bit & rules.directions(start))?;
            Some(Move(start, rules.step(start, direction)))
        })
    }
}

/// Whether the move from the origin to `end` meets the one that goes `along` from `start`.
fn meet(aim: Aim, end: Square, start: Square, along: Square) -> bool {
    let area = |one: Square, other: Square| one.row * other.column - one.column * other.row;
    let whole = area(end, along);
    match aim {
        Aim::FewestTurns => {
            let ends = [start.min(start + along), start.max(start + along)];
            let is_pair = |one: Square, other: Square| ends == [one.min(other), one.max(other)];
            is_pair(end, end * 2) || is_pair(at(0, 0), end * -1)
        }
        // Each line is met at some share of its length, which must be between 0 and 1.
        Aim::FewestCrossings => [area(start, along), area(start, end)]
            .iter()
            .all(|&part| (1..whole.abs()).contains(&(part * whole.signum()))),
        Aim::MostCrosses => whole != 0 && start * 2 + along == end,
    }
}
