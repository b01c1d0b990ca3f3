//! Each tour that a count counts, a batch at a time.

use super::count::{Counting, Tally};
use crate::error::Result;
use crate::model::geometry::{Links, Move, Square, Transform};
use crate::model::plan::{Method, Plan, Weave};
use crate::model::request::Request;
use crate::verify::claim::{Claim, Finding};
use crate::work::Job;

/// How many sets of moves are searched for at a time.
const BATCH: usize = 256;

pub struct Batch {
    /// It may be empty and yet not the last, if all its tours are images of others.
    pub claims: Vec<Claim>,
    /// What the next batch goes on from, unless this is the last.
    pub next: Option<Links>,
}

pub fn tours(
    request: &Request,
    counting: Counting,
    after: Option<Links>,
) -> Result<Job<'static, Batch>> {
    let tally = Tally::of(request, counting)?;
    Ok(Job::new(async move |work| {
        let found = tally.list(after, BATCH, work).await;
        let claims = found.iter().flat_map(|links| tally.claims(links)).collect();
        Batch { claims, next: found.get(BATCH - 1).cloned() }
    }))
}

impl Tally {
    /// The tours that count among those with these moves.
    pub fn claims(&self, links: &Links) -> Vec<Claim> {
        let Some(mut squares) = links.strands().pop().map(|strand| strand.squares) else {
            return vec![self.claim(links, None)];
        };
        if self.task.closed {
            let start = self.from.or(self.task.board.first_square());
            let position = squares.iter().position(|&square| Some(square) == start);
            squares.rotate_left(position.unwrap_or(0));
        }
        let mut backwards = squares.clone();
        backwards[usize::from(self.task.closed)..].reverse();
        let fits = |route: &Vec<Square>| {
            self.from.is_none_or(|from| route[0] == from)
                && self.to.is_none_or(|to| route.last() == Some(&to))
        };
        let routes = [squares, backwards].into_iter().filter(fits).take(self.directions);
        let counted = routes.filter(|route| self.is_first_of_class(links, route));
        counted
            .map(|route| self.claim(links, Some(Move(route[0], route[route.len() - 1]))))
            .collect()
    }

    fn is_first_of_class(&self, links: &Links, route: &[Square]) -> bool {
        let image = |symmetry: &Transform| -> Vec<Square> {
            if self.is_directed {
                return route
                    .iter()
                    .map(|&square| links.rules().image(*symmetry, square))
                    .collect();
            }
            let mut moves: Vec<_> = links
                .moves()
                .map(|leap| links.rules().move_image(*symmetry, leap).downwards())
                .collect();
            moves.sort_unstable();
            moves.into_iter().flat_map(Move::ends).collect()
        };
        let [identity, others @ ..] = &self.symmetries[..] else { return true };
        others.is_empty() || {
            let own = image(identity);
            others.iter().all(|symmetry| own <= image(symmetry))
        }
    }

    fn claim(&self, links: &Links, ends: Option<Move>) -> Claim {
        let method = Method::new("Exhaustive search", "This tour was met in listing them all.");
        let finding = Finding::Tour {
            plan: Plan::Woven(Weave::new(links.clone(), Vec::new())),
            method,
            start: ends.map(|ends| ends.0),
            finish: ends.map(|ends| ends.1),
        };
        Claim { task: self.task.clone(), finding }
    }
}
