//! Trying every route of a small part, for one that is longer than the best so far.

use super::Quest;
use crate::model::geometry::{Alternation, Square};
use crate::work::Work;

/// A bit for each square of a part.
type Set = u128;

struct Part {
    neighbours: Vec<Set>,
    /// The squares of parity 1, if the moves alternate.
    odd: Option<Set>,
    closed: bool,
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A route of more than `length` squares, or `Some(None)` if there is none. `None` if a part is too
/// large to try.
pub async fn beat(
    length: usize,
    parts: &[&[Square]],
    quest: &Quest<'_>,
    work: &Work,
) -> Option<Option<Vec<Square>>> {
    let (rules, closed) = (quest.task.board.rules(), quest.task.closed);
    let alternation = rules.alternation();
    for &squares in parts {
        if squares.len() > Set::BITS as usize {
            return None;
        }
        let set_of = |has: &dyn Fn(Square) -> bool| -> Set {
            (0..).zip(squares).map(|(bit, &own)| Set::from(has(own)) << bit).sum()
        };
        let near = |&from: &Square| set_of(&|to| rules.neighbours(from).any(|own| own == to));
        let odd = (alternation != Alternation::Nothing)
            .then(|| set_of(&|own| alternation.parity(own) == 1));
        let part = Part { neighbours: squares.iter().map(near).collect(), odd, closed };
        work.spend(squares.len().pow(2)).await;

        let mut free = set_of(&|_| true);
        let starts = set_of(&|own| quest.start.is_none_or(|start| start == own));
        let mut starts: Vec<_> = members(starts).collect();
        starts.sort_by_key(|&own| part.neighbours[own].count_ones());
        for first in starts {
            if let Some(route) = part.route_from(first, free, length, work).await {
                return Some(Some(route.into_iter().map(|own| squares[own]).collect()));
            }
            // Every loop through that square has now been tried.
            free &= !(Set::from(closed) << first);
        }
    }
    Some(None)
}

impl Part {
    async fn route_from(
        &self,
        first: usize,
        mut free: Set,
        length: usize,
        work: &Work,
    ) -> Option<Vec<usize>> {
        // Each square of the path, with the moves from it that are still to be tried.
        let mut path: Vec<(usize, Set)> = Vec::new();
        let mut next = Some(first);
        loop {
            if let Some(head) = next {
                free &= !(1 << head);
                let usable = self.usable(first, head, free);
                let is_hopeful = path.len() + 1 + self.most_to_come(head, usable) > length;
                path.push((head, if is_hopeful { self.neighbours[head] & usable } else { 0 }));
                let is_home = path.len() > 2 && self.neighbours[head] & 1 << first != 0;
                if path.len() > length && (is_home || !self.closed) {
                    return Some(path.into_iter().map(|own| own.0).collect());
                }
                work.spend(8 + free.count_ones() as usize).await;
            }
            let (head, untried) = path.last_mut()?;
            next = members(*untried).next();
            *untried &= untried.wrapping_sub(1);
            if next.is_none() {
                free |= 1 << *head;
                path.pop();
            }
        }
    }

    /// Those of some squares that have fewer than two neighbours among others.
    fn dead_ends(&self, squares: Set, among: Set) -> Set {
        let is_dead = |&own: &usize| (self.neighbours[own] & among).count_ones() < 2;
        members(squares).filter(is_dead).map(|own| 1 << own).sum()
    }

    /// The free squares that the rest of the route could visit.
    fn usable(&self, first: usize, head: usize, mut free: Set) -> Set {
        while self.closed
            && let dead @ 1.. = self.dead_ends(free, free | 1 << head | 1 << first)
        {
            free &= !dead;
        }
        let (mut reached, mut latest) = (0, 1 << head);
        while latest != 0 {
            latest =
                members(latest).fold(0, |all, own| all | self.neighbours[own]) & free & !reached;
            reached |= latest;
        }
        if self.closed && reached & self.neighbours[first] == 0 { 0 } else { reached }
    }

    /// A path can end on one dead end, and its other squares alternate in parity.
    fn most_to_come(&self, head: usize, usable: Set) -> usize {
        let dead = if self.closed { 0 } else { self.dead_ends(usable, usable | 1 << head) };
        let passable = usable & !dead;
        let most = self.odd.map_or(passable.count_ones(), |odd| {
            let like_head = if odd & 1 << head == 0 { !odd } else { odd };
            let [alike, unlike] = [like_head, !like_head].map(|own| (passable & own).count_ones());
            2 * alike.min(unlike) + u32::from(unlike > alike)
        });
        most as usize + usize::from(dead != 0)
    }
}
