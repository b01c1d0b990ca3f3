use super::{Board, FigureOptions, Move, RedGraph, Square, outer, outer_move};
use crate::draw::Timeline;
use crate::error::{Error, Result};
use crate::find::crosspatch::{self as finder, Census};
use crate::timelines::View;
use crate::timelines::crosspatch::{Portrait, argument};
use crate::words::quoted;
use crate::work::Job;
use num_bigint::BigUint;
use std::fmt;
use std::sync::Arc;

/// No count has this many digits, and reading a number takes time with the square of its length.
const LONGEST_RANK: usize = 1_000;

/// The pseudotours of a board in which every move is in a cross. The board may wrap round.
///
/// ```
/// let patterns = knightweave::crosspatch(&"8x8".parse()?)?;
/// assert_eq!(patterns.count(), Some(86_u8.into()));
/// assert_eq!(patterns.classes()?, 19_u8.into());
/// let pattern = patterns.random(1)?;
/// assert_eq!(pattern.crosses().len(), 32);
/// assert_eq!(patterns.with_code(&pattern.code())?.loops(), pattern.loops());
/// # Ok::<(), knightweave::Error>(())
/// ```
///
/// # Errors
///
/// If a side is over 200, or a wrapped board has over 64 squares.
pub fn crosspatch(board: &Board) -> Result<Patterns> {
    Census::check_size(&board.0)?;
    Ok(Patterns(Job::new(async |work| Census::take(board.0.clone(), work).await).finish()))
}

fn rank(digits: &str) -> Result<BigUint> {
    if digits.len() < LONGEST_RANK
        && let Ok(rank) = digits.parse()
    {
        return Ok(rank);
    }
    let message = format!("{} names no pattern. Give its number, from 0.", quoted(digits));
    Err(Error::bad_option("pattern", message))
}

/// All the crosspatch patterns of a board.
pub struct Patterns(pub(crate) Census);

impl Patterns {
    /// How many there are, unless that is out of reach.
    pub fn count(&self) -> Option<BigUint> {
        self.0.count()
    }

    /// How many there are up to the board's symmetries.
    ///
    /// # Errors
    ///
    /// If that is out of reach.
    pub fn classes(&self) -> Result<BigUint> {
        Job::new(async |work| self.0.classes(work).await).finish()
    }

    /// A pattern by its number from 0. The order may change between releases.
    ///
    /// # Errors
    ///
    /// If there are not that many, or the count is out of reach.
    pub fn at(&self, index: impl Into<BigUint>) -> Result<Pattern> {
        self.0.at(index.into()).map(Pattern::of)
    }

    /// By its rank in digits, by its code, or "odd" for one that breaks Lemma 1.
    pub(crate) fn named(&self, name: &str) -> Result<Pattern> {
        let pattern = match finder::Pattern::from_code(&self.0.board, name) {
            Some(pattern) => pattern,
            None if name == "odd" => self.0.with_odd_vertex(),
            None => self.0.at(rank(name)?),
        };
        pattern.map(Pattern::of)
    }

    /// The pattern with a [code](Pattern::code).
    ///
    /// # Errors
    ///
    /// If the code is not of a pattern of this board.
    pub fn with_code(&self, code: &str) -> Result<Pattern> {
        match finder::Pattern::from_code(&self.0.board, code) {
            Some(pattern) => pattern?.finished().map(Pattern::of),
            None => Err(Error::bad_option(
                "pattern",
                format!("{} is not the code of a pattern.", quoted(code)),
            )),
        }
    }

    /// A pattern, each as likely as any other. Without a count, it is a varied example.
    ///
    /// # Errors
    ///
    /// If there is none, or none is known.
    pub fn random(&self, seed: u64) -> Result<Pattern> {
        self.0.random(seed).map(Pattern::of)
    }
}

impl fmt::Debug for Patterns {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Patterns").field("count", &self.count()).finish_non_exhaustive()
    }
}

/// A pseudotour in which every move is in a cross.
#[derive(Clone)]
pub struct Pattern(pub(crate) Arc<finder::Pattern>);

impl Pattern {
    pub(crate) fn of(pattern: finder::Pattern) -> Self {
        Self(Arc::new(pattern))
    }

    /// Its name on this board, which means the same in every release.
    pub fn code(&self) -> String {
        self.0.code()
    }

    /// Its moves, which can be a request's [cover](crate::Request::cover).
    pub fn moves(&self) -> Vec<Move> {
        self.crosses().into_flattened()
    }

    /// Its moves, in the pairs that share a midpoint.
    pub fn crosses(&self) -> Vec<[Move; 2]> {
        self.0.crosses().map(|cross| cross.map(outer_move)).collect()
    }

    /// The squares of each loop, in order.
    pub fn loops(&self) -> Vec<Vec<Square>> {
        self.0.loops.iter().map(|squares| squares.iter().copied().map(outer).collect()).collect()
    }

    /// In words, such as `"none"` or `"half turn"`.
    pub fn symmetry(&self) -> &'static str {
        self.0.symmetry()
    }

    /// The edges of the grid on which its crosses are centred.
    pub fn red_graph(&self) -> RedGraph {
        RedGraph::of(&self.0.board, &self.0.red, &self.0.links)
    }

    /// A picture of the pattern, or of a step of Beluhov's proof on it.
    ///
    /// # Errors
    ///
    /// If the options do not fit the pattern, or the figure is past its format's limits.
    pub fn figure(&self, options: &FigureOptions) -> Result<String> {
        options.write(&self.0.board, self.timeline(options.chosen_view())?)
    }

    pub(crate) fn timeline(&self, view: View) -> Result<Arc<dyn Timeline>> {
        let pattern = Arc::clone(&self.0);
        match view {
            View::Tour => Ok(Arc::new(Portrait(pattern))),
            View::Merges | View::Walk => Ok(Arc::new(argument(pattern, None, None))),
            View::Surface | View::Circle | View::Bound => {
                let name = format!("{view:?}").to_lowercase();
                Err(Error::bad_option(
                    "view",
                    format!("The view “{name}” is for a tour, not a pattern."),
                ))
            }
        }
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Pattern").field(&self.code()).finish()
    }
}
