//! All the crosspatch pseudotours of a board: counted, numbered and grouped by symmetry.

use super::automaton::Automaton;
use super::pattern::image;
use super::{Pattern, RedEdge, examples};
use crate::error::{Error, Result};
use crate::find::search::Random;
use crate::model::board::{Board, Shape};
use crate::model::geometry::{Leaper, Transform};
use crate::words::grouped;
use crate::work::Work;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Patterns are shown on boards up to this long.
const MAX_SIDE: i32 = 200;
/// The size of the automaton is the real limit. `LIMITS` says what that comes to.
const MOST_ARCS: usize = 3_000_000;
pub const LIMITS: &str = "Patterns are counted on boards up to 12×200 or 16×40.";
/// A full rectangle is tried only if it fits one of these.
const LARGEST_RECTANGLES: [(i32, i32); 2] = [(12, 200), (16, 40)];
const LARGEST_WRAPPED: u64 = 64;
/// Classes are listed by going through at most this many patterns.
const MOST_SCANNED: u32 = 1_000_000;

#[derive(Serialize, Deserialize)]
pub struct Census {
    pub board: Board,
    /// The edges that a cross fits on, along the board's longer side.
    edges: Vec<RedEdge>,
    /// `None` if the count is out of reach.
    automaton: Option<Automaton>,
}

/// Patterns are the knight's, and their crosses must be told apart on the board.
pub fn check_rules(board: &Board) -> Result<()> {
    /// On a shorter side, two different moves would reach the same square.
    const SHORTEST_WRAPPED: i32 = 5;
    if board.leaper() != Leaper::KNIGHT {
        let message = format!(
            "Crosspatch patterns are for the knight, not the {}. Leave out “leaper”.",
            board.leaper().name()
        );
        return Err(Error::bad_option("leaper", message));
    }
    let surface = board.rules().surface;
    if surface.is_twisted() {
        return Err(Error::bad_board(format!(
            "Crosspatch patterns are not drawn on a {}. Try cylinder:4x6 or torus:6x6.",
            surface.name()
        )));
    }
    let [wraps_rows, wraps_columns] = board.wraps();
    if (wraps_rows && board.rows() < SHORTEST_WRAPPED)
        || (wraps_columns && board.columns() < SHORTEST_WRAPPED)
    {
        return Err(Error::bad_board(format!(
            "For crosspatch patterns, a side that wraps round must be at least {SHORTEST_WRAPPED} long, as in cylinder:4x6 or torus:6x6."
        )));
    }
    Ok(())
}

impl Census {
    pub fn check_size(board: &Board) -> Result<()> {
        check_rules(board)?;
        if board.rows().max(board.columns()) > MAX_SIDE {
            return Err(Error::too_large(
                "board",
                format!("Crosspatch patterns are limited to sides of {MAX_SIDE}. {LIMITS}"),
            ));
        }
        if board.wraps()[1] && board.frame().area() > LARGEST_WRAPPED {
            return Err(Error::too_large(
                "board",
                format!(
                    "A wrapped board is limited to {LARGEST_WRAPPED} squares, such as torus:6x6."
                ),
            ));
        }
        Ok(())
    }

    pub async fn take(board: Board, work: &Work) -> Self {
        work.begin("Counting patterns");
        let all = board
            .frame()
            .squares()
            .flat_map(|vertex| [false, true].map(|upright| RedEdge { vertex, upright }));
        let mut edges: Vec<_> = all.filter(|edge| edge.fits(&board)).collect();
        if board.columns() > board.rows() {
            edges.sort_by_key(|edge| (edge.vertex.column, edge.vertex.row, !edge.upright));
        }
        let (short, long) = (board.rows().min(board.columns()), board.rows().max(board.columns()));
        let is_wide = !LARGEST_RECTANGLES
            .iter()
            .any(|&(most_short, most_long)| short <= most_short && long <= most_long);
        let is_hopeless = is_wide && matches!(board.shape(), Shape::Rectangle { .. });
        let mut census = Self { board, edges, automaton: None };
        if !is_hopeless {
            census.automaton = census.fixed_by(Transform::IDENTITY, work).await;
        }
        census
    }

    /// The patterns that a symmetry leaves as they are. The crosses of one orbit are a single
    /// option, and the squares of one orbit a single item.
    async fn fixed_by(&self, symmetry: Transform, work: &Work) -> Option<Automaton> {
        let board = &self.board;
        let squares = orbits(board.squares(), |square| board.wrap(symmetry.square(square)));
        let items: FxHashMap<_, _> =
            squares.iter().enumerate().map(|(item, orbit)| (orbit[0], item)).collect();
        let uses = |orbit: Vec<RedEdge>| {
            let ends = orbit.into_iter().flat_map(RedEdge::squares);
            ends.filter_map(|square| items.get(&board.wrap(square)).copied()).collect()
        };
        let options: Vec<Vec<usize>> =
            orbits(self.edges.iter().copied(), |edge| image(board, edge, symmetry))
                .into_iter()
                .map(uses)
                .collect();
        Automaton::build(items.len(), &options, MOST_ARCS, work).await
    }

    fn automaton(&self) -> Result<&Automaton> {
        self.automaton.as_ref().ok_or_else(out_of_reach)
    }

    pub fn count(&self) -> Option<BigUint> {
        self.automaton.as_ref().map(Automaton::count)
    }

    fn pattern(&self, options: Vec<usize>) -> Pattern {
        Pattern::new(&self.board, options.into_iter().map(|option| self.edges[option]).collect())
    }

    pub fn at(&self, rank: BigUint) -> Result<Pattern> {
        let automaton = self.automaton()?;
        if rank >= automaton.count() {
            let count = grouped(automaton.count());
            return Err(Error::bad_option(
                "pattern",
                format!("There is no pattern {rank}: this board has {count}, numbered from 0."),
            ));
        }
        Ok(self.pattern(automaton.solution(rank)))
    }

    /// Whether [`Self::random`] has anything to give.
    pub fn has_patterns(&self) -> bool {
        self.count().map_or(examples::cover(&self.board), |count| count != BigUint::ZERO)
    }

    /// Each pattern is as likely as any other, unless they cannot be counted.
    pub fn random(&self, seed: u64) -> Result<Pattern> {
        let mut random = Random::new(seed);
        match &self.automaton {
            None if examples::cover(&self.board) => {
                Ok(Pattern::new(&self.board, examples::draw(self.board.frame(), &mut random)))
            }
            None => Err(out_of_reach()),
            Some(_) if !self.has_patterns() => Err(Error::bad_option(
                "board",
                "This board has no crosspatch pseudotour. Try one with a side divisible by 4.",
            )),
            Some(automaton) => {
                Ok(self.pattern(automaton.solution(below(&automaton.count(), &mut random))))
            }
        }
    }

    pub(super) fn random_edges(&self, random: &mut Random) -> impl Iterator<Item = RedEdge> {
        let solution = self
            .automaton
            .iter()
            .flat_map(|automaton| automaton.solution(below(&automaton.count(), random)));
        solution.map(|option| self.edges[option])
    }

    /// The first pattern, among the first few thousand, that breaks Lemma 1.
    pub fn with_odd_vertex(&self) -> Result<Pattern> {
        let mut patterns = (0..5_000_u32).map_while(|rank| self.at(rank.into()).ok());
        let found = patterns.find(|pattern| pattern.red.odd_vertices().next().is_some());
        found.ok_or_else(|| {
            Error::bad_option(
                "pattern",
                "No pattern with a vertex of odd degree was found here. Try cylinder:4x6.",
            )
        })
    }

    /// A pseudotour that has all these red edges, or `None` if there is none.
    pub fn complete(&self, edges: &BTreeSet<RedEdge>) -> Result<Option<Pattern>> {
        let options = (0..self.edges.len()).filter(|&option| edges.contains(&self.edges[option]));
        Ok(self.automaton()?.completion(options).map(|options| self.pattern(options)))
    }

    /// Burnside's lemma: the number of classes is the mean number of patterns that a symmetry fixes.
    pub async fn classes(&self, work: &Work) -> Result<BigUint> {
        work.begin("Grouping by symmetry");
        let symmetries = self.board.symmetries();
        let mut fixed = self.automaton()?.count();
        for &symmetry in symmetries[1..].iter().filter(|_| self.has_patterns()) {
            fixed += self.fixed_by(symmetry, work).await.ok_or_else(out_of_reach)?.count();
        }
        Ok(fixed / symmetries.len())
    }

    /// The rank of the first pattern of each class, as far as the scan goes.
    pub async fn representatives(&self, work: &Work) -> Result<Vec<u32>> {
        work.begin("Finding one of each class");
        let automaton = self.automaton()?;
        let numbers: FxHashMap<_, _> =
            self.edges.iter().enumerate().map(|(option, &edge)| (edge, option)).collect();
        let images = |&symmetry: &Transform| {
            self.edges.iter().map(|&edge| numbers[&image(&self.board, edge, symmetry)]).collect()
        };
        let symmetries: Vec<Vec<usize>> = self.board.symmetries()[1..].iter().map(images).collect();
        let most = MOST_SCANNED.min(400_000_000 / (self.edges.len() as u32 + 1));
        let scanned = u32::try_from(automaton.count()).map_or(most, |count| count.min(most));
        let mut ranks = Vec::new();
        for rank in 0..scanned {
            let options = automaton.solution(rank.into());
            let mut taken = vec![false; self.edges.len()];
            options.iter().for_each(|&option| taken[option] = true);
            // Patterns are ranked as words in which an option left out comes first.
            let is_first = symmetries
                .iter()
                .all(|image| taken.iter().le(image.iter().map(|&option| &taken[option])));
            ranks.extend(is_first.then_some(rank));
            work.report(rank as usize, scanned as usize);
            work.spend(self.edges.len()).await;
        }
        Ok(ranks)
    }
}

fn out_of_reach() -> Error {
    Error::too_large("board", format!("This board's patterns are too many to count. {LIMITS}"))
}

/// Each orbit starts with the first of its members.
fn orbits<T: Copy + Eq + std::hash::Hash>(
    members: impl Iterator<Item = T>,
    next: impl Fn(T) -> T,
) -> Vec<Vec<T>> {
    let mut seen = FxHashSet::default();
    let orbit = |first: T| {
        std::iter::successors(Some(first), |&member| Some(next(member)))
            .take_while(|&member| seen.insert(member))
            .collect::<Vec<_>>()
    };
    members.map(orbit).filter(|orbit| !orbit.is_empty()).collect()
}

/// Draws numbers as long as the limit, which must not be 0, until one is below it.
fn below(limit: &BigUint, random: &mut Random) -> BigUint {
    let mut words = limit.to_u32_digits();
    let spare_bits = words.last().map_or(0, |highest| highest.leading_zeros());
    loop {
        words.fill_with(|| (random.next() >> 32) as u32);
        words.last_mut().into_iter().for_each(|highest| *highest >>= spare_bits);
        let number = BigUint::from_slice(&words);
        if number < *limit {
            return number;
        }
    }
}
