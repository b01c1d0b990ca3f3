//! What a step does to the loops and paths that it touches, with the board left out.
//!
//! Once its moves are cut, each of its squares is the end of a path. The cut moves string those
//! paths into what there was before, and the added moves into what there is after.

use crate::model::geometry::{Move, Square};
use crate::model::plan::{Plan, Step, Tiling};
use crate::verify::tour::Trace;

pub struct Cutting {
    pub step: Step,
    pub paths: Vec<Path>,
    /// The ends that each of the step's moves lies between, in the step's order.
    pub cuts: Vec<[End; 2]>,
    pub joins: Vec<[End; 2]>,
    pub before: Vec<Chain>,
    pub after: Vec<Chain>,
}

pub struct Path {
    /// The first is a square of the step. The second is absent if the step leaves it alone.
    pub first: Square,
    pub second: Option<Square>,
    pub length: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub path: usize,
    pub is_second: bool,
}

impl End {
    pub fn other(self) -> Self {
        Self { is_second: !self.is_second, ..self }
    }
}

/// Paths that are strung into one loop or one longer path.
pub struct Chain {
    /// For each path in turn, the end by which it is entered.
    pub entries: Vec<End>,
    pub is_loop: bool,
    pub length: u64,
}

/// For a square of a step, a number for the path that it ends once the moves are cut, and its length.
type PathOf<'a> = Box<dyn Fn(Square) -> Option<(u64, u64)> + 'a>;

impl Cutting {
    /// `None` if the step is not sound, which no verified plan's is.
    pub fn of(plan: &Plan, index: u64) -> Option<Self> {
        let step = plan.step(index);
        let path_of: PathOf = match plan {
            Plan::Tiled(tiling) => paths_of_tiling(tiling, index, &step)?,
            Plan::Woven(weave) => {
                let chains = weave.arcs().chains(index as u32..=index as u32 + 1);
                let whole = move |square| Some(chains.whole(weave.arcs().at(square)?));
                Box::new(move |square| whole(square).map(|own| (own.id, own.length)))
            }
        };
        let (mut numbers, mut paths) = (Vec::new(), Vec::<Path>::new());
        for square in step.squares() {
            let (number, length) = path_of(square)?;
            match numbers.iter().position(|&known| known == number) {
                Some(known) if paths[known].first != square => paths[known].second = Some(square),
                Some(_) => {}
                None => {
                    numbers.push(number);
                    paths.push(Path {
                        first: square,
                        second: (length == 1).then_some(square),
                        length,
                    });
                }
            }
        }
        let (cuts, joins) = (ends_of(&step.removed, &paths)?, ends_of(&step.added, &paths)?);
        let (before, after) = (chains(&paths, &cuts), chains(&paths, &joins));
        Some(Self { step, paths, cuts, joins, before, after })
    }

    /// Absent at an end that the step leaves alone.
    pub fn square(&self, end: End) -> Option<Square> {
        let path = &self.paths[end.path];
        if end.is_second { path.second } else { Some(path.first) }
    }

    /// A square of the step that is in the same path as an end, and as near to it as any.
    pub fn square_near(&self, end: End) -> Square {
        self.square(end).unwrap_or(self.paths[end.path].first)
    }
}

/// A tiling may be too large to walk. But what a step leaves is a tiling too, with one loop or path,
/// and the verifier's tracing numbers its squares. The added moves then part that into the paths.
fn paths_of_tiling(tiling: &Tiling, index: u64, step: &Step) -> Option<PathOf<'static>> {
    let (made, place) = tiling.made_by(index);
    let (trace, length) = (Trace::of(&made).ok()?, made.tally().squares as u64);
    let is_loop = trace.is_closed();
    let position = move |square| trace.position(place.inverse().square(square));
    // Where each path starts. The move that closes a loop leads from the last position to 0.
    let mut starts = if is_loop { Vec::new() } else { vec![0] };
    for leap in &step.added {
        let (one, other) = (position(leap.0)?, position(leap.1)?);
        starts.push(if one.abs_diff(other) == 1 { one.max(other) } else { 0 });
    }
    starts.sort_unstable();
    Some(Box::new(move |square| {
        let position = position(square)?;
        let later = starts.partition_point(|&start| start <= position);
        let start = *starts.get(later.checked_sub(1).unwrap_or(starts.len().checked_sub(1)?))?;
        let next = starts[later % starts.len()];
        Some((start, (next + length - start - 1) % length + 1))
    }))
}

/// A path of one square has both its ends there, and each takes one move.
fn ends_of(moves: &[Move], paths: &[Path]) -> Option<Vec<[End; 2]>> {
    let mut free: Vec<_> = (paths.iter().enumerate())
        .flat_map(|(path, own)| {
            [(false, Some(own.first)), (true, own.second)]
                .map(|(is_second, square)| (End { path, is_second }, square))
        })
        .collect();
    let mut take = |square| Some(free.remove(free.iter().position(|own| own.1 == Some(square))?).0);
    moves.iter().map(|leap| Some([take(leap.0)?, take(leap.1)?])).collect()
}

fn chains(paths: &[Path], moves: &[[End; 2]]) -> Vec<Chain> {
    let across = |end: End| {
        let pair = moves.iter().find(|pair| pair.contains(&end))?;
        Some(pair[usize::from(pair[0] == end)])
    };
    let ends =
        || (0..paths.len()).flat_map(|path| [false, true].map(|is_second| End { path, is_second }));
    let mut is_taken = vec![false; paths.len()];
    let mut chains = Vec::new();
    // What is open is followed from one of its ends. Whatever is left then is in loops.
    for first in ends().filter(|&end| across(end).is_none()).chain(ends()) {
        let mut entries = Vec::new();
        let mut next = Some(first);
        while let Some(entry) = next.filter(|own| !std::mem::replace(&mut is_taken[own.path], true))
        {
            entries.push(entry);
            next = across(entry.other());
        }
        if !entries.is_empty() {
            let length = entries.iter().map(|entry| paths[entry.path].length).sum();
            chains.push(Chain { entries, is_loop: next.is_some(), length });
        }
    }
    chains
}

/// Such as `two loops`, or `a loop and a path`.
pub fn described(chains: &[Chain]) -> String {
    let loops = chains.iter().filter(|chain| chain.is_loop).count();
    match [(loops, "loop"), (chains.len() - loops, "path")] {
        [(0, _), (count, noun)] | [(count, noun), (0, _)] => spelled(count, noun),
        both => both
            .map(
                |(count, noun)| if count == 1 { format!("a {noun}") } else { spelled(count, noun) },
            )
            .join(" and "),
    }
}

/// Such as `four ends`. A larger number is in digits.
pub fn spelled(count: usize, noun: &str) -> String {
    const SMALL: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let counted = crate::words::counted(count, noun);
    SMALL.get(count).map_or(counted.clone(), |word| counted.replacen(&count.to_string(), word, 1))
}

pub fn capitalised(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}
