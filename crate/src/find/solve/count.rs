//! The exact number of tours of a small or narrow board.

use super::by_halves::Halves;
use super::countable::{choose_counter, is_refuted_at_once, is_small};
use super::request::task_of;
use super::symmetric::survey;
use crate::error::{Error, Result};
use crate::find::halves::Degrees;
use crate::find::search::{self, State, exact, listing};
use crate::model::board::Board;
use crate::model::geometry::{Links, Move, Square, Transform};
use crate::model::request::Request;
use crate::model::symmetry::Fold;
use crate::model::task::Task;
use crate::verify::theorems;
use crate::work::{Job, Work};
use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

const USUAL_MEMORY: u64 = 1_000_000_000;

/// Which tours count as the same, and how much memory counting them may take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counting {
    pub(crate) directed: Option<bool>,
    pub(crate) classes: bool,
    pub(crate) memory: u64,
}

impl Default for Counting {
    fn default() -> Self {
        Self { directed: None, classes: false, memory: USUAL_MEMORY }
    }
}

impl Counting {
    /// Whether a tour and its reverse count as two. Unless this is said, they do just when the
    /// request fixes an end.
    #[must_use]
    pub fn directed(self, directed: bool) -> Self {
        Self { directed: Some(directed), ..self }
    }

    /// Tours count as one if a turn or reflection that keeps the request takes one to the other.
    #[must_use]
    pub fn classes(self) -> Self {
        Self { classes: true, ..self }
    }

    /// Allows the count's tables this many bytes in place of a gigabyte, and time in proportion.
    /// Eight gigabytes reach the closed tours of 8×9 and the open ones of 8×8.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: bytes, ..self }
    }
}

/// What a count or a listing is of.
pub struct Tally {
    pub task: Task,
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub is_directed: bool,
    /// How many tours each set of moves stands for.
    pub directions: usize,
    /// The identity, and for classes the other symmetries that keep the request. No two of them
    /// move the squares in the same way.
    pub symmetries: Vec<Transform>,
    /// The centres or axes that the task's own symmetry may have, if it asks for one. Each has a
    /// number, which it shares with those that a shift of the board takes it to.
    folds: Vec<(Fold, usize)>,
    has_none: bool,
    /// Absent if the exact search is to count them.
    pub halves: Option<Halves>,
}

impl Tally {
    pub fn of(request: &Request, counting: Counting) -> Result<Self> {
        let task = task_of(request)?;
        debug_assert!(task.numbers.is_empty(), "clues are counted by their own search");
        let Request { from, to, .. } = *request;
        let is_directed = counting.directed.unwrap_or(from.or(to).is_some());
        if counting.classes && is_directed && task.closed && from.is_none() {
            return Err(Error::bad_option(
                "directed",
                "“directed” and “classes” do not combine for closed tours with no start. Leave one out, or give “from”.",
            ));
        }
        let mut has_none = search::by_colours(&task).is_some()
            || theorems::forbidding(&task).is_some()
            || is_refuted_at_once(&task);
        let mut folds = Vec::new();
        if let Some(symmetry) = task.symmetry.filter(|_| !has_none && is_small(&task)) {
            for (sort, alike) in survey(&task, symmetry).iter().flatten().enumerate() {
                folds.extend(alike.folds().map(|fold| (fold, sort)));
            }
            keep_distinct(&mut folds, |(fold, _)| fold.transform, &task.board);
            has_none = folds.is_empty();
        }
        let has_moves = !has_none && task.board.size() > 1;
        // A directed tour is kept by the identity alone, so its classes need no further count.
        let needs = Counting { classes: counting.classes && !is_directed, ..counting };
        let halves = if has_moves { choose_counter(&task, needs)? } else { None };
        let mut symmetries = vec![Transform::IDENTITY];
        if counting.classes && has_moves {
            let required =
                |leap: Move| task.moves.iter().any(|own| own.downwards() == leap.downwards());
            let rules = task.board.rules();
            symmetries = task.board.symmetries();
            symmetries.retain(|symmetry| {
                from.into_iter().chain(to).all(|end| rules.image(*symmetry, end) == end)
                    && task.moves.iter().all(|&leap| required(rules.move_image(*symmetry, leap)))
            });
            keep_distinct(&mut symmetries, |&symmetry| symmetry, &task.board);
        }
        // An open tour with a fixed end can be walked one way only.
        let directions = if is_directed && has_moves && task.ends.is_empty() { 2 } else { 1 };
        Ok(Self { task, from, to, is_directed, directions, symmetries, folds, has_none, halves })
    }

    pub fn is_lone_square(&self) -> bool {
        !self.has_none && self.task.board.size() == 1 && !self.task.closed
    }

    /// Where the search starts, if there is anything to search for.
    pub fn state(&self) -> Option<State> {
        if self.has_none || self.is_lone_square() { None } else { State::new(&self.task) }
    }

    /// How many sets of moves there are. `on_class` hears of them if they are counted by halves.
    pub async fn count_all(
        &self,
        on_class: impl FnMut(Degrees, &BigUint),
        work: &Work,
    ) -> Result<BigUint> {
        match (&self.halves, self.state()) {
            (Some(halves), _) => halves.count(on_class, work).await,
            (None, Some(state)) => Ok(self.count_kept(&state, None, work).await),
            (None, None) => Ok(u8::from(self.is_lone_square()).into()),
        }
    }

    /// How many of the tours also have a further symmetry, if one is given. A tour with several
    /// centres or axes is counted with the first of them.
    async fn count_kept(&self, state: &State, further: Option<Transform>, work: &Work) -> BigUint {
        let further = Vec::from_iter(further);
        if self.folds.is_empty() {
            return exact::count(state.clone(), &further, work).await;
        }
        let Task { closed, ends, moves, .. } = &self.task;
        let are_sorts_alike = further.is_empty() && ends.is_empty() && moves.is_empty();
        let folds: Vec<_> = self.folds.iter().map(|(fold, _)| fold.transform).collect();
        let mut known = FxHashMap::<usize, BigUint>::default();
        let mut total = BigUint::ZERO;
        for (index, &(fold, sort)) in self.folds.iter().enumerate() {
            let kept = [&[fold.transform], &further[..]].concat();
            let tours = match known.get(&sort).filter(|_| are_sorts_alike) {
                Some(tours) => tours.clone(),
                None => exact::count(state.clone(), &kept, work).await,
            };
            known.insert(sort, tours.clone());
            // A path can be reversed in only one way, so it never has two folds.
            let earlier = if *closed { &folds[..index] } else { &[] };
            total += count_without(state, &kept, tours, earlier, work).await;
        }
        total
    }

    /// Up to `most` sets of moves, going on from one that was listed before.
    pub async fn list(&self, mut after: Option<Links>, most: usize, work: &Work) -> Vec<Links> {
        let board = &self.task.board;
        let Some(state) = self.state() else {
            let no_moves =
                self.is_lone_square().then(|| Links::empty(board.rules(), board.frame()));
            return no_moves.into_iter().collect();
        };
        if self.folds.is_empty() {
            return listing::list(state, &[], after.as_ref(), most, work).await;
        }
        // Each fold's tours come in turn, less those that an earlier fold has.
        let first_fold = |links: &Links| self.folds.iter().position(|(fold, _)| fold.keeps(links));
        let mut index = after.as_ref().and_then(first_fold).unwrap_or(0);
        let mut tours = Vec::new();
        while let Some((fold, _)) = self.folds.get(index)
            && tours.len() < most
        {
            let room = most - tours.len();
            let more =
                listing::list(state.clone(), &[fold.transform], after.as_ref(), room, work).await;
            after = more.get(room - 1).cloned();
            tours.extend(more.into_iter().filter(|links| first_fold(links) == Some(index)));
            index += usize::from(after.is_none());
        }
        tours
    }
}

/// On a short side, or among holes, different transforms may move the squares in the same way.
fn keep_distinct<T>(items: &mut Vec<T>, transform: impl Fn(&T) -> Transform, board: &Board) {
    let squares: Vec<_> = board.squares().collect();
    let mut seen = FxHashSet::<Vec<Square>>::default();
    items.retain(|item| {
        let transform = transform(item);
        seen.insert(squares.iter().map(|&square| board.rules().image(transform, square)).collect())
    });
}

/// Of the `tours` that have all the symmetries in `kept`, how many have none in `unwanted`. Each
/// tour that has some is taken off once, with the first that it has.
async fn count_without(
    state: &State,
    kept: &[Transform],
    tours: BigUint,
    unwanted: &[Transform],
    work: &Work,
) -> BigUint {
    let mut left = tours.clone();
    for (index, &symmetry) in unwanted.iter().enumerate() {
        if left == BigUint::ZERO {
            break;
        }
        let both = [kept, &[symmetry]].concat();
        work.spend(state.graph().vertex_limit()).await;
        let with_both = exact::count(state.clone(), &both, work).await;
        if with_both == tours {
            return BigUint::ZERO;
        }
        left -= Box::pin(count_without(state, &both, with_both, &unwanted[..index], work)).await;
    }
    left
}

/// Classes follow from Burnside's lemma: their number is the mean, over the symmetries, of how many
/// tours each leaves as they are. A directed tour has a first square, so only the identity keeps it.
pub fn count(request: &Request, counting: Counting) -> Result<Job<'static, Result<BigUint>>> {
    let tally = Tally::of(request, counting)?;
    Ok(Job::new(async move |work| {
        let mut kept = tally.count_all(|_, _| {}, work).await? * tally.directions;
        if let Some(state) = tally.state().filter(|_| !tally.is_directed) {
            for &symmetry in &tally.symmetries[1..] {
                kept += tally.count_kept(&state, Some(symmetry), work).await;
            }
        }
        Ok(kept / tally.symmetries.len())
    }))
}
